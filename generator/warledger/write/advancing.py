"""The entry that closes a phase."""

from datetime import datetime
from typing import Any

from warledger import pipeline
from warledger.replay.replay import Replay
from warledger.write.accepting import Taken, take_in
from warledger.write.disk import free_name
from warledger.write.yamltext import dump


class NoKey(Exception):
    """There are sealed orders, and the key that opens them is not at hand."""


def unrevealed(run: Replay) -> list[str]:
    """The ids of sealed orders that only their authors can open, and have not."""
    campaign: Any = run.campaign
    sealed = (each for each in getattr(campaign, "filed", {}).values() if each["sealed"])
    return [e.id for e in sealed if not e["sealed"]["age"] and e.id not in campaign.revealed]


def advance(before: pipeline.Result, now: datetime) -> tuple[str, Taken]:
    run = before.replay
    assert run
    campaign: Any = run.campaign
    there = now.astimezone(run.source.zone)
    data: dict[str, Any] = {"kind": "advance", "date": there.isoformat()}
    stem = f"{there.date()}-advance"
    if campaign.turn is not None:
        data |= {"turn": campaign.turn, "phase": campaign.phase}
        stem += f"-{campaign.turn}-{campaign.phase}"
        sealed = [each for each in campaign.filed.values() if each["sealed"].get("age")]
        if sealed:
            from warledger.write import seals

            key = seals.key_for(campaign.config["public_key"] or "")
            if key is None:
                raise NoKey
            texts = {entry.id: seals.opened(run, entry, key) for entry in sealed}
            data["revealed"] = {name: text for name, text in texts.items() if text}
    name = free_name(before.folder, stem)
    return name, take_in(before, name, dump(data).encode(), now, roll=True)
