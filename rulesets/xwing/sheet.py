"""A player's sheet for the next mission, to print."""

from collections.abc import Iterator

from warledger.api import (
    BLANK,
    Facts,
    Items,
    Prose,
    Section,
    SheetRoll,
    Tile,
    Tiles,
    Value,
    blanks,
    boxes,
    force_sheet,
    listed,
    rolls_sheet,
)

from .battle import RESULTS
from .state import Member, Pilot, Rules, Squadron


def sheet(squadron: Squadron, player: Member) -> Iterator[Section]:
    mission = squadron.next_mission
    if mission is None or not player.living:
        why = f"{player} has no active pilot." if mission else "Every mission has been flown."
        yield Section("", Items([], why))
        return
    briefing = [Prose(mission.briefing)] if mission.briefing else []
    yield Section("", Facts({"Mission": mission.name, "Points": mission.points}), *briefing)
    yield Section("Pilots", Tiles([_at_take_off(pilot) for pilot in player.living]))
    report = Facts({"Result": boxes(RESULTS.values())} | blanks("Wingmen and their points"))
    yield Section("For the report", force_sheet(player.living, asks=_asks), report)
    note = f"At hull {squadron.settings.eject_at} or less the pilot ejects, and rolls only honours."
    yield rolls_sheet(_rolls(squadron.settings), "xwing.limp", note)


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


def _asks(pilot: Pilot) -> Iterator[str]:
    yield f"Hull left: ___ Kills: {BLANK * 2}"
    yield boxes(f"used {card}" for card in pilot.upgrades if card.ordnance)


def _rolls(rules: Rules) -> Iterator[SheetRoll]:
    def faces(*harms: str) -> str:
        return listed((face for face, harm in rules.limp_results.items() if harm in harms), "or")

    hulls = f"{rules.limp_at} to {rules.eject_at + 1}"
    yield SheetRoll("Limp", f"At hull {hulls}, roll one attack die.")
    again = f" Draw again for {listed(rules.cards_left_out, 'or')}." if rules.cards_left_out else ""
    yield SheetRoll("Injury", f"On a {faces('injury', 'critical')}, draw a Pilot card.{again}")
    yield SheetRoll("Ship damage", f"On a {faces('critical')}, draw a Ship card too.")
    dice = f"For each named pilot shot down, roll {rules.honours_dice} attack dice."
    yield SheetRoll("Honours", f"{dice} A medal if each is a {listed(rules.honours_faces, 'or')}.")
