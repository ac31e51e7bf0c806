"""Who played together in a battle."""

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import fold, listed
from warledger.problems import Refusal
from warledger.replay.parties import members
from warledger.replay.records import Record

RecordT = TypeVar("RecordT", bound=Record)


class Team(NamedTuple, Generic[RecordT]):
    """The players, or the one side, that played together in a battle."""

    parties: tuple[RecordT, ...]
    name: str = ""
    """The `team` or the `side` that they share, if any."""

    def __str__(self) -> str:
        return listed(self.parties)


def teams_of(sides: Mapping[RecordT, Map]) -> list[Team[RecordT]]:
    """Groups the result of `sides_of` by the `team` written for each, or else by their `side`.

    If all of them are of one side, that does not make them a team.
    """
    allegiance = {each: members(each.campaign, each.name)[0].side for each in sides}
    are_rivals = len({*allegiance.values()}) > 1
    found: dict[str | Record, list[RecordT]] = {}
    for party, written in sides.items():
        name = written.get("team") or (allegiance[party] if are_rivals else "")
        found.setdefault(fold(str(name)) or party, []).append(party)
    return [Team(tuple(each), key if isinstance(key, str) else "") for key, each in found.items()]


def teams_named(
    entry: Entry, key: str, teams: Sequence[Team[RecordT]], rule: str
) -> list[Team[RecordT]]:
    """Returns the teams that a report's key names, by their own name or that of a player."""
    names = entry.data.get(key) or ()
    named = []
    for name in [names] if isinstance(names, str) else names:
        found = [each for each in teams if fold(name) in _ids(each)]
        found = found or [t for t in teams if any(fold(name) == fold(p.title) for p in t.parties)]
        if not found:
            hint = f"Name {listed((each.name for team in teams for each in team.parties), 'or')}."
            raise Refusal(rule, f"`{key}` names {name}, who is not in this battle", hint, name)
        named.append(found[0])
    return [each for each in teams if each in named]


def _ids(team: Team[RecordT]) -> set[str]:
    players = (p.name for each in team.parties for p in members(each.campaign, each.name))
    return {*map(fold, (team.name, *(each.name for each in team.parties), *players))}


def parties_of(teams: Sequence[Team[RecordT]]) -> tuple[RecordT, ...]:
    """Returns the players or sides of several teams."""
    return tuple(each for team in teams for each in team.parties)
