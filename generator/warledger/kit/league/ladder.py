"""A ladder: players challenge those a little above them, and a winner takes the loser's place."""

from warledger.kit.league.records import CampaignInLeague, Competitor, CompetitorT, Fixture, Result
from warledger.kit.league.table import in_the_table, places_of
from warledger.names import counted, listed
from warledger.problems import Refusal


def _rungs(league: CampaignInLeague[CompetitorT]) -> list[CompetitorT]:
    return [place.player for place in places_of(league, in_the_table(league))]


def within_reach(league: CampaignInLeague[CompetitorT], player: Competitor) -> list[CompetitorT]:
    """Those whom a player may challenge, highest first. Anyone who has left is passed over."""
    rungs = _rungs(league)
    above = rungs[: rungs.index(player)] if player in rungs else rungs
    rivals = [each for each in above if each.present and each.division == player.division]
    return rivals[-league.format.reach :]


def open_challenges(league: CampaignInLeague[CompetitorT]) -> list[Fixture[CompetitorT]]:
    return [each for each in league.challenges if all(player.present for player in each.players)]


def _check_reach(
    league: CampaignInLeague, lower: Competitor, upper: Competitor, at: object
) -> None:
    rivals = within_reach(league, lower)
    if upper not in rivals:
        reach = counted(league.format.reach, "place")
        message = f"{upper} is not within {reach} above {lower} on the ladder"
        hint = f"{lower} may challenge {listed(rivals, 'or') if rivals else 'no one'}."
        raise Refusal(league.format.schedule_rule, message, hint, at)


def challenge(league: CampaignInLeague, player: Competitor, rival: Competitor, at: object) -> None:
    """The game is then owed, and may be played however the ladder moves in the meantime."""
    rule = league.format.schedule_rule
    _check_reach(league, player, rival, at)
    for _, (one, other) in open_challenges(league):
        if {one, other} & {player, rival}:
            message = f"{one}'s challenge to {other} is still open"
            raise Refusal(rule, message, "Report that game first, or its forfeit.", at)
    with league.because(rule, f"{player} challenged {rival}", at):
        league.challenges += (Fixture(None, (player, rival)),)


def call_off(league: CampaignInLeague, player: Competitor, rival: Competitor, at: object) -> None:
    rule, game = league.format.schedule_rule, Fixture(None, (player, rival))
    if game not in league.challenges:
        hint = "Only the challenger can call it off. The other can report a `forfeit`."
        raise Refusal(rule, f"{player} has no open challenge to {rival}", hint, at)
    with league.because(rule, f"{player} called off the challenge to {rival}", at):
        league.challenges = tuple(each for each in league.challenges if each != game)


def check_ladder_game(league: CampaignInLeague, players: list[Competitor], at: object) -> None:
    if len(players) != 2:
        message = "A game on the ladder is between two players"
        raise Refusal(league.format.schedule_rule, message, "Report it as `news`.", at)
    if not any({*each.players} == {*players} for each in league.challenges):
        upper, lower = (place.player for place in places_of(league, players))
        _check_reach(league, lower, upper, at)


def climb(league: CampaignInLeague, result: Result) -> None:
    players = result.verdicts.keys()
    rungs = list(dict.fromkeys([*_rungs(league), *players]))
    upper, lower = sorted(players, key=rungs.index)
    text = f"{upper} stayed above {lower}"
    if result.verdicts[lower] == "won":
        rungs.remove(lower)
        rungs.insert(rungs.index(upper), lower)
        text = f"{lower} took {upper}'s place on the ladder"
    with league.because(league.format.schedule_rule, text):
        league.ladder = tuple(rungs)
        league.challenges = tuple(each for each in league.challenges if {*each.players} != players)
