"""A finished replay, indexed for the questions that views ask of it."""

from bisect import insort_left
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any

from warledger.kit.turns import CampaignInTurns
from warledger.kit.void import Trial
from warledger.load.entries import Entry
from warledger.pipeline import ruleset_of
from warledger.replay.base_records import Battle, Player
from warledger.replay.history import times_of_corrections
from warledger.replay.journal import Cause, Change
from warledger.replay.parties import members, parties
from warledger.replay.records import Field, Record, Table
from warledger.replay.replay import Outcome, Replay
from warledger.replay.totals import is_number
from warledger.views import orders, void


class Ledger:
    def __init__(self, run: Replay) -> None:
        self.run, self.campaign, self.ruleset = run, run.campaign, ruleset_of(run)
        self.outcomes = [outcome for outcome in run.outcomes if outcome.status != "refused"]
        self.unread = {each.outcome.entry: each for each in void.unread_files(run)}
        for each in self.unread.values():
            insort_left(self.outcomes, each.outcome, key=lambda o: o.entry.when.timestamp())

    def trial(self, entry: Entry) -> Trial:
        """What a void entry would have done. It is empty if that was not tried."""
        return self.run.past.void.get(entry) or Trial()

    @cached_property
    def made_void(self) -> dict[Entry, list[Entry]]:
        """By ruling."""
        found = defaultdict(list)
        for each in self.outcomes:
            if each.voided_by:
                found[each.voided_by].append(each.entry)
        return dict(found)

    @cached_property
    def secret(self) -> set[Entry]:
        """The void entries of which nothing may be shown but who filed them."""
        found = (entry for entries in self.made_void.values() for entry in entries)
        return {entry for entry in found if void.is_secret(self.run, entry)}

    @cached_property
    def never_made(self) -> set[Record]:
        """The records that only void entries would have added. They have no pages."""
        changes = (each for trial in self.run.past.void.values() for each in trial.changes)
        added = [each.new for each in changes if type(each.holder) is Table and each.new]
        found = {record for each in added for record in (each, *each.descendants()) if record.noun}
        return found and found - {*self.records}

    @cached_property
    def corrected(self) -> dict[str, datetime]:
        """When the latest correction to an entry was recorded, by id."""
        return times_of_corrections(self.run.source)

    @cached_property
    def _by_record(self) -> dict[Record, list[Change]]:
        index: dict[Record, list[Change]] = defaultdict(list)
        for change in self.run.journal.changes:
            holder = change.holder
            index[subject_of(change) if type(holder) is Table else holder].append(change)
        return dict(index)

    def changes_to(self, record: Record) -> list[Change]:
        return self._by_record.get(record, [])

    @cached_property
    def _by_citation(self) -> dict[Entry | None, list[Change]]:
        index: dict[Entry | None, list[Change]] = defaultdict(list)
        for cause, changes in groupby(self.run.journal.changes, attrgetter("cause")):
            index[cause.cited] += changes
        return dict(index)

    def changes_of(self, entry: Entry) -> list[Change]:
        """Those that cite it. An advance or a deadline also has all the changes that it made."""
        cited = self._by_citation.get(entry, [])
        if entry.kind not in ("advance", "deadline"):
            return cited
        return self.outcome[entry].changes + [c for c in cited if c.cause.entry is not entry]

    @cached_property
    def parties(self) -> dict[Entry, list[Player]]:
        return {each.entry: parties(self.campaign, each.entry, then=True) for each in self.outcomes}

    @cached_property
    def outcome(self) -> dict[Entry, Outcome]:
        return {each.entry: each for each in self.outcomes}

    @cached_property
    def entry(self) -> dict[str, Entry]:
        return {each.entry.id: each.entry for each in self.outcomes}

    @cached_property
    def listed(self) -> list[Entry]:
        """The entries for any list. Sealed orders stand for their reveal too."""
        return [each.entry for each in self.outcomes if each.entry not in self.reveals]

    @property
    def _changes_of_turns(self) -> list[Change]:
        return self.changes_to(self.campaign) if isinstance(self.campaign, CampaignInTurns) else []

    @cached_property
    def opened(self) -> dict[str, Entry]:
        """The sealed orders that have been carried out, in the clear, by id."""
        return {each.new.id: each.new for each in self._changes_of_turns if each.key == "opened"}

    @cached_property
    def fates(self) -> dict[str, orders.Fate]:
        return orders.fates(self._changes_of_turns)

    @cached_property
    def reveals(self) -> dict[Entry, str]:
        return orders.reveals(self._changes_of_turns)

    @cached_property
    def records(self) -> list[Record]:
        """Every record that has a page, with those that have since been taken out of a table."""
        removed = (record for record in self._by_record if record.parent)
        return [r for r in dict.fromkeys([*self.campaign.descendants(), *removed]) if r.noun]

    def winners(self, battle: Battle) -> list[Player]:
        entry = self.entry[battle.name]
        return [p for each in battle.winners for p in members(self.campaign, each.name, entry)]

    def fighters(self, battle: Battle) -> list[Player]:
        """The players who played it. Of a side of several, that need not be all."""
        entry, named = self.entry[battle.name], battle.players_at_the_table()
        return [each for each in self.parties[entry] if named is None or each in named]

    def battle(self, entry: Entry) -> Battle | None:
        return self.campaign.battles.get(entry.id)


def subject_of(change: Change) -> Record:
    """The record that was changed, added or removed."""
    holder = change.holder
    return (change.new or change.old) if type(holder) is Table else holder  # type: ignore[no-any-return]


def field_of(change: Change) -> Field | None:
    """The public field that a change is to. None for a note, a table's change or a hidden one."""
    return change.holder.public_fields.get(change.key)  # type: ignore[no-any-return]


def numbers_moved(change: Change) -> list[tuple[Any, int, int]]:
    """For a field that has a number for each of several things: each that changed, old and new."""
    old, new = change.old, change.new
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return []
    numbers = [(key, old.get(key, 0), new.get(key, 0)) for key in old | new]
    are_numbers = all(is_number(was) and is_number(now) for _, was, now in numbers)
    return [each for each in numbers if each[1] != each[2]] if are_numbers else []


def before_and_after(change: Change) -> tuple[Any, Any]:
    """Of a number for each of several things, only those that changed."""
    if moved := numbers_moved(change):
        return {key: was for key, was, _ in moved}, {key: now for key, _, now in moved}
    return change.old, change.new


def steps(changes: Iterable[Change]) -> list[tuple[Cause, list[Change]]]:
    """An entry's changes, gathered under each sentence, with only the public ones listed."""
    found: list[tuple[Cause, list[Change]]] = []
    last = None
    public: list[Change]
    for change in changes:
        cause = change.cause
        if cause is not last:
            if last is None or cause.text != last.text or cause.rule != last.rule:
                found.append((cause, public := []))
            last = cause
        if change.key in change.holder.public_fields:
            public.append(change)
    return found
