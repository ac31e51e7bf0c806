// Starts the engine in a worker, asks it questions, and keeps its files for when there is no signal.

const engine = {
  // "starting", "ready", or "off" if it cannot run here.
  state: "starting",
  onstate: () => {},
  waiting: new Map(),
  asked: 0,

  start() {
    const runtime = new URL(formData.runtime, location.href).href;
    this.last = this.launch(runtime).then(
      (hasNewerData) => {
        this.become("ready");
        if (hasNewerData) page.start();
        keepOffline().catch((error) => console.warn("The forms will not work offline.", error));
      },
      (error) => this.fail(error));
  },

  async launch(runtime) {
    if (location.protocol === "file:") throw new Error("A page that is opened from a folder may not start it.");
    this.worker = new Worker("engine-worker.js", { type: "module" });
    this.worker.onmessage = ({ data: { id, answer, error } }) => {
      const { resolve, reject } = this.waiting.get(id);
      this.waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve(answer);
    };
    this.worker.onerror = () => this.waiting.forEach(({ reject }) => reject(new Error("Its worker has stopped.")));
    // A player's form needs the organiser's code only to follow on from an act that this phone has sent.
    this.organiser = page.isForOrganisers || drafts.sentBefore().some((each) => each.isAnAct) ? formData.organiser : null;
    await this.post("start", { runtime, engine: formData.engine, packages: formData.packages, ...this.organiser });
    const newer = await this.post("newer", { published: formData.published });
    Object.assign(formData, newer);
    return Boolean(newer);
  },

  post(name, values) {
    const id = ++this.asked;
    this.worker.postMessage({ id, name, values });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  },

  // Questions take turns, and one that is no longer wanted when its turn comes is not asked.
  // The answer is undefined then, and when the engine is off.
  ask(name, values, isWanted = () => true) {
    const ask = () => (this.state === "ready" && isWanted() ? this.post(name, values) : undefined);
    this.last = this.last.then(ask).catch((error) => this.fail(error));
    return this.last;
  },

  fail(error) {
    console.warn("The engine cannot run.", error);
    this.become("off");
  },

  become(state) {
    this.state = state;
    this.onstate();
  },
};

const now = () => new Date().toISOString();

// offline-worker.js serves whatever is put into these caches. The campaigns of a site share the first.
async function keepOffline() {
  if (!navigator.serviceWorker) return;
  await navigator.serviceWorker.register("offline-worker.js");
  const absolute = (name) => new URL(name, location.href).href;
  const pyodide = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
  const names = [...pyodide, "validator.mjs", "seal.js", formData.engine, ...(engine.organiser ?? formData).packages];
  const runtime = await caches.open(`warledger:runtime:${absolute(`${formData.runtime}..`)}`);
  const held = (await runtime.keys()).map(({ url }) => url);
  await runtime.addAll(names.map((name) => absolute(formData.runtime + name)).filter((url) => !held.includes(url)));
  const isOld = (url) => !url.startsWith(absolute(formData.runtime)) || (url.includes("/engine.") && !url.endsWith(formData.engine));
  const forms = Object.keys(formData.schemas).map((kind) => `report-${kind}.html`);
  const parts = ["form-page.js", "form-data.js", "engine-worker.js", "campaign.json", "site.js", "style.css", "icon.svg"];
  const pages = await caches.open(`warledger:pages:${campaignPath}`);
  await pages.addAll(["./", "index.html", "shared.html", ...forms, ...parts, ...(engine.organiser ? [engine.organiser.moreCode, "organiser.html", "organiser-page.js"] : [])]);
  await Promise.all(held.filter(isOld).map((url) => runtime.delete(url)));
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

// The entries that this phone has sent and the site does not have yet, which the engine counts too.
class Earlier {
  panel = element("div");
  #asked = "[]";
  #answer = Promise.resolve(null);

  // Gives the tasks and choices after them, or null if the site's own still hold.
  async follow(draft, onchange) {
    const sent = drafts.sentBefore(draft);
    const texts = sent.map((each) => each.sent.text);
    if (JSON.stringify(texts) !== this.#asked) {
      this.#asked = JSON.stringify(texts);
      this.#answer = engine.ask("follow", { texts, now: now() });
    }
    this.#draw(sent, [], onchange);
    const asked = this.#answer;
    const answer = await asked;
    // An organiser's edit leaves no id on the site, so the engine says which of them the site has.
    const made = sent.filter((_, place) => answer?.made?.[place]);
    made.forEach(drafts.forget);
    if (made.length && asked === this.#answer) return this.follow(draft, onchange);
    if (asked === this.#answer) this.#draw(sent, answer?.left_out ?? [], onchange);
    return (texts.length && answer) || null;
  }

  #draw(sent, leftOut, onchange) {
    const rows = sent.map((draft, place) => {
      const link = (text, onclick) => button(text, onclick, { className: "link" });
      const forget = () => confirm(`Remove “${draft.sent.title}” from this phone?`) && (drafts.forget(draft), onchange());
      const open = () => {
        drafts.save({ ...draft, isClosed: false });
        location.assign(`${draft.isAnAct ? "organiser" : `report-${draft.kind}`}.html#draft-${draft.id}`);
      };
      const why = leftOut[place] && element("div", { className: "small" }, `Not counted: ${leftOut[place]}.`);
      return element("li", {}, draft.sent.title, " ", draft.task && link("Open", open), link("Forget", forget), why);
    });
    const about = `Sent from this phone, and not on the site yet.${engine.state === "off" ? "" : " This page follows on from them."}`;
    this.panel.replaceChildren(rows.length ? element("div", { className: "notice earlier" }, element("p", {}, about), element("ul", {}, rows)) : "");
  }
}
