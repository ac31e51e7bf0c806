"""Turns cells into what templates show: plain text, or markup from macros/cells.html."""

from functools import cache
from typing import Any

from markupsafe import Markup, escape

from warledger.colours import contrast
from warledger.kit.addresses import address, rule_address
from warledger.kit.blocks import Cell, Link, Phrase, Small, Tag, Value
from warledger.kit.svg import Svg
from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.replay.base_records import Battle, Player
from warledger.replay.dice import Roll
from warledger.replay.records import Record
from warledger.replay.totals import Term, Total, is_number
from warledger.site.templates import Macros, keeping_recent
from warledger.views.ledger import Ledger
from warledger.views.text import run_on, spaced, text_of
from warledger.views.words import headline, signed

LEDGER = "ledger.html"
_NOTHING = "–"


class Cells:
    def __init__(self, ledger: Ledger, macros: Macros, at: Entry | None = None) -> None:
        self.ledger, self.macros, self._at = ledger, macros, at
        # Many pages link to the same records and entries, and show the same sums and phrases.
        self.address, self.link = cache(self._address), cache(self._link)
        self._total, self._phrase = keeping_recent(self._total_of), keeping_recent(_phrase_of)
        self.rule_links: dict[str, str] = {"": ""} | {
            rule.id: macros.rule_link(rule.title, rule_address(rule.id))
            for rule in ledger.run.source.rulebook.rules.values()
        }

    def show(self, cell: Cell) -> str:
        """Only a result that is Markup is HTML. Templates escape any other."""
        match cell:
            case Svg():
                return Markup(cell)
            case str():
                return cell
            case Total() if cell.terms:
                return self._total(cell.terms)
            case int():
                return text_of(cell) if isinstance(cell, bool) else number(cell)
            case Record() | Entry() | Spot():
                return self.link(cell)
            case Phrase():
                parts = [self.show(part) for part in cell.parts if part is not None]
                return self._phrase(*parts)
            case Small():
                return self.macros.small(self.show(cell.cell)) if cell.cell else ""
            case Value():
                return self._value(cell.record, cell.name)
            case Link():
                return self.macros.link(cell.text, link_address(cell))
            case Tag():
                return self.macros.tag(cell.text, cell.tone)
            case None:
                return _NOTHING
            case Roll():
                return self._roll(cell)
            case dict():
                pairs = (Phrase(spaced(key), ":", value) for key, value in cell.items())
                return Markup("; ").join(map(self.show, pairs)) or _NOTHING
            case list() | tuple():
                return Markup(", ").join(map(self.show, cell)) if cell else _NOTHING
        return text_of(cell)

    def title(self, record: Record) -> str:
        return (record.as_at(self._at) if self._at and isinstance(record, Player) else record).title

    def rule(self, rule_id: str) -> str:
        return self.rule_links.get(rule_id, "")

    def about(self, text: str, target: Any) -> str:
        """The text, as a link to what it is about if that has a page."""
        to = self.address(target) if isinstance(target, Record | Entry) else ""
        return self.macros.link(text, to) if to else text

    def terms(self, total: Total) -> Markup:
        lines = [
            (self.about(term.label, term.about), self.rule(term.rule), number(term.amount))
            for term in total.terms
        ]
        return self.macros.terms(lines)

    def _total_of(self, terms: tuple[Term, ...]) -> Markup:
        total = Total(terms)
        return self.macros.total(number(total), self.terms(total))

    def statement_address(self, record: Record, name: str) -> str:
        page = LEDGER if record is self.ledger.campaign else self.address(record)
        return f"{page}#v-{name}" if page and not isinstance(record, Battle) else ""

    def _address(self, target: Record | Entry | Spot) -> str:
        if isinstance(target, Entry) and target.id not in self.ledger.entry:
            return ""
        if isinstance(target, Record) and target in self.ledger.never_made:
            return ""
        return address(target)

    def _link(self, target: Record | Entry | Spot) -> str:
        match target:
            case Battle():
                return self.link(self.ledger.entry[target.name])
            case Entry():
                text = headline(self.ledger, target)
            case Spot():
                text = target.name
            case Player(colour=colour):
                then = target.as_at(self._at) if self._at else target
                text = self.macros.player(then.title, then.emblem, colour, lettering(colour))
            case _:
                text = target.title
        to = self.address(target)
        return self.macros.link(text, to) if to else text

    def _value(self, record: Record, name: str) -> str:
        value, to = getattr(record, name), self.statement_address(record, name)
        is_plain = value in (None, (), {}, "") or (isinstance(value, Record) and value.noun)
        if is_plain or not to or name not in record.shown_fields:
            return self.show(value)
        return self.macros.value_link(number(value) if is_number(value) else text_of(value), to)

    def _roll(self, roll: Roll) -> Markup:
        modifiers = ", ".join(f"{signed(t.amount)} {t.label}" for t in roll.modifiers.terms)
        adds_up = roll.die.has_numbers and (modifiers or len(roll.faces) > 1)
        faces = [self.show(face) for face in roll.faces]
        return self.macros.roll(faces, modifiers, number(roll.total) if adds_up else "")


def _phrase_of(*parts: str) -> Markup:
    return Markup(run_on(str(escape(part)) for part in parts))


def link_address(link: Link) -> str:
    return link.to if "." in link.to else f"{link.to}.html"


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def lettering(colour: str) -> str:
    """Black or white, whichever is easier to read on the colour."""
    return "#000" if contrast(colour, "000000") > contrast(colour, "ffffff") else "#fff"
