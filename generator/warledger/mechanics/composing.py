"""Makes one `Ruleset` of a ruleset's own Python, if it has any, and the mechanics of its rules."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import takewhile
from typing import Any

from warledger.kit.agenda import Choices, Task
from warledger.kit.blocks import Block, Page, Section
from warledger.kit.ruleset import Ruleset, Snapshots
from warledger.kit.sheets import default_sheet
from warledger.kit.showing import all_fields
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.mechanics.actions import Actions
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book
from warledger.mechanics.forces import Forces
from warledger.mechanics.language.values import new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.models import Model
from warledger.mechanics.pages import Pages
from warledger.mechanics.reports import warn_of_ignored_keys
from warledger.mechanics.victory import Victory
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.calendar import Deadline
from warledger.replay.journal import Change
from warledger.replay.procedure import Handler, nothing
from warledger.replay.records import Record, hidden


def composed(editions: Mapping[str, Book]) -> Ruleset:
    """`editions` is by the id of the amendment that began each. The first is under ""."""
    return _Composer(editions).ruleset()


class _Composer:
    def __init__(self, editions: Mapping[str, Book]) -> None:
        self._editions, self._first = editions, editions[""]
        classes: dict[str, Any] = {n: self._first.holders[n].cls for n in ("campaign", "player")}
        self._python = replace(self._first.python or Ruleset(entries={}, agenda=nothing), **classes)
        self._handlers = {book: self._handlers_of(book) for book in editions.values()}
        self._verbs = {verb for each in editions.values() for verb in each.needed(Actions).verbs}
        self._extended: Callable[[Any], Any] = cache(self._subclass)

    def ruleset(self) -> Ruleset:
        python, last = self._python, [*self._editions.values()][-1]
        kinds = {kind for each in self._handlers.values() for kind in each}
        return replace(
            python,
            entries=dict.fromkeys(kinds, self._apply),
            extended=self._extended,
            campaign=self._extended(python.campaign),
            player=self._extended(python.player),
            cards=[*map(self._extended, (*python.cards, *last.cards))],
            cooperative=last.cooperative,
            unit=Model if last.mechanic(Forces) else python.unit,
            complete_unit=self._complete_unit,
            start=self._start,
            amend=self._amend,
            before_entry=self._before_entry,
            settle=self._settle,
            ahead=self._ahead,
            deadlines=self._deadlines,
            agenda=self._agenda,
            choices=self._choices,
            stage=partial(self._first_answer, "stage"),
            standing=partial(self._first_answer, "standing"),
            standings=partial(self._first_answer, "standings"),
            chapter=partial(self._first_answer, "chapter"),
            sections={Record: self._sections},
            snapshot=self._snapshot,
            pages=self._pages,
            charts=[*python.charts, *(chart for each in last.mechanics for chart in each.charts())]
            if python.charts or not last.python
            else (),
            sheet=self._sheet,
            rule_blocks=self._rule_blocks,
            readers=python.readers or [r for each in last.mechanics for r in each.readers],
            to_roster=python.to_roster
            or next((m.to_roster for m in last.mechanics if m.readers), None),
        )

    def _subclass(self, cls: type[Record]) -> Any:
        """The class with the fields that any edition adds to it, so that no record lacks one."""
        added: dict[str, tuple[Any, Any]] = {}
        for book in self._editions.values():
            for base, fields in book.fields.items():
                added |= fields if issubclass(cls, base) else {}
        if cls is self._python.campaign:
            added["book"] = Any, hidden(self._first)
        if not added or vars(cls).get("_is_extended"):
            return cls
        annotations = {
            name: each for name, (each, field) in added.items() if not hasattr(field, "work_out")
        }
        members = {name: field for name, (_, field) in added.items()}
        return type(
            cls.__name__, (cls,), {"__annotations__": annotations, "_is_extended": True, **members}
        )

    # Replay

    def _handlers_of(self, book: Book) -> dict[str, Handler]:
        handlers = {kind: each for m in book.mechanics for kind, each in m.entries().items()}
        handlers |= self._python.entries
        for mechanic in book.mechanics:
            handlers = {kind: mechanic.wrapped(kind, each) for kind, each in handlers.items()}
        return handlers

    def _apply(self, campaign: AnyCampaign, entry: Entry) -> None:
        if entry.kind == "battle" and len(self._editions) > 1:
            editions = [each.needed(Battles).reports for each in self._editions.values()]
            warn_of_ignored_keys(campaign, entry, campaign.book.needed(Battles).reports, editions)
        self._handlers[campaign.book][entry.kind](campaign, entry)

    def _bring_in(self, campaign: AnyCampaign, book: Book) -> None:
        campaign.book = book
        campaign.declared_actions = (
            dict.fromkeys(self._verbs, _not_in_force) | book.needed(Actions).verbs
        )

    def _start(self, campaign: AnyCampaign) -> None:
        self._bring_in(campaign, self._first)
        self._python.start(campaign)
        for each in self._first.mechanics:
            each.start(campaign)
        self._check_settings(campaign)

    def _amend(self, campaign: AnyCampaign, entry: Entry) -> None:
        if book := self._editions.get(entry.id):
            for name in entry["house_rules"]:
                rule = book.rulebook.layers[-1].rule_id(name)
                how = (
                    "is no longer in force"
                    if rule not in book.rules
                    else "is in force as a house rule"
                )
                at = entry["house_rules"].at(name)
                campaign.note("core.amendment", f"“{book.title(rule)}” {how}", at=at)
            with campaign.because("core.amendment", "The rules were amended"):
                self._bring_in(campaign, book)
        self._python.amend(campaign, entry)
        self._check_settings(campaign)

    def _check_settings(self, campaign: AnyCampaign) -> None:
        for each in campaign.book.mechanics:
            with campaign.attempt():
                each.check_settings(campaign)

    def _before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        for hook in campaign.book.hooks("before_entry"):
            hook(campaign, entry)

    def _settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        watchers = [each for each in campaign.book.mechanics if each.watches]
        seen = _first_change_of(entry, campaign.journal.changes) if watchers else 0
        hooks = campaign.book.hooks("settle")
        if self._first.python:
            hooks = [self._mend, self._python.settle, *hooks, self._mend]
        for hook in hooks:
            seen = _tell(watchers, campaign, seen)
            hook(campaign, entry)
        _tell(watchers, campaign, seen)

    def _mend(self, campaign: AnyCampaign, entry: Entry) -> None:
        """Like a ruling, a rule in YAML can change the fields of a game in Python."""
        if self._python.after_ruling is nothing:
            return
        book, changes = campaign.book, campaign.journal.changes
        added = {name for fields in book.fields.values() for name in fields}
        own = changes[_first_change_of(entry, changes) :]
        if any(e.key and e.key not in added and book.rules.get(e.cause.rule) for e in own):
            self._python.after_ruling(campaign, entry)

    def _complete_unit(self, campaign: AnyCampaign, unit: Any, given: Container[str]) -> None:
        self._python.complete_unit(campaign, unit, given)
        if forces := campaign.book.mechanic(Forces):
            forces.recruiter.complete(unit, given)

    def _ahead(self, campaign: AnyCampaign) -> Sequence[Record]:
        leading: list[Record] = campaign.book.needed(Victory).leading(new_values(campaign))
        return leading or self._python.ahead(campaign)

    def _deadlines(self, campaign: AnyCampaign) -> Iterator[Deadline]:
        for each in (self._python, *campaign.book.mechanics):
            yield from each.deadlines(campaign)

    # Forms and pages

    def _agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        mechanics: list[Mechanic] = campaign.book.mechanics
        own = (task for each in mechanics for task in each.agenda(campaign))
        for task in (*self._python.agenda(campaign), *own):
            for each in mechanics:
                task = each.completed(campaign, task)
            yield task

    def _choices(self, campaign: AnyCampaign) -> Choices:
        own = (each.choices(campaign) for each in campaign.book.mechanics)
        return {
            name: each
            for found in (*own, self._python.choices(campaign))
            for name, each in found.items()
        }

    def _first_answer(self, hook: str, campaign: AnyCampaign, *more: Any) -> Any:
        """A Python ruleset answers for itself, unless it is played as a league."""
        askable = campaign.book.mechanics
        if self._first.python:
            askable = [*(each for each in askable if each.lists_the_players), self._python]
        return next(filter(None, (getattr(each, hook)(campaign, *more) for each in askable)), "")

    def _sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        book = campaign.book
        make = self._python.sections_for(record)
        has_page = book.python is not None and not isinstance(record, tuple(book.own_records))
        if has_page:
            yield from make(campaign, record) if make else all_fields(record)
        # A page that has all the record's fields has its counters already.
        if make or not has_page:
            yield from book.needed(Pages).facts(campaign, record)
        for each in book.mechanics:
            yield from each.sections(campaign, record)

    def _sheet(self, campaign: AnyCampaign, player: Player) -> Iterator[Section]:
        own = [*self._python.sheet(campaign, player)]
        yield from own or (default_sheet(player) if self._first.python else ())
        for each in campaign.book.mechanics:
            yield from each.sheet(campaign, player)

    def _snapshot(self, campaign: AnyCampaign, entry: Entry, snapshots: Snapshots) -> None:
        self._python.snapshot(campaign, entry, snapshots.setdefault(None, {}))
        for each in campaign.book.mechanics:
            each.snapshot(campaign, entry, snapshots.setdefault(type(each), {}))

    def _pages(self, campaign: AnyCampaign, snapshots: Snapshots) -> Iterator[Page]:
        yield from self._python.pages(campaign, snapshots.get(None, {}))
        for each in campaign.book.mechanics:
            yield from each.pages(campaign, snapshots.get(type(each), {}))

    def _rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        yield from self._python.rule_blocks(campaign, rule)
        for each in campaign.book.mechanics:
            yield from each.rule_blocks(campaign, rule)


def _first_change_of(entry: Entry, changes: list[Change]) -> int:
    own = takewhile(lambda each: each.cause.entry is entry, reversed(changes))
    return len(changes) - sum(1 for _ in own)


def _tell(watchers: list[Mechanic], campaign: AnyCampaign, seen: int) -> int:
    """Of the changes after the first `seen`. A watcher may add more, which are then told too."""
    changes = campaign.journal.changes
    values = new_values(campaign) if watchers else {}
    while watchers and seen < len(changes):
        change, seen = changes[seen], seen + 1
        for each in watchers:
            if change.key in each.watches:
                with campaign.citing(change.cause):
                    each.on_change(change, values)
    return seen


def _not_in_force(campaign: AnyCampaign, by: Record, action: Map) -> None:
    hint = "Leave it out. The rules page says from when each house rule holds."
    raise Refusal("core.amendment", f"`{action.verb}` is not an action on this day", hint, action)
