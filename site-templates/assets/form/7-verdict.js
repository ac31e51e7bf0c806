// Shows what the engine says of a draft: its problems, its totals, its dice, its decisions and its effects.

const notice = (text) => element("p", { className: "notice" }, text);
const errorsOf = (verdict) => verdict.problems.filter(({ severity }) => severity === "error");
const isIncomplete = (verdict) => verdict.is_unfinished && (verdict.isUntouched || verdict.problems.every((each) => each.is_missing));
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

// The engine puts keys and values between backticks.
const withCode = (text) => text.split("`").map((piece, place) => (place % 2 ? element("code", {}, piece) : piece));

// The engine's words for a missing key are about a file, and a form has a field to point at.
function problemNote({ severity, message, hint, is_missing: isMissing }, verdict) {
  const className = `problem ${isMissing || verdict.isUntouched ? "unfinished" : severity}`;
  if (isMissing) return element("p", { className }, "Still to fill in.");
  return element("p", { className }, element("b", {}, withCode(message)), ". ", withCode(hint));
}

// An entry cannot hold two things under one name, or one under none, so the engine would miss them.
function verdictOnNames({ unnamed, repeated }) {
  const problems = [
    ...unnamed.map(({ path }) => ({ severity: "error", is_missing: true, path })),
    ...repeated.map(({ name, path }) => ({ severity: "error", message: `The name ${name} is used twice`, hint: "Give each its own name.", path })),
  ];
  return problems.length ? { problems, is_unfinished: true, totals: [], dice: [], decisions: [], effects: null } : null;
}

// The innermost field, card or row that a path of the entry leads to.
function holderOf(root, path) {
  let holder = root;
  for (const step of path) {
    const isChild = (each) => (each.parentElement.closest("[data-step]") ?? root) === holder;
    const inner = [...holder.querySelectorAll("[data-step]")].find((each) => each.dataset.step === String(step) && isChild(each));
    if (!inner) break;
    holder = inner;
  }
  return holder;
}

function placeProblems(root, verdict) {
  root.querySelectorAll(".problem").forEach((each) => each.remove());
  for (const problem of verdict?.problems ?? []) {
    const holder = holderOf(root, problem.path);
    if (holder !== root) holder.append(problemNote(problem, verdict));
  }
}

function verdictWords(verdict) {
  if (engine.state === "off") return ["Unchecked", "unchecked"];
  if (!verdict) return ["Starting the rules…", "waiting"];
  if (isIncomplete(verdict)) return ["Not complete yet", "unfinished"];
  if (errorsOf(verdict).length) return [`Refused: ${counted(errorsOf(verdict).length, "problem")}`, "refused"];
  const rolls = verdict.dice.filter((each) => each.is_owed).length;
  const owed = [rolls && `${counted(rolls, "roll")} to make`, verdict.decisions.length && `${counted(verdict.decisions.length, "decision")} to make`];
  return [["Legal", ...owed].filter(Boolean).join(", "), "legal"];
}

function statusBar(verdict) {
  const [words, state] = verdictWords(verdict);
  const goThere = () => document.querySelector(".problem.error, .problem.unfinished, .roll.owed, .decision, .send").scrollIntoView({ block: "center" });
  const totals = (verdict?.totals ?? []).map(({ label, used, most }) =>
    element("span", { className: `total${most !== null && used > most ? " over" : ""}` }, `${label} `, element("b", {}, String(used)), most !== null && ` of ${most}`));
  return [button(words, goThere, { id: "verdict", className: state }), ...totals];
}

function effectsList({ effects, dice }, title) {
  if (!effects || !(effects.changes.length || effects.notes.length || effects.result)) return "";
  const byWho = new Map(effects.changes.map(([who]) => [who, []]));
  for (const [who, what, before, after, why] of effects.changes) {
    byWho.get(who).push(element("li", {}, `${what}: ${before} → `, element("b", {}, after), why && element("span", { className: "small" }, ` ${why}`)));
  }
  const line = (text) => text && element("p", {}, text);
  return element("section", { className: "effects" }, element("h2", {}, dice.some((each) => each.is_owed) ? `${title}, before its dice` : title),
    line(effects.result), [...byWho].flatMap(([who, items]) => [element("h3", {}, who), element("ul", {}, items)]),
    effects.notes.length ? element("ul", {}, effects.notes.map((each) => element("li", {}, each))) : null, line(effects.standing));
}

