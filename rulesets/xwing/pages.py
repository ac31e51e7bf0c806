"""The campaign's own parts of the site."""

from collections.abc import Iterable, Iterator, Sequence

from warledger.api import (
    Cell,
    Chart,
    Facts,
    Fold,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Prose,
    Section,
    Small,
    Snapshots,
    Tag,
    Tile,
    Tiles,
    Value,
    counted,
    filled,
    tally,
)

from . import boards, building
from .state import Flight, Member, Pilot, Sortie, Squadron

CHARTS: Sequence[Chart[Squadron]] = (
    Chart("XP earned", lambda squadron: {each: each.xp_earned for each in squadron.players}),
    Chart("Kills", lambda squadron: {each: each.kills for each in squadron.players}),
)
_FATES = {
    "ok": Tag("came home", "good"),
    "limped": Tag("limped away", "warn"),
    "ejected": Tag("ejected", "bad"),
}
_ACES_ON_THE_FRONT = 5


def stage(squadron: Squadron) -> str:
    if mission := squadron.next_mission:
        return f"Mission {mission.number:,} of {squadron.length:,}"
    return f"{counted(squadron.length, 'mission')} flown"


def standing(squadron: Squadron) -> Cell:
    unit = "victory point." if squadron.victory_points == 1 else "victory points."
    points = Phrase(f"{squadron.callsign} has", Value(squadron, "victory_points"), unit)
    aces = boards.aces(squadron)
    best = [pilot for pilot in aces if pilot.kills == aces[0].kills]
    if not best:
        return points
    who = Phrase(best[0], "leads") if len(best) == 1 else f"{len(best)} pilots lead"
    return Phrase(points, who, f"with {counted(best[0].kills, 'kill')}.")


def pages(squadron: Squadron, _: Snapshots) -> Iterator[Page]:
    yield Page("pilots", squadron.callsign, lambda: _cards(squadron.pilots), "Pilots")
    yield Page("missions", "The mission log", lambda: boards.mission_log(squadron), "Missions")
    yield Page("kills", "The kill board", lambda: boards.kills(squadron), "Kills")


def front(squadron: Squadron, _: Squadron) -> Iterator[Section]:
    yield boards.track(squadron)
    if squadron.next_mission:
        yield boards.flight_line(squadron, squadron.next_mission)
    aces = boards.aces(squadron)[:_ACES_ON_THE_FRONT]
    yield boards.kill_board(aces, "Top of the kill board", Link("The whole board", "kills"))


def _figures(pilot: Pilot, **labels: str) -> dict[str, Cell]:
    return {label: Value(pilot, name) for name, label in labels.items()}


def _card(pilot: Pilot) -> Tile:
    facts = _figures(pilot, skill="Skill", xp="XP", kills="Kills")
    facts |= (
        _figures(pilot, missions="Missions") if pilot.gone else _figures(pilot, points="Points")
    )
    limit = pilot.campaign.settings.retire_at
    lines = {
        "Medals": pilot.medals
        and Phrase(Tag("★" * min(pilot.medals, 5), "warn"), Value(pilot, "medals")),
        "Upgrades": tally(pilot.upgrades),
        "Injuries": tally(pilot.injuries),
        "Ship damage": tally(pilot.ship_damage),
        "Critical results": pilot.criticals and Phrase(Value(pilot, "criticals"), f"of {limit}"),
        "Retired in": pilot.lost_in,
    }
    subtitle = Phrase([pilot.ship, pilot.parent], boards.condition(pilot))
    return Tile(pilot, subtitle, facts, filled(lines), owner=pilot.parent, faded=pilot.gone)


def _cards(pilots: Iterable[Pilot]) -> Iterator[Section]:
    groups: dict[str, list[Tile]] = {"Active pilots": [], "Retired": []}
    for pilot in pilots:
        groups["Retired" if pilot.gone else "Active pilots"].append(_card(pilot))
    if not any(groups.values()):
        yield Section("Active pilots", Items([], "None until a roster is filed."))
    yield from (Section(title, Tiles(tiles)) for title, tiles in groups.items() if tiles)


