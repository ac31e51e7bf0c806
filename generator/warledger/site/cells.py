"""Cells as HTML. All text from a campaign passes through `escape` here."""

from collections.abc import Callable
from functools import lru_cache
from html import escape as _escape
from typing import Any

from warledger.kit.addresses import address, rule_address
from warledger.kit.blocks import Link, Phrase, Small, Tag, Value
from warledger.kit.svg import Svg
from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.replay.dice import Roll
from warledger.replay.records import Record
from warledger.replay.things import Battle, Player
from warledger.replay.totals import Total
from warledger.views.journal import Journal, public_names
from warledger.views.text import run_on, spaced, text_of
from warledger.views.words import headline, signed

escape = lru_cache(maxsize=1 << 14)(_escape)
LEDGER = "ledger.html"


class Memo(dict[Any, str]):
    """A large site links to the same things very many times."""

    def __init__(self, make: Callable[[Any], str]) -> None:
        self.make = make

    def __missing__(self, key: Any) -> str:
        value = self[key] = self.make(key)
        return value


class Cells:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.address = Memo(self._address)
        self.link = Memo(self._link)
        self.rule = Memo(self._rule)

    def __call__(self, cell: Any) -> str:
        match cell:
            case str():
                return cell if type(cell) is Svg else escape(cell)
            case None | []:
                return "–"
            case bool():
                return text_of(cell)
            case Total() if cell.terms:
                inside = f"<summary>{number(cell)}</summary>{self.terms(cell)}"
                return f'<details class="total">{inside}</details>'
            case int():
                return number(cell)
            case Record() | Entry() | Spot():
                return self.link[cell]
            case Value():
                return self._value(cell)
            case Link():
                to = cell.to if "." in cell.to else f"{cell.to}.html"
                return f'<a href="{escape(to)}">{escape(cell.text)}</a>'
            case Tag():
                return f'<span class="tag {cell.tone}">{escape(cell.text)}</span>'
            case Small():
                return f'<div class="small">{self(cell.cell)}</div>' if cell.cell else ""
            case Phrase():
                return run_on(self(part) for part in cell.parts if part not in ("", None))
            case Roll():
                return self._roll(cell)
            case dict() if cell:
                return "; ".join(f"{self(spaced(k))}: {self(v)}" for k, v in cell.items())
            case list() | tuple():
                return ", ".join(map(self, cell))
        return escape(text_of(cell))

    def _address(self, thing: Any) -> str:
        if isinstance(thing, Entry) and thing.id not in self.journal.entry:
            return ""
        return address(thing)

    def _link(self, thing: Any) -> str:
        if isinstance(thing, Battle):
            thing = self.journal.entry[thing.name]
        if isinstance(thing, Entry):
            text = escape(headline(self.journal, thing))
        else:
            text = escape(thing.name if isinstance(thing, Spot) else thing.title)
        if isinstance(thing, Player):
            text = f"{badge(thing)}{text}"
        to = self.address[thing]
        return f'<a href="{to}">{text}</a>' if to else text

    def _rule(self, rule: str) -> str:
        found = self.journal.run.source.rulebook.rules.get(rule)
        link = f'<a class="rule" href="{escape(rule_address(rule))}">'
        return f"{link}{escape(found.title)}</a>" if found else ""

    def statement_address(self, record: Record, name: str) -> str:
        page = LEDGER if record is self.journal.campaign else self.address[record]
        return f"{page}#v-{name}" if page and not isinstance(record, Battle) else ""

    def _value(self, cell: Value) -> str:
        record, name = cell
        value, to = getattr(record, name), self.statement_address(record, name)
        is_plain = value in (None, (), {}, "") or (isinstance(value, Record) and value.noun)
        if is_plain or not to or name not in public_names(record):
            return self(value)
        text = number(value) if type(value) in (int, Total) else escape(text_of(value))
        return f'<a class="value" href="{to}">{text}</a>'

    def terms(self, total: Total) -> str:
        lines = (
            f"<li><span>{self.about(term.label, term.about)} {self.rule[term.rule]}</span>"
            f"<b>{number(term.amount)}</b></li>"
            for term in total.terms
        )
        return f'<ul class="terms">{"".join(lines)}</ul>'

    def about(self, text: str, thing: Any) -> str:
        """The text, as a link to what it is about if that has a page."""
        to = self.address[thing] if isinstance(thing, Record | Entry) else ""
        return f'<a href="{to}">{escape(text)}</a>' if to else escape(text)

    def _roll(self, roll: Roll) -> str:
        faces = " ".join(f'<span class="die">{self(face)}</span>' for face in roll.faces)
        terms = "".join(f" {signed(t.amount)} {escape(t.label)}," for t in roll.modifiers.terms)
        sums = roll.die.has_numbers and (terms or len(roll.faces) > 1)
        return f"{faces}{terms.rstrip(',')}{f' = <b>{number(roll.total)}</b>' if sums else ''}"


def number(value: int) -> str:
    return str(int(value)) if 0 <= value < 1000 else f"{int(value):,}".replace("-", "−")


def badge(player: Player) -> str:
    """The sign is drawn by CSS, so that it is no part of the name as read out or copied."""
    style = f"--own:{player.colour};--on:{lettering(player.colour)}"
    sign = f'data-sign="{escape(player.emblem)}"'
    return f'<i class="badge" style="{style}" {sign} aria-hidden="true"></i>'


def lettering(colour: str) -> str:
    red, green, blue = ((int(colour[n : n + 2], 16) / 255) ** 2.2 for n in (1, 3, 5))
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#fff"
