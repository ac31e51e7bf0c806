"""A player's sheet for their battles of this turn, to print."""

from collections.abc import Iterator, Sequence

from warledger.api import Cell, Facts, Grid, Phrase, Section, Small, Value

from .briefings import briefing, raid_briefing
from .experience import one_by_one
from .listings import foes
from .pages import condition
from .position import Position
from .state import Commander, Fleet, Force, Formation, War, Warship

_BLANK = "________"
_BOX = "☐\N{NO-BREAK SPACE}"


def sheet(war: War, player: Commander) -> Iterator[Section]:
    listings = [each for each in war.listings.values() if player in each.players]
    position = Position(war)
    for listing in listings:
        own = [each for each in listing.sides[player.camp] if each.parent is player]
        ways = [f"{_BOX}{each}" for each in position.ways_out(listing.place, player)]
        leave: dict[str, Cell] = {"Withdraw to": ways or "There is nowhere to go"}
        title = f"{listing.place}: {foes(listing)}"
        yield Section(title, Facts(briefing(war, listing)), *_boxes(war, own, leave))
    for force in player.raids:
        yield Section(
            f"The raid on {force}", Facts(raid_briefing(force)), *_boxes(war, [force], {})
        )
    if not (listings or player.raids):
        where: dict[str, Cell] = dict.fromkeys(("At", "Against", "Withdraw to"), _BLANK)
        for title, all_of in (("On the ground", player.army), ("In space", player.navy)):
            if all_of:
                yield Section(title, *_boxes(war, all_of, where))


def _boxes(
    war: War, formations: Sequence[Formation], more: dict[str, Cell]
) -> Iterator[Grid | Facts]:
    result: dict[str, Cell] = dict.fromkeys(("Size agreed", "Scenario played", "Winner"), _BLANK)
    if ships := [ship for f in formations if isinstance(f, Fleet) for ship in f.ships]:
        yield Grid(["Fielded", "Value", "Ld", "At the end"], [_row(war, ship) for ship in ships])
        result |= {"Victory points": _BLANK, "Hulks taken, and sub-plots": _BLANK}
    else:
        least = war.settings.smallest_force
        rows = [
            [Phrase("☐", f), Value(f, "points"), max(f.points - least, 0), _BLANK]
            for f in formations
            if isinstance(f, Force)
        ]
        yield Grid(["Fielded", "Points", "Can lose and stand", "Points lost"], rows)
        result["If weak"] = [f"{_BOX}link up", f"{_BOX}reinforce"]
    yield Facts(result | more)


def _row(war: War, ship: Warship) -> list[Cell]:
    if ship.hull:
        hits = "☒" * ship.damage + "☐" * (ship.hits - ship.damage)
        end = [f"Hits lost: {hits}", f"{_BOX}disengaged {_BOX}destroyed"]
    else:
        end = [f"Escorts lost: {'☐' * len(ship.escorts)}"]
    return [
        Phrase("☐", ship, condition(ship)),
        Value(ship, "value"),
        Value(ship, "leadership"),
        Phrase(*map(Small, [*end, *_rolls(war, ship)])),
    ]


def _rolls(war: War, ship: Warship) -> Iterator[str]:
    way = ship.parent.experience
    if one_by_one(ship):
        yield f"Unless crippled, 2d6 for each escort left: {'__ ' * len(ship.escorts)}"
    elif way == "base":
        yield f"Unless crippled, 2d6 to beat Ld {ship.leadership}: __"
        if ship.leadership >= war.settings.skill_leadership:
            yield f"{_BOX}a skill instead of Ld, d6: __"
    elif way == "league" and ship.hull:
        yield f"It crippled {_BLANK} and destroyed {_BLANK}"
        yield "Experience, 2d6: __ and any skill, d6: __"
