"use strict";
// Search, filters, the theme switch and tracing in the graph. The content needs none of it.
const byId = (id) => document.getElementById(id);
const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
const entries = all(".entry");
const [search, verdict, standing, findings] = ["search", "verdict", "status", "findings"].map(byId);
let texts;

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length) texts ??= entries.map((entry) => entry.textContent.toLowerCase());
  let shown = 0;
  entries.forEach((entry, index) => {
    const wanted =
      (!verdict.value || entry.dataset.verdict === verdict.value) &&
      (!standing.value || entry.dataset.status === standing.value) &&
      (!findings.checked || "finding" in entry.dataset) &&
      words.every((word) => texts[index].includes(word));
    if (entry.hidden === wanted) entry.hidden = !wanted;
    shown += wanted;
  });
  for (const group of all(".group")) group.hidden = !group.querySelector(".entry:not([hidden])");
  const count = (number) => number.toLocaleString("en");
  byId("shown").value = shown < entries.length ? `${count(shown)} of ${count(entries.length)}` : "";
}

// A link to an entry opens it, even when a filter hides it.
function reveal(hash) {
  let id = hash.slice(1);
  try {
    id = decodeURIComponent(id);
  } catch {
    return;
  }
  const target = byId(id);
  if (!target) return;
  if (target.hidden) {
    search.value = verdict.value = standing.value = "";
    findings.checked = false;
    filter();
  }
  if (target.matches(".entry")) {
    target.open = true;
    target.scrollIntoView();
    requestAnimationFrame(() => target.firstElementChild.focus({ preventScroll: true }));
  }
}

// Lights one box, all that it rests on and all that rests on it.
function trace(drawing, box) {
  for (const element of all(".traced", drawing)) element.classList.remove("traced");
  drawing.classList.toggle("tracing", Boolean(box));
  if (!box) return;
  const edges = all("path", drawing);
  const lit = new Set();
  for (const [near, far] of [["from", "to"], ["to", "from"]]) {
    const next = Map.groupBy(edges, (edge) => edge.dataset[near]);
    const reached = new Set([box.dataset.vertex]);
    for (const vertex of reached) {
      lit.add(vertex);
      for (const edge of next.get(vertex) ?? []) {
        edge.classList.add("traced");
        reached.add(edge.dataset[far]);
      }
    }
  }
  for (const other of all("a", drawing)) other.classList.toggle("traced", lit.has(other.dataset.vertex));
}

function setUpTheme(button) {
  const show = (dark) => button.setAttribute("aria-pressed", dark);
  show(matchMedia("(prefers-color-scheme: dark)").matches);
  button.hidden = false;
  button.addEventListener("click", () => {
    const dark = button.getAttribute("aria-pressed") !== "true";
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    show(dark);
  });
}

byId("filters").hidden = false;
byId("filters").addEventListener("input", filter);
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="#"]');
  if (link) reveal(link.getAttribute("href"));
});
addEventListener("hashchange", () => reveal(location.hash));
for (const drawing of all(".drawing")) {
  for (const type of ["mouseover", "focusin"]) {
    drawing.addEventListener(type, (event) => trace(drawing, event.target.closest("a")));
  }
  for (const type of ["mouseleave", "focusout"]) {
    drawing.addEventListener(type, () => trace(drawing, null));
  }
}
setUpTheme(byId("theme"));
reveal(location.hash);
