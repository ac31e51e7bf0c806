"""The pages of fleets, ships and games."""

from collections import Counter
from collections.abc import Iterator

from warledger.api import (
    Cell,
    Facts,
    Grid,
    Part,
    Phrase,
    RecordView,
    Section,
    Sums,
    Tag,
    fate_tag,
    filled,
    force_section,
    listed,
    round_name,
    tally,
    values,
)

from .cards import Vessel
from .crews import skill_effects
from .limits import bays_of, force_value, list_limits, reserve_value
from .state import Admiral, Game, League, Sortie, Warship

HEAVY_DAMAGE = Tag("heavy damage", "warn")
_WEALTH = ("fleet_value", "resources")
_AFTERWARDS = {
    "fit": Tag("fit", "good"),
    "heavy-damage": HEAVY_DAMAGE,
    "escort-lost": Tag("one lost for good", "warn"),
    "beyond-repair": Tag("beyond repair", "bad"),
    "destroyed": Tag("destroyed", "bad"),
}


def _fleet(player: Admiral) -> dict[str, Cell]:
    fleet = player.living
    return {
        "Flagship": player.flagship,
        "Capital ships": [ship for ship in fleet if ship.hull and ship is not player.flagship],
        "Squadrons": player.squadrons,
        "Heavy damage": [ship for ship in fleet if ship.heavy_damage],
        "Skills": [f"{listed(ship.skills)} ({ship})" for ship in fleet if ship.skills],
        "Reserves": tally(player.reserves),
    }


FLEETS = RecordView[Admiral](
    facts=_WEALTH,
    more=_fleet,
    subtitle=lambda player: player.faction + ("" if player.roster else ", with no roster yet"),
    faded=lambda player: player.left < player.campaign.today,
)


def armament(ship: Warship) -> list[str]:
    """What counts against the limits."""
    bays = sum(bays_of(ship.campaign, each) for each in ship.vessels)
    nova = any(each.nova_cannon for each in ship.vessels)
    return ([f"{bays} launch bays"] if bays else []) + (["nova cannon"] if nova else [])


def _subtitle(ship: Warship) -> Cell:
    tags = [Tag("flagship")] if ship is ship.parent.flagship else []
    tags += [HEAVY_DAMAGE] if ship.heavy_damage else []
    tags += [Tag(ship.status.replace("-", " "), "bad")] if ship.gone else []
    return Phrase(ship.description, *tags)


def _lines(ship: Warship) -> dict[str, Cell]:
    return {
        "Carries": armament(ship),
        "Extras": [f"{name} ({points})" for name, points in ship.extras.items()],
        "Bought, and so outside the list": tally(each for each in ship.vessels if each.bought),
        **{f"Skill: {skill}": effect or "Yes" for skill, effect in skill_effects(ship).items()},
    }


SHIPS = RecordView[Warship](
    facts=("value", ("leadership", "Ld"), ("games", "Games")),
    if_any=(("kills", "Kills"), "rerolls"),
    more=_lines,
    subtitle=_subtitle,
)


def player(league: League, player: Admiral) -> Iterator[Section]:
    standings = league.standings
    facts: dict[str, Cell] = {"Place": standings.index(player) + 1} if player in standings else {}
    facts |= values(player, "league_points", "won", "drawn", "lost", *_WEALTH)
    yield Section("", Facts(facts))
    groups = {
        "Capital ships": [ship for ship in player.living if ship.hull],
        "Escort squadrons": player.squadrons,
        "Struck off": [ship for ship in player.units if ship.gone],
    }
    yield from SHIPS.groups(groups)
    if player.roster:
        yield _reserves(league, player)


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


def _part(ship: Warship, sortie: Sortie) -> Part:
    fate = Tag(sortie.fate.replace("-", " "), "bad") if sortie.destroyed else fate_tag(sortie.fate)
    if sortie.lost:
        fate = Tag(f"lost {len(sortie.lost)} of {len(sortie.vessels)}", "warn")
    remarks = {
        "began crippled": sortie.began_crippled,
        "a hulk first": sortie.report["was_hulk"],
        "disengaged": sortie.disengaged,
    }
    deeds = [Phrase(f"it {deed}", enemy) for enemy, deed in sortie.deeds.items()]
    ending = Phrase(fate, ", then", _AFTERWARDS[sortie.afterwards]) if sortie.afterwards else fate
    return Part(ship, sortie.value, ending, [*filled(remarks), *deeds], tally(sortie.vessels))


def game(league: League, game: Game) -> Iterator[Section]:
    facts: dict[str, Cell] = {"Stage": round_name(game.round), "Scenario": game.scenario}
    facts |= {"Points": game.points, "Held the field": game.held_field}
    yield Section("", Facts(filled(facts) | {f"{each}'s VP": vp for each, vp in game.vp.items()}))
    for each, force in game.forces.items():
        parts = (_part(ship, sortie) for ship, sortie in force.items())
        yield force_section(game.name_of(each), parts, force_value(force), game.points)
    if game.income:
        yield Section("Income", Sums(game.income), rule="gothic.income")
