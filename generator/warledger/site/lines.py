"""The journal's own lines as HTML: most of a large site, so written for speed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from warledger.kit.blocks import Html
from warledger.load.entries import Entry
from warledger.replay.journal import Change
from warledger.replay.records import Record
from warledger.replay.totals import is_number
from warledger.site.cells import Cells, Memo, escape, number
from warledger.views.ledger import steps
from warledger.views.statements import Episode, Line
from warledger.views.words import day, gist, signed


class Lines:
    def __init__(self, cells: Cells) -> None:
        self.cell = cells
        self._dated = Memo(lambda entry: f"{cells.link[entry]}, {day(entry.played)}")
        self._dated[None] = "The campaign's set-up"
        self._time = Memo(lambda e: f'<time datetime="{e.played.date()}">{day(e.played)}</time>')
        self._gist = Memo(lambda entry: escape(gist(cells.ledger, entry)))
        self._what = Memo(self._subject_and_field)

    def statement(self, lines: Sequence[Line], forward: str = "") -> str:
        """`forward` is a first line that stands for those on earlier pages."""
        cell, rules, dated, items = self.cell, self.cell.rule, self._dated, [forward]
        for text, amount, after, rule, cause, about in lines:
            what = escape(text) if about is None else cell.about(text, about)
            source = dated[cause and cause.entry]
            shown = number(after) if type(after) is int else cell(after)
            if amount is None:
                what, figures = f"{what}: <b>{shown}</b>", ""
            else:
                figures = f"<b>{signed(amount)}</b><div>{shown}</div>"
            items.append(
                f"<li><div>{what}<small>{source} {rules[rule]}</small></div>{figures}</li>"
            )
        return f'<ol class="statement">{"".join(items)}</ol>'

    def episodes(self, episodes: Iterable[Episode]) -> Html:
        items = []
        for entry, sentences, amounts in episodes:
            said = (
                f"<p>{escape('. '.join(sentences))}.</p><small>{_moved(*amounts.items())}</small>"
            )
            items.append(f"<li>{self._time[entry]}{self.cell.link[entry]}{said}</li>")
        return Html(f'<ol class="timeline">{"".join(items)}</ol>')

    def entries(self, entries: Iterable[Entry]) -> Html:
        return Html(f'<ol class="timeline">{"".join(map(self._entry, entries))}</ol>')

    def _entry(self, entry: Entry) -> str:
        style = "void" if self.cell.ledger.outcome[entry].voided_by else entry.kind
        head = f"{self._time[entry]}{self.cell.link[entry]}"
        return f'<li class="{style}">{head}<p>{self._gist[entry]}</p></li>'

    def changes(self, changes: Iterable[Change]) -> Html:
        cell, rules, subjects, parts = self.cell, self.cell.rule, self._what, []
        for cause, made in steps(changes):
            parts.append(f"<li>{escape(cause.text)} {rules[cause.rule]}")
            for change in made:
                old, new, what = change.old, change.new, subjects[change.holder, change.key]
                show = number if is_number(new) and is_number(old) else cell
                parts.append(f"<div>{what}: {show(old)} &rarr; <b>{show(new)}</b></div>")
            parts.append("</li>")
        return Html(f'<ol class="changes">{"".join(parts)}</ol>')

    def _subject_and_field(self, key: tuple[Record, str]) -> str:
        record, name = key
        label = record.fields[name].label
        text = escape(label if record is self.cell.ledger.campaign else f"{record}, {label}")
        to = self.cell.statement_address(record, name).removesuffix("#v-name")
        return f'<a href="{to}">{text}</a>' if to else text


@lru_cache(maxsize=4096)
def _moved(*amounts: tuple[str, int]) -> str:
    return escape(" · ".join([f"{label} {signed(amount)}" for label, amount in amounts if amount]))
