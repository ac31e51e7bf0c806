// What this browser keeps: drafts, the entries that were sent from them, and the secrets of seals.

const campaignPath = location.pathname.replace(/[^/]*$/, "");

// Storage may be full or forbidden, and the form must work all the same.
const store = {
  prefix: `warledger:${campaignPath}:`,
  hasFailed: false,
  all(kind) {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${this.prefix}${kind}:`));
      return keys.map((key) => JSON.parse(localStorage.getItem(key)));
    } catch {
      return [];
    }
  },
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, JSON.stringify(value));
    } catch {
      this.hasFailed = true;
    }
  },
};

// A draft is {id, kind, task, base, state, dice, open, salt, editedAt}. Once it has been sent it also has
// `sent`, which is {text, title, at}, and `isClosed` when the player has gone on to another.
const drafts = {
  save: (draft) => store.set(`draft:${draft.id}`, draft),
  forget: (draft) => store.set(`draft:${draft.id}`, null),
  isPublished: (draft) => formData.published.includes(draft.id),

  // The latest comes first. One that was edited after it was sent is kept even when it is published.
  all() {
    const isDone = (draft) => this.isPublished(draft) && !(draft.editedAt > draft.sent?.lastAt);
    const saved = store.all("draft");
    saved.filter(isDone).forEach(this.forget);
    return saved.filter((draft) => !isDone(draft)).sort((a, b) => b.editedAt - a.editedAt);
  },

  markSent(draft, { text, title }) {
    const now = Math.max(Date.now(), draft.editedAt);
    // The order in which they were sent must hold even if the phone's clock is set back.
    const at = draft.sent?.at ?? Math.max(now, ...this.all().map((each) => (each.sent?.at ?? 0) + 1));
    draft.sent = { text, title, at, lastAt: now };
    this.save(draft);
  },

  // Those that the site does not have yet, in the order in which they were first sent.
  sentBefore(draft) {
    const waiting = this.all().filter((each) => each.sent && each.id !== draft?.id && !this.isPublished(each));
    return waiting.filter(({ sent }) => sent.at <= (draft?.sent?.at ?? Infinity)).sort((a, b) => a.sent.at - b.sent.at);
  },
};

// None is ever replaced, since the phone cannot know which version of the orders was filed.
const secrets = {
  keep: (digest, secret) => store.set(`secret:${digest}`, secret),

  async find(digest) {
    for (const secret of store.all("secret")) if (await digestOf(secret) === digest) return secret;
    return null;
  },
};

// Sealed orders are on show only in the tab where they are being written, and only until they are sent.
const onShow = {
  has(draft) {
    try { return sessionStorage.getItem(store.prefix) === draft.id; } catch { return false; }
  },
  set(draft) {
    try { sessionStorage.setItem(store.prefix, draft?.id); } catch { /* They are then hidden after a reload. */ }
  },
};
