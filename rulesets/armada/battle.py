"""A battle: who won, what each side earns, and what becomes of each unit."""

from collections.abc import Iterator

from warledger.api import (
    Entry,
    Part,
    Refusal,
    Term,
    Total,
    fold,
    listed,
    salvage,
    sides_of,
    without,
)

from .cards import Objective, Priced, Squadron
from .forces import Force, muster
from .state import FLEET_POINTS, Commander, Fight, Vessel, War


def battle(war: War, entry: Entry) -> None:
    sides = sides_of(entry, war.players, all_under="armada.sides")
    _drop_discards(war)
    objective = war.objectives_left[0]
    with war.attempt():
        objective = _objective(war, entry)
    forces = [muster(war, player, side) for player, side in sides.items()]
    pairs = list(zip(forces, forces[::-1], strict=True))
    score = {own.player: Total(_score(own, enemy)) for own, enemy in pairs}
    winner, rule, summary = _verdict(war, forces, score)
    earned = {
        own.player: Total(_earnings(war, own.player is winner, enemy)) for own, enemy in pairs
    }
    number = war.battles_fought + 1
    fight = Fight(
        name=entry.id,
        winners=(winner,),
        summary=summary,
        number=number,
        cap=war.cap,
        objective=objective,
        first_player=war.first_player,
        fielded={force.player: force.cost for force in forces},
        score=score,
        earned=earned,
        parts={force.player: [_part(force, u) for u in force.reports] for force in forces},
    )
    with war.because(rule, f"Battle {number}: {summary}"):
        war.battles.add(fight)
        war.battles_fought = number
        winner.wins += 1
    with war.because("armada.first-player", f"{winner} is first player in battle {number + 1}"):
        war.last_winner = winner
    with war.because("armada.objective", f"{objective} left the deck"):
        war.played += (objective,)
    shuffle_if_empty(war)
    for force in forces:
        FLEET_POINTS.earn(force.player, earned[force.player].terms, force.side)
        _aftermath(war, force)


def _drop_discards(war: War) -> None:
    for ship in (unit for player in war.players for unit in player.living if unit.discarded):
        with war.because("armada.restock", f"{listed(ship.discarded)} left {ship}, not restocked"):
            ship.discarded = ()


def _objective(war: War, entry: Entry) -> Objective:
    name, hint = entry["objective"], f"The deck holds {listed(war.objectives_left)}."
    if name is None:
        raise Refusal("armada.objective", "This battle names no `objective`", hint)
    objective = war.catalog.find(name, Objective)
    if objective not in war.objectives_left:
        why = "has been played" if objective in war.played else "is not in this campaign's deck"
        raise Refusal("armada.objective", f"{objective} {why}", hint, name)
    return objective


def shuffle_if_empty(war: War) -> None:
    if not war.objectives_left:
        with war.because("armada.objective", "All the objectives were shuffled back"):
            war.played = ()


def _score(own: Force, enemy: Force) -> Iterator[Term]:
    if points := own.side["objective_points"]:
        yield Term("Objective points", points, "armada.score")
    for unit in enemy.losses:
        yield Term(f"{unit} destroyed", unit.value, "armada.score", unit)
        if unit is enemy.flagship and enemy.admiral:
            yield Term(f"{enemy.admiral} slain", enemy.admiral.cost, "armada.score")


def _verdict(
    war: War, forces: list[Force], score: dict[Commander, Total]
) -> tuple[Commander, str, str]:
    """The winner, the rule that says so, and the result in a sentence."""
    holding = [force.player for force in forces if force.holds_the_table]
    second = war.enemy_of(war.first_player)
    winner = holding[0] if len(holding) == 1 else max(score, key=lambda p: (score[p], p is second))
    loser = war.enemy_of(winner)
    figures = f"{score[winner]} to {score[loser]}"
    if len(holding) == 1:
        return winner, "armada.abandoned", f"{winner} won, {figures}: {loser} had no ship left"
    tie = ", as second player" if score[winner] == score[loser] else ""
    return winner, "armada.score", f"{winner} won, {figures}{tie}"


def _earnings(war: War, won: bool, enemy: Force) -> Iterator[Term]:
    rules, number = war.settings, war.battles_fought + 1
    award = rules.winner_award if won else rules.loser_award
    yield Term(f"{'Won' if won else 'Lost'} battle {number}", award, "armada.award")
    for unit in enemy.losses:
        yield salvage(unit, unit.value, rules.salvage_percent, "armada.salvage")
        if unit is enemy.flagship and enemy.admiral:
            yield Term(f"{enemy.admiral} slain", enemy.admiral.cost, "armada.salvage")


def _part(force: Force, unit: Vessel) -> Part:
    report, stranded = force.reports[unit], force.is_stranded(unit)
    discards = force.discards.get(unit)
    remarks = (
        unit is force.flagship and f"flagship of {force.admiral}",
        unit.damaged and f"began with {unit.starting_damage} damage",
        report["escaped"] and f"escaped in round {report['escaped']}",
        report["docked"] and f"docked with {report['docked']}",
        stranded and "stranded",
        discards and f"discarded {listed(discards)}",
    )
    fate = "destroyed" if stranded else report["fate"]
    return Part(unit, unit.value, fate, remarks, unit.card)


def _aftermath(war: War, force: Force) -> None:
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
