"""What a crew learns from a battle."""

from collections.abc import Sequence

from warledger.api import Map, Refusal, divided_up, roll_to_pass

from ..gothic.crews import Deeds, gain_experience, gain_skill
from .state import War, Warship

_RULE = "arcadia.experience"


def _average(crews: Sequence[int]) -> int:
    return divided_up(sum(crews), len(crews))


def crews_of(ship: Warship) -> list[int]:
    """The Ld of each vessel. They are all the unit's own unless they have learnt one by one."""
    if len(ship.crews) == len(ship.vessels) > 0 and _average(ship.crews) == ship.leadership:
        return [*ship.crews]
    return [ship.leadership] * len(ship.vessels)


def set_crews(ship: Warship, crews: Sequence[int]) -> None:
    ship.leadership = _average(crews)
    ship.crews = tuple(crews) if len({*crews}) > 1 else ()


def one_by_one(ship: Warship) -> bool:
    player = ship.parent
    return bool(player.escort_experience and player.experience != "none" and not ship.hull)


def learns(ship: Warship) -> bool:
    way = ship.parent.experience
    return way == "base" or one_by_one(ship) or (way == "league" and bool(ship.hull))


def check_wish(war: War, ship: Warship, report: Map) -> None:
    if report["improve"] != "skill" or ship.parent.experience != "base":
        return
    least, at = war.settings.skill_leadership, report["improve"]
    if ship.leadership < least:
        message = f"{ship} has Ld {ship.leadership}, and needs {least} to take a skill"
        raise Refusal(_RULE, message, "Take `improve` out, and it will gain Ld.", at)
    if one_by_one(ship):
        message = f"The escorts of {ship} roll one by one, and only for Ld"
        war.warn(_RULE, message, "Take `improve` out.", at)


def learn(war: War, ship: Warship, crippled: bool, report: Map, deeds: Deeds) -> None:
    """For a unit that has come through a battle."""
    way = ship.parent.experience
    if one_by_one(ship) and not crippled:
        _learn_one_by_one(war, ship, report)
    elif way == "league" and ship.hull:
        gain_experience(ship, deeds, report)
    elif way == "base" and crippled:
        floor = war.settings.lowest_leadership
        with war.because(_RULE, f"{ship} was crippled, and lost 1 Ld", report):
            set_crews(ship, [each - (each > floor) for each in crews_of(ship)])
    elif way == "base" and _beats(ship, ship.leadership):
        if report["improve"] == "skill" or ship.leadership >= war.settings.top_leadership:
            _gain_skill(war, ship, report)
        else:
            with war.because(_RULE, f"{ship} rose to Ld {ship.leadership + 1}", report):
                ship.leadership += 1


def _beats(ship: Warship, leadership: int) -> bool:
    results = f"beats Ld {leadership}", f"does not beat Ld {leadership}"
    return bool(roll_to_pass(ship, "experience", _RULE, lambda n: n > leadership, results, 2))


def _learn_one_by_one(war: War, ship: Warship, report: Map) -> None:
    top = war.settings.top_leadership
    crews = [each + (_beats(ship, each) and each < top) for each in crews_of(ship)]
    text = f"The escorts of {ship} now have Ld {', '.join(map(str, crews))}"
    with war.because(_RULE, text, report):
        set_crews(ship, crews)


def _gain_skill(war: War, ship: Warship, report: Map) -> None:
    rules = war.settings
    has_bays = any(any(vessel.launch_bays) for vessel in ship.vessels)
    has_pilots = has_bays and ship.parent.fleet not in rules.fleets_without_pilots
    barred = ship.skills if has_pilots else (*ship.skills, rules.pilot_skill)
    gain_skill(ship, rules.crew_skills, barred, _RULE, report)
