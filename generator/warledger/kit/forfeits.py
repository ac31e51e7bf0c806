"""A battle that was not played."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from warledger.kit.teams import RecordT, Team, parties_of, teams_named
from warledger.load.entries import Entry
from warledger.names import listed
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign


class Forfeit(NamedTuple, Generic[RecordT]):
    """What a report's `forfeit` comes to."""

    absent: tuple[RecordT, ...]
    """Those who did not play, with their teammates."""
    winners: tuple[RecordT, ...]
    """The others."""
    drawn: bool
    """Whether no one played and the report has `draw`, so that no one loses."""

    @property
    def summary(self) -> str:
        """The result in a sentence."""
        if self.drawn:
            return f"{listed(self.absent)} did not play, which counts as a draw"
        to = f" to {listed(self.winners)}" if self.winners else ""
        return f"{listed(self.absent)} forfeited{to}"


def read_forfeit(
    campaign: Campaign,
    entry: Entry,
    teams: Sequence[Team[RecordT]],
    rule: str,
    ignored: Sequence[str] = (),
) -> Forfeit[RecordT] | None:
    """Reads a report's `forfeit`, with its `draw` and `winner`. It is None for a played battle.

    `ignored` are the keys of a report or of a side that only a played battle has. They get a
    warning.
    """
    absent = teams_named(entry, "forfeit", teams, rule)
    if not absent:
        return None
    rest, at = [each for each in teams if each not in absent], entry.at("forfeit")
    if len(rest) > 1:
        hint = "Leave those who did not play out of `sides`, and take `forfeit` out."
        raise Refusal(rule, "The others still had a game to play", hint, at)
    drawn, winners = bool(entry.data.get("draw")), teams_named(entry, "winner", teams, rule)
    if drawn and rest:
        hint = "If it was not played and counts as a draw, name every player under `forfeit`."
        raise Refusal(rule, "This report has two results", f"{hint} If not, keep one.", at)
    if winners and winners != rest:
        hint = "Keep `forfeit` for a game that was not played, or else the result."
        raise Refusal(rule, "This report has two results", hint, at)
    if keys := written_keys(entry, ignored):
        hint = "That is ignored. If the game was played, take `forfeit` out."
        campaign.warn(rule, f"A forfeit was not played, so it has no {keys}", hint, at)
    return Forfeit(parties_of(absent), parties_of(rest), drawn)


def written_keys(entry: Entry, keys: Sequence[str]) -> str:
    """Lists those of the keys that a report or one of its sides fills in, for a message."""
    parts = [entry.data, *entry["sides"].values()]
    found = [f"`{key}`" for key in keys if any(each.get(key) for each in parts)]
    return listed(found, "or") if found else ""
