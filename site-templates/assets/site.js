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

// What the reader has chosen outlasts a step of the slider. A map's choices are kept by its label.
const STEP_STORE = "warledger-step";
let mapViews = {};

function addZoom(figure) {
  const view = figure.querySelector(".view");
  const svg = view.firstElementChild;
  const { width, height } = svg.viewBox.baseVal;
  // In a form, each question has a position of its own, since it offers other places.
  const offered = [...svg.querySelectorAll(".offered")];
  const seen = (mapViews[[svg.getAttribute("aria-label"), ...offered.map((each) => each.dataset.choice)]] ??= {});
  const scale = () => svg.getScreenCTM().a;
  const middle = () => {
    const box = view.getBoundingClientRect();
    return new DOMPoint(box.left + view.clientWidth / 2, box.top + view.clientHeight / 2);
  };
  const onTheMap = (point) => point.matrixTransform(svg.getScreenCTM().inverse());
  const resize = () => seen.scale && Object.assign(svg.style, { width: `${width * seen.scale}px`, minWidth: 0, minHeight: 0, maxHeight: "none" });
  function bring(spot, to) {
    const from = DOMPoint.fromPoint(spot).matrixTransform(svg.getScreenCTM());
    view.scrollBy(Math.round(from.x - to.x), Math.round(from.y - to.y));
  }
  function wholeScale() {
    const { maxHeight, paddingTop } = getComputedStyle(view);
    return Math.min(view.clientWidth / width, (parseFloat(maxHeight) - parseFloat(paddingTop) - 2) / height);
  }
  function zoomTo(wanted, point = middle()) {
    const spot = onTheMap(point);
    seen.scale = Math.max(Math.min(wanted, 4), wholeScale());
    resize();
    bring(spot, point);
    remember();
  }
  function showAllOrRead() {
    if (scale() > wholeScale() * 1.01) return zoomTo(0);
    zoomTo(parseFloat(svg.style.getPropertyValue("--readable-width")) / width || 1);
  }
  function remember() {
    if (view.clientWidth) seen.spot = onTheMap(middle()).toJSON();
  }
  // It first opens on a place that is offered or stands out, or else on its middle.
  function open() {
    if (!view.clientWidth) return;
    const box = (offered[0] ?? svg.querySelector(".outlined") ?? svg).getBoundingClientRect();
    bring(seen.spot ?? onTheMap(new DOMPoint(box.left + box.width / 2, box.top + box.height / 2)), middle());
    remember();
  }

  let spread = 0;
  const apart = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  view.addEventListener("touchstart", ({ touches }) => (spread = touches.length === 2 ? apart(touches) : 0));
  view.addEventListener("touchmove", (event) => {
    if (event.touches.length !== 2 || !spread) return;
    event.preventDefault();
    const [a, b] = event.touches;
    zoomTo((scale() * apart([a, b])) / spread, new DOMPoint((a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2));
    spread = apart([a, b]);
  }, { passive: false });
  view.addEventListener("scroll", remember);
  view.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[key];
    if (factor && !ctrlKey && !metaKey) zoomTo(scale() * factor);
  });
  figure.prepend(element("div", { className: "zoomers" },
    button("All", showAllOrRead, { "aria-label": "All of the map, or back to reading size" }),
    button("−", () => zoomTo(scale() / 1.5), { "aria-label": "Zoom out" }),
    button("+", () => zoomTo(scale() * 1.5), { "aria-label": "Zoom in" })));
  resize();
  // A map has no size while it is behind a tab, or until a form has put it on the page.
  let shownWidth = 0;
  new ResizeObserver(() => {
    if (view.clientWidth !== shownWidth) open();
    shownWidth = view.clientWidth;
  }).observe(view);
}

const folds = () => [...document.querySelectorAll("main .fold")];
const foldName = (fold) => `${fold.closest(".panel")?.previousElementSibling.textContent}/${fold.firstElementChild.textContent}`;

function readersChoices() {
  const tab = document.querySelector(".tabs :checked")?.value;
  return { mapViews, tab, unfolded: folds().filter((each) => each.open).map(foldName), top: scrollY };
}

function restoreChoices({ tab, unfolded, top }) {
  for (const each of document.querySelectorAll(".tabs > label input")) if (each.value === tab) each.checked = true;
  for (const each of folds()) each.open = unfolded.includes(foldName(each));
  scrollTo(0, top);
}

