"""A mission's report: who flew, whether they could, and what they earned."""

from collections.abc import Iterator
from functools import lru_cache

from warledger.api import (
    Entry,
    Limit,
    Map,
    Refusal,
    Team,
    Term,
    Total,
    cards_called,
    check_limits,
    fold,
    listed,
    read_forfeit,
    refuse_repeated,
    sides_of,
    uncounted,
)

from . import aftermath
from .building import carried
from .cards import PilotCard, Ship, Upgrade
from .kills import Kill
from .schedule import mission_flown
from .state import Fate, Flight, Member, Mission, Pilot, Sortie, Squadron

RESULTS = {
    "major-victory": "Major victory",
    "minor-victory": "Minor victory",
    "draw": "Draw",
    "defeat": "Defeat",
}


def battle(squadron: Squadron, entry: Entry) -> None:
    everyone = [Team(tuple(squadron.players))]
    forfeit = read_forfeit(squadron, entry, everyone, "xwing.forfeit", ("units", "wingmen"))
    outcome, mission = _outcome(entry), squadron.next_mission
    assert mission
    with squadron.attempt():
        mission = mission_flown(squadron, entry["mission"])
    award = Term(RESULTS[outcome], squadron.settings.victory_points[outcome], "xwing.xp")
    reports = {} if forfeit else _reports(squadron, entry)
    sorties = [_sortie(squadron, pilot, report, award) for pilot, report in reports.items()]
    wingmen = () if forfeit else tuple(_wingmen(squadron, entry))
    _check_names(squadron, entry, reports, sorties, wingmen)
    flight = Flight(
        name=entry.id,
        winners=_flyers(squadron, entry, reports) if outcome.endswith("victory") else (),
        summary=f"{mission} was not flown, and counts as a defeat"
        if forfeit
        else f"{award.label} in {mission}",
        result="forfeit" if forfeit else "defeat" if outcome == "defeat" else "fought",
        mission=mission,
        outcome=outcome,
        points=_cost(squadron, entry, mission, sorties, wingmen),
        wingmen=wingmen,
        sorties=sorties,
    )
    with squadron.because("xwing.mission-order", flight.summary):
        squadron.battles.add(flight)
        squadron.victory_points += award.amount
        squadron.next_mission = mission.following
    for sortie in sorties:
        aftermath.debrief(squadron, mission, sortie, reports[sortie.pilot])
    resting = [p for p in squadron.active if (p.injuries or p.ship_damage) and p not in reports]
    # With the result alone, it is not known who rested.
    if forfeit or not entry["result_only"]:
        # Stored histories list them in the order in which they joined.
        for pilot in sorted(resting, key=lambda pilot: pilot.joined_in.place):
            aftermath.rest(squadron, mission, pilot)
    if not mission.following:
        with squadron.because("xwing.mission-order", f"{mission} was the last mission"):
            squadron.finished = True


def _outcome(entry: Entry) -> str:
    result = entry["result"]
    if entry["forfeit"] and result not in (None, "defeat"):
        hint = "Keep `forfeit` for a mission that was not flown, or else `result`."
        raise Refusal("xwing.forfeit", "This report has two results", hint, entry.at("result"))
    if entry["forfeit"]:
        return "defeat"
    if result is None:
        hint = f"Add `result:` and {listed(RESULTS, 'or')}. If it was not flown, write `forfeit`."
        raise Refusal("core.schema", "This report has no `result`", hint)
    if not entry["sides"]:
        hint = "List each player who took part."
        raise Refusal("core.schema", "`sides` is empty", hint, entry.at("sides"))
    return str(result)


def _flyers(squadron: Squadron, entry: Entry, reports: dict[Pilot, Map]) -> tuple[Member, ...]:
    if entry["result_only"]:
        return tuple(sides_of(entry, squadron.players))
    return tuple(dict.fromkeys(pilot.parent for pilot in reports))


def _reports(squadron: Squadron, entry: Entry) -> dict[Pilot, Map]:
    reports: dict[Pilot, Map] = {}
    for name, side in entry["sides"].items():
        with squadron.attempt():
            player = squadron.player(name)
            reports |= player.fielded(side["units"])
    return reports


def _sortie(squadron: Squadron, pilot: Pilot, report: Map, award: Term) -> Sortie:
    rules, hull = squadron.settings, report["hull"]
    fate: Fate = "ok"
    if hull is not None:
        fate = "ejected" if hull <= rules.eject_at else "limped" if hull <= rules.limp_at else "ok"
    kills: tuple[Kill, ...] = ()
    for written in report["kills"]:
        with squadron.attempt():
            kills += squadron.bounties[written]
    used = _used(squadron, pilot, report["used"]) if "used" in report else ()
    xp, working = _earned(None if fate == "ejected" else rules.xp_survive, kills, award)
    return Sortie(pilot, pilot.points, hull, fate, kills, used, xp, working)


