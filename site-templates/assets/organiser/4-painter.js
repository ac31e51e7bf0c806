// The map's form: a canvas to tap, the tools that say what a tap does, and the fields of one place.

const TOOLS = {
  edit: ["Add or edit", "Tap a free spot to add a place, or a place to edit it."],
  paint: ["Paint", "Choose a terrain, and tap where it goes."],
  move: ["Move", "Tap a place, and then where it goes."],
  border: ["Border", "Tap two places to join them, or to part them."],
  remove: ["Remove", "Tap a place to remove it."],
};
const LAYOUTS = { hexes: "Hexes", pins: "Pins on a picture", graph: "Places and borders" };
const MOST_ZOOM = 4;

// None of this is part of the draft.
const painter = { grid: null, tool: "edit", terrain: "plains", chosen: null, zoom: 1, corner: null, positions: {} };
const setPainter = (values) => (Object.assign(painter, values), page.draw());

function gridsOf({ properties }, { places, sectors, planets }) {
  if (!page.form.more.painter.hasPlanets) return [{ name: "places", path: ["places"], pairs: places, schema: properties.places }];
  const ofPlanets = planets.map(({ key, value }) => ({ name: key, path: ["planets", key], pairs: value, schema: properties.planets.additionalProperties }));
  return [...ofPlanets, { name: "sectors", title: "The system", path: ["sectors"], pairs: sectors, schema: properties.sectors }];
}

function mapControl({ schema, value: { fields }, scope }) {
  const grids = gridsOf(schema, fields);
  const grid = grids.find(({ name }) => name === painter.grid) ?? grids[0];
  const usual = fields.places.length && !fields.places.some(positionOf) ? "graph" : "hexes";
  const places = new Places(grid.pairs, grid.schema.additionalProperties, grid.name === "places" ? fields.layout ?? usual : "hexes");
  const unusedName = () => {
    const isFree = (name) => !grids.some(({ pairs }) => pairs.some(({ key }) => key === name));
    return page.form.more.painter.names.find(isFree) ?? `Place ${randomHex(2)}`;
  };
  const picture = fields.pictures.find(({ key }) => key === grid.name)?.value ?? null;
  const pictureField = mapPictureField(fields, grid.name, picture, places.layout === "pins");
  const isWaiting = places.layout === "pins" && !pictureAddress(picture);
  let canvas = !isWaiting && canvasField(places, unusedName, pictureAddress(picture));
  const drawCanvas = () => canvas.replaceWith((canvas = canvasField(places, unusedName, pictureAddress(picture))));
  return element("div", {},
    grid.name === "places" ? layoutField(fields, places) : gridField(fields, grids, grid),
    places.layout === "pins" && pictureField,
    isWaiting ? null : [toolsField(places), canvas, placeField(places, grid.path, scope, unusedName, drawCanvas)],
    places.layout !== "pins" && pictureField,
    page.form.more.painter.canBeDrawn && button("Draw a fair map for these players", () => drawFairMap(schema), { id: "map/draw" }));
}

async function drawFairMap(schema) {
  const { draft } = page;
  const drawn = await engine.ask("drawn_map", { seed: Math.floor(Math.random() * 1e6) });
  if (drawn && draft === page.draft) page.undoable("Drew a new map", () => (draft.state = adopt(schema, drawn)));
}

const picksField = (label, ...picks) => labelled({ label, schema: {} }, element("div", { className: "picks" }, ...picks));

function layoutField(fields, places) {
  const change = (layout) => page.undoable(`Changed to: ${LAYOUTS[layout]}`, () => {
    painter.positions[places.layout] = new Map(places.pairs.map((pair) => [pair.key, positionOf(pair)]));
    places.layOutAs(layout, painter.positions[layout]);
    fields.layout = layout;
  });
  const picks = Object.entries(LAYOUTS).map(([layout, text]) => toggle(text, layout === places.layout, `map/layout/${layout}`, () => layout !== places.layout && change(layout)));
  return element("div", {}, picksField("Drawn as", picks), places.layout !== "hexes" && element("p", { className: "small" }, "Places are neighbours only if you join them with the Border tool."));
}

function gridField({ planets }, grids, shown) {
  const tabs = grids.map(({ name, title = name }) => toggle(title, name === shown.name, `map/grid/${name}`, () => setPainter({ grid: name, chosen: null, corner: null })));
  const add = (key) => ((painter.grid = key), grids.some(({ name }) => name === key) || planets.push({ key, value: [] }));
  const place = planets.findIndex(({ key }) => key === shown.name);
  const remove = place >= 0 && button(`Remove ${shown.name}`, () => page.undoable(`Removed ${shown.name}`, () => planets.splice(place, 1)), { className: "link", id: "map/grid/remove" });
  return element("div", {}, picksField("Map of", tabs, reveal("map/planet", "Add a planet"), remove), page.isOpen("map/planet") && adder("map/planet", "Planet", add));
}

// A submission has room for one picture.
function mapPictureField(fields, name, value, isForPins) {
  const set = (picture) => {
    const kept = fields.pictures.filter(({ key, value: each }) => key !== name && each !== ATTACHED);
    const earlier = page.draft.base.fields.pictures.filter(({ key }) => key !== name && fields.pictures.some((pair) => pair.key === key && pair.value === ATTACHED));
    fields.pictures = [...kept, ...earlier, ...(picture ? [{ key: name, value: picture }] : [])];
  };
  const field = { label: isForPins ? "Your picture" : "A picture under the map", id: "map/picture", schema: {}, value, set, isShownElsewhere: isForPins };
  return labelled(field, pictureControl(field));
}

