"""The front page, and the pages of players, sides, places, forces, fleets, ships and battles."""

from collections.abc import Iterable, Iterator, Sequence

from warledger.api import (
    Cell,
    Chart,
    Facts,
    Grid,
    Items,
    Link,
    Phrase,
    Prose,
    RecordView,
    Section,
    Small,
    Sums,
    Tabs,
    Tag,
    Total,
    Unit,
    Value,
    army_list_section,
    chart_of,
    counted,
    fate_tag,
    filled,
    leaders,
    listed,
    map_forms,
    parts_grid,
    record_grid,
    turn_stage,
    values,
    who_leads,
)

from ..gothic.crews import skill_effects
from . import stragglers
from .briefings import briefing
from .experience import crews_of
from .holdings import revenues
from .map_pages import grids, neighbourhood
from .position import Position
from .scenes import CUT_OFF, scene_of
from .state import (
    Commander,
    Fight,
    Fleet,
    Force,
    Formation,
    Place,
    Region,
    Sector,
    Side,
    War,
    Warship,
)

_LD = ("leadership", "Ld")
CHARTS: Sequence[Chart[War]] = (
    chart_of("Territory, in regions", "territory"),
    chart_of("Troops, in points", "troops"),
    Chart("Ships, in points", lambda war: {p: p.tonnage for p in war.players if p.fleet}),
    chart_of("Resources", "resources"),
)


def stage(war: War) -> str:
    left = len(war.listings) + sum(len(player.raids) for player in war.players)
    return turn_stage(war, war.settings.turns, left)


def standing(war: War) -> Cell:
    if war.finished:
        return "The war ended with no winner."
    ahead = leaders(revenues(war))
    most = revenues(war)[ahead[0]]
    if not most:
        return None
    return who_leads(ahead, f", with regions that pay {most} of {sum(revenues(war).values())}")


def standings(war: War) -> Iterator[Section]:
    paid = revenues(war)
    if any(isinstance(each, Side) for each in paid):
        rows = [*paid.items()]
        yield Section("The sides", Grid(["Side", "Its regions pay"], rows), rule="arcadia.revenue")
    players = sorted(war.players, key=lambda each: -each.revenue)
    grid = record_grid("Player", players, ("revenue", "territory", "troops"))
    yield Section("The powers", grid, rule="arcadia.revenue")


def _skies(player: Commander) -> dict[str, Cell]:
    held = player.campaign.superiority.items()
    return {"Space superiority": [planet for planet, players in held if player in players]}


_POWERS = RecordView[Commander](
    facts=("territory", "revenue", "resources", "troops"),
    if_any=("tonnage",),
    more=_skies,
    subtitle=lambda player: [cell for cell in (player.faction, player.alliance) if cell],
    faded=lambda player: player.roster and not player.afield,
)


def front(war: War, _: War) -> Iterator[Section]:
    onward = Link("The legend, the briefings, and the war turn by turn", "map")
    maps = Tabs({grid: [picture] for grid, _places, picture in grids(war, scene_of(war))})
    yield Section("The map", maps, *map_forms(war), note=onward)
    yield from _POWERS.groups({"The powers": war.players})


def side(war: War, side: Side) -> Iterator[Section]:
    yield from _POWERS.groups({"": (each for each in war.players if each.alliance is side)})
    yield Section("What its regions pay", Sums({side: revenues(war)[side]}), rule="arcadia.revenue")


def _end(unit: Unit) -> Tag:
    return fate_tag(unit.status) if unit.is_lost else Tag(unit.status)


def _state(position: Position, each: Formation) -> list[Cell]:
    if each.gone:
        return [_end(each)]
    tags = [Tag("contested", "bad")] if position.has_enemy(each.at, each.parent) else []
    if isinstance(each, Force):
        tags += [Tag(f"raided: {each.raid}", "bad")] if each.raid else []
        return [
            *tags,
            Tag("in supply", "good") if position.in_supply(each) else Tag(CUT_OFF, "warn"),
        ]
    course = stragglers.course_of(each)
    return [*tags, Tag(f"must join {course.goal}", "warn")] if course else [*tags]


def _formations(war: War, formations: Sequence[Formation], column: str) -> Grid:
    """`column` is `At` for those of one player, and `Player` for those of one place."""
    position = Position(war)
    rows = [
        [f, Phrase(f.at if column == "At" else f.parent, *_state(position, f)), Value(f, "points")]
        for f in formations
    ]
    return Grid(["Name", column, "Points"], rows, "None.")


def condition(ship: Warship) -> Phrase:
    """What it is, and all that it carries into its next battle."""
    tags = [Tag(f"{ship.damage} of {ship.hits} hits lost", "warn")] if ship.damage else []
    tags += [Tag("crippled", "bad")] if ship.crippled else []
    gains = [
        *ship.skills,
        *ship.refits,
        *([counted(ship.rerolls, "re-roll")] if ship.rerolls else []),
    ]
    return Phrase(Small(ship.description), Small(gains), *tags)


