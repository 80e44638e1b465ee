// Links, Back and the theme. Opening an entry moves all that is below it, so the browser's own
// memory of positions is no use: each step of the history holds what was open, and where.
history.scrollRestoration = "manual";
const SAVE_DELAY = 200; // Browsers refuse to rewrite the history at the rate of scrolling.
let saving;
let typing = false;

function save() {
  clearTimeout(saving);
  const state = {
    y: scrollY,
    open: all("details[open]").map((details) => details.id),
    opened: [...opened].map((fold) => fold.id),
    graph: drawing && [scale, drawing.scrollLeft, drawing.scrollTop, chosen?.id],
  };
  history.replaceState(state, "");
}

function saveSoon() {
  clearTimeout(saving);
  saving = setTimeout(save, SAVE_DELAY);
}

function restore(state) {
  const open = new Set(state.open);
  for (const details of all("details")) {
    if (details.open !== open.has(details.id)) details.open = open.has(details.id);
  }
  opened.clear();
  for (const fold of state.opened.map(byId)) if (fold) opened.add(fold);
  if (drawing && state.graph) {
    const [saved, left, top, id] = state.graph;
    zoom(saved);
    choose(id ? byId(id) : null);
    drawing.scrollTo(left, top);
  }
  scrollTo(0, state.y);
}

function target() {
  try {
    return byId(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

// Shows what the address names. A filter that would hide it is lifted.
function reveal() {
  const element = target();
  if (!element) return;
  if (element.closest("#statements [hidden]")) {
    history.replaceState(null, "", location.pathname + location.hash);
    setControls("");
    filter();
  }
  if (drawing?.contains(element)) return showBox(element);
  for (let around = element; around; around = around.parentElement) {
    if (around.matches("details")) around.open = true;
  }
  const bar = byId("filters");
  const covered = getComputedStyle(bar).position === "sticky" && element.closest(".group");
  scrollBy(0, element.getBoundingClientRect().top - (covered ? bar.offsetHeight : 0) - 8);
  if (element.matches(".entry")) element.firstElementChild.focus({ preventScroll: true });
}

// Makes the page agree with the address, and with `state` if the reader has been here before.
function arrive(state) {
  clearTimeout(saving);
  typing = false;
  setControls(location.search);
  filter();
  if (state) restore(state);
  else reveal();
  all(".target").forEach((element) => element.classList.remove("target"));
  target()?.classList.add("target");
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented) return;
  save();
  const address = link.getAttribute("href");
  if (!/^[#?]/.test(address) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.pushState(null, "", address);
  arrive(null);
});

// Each choice is a step for Back, and so is a whole search, however many keys it takes.
byId("filters").addEventListener("input", (event) => {
  const address = location.pathname + query();
  const top = byId("statements").getBoundingClientRect().top;
  if (typing && event.target === controls.q) {
    history.replaceState(null, "", address);
  } else {
    save();
    history.pushState(null, "", address);
  }
  typing = event.target === controls.q;
  filter();
  if (top < 0) scrollBy(0, byId("statements").getBoundingClientRect().top);
  saveSoon();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== controls.q) {
    event.preventDefault();
    controls.q.focus();
  }
});

// Where storage is forbidden, the theme lasts only as long as the page.
function remembered(theme) {
  try {
    if (theme) localStorage.setItem("preproof-theme", theme);
    return localStorage.getItem("preproof-theme");
  } catch {
    return theme;
  }
}

function setUpTheme(button) {
  const show = (theme) => {
    if (theme) document.documentElement.dataset.theme = theme;
    const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    button.setAttribute("aria-pressed", dark);
  };
  show(remembered());
  button.hidden = false;
  button.addEventListener("click", () => {
    show(remembered(button.getAttribute("aria-pressed") === "true" ? "light" : "dark"));
  });
}

for (const element of all("#filters, .start")) element.hidden = false;
setUpTheme(byId("theme"));
addEventListener("popstate", (event) => arrive(event.state));
for (const type of ["scroll", "toggle"]) addEventListener(type, saveSoon, true);
addEventListener("beforeunload", save);
// After a reload, a link shows what it names. After Back from another site, the reader's place holds.
const returning = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const first = returning || !target() ? history.state : null;
arrive(first);
// The browser scrolls to the fragment, and refills the controls, when it has read the whole page.
addEventListener("load", () => arrive(first));
