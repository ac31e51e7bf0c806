"""The pages of fleets, ships and games."""

from collections import Counter
from collections.abc import Iterator

from warledger.api import (
    Cell,
    Facts,
    Fold,
    Grid,
    Items,
    Phrase,
    Section,
    Small,
    Sums,
    Tag,
    Tile,
    Tiles,
    Value,
    filled,
    listed,
    tally,
)

from .cards import Vessel, classes_of
from .crews import skill_effects
from .limits import bays_of, force_value, list_limits, reserve_value
from .schedule import round_name
from .state import Admiral, Game, League, Sortie, Warship

HEAVY_DAMAGE = Tag("heavy damage", "warn")
_SHOWN_AT_ONCE = 12
_FATES = {"ok": Tag("ok", "good"), "crippled": Tag("crippled", "warn")}
_AFTERWARDS = {
    "fit": Tag("fit", "good"),
    "heavy-damage": HEAVY_DAMAGE,
    "escort-lost": Tag("one lost for good", "warn"),
    "beyond-repair": Tag("beyond repair", "bad"),
    "destroyed": Tag("destroyed", "bad"),
}


def _wealth(player: Admiral) -> dict[str, Cell]:
    return {"Fleet value": Value(player, "fleet_value"), "Resources": Value(player, "resources")}


def fleets(league: League) -> Iterator[Section]:
    tiles = []
    for player in league.players:
        fleet = player.living
        lines = {
            "Flagship": player.flagship,
            "Capital ships": [ship for ship in fleet if ship.hull and ship is not player.flagship],
            "Squadrons": player.squadrons,
            "Heavy damage": [ship for ship in fleet if ship.heavy_damage],
            "Skills": [f"{listed(ship.skills)} ({ship})" for ship in fleet if ship.skills],
            "Reserves": tally(player.reserves),
        }
        subtitle = player.faction + ("" if player.roster else ", with no roster yet")
        has_left = player.left < league.today
        tiles.append(Tile(player, subtitle, _wealth(player), lines, owner=player, faded=has_left))
    yield Section("", Tiles(tiles))


def armament(league: League, ship: Warship) -> list[str]:
    """What counts against the limits."""
    bays = sum(bays_of(league, each) for each in ship.vessels)
    nova = any(each.nova_cannon for each in ship.vessels)
    return ([f"{bays} launch bays"] if bays else []) + (["nova cannon"] if nova else [])


def _tile(league: League, ship: Warship) -> Tile:
    facts = {"Value": Value(ship, "value"), "Ld": Value(ship, "leadership")}
    facts["Games"] = Value(ship, "games")
    for label, name in (("Kills", "kills"), ("Re-rolls", "rerolls")):
        if getattr(ship, name):
            facts[label] = Value(ship, name)
    tags = [Tag("flagship")] if ship is ship.parent.flagship else []
    tags += [HEAVY_DAMAGE] if ship.heavy_damage else []
    tags += [Tag(ship.status.replace("-", " "), "bad")] if ship.gone else []
    lines: dict[str, Cell] = {
        "Carries": armament(league, ship),
        "Extras": [f"{name} ({points})" for name, points in ship.extras.items()],
        "Bought, and so outside the list": tally(each for each in ship.vessels if each.bought),
        **{f"Skill: {skill}": effect or "Yes" for skill, effect in skill_effects(ship).items()},
        "Struck off in": ship.lost_in,
    }
    subtitle = Phrase(ship.description if ship.vessels else "Escort squadron", *tags)
    return Tile(ship, subtitle, facts, lines, owner=ship.parent, faded=ship.gone)


def unit(league: League, ship: Warship) -> Iterator[Section]:
    tile = _tile(league, ship)
    yield Section("", Facts({**tile.facts, "Class": tile.subtitle, **filled(tile.lines)}))


