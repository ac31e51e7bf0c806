// One grid of the map's form, and the changes that the painter makes to it.
// The engine says whether the map is legal, and which places are neighbours.

// `pairs` is the form's list of {key, value}, and `schema` is that of one place.
class Places {
  constructor(pairs, schema, layout) {
    Object.assign(this, { pairs, schema, layout });
  }

  named = (name) => this.pairs.find(({ key }) => key.toLowerCase() === name?.toLowerCase());
  at = (position) => this.pairs.find((pair) => isSame(positionOf(pair), position));

  // A graph in which no place has a position is laid out when the site is built.
  get hasPositions() {
    return this.layout !== "graph" || this.pairs.some(positionOf);
  }

  add(name, position) {
    this.pairs.push({ key: name, value: adopt(this.schema, { at: position ?? [] }) });
    return this.pairs.at(-1);
  }

  remove(pair) {
    this.pairs.splice(this.pairs.indexOf(pair), 1);
    for (const other of this.pairs) this.#unlink(other, pair);
  }

  rename(pair, name) {
    for (const { value: { fields } } of this.pairs) fields.borders = fields.borders.map((each) => (this.named(each) === pair ? name : each));
    pair.key = name;
  }

  // Two places change over if one is moved onto the other.
  move(pair, position) {
    const other = this.at(position);
    if (other) other.value.fields.at = pair.value.fields.at;
    pair.value.fields.at = position;
  }

  flipBorder(one, other) {
    const had = [this.#unlink(one, other), this.#unlink(other, one)];
    if (!had.includes(true)) one.value.fields.borders.push(other.key);
  }

  #unlink({ value: { fields } }, { key }) {
    const before = fields.borders.length;
    fields.borders = fields.borders.filter((name) => name.toLowerCase() !== key.toLowerCase());
    return fields.borders.length < before;
  }

  // Pins are placed from 0 to 100, and hexes by column and row, so the arrangement is scaled.
  // `earlier` has the positions, by name, that they had when they were last laid out that way.
  layOutAs(layout, earlier = new Map()) {
    const columns = Math.ceil(Math.sqrt(this.pairs.length));
    const old = this.pairs.map((pair, place) => positionOf(pair) ?? [place % columns, Math.floor(place / columns)]);
    const shares = old.map((position) => position.map((each, axis) => {
      const all = old.map((other) => other[axis]);
      return (each - Math.min(...all)) / (Math.max(...all) - Math.min(...all) || 1);
    }));
    const scaled = (share) => Math.round(layout === "pins" ? 10 + 80 * share : columns * share);
    const isScaled = layout === "pins" || this.layout === "pins";
    for (const { value } of this.pairs) value.fields.at = [];
    for (const [place, { key, value }] of this.pairs.entries()) {
      const position = earlier.get(key) ?? (isScaled ? shares[place].map(scaled) : old[place]);
      while (this.at(position)) position[0] += 1;
      value.fields.at = position;
    }
  }
}

// A position that was typed is text, and may be unfinished.
function positionOf({ value: { fields: { at } } }) {
  return at.length === 2 && at.every((each) => /^-?\d+$/.test(each)) ? at.map(Number) : null;
}
