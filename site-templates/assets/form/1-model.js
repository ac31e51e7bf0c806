// A form's values, by its schema: read from a task or a saved draft, and written as an entry.
// No rule is here, and nothing is added up. The engine does both.
"use strict";

const NEVER_OFFERED = ["kind", "photos", "rolls", "draft_id", "accepted", "rolled", "submission", "corrected", "sealed"];

// The field that holds a record's further keys, which are written among its own.
const REST = "x-rest";
// Stands for null, since whatever is empty is left out of an entry.
const NONE = "\u0000null";

function shapeOf(schema) {
  if (schema.anyOf) return "either";
  if (schema.properties) return "record";
  if (schema.additionalProperties) return "keyed";
  return schema.items ? "list" : "scalar";
}

const isEmpty = (value) => value == null || value === "" || (typeof value === "object" && !Object.keys(value).length);
const isTyped = (schema, type) => [schema.type].flat().includes(type);
const branchesOf = (schema) => schema.anyOf.filter((branch) => !branch["x-hidden"]);
const fill = (template, scope) => template.replace(/\{(\w+)\}/g, (_, name) => scope[name] ?? "");
const branchName = (branch) => branch["x-verb"] ?? branch.title;
const branchOf = (schema, state) => branchesOf(schema).find((each) => branchName(each) === state.branch);
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// The lists that the engine has given for an action, after those above it.
const offersFor = new WeakMap();
const scopeOfAction = (action, scope) => (offersFor.has(action) ? { ...scope, $choices: offersFor.get(action) } : scope);

// While the last field that a list depends on is empty, the list that leaves it out applies.
const lookUp = (template, scope) => (template ? scope.$choices[fill(template, scope).replace(/\/$/, "")] : undefined);

function enemiesFielded({ $sides = [], player }) {
  const others = $sides.filter((side) => side.key !== player);
  return others.flatMap((side) => side.value.fields.units.flatMap(({ key }) => [key, `${side.key}/${key}`]));
}

function choicesOf(schema, scope) {
  const found = lookUp(schema["x-choices"], scope);
  const among = scope.$keysOf?.[schema["x-among"]]?.filter(Boolean) ?? [];
  if (Array.isArray(found)) {
    const only = schema["x-among-enemies"] ? enemiesFielded(scope) : among.length && among;
    const offered = found.filter(([value]) => !only || only.includes(value));
    return offered.map(([value, price, note, group, more]) => ({ value, price, note, group, words: more?.words }));
  }
  if (among.length) return among.map((value) => ({ value }));
  return (schema.enum ?? schema["x-offered"] ?? []).map((value) => ({ value, words: String(value).replace(/(\D)-/g, "$1 ") }));
}

// The schema lets it be left out, but a rule is likely to want it.
const isNeeded = (schema, scope) => schema["x-needed"] && !schema["x-hidden"] && (!schema["x-choices"] || choicesOf(schema, scope).length > 0);

// A list's choices are for its items, or for their short field.
function itemsOf(schema) {
  const { items } = schema;
  const inherited = ["x-choices", "x-map", "x-among", "x-among-enemies"].map((key) => [key, schema[key]]);
  const offer = (part) => ({ ...Object.fromEntries(inherited), ...part });
  const short = items["x-short"];
  if (short) return { ...items, properties: { ...items.properties, [short]: offer(items.properties[short]) } };
  return shapeOf(items) === "scalar" ? offer(items) : items;
}

// Names can be edited, so a mapping by name is held as a list of {key, value}.
function adopt(schema, value) {
  switch (shapeOf(schema)) {
    case "either": {
      const fits = (each) => (each["x-verb"] ? value?.[each["x-verb"]] !== undefined : Array.isArray(value) === Boolean(each.items));
      return adoptBranch(branchesOf(schema).find(fits) ?? branchesOf(schema)[0], value);
    }
    case "record": {
      const given = value !== null && typeof value === "object" && !Array.isArray(value) ? value : { [schema["x-short"]]: value };
      const rest = Object.fromEntries(Object.entries(given).filter(([key, each]) => !(key in schema.properties) && each != null));
      const fields = Object.entries(schema.properties).map(([key, part]) => [key, adopt(part, key === REST ? rest : given[key])]);
      return { fields: Object.fromEntries(fields), rolls: {} };
    }
    case "keyed": {
      const pairs = Array.isArray(value) ? value.map((name) => [name, null]) : Object.entries(value ?? {});
      return pairs.map(([key, each]) => ({ key, value: adopt(schema.additionalProperties, each) }));
    }
    case "list":
      if (schema["x-nothing"] && isSame(value, [])) return [schema["x-nothing"]];
      return [value ?? []].flat().map((each) => adopt(schema.items, each));
    default:
      return value ?? null;
  }
}

