"""Everything that a ruleset may bring. Only `entries` has no default."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from warledger.kit.agenda import Choices, Task, rosters_owed
from warledger.kit.armylists import Reader, ToRoster
from warledger.kit.blocks import Block, Cell, Chart, Page, Section
from warledger.kit.offers import described
from warledger.kit.python_actions import Actions
from warledger.kit.showing import all_fields
from warledger.kit.turns import Turns
from warledger.load.entries import Entry
from warledger.replay.calendar import Deadline
from warledger.replay.journal import Change
from warledger.replay.procedure import CampaignT, PlayerT, Procedure, nothing
from warledger.replay.records import Record
from warledger.replay.totals import Term
from warledger.replay.typed import annotations_of

Snapshots = dict[Any, Any]
"""The dictionary that the `snapshot` hook fills and the `pages` hook reads."""


@dataclass(frozen=True, kw_only=True)
class Ruleset(Procedure[CampaignT, PlayerT]):
    """The classes and hooks of a game. A ruleset's `__init__.py` assigns one to `RULESET`.

    Write it as `Ruleset[Game, Crew](...)` to have each hook checked against your campaign and
    player classes. Only `entries` is required.
    """

    actions: Actions | None = None
    """What players may do in their orders. The schema, the forms and the pages follow from it."""
    turns: Turns | None = None
    """The steps of a turn, if the campaign is played in turns."""
    cooperative: bool = False
    """Whether the players of a battle are all on one team."""
    agenda: Callable[[CampaignT], Iterable[Task]] = rosters_owed
    """Yields the entries that are owed or can be filed now. The default asks for rosters."""
    stage: Callable[[CampaignT], str] = lambda campaign: ""
    """Says where the campaign is, such as `Round 3 of 6`. A campaign in turns has a default."""
    standing: Callable[[CampaignT], Cell] = nothing
    """Says who leads, in one line. The default goes by battles won."""
    standings: Callable[[CampaignT], Iterable[Section]] = nothing
    """Gives the tables of the standings page. The default ranks the players by battles won."""
    chapter: Callable[[CampaignT, Entry], str] = nothing
    """Names the round or turn whose digest an entry belongs in. An empty name means that of the
    entry before. The default is the turn or the month.
    """
    needs_witness: Callable[[Entry], bool] = lambda entry: False
    """Says whether orders state a price or a roll that another player should confirm."""
    needs_units: Callable[[CampaignT, Entry], bool] = lambda campaign, entry: False
    """Says whether a new battle report is refused if a side lists no `units`. Allies count as one
    side, and a `forfeit` needs none. Replay does not ask, so a stored report still counts.
    """
    choices: Callable[[CampaignT], Choices] = lambda campaign: {}
    """Returns the lists that the site's forms offer."""
    sections: Mapping[type[Record], Callable[[CampaignT, Any], Iterable[Section]]] = field(
        default_factory=dict
    )
    """For each class of record, a function of the campaign and a record that gives the top of its
    page. The campaign's page is the front page, and a battle's page is its entry's.
    """
    snapshot: Callable[[CampaignT, Entry, Snapshots], None] = nothing
    """Runs after each applied entry when a site is built. It stores in the dictionary whatever
    `pages` will show of that moment.
    """
    pages: Callable[[CampaignT, Snapshots], Iterable[Page]] = nothing
    """Yields further pages. It is given all that `snapshot` has stored."""
    digest: Callable[[CampaignT, Sequence[Change]], Iterable[Section]] = nothing
    """Gives further sections for a digest, from the changes that its entries made."""
    gains: Callable[[CampaignT, Sequence[Change]], Iterable[Term]] = nothing
    """Gives further amounts for a digest's gains and losses. Each is `about` a player or side."""
    charts: Sequence[Chart[CampaignT]] = ()
    """The site's charts. The default is one for each number that a player has."""
    sheet: Callable[[CampaignT, PlayerT], Iterable[Section]] = nothing
    """Gives a player's battle sheet, for printing. The default is a table of their units."""
    rule_blocks: Callable[[CampaignT, str], Iterable[Block]] = nothing
    """Gives what the rules page shows under the text of the rule with that id."""
    deadlines: Callable[[CampaignT], Iterable[Deadline]] = nothing
    """Yields each last day after which `before_entry` will have something to settle."""
    next_roster: Callable[[CampaignT, Any], Mapping[str, Any]] = lambda campaign, owner: {
        "units": {}
    }
    """Gives the keys of the roster with which a player's or side's survivors begin the next season.
    The engine adds them as `veterans`, and any values that this gives there are preferred.
    """
    readers: Sequence[Reader] = ()
    """Functions that read an army list from a file's bytes, its name and the catalogue. Each
    returns None for another format, and raises `Unreadable` for a faulty list.
    """
    to_roster: ToRoster[CampaignT, PlayerT] | None = None
    """Turns the campaign, a player and an `ArmyList` into the keys of a roster entry. It adds a
    sentence to the list's `notes` wherever the roster differs from the file.
    """

    def sections_for(self, record: Record) -> Callable[[CampaignT, Any], Iterable[Section]] | None:
        classes = (each for each in type(record).__mro__ if each in self.sections)
        return self.sections.get(next(classes, Record))


def completed(ruleset: Ruleset) -> Ruleset:
    """Adds to a ruleset's hooks what follows from its `turns` and its `actions`."""
    ruleset = _with_turns(ruleset, ruleset.turns) if ruleset.turns else ruleset
    return _with_offers(ruleset, ruleset.actions) if ruleset.actions else ruleset


def _with_turns(ruleset: Ruleset, turns: Turns) -> Ruleset:
    def settle(campaign: Any, entry: Entry) -> None:
        # A turn ends only now, so that the steps of house rules come inside its last battle.
        if entry.kind == "battle":
            turns.settle(campaign, entry)
        ruleset.settle(campaign, entry)

    return replace(ruleset, settle=settle)


def _with_offers(ruleset: Ruleset, actions: Actions) -> Ruleset:
    def sections(campaign: Any, record: Record) -> Iterator[Section]:
        make = ruleset.sections_for(record)
        yield from make(campaign, record) if make else all_fields(record)
        yield from actions.within_reach(record)

    campaign: type = ruleset.campaign
    givers = annotations_of(campaign)[actions.givers]
    giver = ruleset.player if actions.givers == "players" else get_args(givers)[0]
    return replace(
        ruleset,
        choices=lambda campaign: actions.choices(campaign) | ruleset.choices(campaign),
        sections={**ruleset.sections, giver: sections},
        rule_blocks=lambda campaign, rule: [
            *described(actions.values(), campaign, rule),
            *ruleset.rule_blocks(campaign, rule),
        ],
    )