@lru_cache(maxsize=4096)
def _earned(survival: int | None, kills: tuple[Kill, ...], award: Term) -> tuple[Total, str]:
    """Most pilots earn the same few things, so a long campaign shares its sums."""
    survived = [] if survival is None else [Term("Survived", survival, "xwing.xp")]
    total = Total([*survived, *(kill.xp for kill in kills), award])
    return total, total.working


def _used(squadron: Squadron, pilot: Pilot, names: list[str]) -> tuple[Upgrade, ...]:
    used: tuple[Upgrade, ...] = ()
    for name in names:
        with squadron.attempt():
            card = carried(pilot, name, used)
            if not card.ordnance:
                hint = "Leave it out: any other card discarded at the table comes back."
                raise Refusal("xwing.upgrades", f"{card} is not ordnance", hint, name)
            used += (card,)
    return used


def _wingmen(squadron: Squadron, entry: Entry) -> Iterator[Term]:
    for written in entry["wingmen"]:
        with squadron.attempt():
            for name in uncounted(written["card"]):
                yield _wingman(squadron, name, written["points"])


def _wingman(squadron: Squadron, name: str, points: int | None) -> Term:
    named, faction = cards_called(squadron.catalog, name, PilotCard), squadron.faction
    cards = [card for card in named if card.open_to(faction)]
    if not cards:
        message = f"{named[0]} is {named[0].faction}, and the squadron is {faction}"
        raise Refusal("xwing.build", message, f"Choose a {faction} wingman.", name)
    costs = sorted({card.points for card in cards})
    if points is None and len(costs) > 1:
        message = f"{name} could mean {len(cards)} cards, of {listed(costs, 'or')} points"
        hint = f"Give the whole cost, as in {{card: {name}, points: {costs[0]}}}."
        raise Refusal("core.unknown-name", message, hint, name)
    if points is not None and 0 < costs[0] - points > _discounts(squadron, cards[0]):
        message = f"{cards[0]} is given as {points} points, but the card alone costs {costs[0]}"
        squadron.warn("xwing.points", message, "`points` is the card and its upgrades.", name)
    return Term(cards[0].name, costs[0] if points is None else points, "xwing.points", cards[0])


def _discounts(squadron: Squadron, card: PilotCard) -> int:
    """The most that upgrades of negative cost could take off."""
    ship = squadron.catalog.find(card.ship, Ship)
    upgrades = (each for each in squadron.catalog.all(Upgrade) if each.points < 0)
    return -sum(each.points for each in upgrades if not each.unsuited_to(ship))


def _cost(
    squadron: Squadron,
    entry: Entry,
    mission: Mission,
    sorties: list[Sortie],
    wingmen: tuple[Term, ...],
) -> Total:
    pilots = [Term(each.pilot.name, each.points, "xwing.points", each.pilot) for each in sorties]
    cost = Total([*pilots, *wingmen])
    limit = Limit("xwing.points", "points", cost, mission.points, where=f"in {mission}")
    check_limits(squadron, "The flight", [limit], entry.at("sides"))
    if not (cost.terms or squadron.context.problems or entry["forfeit"] or entry["result_only"]):
        hint = "List each pilot who flew under their player's `units`."
        squadron.warn("xwing.points", f"No one flew {mission}", hint, entry.at("sides"))
    return cost


def _check_names(
    squadron: Squadron,
    entry: Entry,
    reports: dict[Pilot, Map],
    sorties: list[Sortie],
    wingmen: tuple[Term, ...],
) -> None:
    """A unique name flies once in a mission, and is shot down once."""
    flying = [card.name for pilot in reports for card in pilot.upgrades if card.unique]
    flying += [each.label for each in wingmen if each.about.unique]
    refuse_repeated(squadron, flying, "xwing.build", "this mission", entry.at("wingmen"))
    victors: dict[str, Pilot] = {}
    for pilot, kill in [(s.pilot, kill) for s in sorties for kill in s.kills if kill.named]:
        if first := victors.get(fold(kill.name)):
            message = f"{kill.name} is shot down twice in this mission, by {first} and by {pilot}"
            hint = "Give the kill once, to whoever dealt the last hit."
            squadron.refuse("xwing.honours", message, hint, reports[pilot].at("kills"))
        victors[fold(kill.name)] = pilot
