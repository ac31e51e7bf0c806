// Draws a grid for the painter. `ontap` is given the place that was tapped, if any, and the position.

const CELL = 64;
const ROW = CELL * Math.sqrt(3) / 2;
const FEWEST_CELLS = 5;
const MOST_EMPTY_CELLS = 2500;
const CORNERS = [0, 1, 2, 3, 4, 5].map((corner) => [Math.sin, Math.cos].map((part) => (part(corner * Math.PI / 3) * CELL / Math.sqrt(3)).toFixed(1))).join(" ");

function shape(name, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  made.append(...children.flat());
  return made;
}

function placeLabel({ key, value: { fields } }, top) {
  const signs = ["city", "impassable", "asteroids", "jump_point"].filter((each) => fields[each]).map(wordsOf);
  const aside = fields.home ?? fields.holder ?? fields.planet ?? signs[0] ?? fields.terrain;
  const [first, ...rest] = key.split(" ");
  const lines = [[first, "name"], [rest.join(" "), "name"], [aside, "aside"]].filter(([text]) => text);
  return lines.map(([text, kind], line) => shape("text", { y: (top ?? 9 - 6 * lines.length) + 12 * line, class: kind }, String(text).slice(0, 12)));
}

// `pointOf` gives a place's [x, y], or null if it has none.
function borderLines(places, pointOf) {
  const ends = places.pairs.flatMap((pair) => pair.value.fields.borders.map((name) => [pair, places.named(name)].map((each) => each && pointOf(each))));
  return ends.filter(([from, to]) => from && to).map(([[x1, y1], [x2, y2]]) => shape("line", { x1, y1, x2, y2, class: "border" }));
}

// The same places are in a list below it, for those who do not point.
const canvasOf = (attributes, ...children) => shape("svg", { class: "war-map", "aria-hidden": true, ...attributes }, ...children);

function cell(places, pair, [x, y], chosen, onclick) {
  const ground = pair && page.form.more.painter.terrains.find((each) => pair.value.fields.terrain?.toLowerCase().includes(each));
  const kinds = ["cell terrain", ground, pair ? "taken" : "free", pair && pair === chosen && "chosen"].filter(Boolean).join(" ");
  const outline = places.layout === "hexes" ? shape("polygon", { points: CORNERS }) : shape("circle", { r: CELL * 0.42 });
  const drawn = shape("g", { class: kinds, transform: `translate(${x} ${y})` }, outline, pair ? placeLabel(pair) : []);
  if (pair) drawn.dataset.place = pair.key;
  drawn.onclick = onclick;
  return drawn;
}

// There is always a free cell beyond the outermost place.
function cellsCanvas(places, chosen, ontap) {
  const taken = new Map(places.pairs.filter(positionOf).map((pair) => [String(positionOf(pair)), pair]));
  const positions = [...taken.values()].map(positionOf);
  const [columns, rows] = [0, 1].map((axis) => {
    const used = positions.length ? positions.map((each) => each[axis]) : [1];
    const first = Math.min(...used) - 1;
    return Array.from({ length: Math.max(Math.max(...used) + 2 - first, FEWEST_CELLS) }, (_, step) => first + step);
  });
  const isHexes = places.layout === "hexes";
  const centre = ([column, row]) => [(column + (isHexes ? (row & 1) / 2 : 0)) * CELL, row * (isHexes ? ROW : CELL)];
  const isNearAPlace = ([column, row]) => [-1, 0, 1].some((across) => [-1, 0, 1].some((down) => taken.has(`${column + across},${row + down}`)));
  const all = rows.flatMap((row) => columns.map((column) => [column, row]));
  const cells = (all.length > MOST_EMPTY_CELLS ? all.filter(isNearAPlace) : all).map((position) => {
    const pair = taken.get(String(position));
    const drawn = cell(places, pair, centre(position), chosen, () => ontap(pair, position));
    drawn.dataset.at = position;
    return drawn;
  });
  const [left, top] = [(columns[0] - 0.5) * CELL, centre([0, rows[0]])[1] - 0.6 * CELL];
  const [width, height] = [(columns.length + 0.5) * CELL, centre([0, rows.at(-1)])[1] + 0.6 * CELL - top];
  const lines = borderLines(places, (pair) => positionOf(pair) && centre(positionOf(pair)));
  return canvasOf({ width, height, viewBox: [left, top, width, height].join(" ") }, cells, lines);
}

function ringCanvas(places, chosen, ontap) {
  const count = places.pairs.length;
  const radius = Math.max(count * CELL / 6, CELL * 1.6);
  const pointOf = (pair) => [Math.sin, Math.cos].map((part) => -radius * part(-2 * Math.PI * places.pairs.indexOf(pair) / count));
  const size = 2 * radius + CELL;
  const cells = places.pairs.map((pair) => cell(places, pair, pointOf(pair), chosen, () => ontap(pair, null)));
  return canvasOf({ width: size, height: size, viewBox: [-size / 2, -size / 2, size, size].join(" ") }, borderLines(places, pointOf), cells);
}

function pinsCanvas(places, chosen, ontap, src, zoom) {
  const pointOf = (pair) => positionOf(pair)?.map((each) => `${each}%`);
  const pins = places.pairs.filter(positionOf).map((pair) => {
    const [x, y] = pointOf(pair);
    const pin = shape("svg", { x, y, class: `cell taken pin${pair === chosen ? " chosen" : ""}`, "data-place": pair.key },
      shape("circle", { r: 20, class: "reach" }), shape("circle", { r: 8 }), placeLabel(pair, 22));
    pin.onclick = (event) => (event.stopPropagation(), ontap(pair, positionOf(pair)));
    return pin;
  });
  const canvas = canvasOf({}, borderLines(places, pointOf), pins);
  canvas.onclick = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const position = [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(share * 100));
    ontap(places.at(position), position);
  };
  // A new image has no height at first, which would lose the place that was scrolled to.
  if (pinsCanvas.picture?.getAttribute("src") !== src) pinsCanvas.picture = element("img", { src, alt: "The picture for the pins" });
  return element("div", { className: "pinned", style: `width:${zoom * 100}%` }, pinsCanvas.picture, canvas);
}
