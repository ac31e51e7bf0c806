"""Whether a new entry is one that has been sent before."""

from collections.abc import Iterator
from typing import Any

from warledger.load.entries import Entry
from warledger.names import fold
from warledger.problems import Problem, problem
from warledger.replay.campaign import Campaign
from warledger.replay.history import facts_of
from warledger.replay.parties import parties
from warledger.replay.replay import Replay

RULE = "core.duplicate"
# The tools add to the first two on acceptance, so they differ from what was sent.
_NOT_COMPARED = ("rolls", "revealed", "anyway", "date")
_WORDS = ("title", "story", "reason", "photos")


def values_of(entry: Entry) -> dict[str, Any]:
    """What it says, but for its date and however it was typed."""
    values = {key: each for key, each in facts_of(entry).items() if key not in _NOT_COMPARED}
    if not any(values[key] for key in values.keys() - {"kind", "player"}):
        values |= {key: entry.data.get(key) for key in _WORDS}
    return dict(_folded(values))


def _folded(value: Any) -> Any:
    if isinstance(value, dict):
        return {fold(str(key)): _folded(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_folded(each) for each in value]
    return fold(value) if isinstance(value, str) else value


def is_repeat(
    campaign: Campaign, entry: Entry, earlier: Entry, *, same_name: bool, is_void: bool = False
) -> bool:
    """Whether it is the earlier entry again, perhaps with a slip mended.

    `same_name` says that their author gave both files one name.
    """
    if entry.kind != earlier.kind:
        return False
    same_time = entry.played == earlier.played
    if entry["draft_id"]:
        if fold(entry["draft_id"]) != fold(earlier["draft_id"] or ""):
            return False
    elif not same_time:
        return False
    if same_time and values_of(entry) == values_of(earlier):
        return True
    # A new version of a void entry, or of a turn's orders, takes its place and so counts once.
    if is_void or (entry.kind == "orders" and "turn" in entry.data):
        return False
    one, other = ({*parties(campaign, each)} for each in (entry, earlier))
    return bool(entry["draft_id"] or same_name) and bool(one & other or one == other)


def refusals(run: Replay, entry: Entry, given_id: str) -> Iterator[Problem]:
    """`given_id` is from the name that its author gave its file, if any."""
    for outcome in reversed(run.outcomes):
        earlier, void = outcome.entry, outcome.voided_by
        same_name = fold(earlier.id) == fold(given_id)
        if is_repeat(run.campaign, entry, earlier, same_name=same_name, is_void=bool(void)):
            message = f"This is already in the log, as {earlier.id}"
            message += f", which {void.id} made void" if void else ""
            mend = "" if void else "If that one has a mistake, an organiser can correct it. "
            yield problem(RULE, message, mend + how_to_mean_it(entry, len(run.outcomes)), entry)
            return


def how_to_mean_it(entry: Entry, number: int) -> str:
    change = "change its `draft_id` line to" if entry["draft_id"] else "add the line"
    return f"If this is meant as a further entry, {change} `draft_id: again-{number}`."