def player(squadron: Squadron, player: Member) -> Iterator[Section]:
    facts: dict[str, Cell] = {
        "XP earned": Value(player, "xp_earned"),
        "Kills": Value(player, "kills"),
        "Medals": Value(player, "medals"),
    }
    yield Section("", Facts(facts | ({"Post": "Leader"} if player is squadron.leader else {})))
    yield from _cards(player.units)
    if squadron.finished:
        return
    yield from (_within_reach(squadron, pilot) for pilot in player.living)
    if player.vacancies:
        cards = building.green_cards(squadron).items()
        rows = [[Phrase(ship, Small(card)), card.skill, card.points] for ship, card in cards]
        note = f"{player} may enlist {counted(player.vacancies, 'green pilot')}, for nothing."
        grid = Grid(["Ship", "Skill", "Points"], rows)
        yield Section("An empty cockpit", grid, rule="xwing.pilots", note=note)


def _within_reach(squadron: Squadron, pilot: Pilot) -> Section:
    hangar = building.Hangar(squadron, pilot)
    by_slot: dict[str, list[list[Cell]]] = {}
    for card in sorted(hangar.on_offer(), key=lambda card: card.points):
        if (price := building.upgrade_price(squadron, card)) <= max(pilot.xp, 0):
            by_slot.setdefault(" and ".join(card.slots), []).append([card, price, card.points])
    training: Cell = "At its limit"
    if building.can_train(squadron, pilot):
        price = building.training_price(squadron, pilot)
        afford = (
            Tag("affordable", "good") if price <= pilot.xp else Tag(f"{price - pilot.xp} short")
        )
        training = Phrase(f"{price} XP", afford)
    facts = {"XP to spend": Value(pilot, "xp"), "Next step of skill": training}
    return Section(
        f"Within {pilot}’s reach",
        Facts(facts | {"Free slots": tally(hangar.free.elements())}),
        *(
            Fold(f"{slot}: {counted(len(rows), 'card')}", Grid(["Card", "XP", "Points"], rows))
            for slot, rows in by_slot.items()
        ),
        rule="xwing.upgrades",
    )


def pilot(squadron: Squadron, pilot: Pilot) -> Iterator[Section]:
    card = _card(pilot)
    career = _figures(pilot, missions="Missions", xp_earned="XP earned", named_kills="Named kills")
    about = {"Ship": Phrase(pilot.ship, Small(pilot.card)), "Condition": boards.condition(pilot)}
    yield Section("", Facts({**card.facts, **career}), Facts({**about, **card.lines}))
    if not (pilot.gone or squadron.finished):
        yield _within_reach(squadron, pilot)


def _deeds(sortie: Sortie) -> Cell:
    parts: list[Cell] = [_FATES[sortie.fate]]
    if sortie.fate != "ok":
        parts.append(Small(f"Hull {sortie.hull}".replace("-", "−")))
    if sortie.kills:
        parts.append(Small(f"Shot down {', '.join(tally(kill.name for kill in sortie.kills))}"))
    if sortie.used:
        parts.append(Small(f"Used {', '.join(tally(sortie.used))}"))
    return Phrase(*parts)


def flight(squadron: Squadron, flight: Flight) -> Iterator[Section]:
    mission = flight.mission
    facts = {
        f"Mission {mission.number:,}": mission.name,
        "Result": boards.result(flight),
        "Points": Phrase(flight.points, f"of {mission.points}"),
    }
    yield Section("", Facts(facts))
    if mission.briefing:
        yield Section("Briefing", Prose(mission.briefing))
    rows = [[Phrase(s.pilot, Small(s.pilot.parent)), _deeds(s), s.xp] for s in flight.sorties]
    wingmen = tally(f"{each.label} ({each.amount})" for each in flight.wingmen)
    grid = Grid(["Pilot", "Outcome", "XP"], rows, "None of the players’ pilots flew.")
    note = f"Wingmen: {', '.join(wingmen)}." if wingmen else None
    yield Section("Debriefing", grid, rule="xwing.xp", note=note)
