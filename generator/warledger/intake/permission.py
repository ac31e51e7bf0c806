"""Who may file what. It is always judged by the campaign as it was before the change."""

from collections.abc import Iterator
from datetime import date

from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.problems import Mark, Problem, problem
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.parties import authors

RULE = "core.permission"
_OF_ORGANISERS = ("amendment", "ruling", "advance", "correction", "setup")
ON_AN_ORGANISERS_WORD = ("veterans", "despite")
_OF_THE_TOOLS = ("accepted", "rolled", "submission", "corrected")
_ASK = "Ask an organiser to make this change."


def organisers(campaign: Campaign) -> list[str]:
    """Their logins."""
    config = campaign.config
    # An organiser who hands their force over is still the organiser.
    people = (
        config["players"][campaign.players[each].name] if isinstance(each, str) else each
        for each in config["organisers"]
    )
    logins = (each["github"] for each in people)
    return [login.removeprefix("@") for login in logins if login]


def is_organiser(campaign: Campaign, login: str) -> bool:
    return fold(login) in map(fold, organisers(campaign))


def players_of(campaign: Campaign, login: str) -> list[Player]:
    """The forces that an account runs."""
    return [each for each in campaign.players if each.github and fold(each.github) == fold(login)]


def is_member(campaign: Campaign, login: str) -> bool:
    return is_organiser(campaign, login) or bool(players_of(campaign, login))


def substitutes(campaign: Campaign, entry: Entry) -> dict[str, Player]:
    """The players whom a report names under `played_by`, by the side that they played for."""
    sides = entry.data.get("sides", {}).items()
    found = {name: campaign.players.get(side.get("played_by") or "") for name, side in sides}
    return {name: player for name, player in found.items() if player}


def has_left(player: Player, entry: Entry, day: date) -> bool:
    """One who has left may still tell a story, or report a battle that they fought before."""
    deciding_day = entry.played.date() if entry.kind == "battle" else day
    return not entry.is_story and player.left < deciding_day


def left(player: Player, at: object) -> Problem:
    hint = "If they are back, an organiser can change `left` in campaign.yaml."
    return problem(RULE, f"{player} left the campaign on {player.left}", hint, at)


def needs_an_organiser(file: str, what: str) -> Problem:
    return problem(RULE, f"Only an organiser may {what}", _ASK, Mark(file))


def stranger(login: str, at: object) -> Problem:
    hint = f"Ask an organiser to add `github: {login}` to your player in campaign.yaml."
    return problem(RULE, f"{login} is not a player of this campaign", hint, at)


def no_organiser_left(before: Campaign, after: Campaign, at: object) -> Iterator[Problem]:
    if organisers(before) and not organisers(after):
        message = "This would leave no organiser who has a GitHub user name"
        yield problem(RULE, message, "Keep one, or name another in the same change.", at)


def refusals(campaign: Campaign, entry: Entry, login: str, day: date) -> Iterator[Problem]:
    """Why this author may not add this entry on this day."""
    if is_organiser(campaign, login):
        return
    own, theirs = players_of(campaign, login), authors(campaign, entry)
    entitled = [*theirs, *substitutes(campaign, entry).values()]
    filers = [each for each in own if each in entitled or not theirs]
    if not own:
        yield stranger(login, entry)
    elif entry.kind in _OF_ORGANISERS:
        yield problem(RULE, f"Only an organiser may file this {entry.kind}", _ASK, entry["kind"])
    elif not filers:
        message = f"{login} plays as {listed(own)}, and this entry is for {listed(theirs)}"
        yield problem(
            RULE, message, "File only for yourself, your side or your own battles.", entry
        )
    elif all(has_left(each, entry, day) for each in filers):
        yield left(filers[0], entry)
    for key in (key for key in ON_AN_ORGANISERS_WORD if key in entry.data):
        yield problem(RULE, f"Only an organiser may write `{key}`", _ASK, entry.at(key))
    for key in (key for key in _OF_THE_TOOLS if key in entry.data):
        yield problem(RULE, f"`{key}` is never written by a player", "Remove it.", entry.at(key))
