// What every page with a draft does after an edit. A subclass has `draw` and `check`.

class DraftPage {
  dice = new DicePanel();
  undo = null;

  isOpen = (id) => Boolean(this.draft.open[id]);
  close = (id) => delete this.draft.open[id];

  flip(id) {
    this.draft.open[id] = !this.isOpen(id);
    this.redraw();
    // A list's box for another name has this id, and a single value's has that of its field.
    if (this.isOpen(id) && id.endsWith("/typed")) (document.getElementById(id) ?? document.getElementById(id.replace(/\/typed$/, "")))?.focus();
  }

  undoable(text, change) {
    const before = structuredClone(this.draft);
    change();
    this.redraw({ text, before });
  }

  undoButton() {
    const undo = () => {
      drafts.forget(this.draft);
      this.draft = this.undo.before;
      this.dice.clear();
      this.redraw();
    };
    return this.undo ? button(`${this.undo.text}. Undo`, undo, { id: "undo", className: "undo" }) : "";
  }

  redraw(undo) {
    this.save(undo);
    this.draw();
  }

  changed() {
    this.save();
    this.check();
  }

  // An undo is offered until the next edit, which it would otherwise take back too.
  save(undo = null) {
    this.undo = undo;
    this.draft.editedAt = Math.max(Date.now(), (this.draft.sent?.lastAt ?? 0) + 1);
    drafts.save(this.draft);
  }

  // A pool can shrink after its dice were typed, and the last of them would then be out of sight.
  dropsSurplusDice(verdict) {
    const tooMany = verdict.dice.filter((roll) => this.draft.dice[rollId(roll)]?.faces.length > roll.count);
    for (const roll of tooMany) this.draft.dice[rollId(roll)].faces.length = roll.count;
    return tooMany.length > 0;
  }
}
