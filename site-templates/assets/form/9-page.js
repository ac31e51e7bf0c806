// The form's page: which task it is for, its draft, and asking the engine after each edit.

const DOUBLE_TAP_MS = 500;
const OTHER_TASKS = { evening: "Propose an evening, or challenge someone", friendly: "A game outside the campaign" };

class FormPage extends DraftPage {
  #earlier = new Earlier();
  #parts = {
    head: element("div"),
    earlier: this.#earlier.panel,
    lists: element("div"),
    fields: element("div"),
    dice: this.dice.panel,
    decisions: element("div"),
    effects: element("div"),
    totals: element("div", { className: "totals", role: "status" }),
    photos: element("div"),
    send: element("div", { className: "send" }),
  };
  // The site's tasks and choices, or the engine's after the entries that this one follows.
  #known = formData;
  #starts = 0;
  #edits = 0;
  #mapIsTaken = false;
  #unhidden = null;
  // A sent draft that is opened again must not be edited into another game by mistake.
  #isLocked = false;
  #changing = null;
  #diceHaveChanged = false;
  #offersAsked = new WeakMap();

  constructor(root) {
    super();
    this.root = root;
    this.kind = root.dataset.kind;
    this.schema = formData.schemas[this.kind];
    this.isSealed = Boolean(formData.sealed) && this.kind === "orders";
    if (!this.isSealed && this.kind !== "evening") this.#parts.photos.append(photoField());
    if (this.kind === "roster" && formData.importsLists) this.#parts.lists.append(importField(() => this.draft.state.fields.player, (keys) => this.#takeList(keys)));
    root.append(...Object.values(this.#parts));
    engine.onstate = () => this.draft && (engine.state === "off" ? this.draw() : this.check());
    for (const change of ["online", "offline"]) addEventListener(change, () => this.draft && this.check());
    // Another tab has edited or sent a draft, so this one must not save an older copy over it.
    addEventListener("storage", ({ key }) => key?.startsWith(`${store.prefix}draft:`) && this.start());
  }

  // The engine takes its questions in turn, so no verdict comes before the entries that it follows.
  async start() {
    const start = ++this.#starts;
    this.undo = null;
    this.#open();
    const following = this.#earlier.follow(this.draft, () => this.start());
    this.draw();
    const known = (await following) ?? formData;
    if (start !== this.#starts || known === this.#known) return;
    this.#known = known;
    this.#open();
    this.draw();
  }

  // Finds the task that the address names, and its draft. Nothing is saved until the player edits it.
  #open() {
    const address = location.hash.slice(1);
    const saved = drafts.all().filter((each) => each.kind === this.kind && !each.isClosed && !each.isAnAct);
    const due = this.#known.tasks.filter((task) => task.kind === this.kind);
    const all = [...due, { text: OTHER_TASKS[this.kind] ?? "Something else", draft: {}, address: "other" }, ...saved.map(({ task }) => ({ ...task, isOver: true }))];
    this.tasks = all.filter((task, place) => all.findIndex((other) => other.address === task.address) === place);
    const named = saved.find(({ id }) => address === `draft-${id}`);
    const unfinished = !address && saved.find((each) => !each.sent && (!this.isSealed || onShow.has(each)));
    const wanted = (named || unfinished)?.task?.address ?? address;
    const isReported = (task) => this.kind === "battle" && !isEmpty(task.draft.sides) && drafts.all().some((each) => each.isClosed && each.task?.address === task.address);
    this.task = this.tasks.find((task) => (wanted ? task.address === wanted : !isReported(task)));
    const draft = this.task && (named ?? saved.find(({ task }) => task.address === this.task.address));
    const isSecret = this.isSealed && (draft || this.#isReveal) && this.#unhidden !== this.task.address && !(draft && onShow.has(draft));
    if (this.#unhidden !== this.task?.address) this.#unhidden = null;
    this.draft = this.task && !isSecret ? this.#begun(draft) : null;
    this.#isLocked = Boolean(this.draft?.sent) && !this.isSealed && this.#changing !== this.draft.id;
    this.verdict = undefined;
    this.dice.clear();
  }

  get #isReveal() {
    return Boolean(this.task?.seal);
  }

  #begun(saved) {
    const base = adopt(this.schema, this.task.draft);
    const draft = saved ?? { id: randomHex(6), salt: randomHex(16), kind: this.kind, dice: {}, open: {}, editedAt: Date.now() };
    const { isOver, ...task } = this.task;
    return { ...draft, task, base, state: restore(this.schema, draft.state, draft.base, structuredClone(base)) };
  }

  // Only the first field that wants a place shows its map unasked.
  takeMap = () => !this.#mapIsTaken && (this.#mapIsTaken = true);

  leavesOut(key) {
    const isSettled = ["player", "side", "turn"].includes(key) && this.task.draft[key];
    const isUnused = this.kind === "evening" && (["title", "story", "date"].includes(key) || (key === "cancel" && isEmpty(this.task.draft)));
    return this.#isReveal || isUnused || NEVER_OFFERED.includes(key) || key === "reveal" || isSettled || (key === "replaces" && !formData.sealed);
  }

  // The engine asks for dice as they are owed. Where it cannot, the schema's are offered.
  get #mayTypeDiceUnasked() {
    const isUnjudged = engine.state === "off" || this.isOpen("follows");
    return isUnjudged && formData.ownDice && !this.isSealed && JSON.stringify(this.schema).includes('"x-rolls"');
  }

  get showsDiceBesideUnits() {
    return this.#mayTypeDiceUnasked && this.isOpen("dice");
  }

  #takeList(keys) {
    const { player, title, story } = this.#read().entry;
    this.undoable("Imported a list", () => (this.draft.state = adopt(this.schema, { ...this.task.draft, player, title, story, ...keys })));
  }

  save(undo) {
    super.save(undo);
    if (this.isSealed && !this.draft.sent) onShow.set(this.draft);
  }

  draw() {
    this.#mapIsTaken = false;
    const { head, earlier, fields, ...others } = this.#parts;
    for (const part of [fields, ...Object.values(others)]) part.hidden = !this.draft;
    for (const part of [fields, others.lists, others.dice, others.decisions]) part.hidden ||= this.#isLocked;
    keepingFocus(() => {
      head.replaceChildren(...this.#head().filter(Boolean));
      fields.replaceChildren(this.draft ? recordControl({ schema: this.schema, value: this.draft.state, scope: { $choices: this.#known.choices }, id: "" }) : "");
    });
    if (!this.draft) {
      this.#edits += 1;
      this.root.setAttribute("aria-busy", false);
      for (const part of [others.effects, others.decisions, others.totals, others.send]) part.replaceChildren();
      return;
    }
    placeProblems(fields, this.verdict);
    this.check();
  }

  #head() {
    const option = (task) => element("option", { value: task.address, selected: task === this.task }, task.isOver ? `Your draft for: ${task.text}` : task.text);
    const onchange = ({ target }) => location.replace(`#${target.value}`);
    const chooser = element("select", { id: "task", onchange }, this.task ? null : element("option", {}, "Choose…"), this.tasks.map(option));
    const dice = { label: "Dice", id: "dice", schema: { description: "Any that you leave out can be rolled when this is taken in." } };
    const change = () => ((this.#changing = this.draft.id), this.start());
    const show = () => ((this.#unhidden = this.task.address), this.start());
    return [
      labelled({ label: "For", id: "task", schema: {} }, chooser),
      !this.task && notice("The task at this address is done, or no longer open. Choose another above."),
      this.task?.isOver && notice("This task is done, or no longer open. Your draft is kept until you tap “Start again”."),
      this.task && !this.draft && element("div", {}, notice("These orders are secret, so they are hidden."), button("They are mine. Show them", show, { id: "show" })),
      this.#isLocked && element("div", {}, notice(`You have sent “${this.draft.sent.title}”.`),
        element("div", { className: "picks" }, button("Write the next entry", () => this.#next(), { id: "begin-next", className: "button" }), button("Change that entry", change, { id: "change" }))),
      this.draft && this.#mayTypeDiceUnasked && labelled(dice, element("div", { className: "picks" }, toggle("Enter dice from the table", this.isOpen("dice"), "dice", () => this.flip("dice")))),
    ];
  }

  #read = () => new Reading(this.schema, this.draft.state, this.#known.choices);

  // `dice` are the ones to write, of those that the engine has asked for at some time.
  #entry(reading, dice, reveal) {
    const { entry } = reading;
    const date = entry.date?.replace("T", " ") ?? timeInCampaign(this.draft.editedAt);
    const rolls = this.showsDiceBesideUnits ? reading.rolls : {};
    for (const [subject, purposes] of Object.entries(writtenDice(dice))) rolls[subject] = { ...rolls[subject], ...purposes };
    const holds = this.#isBlank(entry) && this.isOpen("hold");
    const more = { date, ...(holds && { do: [] }), ...(reveal && { reveal }), ...(!isEmpty(rolls) && { rolls }), draft_id: this.draft.id };
    return Object.assign({ kind: this.kind, date }, entry, more);
  }

  async check() {
    const edit = ++this.#edits;
    const isLatest = () => edit === this.#edits;
    this.#parts.send.inert = true;
    this.root.setAttribute("aria-busy", true);
    if (!this.verdict) this.#showVerdict();
    const reading = this.#read();
    const reveal = this.#isReveal && (await sealLibrary) && (await secrets.find(this.task.seal));
    if (!isLatest()) return;
    const text = toYaml(this.#entry(reading, Object.values(this.draft.dice), reveal));
    const question = { text, now: now(), to_seal: this.isSealed && !this.#isReveal };
    const verdict = engine.state === "ready" ? verdictOnNames(reading) ?? await engine.ask("verdict", question, isLatest) : undefined;
    if (!isLatest()) return;
    if (verdict && this.dropsSurplusDice(verdict)) return this.check();
    if (verdict && this.#dropsSurplusAnswers(verdict)) return this.redraw();
    // A form that has only been opened is not wrong yet.
    const isUntouched = !this.#isReveal && isSame(this.draft.state, this.draft.base) && !this.isOpen("hold");
    if (verdict && isUntouched && errorsOf(verdict).length) Object.assign(verdict, { is_unfinished: true, isUntouched });
    this.verdict = verdict;
    this.#showVerdict();
    const asked = (verdict?.dice ?? []).map((roll) => this.draft.dice[rollId(roll)]).filter(Boolean);
    const sending = await this.#sending(reading, this.#entry(reading, asked, reveal));
    if (!isLatest()) return;
    keepingFocus(() => this.#parts.send.replaceChildren(...sending.filter(Boolean)));
    this.#parts.send.inert = false;
    if (verdict) await this.#askOffers(reading, text, isLatest);
    if (isLatest()) this.root.setAttribute("aria-busy", engine.state === "starting");
  }

  // A changed die can take away the decision that an answer was for.
  #dropsSurplusAnswers({ problems, dice }) {
    if (!this.#diceHaveChanged || dice.some((roll) => roll.is_owed && this.draft.dice[rollId(roll)]?.faces.some(Boolean))) return false;
    this.#diceHaveChanged = false;
    const surplus = problems.filter(({ rule, severity, path }) => rule === "core.decision" && severity === "warning" && path.at(-2) === "decide");
    for (const { path } of surplus.reverse()) listAt(this.schema, this.draft.state, path.slice(0, -1)).items.splice(path.at(-1), 1);
    return surplus.length > 0;
  }

  #showVerdict() {
    const { verdict } = this;
    const { fields, decisions, effects, totals } = this.#parts;
    totals.replaceChildren(...statusBar(verdict), this.undoButton());
    placeProblems(fields, verdict);
    const asksForDice = verdict && formData.ownDice && !this.isSealed;
    if (asksForDice) this.dice.show(verdict, this.draft.dice, () => ((this.#diceHaveChanged = true), this.changed()));
    else this.dice.clear();
    const answer = (path, item) => {
      const list = listAt(this.schema, this.draft.state, path);
      list.items.push(adopt(list.schema.items, item));
      // The next decision moves up under the finger, where a second tap would answer it.
      decisions.inert = true;
      setTimeout(() => (decisions.inert = false), DOUBLE_TAP_MS);
    };
    keepingFocus(() => decisions.replaceChildren(...(verdict?.decisions ?? []).map((each, place) => decisionField(each, place, answer))));
    const isOfATurn = this.kind === "orders" && "turn" in this.schema.properties;
    effects.replaceChildren(verdict ? effectsList(verdict, isOfATurn ? "What it does at the advance, as far as it depends on you" : "What it does") : "");
  }

  // The first action chooses from the lists that the page came with, and each later one from its own.
  async #askOffers({ entry }, text, isLatest) {
    for (const [position, action] of (this.draft.state.fields.do ?? []).entries()) {
      const above = JSON.stringify([entry.player, entry.side, entry.do.slice(0, position), this.draft.dice]);
      if (this.#offersAsked.get(action) === above) continue;
      const offers = position ? await engine.ask("offers", { text, now: now(), position, verb: action.branch }, isLatest) : undefined;
      if (!isLatest()) return;
      this.#offersAsked.set(action, above);
      if (isSame(offers ?? undefined, offersFor.get(action))) continue;
      if (offers) offersFor.set(action, offers);
      else offersFor.delete(action);
      redrawAction.get(action)();
      placeProblems(this.#parts.fields, this.verdict);
    }
    if (!isSame(this.#read().entry, entry)) this.check();
  }

  // Giving no orders is a move in a turn, but it must not be made by sending a blank form.
  #isBlank(entry) {
    const common = ["date", "title", "story", "turn", "player", "side", "replaces"];
    return this.kind === "orders" && !this.#isReveal && Object.keys(entry).every((key) => common.includes(key));
  }

  // The recorder cannot ask about what is inside a seal, so the form does.
  #isSealedAndFinal(entry) {
    const actions = this.schema.properties.do?.items.anyOf ?? [];
    return this.isSealed && actions.some((each) => each["x-final"] && entry.do?.some((action) => each["x-verb"] in action));
  }

  // What keeps it from being sent, whatever the engine says.
  #obstacle({ entry, repeated, unnamed, missing }, whole) {
    if (this.#isReveal && !whole.reveal) {
      return "These orders were not sealed in this browser. Open this page in the one that sealed them, or send the reveal file that you saved then.";
    }
    if (this.#isBlank(entry) && !this.isOpen("hold")) return `These orders have nothing in them. Add an action${"turn" in entry ? ", or tap “Do nothing this turn”" : ""}.`;
    if (repeated.length) return `Give each its own name. Used twice: ${repeated.map(({ name }) => name).join(", ")}.`;
    const lacking = [...unnamed.map(({ label }) => `a name under ${label}`), ...missing];
    if (lacking.length) return `Still to fill in: ${[...new Set(lacking)].join("; ")}.`;
    return this.#isSealedAndFinal(entry) && !this.isOpen("meant") ? "Once these orders are carried out, they cannot be taken back." : "";
  }

  async #sending(reading, entry) {
    const choice = (id, text) => ({ isOn: this.isOpen(id), button: toggle(text, this.isOpen(id), id, () => this.flip(id)) });
    const toSeal = this.isSealed && !this.#isReveal;
    const obstacle = this.isSealed && !(await sealLibrary) ? "Orders cannot be sealed until this page has loaded with a signal." : this.#obstacle(reading, entry);
    const { isHeld, notes } = gate(this.verdict, choice);
    const isSettled = obstacle && (this.verdict?.is_unfinished || this.#isReveal || this.#isBlank(reading.entry));
    const shown = [
      store.hasFailed && notice("This browser keeps nothing, so a reload would clear the form."),
      obstacle && notice(obstacle),
      !obstacle && !this.verdict && reading.wanted.length && notice(`You may still need: ${[...new Set(reading.wanted)].join("; ")}.`),
      this.#isBlank(reading.entry) && "turn" in entry && choice("hold", "Do nothing this turn").button,
      this.#isSealedAndFinal(entry) && choice("meant", "Yes, I mean it").button,
      ...(isSettled ? [] : notes),
    ];
    const ways = obstacle || isHeld ? [] : await this.#ways(toSeal ? await sealed(entry, this.draft.salt) : { entry });
    return [...shown, ...ways, this.#afterSending()];
  }

  async #ways({ entry, secret }) {
    const file = fileOf(entry);
    const toReveal = secret && !formData.sealed.key;
    const keepSecret = () => toReveal && secrets.keep(entry.sealed.sha256, secret);
    const onsend = () => {
      keepSecret();
      drafts.markSent(this.draft, file);
      onShow.set(null);
      document.getElementById("after-sending").replaceWith(this.#afterSending());
    };
    const { sealed: _, replaces: __, draft_id: ___, ...outside } = entry;
    return [
      ...waysToSend(file, await shareLink(file.text), onsend),
      secret && element("p", { className: "small" }, "Your orders are sealed on this device before they leave it."),
      toReveal && element("p", { className: "small" }, "Come back on this device to reveal them, or keep this file: ",
        downloadLink(toYaml({ ...outside, reveal: secret }), file.name.replace(".yaml", "-reveal.yaml"), "Download the reveal", keepSecret)),
      fileFold(file),
    ];
  }

  #next() {
    drafts.save({ ...this.draft, isClosed: true });
    history.replaceState(null, "", this.kind === "battle" ? location.pathname : `#${this.task.address}`);
    this.start();
  }

  #afterSending() {
    const link = (text, id, onclick) => button(text, onclick, { className: "link", id });
    const { draft } = this;
    const asNew = () => this.undoable("Made a further entry", () => (drafts.forget(draft), (this.draft = { ...draft, id: randomHex(6), sent: undefined })));
    const clear = () => this.undoable("Cleared the form", () => (drafts.forget(draft), this.dice.clear(), (this.draft = this.#begun())));
    const hide = () => (onShow.set(null), (this.#unhidden = null), this.start());
    return element("div", { id: "after-sending" },
      draft.sent && element("p", { className: "small" }, "You have sent this draft, and it counts once however often you send it."),
      draft.editedAt > draft.sent?.lastAt && notice("You have changed it since then, and the change has not been sent."),
      drafts.isPublished(draft) && link("Send this as a further entry", "as-new", asNew),
      draft.sent ? link("Write the next entry", "next", () => this.#next()) : link("Start again", "clear", clear),
      this.isSealed && link("Hide these orders", "hide", hide));
  }
}

const formRoot = document.getElementById("form");
let page;

function begin(made) {
  page = made;
  engine.start();
  page.start();
  addEventListener("hashchange", () => page.start());
}

// The organiser's page has a further script, which begins it.
if (formRoot.dataset.kind === "shared") begin(new SharedPage(formRoot));
else if (formData.schemas[formRoot.dataset.kind]) begin(new FormPage(formRoot));
else if (formRoot.dataset.kind !== "organiser") formRoot.textContent = "This campaign has no entries of this kind.";
