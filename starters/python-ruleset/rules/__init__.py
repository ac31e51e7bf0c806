"""Tunnel Crews: a small, complete skirmish campaign. Change it into your own game."""

from collections.abc import Iterator
from typing import Literal

from warledger import api
from warledger.api import Choice, Deed, Doing, Entry, Map, Task, Term, Total

CREDITS, XP = api.Purse("credits"), api.Purse("xp")
ACTIONS = api.Actions(CREDITS)


class Rules(api.Settings):
    """The settings of rulebook.yaml, named here so that a type checker knows them."""

    crew_size: int
    starting_credits: int
    training_cost: int
    ore_price: int
    winner_bonus: int
    xp_per_fight: int
    injuries: list[api.Row]


class Trade(api.Card):
    points: int
    toughness: int = 0


class Member(api.Unit):
    status: Literal["active", "dead"] = "active"
    trade: Trade
    xp: int = api.stored(0, "XP")
    skill: int = 0
    scars: int = api.stored(0, honour="Most scarred")


class Crew(api.Player[Member]):
    credits: int = 0

    @api.figure("tunnels.crew")
    def rating(self) -> Total:
        return Total(Term(m.name, m.trade.points, about=m) for m in self.living)


class Game(api.Campaign[Crew]):
    settings: Rules


TRADE = api.Input(
    "Their trade.",
    find=lambda crew, name: crew.campaign.catalog.find(name, Trade),
    options=lambda crew: crew.campaign.catalog.all(Trade),
)


@ACTIONS.add("tunnels.crew", name=api.new_name("Their name."), trade=TRADE)
def hire(game: Game, crew: Crew, name: str, trade: Trade) -> Doing:
    """Hires a member."""
    if len(crew.living) >= game.settings.crew_size:
        message = f"{crew} has {len(crew.living)} members, which is the most allowed"
        raise api.Refusal("tunnels.crew", message, f"Leave {name} out.")
    yield Deed(f"Hired {name}", cost=trade.points)
    crew.units.add(Member(name=name, trade=trade))


@ACTIONS.add("tunnels.experience", purse=XP, paid_by="member", member=api.own_unit("The member."))
def train(game: Game, crew: Crew, member: Member) -> Doing:
    """Spends a member's XP on a point of skill."""
    yield Deed(f"{member} trained", cost=game.settings.training_cost)
    member.skill += 1


def roster(game: Game, entry: Entry) -> None:
    crew = game.player(entry["player"])
    crew.file_roster()
    CREDITS.earn(crew, [Term("Founding money", game.settings.starting_credits, "tunnels.crew")])
    ACTIONS.for_each_of("hire", crew, entry["units"])


def battle(game: Game, entry: Entry) -> None:
    rules = game.settings
    crews = {game.player(name): side for name, side in entry["sides"].items()}
    winner = game.player(entry["winner"]) if entry["winner"] else None
    if len(crews) < 2 or (winner and winner not in crews):
        hint = "List both crews under `sides`."
        raise api.Refusal("tunnels.fight", "A fight needs two crews, its winner among them", hint)
    summary = f"{winner} took the seam" if winner else "Neither crew gave way"
    with game.because("tunnels.fight", summary):
        game.battles.add(
            api.Battle(name=entry.id, winners=(winner,) if winner else (), summary=summary)
        )
    for crew, side in crews.items():
        for member, report in crew.fielded(side["units"]).items():
            after_the_fight(game, member, report)
        if roll := game.dice.roll(crew, "income", "tunnels.income"):
            ore = Term(f"Ore: {roll.total} loads", roll.total * rules.ore_price, "tunnels.income")
            bonus = Term("Won the fight", rules.winner_bonus * (crew is winner), "tunnels.income")
            CREDITS.earn(crew, [ore, bonus], side)


def after_the_fight(game: Game, member: Member, report: Map) -> None:
    fought = Term(f"{member} fought", game.settings.xp_per_fight, "tunnels.experience")
    kills = Term(f"{member} put rivals down", report["kills"], "tunnels.experience")
    XP.earn(member, [fought, kills], report)
    if report["fate"] == "down":
        terms = (Term("toughness", member.trade.toughness), Term("scars", -member.scars))
        modifiers = Total(term for term in terms if term.amount)
        table = game.settings.injuries
        if row := api.roll_on(table, member, "injury", "tunnels.injury", modifiers=modifiers):
            with game.because("tunnels.injury", f"{member} went down: {row['result']}", report):
                member.scars += row["result"] == "scarred"
                if row["result"] == "dead":
                    member.lose("dead")


def agenda(game: Game) -> Iterator[Task]:
    yield from api.rosters_owed(game, units={})
    crews = [crew for crew in game.players if crew.roster and crew.present]
    if len(crews) > 1:
        yield Task("battle", crews, "A fight between any two crews", {"sides": {}}, owed=False)
    for crew in crews:
        yield Task("orders", [crew], "Hire and train", {"player": crew.name, "do": []}, owed=False)


def choices(game: Game) -> api.Choices:
    return {f"crew/{crew.name}": [Choice(m.name) for m in crew.living] for crew in game.players}


RULESET = api.Ruleset[Game, Crew](
    campaign=Game,
    player=Crew,
    cards=[Trade],
    actions=ACTIONS,
    entries={"roster": roster, "orders": ACTIONS.orders, "battle": battle},
    needs_units=lambda game, entry: True,
    agenda=agenda,
    choices=choices,
)
