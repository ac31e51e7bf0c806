"""Capital ships and escort squadrons, in any kind of campaign."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from warledger.api import (
    Campaign,
    Map,
    Player,
    Refusal,
    Row,
    Settings,
    Term,
    Unit,
    counted,
    hidden,
    listed,
    roll_on,
    spelling_of,
    stored,
    tally,
)

from .cards import (
    ShipClass,
    Vessel,
    classes_named,
    classes_of,
    find_class,
    find_fleet,
    fleet_list_of,
)

S = TypeVar("S", bound="Ship")
_OF_ONE_SHIP = ("points", "launch_bays", "nova_cannon", "extras")


class CrewRules(Settings):
    """The settings of the rules on crews, which other rulesets borrow with these ships."""

    starting_leadership: list[Row]
    top_leadership: int
    experience_modifiers: dict[str, int]
    experience_table: list[Row]
    skill_table: list[Row]


def crew_rules(campaign: Campaign) -> CrewRules:
    return cast(CrewRules, campaign.settings)


class Ship(Unit):
    """A capital ship, which has a `hull`, or a squadron, which has `escorts`."""

    parent: Player = hidden()
    hull: Vessel | None = stored(None, key="class")
    escorts: tuple[Vessel, ...] = ()
    extras: dict[str, int] = stored({})
    leadership: int = stored(0, honour="Highest Leadership")
    skills: tuple[str, ...] = ()
    rerolls: int = stored(0, "Re-rolls", honour="Most re-rolls")

    @property
    def vessels(self) -> tuple[Vessel, ...]:
        return (self.hull,) if self.hull else self.escorts

    @property
    def description(self) -> str:
        """`Mars Class Battlecruiser`, or `3x Sword Frigate and Cobra Destroyer`."""
        return listed(tally(self.vessels)) if self.vessels else "Escort squadron"

    def worth(self, rule: str) -> list[Term]:
        """The terms of its value."""
        terms = [Term(each.name, each.points, rule, each.card) for each in self.vessels]
        return terms + [Term(name, points, rule) for name, points in self.extras.items()]


def _has_moved_classes(player: Player) -> bool:
    ships = [each for each in player.units if isinstance(each, Ship)]
    vessels = [*getattr(player, "reserves", ()), *(v for ship in ships for v in ship.vessels)]
    return any(each.card.moved_to for each in vessels)


def classes_for(player: Player) -> list[ShipClass]:
    """Those that the player can add to their fleet."""
    classes = classes_of(player.campaign.catalog, fleet_list_of(player))
    return [card for card in classes if not card.moved_to or _has_moved_classes(player)]


def read_vessel(player: Player, written: Map, bought: bool = False) -> Vessel:
    campaign = player.campaign
    card = find_class(campaign.catalog, fleet_list_of(player), written["class"])
    if card.moved_to and not _has_moved_classes(player):
        message = (
            f"The {card.fleet} fleet has no class {card}, which is of the {card.moved_to} fleet"
        )
        hint = f"Take another, or have an organiser make {player}'s fleet {card.moved_to}."
        raise Refusal("core.unknown-name", message, hint, written["class"])
    if card.bays_by_option and not (written["launch_bays"] or card.launch_bays):
        message = f"The launch bays of the {card} depend on the variant"
        hint = f"Say how many it has, as in {{class: {written['class']}, launch_bays: 2}}."
        campaign.refuse("core.schema", message, hint, written["class"])
    return Vessel.as_written(card, written, bought)


def read_escorts(player: Player, items: list[Map], bought: bool = False) -> tuple[Vessel, ...]:
    escorts = tuple(read_vessel(player, item, bought) for item in items)
    for escort, item in zip(escorts, items, strict=True):
        if not escort.is_escort:
            message = f"The {escort} is a capital ship, and cannot be in a squadron"
            raise Refusal("core.schema", message, "Give it a name of its own and a `class`.", item)
    return escorts


def read_ship(kind: type[S], player: Player, name: str, written: Map, bought: bool = False) -> S:
    """A unit as a roster or a purchase describes it. It is no one's until it is commissioned."""
    if bool(written["class"]) == bool(written["escorts"]):
        message = f"{name} needs either a `class` or `escorts`"
        hint = "A capital ship has a `class`, and a squadron has `escorts: [3x Sword]`."
        raise Refusal("core.schema", message, hint, name)
    if written["escorts"]:
        for key in (key for key in _OF_ONE_SHIP if key in written):
            hint = "State an escort's own figures, as in `escorts: [{class: Sword, points: 40}]`."
            message = f"A squadron has no `{key}`"
            player.campaign.refuse("core.schema", message, hint, written.at(key))
        return kind(name=name, escorts=read_escorts(player, written["escorts"], bought))
    hull = read_vessel(player, written, bought)
    if hull.is_escort:
        hint = f"Write {name} as a squadron, with `escorts: [{written['class']}]`."
        raise Refusal("core.schema", f"The {hull} is an escort", hint, written["class"])
    return kind(name=name, hull=hull, extras=dict(written["extras"]))


