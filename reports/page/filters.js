"use strict";
// Search and filters. They live in the address, as in `?show=safe&q=prime`.
const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const entries = all(".entry");
const controls = { q: byId("search"), show: byId("show"), verdict: byId("verdict"), status: byId("status") };
const verdicts = all("option", controls.verdict).map((option) => option.value);
const VISIBLE = ".entry:not([hidden])";
const opened = new Set(); // The folds that a filter opened, which close again when it is lifted.
let texts;

const number = (n) => n.toLocaleString("en");
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const hasTag = (entry, tag) => entry.dataset.tags.split(" ").includes(tag);

// The words of `summary.totals`, for what is shown.
function totals(shown) {
  const statements = shown.filter((entry) => entry.dataset.verdict !== "definition");
  const parts = verdicts.flatMap((verdict) => {
    const those = statements.filter((entry) => entry.dataset.verdict === verdict);
    const word = { confirmed: "thin", inconclusive: "unreached" }[verdict];
    const apart = those.filter((entry) => hasTag(entry, word)).length;
    const text = verdict === "error" ? count(those.length, verdict) : `${number(those.length)} ${verdict}`;
    return those.length ? [text + (apart ? ` (${number(apart)} ${word})` : "")] : [];
  });
  return statements.length ? `${count(statements.length, "statement")}: ${parts.join(", ")}` : "";
}

function query() {
  const set = Object.entries(controls).filter(([, control]) => control.value.trim());
  const text = String(new URLSearchParams(set.map(([name, control]) => [name, control.value])));
  return text && `?${text}`;
}

function setControls(search) {
  const asked = new URLSearchParams(search);
  for (const [name, control] of Object.entries(controls)) {
    control.value = asked.get(name) ?? "";
    if (control.selectedIndex < 0) control.value = "";
  }
}

function filter() {
  const { q, show, verdict, status } = controls;
  const words = q.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length) texts ??= entries.map((entry) => entry.textContent.toLowerCase());
  entries.forEach((entry, index) => {
    const wanted =
      (!verdict.value || entry.dataset.verdict === verdict.value) &&
      (!status.value || entry.dataset.status === status.value) &&
      (!show.value || hasTag(entry, show.value)) &&
      words.every((word) => texts[index].includes(word));
    if (entry.hidden === wanted) entry.hidden = !wanted;
  });
  const active = Boolean(query());
  for (const fold of all(".fold")) {
    const shown = all(VISIBLE, fold).length;
    const label = fold.querySelector(":scope > summary .count");
    if (label) label.textContent = count(shown, label.dataset.noun);
    fold.hidden = active && !shown;
    if (active && shown && !fold.open) opened.add(fold);
    if (opened.has(fold)) fold.open = active;
  }
  if (!active) opened.clear();
  for (const group of all(".group")) {
    const shown = all(VISIBLE, group);
    group.hidden = active && !shown.length;
    group.querySelector(".tally").textContent = totals(shown);
  }
  const shown = all(VISIBLE).length;
  byId("shown").value = active ? `${number(shown)} of ${number(entries.length)}` : "";
  byId("nothing").hidden = !active || shown > 0;
}
