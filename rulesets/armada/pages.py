"""The campaign's own parts of the site."""

from collections.abc import Iterator

from warledger.api import (
    BLANK,
    Facts,
    Items,
    Phrase,
    RecordView,
    Section,
    Sums,
    blanks,
    boxes,
    chart_of,
    fate_tag,
    filled,
    force_section,
    force_sheet,
)

from .state import Commander, Fight, Vessel, War

CHARTS = (chart_of("Fleet value", "fleet_value"), chart_of("Fleet Points", "fleet_points"))
UNITS = RecordView[Vessel](
    facts=("value", ("battles_survived", "Battles")),
    if_any=("starting_damage",),
    lines=("upgrades", "discarded"),
    subtitle=lambda unit: Phrase(unit.card, fate_tag("damaged")) if unit.damaged else unit.card,
)
_PLAYERS = RecordView[Commander](
    facts=(("wins", "Won"), "fleet_value", "fleet_points"),
    lines=("admirals",),
    subtitle=lambda player: player.faction.title(),
    subtitle_label="Side",
)


def stage(war: War) -> str:
    return f"Before battle {war.battles_fought + 1}"


def front(war: War, _: War) -> Iterator[Section]:
    yield from _PLAYERS.groups({"The fleets": war.players})
    yield Section("The objective deck", Items(war.objectives_left), rule="armada.objective")
    lost = Items(war.lost_forever, "No one yet.")
    yield Section("Lost for ever", lost, rule="armada.lost-forever")


def player(war: War, player: Commander) -> Iterator[Section]:
    yield from _PLAYERS.page(war, player)
    groups = {
        "Ships": player.ships,
        "Squadrons": [unit for unit in player.living if not unit.is_ship],
        "The lost": [unit for unit in player.units if unit.gone],
    }
    yield from UNITS.groups(groups)


def fight(war: War, fight: Fight) -> Iterator[Section]:
    if fight.result == "forfeit":
        nothing = Items([], "Nothing was earned or lost, and no objective was used.")
        yield Section("Not played", nothing, rule="armada.forfeit")
        return
    facts = {"Battle": fight.number, "Cap": fight.cap, "Objective": fight.objective}
    yield Section("", Facts(filled(facts) | {"First player": fight.first_player}))
    for title, totals in (("Score", fight.score), ("Fleet Points earned", fight.earned)):
        if totals:
            yield Section(title, Sums(totals))
    for each, parts in fight.parts.items():
        yield force_section(fight.name_of(each), parts, fight.fielded[each], fight.cap)


def sheet(war: War, player: Commander) -> Iterator[Section]:
    admirals = boxes(f"{each} ({each.cost})" for each in player.admirals)
    facts = {"Cap": war.cap, "First player": war.first_player, "Admiral": admirals or "none"}
    yield Section("", Facts(facts | blanks("Objective", "Objective points")))
    force = force_sheet(
        player.living,
        ("value", ("starting_damage", "Damage")),
        ("damaged", "destroyed"),
        about=lambda unit: [[unit.card, *unit.upgrades]],
        asks=_asks,
    )
    yield Section("The force", force)


def _asks(unit: Vessel) -> Iterator[str]:
    discards = [f"discarded {card}" for card in unit.upgrades if card.discard]
    yield boxes(["flagship"] * unit.is_ship + discards)
    yield "Escaped in round ___" if unit.can_jump else f"Docked with {BLANK}"