function decisionField({ label, options, may_be_typed: mayBeTyped, path, action }, place, answer) {
  const id = `decision/${place}`;
  const choices = options.map(([value, price, note, group]) => ({ value, price, note, group }));
  const pick = (choice) => choice !== null && answer(path, action ? { ...action, choice } : choice);
  const field = { schema: mayBeTyped ? {} : { enum: [] }, id, label, value: null };
  const typed = (page.isOpen(`${id}/typed`) || !choices.length) && adder(`${id}/typed`, label, pick);
  return element("div", { className: "decision" }, labelled(field, element("div", {}, picker(field, choices, () => false, pick, "Choose…"), typed)));
}

// The dice that the rules ask for. `draft.dice` holds what was typed for each, under its id.
const rollId = ({ subject, purpose, number }) => `roll/${subject}/${purpose}/${number}`;

// `rolls` has those to write. Each must be whole but for its last dice, which can be rolled later.
function writtenDice(rolls) {
  const written = {};
  for (const { subject, purpose, number, faces } of rolls.filter((each) => each.faces.some(Boolean))) {
    const typed = faces.filter(Boolean);
    ((written[subject] ??= {})[purpose] ??= [])[number] = faces.length === 1 ? typed[0] : typed;
  }
  for (const purposes of Object.values(written)) {
    for (const [purpose, throws] of Object.entries(purposes)) purposes[purpose] = throws.length === 1 ? throws[0] : Array.from(throws, (each) => each ?? []);
  }
  return written;
}

class DicePanel {
  panel = element("section", { className: "dice" });
  #rows = new Map();
  #heading = element("div", {}, element("h2", {}, "Dice"), element("p", { className: "small" }, "Any that you leave out can be rolled when this is taken in."));

  clear() {
    this.#rows.clear();
    this.panel.replaceChildren();
  }

  // A row that stays is not drawn again, since the player may be typing in it.
  show(verdict, typed, onchange) {
    const rows = new Map(verdict.dice.map((roll) => {
      const key = JSON.stringify([rollId(roll), roll.count, roll.faces]);
      const row = this.#rows.get(key) ?? this.#row(roll, typed, onchange);
      const faults = verdict.problems.filter(({ path }) => isSame(path.slice(0, 3), ["rolls", roll.subject, roll.purpose]));
      row.classList.toggle("owed", roll.is_owed);
      row.querySelector(".label").textContent = roll.label;
      row.querySelector("output").replaceChildren(roll.result, ...(roll.result ? [] : faults.map((each) => problemNote(each, verdict))));
      return [key, row];
    }));
    const wanted = rows.size ? [this.#heading, ...rows.values()] : [];
    [...this.panel.children].filter((each) => !wanted.includes(each)).forEach((each) => each.remove());
    wanted.forEach((each, place) => this.panel.children[place] !== each && this.panel.insertBefore(each, this.panel.children[place]));
    this.#rows = rows;
  }

  #row(roll, typed, onchange) {
    const { subject, purpose, number, count, faces, label } = roll;
    const id = rollId(roll);
    const die = (place) => typed[id]?.faces[place] ?? "";
    const set = (place, face) => {
      typed[id] = { subject, purpose, number, faces: Array.from({ length: count }, (_, each) => (each === place ? face : die(each))) };
      onchange();
    };
    const buttons = () => faces.map((face, _, __, text = String(face)) => toggle(text, die(0) === text, `${id}/${face}`, ({ target }) => {
      set(0, die(0) === text ? "" : text);
      for (const each of target.parentElement.children) each.setAttribute("aria-pressed", each.textContent === die(0));
    }));
    const box = (_, place) => {
      const common = { id: `${id}/die/${place}`, "aria-label": `Die ${place + 1}`, oninput: ({ target }) => set(place, target.value.trim()) };
      if (!faces.length) return element("input", { ...common, inputMode: "numeric", autocomplete: "off", value: die(place) });
      return element("select", common, ["", ...faces].map((face) => element("option", { selected: face === die(place) }, face)));
    };
    const controls = count === 1 && faces.length && faces.length <= FEW ? buttons() : Array.from({ length: count }, box);
    return element("div", { className: "field roll", role: "group", "aria-label": label },
      element("div", { className: "label" }), element("div", { className: "picks" }, controls), element("output"));
  }
}
