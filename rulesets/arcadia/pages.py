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
    Section,
    Small,
    Sums,
    Tag,
    Tile,
    Tiles,
    Total,
    Value,
    counted,
    filled,
    listed,
    together,
)

from ..gothic.crews import skill_effects
from . import armies, stragglers
from .briefings import briefing
from .experience import crews_of
from .holdings import leaders, revenues
from .map_pages import grids, neighbourhood
from .position import Position
from .reach import within_reach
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

CHARTS: Sequence[Chart[War]] = (
    Chart("Territory, in regions", lambda war: {p: p.territory for p in war.players}),
    Chart("Troops, in points", lambda war: {p: p.troops for p in war.players}),
    Chart("Ships, in points", lambda war: {p: p.tonnage for p in war.players if p.fleet}),
    Chart("Resources", lambda war: {p: p.resources for p in war.players}),
)
_FATES = {
    "ok": Tag("ok", "good"),
    "mauled": Tag("left weak", "warn"),
    "crippled": Tag("crippled", "warn"),
    "destroyed": Tag("destroyed", "bad"),
    "merged": Tag("merged"),
}


def stage(war: War) -> str:
    last = f" of {war.settings.turns}" if war.settings.turns else ""
    left = len(war.listings) + sum(len(player.raids) for player in war.players)
    phase = f"{counted(left, 'battle')} to report" if war.phase == "battles" else "orders"
    return f"Turn {war.turn}{last}: {phase}"


def standing(war: War) -> Cell:
    if war.finished:
        return "The war ended with no winner."
    ahead = leaders(war)
    most = revenues(war)[ahead[0]]
    if not most:
        return None
    verb = "leads" if len(ahead) == 1 else "are level"
    share = f"{most} of {sum(revenues(war).values())}"
    return Phrase(together(ahead), f"{verb}, with regions that pay {share}.")


def _power(player: Commander) -> dict[str, Cell]:
    names = {"Regions": "territory", "Revenue": "revenue", "Resources": "resources"}
    names |= {"Troops": "troops"} | ({"Ships": "tonnage"} if player.fleet else {})
    return {label: Value(player, name) for label, name in names.items()}


def _skies(war: War, player: Commander) -> list[str]:
    return [planet for planet, players in war.superiority.items() if player in players]


def _player_tiles(war: War, players: Iterable[Commander]) -> Tiles:
    return Tiles(
        [
            Tile(
                each,
                [cell for cell in (each.faction, each.alliance) if cell],
                _power(each),
                {"Space superiority": _skies(war, each)},
                owner=each,
                faded=bool(each.roster and not each.afield),
            )
            for each in players
        ]
    )


def front(war: War, _: War) -> Iterator[Section]:
    onward = Link("The legend, the briefings, and the war turn by turn", "map")
    for number, (grid, _places, picture) in enumerate(grids(war, scene_of(war))):
        yield Section(grid, picture, note=None if number else onward)
    yield Section("The powers", _player_tiles(war, war.players))


def side(war: War, side: Side) -> Iterator[Section]:
    yield Section("", _player_tiles(war, (each for each in war.players if each.alliance is side)))
    yield Section("What its regions pay", Sums({side: revenues(war)[side]}), rule="arcadia.revenue")


def _state(position: Position, each: Formation) -> list[Cell]:
    if each.gone:
        return [_FATES[each.status]]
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
    rows = [[Phrase(s, condition(s)), Value(s, "leadership"), Value(s, "value")] for s in ships]
    return Grid(["Ship", "Ld", "Value"], rows)


def player(war: War, player: Commander) -> Iterator[Section]:
    facts = _power(player)
    if player.fleet:
        facts |= {"Ship points": Value(player, "ship_points"), "Renown": Value(player, "renown")}
    more = {"Rank": player.rank, "Side": player.alliance, "Space superiority": _skies(war, player)}
    yield Section("", Facts(facts | filled(more)))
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
    if player.roster and not war.finished:
        yield within_reach(war, player)
    if places := [*player.regions, *(each for each in war.sectors if each.holder is player)]:
        yield Section("Holdings", Items(places), rule="arcadia.control")
    units = (*player.forces, *player.fleets, *player.units)
    if gone := [Phrase(each, _FATES[each.status]) for each in units if each.gone]:
        yield Section("Gone from the map", Items(gone))


def place(war: War, place: Place) -> Iterator[Section]:
    data = place.spot.data
    facts: dict[str, Cell] = {"Held by": place.holder or "No one", "Planet": place.planet}
    if isinstance(place, Region):
        features = ["a city"] if data["city"] else []
        features += ["fortifications"] if place.fortified else []
        features += [f"a centre built by {place.centre}"] if place.centre else []
        facts |= {"Pays": Total([place.revenue]), "Terrain": data["terrain"]}
    elif isinstance(place, Sector):
        features = ["asteroids"] * data["asteroids"] + ["a jump point"] * data["jump_point"]
        features += ["a repair facility"] if place.has_facility else []
        facts["Space superiority"] = place.superior
    facts |= {"It has": features and listed(features), "Borders": place.neighbours}
    about = [Prose(data["description"])] if data["description"] else []
    yield Section("", *about, Facts(filled(facts)), neighbourhood(war, place))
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
        yield armies.section(each.army_list)
    if not each.gone:
        yield Section("Where it stands", neighbourhood(war, each.at))


def ship(war: War, ship: Warship) -> Iterator[Section]:
    names = {"Value": "value", "Ld": "leadership", "Battles survived": "battles_survived"}
    names |= {"Hits": "hits", "Damage": "damage"} if ship.hull else {}
    crews = crews_of(ship)
    lines: dict[str, Cell] = {
        "Class": ship.description if ship.vessels else "Escort squadron",
        "Fleet": ship.fleet or (_FATES["destroyed"] if ship.gone else "In reserve"),
        "State": ship.crippled and _FATES["crippled"],
        "Ld of each escort": len({*crews}) > 1 and crews,
        "Skills": [Phrase(skill, Small(does)) for skill, does in skill_effects(ship).items()],
        "Refits": ship.refits,
        "Re-rolls": ship.rerolls,
        "Lost in": ship.lost_in,
    }
    yield Section("", Facts({label: Value(ship, n) for label, n in names.items()} | filled(lines)))


def fight(war: War, fight: Fight) -> Iterator[Section]:
    facts = {"Points": fight.points, "Turn": fight.turn, "Where": fight.at}
    more = {"Scenario": fight.scenario, "Against": fight.raiders}
    yield Section("", Facts(facts | filled(more)))
    for each, parts in fight.parts.items():
        rows = [[p.unit, p.points, Phrase(_FATES[p.fate], Small(p.remarks))] for p in parts]
        yield Section(f"For {each}", Grid(["Unit", "Points", "Fate"], rows, "None listed."))
    if fight.renown:
        yield Section("Renown", Sums(fight.renown), rule="arcadia.renown")
