"""Turns entries, changes, statements and tasks into plain values for macros/lists.html."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from warledger.kit.agenda import Task
from warledger.kit.blocks import Facts, Fold, Html
from warledger.load.entries import Entry
from warledger.names import counted
from warledger.replay.journal import Change
from warledger.replay.records import Record
from warledger.replay.totals import is_number
from warledger.site.blocks import Blocks
from warledger.site.cells import Cells, number
from warledger.site.paging import ListPage
from warledger.views.forms import addresses
from warledger.views.ledger import before_and_after, steps
from warledger.views.statements import Episode, Line, Share
from warledger.views.words import day, gist, signed

FORM_BUTTONS = {
    "battle": "Report",
    "orders": "Orders",
    "roster": "Roster",
    "evening": "Evening",
    "friendly": "Friendly",
}
"""The kinds of entry that have a form, and the word on the button that opens it."""
_MOST_TASKS, _MOST_PLAYERS_NAMED, _MOST_SHARES = 200, 6, 30
_SET_UP = "The campaign's set-up"


class Lists:
    def __init__(self, cells: Cells, blocks: Blocks, agenda: Sequence[Task]) -> None:
        self._cells, self._blocks = cells, blocks
        self._ledger, self._macros = cells.ledger, cells.macros
        self._addresses = dict(
            zip(map(id, agenda), addresses(cells.ledger.campaign, agenda), strict=True)
        )
        # Many lines name the same entry, and many entries change the same field.
        self._dated, self._source = cache(self._dates_and_link), cache(self.link_and_day)
        self._field = cache(self._field_link)
        # What orders did is shown on their page, and again on that of the advance soon after.
        self._change = lru_cache(maxsize=1024)(self._old_and_new)

    def entries(self, entries: Iterable[Entry]) -> Html:
        rows = []
        for entry in entries:
            style, text = entry.kind, gist(self._ledger, entry)
            if ruling := self._ledger.outcome[entry].voided_by:
                style, text = "void", self._macros.void_line(text, self._cells.address(ruling))
            rows.append((style, *self._dated(entry), text))
        return Html(self._macros.entries(rows))

    def service_record(self, episodes: Iterable[Episode]) -> Html:
        rows = []
        for entry, sentences, amounts in episodes:
            moved = [f"{label} {signed(amount)}" for label, amount in amounts.items() if amount]
            rows.append((*self._dated(entry), ". ".join(sentences), " · ".join(moved)))
        return Html(self._macros.service_record(rows))

    def _dates_and_link(self, entry: Entry) -> tuple[str, str, str]:
        return entry.played.date().isoformat(), day(entry.played), self._cells.link(entry)

    def changes(self, changes: Iterable[Change]) -> Html:
        causes = [
            (cause.text, self._cells.rule(cause.rule), [self._change(each) for each in made])
            for cause, made in steps(changes)
        ]
        return Html(self._macros.changes(causes))

    def _old_and_new(self, change: Change) -> tuple[str, str, str]:
        old, new = before_and_after(change)
        show = number if is_number(new) and is_number(old) else self._cells.show
        return self._field(change.holder, change.key), show(old), show(new)

    def _field_link(self, record: Record, name: str) -> str:
        label = record.fields[name].label
        text = label if record is self._ledger.campaign else f"{self._cells.title(record)}, {label}"
        to = self._cells.statement_address(record, name).removesuffix("#v-name")
        return self._macros.link(text, to) if to else text

    def statement_lines(self, lines: Iterable[Line], earlier: ListPage | None) -> Markup:
        """`earlier` is the page with the lines that come before these."""
        cells, rows = self._cells, []
        for text, amount, after, rule, cause, about in lines:
            what = text if about is None else cells.about(text, about)
            if isinstance(cause, list):
                source = self._shares(cause, about)
            else:
                source = self._source(cited) if cause and (cited := cause.cited) else _SET_UP
            change = "" if amount is None else signed(amount)
            rows.append((what, source, cells.rule(rule), change, cells.show(after)))
        if earlier is None:
            return self._macros.statement_lines(rows, "", "")
        _, amount, after, *_ = earlier.items[0]
        balance = "" if amount is None else cells.show(after)
        return self._macros.statement_lines(rows, earlier.address, balance)

    def _shares(self, shares: list[Share], about: Any) -> str:
        """The entries that made a worked-out amount."""
        latest = shares[-_MOST_SHARES:]
        sources = [self._source(each.entry) if each.entry else _SET_UP for each in latest]
        if len(shares) < 2:
            return sources[0] if sources else ""
        earlier = shares[:-_MOST_SHARES]
        rows = [(source, signed(each.amount)) for source, each in zip(sources, latest, strict=True)]
        if earlier:
            text = counted(len(earlier), "earlier entry", "earlier entries")
            rows.insert(0, (self._cells.about(text, about), signed(sum(e.amount for e in earlier))))
        return self._macros.shares(rows)

    def link_and_day(self, entry: Entry) -> str:
        _, shown_day, link = self._dated(entry)
        return Markup(", ").join([link, shown_day])

    def tasks(self, tasks: Sequence[Task], with_briefings: bool = True) -> Html:
        rows = [self._task(task, with_briefings) for task in tasks[:_MOST_TASKS]]
        return Html(self._macros.tasks(rows) if rows else self._macros.empty("Nothing is due."))

    def _task(self, task: Task, with_briefing: bool) -> dict[str, str | bool]:
        form = f"report-{task.kind}.html#{self._addresses[id(task)]}"
        briefing = Fold("Briefing", Facts(task.briefing))
        return {
            "text": task.text,
            "players": self._cells.show(task.players[:_MOST_PLAYERS_NAMED] or ""),
            "form": form if task.kind in FORM_BUTTONS else "",
            "button": FORM_BUTTONS.get(task.kind, ""),
            "is_owed": task.owed,
            "briefing": self._blocks.block(briefing) if with_briefing and task.briefing else "",
        }
