// The form's page: which task it is for, the saved draft, the totals, and the ways to send it.
"use strict";

// Storage may be full or forbidden, and the form must work all the same.
const store = {
  key: (name) => `warledger:${location.pathname.replace(/[^/]*$/, "")}:${name}`,
  get(name) {
    try { return JSON.parse(localStorage.getItem(this.key(name))); } catch { return null; }
  },
  set(name, value) {
    try { localStorage.setItem(this.key(name), JSON.stringify(value)); } catch { /* The draft is not kept. */ }
  },
};

const notice = (text) => element("p", { className: "notice" }, text);

class FormPage {
  #parts = {
    fields: element("div"),
    totals: element("div", { className: "totals", role: "status" }),
    photos: element("div"),
    send: element("div", { className: "send" }),
  };
  #edits = 0;
  #mapIsTaken = false;

  constructor(root) {
    this.kind = root.dataset.kind;
    this.schema = formData.schemas[this.kind];
    const numbered = formData.tasks.map((task, number) => ({ ...task, number: String(number) }));
    this.tasks = [...numbered.filter((task) => task.kind === this.kind), { text: "Something else", draft: {}, number: "other" }];
    if (formData.repository && !(formData.sealed && this.kind === "orders")) this.#parts.photos.append(photoField());
    root.append(...Object.values(this.#parts));
  }

  start() {
    const linked = this.tasks.find((task) => `#${task.number}` === location.hash);
    const last = store.get(`${this.kind}:task`);
    const hasDraft = (task) => this.#savedFor(task) && task.text === last;
    this.task = linked ?? this.tasks.find(hasDraft) ?? this.tasks[0];
    this.draft = (!this.#isReveal && this.#savedFor(this.task)) || this.#fresh();
    this.redraw();
  }

  get #isReveal() {
    return "reveal" in this.task.draft;
  }

  #name = (task) => `${this.kind}:${task.text}`;

  // A draft is dropped once it has been sent and the site has moved on, or the form has changed.
  #savedFor(task) {
    const saved = store.get(this.#name(task));
    const isSpent = saved?.sentAt !== undefined && saved.sentAt !== formData.latest;
    return saved && !isSpent && saved.shape === JSON.stringify(this.schema).length ? saved : null;
  }

  #fresh() {
    const { draft } = this.task;
    const reveal = this.#isReveal ? { reveal: store.get(this.#secretName(draft)) } : {};
    return { id: newDraftId(), state: adopt(this.schema, { ...draft, ...reveal }), open: {}, shape: JSON.stringify(this.schema).length };
  }

  #secretName = (entry) => `secret:${entry.turn}:${authorOf(entry)}`;

  isOpen = (id) => Boolean(this.draft.open[id]);
  close = (id) => delete this.draft.open[id];

  flip(id) {
    this.draft.open[id] = !this.isOpen(id);
    this.redraw();
  }

  // Only the first field that wants a place shows its map unasked.
  takeMap = () => !this.#mapIsTaken && (this.#mapIsTaken = true);

  leavesOut(key) {
    const { draft } = this.task;
    if (this.#isReveal) return true;
    const isSettled = ["player", "side", "turn"].includes(key) && draft[key];
    return NEVER_OFFERED.includes(key) || key === "reveal" || isSettled || (key === "replaces" && !formData.sealed);
  }

  redraw() {
    const focused = document.activeElement.id;
    this.#mapIsTaken = false;
    const options = this.tasks.map((task) => element("option", { value: task.number, selected: task === this.task }, task.text));
    const chooser = element("select", { id: "task", onchange: ({ target }) => location.replace(`#${target.value}`) }, options);
    const hasDice = formData.ownDice && !(formData.sealed && this.kind === "orders") && JSON.stringify(this.schema).includes('"x-rolls"');
    const dice = { label: "Dice", id: "dice", schema: { description: "Any that you leave out can be rolled when this is taken in." } };
    this.#parts.fields.replaceChildren(
      labelled({ label: "For", id: "task", schema: {} }, chooser),
      hasDice ? labelled(dice, element("div", { className: "picks" }, toggle("Enter dice from the table", this.isOpen("dice"), "dice", () => this.flip("dice")))) : "",
      recordControl({ schema: this.schema, value: this.draft.state, scope: {}, id: "" }),
    );
    document.getElementById(focused)?.focus({ preventScroll: true });
    this.changed();
  }

  async changed() {
    const edit = ++this.#edits;
    const reading = new Reading(this.schema, this.draft.state);
    store.set(this.#name(this.task), this.draft);
    store.set(`${this.kind}:task`, this.task.text);
    const totals = [...reading.budgets.values()].filter(({ spent, limit }) => spent || (limit !== undefined && this.kind !== "battle"));
    this.#parts.totals.replaceChildren(...totals.map(({ label, spent, limit }) =>
      element("span", { className: spent > limit ? "over" : "" }, `${label} `, element("b", {}, String(spent)),
        limit === undefined ? "" : ` of ${limit}`, spent > limit ? `: ${spent - limit} over` : "")));
    this.#parts.send.inert = true;
    const holds = this.#isBlankTurn(reading.entry) && this.isOpen("hold");
    const file = await fileOf(this.kind, { ...reading.entry, ...(holds && { do: [] }), draft_id: this.draft.id });
    if (edit !== this.#edits) return;
    const obstacle = this.#obstacle(reading);
    const ways = obstacle ? [notice(obstacle)] : this.#ways(file, reading.missing);
    const hold = this.#isBlankTurn(reading.entry) && toggle("Do nothing this turn", holds, "hold", () => this.flip("hold"));
    const meant = this.#isSealedAndFinal(reading.entry) && toggle("Yes, I mean it", this.isOpen("meant"), "meant", () => this.flip("meant"));
    this.#parts.send.replaceChildren(...[hold, meant, ...ways].filter(Boolean));
    this.#parts.send.inert = false;
  }

  // Giving no orders is a move in a turn, but it must not be made by sending a blank form.
  #isBlankTurn(entry) {
    const common = ["date", "title", "story", "turn", "player", "side", "replaces"];
    return this.kind === "orders" && "turn" in entry && !this.#isReveal && Object.keys(entry).every((key) => common.includes(key));
  }

  // The recorder cannot ask about what is inside a seal, so the form does.
  #isSealedAndFinal(entry) {
    const actions = this.schema.properties.do?.items.anyOf ?? [];
    return Boolean(formData.sealed) && actions.some((each) => each["x-final"] && entry.do?.some((action) => each["x-verb"] in action));
  }

  // Why it cannot be sent at all, if so.
  #obstacle({ entry, repeated }) {
    if (this.#isReveal && !entry.reveal) {
      return "These orders were not sealed in this browser. Open this page in the one that sealed them, or send the reveal file that you saved then.";
    }
    if (this.#isBlankTurn(entry) && !this.isOpen("hold")) return "These orders have nothing in them. Add an action, or tap “Do nothing this turn”.";
    if (this.#isSealedAndFinal(entry) && !this.isOpen("meant")) return "Once these orders are carried out, they cannot be taken back.";
    return repeated.length ? `Give each its own name. Used twice: ${repeated.join(", ") || "no name"}.` : "";
  }

  #ways(file, missing) {
    const said = element("p", { role: "status", className: "small" });
    const sent = () => {
      this.draft.sentAt = formData.latest;
      store.set(this.#name(this.task), this.draft);
      if (file.secret && !formData.sealed.key) store.set(this.#secretName(file.entry), file.secret);
    };
    const copy = (text) => navigator.clipboard.writeText(text).then(
      () => (said.textContent = "Copied."), () => (said.textContent = "Copy it by hand from “The file” below."));
    const saving = (text, name, label) => element("a", {
      className: "button quiet", download: name, href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text.toWellFormed())}`, onclick: sent,
    }, label);
    const links = formData.repository ? linksOf(file) : {};
    const opening = (link, text, className) => link && element("a", {
      className, href: link.href, target: "_blank", rel: "noopener", onclick: () => (sent(), link.paste && copy(link.paste)),
    }, link.paste ? `Copy, and paste into ${text}` : `Send as ${text}`);
    const toReveal = file.secret && !formData.sealed.key;
    const { sealed: _, replaces: __, draft_id: ___, ...outside } = file.entry;
    const note = formData.repository
      ? "GitHub opens with this filled in. An issue is the shorter way. Attach the clean copies of any photos there."
      : "This site does not know its repository, so send the file to your organiser.";
    return [
      missing.length && notice(`Still to fill in: ${[...new Set(missing)].join("; ")}.`),
      element("div", { className: "picks" },
        opening(links.issue, "an issue", "button"), opening(links.pull, "a pull request", "button quiet"),
        button("Copy", () => (sent(), copy(file.text))), saving(file.text, file.name, "Download")),
      said,
      this.draft.sentAt !== undefined && element("p", { className: "small" }, "You have sent this draft, and it counts once however often you send it. For a further entry, tap “Start again”."),
      element("p", { className: "small" }, note, file.secret && " Your orders are sealed on this device before they leave it."),
      toReveal && element("p", { className: "small" }, "Nothing can check them before they are revealed, and one illegal order makes them all lapse. Come back on this device to reveal them, or keep this file: ",
        saving(toYaml({ ...outside, reveal: file.secret }), file.name.replace(".yaml", "-reveal.yaml"), "Download the reveal")),
      element("details", { className: "fold" }, element("summary", {}, "The file"), element("pre", { id: "file", "data-name": file.name }, file.text)),
      button("Start again", () => confirm("Clear this form?") && ((this.draft = this.#fresh()), this.redraw()), { className: "link" }),
    ];
  }
}

const page = new FormPage(document.getElementById("form"));
if (page.schema) {
  page.start();
  addEventListener("hashchange", () => page.start());
} else {
  document.getElementById("form").textContent = "This campaign has no entries of this kind.";
}
