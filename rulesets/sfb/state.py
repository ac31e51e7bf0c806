"""The two sides, their flotillas, and the record of each zone in each turn."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple

from warledger.api import (
    Battle,
    CampaignInTurns,
    Cause,
    Count,
    Entry,
    Map,
    Player,
    Record,
    Refusal,
    Row,
    Settings,
    Table,
    Term,
    Total,
    Unit,
    figure,
    fold,
    hidden,
    members,
    stored,
    suggest,
    table,
    without_owner,
)

NUMERALS = {1: "I", 2: "II", 3: "III", 4: "IV", 5: "V"}
ZONES = tuple(NUMERALS)
REGIONS = {1: "Base", 2: "Home area", 3: "Border", 4: "Home area", 5: "Base"}
ROLES = ("leader", "scout", "standard")
_SPELLINGS = {fold(str(each)): zone for zone in ZONES for each in (zone, NUMERALS[zone])}


def zone_number(written: int | str, at: object) -> int:
    if zone := _SPELLINGS.get(fold(str(written))):
        return zone
    raise Refusal(
        "core.unknown-name", f"There is no zone {written}", "Write 1 to 5, or I to V.", at
    )


class Rules(Settings):
    flotilla_min: int
    flotilla_max: int
    assault_limit: int
    fighters_out_with: int
    win_percent: int
    victory_levels: list[Row]
    missions: bool
    mission_zones: list[int]
    mission_suits: list[str]
    mission_cards: Mapping[str, Row]
    new_leaders: int
    new_scouts: int
    new_standard: int
    new_per_zone: int
    tenders: Mapping[str, str]
    auxiliaries: list[str]
    crew_rescue: bool
    rescued_up_to: int
    turns: int | None


class Flotilla(Unit):
    """A disbanded one keeps its page, and takes up its record again if its name is reused."""

    noun: ClassVar[str] = "flotilla"
    not_lost: ClassVar[tuple[str, ...]] = ("disbanded",)
    campaign: "War" = hidden()
    parent: "Side" = hidden()
    status: str = hidden("active")
    pfs: dict[str, Count] = stored({}, "PFs")
    zone: int | None = None
    commander: Player | None = None
    bpv: int | None = stored(None, "BPV when formed")
    battles_fought: int = stored(0, honour="Most battles fought")
    battles_won: int = stored(0, honour="Most battles won")

    @property
    def in_state(self) -> bool:
        return not self.gone

    def __str__(self) -> str:
        """With its side, if the enemy has used the name too."""
        shared = self.name in self.parent.enemy.flotillas
        return f"{self.name} of {self.parent}" if shared else self.name

    def lose(self, status: str = "destroyed") -> None:
        super().lose(status)
        self.pfs = {}

    @property
    def size(self) -> int:
        return sum(self.pfs.values())

    @property
    def sortie(self) -> "Sortie":
        return Sortie(self, self.pfs, self.commander)

    @figure("sfb.flotilla", "Strength", public=False)
    def strength(self) -> Total:
        return Total(Term(pf, count, "sfb.flotilla") for pf, count in self.pfs.items())


class Side(Record):
    noun: ClassVar[str] = "side"
    campaign: "War" = hidden()
    base: str | None = None
    floating_map: bool = False
    fighters: Count = 0
    flotillas: Table[Flotilla] = table()
    pool: dict[str, Count] = stored({})
    owed: Count = stored(0, "PFs due")
    zones_won: int = 0
    vp: int = stored(0, "Victory points")
    pfs_lost: int = stored(0, "PFs lost")
    crews_rescued: int = 0
    base_zone: int = hidden()
    enemy: "Side" = hidden(None)
    colour: str = hidden()
    emblem: str = hidden()
    base_commander: Player | None = hidden(None)
    roster: Entry | None = hidden(None)
    shown_name: str = hidden("")
    first_base: Mapping[str, Any] = hidden({})
    """As the roster describes it."""
    types: Mapping[str, Map] = hidden({})
    roles: Mapping[str, str] = hidden({})
    """Each designation's role: leaders first, then scouts."""
    spellings: Mapping[str, str] = hidden({})
    """Each designation by its folded name."""

    @property
    def title(self) -> str:
        return self.shown_name or self.name

    @property
    def players(self) -> list[Player]:
        return members(self.campaign, self.name)

    @property
    def fleet(self) -> list[Flotilla]:
        return [each for each in self.flotillas if not each.gone]

    @property
    def home_zone(self) -> int:
        """The one next to its base."""
        return 2 if self.base_zone == 1 else 4

    @figure("sfb.flotilla", "PFs")
    def strength(self) -> Total:
        terms = [Term(each.name, each.size, "sfb.flotilla", each) for each in self.fleet]
        return Total([*terms, Term("In the pool", sum(self.pool.values()), "sfb.flotilla")])

    def teammate(self, name: str) -> Player:
        player = self.campaign.player(name)
        if fold(player.side) != fold(self.name):
            hint = suggest("", (each.name for each in self.players))
            raise Refusal("core.unknown-name", f"{player} does not play for {self}", hint, name)
        return player

    def flotilla(self, name: str) -> Flotilla:
        """The one that it has now under that name, or as `side/name`."""
        flotilla = self.flotillas.get(without_owner(name, self.name))
        if flotilla is None or flotilla.gone:
            message = f"{self} has no flotilla called {name}"
            if flotilla and flotilla.lost_in:
                message += f": it was {flotilla.status} in {flotilla.lost_in.id}"
            raise self.unknown(message, name, (each.name for each in self.fleet))
        return flotilla

    def designation(self, name: str) -> str:
        if found := self.spellings.get(fold(name)):
            return found
        raise self.unknown(f"{name} is not a PF of any type that {self} flies", name, self.roles)

    def unknown(self, message: str, name: str, known: Iterable[str]) -> Refusal:
        hint = suggest(name, known) if self.roster else "File the side's roster first."
        return Refusal("core.unknown-name", message, hint, name)

    def force_in(self, zone: int, with_fighters: bool) -> "Force":
        sorties = tuple(each.sortie for each in self.fleet if each.zone == zone)
        base = self.base if zone == self.base_zone else None
        fighters, commander = self.fighters if with_fighters else 0, self.base_commander
        return Force(self, sorties, base, fighters, base_commander=commander if base else None)

    def in_order(self, pfs: Mapping[str, int]) -> list[str]:
        """A designation for each PF, leaders first."""
        return [each for each in self.roles if each in pfs for _ in range(pfs[each])]


