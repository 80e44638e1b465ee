// The graph: it starts fitted to the screen, zooms, and traces what a box is joined to.
const drawing = byId("drawing");
const picture = drawing?.firstElementChild;
const LARGEST_SCALE = 2;
const ZOOM_STEP = 1.6;
let scale = 1;
let chosen = null;

function fittingScale() {
  const { width, height } = picture.viewBox.baseVal;
  return Math.min(1, (drawing.offsetWidth - 4) / width, (innerHeight * 0.8 - 4) / height);
}

// Keeps the part of the picture that is at (x, y) of the screen where it is.
function zoom(wanted, x, y) {
  const frame = drawing.getBoundingClientRect();
  x ??= frame.left + frame.width / 2;
  y ??= frame.top + frame.height / 2;
  const before = picture.getBoundingClientRect();
  const { width, height } = picture.viewBox.baseVal;
  scale = Math.min(Math.max(wanted, fittingScale()), LARGEST_SCALE);
  picture.style.width = `${width * scale}px`;
  picture.style.height = `${height * scale}px`;
  const after = picture.getBoundingClientRect();
  const growth = after.width / before.width;
  drawing.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
}

// Lights one box, all that it rests on and all that rests on it.
function trace(box) {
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

function choose(box) {
  chosen?.classList.remove("chosen");
  chosen = box;
  box?.classList.add("chosen");
  trace(box);
}

function showBox(box) {
  zoom(Math.max(scale, 1));
  choose(box);
  box.scrollIntoView({ block: "center", inline: "center" });
}

function setUpDragging() {
  let dragged = 0;
  let spread = 0;
  const apart = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  drawing.addEventListener("pointerdown", () => (dragged = 0));
  drawing.addEventListener("dragstart", (event) => event.preventDefault());
  drawing.addEventListener("mousemove", (event) => {
    if (event.buttons !== 1) return;
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
    drawing.scrollBy(-event.movementX, -event.movementY);
  });
  drawing.addEventListener("click", (event) => {
    if (dragged > 5 && event.detail) event.preventDefault();
    else if (!event.target.closest("a")) choose(null);
  });
  drawing.addEventListener("touchstart", ({ touches }) => (spread = touches.length === 2 ? apart(touches) : 0));
  drawing.addEventListener("touchmove", (event) => {
    if (!spread || event.touches.length !== 2) return;
    event.preventDefault();
    const [a, b] = event.touches;
    zoom((scale * apart([a, b])) / spread, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
    spread = apart([a, b]);
  });
}

if (drawing) {
  drawing.classList.add("zoomable");
  byId("zoom").hidden = false;
  zoom(0);
  byId("zoom-in").addEventListener("click", () => zoom(scale * ZOOM_STEP));
  byId("zoom-out").addEventListener("click", () => zoom(scale / ZOOM_STEP));
  byId("zoom-fit").addEventListener("click", () => {
    choose(null);
    zoom(0);
  });
  drawing.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(scale * Math.exp(-Math.max(Math.min(event.deltaY, 40), -40) / 100), event.clientX, event.clientY);
  });
  for (const type of ["mouseover", "focusin"]) {
    drawing.addEventListener(type, (event) => trace(event.target.closest("a") ?? chosen));
  }
  for (const type of ["mouseleave", "focusout"]) drawing.addEventListener(type, () => trace(chosen));
  setUpDragging();
}
