"""The list of missions, and which of them is next."""

from collections.abc import Iterable

from warledger.api import Map, Refusal

from .state import Mission, Squadron


def add_missions(squadron: Squadron, missions: Iterable[Map]) -> None:
    last = squadron.last_mission
    for written in missions:
        name = written["name"]
        if twin := squadron.missions.get(name):
            message = f"Mission {twin.number} is already called {twin}"
            squadron.refuse("xwing.mission-order", message, "Give this one another name.", name)
            continue
        number, briefing = last.number + 1 if last else 1, written["briefing"] or ""
        mission = Mission(name=name, number=number, points=written["points"], briefing=briefing)
        with squadron.because("xwing.mission-order", f"{name} is mission {number}", name):
            squadron.missions.add(mission)
            if last:
                last.following = mission
            if not squadron.next_mission:
                squadron.next_mission, squadron.finished = mission, bool(squadron.ended_by)
            squadron.last_mission = last = mission


def mission_flown(squadron: Squadron, name: str) -> Mission:
    """One out of order is refused but still given, so that the rest is checked against it."""
    mission, due = squadron.missions.get(name), squadron.next_mission
    assert due, "the campaign ends with its last mission"
    if mission is due:
        return due
    if mission is None:
        hint = f"The next mission is {due}."
        raise Refusal("core.unknown-name", f"There is no mission called {name}", hint, name)
    message = f"{mission} is mission {mission.number}, and the next is {due.number}: {due}"
    hint = f"Report {due} first."
    if mission.number < due.number:
        message = f"{mission} has been flown, and the next mission is {due}"
        hint = "Each mission is flown once, whatever the result. Remove a second report of it."
    squadron.refuse("xwing.mission-order", message, hint, name)
    return mission
