"""The decisions that a draft leaves owed, and where in the draft each answer would go."""

from collections.abc import Iterator
from typing import Any

from warledger.load.entries import Entry
from warledger.mechanics.inputs import choice_of, name_of
from warledger.mechanics.questions import Decision, owed
from warledger.replay.base_records import Player, Unit
from warledger.replay.campaign import Campaign
from warledger.replay.parties import parties
from warledger.replay.records import exported


def answerable(campaign: Campaign, entry: Entry) -> Iterator[dict[str, Any]]:
    """The form adds an answer to the list at `path`: alone, or under `choice` in `action`."""
    for player in parties(campaign, entry):
        for decision in owed(player):
            if place := _place(entry, player, decision):
                yield place | {
                    "label": f"{player}: {decision.text}",
                    "options": exported([choice_of(o, decision.values) for o in decision.options]),
                    "may_be_typed": decision.question.may_be_typed,
                }


def _place(entry: Entry, player: Player, decision: Decision) -> dict[str, Any] | None:
    subject = decision.subject
    if entry.kind == "orders":
        about = name_of(subject, {"campaign": player.campaign, "player": player})
        return {"path": ["do"], "action": {"decide": str(about)}}
    side = entry["sides"].get(player.name) if entry.kind == "battle" else None
    if side is None:
        return None
    if not (isinstance(subject, Unit) and subject.parent is player):
        return {"path": ["sides", player.name, "decide"]}
    if subject.name in side.get("units", ()):
        return {"path": ["sides", player.name, "units", subject.name, "decide"]}
    return None
