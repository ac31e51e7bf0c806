// The controls for each shape of value. A field is {schema, value, set, scope, label, id}.
// After an edit, `page.changed()` saves and checks the draft. `page.redraw()` also draws it again.
// An element's `data-step` is its key or position in the entry, by which a problem finds its place.

const FEW = 8;
const MANY = 20;
const ANOTHER = "\u0000";

function titleOf({ value, price, note = "", words = value }) {
  const isName = note.toLowerCase().startsWith(String(value).toLowerCase());
  return [isName ? note : words, price == null ? "" : `(${price})`, note && !isName ? `· ${note}` : ""].filter((part) => part !== "").join(" ");
}

// A description is written for those who type YAML.
const plainWords = (text = "") => text.replace(/[`[\]{}]/g, "");

function toggle(text, isOn, id, onclick) {
  return button(text, onclick, { className: "pick", id, "aria-pressed": isOn });
}

function reveal(id, text) {
  return button(text, () => page.flip(id), { className: "link", id: `${id}/flip`, "aria-expanded": page.isOpen(id) });
}

function labelled({ label, schema, id, step = null }, control) {
  const isOne = ["INPUT", "SELECT", "TEXTAREA"].includes(control.tagName);
  const hint = schema.description && schema.description !== `${label}.` && element("div", { className: "small" }, plainWords(schema.description));
  const name = isOne ? element("label", { htmlFor: id }, label) : element("div", { className: "label" }, label);
  return element("div", { className: "field", ...(step !== null && { "data-step": step }), ...(isOne ? {} : { role: "group", "aria-label": label }) }, name, hint, control);
}

function textBox({ schema, value, set, id }, properties = {}) {
  const isNumber = isTyped(schema, "integer") && !isTyped(schema, "string");
  const type = isNumber ? "number" : "text";
  const oninput = ({ target }) => {
    set(target.value === "" ? null : isNumber ? Number(target.value) : target.value);
    page.changed();
  };
  const own = schema["x-long"] ? { rows: 4 } : { type, autocomplete: "off" };
  // A phone's number pad has no minus sign.
  if (isNumber && schema.minimum >= 0) own.inputMode = "numeric";
  return element(schema["x-long"] ? "textarea" : "input", { id, value: value ?? "", oninput, ...own, ...properties });
}

// A day, with a time that can be left out.
function momentBoxes({ schema, value, set, id, label }) {
  const [day = "", time = ""] = String(value ?? "").split(/[T ]/);
  const oninput = () => {
    set(boxes[0].value ? `${boxes[0].value} ${boxes[1].value}`.trim() : null);
    page.changed();
  };
  const boxes = [
    element("input", { id, type: "date", value: day, oninput, "aria-label": `${label}: day` }),
    element("input", { id: `${id}/time`, type: "time", value: time.slice(0, 5), oninput, "aria-label": `${label}: time` }),
  ];
  return element("div", { className: "picks" }, schema["x-day"] ? boxes[0] : boxes);
}

function dropDown(id, label, first, choices, value, pick, mayBeTyped) {
  const groups = new Map(choices.map(({ group }) => [group, []]));
  choices.forEach((each, place) => groups.get(each.group).push(element("option", { value: place, selected: each.value === value }, titleOf(each))));
  const options = [...groups].flatMap(([label, members]) => (label ? element("optgroup", { label }, members) : members));
  const onchange = ({ target }) => pick(target.value === ANOTHER ? ANOTHER : (choices[target.value]?.value ?? null));
  return element("select", { id, onchange, "aria-label": label },
    element("option", { value: "" }, first), options, mayBeTyped && element("option", { value: ANOTHER }, "Another…"));
}

// Its matches are drawn as the player types, without the rest of the form.
function searchBox(id, label, choices, pick) {
  const matches = element("div", { className: "picks" });
  const simple = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N} ]/gu, "");
  const oninput = ({ target }) => {
    const words = simple(target.value).split(" ").filter(Boolean);
    const found = words.length ? choices.filter((each) => words.every((word) => simple(titleOf(each)).includes(word))) : [];
    const buttons = found.slice(0, FEW).map((each) => toggle(titleOf(each), false, `${id}/${each.value}`, () => pick(each.value)));
    const more = found.length > FEW ? `${found.length - FEW} more. Type on.` : words.length && !found.length ? "Nothing matches." : "";
    matches.replaceChildren(...buttons, element("span", { className: "small" }, more));
  };
  const onkeydown = ({ key }) => key === "Enter" && matches.querySelectorAll("button").length === 1 && matches.firstChild.click();
  return [element("input", { id, onkeydown, type: "search", placeholder: "Search", autocomplete: "off", "aria-label": `Search ${label}`, oninput }), matches];
}

// Buttons for a few choices, a drop-down for many, a map for places, and typing for the rest.
function picker(field, choices, isPicked, pick, first) {
  const { schema, id, label } = field;
  const choose = (value) => {
    if (value === ANOTHER) return page.flip(`${id}/typed`);
    pick(value);
    page.close(`${id}/map`);
    page.redraw();
  };
  const other = schema.enum ? null : button("Another…", () => choose(ANOTHER), { className: "link", id: `${id}/other` });
  const controls = choices.length > FEW
    ? [dropDown(`${id}/list`, label, first, choices, first === "Add…" ? null : field.value, choose, !schema.enum)]
    : [...choices.map((each) => toggle(titleOf(each), isPicked(each.value), `${id}/${each.value}`, () => choose(each.value))), other];
  const showsMap = schema["x-map"] && (page.isOpen(`${id}/map`) || (field.isRequired && field.value === null && page.takeMap()));
  if (schema["x-map"] && !showsMap) controls.push(reveal(`${id}/map`, "Map"));
  const [search, matches] = choices.length > MANY ? searchBox(`${id}/search`, label, choices, choose) : [];
  return [element("div", { className: "picks" }, controls, search), matches, showsMap ? mapOf(choices, choose) : null];
}

function mapOf(choices, choose) {
  const offered = new Map(choices.map(({ value }) => [String(value), value]));
  const figures = [...document.getElementById("maps").content.cloneNode(true).children];
  for (const link of figures.flatMap((figure) => [...figure.querySelectorAll("a")])) {
    const name = link.dataset.choice;
    link.removeAttribute("href");
    if (offered.has(name)) {
      link.classList.add("offered");
      link.addEventListener("click", () => choose(offered.get(name)));
    }
  }
  const shown = figures.filter((figure) => figure.querySelector(".offered"));
  for (const figure of shown) {
    // The same places are among the buttons above, for those who do not point.
    figure.querySelector("svg").setAttribute("aria-hidden", "true");
    if (figure.matches(".zoom")) addZoom(figure);
  }
  return element("div", { className: "form-map" }, shown);
}

function scalarControl(field) {
  const { schema, value, set, scope, id, label } = field;
  const choices = choicesOf(schema, scope);
  if (schema["x-fixed"] && value !== null) return element("b", {}, String(value));
  if (isTyped(schema, "boolean") && !isTyped(schema, "string")) {
    return element("div", { className: "picks" }, toggle("Yes", value === true, `${id}/yes`, () => (set(value ? null : true), page.redraw())));
  }
  if (schema.format === "moment") return momentBoxes(field);
  if (!choices.length) return textBox(field);
  const isTypedIn = page.isOpen(`${id}/typed`) || (value !== null && !choices.some((each) => each.value === value));
  const pick = (picked) => {
    page.close(`${id}/typed`);
    set(picked === value ? null : picked);
  };
  return element("div", {}, picker(field, choices, (each) => each === value, pick, "Choose…"),
    isTypedIn ? textBox(field, { "aria-label": `${label}, typed` }) : null);
}

function removal(what, id, list, place) {
  return button("×", () => page.undoable(`Removed ${what}`, () => list.splice(place, 1)), { className: "remove", id: `${id}/remove`, "aria-label": `Remove ${what}` });
}

function listControl(field) {
  const { schema, value: list, scope, id, label } = field;
  const items = itemsOf(schema);
  if (items.anyOf?.[0]["x-verb"]) return actionsControl(field);
  const short = items["x-short"];
  const offer = short ? items.properties[short] : items;
  const nameOf = (item) => (short ? item.fields[short] : item);
  const most = lookUp(offer["x-choices"], scope);
  if (typeof most === "number") {
    return textBox({ id, value: list[0], schema: { type: "integer", minimum: 0 }, set: (n) => list.splice(0, 1, n) }, { min: 0, max: most });
  }
  const choices = choicesOf(offer, scope);
  const split = (text) => (text ?? "").replace(/^\s*\[|\]\s*$/g, "").split(",").map((each) => each.trim()).filter(Boolean).map((each) => adopt(items, each));
  if (!choices.length) {
    const set = (text) => list.splice(0, list.length, ...split(text));
    return textBox({ id, schema: {}, value: list.map(nameOf).join(", "), set }, { placeholder: "with commas between" });
  }
  const repeats = schema["x-counted"];
  const placeOf = (value) => list.findIndex((item) => nameOf(item) === value);
  const replaces = schema["x-one-of-two"] && choices.length === 2;
  const add = (value) => value !== null && list.splice(replaces ? 0 : list.length, list.length, adopt(items, value));
  const pick = (value) => (repeats || placeOf(value) < 0 ? add(value) : list.splice(placeOf(value), 1));
  const onButton = (item) => !repeats && choices.length <= FEW && choices.some((each) => each.value === nameOf(item));
  const rows = list.map((item, place) => {
    if (onButton(item)) return null;
    const own = `${id}/${place}`;
    const rest = short ? recordControl({ schema: items, value: item, scope, id: own }, short) : null;
    const title = titleOf(choices.find((each) => each.value === nameOf(item)) ?? { value: nameOf(item) });
    return element("div", { className: "picked", "data-step": place }, element("b", {}, title), removal(nameOf(item), own, list, place), rest);
  });
  const typed = page.isOpen(`${id}/typed`) && adder(`${id}/typed`, label, (name) => list.push(adopt(items, name)));
  const picks = picker({ ...field, schema: offer }, choices, (value) => !repeats && placeOf(value) >= 0, pick, "Add…");
  return element("div", {}, rows, picks, typed);
}

function adder(id, label, add) {
  const input = element("input", { id, type: "text", "aria-label": `${label}: another name` });
  const done = () => {
    if (input.value.trim()) add(input.value.trim());
    page.flip(id);
  };
  input.onkeydown = ({ key }) => key === "Enter" && done();
  return element("div", { className: "picks" }, input, button("Add", done, { id: `${id}/add` }));
}

// For each action, a function that draws its card again when the engine has given its offers.
const redrawAction = new WeakMap();

function actionsControl({ schema, value: list, scope, id }) {
  const verbs = branchesOf(schema.items);
  const draw = (action, place) => {
    const own = `${id}/${place}`;
    const verb = branchOf(schema.items, action);
    const raise = () => (list.splice(place - 1, 0, ...list.splice(place, 1)), page.redraw());
    const up = place && !schema["x-ordered"] ? button("↑", raise, { className: "remove", id: `${own}/up`, "aria-label": "Move up" }) : null;
    const head = [element("b", {}, `${place + 1}. ${plainWords(verb.description ?? verb["x-verb"])}`), up, removal(verb["x-verb"], own, list, place)];
    const drawn = card(place, head, recordControl({ schema: verb, value: action.value, scope: scopeOfAction(action, scope), id: own }));
    redrawAction.set(action, () => keepingFocus(() => drawn.replaceWith(draw(action, place))));
    return drawn;
  };
  const rank = (action) => verbs.indexOf(branchOf(schema.items, action));
  const adders = verbs.map((verb) => {
    const add = () => {
      list.push(adoptBranch(verb, null));
      if (schema["x-ordered"]) list.sort((a, b) => rank(a) - rank(b));
      page.redraw();
    };
    return button(`+ ${verb["x-button"] ?? wordsOf(verb["x-verb"])}`, add, { className: "pick", id: `${id}/add/${verb["x-verb"]}` });
  });
  return element("div", {}, list.map(draw), element("div", { className: "picks" }, adders));
}

function keepingFocus(draw) {
  const { id, selectionStart, selectionEnd } = document.activeElement;
  draw();
  const focused = document.getElementById(id);
  focused?.focus({ preventScroll: true });
  if (selectionStart != null) focused?.setSelectionRange?.(selectionStart, selectionEnd);
}

const card = (step, head, body) => element("div", { className: "card", "data-step": step }, element("div", { className: "card-head" }, head), body);

function keyedControl(field) {
  const { schema, value: pairs, scope, id, label } = field;
  const each = schema.additionalProperties;
  const choices = choicesOf(schema, scope);
  const add = (key) => key !== null && pairs.push({ key, value: adopt(each, null) });
  const typed = page.isOpen(`${id}/typed`) && adder(`${id}/typed`, label, add);
  if (each.properties?.[each["x-short"]]?.enum) {
    const fieldAll = () => (choices.forEach(({ value }) => add(value)), page.redraw());
    const all = !pairs.length && choices.length > 1 && button("All took part", fieldAll, { className: "pick", id: `${id}/all` });
    return element("div", {}, all, fateRows(field, choices), typed || reveal(`${id}/typed`, "One that is not listed"));
  }
  const cards = pairs.map((pair, place) => {
    const own = `${id}/${choices.length ? pair.key : place}`;
    const name = choices.length
      ? element("b", {}, titleOf(choices.find((choice) => choice.value === pair.key) ?? { value: pair.key }))
      : textBox({ schema: {}, id: `${own}/${schema["x-key"] ? "key" : "name"}`, value: pair.key, set: (key) => (drawn.dataset.step = pair.key = key) }, { placeholder: schema["x-key"] ?? "Name", "aria-label": `${label}: ${schema["x-key"] ?? "name"}` });
    const inner = { schema: each, value: pair.value, set: (value) => (pair.value = value), scope: scopeOfKey(schema, pair.key, scope), id: own, label: pair.key || label };
    const body = shapeOf(each) === "record" ? recordControl(inner) : each["x-parts"] ? control(inner) : labelled(inner, control(inner));
    const drawn = card(pair.key, [name, removal(pair.key || "this", own, pairs, place)], body);
    return drawn;
  });
  if (!choices.length) return element("div", {}, cards, button("+ Add", () => (add(""), page.redraw()), { className: "pick", id: `${id}/add` }));
  const left = choices.filter((choice) => !pairs.some((pair) => pair.key === choice.value));
  const isFull = pairs.length >= schema.maxProperties || (!left.length && !schema.propertyNames);
  return element("div", {}, cards, isFull ? null : picker({ ...field, id: `${id}/add` }, left, () => false, add, "Add…"),
    page.isOpen(`${id}/add/typed`) && adder(`${id}/add/typed`, label, add));
}

// One tap gives a unit its fate, and a second tap leaves it out.
function fateRows({ schema, value: pairs, scope, id }, choices) {
  const each = schema.additionalProperties;
  const short = each["x-short"];
  const fates = each.properties[short];
  const typedIn = pairs.filter((pair) => !choices.some((choice) => choice.value === pair.key)).map((pair) => ({ value: pair.key }));
  return [...choices, ...typedIn].map((choice) => {
    const own = `${id}/${choice.value}`;
    const pair = pairs.find((other) => other.key === choice.value);
    const inner = scopeOfKey(schema, choice.value, scope);
    const words = applies(fates, inner) ? fates.enum : [fates.default];
    const now = pair && (pair.value.fields[short] ?? fates.default);
    const buttons = words.map((word) => toggle(words.length > 1 ? word.replaceAll("-", " ") : "took part", word === now, `${own}/${word}`, () => {
      if (word === now) return page.undoable(`${choice.value} sat out`, () => pairs.splice(pairs.indexOf(pair), 1));
      if (pair) pair.value.fields[short] = word;
      else pairs.push({ key: choice.value, value: adopt(each, word) });
      page.redraw();
    }));
    const about = [choice.note, choice.price, pair ? null : "sat out"].filter((part) => part).join(" · ");
    return element("div", { className: `unit${pair ? "" : " out"}`, role: "group", "aria-label": choice.value, "data-step": choice.value },
      element("div", {}, element("b", {}, choice.value), " ", element("span", { className: "small" }, about)),
      element("div", { className: "picks" }, buttons),
      pair && recordControl({ schema: each, value: pair.value, scope: inner, id: own }, short));
  });
}

// A field comes after those that its choices depend on.
function inOrder(properties) {
  const needs = (key) => JSON.stringify([properties[key]["x-choices"], properties[key]["x-when"]]);
  const waits = (key) => Object.keys(properties).some((other) => other !== key && needs(key).includes(`{${other}}`));
  const isOneOfThem = (key) => properties[key]["x-among"] && !properties[key]["x-choices"];
  const rank = (key) => (["title", "story"].includes(key) ? 4 : isOneOfThem(key) || ["veterans", "despite"].includes(key) ? 3 : ["sides", "do", "units"].includes(key) ? 2 : Number(waits(key)));
  return Object.keys(properties).sort((a, b) => rank(a) - rank(b));
}

function recordControl({ schema, value: state, scope: outer, id }, shownElsewhere) {
  const scope = scopeOfRecord(state, outer);
  const [main, more] = [[], []];
  const opened = page.isOpen(`${id}/more`);
  for (const key of schema["x-as-listed"] ? Object.keys(schema.properties) : inOrder(schema.properties)) {
    const part = schema.properties[key];
    const value = state.fields[key];
    const isRequired = Boolean(schema.required?.includes(key)) && key !== "date";
    const offersNothing = part["x-choices"] && !lookUp(part["x-choices"], scope) && !scope.$isNew;
    const isUnused = !isRequired && isEmpty(value) && (offersNothing || part["x-fixed"]);
    if (key === shownElsewhere || (!id && page.leavesOut(key)) || part["x-hidden"] || (key === schema["x-verb"] && onlyValue(part)) || !applies(part, scope) || isUnused) continue;
    const isMain = isRequired || part["x-wanted"] || part["x-needed"] || key === schema["x-short"] || (!id && ["do", "title", "story"].includes(key));
    const field = { schema: part, value, set: (each) => (state.fields[key] = each), scope, label: labelOf(part, key), id: `${id}/${key}`, step: key === REST ? null : key, isRequired };
    // What will be sent is never out of sight.
    (isMain || (!opened && !isSame(value, adopt(part, null)) && value !== part.default) ? main : more).push(field);
  }
  const draw = (field) => labelled(field, control(field));
  const hints = more.slice(0, 3).map((field) => field.label.toLowerCase()).join(", ");
  return element("div", { className: "record" },
    main.map(draw), diceControls(schema, state, scope, id),
    more.length ? reveal(`${id}/more`, opened ? "Less" : `+ ${hints}`) : null, opened ? more.map(draw) : null);
}

function diceControls(schema, state, scope, id) {
  const offered = Object.entries(page.showsDiceBesideUnits ? (schema["x-rolls"] ?? {}) : {}).filter(([, part]) => applies(part, scope));
  const isFolded = (purpose) => schema["x-rolls"][purpose]["x-seldom"] && !state.rolls[purpose] && !page.isOpen(`${id}/rolls/${purpose}`);
  const openers = offered.filter(([purpose]) => isFolded(purpose)).map(([purpose]) => reveal(`${id}/rolls/${purpose}`, `+ ${wordsOf(purpose).toLowerCase()} roll`));
  const boxes = offered.filter(([purpose]) => !isFolded(purpose)).map(([purpose, part]) => {
    const how = part["x-choices"] ? "picked" : "text";
    const set = (value) => (state.rolls[purpose] = value && { [how]: value });
    const field = { schema: part, value: state.rolls[purpose]?.[how] ?? null, set, scope, label: `${wordsOf(purpose)} roll`, id: `${id}/rolls/${purpose}` };
    return labelled(field, scalarControl(field));
  });
  return [...boxes, ...openers];
}

function eitherControl(field) {
  const { schema, value: state, id } = field;
  const branches = branchesOf(schema);
  const tabs = branches.map((each, place) => toggle(each.title, branchName(each) === state.branch, `${id}/branch/${place}`, () => {
    if (branchName(each) !== state.branch) page.undoable(`Changed to: ${each.title}`, () => Object.assign(state, adoptBranch(each, null)));
  }));
  const inner = control({ ...field, schema: branchOf(schema, state), value: state.value, set: (value) => (state.value = value) });
  if (inner.id) inner.setAttribute("aria-label", field.label);
  return element("div", {}, branches.length > 1 ? element("div", { className: "picks" }, tabs) : null, inner);
}

function control(field) {
  const controls = { either: eitherControl, record: recordControl, keyed: keyedControl, list: listControl, scalar: scalarControl };
  return (page.ownControl?.(field) ?? controls[shapeOf(field.schema)])(field);
}