// An action that has no target is complete as soon as it is added.
function adoptBranch(branch, value) {
  const verb = branch["x-verb"];
  const only = verb && onlyValue(branch.properties[verb]);
  return { branch: branchName(branch), value: adopt(branch, only ? { ...value, [verb]: only } : value) };
}

const onlyValue = (schema) => isSame(schema.enum, [true]) || schema.const;

// A saved draft began as `base`, and its task now begins as `fresh`. What the player changed is
// kept, and the rest follows the campaign.
function restore(schema, saved, base, fresh = adopt(schema, null)) {
  if (saved === undefined || isSame(saved, base)) return fresh;
  switch (shapeOf(schema)) {
    case "either": {
      const branch = branchOf(schema, saved);
      return branch ? { ...saved, value: restore(branch, saved.value) } : fresh;
    }
    case "record": {
      const field = (key, part) => restore(part, saved?.fields?.[key], base?.fields?.[key], fresh.fields[key]);
      return { fields: Object.fromEntries(Object.entries(schema.properties).map(([key, part]) => [key, field(key, part)])), rolls: saved?.rolls ?? {} };
    }
    case "keyed": {
      const at = (pairs, key) => pairs?.find((pair) => pair.key === key)?.value;
      const kept = saved.filter(({ key, value }) => at(fresh, key) !== undefined || !isSame(value, at(base, key)));
      const added = fresh.filter(({ key }) => at(base, key) === undefined && at(saved, key) === undefined);
      return [...kept.map(({ key, value }) => ({ key, value: restore(schema.additionalProperties, value, at(base, key), at(fresh, key)) })), ...added];
    }
    case "list":
      return saved.filter((each) => !schema.items.anyOf || branchOf(schema.items, each)).map((each) => restore(schema.items, each));
    default:
      return saved;
  }
}

// The list at a path of the entry, with its schema.
function listAt(schema, state, [step, ...rest]) {
  if (step === undefined) return { schema, items: state };
  if (shapeOf(schema) === "record") return listAt(schema.properties[step], state.fields[step], rest);
  return listAt(schema.additionalProperties, state.find(({ key }) => key === step).value, rest);
}

function scopeOfRecord(state, scope) {
  const scalars = Object.entries(state.fields).filter(([, value]) => value !== null && typeof value !== "object");
  const lists = Object.entries(state.fields).filter(([, value]) => Array.isArray(value));
  const $keysOf = Object.fromEntries(lists.map(([name, pairs]) => [name, pairs.map((each) => each?.key)]));
  return { $sides: state.fields.sides, ...scope, ...Object.fromEntries(scalars), $keysOf };
}

function scopeOfKey(schema, key, scope) {
  const isNew = Boolean(schema["x-choices"]) && !choicesOf(schema, scope).some((each) => each.value === key);
  return { ...scope, [schema["x-as"]]: key, $key: key, $isNew: scope.$isNew || isNew };
}

// Nothing is known of a unit that was typed in, so every field applies to it.
const applies = (schema, scope) => !schema["x-when"] || scope.$isNew || Boolean(lookUp(schema["x-when"], scope));

// Where `x-parts` names a list, that gives each key a schema of its own, which can change with other fields.
const partsOf = (schema, scope) => lookUp(schema["x-parts"], scope) ?? scope.$choices[schema["x-parts-of-new"]] ?? [];

// Gives that schema, and makes the pair's value {signature, state} to fit it.
function fitPart(schema, pair, scope) {
  const own = partsOf(schema, scope).find(([key]) => key === pair.key)?.[4].schema ?? JSON.parse(pair.value?.signature ?? "{}");
  const signature = JSON.stringify(own);
  if (pair.value?.signature !== signature) pair.value = { signature, state: adopt(own, pair.value?.signature ? null : pair.value) };
  return own;
}

const inside = (scope, step) => ({ ...scope, $path: [...scope.$path, step] });

// One walk of the form gives the entry, and what keeps it from being written at all.
class Reading {
  missing = [];
  wanted = [];
  unnamed = [];
  repeated = [];
  #rolls = [];
  #whole;

  constructor(schema, state, choices) {
    this.#whole = schema;
    this.entry = this.#read(schema, state, { $choices: choices, $path: [] }, "") ?? {};
  }

  // The dice that were typed beside their units, as they are when there is no engine to ask for them.
  get rolls() {
    const rolls = {};
    for (const { owner, subject, dice } of this.#rolls.filter((each) => !isEmpty(each.dice))) {
      const isShared = this.#rolls.some((other) => other.subject === subject && other.owner !== owner);
      const own = (rolls[isShared ? `${owner}/${subject}` : subject] ??= {});
      // Two actions may each call for a roll of one name.
      for (const [purpose, faces] of Object.entries(dice)) own[purpose] = purpose in own ? [own[purpose], faces].flat() : faces;
    }
    return rolls;
  }

