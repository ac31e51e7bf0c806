// The organiser's page. With no address it shows the overview, and with `#KIND/TASK` one form.
// Every form is on this one page, so that the engine starts only once.

const EDITS = ["correction", "setup"];
const WITH_A_CHOOSER = { correction: "Correct an entry", battle: "A report that breaks a rule", roster: "A roster with veterans" };

class OrganiserPage extends DraftPage {
  isForOrganisers = true;
  ownControl = organiserControl;
  takeMap = () => false;
  #earlier = new Earlier();
  #overview = document.getElementById("overview");
  #heading = document.querySelector("h1");
  #title = this.#heading.textContent;
  #parts = {
    head: element("div"),
    earlier: this.#earlier.panel,
    fields: element("div"),
    dice: this.dice.panel,
    effects: element("div"),
    totals: element("div", { className: "totals", role: "status" }),
    photos: element("div"),
    send: element("div", { className: "send" }),
  };
  #starts = 0;
  #edits = 0;
  #changing = null;
  #offersAsked = new WeakMap();

  constructor(root) {
    super();
    this.root = root;
    root.append(...Object.values(this.#parts));
    attached.forgetUnused();
    engine.onstate = () => engine.state === "off" && this.start();
    addEventListener("hashchange", () => scrollTo(0, 0));
    // Another tab has edited or sent a draft, so this one must not save an older copy over it.
    addEventListener("storage", ({ key }) => key?.startsWith(`${store.prefix}draft:`) && this.start());
  }

  async start() {
    const start = ++this.#starts;
    const isLatest = () => start === this.#starts;
    const saved = drafts.all().filter((each) => each.isAnAct);
    const named = saved.find(({ id }) => location.hash === `#draft-${id}`);
    const [kind, address] = named ? [named.kind, named.task.address] : addressedForm();
    Object.assign(this, { kind, form: null, task: null, draft: null, verdict: undefined, undo: null });
    this.root.setAttribute("aria-busy", true);
    this.draw();
    await this.#earlier.follow(named, () => this.start());
    const answer = await engine.ask(kind ? "form" : "waits", kind ? { kind, address, now: now() } : { now: now() }, isLatest);
    if (!isLatest()) return;
    if (answer && !kind) showWaits(answer);
    else if (answer) this.#open(answer, address, named, saved);
    this.draw();
    if (!this.draft) this.root.setAttribute("aria-busy", false);
  }

  // A draft that has been sent is opened only by its own address, so the same form can be used again.
  #open(form, address, named, saved) {
    this.form = form;
    this.task = form.tasks.find((task) => (address ? task.address === address : !EDITS.includes(this.kind)));
    this.dice.clear();
    this.#parts.photos.replaceChildren(["battle", "news"].includes(this.kind) ? photoField() : "");
    if (this.task) this.draft = this.#begun(named ?? saved.find((each) => !each.sent && each.kind === this.kind && each.task.address === this.task.address));
  }

  #begun(saved) {
    const { schema, values, more } = this.form;
    const base = adopt(schema, { ...values, ...this.task.draft });
    const dice = Object.fromEntries((more?.dice ?? []).map((roll) => [rollId(roll), roll]));
    this.began = toYaml(this.#entry(this.#read(base), Object.values(dice)));
    const draft = saved ?? { id: randomHex(6), isAnAct: true, kind: this.kind, open: {}, editedAt: Date.now() };
    const changedDice = Object.entries(draft.dice ?? {}).filter(([id, roll]) => !isSame(roll, draft.baseDice[id]));
    const state = restore(schema, draft.state, draft.base, structuredClone(base));
    return { ...draft, task: this.task, base, state, baseDice: dice, dice: { ...structuredClone(dice), ...Object.fromEntries(changedDice) } };
  }

  #read = (state = this.draft.state) => new Reading(this.form.schema, state, this.form.choices);

  #entry({ entry }, dice) {
    const rolls = writtenDice(dice);
    // A force that is all veterans has to say that it buys nothing.
    const units = entry.veterans && this.form.schema.properties.units && { units: {} };
    return { kind: this.form.more?.kind ?? this.kind, ...units, ...entry, ...(!isEmpty(rolls) && { rolls }) };
  }

  #dated(entry) {
    const date = timeInCampaign(this.draft.editedAt);
    return { kind: entry.kind, date, ...entry, draft_id: this.draft.id };
  }

  leavesOut(key) {
    if (EDITS.includes(this.kind)) return key === "reveal" || key === "replaces";
    const isUnused = ["title", "story"].includes(key) && !["news", "battle", "roster"].includes(this.kind);
    return NEVER_OFFERED.includes(key) || isUnused || (key === "date" && this.kind !== "battle");
  }

  get #isLocked() {
    return Boolean(this.draft?.sent) && this.#changing !== this.draft.id;
  }

  draw() {
    const { head, earlier, fields, dice, ...others } = this.#parts;
    this.#overview.hidden = Boolean(this.kind);
    this.#heading.textContent = WITH_A_CHOOSER[this.kind] ?? this.task?.text ?? this.#title;
    for (const part of [fields, dice, ...Object.values(others)]) part.hidden = !this.draft;
    for (const part of [fields, dice]) part.hidden ||= this.#isLocked;
    keepingFocus(() => {
      head.replaceChildren(...this.#head().filter(Boolean));
      fields.replaceChildren(this.draft ? control({ schema: this.form.schema, value: this.draft.state, scope: { $choices: this.form.choices }, id: "" }) : "");
    });
    this.#edits += 1;
    if (!this.draft) return [others.effects, others.totals, others.send].forEach((part) => part.replaceChildren());
    placeProblems(fields, this.verdict);
    this.check();
  }

  #head() {
    if (engine.state === "off") {
      // If a draft is what stopped them, a reload alone would stop them again.
      const unsent = drafts.all().filter((each) => each.isAnAct && !each.sent && each.kind === this.kind);
      return [
        this.kind && backLink(),
        notice(withCode("These forms need the rules, which cannot run here. Reload the page, or open the site from a web address, such as that of `warledger serve`.")),
        unsent.length && button("Clear this form and reload", () => (unsent.forEach(drafts.forget), location.reload())),
      ];
    }
    if (!this.kind) return [];
    if (!this.form) return [backLink(), notice("The rules are starting. The first time, that downloads about 8 MB.")];
    const option = (task) => element("option", { value: task.address, selected: task === this.task }, task.text);
    const onchange = ({ target }) => location.replace(`#${this.kind}/${target.value}`);
    const chooser = element("select", { id: "task", onchange }, this.task ? null : element("option", { value: "" }, "Choose…"), this.form.tasks.map(option));
    const isChoosing = this.kind in WITH_A_CHOOSER && !addressedForm()[1];
    return [
      backLink(),
      this.kind in WITH_A_CHOOSER && !this.#isLocked && labelled({ label: "For", id: "task", schema: {} }, chooser),
      !this.task && !isChoosing && notice("This is done already, or cannot be done in this campaign now."),
      this.#isLocked && notice(`You have sent “${this.draft.sent.title}”. It counts once, however often you send it.`),
      this.#isLocked && button("Change it", () => ((this.#changing = this.draft.id), this.draw()), { id: "change" }),
    ];
  }

  async check() {
    const edit = ++this.#edits;
    const isLatest = () => edit === this.#edits;
    this.#parts.send.inert = true;
    this.root.setAttribute("aria-busy", true);
    const reading = this.#read();
    const entry = this.#entry(reading, Object.values(this.draft.dice));
    const question = EDITS.includes(this.kind)
      ? [this.kind, { address: this.task.address, began: this.began, text: toYaml(entry), made: new Date(this.draft.editedAt).toISOString(), draft_id: this.draft.id }]
      : ["act", { text: toYaml(this.#dated(entry)), now: now() }];
    const verdict = verdictOnNames(reading) ?? await engine.ask(...question, isLatest);
    if (!isLatest() || !verdict) return;
    if (this.dropsSurplusDice(verdict)) return this.check();
    if (this.#takesNewChoices(verdict)) return this.draw();
    // What the rules alone ask for has no field to point at yet.
    if (!reading.missing.length && !reading.unnamed.length) verdict.problems.forEach((each) => (each.is_missing = false));
    // A form that has only been opened is not wrong yet.
    verdict.isUntouched = toYaml(entry) === this.began && this.kind !== "advance";
    verdict.is_unfinished ||= reading.missing.length > 0 || (verdict.isUntouched && errorsOf(verdict).length > 0);
    if (reading.missing.length && !errorsOf(verdict).some((each) => !each.is_missing)) verdict.isUntouched = true;
    this.verdict = verdict;
    this.#showVerdict(reading);
    if (this.form.more?.kind === "orders") await this.#askOffers(entry, isLatest);
    if (isLatest()) this.root.setAttribute("aria-busy", false);
  }

  // Another game has other settings.
  #takesNewChoices({ choices = {} }) {
    const areNew = Object.entries(choices).some(([name, list]) => !isSame(list, this.form.choices[name]));
    Object.assign(this.form.choices, choices);
    return areNew;
  }

  #showVerdict(reading) {
    const { verdict } = this;
    const { fields, effects, totals, send } = this.#parts;
    totals.replaceChildren(...statusBar(verdict), this.undoButton());
    placeProblems(fields, verdict);
    if (formData.ownDice) this.dice.show(verdict, this.draft.dice, () => this.changed());
    effects.replaceChildren(effectsList(verdict, "What it does"));
    keepingFocus(() => send.replaceChildren(...this.#sending(reading).filter(Boolean)));
    send.inert = false;
  }

  // Each later action of some orders chooses from what there was after those above it.
  async #askOffers(entry, isLatest) {
    for (const [position, action] of this.draft.state.fields.do.entries()) {
      const above = JSON.stringify(entry.do.slice(0, position));
      if (!position || this.#offersAsked.get(action) === above) continue;
      const offers = await engine.ask("earlier_offers", { address: this.task.address, text: this.#withoutTheNote(entry), position, verb: action.branch }, isLatest);
      if (!isLatest()) return;
      this.#offersAsked.set(action, above);
      if (offers) offersFor.set(action, offers);
      redrawAction.get(action)();
      placeProblems(this.#parts.fields, this.verdict);
    }
  }

  #withoutTheNote = ({ corrected, ...entry }) => toYaml(entry);

  #sending(reading) {
    const { verdict } = this;
    const notes = verdict.problems.filter((each) => !each.is_missing && !(verdict.isUntouched && reading.missing.length)).map((each) => problemNote(each, verdict));
    const lacking = [...new Set(reading.missing)].join("; ");
    const isHeld = verdict.is_unfinished || errorsOf(verdict).length;
    const clear = () => this.undoable("Cleared the form", () => (drafts.forget(this.draft), this.dice.clear(), (this.draft = this.#begun())));
    return [
      store.hasFailed && notice("This browser cannot keep all of this, so a reload may clear the form."),
      lacking ? notice(`Still to fill in: ${lacking}.`) : verdict.problems.some((each) => each.is_missing) && notice("Some of it is still to be filled in."),
      ...notes,
      ...illegalEntries(verdict),
      ...(isHeld ? [] : this.#ways(reading)),
      this.draft.editedAt > this.draft.sent?.lastAt && notice("You have changed it since you sent it, and the change has not been sent."),
      this.draft.sent ? backLink() : button("Start again", clear, { className: "link", id: "clear" }),
    ];
  }

  #ways(reading) {
    const { verdict, draft } = this;
    const isAnEdit = EDITS.includes(this.kind);
    const asked = verdict.dice.map((roll) => draft.dice[rollId(roll)]).filter(Boolean);
    const entry = this.#dated(isAnEdit ? { kind: this.kind } : this.#entry(reading, asked));
    const about = entry.title ?? (this.kind === "ruling" || this.kind === "amendment" ? entry.reason.split("\n")[0] : this.task.text);
    const file = { ...fileOf(entry, verdict.text), title: `${wordsOf(this.kind)}: ${about}`, isAnEdit };
    const picture = verdict.wants_a_picture && attached.get(draft);
    if (verdict.wants_a_picture && !picture) return [notice("This browser no longer has the picture. Choose it again.")];
    // The buttons stay where they are, since the tap that follows may be meant for them.
    const onsend = () => {
      drafts.markSent(draft, file);
      this.#changing = null;
      history.replaceState(null, "", `#draft-${draft.id}`);
      setTimeout(() => draft === this.draft && this.draw(), DOUBLE_TAP_MS);
    };
    return [
      picture && element("p", {}, "First save the picture, and attach it when you send this. ",
        element("a", { className: "button quiet", id: "picture", download: "picture.jpg", href: picture }, "Save the picture")),
      ...waysToSend(file, null, onsend),
      element("p", { className: "small" }, withCode(`It counts only if an organiser sends it. Without GitHub, give the downloaded file to \`warledger accept${picture ? " --picture picture.jpg" : ""}\`.`)),
      fileFold(file),
    ];
  }
}

// A draft's address gives no form once the site has that draft.
function addressedForm() {
  const [kind, ...task] = location.hash.slice(1).split("/");
  try {
    return kind.startsWith("draft-") ? ["", ""] : [kind, decodeURIComponent(task.join("/"))];
  } catch {
    return [kind, task.join("/")];
  }
}

const backLink = () => element("p", {}, element("a", { href: "#" }, "Back to the organiser's page"));

function showWaits(waits) {
  for (const line of document.querySelectorAll("[data-wait]")) {
    const { words = "No longer owed", is_stalled: isStalled } = waits[line.dataset.wait] ?? {};
    line.replaceChildren(...(isStalled ? [element("span", { className: "tag bad" }, "stalled"), " "] : []), words);
  }
}

// The later entries that a change to the past would break, and the ruling that would let them stand.
function illegalEntries({ illegal, stands }) {
  if (!illegal) return [];
  const href = `#ruling/stands/${encodeURIComponent(JSON.stringify(stands))}`;
  return [
    element("ul", {}, illegal.map(({ title, why }) => element("li", {}, element("b", {}, title), ": ", withCode(why)))),
    !isEmpty(stands) && element("p", {}, element("a", { className: "button quiet", id: "stands", href }, "Let them stand"), " Send that ruling, and then come back to this form, which is kept."),
  ];
}

begin(new OrganiserPage(formRoot));
