"""The campaign's own parts of the site."""

from collections.abc import Iterator, Sequence
from functools import partial

from warledger.api import (
    Cell,
    Facts,
    Items,
    Link,
    Page,
    Part,
    Phrase,
    Prose,
    RecordView,
    Section,
    Small,
    Snapshots,
    Tag,
    Value,
    chart_of,
    counted,
    leaders,
    listed,
    parts_grid,
    record_grid,
    tally,
    values,
)

from . import boards
from .building import Hangar
from .orders import ACTIONS
from .state import Flight, Member, Pilot, Sortie, Squadron

CHARTS = (chart_of("XP earned", "xp_earned"), chart_of("Kills", "kills"))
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
    best = leaders({pilot: pilot.kills for pilot in boards.aces(squadron)})
    if not best:
        return points
    who = Phrase(best[0], "leads") if len(best) == 1 else f"{len(best)} pilots lead"
    return Phrase(points, who, f"with {counted(best[0].kills, 'kill')}.")


def standings(squadron: Squadron) -> Iterator[Section]:
    players = sorted(squadron.players, key=lambda each: (-each.kills, -each.xp_earned))
    yield boards.results(squadron)
    yield Section("The players", record_grid("Player", players, ("kills", "xp_earned", "medals")))
    yield _top_aces(squadron)


def _top_aces(squadron: Squadron) -> Section:
    aces = boards.aces(squadron)[:_ACES_ON_THE_FRONT]
    return boards.kill_board(aces, "Top of the kill board", Link("The whole board", "kills"))


def pages(squadron: Squadron, _: Snapshots) -> Iterator[Page]:
    yield Page("pilots", squadron.callsign, lambda: _cards(squadron.pilots), "Pilots")
    log, names = partial(boards.mission_log, squadron), boards.still_to_fly(squadron)
    yield Page("missions", "The mission log", log, "Missions", names)
    yield Page("kills", "The kill board", lambda: boards.kills(squadron), "Kills")


def front(squadron: Squadron, _: Squadron) -> Iterator[Section]:
    yield boards.track(squadron)
    if squadron.next_mission:
        yield boards.flight_line(squadron, squadron.next_mission)
    yield _top_aces(squadron)


def _record(pilot: Pilot) -> dict[str, Cell]:
    stars, limit = Tag("★" * min(pilot.medals, 5), "warn"), pilot.campaign.settings.retire_at
    return {
        "Free slots": not pilot.gone and tally(Hangar(pilot).free.elements()),
        "Medals": pilot.medals and Phrase(stars, Value(pilot, "medals")),
        "Critical results": pilot.criticals and Phrase(Value(pilot, "criticals"), f"of {limit}"),
    }


_PILOTS = RecordView[Pilot](
    facts=("skill", "xp", "kills", "missions", "points"),
    on_its_page=("xp_earned", "named_kills"),
    lines=("upgrades", "injuries", "ship_damage"),
    more=_record,
    subtitle=lambda p: Phrase([p.ship, p.parent], boards.condition(p), Small(p.card)),
    subtitle_label="Ship",
)


def _cards(pilots: Sequence[Pilot]) -> Iterator[Section]:
    if not pilots:
        yield Section("Active pilots", Items([], "None until a roster is filed."))
    active, retired = (p for p in pilots if not p.gone), (p for p in pilots if p.gone)
    yield from _PILOTS.groups({"Active pilots": active, "Retired": retired})


def player(squadron: Squadron, player: Member) -> Iterator[Section]:
    post = {"Post": "Leader"} if player is squadron.leader else {}
    yield Section("", Facts(values(player, "xp_earned", "kills", "medals") | post))
    yield from _cards([*player.units])


def pilot(squadron: Squadron, pilot: Pilot) -> Iterator[Section]:
    yield from _PILOTS.page(squadron, pilot)
    yield from ACTIONS.within_reach(pilot)


def _part(sortie: Sortie) -> Part:
    remarks = (
        sortie.fate != "ok" and f"hull {sortie.hull}".replace("-", "−"),
        sortie.kills and f"shot down {listed(tally(kill.name for kill in sortie.kills))}",
        sortie.used and f"used {listed(tally(sortie.used))}",
    )
    return Part(sortie.pilot, sortie.xp, _FATES[sortie.fate], remarks, sortie.pilot.parent)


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
    wingmen = tally(f"{each.label} ({each.amount})" for each in flight.wingmen)
    parts = map(_part, flight.sorties)
    grid = parts_grid(
        parts, ("Pilot", "XP", "Outcome"), "The report lists none of the players’ pilots."
    )
    note = f"Wingmen: {', '.join(wingmen)}." if wingmen else None
    yield Section("Debriefing", grid, rule="xwing.xp", note=note)