class Sortie(NamedTuple):
    """A flotilla as it went into a zone, and what it lost there."""

    flotilla: Flotilla
    pfs: Mapping[str, int]
    commander: Player | None
    lost: tuple[str, ...] = ()
    captured: tuple[str, ...] = ()


class Force(NamedTuple):
    """All that a side had in a zone."""

    side: Side
    sorties: tuple[Sortie, ...]
    base: str | None = None
    fighters: int = 0
    base_destroyed: bool = False
    base_commander: Player | None = None

    @property
    def size(self) -> int:
        return sum(sum(each.pfs.values()) for each in self.sorties)

    @property
    def lost(self) -> list[str]:
        return [pf for each in self.sorties for pf in each.lost]

    @property
    def losses(self) -> int:
        return sum(len(each.lost) + len(each.captured) for each in self.sorties)


class Mission(NamedTuple):
    card: str
    rank: str
    row: Row
    """Its line of the table."""

    def __str__(self) -> str:
        return f"{self.row['mission']} ({self.card})"


class Fight(Battle):
    winners: tuple[Side, ...] = ()
    turn: int
    zone: int
    score: Mapping[Side, Total] = stored({})
    against: Mapping[Side, Total] = stored({})
    """The enemy's figure that each side was judged against."""
    levels: Mapping[Side, str] = stored({})
    vp: Mapping[Side, int] = hidden({})
    missions: Mapping[Side, Mission] = hidden({})
    played_by: Mapping[Side, Player] = hidden({})
    forces: Mapping[Side, Force] = hidden()

    def found_by(self) -> list[str]:
        return [each.row["mission"] for each in self.missions.values()]

    def score_of(self, party: Any) -> int | None:
        return self.score.get(party)

    def units_of(self, party: Any) -> list[Flotilla]:
        return [each.flotilla for each in self.forces[party].sorties]

    def players_at_the_table(self) -> list[Player]:
        """For each side, the one whom the report names, or else the commanders who were there."""
        found: list[Player] = []
        for side, force in self.forces.items():
            commanders = [each.commander for each in force.sorties] + [force.base_commander]
            alone = side.players if len(side.players) == 1 else []
            named = [self.played_by[side]] if side in self.played_by else []
            found += named or [*filter(None, commanders)] or alone
        return found


class Zone(Record):
    """One zone in one turn."""

    number: int
    outcome: Literal["pending", "fought", "forfeited", "unopposed", "empty", "unplayed"] | None = (
        None
    )
    """None until the orders are carried out."""
    winners: tuple[Side, ...] = ()
    forces: Mapping[Side, Force] = hidden()
    vp: Mapping[Side, int] = hidden({})
    fight: Fight | None = hidden(None)
    decided_by: Cause | None = hidden(None)
    """The battle, or the order that sent an unopposed force there."""

    @property
    def title(self) -> str:
        return f"Zone {NUMERALS[self.number]}"


class War(CampaignInTurns):
    settings: Rules
    battles: Table[Fight]
    sides: Table[Side] = table()
    record: Table[Zone] = table(public=False)
    """Under `turn.zone`."""

    def side(self, name: str) -> Side:
        return self.sides.find(name, "side")

    def front(self, turn: int) -> list[Zone]:
        """The five zones of a turn, or none if its orders have not been carried out."""
        return [zone for number in ZONES if (zone := self.record.get(f"{turn}.{number}"))]

    def holder(self, zone: int) -> Side | None:
        """Whose base or home area it is."""
        return next((s for s in self.sides if zone in (s.base_zone, s.home_zone)), None)

    def region(self, zone: int) -> str:
        holder = self.holder(zone)
        return f"{REGIONS[zone]} of {holder}" if holder else REGIONS[zone]

    @property
    def turns_played(self) -> list[int]:
        """A ruling may have skipped some."""
        return [turn for turn in range(1, self.turn + 1) if self.front(turn)]

    @property
    def pending(self) -> list[Zone]:
        return [zone for zone in self.front(self.turn) if zone.outcome == "pending"]

    @figure("sfb.end")
    def zones(self) -> dict[int, dict[int, dict[str, object]]]:
        return {
            turn: {
                zone.number: {"outcome": zone.outcome, "winners": zone.winners}
                | ({"vp": zone.vp} if zone.vp else {})
                for zone in self.front(turn)
            }
            for turn in self.turns_played
        }