function toolsField(places) {
  const canUse = (tool) => (tool !== "paint" || "terrain" in places.schema.properties) && (tool !== "move" || places.hasPositions);
  if (!canUse(painter.tool)) painter.tool = "edit";
  const tools = Object.keys(TOOLS).filter(canUse).map((tool) => toggle(TOOLS[tool][0], tool === painter.tool, `map/tool/${tool}`, () => setPainter({ tool, chosen: null })));
  const paints = page.form.more.painter.terrains.map((terrain) => toggle(terrain, terrain === painter.terrain, `map/terrain/${terrain}`, () => setPainter({ terrain })));
  const hint = painter.tool === "edit" && !places.hasPositions ? "Tap a place to edit it. The site arranges them by their borders." : TOOLS[painter.tool][1];
  return element("div", {}, picksField("Tool", tools), element("p", { className: "small" }, hint), painter.tool === "paint" && element("div", { className: "picks" }, paints));
}

function useTool(places, unusedName, pair, position) {
  const { tool } = painter;
  const chosen = places.named(painter.chosen);
  if (tool === "remove") return pair && page.undoable(`Removed ${pair.key}`, () => places.remove(pair));
  if (tool === "paint") return page.undoable("Painted", () => ((pair ?? places.add(unusedName(), position)).value.fields.terrain = painter.terrain));
  if (tool === "edit" && !pair) return page.undoable("Added a place", () => (painter.chosen = places.add(unusedName(), position).key));
  if (tool === "edit" || !chosen || pair === chosen || (tool === "border" && !pair)) return setPainter({ chosen: tool !== "edit" && pair === chosen ? null : pair?.key });
  painter.chosen = null;
  if (tool === "move") return page.undoable(`Moved ${chosen.key}`, () => places.move(chosen, position));
  return page.undoable("Changed a border", () => places.flipBorder(chosen, pair));
}

function canvasField(places, unusedName, picture) {
  const draw = places.layout === "pins" ? pinsCanvas : places.hasPositions ? cellsCanvas : ringCanvas;
  const canvas = draw(places, places.named(painter.chosen), (pair, position) => useTool(places, unusedName, pair, position), picture, painter.zoom);
  const view = element("div", { id: "map/canvas", className: "canvas", tabIndex: 0, role: "group", "aria-label": "The map" }, canvas);
  // A place that is added at the top or left makes the canvas grow that way, and the rest must stay under the finger.
  const old = document.getElementById(view.id);
  const corner = canvas.getAttribute("viewBox")?.split(" ").slice(0, 2).map(Number) ?? [0, 0];
  const [left, top] = old && painter.corner ? [old.scrollLeft, old.scrollTop].map((each, axis) => each + painter.corner[axis] - corner[axis]) : [0, 0];
  painter.corner = corner;
  queueMicrotask(() => view.scrollTo(left, top));
  const zoomer = (text, label, step) => button(text, () => setPainter({ zoom: Math.min(Math.max(painter.zoom + step, 1), MOST_ZOOM) }), { id: `map/zoom/${step}`, "aria-label": label });
  return element("div", {}, view, places.layout === "pins" && element("div", { className: "picks" }, zoomer("−", "Zoom out", -1), zoomer("+", "Zoom in", 1)));
}

function placeField(places, path, scope, unusedName, drawCanvas) {
  const pair = places.named(painter.chosen);
  const options = places.pairs.map(({ key }) => element("option", { selected: key === pair?.key, value: key }, key));
  const list = element("select", { id: "map/place", "aria-label": "Place", onchange: ({ target }) => setPainter({ tool: "edit", chosen: target.value }) },
    element("option", { value: "" }, "Choose a place…"), options);
  const position = places.layout === "pins" ? [50, 50] : [1, 1];
  while (places.at(position)) position[0] += 1;
  const add = () => ((painter.tool = "edit"), useTool(places, unusedName, null, places.hasPositions ? position : null));
  const head = element("div", { className: "picks" }, list, button("+ Add a place", add, { className: "pick", id: "map/add" }));
  if (!pair || painter.tool !== "edit") return head;
  // Borders go by name, so a name changes only to one that no other place has.
  const clash = element("p", { className: "notice", role: "status", hidden: true }, "Give it a name that no other place has.");
  const oninput = ({ target }) => {
    const typed = target.value.trim();
    clash.hidden = Boolean(typed) && (places.named(typed) ?? pair) === pair;
    if (!clash.hidden) return;
    places.rename(pair, typed);
    painter.chosen = shown.dataset.step = list.selectedOptions[0].value = list.selectedOptions[0].text = typed;
    drawCanvas();
    page.changed();
  };
  const name = element("input", { id: "map/name", type: "text", value: pair.key, oninput, autocomplete: "off", "aria-label": "The place's name" });
  const others = places.pairs.filter((each) => each !== pair).map(({ key }) => key);
  const { borders, ...properties } = places.schema.properties;
  const schema = { ...places.schema, properties: { ...properties, borders: { ...borders, items: { ...borders.items, "x-offered": others } } } };
  const shown = card(pair.key, name, [clash, recordControl({ schema, value: pair.value, scope, id: "map/place" })]);
  return element("div", {}, head, path.reduceRight((inner, step) => element("div", { "data-step": step }, inner), shown));
}
