"""A player's sheet for their battles of this turn, to print."""

from collections.abc import Iterator, Sequence

from warledger.api import BLANK, BOX, Cell, Facts, Grid, Section, blanks, boxes, force_sheet

from .briefings import briefing, raid_briefing
from .experience import one_by_one
from .listings import foes
from .pages import condition
from .position import Position
from .state import Commander, Fleet, Formation, War, Warship


def sheet(war: War, player: Commander) -> Iterator[Section]:
    listings = [each for each in war.listings.values() if player in each.players]
    position = Position(war)
    for listing in listings:
        own = [each for each in listing.sides[player.camp] if each.parent is player]
        ways = boxes(position.ways_out(listing.place, player))
        leave: dict[str, Cell] = {"Withdraw to": ways or "There is nowhere to go"}
        title = f"{listing.place}: {foes(listing)}"
        yield Section(title, Facts(briefing(war, listing)), *_boxes(own, leave))
    for force in player.raids:
        yield Section(f"The raid on {force}", Facts(raid_briefing(force)), *_boxes([force], {}))
    if not (listings or player.raids):
        where = blanks("At", "Against", "Withdraw to")
        for title, all_of in (("On the ground", player.army), ("In space", player.navy)):
            if all_of:
                yield Section(title, *_boxes(all_of, where))


def _boxes(formations: Sequence[Formation], more: dict[str, Cell]) -> Iterator[Grid | Facts]:
    result = blanks("Size agreed", "Scenario played", "Winner")
    if ships := [ship for f in formations if isinstance(f, Fleet) for ship in f.ships]:
        fields = ("value", ("leadership", "Ld"))
        yield force_sheet(ships, fields, about=lambda ship: [condition(ship)], asks=_asks)
        result |= blanks("Victory points", "Hulks taken, and sub-plots")
    else:
        yield force_sheet(formations, ["points"], asks=_losses)
        result["If weak"] = boxes(("link up", "reinforce"))
    yield Facts(result | more)


def _losses(force: Formation) -> Iterator[str]:
    yield f"Points lost: {BLANK}"
    spare = max(force.points - force.campaign.settings.smallest_force, 0)
    yield f"It can lose {spare:,} and stand."


def _asks(ship: Warship) -> Iterator[str]:
    if ship.hull:
        yield f"Hits lost: {'☒' * ship.damage}{BOX * (ship.hits - ship.damage)}"
        yield boxes(("disengaged", "destroyed"))
    else:
        yield f"Escorts lost: {BOX * len(ship.escorts)}"
    way = ship.parent.experience
    if one_by_one(ship):
        yield f"Unless crippled, 2d6 for each escort left: {'__ ' * len(ship.escorts)}"
    elif way == "base":
        yield f"Unless crippled, 2d6 to beat Ld {ship.leadership}: __"
        if ship.leadership >= ship.campaign.settings.skill_leadership:
            yield boxes(["a skill instead of Ld, d6: __"])
    elif way == "league" and ship.hull:
        yield f"It crippled {BLANK} and destroyed {BLANK}"
        yield "Experience, 2d6: __ and any skill, d6: __"
