"""The campaign: the record that holds all the others, and the methods that rules call."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Generic, NamedTuple

from warledger.load.atlas import Atlas
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.load.source import Source
from warledger.names import fold, listed, suggest
from warledger.problems import Problem, Refusal, Unreadable, problem
from warledger.replay.base_records import MOVED, Battle, Loss, Player, Settings
from warledger.replay.catalog import Catalog
from warledger.replay.dice import Dice
from warledger.replay.journal import Cause, Change
from warledger.replay.records import Record, Table, hidden, table
from warledger.replay.typevars import TypeVar

PlayerT = TypeVar("PlayerT", bound=Player, default=Player, covariant=True)


class Usage(NamedTuple):
    """How much an entry uses of a purse or a limit, for the form's running totals."""

    label: str
    used: int
    most: int | None


@dataclass(frozen=True)
class Amended:
    """Holds campaign.yaml as amended. A mapping in a field would lose its lines and defaults."""

    config: Map


@dataclass(slots=True)
class EntryContext:
    """What belongs to the entry being applied, and is no part of the state."""

    today: date = date.min
    dice: Dice = field(default_factory=lambda: Dice({}))
    problems: list[Problem] = field(default_factory=list)
    cut_short: bool = False
    reported: set[Problem] = field(default_factory=set)
    """What `refuse` and `warn` have reported, so that each problem is listed once."""
    excused: dict[Problem, Entry] = field(default_factory=dict)
    """The breaches that do not refuse the entry, each with the ruling that lets it stand."""
    answers: dict[Record, list[str]] = field(default_factory=dict)
    """What the entry says that a unit or a player decides, until a rule asks for it."""
    usage: dict[object, Usage] = field(default_factory=dict)
    plans: dict[Record, Any] = field(default_factory=dict)
    """For each giver of orders, the plan that the ruleset has passed to its actions."""
    asking: tuple[Record | None, Container[str]] | None = None
    """While a form asks for one action's offers: the giver, and the names of the lists wanted."""


class _Attempt:
    def __init__(self, campaign: "Campaign") -> None:
        self._campaign = campaign

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if error is None:
            return False
        if isinstance(error, Refusal):
            self._campaign._stop(error)
        elif isinstance(error, Unreadable):
            self._campaign.context.problems += error.problems
        else:
            return False
        self._campaign.context.cut_short = True
        return True


