// The controls that only an organiser's forms need. It follows form-page.js, and uses its functions.
"use strict";

// Stands for the name of the picture that goes with the submission.
const ATTACHED = "attached";
const LONGEST_PICTURE_SIDE = 1600;

function organiserControl({ schema }) {
  if (schema["x-painted"]) return mapControl;
  if (schema["x-parts"]) return partsControl;
  if (schema["x-picture"]) return pictureControl;
  if (schema["x-none"]) return noneControl;
  if (schema["x-no"] && !isTyped(schema, "string")) return yesOrNoControl;
  if (schema.pattern?.includes("[0-9a-fA-F]{6}")) return colourControl;
  const items = shapeOf(schema) === "list" && schema.items;
  const isNested = items && shapeOf(items) !== "scalar" && !items.anyOf?.[0]["x-verb"] && !(items["x-short"] && JSON.stringify(schema).includes("x-choices"));
  return isNested ? cardsControl : null;
}

function partsControl(field) {
  const { schema, value: pairs, scope, id } = field;
  const parts = partsOf(schema, scope);
  const partAt = (key) => parts.find(([name]) => name === key);
  const add = (key) => key !== null && pairs.push({ key, value: partAt(key)[4].value ?? null });
  // The list changes with the fields above it.
  const isLeftOver = ({ key, value }) => !partAt(key) && value?.signature && isEmpty(value.state);
  pairs.splice(0, pairs.length, ...pairs.filter((pair) => !isLeftOver(pair)));
  const unused = () => parts.filter(([key]) => !pairs.some((pair) => pair.key === key));
  for (const [key, , , , { is_needed: isNeeded }] of unused()) if (isNeeded) add(key);
  const rows = pairs.map((pair, place) => {
    const own = fitPart(schema, pair, scope);
    const label = wordsOf(pair.key);
    const inner = { schema: own, value: pair.value.state, set: (value) => (pair.value.state = value), scope, id: `${id}/${pair.key}`, label };
    const [, , note, , part] = partAt(pair.key) ?? [];
    const shown = labelled({ ...inner, schema: { description: [own.description, note && wordsOf(note)].filter(Boolean).join(" ") } }, control(inner));
    return element("div", { className: "part", "data-step": pair.key }, shown, part?.is_needed ? null : removal(label.toLowerCase(), inner.id, pairs, place));
  });
  const choices = unused().map(([value, , note, group]) => ({ value, note, group, words: wordsOf(value) }));
  const picks = choices.length ? picker({ ...field, schema: { enum: [] }, id: `${id}/add` }, choices, () => false, add, "Add…") : null;
  return element("div", {}, rows, picks, parts.length || pairs.length ? null : element("p", { className: "small" }, "Choose above first."));
}

function yesOrNoControl({ schema, value, set, id }) {
  const answer = (text, each) => toggle(text, (value ?? schema.default) === each, `${id}/${text.toLowerCase()}`, () => (set(value === each ? null : each), page.redraw()));
  return element("div", { className: "picks" }, answer("Yes", true), answer("No", false));
}

// A list or a table has no place for the word, so an empty one stands for it.
function noneControl(field) {
  const { schema, value, set, id, label } = field;
  const inner = value === NONE ? null : control({ ...field, schema: { ...schema, "x-none": false } });
  if (shapeOf(schema) !== "scalar") return inner;
  if (inner?.id) inner.setAttribute("aria-label", label);
  return element("div", { className: "picks" }, inner, toggle("None", value === NONE, `${id}/none`, () => (set(value === NONE ? null : NONE), page.redraw())));
}

function colourControl({ value, set, id, label }) {
  const onchange = ({ target }) => (set(target.value), page.redraw());
  const chooser = element("input", { id, type: "color", value: `#${String(value ?? "888888").replace("#", "")}`, onchange, "aria-label": label });
  const reset = button("Use the default", () => (set(null), page.redraw()), { className: "link", id: `${id}/default` });
  return element("div", { className: "picks" }, chooser, value === null ? element("span", { className: "small" }, "The default") : reset);
}

function cardsControl({ schema, value: list, scope, id, label }) {
  const cards = list.map((item, place) => {
    const inner = { schema: schema.items, value: item, set: (value) => (list[place] = value), scope, id: `${id}/${place}`, label: `${label} ${place + 1}` };
    const body = control(inner);
    if (body.id) body.setAttribute("aria-label", inner.label);
    return card(place, [element("b", {}, String(place + 1)), removal(inner.label, inner.id, list, place)], body);
  });
  return element("div", {}, cards, button("+ Add", () => (list.push(adopt(schema.items, null)), page.redraw()), { className: "pick", id: `${id}/add` }));
}

// The clean copy of the picture that goes with a draft. It is kept apart, since a draft is saved at every edit.
const attached = {
  held: new Map(),
  get(draft) {
    return this.held.get(draft.id) ?? store.all("picture").find(({ id }) => id === draft.id)?.address;
  },
  async take(draft, file) {
    const copy = await cleanCopy(file, LONGEST_PICTURE_SIDE);
    const address = `data:image/jpeg;base64,${toBase64(new Uint8Array(await copy.arrayBuffer()))}`;
    this.held.set(draft.id, address);
    store.set(`picture:${draft.id}`, { id: draft.id, address });
  },
  forgetUnused() {
    const used = drafts.all().map(({ id }) => id);
    for (const { id } of store.all("picture")) if (!used.includes(id)) store.set(`picture:${id}`, null);
  },
};

const pictureAddress = (name) => (name === ATTACHED ? attached.get(page.draft) : page.form.more.pictures[name]);

function pictureControl({ value, set, id, label, isShownElsewhere }) {
  const said = element("div", { role: "status" });
  const onchange = async ({ target: { files: [file] } }) => {
    const { draft } = page;
    try {
      await attached.take(draft, file);
    } catch {
      return file && said.replaceChildren(notice(`This browser cannot read ${file.name}. Choose a JPEG or PNG.`));
    }
    if (draft !== page.draft) return;
    set(ATTACHED);
    page.redraw();
  };
  const src = !isShownElsewhere && pictureAddress(value);
  return element("div", {}, src && element("img", { className: "chosen-picture", src, alt: label }),
    element("input", { id, type: "file", accept: "image/*", onchange, "aria-label": label }), said,
    value && button("Use no picture", () => page.undoable("Removed the picture", () => set(null)), { className: "link", id: `${id}/remove` }));
}
