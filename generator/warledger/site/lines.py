"""The journal's own lines as HTML: most of a large site, so written for speed."""

from collections.abc import Iterable, Sequence

from warledger.kit.blocks import Html
from warledger.load.entries import Entry
from warledger.replay.ledger import Cause, Change
from warledger.replay.records import Record
from warledger.site.cells import Cells, Memo, escape, number
from warledger.views.journal import is_number, steps
from warledger.views.statements import Episode, Line
from warledger.views.words import day, gist, signed


class Lines:
    def __init__(self, cells: Cells) -> None:
        self.cell = cells
        self.time = Memo(lambda e: f'<time datetime="{e.played.date()}">{day(e.played)}</time>')
        self._dated = Memo(lambda entry: f"{cells.link[entry]}, {day(entry.played)}")
        self._what = Memo(self._subject_and_field)

    def statement(self, lines: Sequence[Line], forward: str = "") -> str:
        """`forward` is a first line that stands for those on earlier pages."""
        cell, rules, dated, items = self.cell, self.cell.rule, self._dated, [forward]
        for text, amount, after, rule, cause, about in lines:
            source = dated[cause.entry] if cause and cause.entry else "The campaign's set-up"
            what = escape(text) if about is None else cell.about(text, about)
            shown = number(after) if type(after) is int else cell(after)
            if amount is None:
                items.append(f"<li><div>{what}: <b>{shown}</b>")
                figures = ""
            else:
                items.append(f"<li><div>{what}")
                figures = f"<b>{signed(amount)}</b><div>{shown}</div>"
            items.append(f"<small>{source} {rules[rule]}</small></div>{figures}</li>")
        return f'<ol class="statement">{"".join(items)}</ol>'

    def episodes(self, episodes: Iterable[Episode]) -> Html:
        items = []
        for entry, sentences, amounts in episodes:
            moved = [f"{label} {signed(amount)}" for label, amount in amounts.items() if amount]
            said = (
                f"<p>{escape('. '.join(sentences))}.</p><small>{escape(' · '.join(moved))}</small>"
            )
            items.append(f"<li>{self.time[entry]}{self.cell.link[entry]}{said}</li>")
        return Html(f'<ol class="timeline">{"".join(items)}</ol>')

    def entries(self, entries: Iterable[Entry]) -> Html:
        journal = self.cell.journal
        items = (
            f'<li class="{"void" if journal.outcome[entry].voided_by else entry.kind}">'
            f"{self.time[entry]}{self.cell.link[entry]}<p>{escape(gist(journal, entry))}</p></li>"
            for entry in entries
        )
        return Html(f'<ol class="timeline">{"".join(items)}</ol>')

    def changes(self, changes: Iterable[Change]) -> Html:
        items = (self._step(cause, made) for cause, made in steps(changes))
        return Html(f'<ol class="changes">{"".join(items)}</ol>')

    def _step(self, cause: Cause, changes: list[Change]) -> str:
        cell, parts = self.cell, []
        for change in changes:
            old, new, what = change.old, change.new, self._what[change.holder, change.key]
            if is_number(new) and is_number(old):
                parts.append(f"<div>{what}: {number(old)} → <b>{number(new)}</b></div>")
            else:
                parts.append(f"<div>{what}: {cell(old)} → <b>{cell(new)}</b></div>")
        return f"<li>{escape(cause.text)} {cell.rule[cause.rule]}{''.join(parts)}</li>"

    def _subject_and_field(self, key: tuple[Record, str]) -> str:
        record, name = key
        label = record.fields[name].label
        text = escape(label if record is self.cell.journal.campaign else f"{record}, {label}")
        to = self.cell.statement_address(record, name).removesuffix("#v-name")
        return f'<a href="{to}">{text}</a>' if to else text
