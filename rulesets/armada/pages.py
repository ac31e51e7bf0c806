"""The campaign's own parts of the site."""

from collections.abc import Iterable, Iterator, Sequence

from warledger.api import (
    Cell,
    Chart,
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
)

from . import offers, prices
from .cards import Admiral, Craft, Priced
from .state import Commander, Fight, Vessel, War

CHARTS: Sequence[Chart[War]] = (
    Chart("Fleet value", lambda war: {each: each.fleet_value for each in war.players}),
    Chart("Fleet Points", lambda war: {each: each.fleet_points for each in war.players}),
)
_FATES = {
    "ok": Tag("ok", "good"),
    "damaged": Tag("damaged", "warn"),
    "destroyed": Tag("destroyed", "bad"),
}


def stage(war: War) -> str:
    return f"Before battle {war.battles_fought + 1}"


def _figures(player: Commander) -> dict[str, Cell]:
    return {
        "Won": Value(player, "wins"),
        "Fleet value": Value(player, "fleet_value"),
        "Fleet Points": Value(player, "fleet_points"),
    }


def front(war: War, _: War) -> Iterator[Section]:
    tiles = [
        Tile(each, each.faction.title(), _figures(each), {"Admirals": each.admirals}, owner=each)
        for each in war.players
    ]
    yield Section("The fleets", Tiles(tiles))
    yield Section("The objective deck", Items(war.objectives_left), rule="armada.objective")
    lost = Items(war.lost_forever, "No one yet.")
    yield Section("Lost for ever", lost, rule="armada.lost-forever")


def _tile(unit: Vessel) -> Tile:
    facts = {"Value": Value(unit, "value"), "Battles": Value(unit, "battles_survived")}
    if unit.damaged:
        facts["Starting damage"] = Value(unit, "starting_damage")
    subtitle = Phrase(unit.card, _FATES["damaged"]) if unit.damaged else unit.card
    lines = {"Upgrades": unit.upgrades, "Awaiting restock": unit.discarded, "Lost in": unit.lost_in}
    return Tile(unit, subtitle, facts, lines, owner=unit.parent, faded=unit.gone)


def player(war: War, player: Commander) -> Iterator[Section]:
    yield Section("", Facts(_figures(player) | {"Admirals": player.admirals}))
    groups = {
        "Ships": [unit for unit in player.living if unit.is_ship],
        "Squadrons": [unit for unit in player.living if not unit.is_ship],
        "The lost": [unit for unit in player.units if unit.gone],
    }
    yield from (Section(name, Tiles([*map(_tile, us)])) for name, us in groups.items() if us)
    if player.roster and not war.finished:
        yield from _within_reach(war, player)


def _within_reach(war: War, player: Commander) -> Iterator[Section]:
    purse = player.fleet_points

    def row(what: Cell, price: int) -> list[Cell]:
        return [what, price, Tag("yes", "good") if price <= purse else f"{price - purse} short"]

    def prices_of(cards: Iterable[Priced]) -> Items:
        affordable = (f"{card} ({card.cost})" for card in cards if card.cost <= purse)
        return Items([*affordable], "Nothing at present.")

    rows = []
    for unit in player.living:
        if unit.damaged:
            rows.append(row(Phrase("Repair", unit), prices.repair(war, unit)))
        rows += [
            row(Phrase("Restock", c, "on", unit), prices.restock(war, c)) for c in unit.discarded
        ]
    aces = (
        f"{ace} (+{prices.promotion(unit, ace)})"
        for unit in player.living
        for ace in offers.promotions(war, player, unit)
    )
    ships = [unit for unit in player.living if unit.is_ship]
    yield Section(
        "Within reach",
        Grid(["Work", "Cost", "Affordable"], rows, "Nothing needs repair or restocking."),
        Fold("Promotions earned", Items([*dict.fromkeys(aces)])),
        Fold("Ships and squadrons", prices_of(offers.for_sale(war, player, Craft))),
        Fold("Admirals", prices_of(offers.for_sale(war, player, Admiral))),
        *(
            Fold(f"Upgrades and titles for {s}", prices_of(offers.fits(war, player, s)))
            for s in ships
        ),
        rule="armada.purchase",
        note=Phrase("With", Value(player, "fleet_points"), "Fleet Points."),
    )


def unit(war: War, unit: Vessel) -> Iterator[Section]:
    tile = _tile(unit)
    yield Section("", Facts({**tile.facts, "Class": tile.subtitle, **filled(tile.lines)}))


def fight(war: War, fight: Fight) -> Iterator[Section]:
    facts = {"Battle": fight.number, "Cap": fight.cap, "Objective": fight.objective}
    yield Section("", Facts(facts | {"First player": fight.first_player}))
    for title, totals in (("Score", fight.score), ("Fleet Points earned", fight.earned)):
        yield Section(title, Sums(totals))
    for each, sorties in fight.sorties.items():
        rows = [
            [Phrase(s.unit, Small(s.card)), s.value, Phrase(_FATES[s.fate], "; ".join(s.remarks))]
            for s in sorties
        ]
        note = Phrase(fight.fielded[each], f"of {fight.cap} points.")
        yield Section(f"{each}'s force", Grid(["Unit", "Value", "Fate"], rows), note=note)


def sheet(war: War, player: Commander) -> Iterator[Section]:
    admirals = listed((f"☐ {each} ({each.cost})" for each in player.admirals), "or")
    facts = {"Cap": war.cap, "First player": war.first_player, "Admiral": admirals}
    yield Section("", Facts(facts | {"Objective": "________", "Objective points": "____"}))
    rows = [
        [
            Phrase("☐", unit, Small([unit.card, *unit.upgrades])),
            Value(unit, "value"),
            Value(unit, "starting_damage"),
            Phrase(
                "☐ damaged",
                "☐ destroyed",
                *(["☐ flagship"] if unit.is_ship else []),
                *(f"☐ discarded {card}" for card in unit.upgrades if card.discard),
                Small("Escaped in round ___" if unit.can_jump else "Docked with __________"),
            ),
        ]
        for unit in player.living
    ]
    yield Section("The force", Grid(["Fielded", "Value", "Damage", "At the end"], rows))