def _ships(ships: Iterable[Warship]) -> Grid:
    return record_grid("Ship", ships, (_LD, "value"), lambda ship: Phrase(ship, condition(ship)))


def player(war: War, player: Commander) -> Iterator[Section]:
    facts = values(player, *_POWERS.facts)
    if player.fleet:
        facts |= values(player, "tonnage", "ship_points", "renown")
    more = {"Rank": player.rank, "Side": player.alliance, **_skies(player)}
    payday = war.turn + -war.turn % war.settings.revenue_every
    due = None if war.finished else f"Revenue is next paid at the end of turn {payday}."
    yield Section("", Facts(facts | filled(more)), note=due)
    if player.forces:
        yield Section("Forces", _formations(war, player.army, "At"), rule="arcadia.supply")
    position = Position(war)
    for each in player.navy:
        note = Phrase(
            each, "has", Value(each, "points"), "points at", each.at, *_state(position, each)
        )
        yield Section(each.name, _ships(each.ships), note=note)
    if player.reserve:
        yield Section("In reserve", _ships(player.reserve), rule="arcadia.arrive")
    if places := [*player.regions, *(each for each in war.sectors if each.holder is player)]:
        yield Section("Holdings", Items(places), rule="arcadia.control")
    units = (*player.forces, *player.fleets, *player.units)
    if gone := [Phrase(each, _end(each)) for each in units if each.gone]:
        yield Section("Gone from the map", Items(gone))


def place(war: War, place: Place) -> Iterator[Section]:
    data = place.spot.data
    facts: dict[str, Cell] = {"Held by": place.holder or "No one", "Planet": place.planet}
    if isinstance(place, Region):
        features = ["a city"] if place.city else []
        features += ["fortifications"] if place.fortified else []
        features += [f"a centre built by {place.centre}"] if place.centre else []
        facts |= {"Pays": Total([place.revenue]), "Terrain": data["terrain"]}
    elif isinstance(place, Sector):
        features = ["asteroids"] * data["asteroids"] + ["a jump point"] * data["jump_point"]
        features += ["a repair facility"] if place.has_facility else []
        facts["Space superiority"] = place.superior
    if place.is_impassable:
        facts = {"Planet": place.planet, "Terrain": data["terrain"], "Movement": "Impassable"}
    facts |= {"It has": features and listed(features), "Borders": place.neighbours}
    about = [Prose(data["description"])] if data["description"] else []
    yield Section("", *about, Facts(filled(facts)), neighbourhood(war, place), *map_forms(war))
    if listing := war.listings.get(place):
        yield Section("The battle to fight", Facts(briefing(war, listing)), rule="arcadia.battle")
    if there := Position(war).everyone(place):
        yield Section("Here now", _formations(war, there, "Player"))


def formation(war: War, each: Formation) -> Iterator[Section]:
    facts = {"Points": Value(each, "points"), "Last seen at" if each.gone else "At": each.at}
    state = Phrase(*tags) if (tags := _state(Position(war), each)) else None
    yield Section("", Facts(facts | filled({"State": state, "Gone in": each.lost_in})))
    if isinstance(each, Fleet) and each.ships:
        yield Section("Ships", _ships(each.ships))
    elif isinstance(each, Force) and each.army_list:
        yield army_list_section(each.army_list)
    if not each.gone:
        yield Section("Where it stands", neighbourhood(war, each.at))


def _ship_lines(ship: Warship) -> dict[str, Cell]:
    crews = crews_of(ship)
    return {
        **(values(ship, "hits", "damage") if ship.hull else {}),
        "Fleet": ship.fleet or (_end(ship) if ship.gone else "In reserve"),
        "State": ship.crippled and fate_tag("crippled"),
        "Ld of each escort": len({*crews}) > 1 and crews,
        "Skills": [Phrase(skill, Small(does)) for skill, does in skill_effects(ship).items()],
    }


SHIPS = RecordView[Warship](
    facts=("value", _LD, "battles_survived"),
    lines=("refits", "rerolls"),
    more=_ship_lines,
    subtitle=lambda ship: ship.description,
)


def fight(war: War, fight: Fight) -> Iterator[Section]:
    facts = {"Points": fight.points, "Turn": fight.turn, "Where": fight.at}
    more = {"Scenario": fight.scenario, "Against": fight.raiders}
    yield Section("", Facts(facts | filled(more)))
    for each, parts in fight.parts.items():
        yield Section(f"For {each}", parts_grid(parts, ("Unit", "Points", "Fate")))
    if fight.renown:
        yield Section("Renown", Sums(fight.renown), rule="arcadia.renown")
