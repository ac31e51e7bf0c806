"""What the squadron keeps on its wall: the mission track, the flight line and the kill board."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from warledger.api import (
    Cell,
    Facts,
    Grid,
    Link,
    Phrase,
    Prose,
    Record,
    Section,
    Small,
    Tag,
    Track,
    Value,
    by_name,
    counted,
    leaders,
    record_grid,
    tally,
    total_of,
)

from .battle import RESULTS
from .offers import available
from .state import Flight, Mission, Pilot, Squadron

_TONES: dict[str, Literal["good", "warn", "bad"]] = {
    "major-victory": "good",
    "minor-victory": "good",
    "draw": "warn",
    "defeat": "bad",
}
_ON_THE_TRACK = 8
_IN_A_TABLE = 50


def result(flight: Flight) -> Tag:
    return Tag(_verdict(flight), _TONES[flight.outcome])


def _verdict(flight: Flight) -> str:
    return "Forfeited" if flight.result == "forfeit" else RESULTS[flight.outcome]


def condition(pilot: Pilot) -> Tag:
    if pilot.gone:
        return Tag("retired")
    if pilot.harm:
        return Tag(
            "injured" if pilot.injuries else "damaged", "bad" if pilot.ship_damage else "warn"
        )
    return Tag("fit", "good")


def _to_come(squadron: Squadron) -> Iterator[Mission]:
    mission = squadron.next_mission
    while mission:
        yield mission
        mission = mission.following


def still_to_fly(squadron: Squadron) -> list[str]:
    """The names of those that the mission log lists."""
    return [each.name for each in islice(_to_come(squadron), _IN_A_TABLE)]


def _around_now(squadron: Squadron, reach: int) -> tuple[list[Flight], list[Mission], str]:
    """The latest missions and the next, with words for any that are left out."""
    flown, coming = [*squadron.battles][-reach:], [*islice(_to_come(squadron), reach)]
    shown = [flight.mission for flight in flown] + coming
    if len(shown) == squadron.length:
        return flown, coming, ""
    return (
        flown,
        coming,
        f"Missions {shown[0].number:,} to {shown[-1].number:,} of {squadron.length:,}.",
    )


def track(squadron: Squadron) -> Section:
    flown, coming, part = _around_now(squadron, _ON_THE_TRACK)
    steps = Track(
        [
            *((Phrase(f.link, Small(_verdict(f))), _TONES[f.outcome]) for f in flown),
            *(
                (Phrase(each.name, Small(f"{each.points} points")), "later" if place else "next")
                for place, each in enumerate(coming)
            ),
        ]
    )
    note = Phrase(part, Link("The mission log", "missions"))
    return Section("Missions", steps, rule="xwing.mission-order", note=note)


def results(squadron: Squadron) -> Section:
    outcomes = Counter(flight.outcome for flight in squadron.battles)
    record = {label: outcomes[outcome] for outcome, label in RESULTS.items()}
    return Section("", Facts({"Victory points": Value(squadron, "victory_points"), **record}))


def mission_log(squadron: Squadron) -> Iterator[Section]:
    yield results(squadron)
    flown, coming, part = _around_now(squadron, _IN_A_TABLE)
    rows: list[list[Cell]] = [
        [
            Phrase(
                f"{flight.mission.number}.", flight.link, Small([s.pilot for s in flight.sorties])
            ),
            Phrase(
                result(flight), Small(Phrase(flight.points, f"of {flight.mission.points} points"))
            ),
        ]
        for flight in flown
    ]
    yield Section("Flown", Grid(["Mission and pilots", "Result"], rows), note=part)
    if coming:
        rows = [[f"{each.number}. {each}", each.points] for each in coming]
        yield Section("Still to fly", Grid(["Mission", "Points"], rows), rule="xwing.mission-order")


def flight_line(squadron: Squadron, mission: Mission) -> Section:
    pilots = sorted(available(squadron), key=lambda pilot: bool(pilot.harm))
    fit = total_of((pilot for pilot in pilots if not pilot.harm), "points", "xwing.points")
    rows = [
        [
            _named(pilot),
            Phrase(condition(pilot), Small(tally(pilot.harm))) if pilot.harm else condition(pilot),
            Value(pilot, "points"),
        ]
        for pilot in pilots
    ]
    spare = mission.points - fit
    verdict = f"which leaves {spare} for others." if spare >= 0 else f"which is {-spare} too many."
    return Section(
        f"Who flies {mission}?",
        *([Prose(mission.briefing)] if mission.briefing else []),
        Grid(
            ["Pilot", "Condition", f"Points of {mission.points}"],
            rows,
            "No pilots have signed on yet.",
        ),
        rule="xwing.points",
        note=Phrase(
            f"It allows {mission.points} points. The fit pilots cost", fit, "in all,", verdict
        ),
    )


def aces(squadron: Squadron) -> list[Pilot]:
    """Those with a kill, the best first."""
    scored = (pilot for pilot in squadron.pilots if pilot.kills > 0)
    return sorted(scored, key=lambda p: (-p.kills, -p.named_kills, -p.medals, by_name(p.name)))


def top_scorers(squadron: Squadron) -> list[Record]:
    """The players whose pilots lead in kills."""
    best = leaders({pilot: pilot.kills for pilot in aces(squadron)})
    return [*dict.fromkeys(pilot.parent for pilot in best)]


def _named(pilot: Pilot) -> Cell:
    return Phrase(
        pilot, condition(pilot) if pilot.gone else None, Small([pilot.ship, pilot.parent])
    )


def kill_board(pilots: list[Pilot], title: str, note: Cell = None) -> Section:
    fields = ("kills", ("named_kills", "Named"), "medals")
    grid = record_grid("Pilot", pilots, fields, _named, "No kills yet.")
    return Section(title, grid, rule="xwing.honours", note=note)


def kills(squadron: Squadron) -> Iterator[Section]:
    yield kill_board(aces(squadron), "By pilot")
    counts, latest = Counter[tuple[bool, str]](), dict[tuple[bool, str], tuple[Pilot, Flight]]()
    for flight in squadron.battles:
        for sortie in flight.sorties:
            for kill in sortie.kills:
                counts[kill.named, kill.name] += 1
                latest[kill.named, kill.name] = sortie.pilot, flight
    for named, title in ((True, "Named pilots shot down"), (False, "The rank and file")):
        rows = [
            [key[1], count, Phrase(latest[key][0], Small(latest[key][1].link))]
            for key, count in counts.most_common()
            if key[0] is named
        ]
        grid = Grid(["Enemy", "Times", "Last by"], rows[:_IN_A_TABLE])
        more = len(rows) - _IN_A_TABLE
        yield Section(title, grid, note=f"And {counted(more, 'other')}." if more > 0 else None)
