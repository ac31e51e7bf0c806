"""The challenges that players make on a league's ladder."""

from collections.abc import Iterator

from warledger.kit.agenda import Choices, Task, offered, orders_task
from warledger.kit.league.ladder import call_off, challenge, open_challenges, within_reach
from warledger.load.nodes import Map
from warledger.mechanics.actions import Actions, Brought
from warledger.mechanics.holders import can_play
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.names import listed
from warledger.problems import Refusal
from warledger.replay.base_records import Player

_VERBS = {
    "challenge": (challenge, "Challenges a player above you on the ladder."),
    "call_off": (call_off, "Takes back your challenge to a player on the ladder."),
}


class Ladder(Mechanic):
    key = "league"

    def declare(self) -> None:
        for verb, (_, description) in _VERBS.items():
            rival = {"$ref": "#/$defs/name", "description": "The other player."}
            rival["x-choices"] = f"{verb}/{{player}}"
            schema = {"description": description, "properties": {verb: rival}}
            block = self.book.blocks("league")[0]
            action = Brought(verb, block.rule, schema, applies=_is_a_ladder)
            self.book.needed(Actions).bring(action, _carry_out, block.name)

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for player, rivals in _rivals(campaign).items():
            if rivals:
                draft = [{"challenge": None}]
                yield orders_task(player, f"Challenge {listed(rivals, 'or')}", draft)

    def choices(self, campaign: AnyCampaign) -> Choices:
        rivals = _rivals(campaign).items()
        found: Choices = {f"challenge/{p.name}": offered(each, note=str) for p, each in rivals}
        for _, (one, other) in open_challenges(campaign):
            found[f"call_off/{one.name}"] = offered([other], note=str)
        return found


def _is_a_ladder(campaign: AnyCampaign) -> bool:
    return bool(campaign.format.pairings == "ladder" and campaign.stage == "league")


def _rivals(campaign: AnyCampaign) -> dict[Player, list[Player]]:
    """Whom each player who is free could challenge now."""
    busy = {player for each in open_challenges(campaign) for player in each.players}
    free = [each for each in can_play(campaign) if each not in busy and _is_a_ladder(campaign)]
    return {each: [o for o in within_reach(campaign, each) if o in free] for each in free}


def _carry_out(campaign: AnyCampaign, player: Player, action: Map) -> None:
    if not _is_a_ladder(campaign):
        message, hint = "This league is not a ladder now", "Play the game, and report it."
        raise Refusal(campaign.format.schedule_rule, message, hint, action)
    function = _VERBS[action.verb][0]
    function(campaign, player, campaign.player(action[action.verb]), action)  # type: ignore[arg-type]