  #read(schema, state, scope, label) {
    switch (shapeOf(schema)) {
      case "either": {
        const branch = branchOf(schema, state);
        const value = this.#read(branch, state.value, scopeOfAction(state, scope), label);
        // An unfinished action keeps its place, so that the engine's positions are the form's.
        return branch["x-verb"] ? { [branch["x-verb"]]: null, ...value } : value;
      }
      case "record":
        return this.#record(schema, state, scopeOfRecord(state, scope), label);
      case "keyed":
        return schema["x-parts"] ? this.#parts(schema, state, scope) : this.#keyed(schema, state, scope, label);
      case "list": {
        const items = state.map((each, place) => this.#read(itemsOf(schema), each, inside(scope, place), label)).filter((each) => !isEmpty(each));
        return items.length === 1 && typeof items[0] === "number" ? items[0] : items;
      }
      default:
        return state;
    }
  }

  // A list that is left empty here is meant to be empty.
  #parts(schema, state, scope) {
    return Object.fromEntries(state.map((pair) => {
      const own = fitPart(schema, pair, scope);
      const value = this.#read(own, pair.value.state, inside(scope, pair.key), wordsOf(pair.key));
      if (value == null) this.missing.push(wordsOf(pair.key).toLowerCase());
      return [pair.key, value];
    }).filter(([, value]) => value != null));
  }

  #keyed(schema, state, scope, label) {
    if (state.some(({ key }) => !key?.trim())) this.unnamed.push({ label: label.toLowerCase(), path: scope.$path });
    const pairs = state.filter(({ key }) => key?.trim()).map(({ key, value }) => {
      const players = schema["x-as"] === "player" ? choicesOf({ "x-choices": "players" }, scope) : [];
      const shown = players.find(({ value: id }) => id === key)?.note || key;
      return [key, this.#read(schema.additionalProperties, value, scopeOfKey(schema, key, inside(scope, key)), shown) ?? {}];
    });
    const names = pairs.map(([key]) => key.trim().toLowerCase());
    const repeats = pairs.filter((_, place) => names.indexOf(names[place]) < place);
    this.repeated.push(...repeats.map(([name]) => ({ name, path: [...scope.$path, name] })));
    return Object.fromEntries(pairs);
  }

  #record(schema, state, scope, label) {
    const short = schema["x-short"];
    const whose = schema === this.#whole || schema["x-verb"] ? "" : ` of ${label}`;
    const written = {};
    for (const [key, part] of Object.entries(schema.properties)) {
      if (!applies(part, scope)) continue;
      const isRequired = schema.required?.includes(key);
      const untouched = !isRequired && shapeOf(part) === "record" && Object.values(state.fields[key].fields).every(isEmpty);
      const known = this.missing.length;
      const value = untouched ? null : this.#read(part, state.fields[key], inside(scope, key), wordsOf(key));
      if (key === REST && schema.minProperties && isEmpty(value) && this.missing.length === known) this.missing.push(labelOf(part, key).toLowerCase());
      else if (key === REST) Object.assign(written, value);
      else if (part["x-nothing"] && isSame(value, [part["x-nothing"]])) written[key] = [];
      else if (!isEmpty(value) && (value !== part.default || key === short)) written[key] = value;
      else if (isEmpty(value) && (isRequired || isNeeded(part, scope)) && !["kind", "date"].includes(key) && this.missing.length === known) {
        (isRequired ? this.missing : this.wanted).push(labelOf(part, key).toLowerCase() + whose);
      }
    }
    if (schema["x-rolls"]) {
      const named = written[schema["x-rolls-for"]] ?? scope[schema["x-rolls-for"]];
      const isShown = ([purpose, typed]) => typed && schema["x-rolls"][purpose] && applies(schema["x-rolls"][purpose], scope);
      const dice = Object.entries(state.rolls).filter(isShown).map(([purpose, typed]) => [purpose, facesOf(typed)]);
      const subject = schema["x-rolls-for"] ? named : scope.$key;
      if (typeof subject === "string") this.#rolls.push({ owner: scope.player, subject, dice: Object.fromEntries(dice) });
    }
    const keys = Object.keys(written);
    return keys.length === 1 && keys[0] === short ? written[short] : written;
  }
}

// A card's name is picked whole. What is typed is faces, with anything between them.
function facesOf({ picked, text }) {
  const faces = picked ? [picked] : text.split(/[\s,;+]+/).filter(Boolean);
  return faces.length === 1 ? faces[0] : faces;
}

const wordsOf = (key) => key[0].toUpperCase() + key.slice(1).replaceAll(/[_-]/g, " ");

const labelOf = (schema, key) => schema.title ?? wordsOf(key);