def commission(player: Player, ship: S, written: Map, rule: str, how: str) -> S:
    """Adds it to the player's units, with the `leadership` written or else a roll for it."""
    with player.campaign.because(rule, f"{ship} {how}: {ship.description}", ship.name):
        player.units.add(ship)
    _give_leadership(ship, written["leadership"], written)
    return ship


def _give_leadership(ship: Ship, stated: int | None, written: Any = None) -> None:
    campaign, rules = ship.campaign, crew_rules(ship.campaign)
    if stated is None and ship.hull and ship.hull.card.leadership:
        stated = ship.hull.card.leadership
    elif stated is None:
        row = roll_on(rules.starting_leadership, ship, "leadership", "gothic.leadership")
        if row is None:
            return
        stated = row[spelling_of(ship.vessels[0].card.fleet, row) or "leadership"]
        if (made := campaign.dice.made) and made[-1].subject is ship:
            made[-1].result = f"Ld {stated}"
    elif stated > rules.top_leadership:
        message = f"{ship} has Leadership {stated}, and the most is {rules.top_leadership}"
        hint = "Lower it, or leave it out and roll for it."
        campaign.refuse("gothic.leadership", message, hint, written.at("leadership"))
    with campaign.because("gothic.leadership", f"{ship} began with Leadership {stated}", written):
        ship.leadership = stated


def check_leadership_table(campaign: Campaign) -> None:
    """A column that names no fleet would never be read."""
    columns = {key: None for row in crew_rules(campaign).starting_leadership for key in row}
    # The bundled table also serves catalogues that lack some of its fleets.
    for fleet in columns if "starting_leadership" in campaign.own_settings else ():
        if fleet not in ("up_to", "leadership"):
            with campaign.attempt():
                find_fleet(campaign.catalog, fleet)


def check_ruled_on(ship: Ship) -> None:
    """A ruling can set any field, but must leave a capital ship or a squadron, with a crew."""
    is_capital = ship.hull and not ship.hull.is_escort and not ship.escorts
    is_squadron = not ship.hull and ship.escorts and all(each.is_escort for each in ship.escorts)
    if not (is_capital or is_squadron):
        message = f"This ruling leaves {ship} neither a capital ship nor a squadron of escorts"
        hint = "Set the `class` of a capital ship, or the `escorts` of a squadron."
        ship.campaign.refuse("core.schema", message, hint)
    elif not ship.leadership and ship.is_new:
        _give_leadership(ship, None)


def has_disengaged(report: Map) -> bool:
    return bool(report["disengaged"] or report["fate"] == "disengaged")


def take_by_class(player: Player, names: Iterable[str], among: Iterable[Vessel]) -> list[Vessel]:
    """The first vessel of each class named. It stops at the first name for which none is left."""
    left, taken, catalog = list(among), [], player.campaign.catalog
    cards = {each.card for each in left}
    for name in names:
        # Among these few, a name may be clear that is not so in the whole fleet.
        had = classes_named(catalog, name, cards.__contains__)
        card = had[0] if len(had) == 1 else find_class(catalog, fleet_list_of(player), name)
        vessel = next((each for each in left if each.card is card), None)
        if vessel is None:
            break
        left.remove(vessel)
        taken.append(vessel)
    return taken


def lost_escorts(ship: Ship, lost: list[int | str], rule: str, at: object) -> list[Vessel]:
    """The escorts that a report's `lost` means, in its order. Of a class, the last go first."""
    if not lost or lost == [0]:
        return []
    if ship.hull:
        message = f"{ship} is a capital ship, and has no escorts to lose"
        raise Refusal(rule, message, "Give its `fate` instead.", at)
    if len(lost) == 1 and isinstance(lost[0], int):
        return _by_count(ship, lost[0], rule, at)
    found = take_by_class(ship.parent, map(str, lost), reversed(ship.escorts))
    if len(found) < len(lost):
        message = f"{ship} cannot lose {listed(tally(lost))}: it has {ship.description}"
        raise Refusal(rule, message, "List only escorts that it has.", at)
    return found


def _by_count(ship: Ship, count: int, rule: str, at: object) -> list[Vessel]:
    escorts = ship.escorts
    if count > len(escorts):
        message = f"{ship} cannot lose {count}: it has {counted(len(escorts), 'escort')}"
        raise Refusal(rule, message, f"Write at most {len(escorts)}.", at)
    if count < len(escorts) and any(each.card is not escorts[0].card for each in escorts):
        message = f"{ship} is a mixed squadron, so a number does not say which escorts it lost"
        raise Refusal(rule, message, f"List their classes. It has {ship.description}.", at)
    return list(escorts[len(escorts) - count :])
