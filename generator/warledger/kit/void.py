"""Tries each void entry in its place, keeps what its page would have shown, and takes it back."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from warledger.kit.blocks import Phrase, Section, Value
from warledger.kit.ruleset import Ruleset
from warledger.kit.showing import all_fields
from warledger.load.entries import Entry
from warledger.replay.dice import Roll
from warledger.replay.journal import Change
from warledger.replay.replay import Outcome, Replay


class Trial(NamedTuple):
    faults: Sequence[str] = ()
    """Why it would have been refused. If there are any, the rest is empty."""
    result: str = ""
    sections: Sequence[Section] = ()
    rolls: Sequence[Roll] = ()
    changes: Sequence[Change] = ()


def try_void(run: Replay, void: Outcome) -> None:
    """For the replay of a site."""
    entry, campaign = void.entry, run.campaign
    if _can_be_tried(run, entry):
        context, last = campaign.context, run.journal.entry
        run.past.void[entry] = _trial(run, run.apply(entry))
        run.take_back(1)
        campaign.restore("context", context)
        run.journal.entry = last


def _can_be_tried(run: Replay, entry: Entry) -> bool:
    """An organiser's entries read well as they are, and a turn's could open sealed orders."""
    is_of_a_turn = entry.kind == "advance" or (entry.kind == "orders" and run.campaign.turn)
    return not (entry.is_story or is_of_a_turn or entry.kind in ("ruling", "amendment", "deadline"))


def _trial(run: Replay, tried: Outcome) -> Trial:
    if tried.status == "refused":
        return Trial([each.message for each in tried.problems if each.is_error])
    trial = Trial(rolls=[*tried.dice.made], changes=tried.changes[tried.fell_due :])
    if (battle := run.campaign.battles.get(tried.entry.id)) is None:
        return trial
    assert isinstance(run.procedure, Ruleset)
    make = run.procedure.sections_for(battle)
    sections = [*(make(run.campaign, battle) if make else all_fields(battle))]
    return trial._replace(result=battle.summary, sections=_fixed(sections))


def _fixed(part: Any) -> Any:
    """A copy in which each `Value` is what it shows now, since the entry is about to be undone."""
    match part:
        case Value(record, name):
            return getattr(record, name)
        case Section():
            return Section(part.title, *_fixed(part.blocks), rule=part.rule, note=_fixed(part.note))
        case Phrase():
            return Phrase(*_fixed(part.parts))
        case dict():
            return {_fixed(key): _fixed(each) for key, each in part.items()}
        case tuple() if hasattr(part, "_fields"):
            return type(part)(*map(_fixed, part))
        case tuple() | list():
            return [*map(_fixed, part)]
    return part
