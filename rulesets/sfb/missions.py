"""The mission cards: which one a side drew, and what it scores."""

from collections.abc import Iterator, Mapping

from warledger.api import Map, Refusal, Term, counted, fold, listed

from .state import Force, Mission, Side, War

SUITS = {"H": "♥", "D": "♦", "C": "♣", "S": "♠"}
_RANKS = (*map(str, range(2, 11)), *"JQKA")
_PATROL = {"mission": "Patrol", "task": "A plain patrol.", "points": 0, "counts": "nothing"}
DECK = {rank + suit: (rank, suit) for suit in SUITS for rank in _RANKS} | {"joker": ("joker", "")}
_SPELLINGS = {
    fold(spelling): card
    for card, (rank, suit) in DECK.items()
    for spelling in (card, rank + SUITS.get(suit, ""))
}


def are_drawn(war: War, zone: int) -> bool:
    return war.settings.missions and zone in war.settings.mission_zones


def mission_of(war: War, card: str) -> Mission:
    rank, suit = DECK[card]
    if suit and suit not in war.settings.mission_suits:
        return Mission(card, "", _PATROL)
    return Mission(card, rank, war.settings.mission_cards[rank])


def drawn(war: War, zone: int, written: Map) -> Mission:
    if not are_drawn(war, zone):
        message = "This campaign is played without missions"
        if war.settings.missions:
            zones = listed(war.settings.mission_zones)
            message = f"Missions are drawn in zones {zones}, and this battle is in zone {zone}"
        raise Refusal("sfb.missions", message, "Leave `mission` out.", written)
    name = written["card"]
    card = _SPELLINGS.get(fold(name).replace(" ", ""))
    if card is None:
        hint = "Write 2 to 10, J, Q, K or A with H, D, C or S, as in 10D. Or write joker."
        raise Refusal("core.unknown-name", f"There is no card {name}", hint, name)
    return mission_of(war, card)


def check_times(
    war: War,
    missions: Mapping[Side, Mission],
    reports: Mapping[Side, Map],
    forces: Mapping[Side, Force],
) -> None:
    claimed: dict[str, int] = {}
    for side, mission in missions.items():
        written, row = reports[side]["mission"], mission.row
        if row["counts"] != "times":
            continue
        times, most, whose = written["times"], row.get("at_most"), ""
        if times is None:
            hint = f"Write `mission: {{card: {mission.card}, times: N}}`, with 0 if it never did."
            message = f"{mission} needs `times`: how often its condition came about"
            war.refuse("sfb.missions", message, hint, written)
            continue
        if most == "survivors":
            most, whose = forces[side].size - forces[side].losses, ", once for each surviving PF"
        elif row.get("shared"):
            times = claimed[mission.rank] = claimed.get(mission.rank, 0) + times
            whose = " for both sides together"
        if isinstance(most, int) and times > most:
            message = f"{mission} counts at most {counted(most, 'time')}{whose}, not {times}"
            war.refuse("sfb.missions", message, "Lower `times`.", written.at("times"))


def bonus(mission: Mission, times: int | None, own: Force, enemy: Force) -> Iterator[Term]:
    points, counts = mission.row["points"], mission.row["counts"]
    scored = {}
    if counts == "times":
        scored[f"{times} × {abs(points)}"] = times or 0
    elif counts == "losses":
        scored[f"{counted(enemy.losses, 'enemy PF')} lost"] = enemy.losses
        scored[f"{counted(own.losses, 'own PF')} lost"] = -own.losses
    elif counts != "nothing":
        killed = any(f"enemy {enemy.side.roles[pf]}" == counts for pf in enemy.lost)
        scored[f"{'an' if killed else 'no'} {counts} destroyed"] = killed
    for label, count in scored.items():
        yield Term(f"{mission}: {label}", points * count, "sfb.missions")
