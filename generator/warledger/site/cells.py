"""Cells as HTML. All text from a campaign passes through `escape` here."""

from collections.abc import Callable
from functools import lru_cache, partial
from html import escape as _escape
from types import NoneType
from typing import Any, TypeVar

from warledger.colours import contrast
from warledger.kit.addresses import address, rule_address
from warledger.kit.blocks import Link, Phrase, Small, Tag, Value
from warledger.kit.svg import Svg
from warledger.load.atlas import Spot
from warledger.load.entries import Entry
from warledger.replay.base_records import Battle, Player
from warledger.replay.dice import Roll
from warledger.replay.records import Record
from warledger.replay.totals import Term, Total
from warledger.views.ledger import Ledger
from warledger.views.text import run_on, spaced, text_of
from warledger.views.words import headline, signed

escape = lru_cache(maxsize=4096)(_escape)
LEDGER = "ledger.html"
T = TypeVar("T")


class Memo(dict[Any, T]):
    """A large site links to the same things very many times."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self.make = make

    def __missing__(self, key: Any) -> T:
        value = self[key] = self.make(key)
        return value


class Cells:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.address = Memo(self._address)
        self.link = Memo(self._link)
        self.rule = Memo(self._rule)
        self.headline = Memo(partial(headline, ledger))
        self.by_type = Memo(self._renderer)
        self._term = lru_cache(maxsize=4096)(self._term_line)
        self._sum = lru_cache(maxsize=512)(self._opening_sum)

    def __call__(self, cell: Any) -> str:
        return self.by_type[type(cell)](cell)

    def _renderer(self, kind: type) -> Callable[[Any], str]:
        renderers: dict[Any, Callable[[Any], str]] = {
            Svg: str,
            str: escape,
            NoneType: lambda _: "–",
            bool: text_of,
            Total: lambda total: self._sum(total.terms) if total.terms else number(total),
            int: number,
            Record | Entry | Spot: self.link.__getitem__,
            Value: self._value,
            Link: _link,
            Tag: _tag,
            Small: self._small,
            Phrase: self._phrase,
            Roll: self._roll,
            dict: self._pairs,
            list | tuple: self._list,
            object: lambda cell: escape(text_of(cell)),
        }
        return next(render for kinds, render in renderers.items() if issubclass(kind, kinds))

    def _small(self, small: Small) -> str:
        cell = small.cell
        return f'<div class="small">{self.by_type[type(cell)](cell)}</div>' if cell else ""

    def _phrase(self, phrase: Phrase) -> str:
        by_type = self.by_type
        return run_on([by_type[type(part)](part) for part in phrase.parts if part is not None])

    def _list(self, cells: Any) -> str:
        by_type = self.by_type
        return ", ".join([by_type[type(cell)](cell) for cell in cells]) if cells else "–"

    def _opening_sum(self, terms: tuple[Term, ...]) -> str:
        total = Total(terms)
        inside = f"<summary>{number(total)}</summary>{self.terms(total)}"
        return f'<details class="total">{inside}</details>'

    def _pairs(self, pairs: dict[Any, Any]) -> str:
        return "; ".join(f"{self(spaced(k))}: {self(v)}" for k, v in pairs.items()) or "–"

    def _address(self, target: Any) -> str:
        if isinstance(target, Entry) and target.id not in self.ledger.entry:
            return ""
        return address(target)

    def _link(self, target: Any) -> str:
        if isinstance(target, Battle):
            target = self.ledger.entry[target.name]
        if isinstance(target, Entry):
            text = escape(self.headline[target])
        else:
            text = escape(target.name if isinstance(target, Spot) else target.title)
        if isinstance(target, Player):
            text = f"{badge(target)}{text}"
        to = self.address[target]
        return f'<a href="{to}">{text}</a>' if to else text

    def _rule(self, rule: str) -> str:
        found = self.ledger.run.source.rulebook.rules.get(rule)
        link = f'<a class="rule" href="{escape(rule_address(rule))}">'
        return f"{link}{escape(found.title)}</a>" if found else ""

    def statement_address(self, record: Record, name: str) -> str:
        page = LEDGER if record is self.ledger.campaign else self.address[record]
        return f"{page}#v-{name}" if page and not isinstance(record, Battle) else ""

    def _value(self, cell: Value) -> str:
        record, name = cell
        value, to = getattr(record, name), self.statement_address(record, name)
        is_plain = value in (None, (), {}, "") or (isinstance(value, Record) and value.noun)
        if is_plain or not to or name not in record.shown_fields:
            return self(value)
        text = number(value) if type(value) in (int, Total) else escape(text_of(value))
        return f'<a class="value" href="{to}">{text}</a>'

    def terms(self, total: Total) -> str:
        return f'<ul class="terms">{"".join(map(self._term, total.terms))}</ul>'

    def _term_line(self, term: Term) -> str:
        what = f"{self.about(term.label, term.about)} {self.rule[term.rule]}"
        return f"<li><span>{what}</span><b>{number(term.amount)}</b></li>"

    def about(self, text: str, target: Any) -> str:
        """The text, as a link to what it is about if that has a page."""
        to = self.address[target] if isinstance(target, Record | Entry) else ""
        return f'<a href="{to}">{escape(text)}</a>' if to else escape(text)

    def _roll(self, roll: Roll) -> str:
        faces = " ".join(f'<span class="die">{self(face)}</span>' for face in roll.faces)
        terms = "".join(f" {signed(t.amount)} {escape(t.label)}," for t in roll.modifiers.terms)
        sums = roll.die.has_numbers and (terms or len(roll.faces) > 1)
        return f"{faces}{terms.rstrip(',')}{f' = <b>{number(roll.total)}</b>' if sums else ''}"


@lru_cache(maxsize=1024)
def _tag(tag: Tag) -> str:
    return f'<span class="tag {tag.tone}">{escape(tag.text)}</span>'


@lru_cache(maxsize=4096)
def _link(link: Link) -> str:
    to = link.to if "." in link.to else f"{link.to}.html"
    return f'<a href="{escape(to)}">{escape(link.text)}</a>'


@lru_cache(maxsize=1 << 14)
def number(value: int) -> str:
    return f"{int(value):,}".replace("-", "−")


def badge(player: Player) -> str:
    """The sign is drawn by CSS, so that it is no part of the name as read out or copied."""
    style = f"--own:{player.colour};--on:{lettering(player.colour)}"
    sign = f'data-sign="{escape(player.emblem)}"'
    return f'<i class="badge" style="{style}" {sign} aria-hidden="true"></i>'


def lettering(colour: str) -> str:
    return "#000" if contrast(colour, "000000") > contrast(colour, "ffffff") else "#fff"
