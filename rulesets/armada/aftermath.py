"""What becomes of each unit and card after a battle."""

from warledger.api import fold, listed, without

from .cards import Priced, Squadron
from .forces import Force
from .state import Commander, Vessel, War


def aftermath(war: War, force: Force) -> None:
    player, losses, destroyed = force.player, force.losses, list[Priced]()
    for unit, report in force.reports.items():
        if unit not in losses:
            _survive(war, force, unit)
            continue
        rule, how = ("armada.score", "was destroyed")
        if force.is_stranded(unit):
            rule, how = ("armada.stranded", "was stranded with no ship to dock with")
        with war.because(rule, f"{unit} {how}", report):
            unit.lose()
        destroyed += unit.cards
        if unit is force.flagship and force.admiral:
            with war.because("armada.admiral", f"{force.admiral} died aboard {unit}", report):
                player.admirals = without(player.admirals, force.admiral)
            destroyed.append(force.admiral)
    for card in (card for card in destroyed if card.unique):
        with war.because("armada.lost-forever", f"{card} is lost for ever"):
            war.lost_cards += (card,)
        if fold(card.name) in map(fold, war.settings.shared_fate):
            _share_fate(war, player, card.name)


def _survive(war: War, force: Force, unit: Vessel) -> None:
    report = force.reports[unit]
    with war.because("armada.title-earned", f"{unit} survived battle {war.battles_fought}", report):
        unit.battles_survived += 1
    damaged = report["fate"] == "damaged"
    how = "ended the battle damaged" if damaged else "was mended at the table"
    with war.because("armada.damage", f"{unit} {how}", report):
        unit.damaged = damaged
    if discards := force.discards.get(unit):
        with war.because("armada.restock", f"{unit} discarded {listed(discards)}", report):
            unit.upgrades, unit.discarded = without(unit.upgrades, *discards), discards
    prove(war, unit, report)


def prove(war: War, unit: Vessel, at: object = None) -> None:
    """A generic squadron that has survived a battle opens the unique ones of its type."""
    player, card = unit.parent, unit.card
    if not isinstance(card, Squadron) or card.unique:
        return
    if unit.battles_survived > 0 and card not in player.proven:
        with war.because("armada.ace-earned", f"{player} may now take a unique {card}", at):
            player.proven += (card,)


def _share_fate(war: War, player: Commander, name: str) -> None:
    with war.because("armada.vader", f"Every card of {name} is gone"):
        war.fallen_names += (fold(name),)
        player.admirals = tuple(card for card in player.admirals if card.name != name)
        for unit in player.living:
            unit.upgrades = tuple(card for card in unit.upgrades if card.name != name)
            unit.discarded = tuple(card for card in unit.discarded if card.name != name)
            if unit.card.name == name:
                unit.lose()
