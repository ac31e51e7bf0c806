"""What a mechanic can do. Each overrides only the methods that it needs."""

from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar

from warledger.kit.agenda import Choices, Task
from warledger.kit.armylists import Reader, ToRoster
from warledger.kit.blocks import Block, Cell, Chart, Page, Section
from warledger.kit.ruleset import Snapshots
from warledger.load.entries import Entry
from warledger.mechanics.language.values import Values
from warledger.replay.base_records import Player
from warledger.replay.calendar import Deadline
from warledger.replay.journal import Change
from warledger.replay.procedure import Handler
from warledger.replay.records import Record

if TYPE_CHECKING:
    from warledger.mechanics.book import Book

AnyCampaign = Any
"""A campaign, with whatever fields its rules have added."""


def deadline_on(day: int, text: str) -> list[Deadline]:
    """An expression gives a day as its number, or 0 for none."""
    return [Deadline(date.fromordinal(day), text)] if 0 < day < date.max.toordinal() else []


class Mechanic:
    """One instance serves every replay of its rules, so all state belongs in records."""

    key: ClassVar[str] = ""
    """The key of a rule that switches it on. With none, it is always on."""
    arranges_battles: ClassVar[bool] = False
    """Whether its `agenda` says who plays whom, in place of the task for any two players."""
    lists_the_players: ClassVar[bool] = False
    """Whether its table on the front page stands in for the one of all the players."""
    bases: ClassVar[Mapping[str, type[Record]]] = {}
    """The classes that the `campaign` and each `player` must also be of."""
    watches_battles = False
    """Whether it needs `before_battle` or `after_battle` even if no rule has steps for a battle."""
    is_idle = False
    """Whether the rules give it nothing to do while a log is replayed."""
    watches: Container[str] = ()
    """The fields whose changes `on_change` is told of."""
    readers: Sequence[Reader] = ()
    to_roster: ToRoster | None = None

    def __init__(self, book: "Book") -> None:
        """Adds its records, names and effects to the book. It compiles no expression yet."""
        self.book = book

    @classmethod
    def is_wanted(cls, book: "Book") -> bool:
        return not cls.key or book.block(cls.key) is not None

    def declare(self) -> None:
        """Adds whatever depends on the other mechanics' names."""

    def compile(self) -> None:
        """Compiles its part of the rules, now that every name is known."""

    def finish(self) -> None:
        """Runs once every mechanic has compiled."""

    # Replay

    def entries(self) -> Mapping[str, Handler]:
        """Functions for kinds of entry. Those of a Python ruleset are preferred to them."""
        return {}

    def wrapped(self, kind: str, handler: Handler) -> Handler:
        """Puts its own checks and steps around the function for a kind of entry."""
        return handler

    def start(self, campaign: AnyCampaign) -> None:
        """Makes its records, before any entry."""

    def check_settings(self, campaign: AnyCampaign) -> None:
        """Runs at the start and after each amendment."""

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        """Settles what has fallen due by the entry's day."""

    def before_battle(self, values: Values) -> None:
        """`values["battle"]` has its sides and reports, but no result yet."""

    def on_result(self, values: Values) -> None:
        """Runs once the battle has its result, before any of the rules' steps."""

    def after_battle(self, values: Values) -> None:
        """Runs after the rules' `after_battle` or `after_forfeit` steps."""

    def on_change(self, change: Change, values: Values) -> None:
        """Runs, once the entry has been applied, for each change to a field in `watches`."""

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        """Runs after every entry."""

    def deadlines(self, campaign: AnyCampaign) -> Iterable[Deadline]:
        """Each last day after which `before_entry` will have something to settle."""
        return ()

    def is_past_its_deadline(self, campaign: AnyCampaign, entry: Entry) -> bool:
        """An amendment may be there to move the date, so it settles none."""
        is_past = any(each.day < entry.day for each in self.deadlines(campaign))
        return is_past and entry.kind != "amendment"

    def ahead(self, campaign: AnyCampaign) -> Sequence[Record]:
        """Who would win if the campaign ended now. An answer is preferred to any `victory`'s."""
        return ()

    # Forms and pages

    def agenda(self, campaign: AnyCampaign) -> Iterable[Task]:
        return ()

    def completed(self, campaign: AnyCampaign, task: Task) -> Task:
        """Adds to the draft or the briefing of any task."""
        return task

    def place_of(self, campaign: AnyCampaign, task: Task) -> Record | None:
        """The `place` that a battle's briefing is worked out for."""
        return None

    def choices(self, campaign: AnyCampaign) -> Choices:
        return {}

    def stage(self, campaign: AnyCampaign) -> str:
        return ""

    def standings(self, campaign: AnyCampaign) -> list[Section]:
        return []

    def standing(self, campaign: AnyCampaign) -> Cell:
        return None

    def chapter(self, campaign: AnyCampaign, entry: Entry) -> str:
        return ""

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterable[Section]:
        return ()

    def charts(self) -> Sequence[Chart[Any]]:
        return ()

    def sheet(self, campaign: AnyCampaign, player: Player) -> Iterable[Section]:
        return ()

    def snapshot(self, campaign: AnyCampaign, entry: Entry, snapshots: Snapshots) -> None:
        """`snapshots` is this mechanic's own."""

    def pages(self, campaign: AnyCampaign, snapshots: Snapshots) -> Iterable[Page]:
        return ()

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterable[Block]:
        """What the rules page shows under a rule's text."""
        return ()