// A page of a long series links only to the steps nearby. Further ones are learnt on the way.
function addSlider(nav) {
  const links = [];
  const learn = (steps) => steps.querySelectorAll("li").forEach((item) => (links[item.value] ??= document.importNode(item.firstChild, true)));
  learn(nav);
  const start = nav.querySelector("[aria-current]").parentNode.value;
  const label = element("output", {}, links[start].textContent);
  const range = element("input", { type: "range", min: 0, max: links.length - 1, value: start, "aria-label": "Step", "aria-valuetext": label.value });
  const play = button("Play", () => (playing ? pause() : playOn()), { className: "button quiet play" });
  const nearest = () => links.findLast((link, step) => link && step <= range.value);
  // A site opened from a folder cannot fetch, so there each step is a new page.
  const fromFolder = location.protocol === "file:";
  let playing = null;

  function leaveFor(link) {
    const focus = [...nav.querySelectorAll("button, input")].indexOf(document.activeElement);
    try {
      sessionStorage.setItem(STEP_STORE, JSON.stringify({ ...readersChoices(), focus }));
    } finally {
      location.assign(link.href);
    }
  }
  async function show() {
    const [link, step] = [nearest(), range.value];
    label.textContent = link.textContent;
    range.setAttribute("aria-valuetext", link.textContent);
    if (fromFolder) return;
    const text = await fetch(link.href).then((answer) => answer.text(), () => "");
    const page = new DOMParser().parseFromString(text, "text/html");
    const steps = page.querySelector(".steps");
    if (steps) learn(steps);
    if (step !== range.value) return;
    // The browser then says why the page cannot be had.
    if (!steps) return pause(), leaveFor(link);
    if (link !== nearest()) return show();
    swapAround(nav, steps);
    document.title = page.title;
    history.replaceState(null, "", link.href);
  }
  function pause() {
    playing = null;
    play.textContent = "Play";
  }
  async function playOn() {
    const run = (playing = {});
    play.textContent = "Pause";
    if (range.value === range.max) range.value = 0;
    while (playing === run) {
      await show();
      if (range.value === range.max) return pause();
      await new Promise((resume) => setTimeout(resume, 1500));
      if (playing === run) range.stepUp();
    }
  }
  function stepBy(steps) {
    range.stepUp(steps);
    range.oninput();
    range.onchange();
  }
  range.oninput = () => (pause(), show());
  range.onchange = () => fromFolder && leaveFor(nearest());
  nav.querySelector("ol").hidden = true;
  nav.append(element("div", { className: "slider" },
    button("‹", () => stepBy(-1), { "aria-label": "Step back" }),
    element("div", {}, label, range),
    button("›", () => stepBy(1), { "aria-label": "Step on" }),
    fromFolder ? null : play));
}

// Replaces all of <main> but the slider itself, which would lose the finger that is on it.
function swapAround(kept, twin) {
  const chosen = readersChoices();
  for (; kept.tagName !== "MAIN"; kept = kept.parentNode, twin = twin.parentNode) {
    const fresh = [...twin.parentNode.children];
    for (const old of [...kept.parentNode.children]) if (old !== kept) old.remove();
    kept.before(...fresh.slice(0, fresh.indexOf(twin)));
    kept.after(...fresh.slice(fresh.indexOf(twin) + 1));
  }
  document.querySelectorAll(".zoom:not(:has(.zoomers))").forEach(addZoom);
  restoreChoices(chosen);
}

// What the slider of the page before has left, if the browser allows storage.
function handedOver() {
  try {
    const chosen = JSON.parse(sessionStorage.getItem(STEP_STORE));
    sessionStorage.removeItem(STEP_STORE);
    return chosen;
  } catch {
    return null;
  }
}

function addMaps() {
  const chosen = document.querySelector(".steps") && handedOver();
  mapViews = chosen?.mapViews ?? {};
  document.querySelectorAll(".zoom").forEach(addZoom);
  document.querySelectorAll(".steps:has(li + li)").forEach(addSlider);
  if (!chosen) return;
  restoreChoices(chosen);
  document.querySelectorAll(".steps :is(button, input)")[chosen.focus]?.focus({ preventScroll: true });
}

addMaps();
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
