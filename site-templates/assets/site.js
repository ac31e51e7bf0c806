// Conveniences on top of pages that read without them: zooming, the turn slider, narrow tables and printing.
"use strict";

function element(name, properties = {}, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(properties)) {
    if (key.includes("-")) made.setAttribute(key, value);
    else made[key] = value;
  }
  made.append(...children.flat().filter((child) => child || child === 0));
  return made;
}

function button(text, onclick, properties = {}) {
  return element("button", { type: "button", className: "button quiet", onclick, ...properties }, text);
}

function addZoom(figure) {
  const view = figure.querySelector(".view");
  let scale = 1;
  function zoomTo(wanted, x = view.clientWidth / 2, y = view.clientHeight / 2) {
    const svg = view.firstElementChild;
    const ratio = Math.min(Math.max(wanted, 1), 16) / scale;
    const [left, top] = [(view.scrollLeft + x) * ratio - x, (view.scrollTop + y) * ratio - y];
    scale *= ratio;
    svg.style.width = `${scale * 100}%`;
    svg.style.maxHeight = scale > 1 ? "none" : "";
    view.scrollTo(left, top);
  }
  let spread = 0;
  const apart = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  view.addEventListener("touchstart", ({ touches }) => (spread = touches.length === 2 ? apart(touches) : 0));
  view.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2 || !spread) return;
    event.preventDefault();
    const [a, b] = event.touches;
    const box = view.getBoundingClientRect();
    zoomTo((scale * apart([a, b])) / spread, (a.clientX + b.clientX) / 2 - box.left, (a.clientY + b.clientY) / 2 - box.top);
    spread = apart([a, b]);
  }, { passive: false });
  figure.prepend(element("div", { className: "zoomers" },
    button("−", () => zoomTo(scale / 1.6), { "aria-label": "Zoom out" }),
    button("+", () => zoomTo(scale * 1.6), { "aria-label": "Zoom in" })));
  // A map opens large enough for its names to be read. A form puts it on the page after this call.
  const readable = view.firstElementChild.dataset.readableWidth;
  requestAnimationFrame(() => view.clientWidth && readable > view.clientWidth && zoomTo(readable / view.clientWidth, 0, 0));
}

// A page of a long series links only to the steps nearby. Further ones are learnt on the way.
function addSlider(nav) {
  const links = [];
  const learn = (steps) => steps.querySelectorAll("li").forEach((item) => (links[item.value] ??= document.importNode(item.firstChild, true)));
  learn(nav);
  const start = nav.querySelector("[aria-current]").parentNode.value;
  const label = element("output", {}, links[start].textContent);
  const range = element("input", { type: "range", min: 0, max: links.length - 1, value: start, "aria-label": "Step" });
  const play = button("Play", () => (play.textContent === "Play" ? playOn() : (play.textContent = "Play")));
  const nearest = () => links.findLast((link, step) => link && step <= range.value);
  // A site opened from a folder cannot fetch, so there each step is a new page.
  const fromFolder = location.protocol === "file:";

  async function show() {
    const [link, step] = [nearest(), range.value];
    label.textContent = link.textContent;
    if (fromFolder) return;
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    learn(page.querySelector(".steps"));
    if (step !== range.value) return;
    if (link !== nearest()) return show();
    swapAround(nav, page.querySelector(".steps"));
    document.title = page.title;
    history.replaceState(null, "", link.href);
  }
  async function playOn() {
    play.textContent = "Pause";
    if (range.value === range.max) range.value = 0;
    while (play.textContent === "Pause") {
      await show();
      await new Promise((resume) => setTimeout(resume, 1100));
      if (range.value === range.max) play.textContent = "Play";
      else if (play.textContent === "Pause") range.stepUp();
    }
  }
  range.oninput = show;
  range.onchange = () => fromFolder && location.assign(nearest().href);
  nav.querySelector("ol").hidden = true;
  nav.append(element("div", { className: "slider" }, fromFolder ? null : play, range, label));
}

// Replaces all of <main> but the slider itself, which would lose the finger that is on it.
function swapAround(kept, twin) {
  for (; kept.tagName !== "MAIN"; kept = kept.parentNode, twin = twin.parentNode) {
    const fresh = [...twin.parentNode.children];
    for (const old of [...kept.parentNode.children]) if (old !== kept) old.remove();
    kept.before(...fresh.slice(0, fresh.indexOf(twin)));
    kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  }
  document.querySelectorAll(".zoom:not(:has(.zoomers))").forEach(addZoom);
}

document.querySelectorAll(".zoom").forEach(addZoom);
document.querySelectorAll(".steps:has(li + li)").forEach(addSlider);
for (const each of document.querySelectorAll("[data-print]")) {
  each.hidden = false;
  each.onclick = () => print();
}

// A table that is too wide for a phone becomes a list, with its headings beside the values.
function stack(table) {
  const labels = [...(table.tHead?.rows[0].cells ?? [])].map((cell) => cell.textContent.trim());
  for (const row of table.querySelectorAll("tbody tr")) {
    for (const cell of [...row.cells].slice(1)) {
      const text = cell.textContent.trim();
      if (labels[cell.cellIndex]) cell.dataset.label = labels[cell.cellIndex];
      cell.classList.toggle("blank", /^[–×]?$/.test(text) && !cell.firstElementChild);
      cell.classList.toggle("long", text.length > 24 && !cell.querySelector(".total"));
    }
  }
  table.classList.add("stacked");
}

let fittedTo = innerWidth;
function fitTables() {
  const tables = [...document.querySelectorAll(".scroll > table")];
  if (fittedTo !== innerWidth) tables.forEach((table) => table.classList.remove("stacked"));
  fittedTo = innerWidth;
  if (!matchMedia("screen and (max-width: 52rem)").matches) return;
  tables.filter(({ parentNode: box }) => box.scrollWidth > box.clientWidth + 1).forEach(stack);
}
fitTables();
new ResizeObserver(() => requestAnimationFrame(fitTables)).observe(document.body);
document.addEventListener("toggle", fitTables, true);
document.addEventListener("click", ({ target }) => {
  const more = document.querySelector(".menu [open]");
  if (more && !more.contains(target)) more.open = false;
});
