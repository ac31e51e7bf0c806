"""Who may file what. It is always judged by the campaign as it was before the change."""

from collections.abc import Iterator
from datetime import date

from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.problems import Mark, Problem, problem
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.parties import parties

RULE = "core.permission"
_OF_ORGANISERS = ("amendment", "ruling", "advance")
_OF_THE_TOOLS = ("accepted", "rolled", "submission", "corrected")
_ASK = "Ask an organiser to make this change."


def organisers(campaign: Campaign) -> list[str]:
    """Their logins."""
    listed_ = campaign.config["organisers"]
    logins = (campaign.players[o].github if isinstance(o, str) else o["github"] for o in listed_)
    return [login.removeprefix("@") for login in logins if login]


def is_organiser(campaign: Campaign, login: str) -> bool:
    return fold(login) in map(fold, organisers(campaign))


def player_of(campaign: Campaign, login: str) -> Player | None:
    return next((p for p in campaign.players if p.github and fold(p.github) == fold(login)), None)


def is_member(campaign: Campaign, login: str) -> bool:
    return is_organiser(campaign, login) or player_of(campaign, login) is not None


def has_left(player: Player, entry: Entry, day: date) -> bool:
    """One who has left may still tell a story, or report a battle that they fought before."""
    deciding_day = entry.played.date() if entry.kind == "battle" else day
    return entry.kind != "news" and player.left < deciding_day


def left(player: Player, at: object) -> Problem:
    hint = "If they are back, an organiser can change `left` in campaign.yaml."
    return problem(RULE, f"{player} left the campaign on {player.left}", hint, at)


def needs_an_organiser(file: str, what: str) -> Problem:
    return problem(RULE, f"Only an organiser may {what}", _ASK, Mark(file))


def stranger(login: str, at: object) -> Problem:
    hint = f"Ask an organiser to add `github: {login}` to your player in campaign.yaml."
    return problem(RULE, f"{login} is not a player of this campaign", hint, at)


def refusals(campaign: Campaign, entry: Entry, login: str, day: date) -> Iterator[Problem]:
    """Why this author may not add this entry on this day."""
    if is_organiser(campaign, login):
        return
    player = player_of(campaign, login)
    if player is None:
        yield stranger(login, entry)
    elif entry.kind in _OF_ORGANISERS:
        yield problem(RULE, f"Only an organiser may file this {entry.kind}", _ASK, entry["kind"])
    elif (theirs := parties(campaign, entry)) and player not in theirs:
        message = f"{login} plays as {player}, and this entry is for {listed(theirs)}"
        yield problem(
            RULE, message, "File only for yourself, your side or your own battles.", entry
        )
    elif has_left(player, entry, day):
        yield left(player, entry)
    for key in (key for key in _OF_THE_TOOLS if key in entry.data):
        yield problem(RULE, f"`{key}` is never written by a player", "Remove it.", entry.at(key))