class Campaign(Record, Generic[PlayerT]):
    """The record that holds the whole state. Subclass it as `Campaign[YourPlayer]`."""

    finished: bool = False
    """Set this to end the campaign. No more rosters, orders or battles may then follow."""
    winner: Record | None = None
    joint_winners: tuple[Record, ...] = hidden(())
    """Those who share the win by a ruling or the calendar. `winner` is then None."""
    ended_by: Entry | None = hidden(None)
    """The entry that ended the campaign, if a ruling or the calendar did."""
    turn: int | None = None
    phase: str | None = None
    players: Table[PlayerT] = table()
    battles: Table[Battle] = table()
    settings: Settings = hidden()
    """Declare this again with your own subclass of `Settings` to have its names checked."""
    catalog: Catalog = hidden()
    source: Source = hidden()
    context: EntryContext = hidden()
    extended: Callable[[Any], Any] = hidden()
    declared_actions: Mapping[str, Any] = hidden({})
    amended: "Amended | None" = hidden(None)
    own_settings: Mapping[str, Any] = hidden({})
    """The values that campaign.yaml and the amendments have given to settings."""
    latest_loss: Loss | None = hidden(None)
    """The journal has the earlier ones."""
    excuses: Mapping[tuple[str, str], Entry] = hidden({})

    @property
    def config(self) -> Map:
        """The contents of campaign.yaml, with any amendments to `dice` and the like."""
        return self.amended.config if self.amended else self.source.config

    @property
    def atlas(self) -> Atlas:
        """The contents of map.yaml."""
        return self.source.atlas

    @property
    def entry(self) -> Entry:
        """The entry that is being applied."""
        return self.journal.entry  # type: ignore[return-value]

    @property
    def today(self) -> date:
        """The day of the latest entry. Replay never reads the clock."""
        return self.context.today

    @property
    def dice(self) -> Dice:
        """The dice of the entry that is being applied."""
        return self.context.dice

    def because(self, rule: str, text: str, at: object = None) -> Cause:
        """Gives the reason for the changes made inside `with campaign.because(...):`.

        `rule` is a rule's id, `text` says what happened, and `at` is the part of the entry that
        caused it. If that is in an earlier entry, such as a turn's orders, pages cite that one.
        """
        return Cause(self.journal, rule, text, at)

    @contextmanager
    def citing(self, source: object) -> Iterator[None]:
        """Makes the changes inside a `with` block cite an earlier entry, which is behind them.

        `source` is that entry, a part of it, or another change's `Cause`. None has no effect.
        """
        journal, outer = self.journal, self.journal.source
        if source is not None:
            journal.source = source.source if isinstance(source, Cause) else source
        try:
            yield
        finally:
            journal.source = outer

    def note(self, rule: str, text: str, about: Record | None = None, at: object = None) -> None:
        """Adds a sentence to the entry's history without changing anything."""
        journal = self.journal
        journal.changes.append(
            Change(about or self, "", None, None, Cause(journal, rule, text, at))
        )

    def list_as_lost(self, of: Record, parts: Iterable[object], how: str = "destroyed") -> None:
        """Adds parts of a unit or a side to the roll of the lost. Call it inside `because`."""
        for what, number in Counter(map(str, parts)).items():
            self.latest_loss = Loss(of, what, how, number)

    def refuse(self, rule: str, message: str, hint: str, at: object = None) -> None:
        """Refuses the entry, but lets the rule go on to find its other faults."""
        found = problem(rule, message, hint, self._located(at))
        if ruling := self._excuse_for(found):
            self.context.excused[found] = ruling
        else:
            self._report(found)

    def _stop(self, refusal: Refusal) -> None:
        """No ruling can excuse this, since the rest of the rule has not been carried out."""
        found = problem(refusal.rule, refusal.message, refusal.hint, self._located(refusal.at))
        if ruling := self._excuse_for(found):
            why = f"{ruling.id} cannot let this stand, since no result can be worked out for it."
            found = replace(found, hint=f"{why} {found.hint}")
        self._report(found)

    def _excuse_for(self, found: Problem) -> Entry | None:
        entry = self.entry
        if entry and found.rule in map(fold, entry.data.get("despite", ())):
            return entry
        return self.excuses.get((found.file, found.rule))

    def warn(self, rule: str, message: str, hint: str, at: object = None) -> None:
        """Reports a warning. The entry is still applied."""
        self._report(problem(rule, message, hint, self._located(at), "warning"))

    def _report(self, found: Problem) -> None:
        if found not in self.context.reported:
            self.context.reported.add(found)
            self.context.problems.append(found)

    def _located(self, at: object) -> object:
        """Returns `at` if it has a place in a campaign's file, or else the current entry."""
        name = getattr(getattr(at, "mark", None), "file", "")
        return at if name and not name.startswith("<") else self.entry or self.config

    def attempt(self) -> _Attempt:
        """Makes a `Refusal` raised inside `with campaign.attempt():` end only that block.

        The entry is still refused.
        """
        return _Attempt(self)

    @contextmanager
    def trial(self, dice: Dice | None = None) -> Iterator[list[Problem]]:
        """Runs a `with` block and then undoes its changes. It yields the problems found."""
        journal, real = self.journal, self.context
        length = len(journal.changes)
        self.restore("context", EntryContext(real.today, dice or real.dice, excused=real.excused))
        try:
            with self.attempt():
                yield self.context.problems
        finally:
            journal.undo(length)
            self.restore("context", real)

    def end(self, winners: Sequence[Record]) -> None:
        """Ends the campaign whatever its own rules say. Several winners share the win."""
        self.finished, self.phase, self.ended_by = True, None, self.entry
        self.winner = winners[0] if len(winners) == 1 else None
        self.joint_winners = tuple(winners) if len(winners) > 1 else ()

    def player(self, name: str) -> PlayerT:
        """Returns the player with that id, or raises a `Refusal`."""
        return self.players.find(name, "player")

    def label(self, record: Record) -> str:
        """Returns a record's name, as `owner/name` if another owner uses the name too."""
        owner = record.parent
        if owner is None or owner is self:
            return record.name
        shared = sum(any(record.name in held for held in each.tables()) for each in owner.home)
        return f"{owner.name}/{record.name}" if shared > 1 else record.name

    def party(self, name: str) -> Record | None:
        """Returns the player or side of that name, or None."""
        found = (held.get(name) for held in self.tables())
        return next((record for record in found if record and record.noun), None)

    def named(self, name: str) -> list[Record]:
        """Returns every player, unit, side or place that a name or `owner/name` could mean."""
        owner, _, bare = name.rpartition("/")
        owners = self.named(owner) if owner else [self, *self._owners()]
        found = (held.get(bare) for each in owners for held in each.tables())
        records = [record for record in found if record and record.noun]
        return [record for record in records if record.in_state] or records

    def _owners(self) -> Iterator[Record]:
        tables = (
            held
            for held in self.tables()
            if held is not self.battles and self.fields[held.name].public
        )
        return (record for held in tables for record in held if record.noun)

    def find(self, name: str) -> Record:
        """Returns the one record that a name means, or raises a `Refusal`.

        A player, side or place is preferred to a unit, which can be written as `owner/name`.
        """
        found = self.named(name)
        found = [record for record in found if record.parent is self] or found
        found = [record for record in found if getattr(record, "status", "") != MOVED] or found
        if len(found) == 1:
            return found[0]
        if found:
            full = (f"{r.parent.name}/{r.name}" if r.parent is not self else r.name for r in found)
            message = f"{name} could mean {len(found)} things"
            raise Refusal("core.unknown-name", message, f"Write {listed(full, 'or')}.", name)
        hint = suggest(name, (self.label(each) for each in self.descendants() if each.noun))
        raise Refusal("core.unknown-name", f"Nothing is called {name}", hint, name)
