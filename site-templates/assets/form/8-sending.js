// The ways to send a file, and the page that a shared link opens.

// There is no clipboard over plain http, and a browser may refuse one.
async function copyOrShow(text, said) {
  try {
    await navigator.clipboard.writeText(text);
    said.replaceChildren("Copied.");
  } catch {
    const box = element("textarea", { id: "to-copy", readOnly: true, rows: 4, value: text, "aria-label": "The text to copy" });
    said.replaceChildren("This browser cannot copy by itself. Copy this by hand:", box);
    box.select();
  }
}

async function share(link, title, said) {
  try {
    await navigator.share({ title, url: link });
  } catch (error) {
    if (error.name !== "AbortError") await copyOrShow(link, said);
  }
}

function downloadLink(text, name, label, onclick) {
  return element("a", { className: "button quiet", download: name, href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text.toWellFormed())}`, onclick }, label);
}

// `onsend` is called whichever is used.
function waysToSend(file, link, onsend) {
  const said = element("div", { role: "status", className: "small" });
  const { issue, pull } = formData.repository ? linksOf(file) : {};
  const opening = (to, text, className) => to && element("a", {
    className, href: to.href, target: "_blank", rel: "noopener", onclick: () => (onsend(), to.paste && copyOrShow(to.paste, said)),
  }, to.paste ? `Copy, and paste into ${text}` : `Send as ${text}`);
  const sharing = link && button("Share", () => (onsend(), share(link, file.title, said)), { id: "share", "data-link": link });
  const about = [
    issue && "GitHub opens with this filled in. An issue is the shorter way. Attach the clean copies of any photos there.",
    link && "With no account, tap Share and send the link to your organiser in any chat.",
  ];
  return [
    !navigator.onLine && notice("There is no signal. This entry stays on this phone, so come back to this page to send it."),
    element("div", { className: "picks" }, opening(issue, "an issue", "button"), sharing, opening(pull, "a pull request", "button quiet"),
      button("Copy", () => (onsend(), copyOrShow(file.text, said))), downloadLink(file.text, file.name, "Download", onsend)),
    said,
    element("p", { className: "small" }, about.filter(Boolean).join(" ")),
  ];
}

// Gives what to show above the ways to send, and whether they are held back.
// `choice` makes a button by which the player says to send it all the same.
function gate(verdict, choice) {
  if (engine.state === "off") {
    return { notes: [notice("This entry is unchecked, because the rules cannot run here. It will be checked when it is taken in.")] };
  }
  if (!verdict) {
    const unchecked = choice("unchecked", "Send it unchecked");
    return { isHeld: !unchecked.isOn, notes: [notice("The rules are starting. The first time, that downloads about 8 MB."), unchecked.button] };
  }
  const notes = verdict.problems.filter((each) => !each.is_missing).map((each) => problemNote(each, verdict));
  if (verdict.problems.some((each) => each.is_missing)) notes.push(notice("Some of it is still to be filled in."));
  if (!errorsOf(verdict).length || verdict.is_unfinished) return { isHeld: verdict.is_unfinished, notes };
  const follows = choice("follows", "It follows an entry that the site does not have yet");
  return { isHeld: !follows.isOn, notes: [...notes, notice("The rules refuse this entry as it stands."), follows.button] };
}

const fileFold = (file, open = false) =>
  element("details", { className: "fold", open }, element("summary", {}, "The file"), element("pre", { id: "file", "data-name": file.name }, file.text));

class SharedPage {
  #earlier = new Earlier();
  #chosen = {};
  #shown = 0;

  constructor(root) {
    this.root = root;
    engine.onstate = () => this.start();
  }

  async start() {
    const shown = ++this.#shown;
    const text = await sharedText(location.hash.slice(1)).catch(() => "");
    const [kind, id, date] = ["kind", "draft_id", "date"].map((key) => text.match(new RegExp(`^${key}: "?([\\w-]+)`, "m"))?.[1]);
    if (!Object.hasOwn(formData.schemas, kind) || !id) {
      this.root.replaceChildren(notice("This link holds no entry from this campaign's forms. It may have been cut short, so ask for it again."));
      return;
    }
    const file = { text, name: fileName([date, kind, id]), title: `${wordsOf(kind)} of ${date}` };
    const draft = drafts.all().find((each) => each.id === id) ?? { id, kind, editedAt: 0, isClosed: true };
    this.root.setAttribute("aria-busy", true);
    this.#draw(file, draft);
    await this.#earlier.follow(draft, () => this.start());
    const verdict = await engine.ask("verdict", { text, now: now() });
    if (shown !== this.#shown) return;
    this.#draw(file, draft, verdict);
    this.root.setAttribute("aria-busy", false);
  }

  #draw(file, draft, verdict) {
    const flip = (name) => ((this.#chosen[name] = !this.#chosen[name]), this.#draw(file, draft, verdict));
    const choice = (name, text) => ({ isOn: this.#chosen[name], button: toggle(text, Boolean(this.#chosen[name]), name, () => flip(name)) });
    const { isHeld, notes } = drafts.isPublished(draft) ? { isHeld: true, notes: [notice("This entry has been filed already.")] } : gate(verdict, choice);
    const ways = isHeld ? [] : [
      element("h2", {}, "For an organiser"), ...waysToSend(file, null, () => drafts.markSent(draft, file)),
      element("p", { className: "small" }, withCode("At a terminal, give this page's address to `warledger accept`, in quotes.")),
    ];
    const rolls = (verdict?.dice ?? []).map(({ label, result }) => element("li", {}, `${label}: ${result || "not rolled yet"}`));
    this.root.replaceChildren(this.#earlier.panel, fileFold(file, true), rolls.length ? element("ul", {}, rolls) : "", verdict ? effectsList(verdict, "What it does") : "",
      element("div", { className: "totals", role: "status" }, drafts.isPublished(draft) ? [] : statusBar(verdict)), element("div", { className: "send" }, notes, ways));
  }
}
