"""A player's sheet for the next mission, to print."""

from collections.abc import Iterator

from warledger.api import (
    Cell,
    Facts,
    Grid,
    Items,
    Phrase,
    Prose,
    Section,
    Small,
    Tile,
    Tiles,
    Value,
    listed,
)

from .battle import RESULTS
from .state import Member, Pilot, Rules, Squadron

_BLANK = "____________"


def sheet(squadron: Squadron, player: Member) -> Iterator[Section]:
    mission = squadron.next_mission
    if mission is None or not player.living:
        why = f"{player} has no active pilot." if mission else "Every mission has been flown."
        yield Section("", Items([], why))
        return
    briefing = [Prose(mission.briefing)] if mission.briefing else []
    yield Section("", Facts({"Mission": mission.name, "Points": mission.points}), *briefing)
    yield Section("Pilots", Tiles([_at_take_off(pilot) for pilot in player.living]))
    rows = [[Phrase("☐", pilot), "____", _BLANK, _ordnance(pilot)] for pilot in player.living]
    results = [f"☐ {label}" for label in RESULTS.values()]
    yield Section(
        "For the report",
        Grid(["Flew", "Hull left", "Kills", "Ordnance used"], rows),
        Items([*results, f"Wingmen and their points: {_BLANK}"]),
    )
    rolls = [[Phrase(name, Small(when)), _BLANK] for name, when in _rolls(squadron.settings)]
    note = f"At hull {squadron.settings.eject_at} or less the pilot ejects, and rolls only honours."
    yield Section(
        "Rolls to make afterwards", Grid(["Roll", "Result"], rolls), rule="xwing.limp", note=note
    )


def _at_take_off(pilot: Pilot) -> Tile:
    facts = {
        "Skill": pilot.skill_at_table,
        "Attack": pilot.rating("attack"),
        "Agility": pilot.rating("agility"),
        "Hull": Value(pilot, "starting_hull"),
        "Shields": pilot.rating("shields"),
        "Points": Value(pilot, "points"),
    }
    lines = {
        "Upgrades": pilot.upgrades,
        "Starts with, face up": pilot.harm,
        "Critical results": f"{pilot.criticals} of {pilot.campaign.settings.retire_at}",
    }
    return Tile(pilot, pilot.ship, facts, lines, owner=pilot.parent)


def _ordnance(pilot: Pilot) -> list[Cell]:
    return [f"☐ {card}" for card in pilot.upgrades if card.ordnance]


def _rolls(rules: Rules) -> Iterator[tuple[str, str]]:
    def faces(*harms: str) -> str:
        return listed((face for face, harm in rules.limp_results.items() if harm in harms), "or")

    hulls = f"{rules.limp_at} to {rules.eject_at + 1}"
    yield "Limp", f"At hull {hulls}, roll one attack die."
    again = f" Draw again for {listed(rules.cards_left_out, 'or')}." if rules.cards_left_out else ""
    yield "Injury", f"On a {faces('injury', 'critical')}, draw a Pilot card.{again}"
    yield "Ship damage", f"On a {faces('critical')}, draw a Ship card too."
    dice = f"For each named pilot shot down, roll {rules.honours_dice} attack dice."
    yield "Honours", f"{dice} A medal if each is a {listed(rules.honours_faces, 'or')}."