def player(league: League, player: Admiral) -> Iterator[Section]:
    standings = league.standings
    facts: dict[str, Cell] = {"Place": standings.index(player) + 1} if player in standings else {}
    facts["League points"] = Value(player, "league_points")
    facts |= {name.capitalize(): Value(player, name) for name in ("won", "drawn", "lost")}
    yield Section("", Facts(facts | _wealth(player)))
    groups = {
        "Capital ships": [ship for ship in player.living if ship.hull],
        "Escort squadrons": player.squadrons,
        "Struck off": [ship for ship in player.units if ship.gone],
    }
    for title, ships in groups.items():
        if ships:
            yield Section(title, Tiles([_tile(league, ship) for ship in ships]))
    if player.roster:
        yield _reserves(league, player)
    if player.roster and not league.finished:
        yield _shipyard(league, player)


def _room_for(league: League, player: Admiral, vessel: Vessel) -> Cell:
    limits = list_limits(league, player, vessel)
    over = [f"{each.over} {each.what}" for each in limits if each.over]
    return f"Over by {listed(over)}" if over else Tag("yes", "good")


def _reserves(league: League, player: Admiral) -> Section:
    counts = Counter(each.card for each in player.reserves)
    # A call-up takes the first of a class.
    firsts = [next(each for each in player.reserves if each.card is card) for card in counts]
    rows = [[v.name, counts[v.card], v.points, _room_for(league, player, v)] for v in firsts]
    room = {
        f"{each.what.capitalize()}, of {each.most:,}": each.used
        for each in list_limits(league, player)
        if each.most or each.used
    }
    return Section(
        "The list and its reserves",
        Facts(room | {"Points in reserve": reserve_value(player)}),
        Grid(["In reserve", "Number", "Points", "Room for one"], rows, "Nothing is in reserve."),
        rule="gothic.call-up",
    )


def _shipyard(league: League, player: Admiral) -> Section:
    purse = player.resources
    classes = sorted(classes_of(league.catalog, player.faction), key=lambda card: card.points)
    within = Items(
        [f"{card} ({card.points})" for card in reversed(classes) if card.points <= purse],
        "Nothing at present.",
    )
    beyond = [[c.name, c.points, c.points - purse] for c in classes if c.points > purse]
    return Section(
        "Within reach",
        Fold("Affordable now", within) if len(within.items) > _SHOWN_AT_ONCE else within,
        *([Fold("To save up for", Grid(["Class", "Cost", "Short by"], beyond))] if beyond else []),
        rule="gothic.purchase",
        note=Phrase(
            "With",
            Value(player, "resources"),
            f"Resources: {len(within.items)} of {len(classes)} classes.",
        ),
    )


def _in_the_game(sortie: Sortie) -> Cell:
    fate = _FATES.get(sortie.fate) or Tag(sortie.fate.replace("-", " "), "bad")
    if sortie.lost:
        fate = Tag(f"lost {len(sortie.lost)} of {len(sortie.vessels)}", "warn")
    remarks = {
        "began crippled": sortie.began_crippled,
        "a hulk first": sortie.report["was_hulk"],
        "disengaged": sortie.disengaged,
    }
    said: list[Cell] = [text for text, holds in remarks.items() if holds]
    return Phrase(
        fate, Small(said + [Phrase(f"it {deed}", enemy) for enemy, deed in sortie.deeds.items()])
    )


def game(league: League, game: Game) -> Iterator[Section]:
    facts: dict[str, Cell] = {"Stage": round_name(game.round), "Scenario": game.scenario}
    facts |= {"Points": game.points, "Held the field": game.held_field}
    yield Section("", Facts(filled(facts) | {f"{each}'s VP": vp for each, vp in game.vp.items()}))
    for each, force in game.forces.items():
        rows = [
            [
                Phrase(ship, Small([*tally(sortie.vessels), sortie.value])),
                _in_the_game(sortie),
                _AFTERWARDS.get(sortie.afterwards),
            ]
            for ship, sortie in force.items()
        ]
        grid = Grid(["Unit and value", "In the game", "Afterwards"], rows, "None listed.")
        note = Phrase(force_value(force), f"of {game.points:,} points.")
        yield Section(f"{each}'s force", grid, note=note)
    if game.income:
        yield Section("Income", Sums(game.income), rule="gothic.income")
