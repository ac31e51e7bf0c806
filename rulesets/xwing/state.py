"""The squadron, its pilots and its missions."""

from collections import Counter
from typing import ClassVar, Literal, NamedTuple

from warledger.api import (
    Battle,
    Campaign,
    Entry,
    Link,
    Player,
    Record,
    Settings,
    Table,
    Term,
    Total,
    Unit,
    address,
    counted,
    figure,
    fold,
    hidden,
    stored,
    table,
    total_of,
)

from .cards import Damage, PilotCard, Ship, Upgrade
from .kills import Bounties, Kill

Fate = Literal["ok", "limped", "ejected"]


class Rules(Settings):
    pilots_per_player: int
    points_per_skill: int
    common_slots: list[str]
    elite_at: int
    xp_survive: int
    xp_generic: int
    xp_named: int
    xp_ace: int
    xp_large: int
    ace_points: int
    victory_points: dict[str, int]
    train_multiplier: int
    train_limit: int
    upgrade_multiplier: int
    ordnance_multiplier: int
    limp_at: int
    limp_results: dict[str, str]
    cards_left_out: list[str]
    direct_hit_hull: int
    eject_at: int
    eject_resets_pilot: bool
    retire_at: int
    honours_dice: int
    honours_faces: list[str]
    medal_skill: int
    skill_limit: int


class Pilot(Unit):
    noun: ClassVar[str] = "pilot"
    campaign: "Squadron" = hidden()
    parent: "Member" = hidden()
    ship: Ship
    card: PilotCard = hidden()
    status: Literal["active", "retired"] = "active"
    skill: int = stored(0, honour="Highest skill")
    xp: int = stored(0, "XP")
    xp_spent: int = hidden(0)
    joined_in: Entry = hidden()
    upgrades: tuple[Upgrade, ...] = ()
    injuries: tuple[Damage, ...] = ()
    ship_damage: tuple[Damage, ...] = ()
    criticals: int = stored(0, "Critical results")
    medals: int = stored(0, honour="Most medals")
    kills: int = stored(0, honour="Most kills")
    named_kills: int = stored(0, honour="Most named pilots shot down")
    missions: int = stored(0, honour="Most missions flown")

    def found_by(self) -> list[PilotCard]:
        return [self.card]

    @figure("xwing.points")
    def points(self) -> Total:
        card, rate = self.card, self.campaign.settings.points_per_skill
        terms = [Term(c.name, c.points, "xwing.points", c) for c in (card, *self.upgrades)]
        if rate and (steps := self.skill - card.skill) > 0:
            terms.append(Term(f"{counted(steps, 'step')} of skill", steps * rate, "xwing.points"))
        return Total(terms)

    @figure("xwing.xp", "XP earned", public=False)
    def xp_earned(self) -> Total:
        return Total([Term("Unspent", self.xp), Term("Spent or lost", self.xp_spent)])

    @figure("xwing.cards", public=False)
    def starting_hull(self) -> Total:
        lost = self.campaign.settings.direct_hit_hull
        hits = (Term(c.name, -lost, "xwing.cards", c) for c in self.ship_damage if c.direct_hit)
        return Total([*self.rating("hull").terms, *hits])

    def rating(self, value: str) -> Total:
        """Attack, agility, hull or shields, with what the cards add."""
        amounts = ((card, getattr(card, value)) for card in (self.ship, self.card, *self.upgrades))
        return Total(Term(card.name, n, "xwing.build", card) for card, n in amounts if n)

    @property
    def skill_at_table(self) -> Total:
        cards = (Term(c.name, c.skill, "xwing.train", c) for c in self.upgrades if c.skill)
        return Total([Term("Skill", self.skill, "xwing.train"), *cards])

    @property
    def slots(self) -> tuple[str, ...]:
        """Before any that upgrades grant or take up."""
        rules = self.campaign.settings
        earned = self.skill >= rules.elite_at and "Elite" not in self.card.slots
        return (*["Elite"] * earned, *self.card.slots, *rules.common_slots)

    @property
    def all_slots(self) -> tuple[str, ...]:
        return (*self.slots, *(slot for card in self.upgrades for slot in card.grants))

    def has_slot_for(self, card: Upgrade) -> bool:
        return {*card.slots} <= {*self.all_slots}

    @property
    def harm(self) -> tuple[Damage, ...]:
        return self.injuries + self.ship_damage


class Member(Player[Pilot]):
    campaign: "Squadron" = hidden()

    @property
    def vacancies(self) -> int:
        wanted = self.campaign.settings.pilots_per_player
        return max(wanted - len(self.living), 0) if self.roster else 0

    @figure("xwing.xp", "XP earned", public=False)
    def xp_earned(self) -> Total:
        return total_of(self.units, "xp_earned", "xwing.xp")

    @figure("xwing.xp", public=False)
    def kills(self) -> Total:
        return total_of(self.units, "kills", "xwing.xp")

    @figure("xwing.honours", public=False)
    def medals(self) -> Total:
        return total_of(self.units, "medals", "xwing.honours")


class Mission(Record):
    number: int
    points: int
    briefing: str
    following: "Mission | None" = None


class Sortie(NamedTuple):
    """One pilot's part in a mission, as it then was."""

    pilot: Pilot
    points: Total
    hull: int | None
    fate: Fate
    kills: tuple[Kill, ...]
    used: tuple[Upgrade, ...]
    xp: Total
    working: str


class Flight(Battle):
    """A mission as it was flown."""

    mission: Mission
    outcome: str
    points: Total
    wingmen: tuple[Term, ...] = hidden()
    sorties: list[Sortie] = hidden()

    def found_by(self) -> list[str]:
        return [kill.name for each in self.sorties for kill in each.kills if kill.named]

    @property
    def link(self) -> Link:
        return Link(self.mission.name, address(self))

    @figure("xwing.xp", "XP")
    def xp(self) -> dict[str, Total]:
        names = Counter(fold(each.pilot.name) for each in self.sorties)
        return {
            f"{pilot.parent.name}/{pilot.name}" if names[fold(pilot.name)] > 1 else pilot.name: xp
            for pilot, xp in ((each.pilot, each.xp) for each in self.sorties)
        }


class Squadron(Campaign[Member]):
    settings: Rules
    battles: Table[Flight]
    next_mission: Mission | None = None
    victory_points: int = 0
    missions: Table[Mission] = table(public=False)
    last_mission: Mission | None = hidden(None)

    @property
    def bounties(self) -> Bounties:
        return self.catalog.remember("bounties", lambda: Bounties(self))

    @property
    def callsign(self) -> str:
        return str(self.config["squadron"]["name"] or self.name)

    @property
    def length(self) -> int:
        """In missions."""
        return self.last_mission.number if self.last_mission else 0

    @property
    def faction(self) -> str:
        return str(self.config["squadron"]["faction"])

    @property
    def leader(self) -> Member | None:
        name = self.config["squadron"]["leader"]
        return self.player(name) if name else None

    @property
    def active(self) -> list[Pilot]:
        return [pilot for player in self.players for pilot in player.living]

    @property
    def pilots(self) -> list[Pilot]:
        """The retired too."""
        return [pilot for player in self.players for pilot in player.units]
