// A form's values, by its schema: read from a draft, priced, and written as an entry.
// No rule is here. The build wrote the choices and their prices, and CI is the judge.
"use strict";

const NEVER_OFFERED = ["kind", "photos", "rolls", "draft_id", "accepted", "rolled", "submission", "corrected", "sealed"];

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
// While the last field that a list depends on is empty, the list that leaves it out applies.
const lookUp = (template, scope) => (template ? formData.choices[fill(template, scope).replace(/\/$/, "")] : undefined);

function choicesOf(schema, scope) {
  const found = lookUp(schema["x-choices"], scope);
  const among = scope.$keysOf?.[schema["x-among"]]?.filter(Boolean) ?? [];
  if (Array.isArray(found)) {
    const offered = found.filter(([value]) => !among.length || among.includes(value));
    return offered.map(([value, price, note, group]) => ({ value, price, note, group }));
  }
  if (among.length) return among.map((value) => ({ value }));
  return (schema.enum ?? []).map((value) => ({ value, words: String(value).replaceAll("-", " ") }));
}

// The schema lets it be left out, but a rule is likely to want it.
const isNeeded = (schema, scope) => schema["x-needed"] && !schema["x-hidden"] && (!schema["x-choices"] || choicesOf(schema, scope).length > 0);

const priceOf = (schema, value, scope) => choicesOf(schema, scope).find((each) => each.value === value)?.price ?? 0;

// A list's choices are for its items, or for their short field.
function itemsOf(schema) {
  const { items } = schema;
  const offer = (part) => ({ "x-choices": schema["x-choices"], "x-map": schema["x-map"], "x-among": schema["x-among"], ...part });
  const short = items["x-short"];
  if (short) return { ...items, properties: { ...items.properties, [short]: offer(items.properties[short]) } };
  return shapeOf(items) === "scalar" ? offer(items) : items;
}

// Names can be edited, so a mapping by name is held as a list of {key, value}.
function adopt(schema, value) {
  switch (shapeOf(schema)) {
    case "either": {
      const branch = Math.max(branchesOf(schema).findIndex((each) => value?.[each["x-verb"]] !== undefined), 0);
      return { branch, value: adopt(branchesOf(schema)[branch], value) };
    }
    case "record": {
      const given = value !== null && typeof value === "object" && !Array.isArray(value) ? value : { [schema["x-short"]]: value };
      const fields = Object.entries(schema.properties).map(([key, part]) => [key, adopt(part, given[key])]);
      return { fields: Object.fromEntries(fields), rolls: {} };
    }
    case "keyed": {
      const pairs = Array.isArray(value) ? value.map((name) => [name, null]) : Object.entries(value ?? {});
      return pairs.map(([key, each]) => ({ key, value: adopt(schema.additionalProperties, each) }));
    }
    case "list":
      return [value ?? []].flat().map((each) => adopt(schema.items, each));
    default:
      return value ?? null;
  }
}

function scopeOfRecord(state, scope) {
  const scalars = Object.entries(state.fields).filter(([, value]) => value !== null && typeof value !== "object");
  const lists = Object.entries(state.fields).filter(([, value]) => Array.isArray(value));
  const $keysOf = Object.fromEntries(lists.map(([name, pairs]) => [name, pairs.map((each) => each?.key)]));
  return { ...scope, ...Object.fromEntries(scalars), $keysOf };
}

function scopeOfKey(schema, key, scope) {
  const isNew = Boolean(schema["x-choices"]) && !choicesOf(schema, scope).some((each) => each.value === key);
  return { ...scope, [schema["x-as"]]: key, $key: key, $isNew: scope.$isNew || isNew };
}

// Nothing is known of a unit that was typed in, so every field applies to it.
const applies = (schema, scope) => !schema["x-when"] || scope.$isNew || Boolean(lookUp(schema["x-when"], scope));

// One walk of the form gives the entry, its dice, its running totals and what is still missing.
class Reading {
  budgets = new Map();
  missing = [];
  repeated = [];
  #rolls = [];
  #spent = 0;
  #whole;

