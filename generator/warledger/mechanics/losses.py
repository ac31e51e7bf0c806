"""Units that leave play: the effects that take them out, and the steps that follow a loss."""

from functools import partial
from typing import Any, ClassVar, Literal

from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, Step
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.operators import check_word
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.values import AT, Values, fault
from warledger.mechanics.mechanic import Mechanic
from warledger.mechanics.steps import event, said
from warledger.names import hyphenate
from warledger.replay.base_records import MOVED, Unit
from warledger.replay.journal import Change
from warledger.replay.records import stored


class Losses(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._statuses: dict[str, bool] = {}
        """Each status that an effect gives, and whether it is listed as a loss."""
        book.effects |= {key: partial(self._effect, key) for key in ("lose", "lose_one", "retire")}

    def compile(self) -> None:
        book = self.book
        self._after_loss = event(book, "after_loss", lambda rule: book.scope(rule, "unit"))
        self.watches = {"status"} if book.blocks("after_loss") else set()

    def finish(self) -> None:
        book = self.book
        if not book.has_python_for("roster"):
            fields = book.fields.setdefault(book.holders["unit"].cls, {})
            fields["status"] = Literal["active", *self._statuses or ["lost"]], stored("active")
            fields["not_lost"] = ClassVar[Any], tuple(k for k, v in self._statuses.items() if not v)

    def _effect(self, key: str, written: Any, scope: Scope, book: Book) -> tuple[Step, Scope]:
        """`lose: dead`, or `lose: {victim: dead}` for a unit under another name."""
        whom, status = Text("unit").placed(written), written
        if isinstance(written, Map):
            whom, status = next((written.at(name), each) for name, each in written.items())
        kind = book.holders["unit"].kind
        unit_of, text, rule = expression(whom, scope, kind).run, said(scope, book).run, scope.rule
        word = hyphenate(status)
        if word in ("", "active", "true", "yes"):
            raise fault(
                f"`{status}` does not say what became of it", f"Write `{key}: dead`, say.", status
            )
        if book.has_python_for("roster") and (own := kind.attribute("status")):
            check_word(Text(word).placed(status), own.kind, scope.language)
        self._statuses.setdefault(word, key != "retire")

        def run(values: Values) -> bool:
            if (unit := unit_of(values)) is not None and not unit.gone:
                with unit.campaign.because(rule, text(values), values[AT]):
                    if key == "lose_one" and getattr(unit, "count", 1) > 1:
                        unit.count -= 1
                        one = getattr(unit, "type", None) or "One of them"
                        unit.campaign.list_as_lost(unit, [one], word)
                    else:
                        unit.lose(word)
            return True

        return run, scope

    def on_change(self, change: Change, values: Values) -> None:
        unit = change.holder
        if (
            isinstance(unit, Unit)
            and unit.gone
            and change.old in unit.in_play
            and change.new != MOVED
        ):
            self._after_loss(values | {"unit": unit, AT: change.cause.at})