  constructor(schema, state) {
    this.#whole = schema;
    this.entry = this.#read(schema, state, {}, "Points") ?? {};
    const rolls = {};
    for (const { owner, subject, dice } of this.#rolls.filter((each) => !isEmpty(each.dice))) {
      const isShared = this.#rolls.some((other) => other.subject === subject && other.owner !== owner);
      const own = (rolls[isShared ? `${owner}/${subject}` : subject] ??= {});
      // Two actions may each call for a roll of one name.
      for (const [purpose, faces] of Object.entries(dice)) own[purpose] = purpose in own ? [own[purpose], faces].flat() : faces;
    }
    if (formData.ownDice && !isEmpty(rolls)) this.entry.rolls = rolls;
  }

  #read(schema, state, scope, label) {
    const outer = this.#spent;
    const inner = shapeOf(schema) === "record" ? scopeOfRecord(state, scope) : scope;
    const value = this.#value(schema, state, inner, label);
    const budget = schema["x-budget"];
    if (budget) {
      const name = fill(budget, inner);
      const limit = name.startsWith("=") ? Number(name.slice(1)) || undefined : formData.choices[name];
      const isPurse = budget.includes("{") && !name.startsWith("=");
      const key = isPurse ? name : Symbol();
      const spent = (this.budgets.get(key)?.spent ?? 0) + this.#spent - outer;
      this.budgets.set(key, { label: isPurse ? purseLabel(name) : label, spent, limit });
      this.#spent = outer;
    }
    return value;
  }

  #value(schema, state, scope, label) {
    switch (shapeOf(schema)) {
      case "either":
        return this.#read(branchesOf(schema)[state.branch], state.value, scope, label);
      case "record":
        return this.#record(schema, state, scope, label);
      case "keyed":
        return this.#keyed(schema, state, scope, label);
      case "list": {
        const items = state.map((each) => this.#read(itemsOf(schema), each, scope, label)).filter((each) => !isEmpty(each));
        return items.length === 1 && typeof items[0] === "number" ? items[0] : items;
      }
      default:
        this.#spent += schema["x-price"] === true ? Number(state) : priceOf(schema, state, scope);
        return state;
    }
  }

  #keyed(schema, state, scope, label) {
    const pairs = state.map(({ key, value }) => {
      if (!key) this.missing.push(`a name under ${label.toLowerCase()}`);
      this.#spent += priceOf(schema, key, scope) + (schema["x-price"] ? Number(value) : 0);
      const players = schema["x-as"] === "player" ? choicesOf({ "x-choices": "players" }, scope) : [];
      const shown = players.find(({ value: id }) => id === key)?.note || key || label;
      return [key, this.#read(schema.additionalProperties, value, scopeOfKey(schema, key, scope), shown) ?? {}];
    });
    const names = pairs.map(([key]) => key);
    this.repeated.push(...names.filter((key, place) => names.indexOf(key) < place));
    return Object.fromEntries(pairs);
  }

  #record(schema, state, scope, label) {
    const before = this.#spent;
    const short = schema["x-short"];
    const written = {};
    const lacks = [];
    let times = 1;
    for (const [key, part] of Object.entries(schema.properties)) {
      if (!applies(part, scope)) continue;
      const isRequired = schema.required?.includes(key);
      const untouched = !isRequired && shapeOf(part) === "record" && Object.values(state.fields[key].fields).every(isEmpty);
      const known = this.missing.length;
      const value = untouched ? null : this.#read(part, state.fields[key], scope, wordsOf(key));
      if (!isEmpty(value) && (value !== part.default || key === short)) written[key] = value;
      else if ((isRequired || isNeeded(part, scope)) && !["kind", "date"].includes(key) && this.missing.length === known) lacks.push(key);
      if (part["x-price"] === "instead" && value !== null) this.#spent = before + value;
      if (part["x-times"]) times = value ?? part.default;
    }
    this.#spent = before + (this.#spent - before) * times;
    const whose = schema === this.#whole || schema["x-verb"] ? "" : ` of ${label}`;
    this.missing.push(...lacks.map((key) => labelOf(schema.properties[key], key).toLowerCase() + whose));
    if (schema["x-rolls"]) {
      const named = written[schema["x-rolls-for"]] ?? scope[schema["x-rolls-for"]];
      const dice = Object.entries(state.rolls).filter(([, typed]) => typed).map(([purpose, typed]) => [purpose, facesOf(typed)]);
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

function purseLabel(name) {
  const parts = name.split("/");
  return parts.length > 2 ? `${parts.at(-1)} spends` : `${wordsOf(parts[0])} spent`;
}
