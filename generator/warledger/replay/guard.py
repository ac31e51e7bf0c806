"""Compares a replay with the recorded history. What it cannot account for is an error."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace

from warledger.load.entries import Entry, entry_id
from warledger.load.source import CONFIG, Source
from warledger.names import counted, listed
from warledger.problems import Mark, Problem, Unreadable, problem
from warledger.replay.amendments import AMENDABLE
from warledger.replay.history import (
    NEWS,
    STATE,
    History,
    differing,
    facts,
    history_of,
    keep_history,
    setup_of,
    stored_keys,
    values_in,
)
from warledger.replay.order import Order
from warledger.replay.replay import Outcome, Replay, replay

RULE = "core.history-changed"
_MOST_SHOWN = 6
_ON_PURPOSE = "To rewrite the past on purpose, run `warledger record --accept`."


def damaged(error: Unreadable) -> Problem:
    first = error.problems[0]
    hint = "It is not for editing. Restore it, or write it anew: `warledger record --accept`."
    return replace(first, rule=RULE, message=f"{STATE} is damaged: {first.message}", hint=hint)


def changed_history(run: Replay, history: History, order: Order) -> Iterator[Problem]:
    """An outcome may change only through a correction, made while the rules stayed the same."""
    yield from _missing(run, history, order)
    yield from _overwritten(history, order)
    now = history_of(run)
    then = {entry: history.entries[name] for name, entry in order.recorded.items()}
    changed = [
        outcome
        for outcome in run.outcomes
        if outcome.entry in then and now.get(outcome.entry.id) != then[outcome.entry]
    ]
    if not changed:
        return
    edited = {each.entry for each in changed if is_edited(each.entry, then[each.entry])}
    if len(edited) > max(2, sum(text != NEWS for text in then.values()) / 2):
        yield _unrecognised(edited)
        edited = set()
    corrected = edited | {each.entry for each in changed if each.status == "void"}
    corrected |= _no_longer_void(run, order)
    after_a_correction = _from_the_first([*then], corrected)
    after_a_correction |= _from_the_first(order.entries, corrected)
    other_causes = _changed_setup(run, history) if corrected else []
    keys = {*history.keys} & {*stored_keys(run)}
    for outcome in changed:
        entry = outcome.entry
        causes = other_causes if entry in after_a_correction else None
        if causes != [] and (found := _differences(run, outcome, then[entry], keys)):
            follows = entry.file if outcome.status == "refused" else ""
            yield replace(_changed(entry, found, causes), follows=follows)


def _missing(run: Replay, history: History, order: Order) -> Iterator[Problem]:
    """Deleting the latest entry is how it is undone. No other may go."""
    with_effects = [name for name, text in history.entries.items() if text != NEWS]
    may_be_absent = {*with_effects[-1:], *[*history.entries][-1:]}
    may_be_absent |= {entry_id(each.file) for each in run.source.unread}
    for name, text in history.entries.items():
        if name not in order.recorded and name not in may_be_absent:
            lost = _shortened(list(differing(text, "", {*history.keys})))
            message = f"The recorded entry {name} is no longer in log/" + (lost and f": {lost}")
            hint = f"Restore its file. If it should not count, void it by a ruling. {_ON_PURPOSE}"
            yield problem(RULE, message, hint, _place_of(name))


def _overwritten(history: History, order: Order) -> Iterator[Problem]:
    for name, entry in order.recorded.items():
        if (
            entry["draft_id"]
            and history.draft_ids.get(name, entry["draft_id"]) != entry["draft_id"]
        ):
            message = f"This is another draft than the one that was recorded as {name}"
            hint = f"Restore that entry, and give this one a file of its own. {_ON_PURPOSE}"
            yield problem(RULE, message, hint, entry.at("draft_id"))


def _place_of(recorded_id: str) -> Mark:
    return getattr(recorded_id, "mark", Mark(STATE))


def is_edited(entry: Entry, recorded: str) -> bool:
    return recorded != NEWS if entry.is_story else not recorded.startswith(facts(entry))


def _no_longer_void(run: Replay, order: Order) -> set[Entry]:
    recorded, new = {*order.recorded.values()}, {entry.file for entry in order.new}
    counting = (outcome.entry for outcome in run.outcomes if outcome.status != "void")
    return {entry for entry in counting if entry not in recorded and entry.file not in new}


def _from_the_first(entries: list[Entry], among: set[Entry]) -> set[Entry]:
    first = next((place for place, entry in enumerate(entries) if entry in among), len(entries))
    return {*entries[first:]}


def _differences(run: Replay, outcome: Outcome, then: str, keys: set[str]) -> list[str]:
    if outcome.status == "void":
        return []
    if outcome.status == "refused":
        return ["it was accepted, and is now refused"]
    return list(differing(then, history_of(run)[outcome.entry.id], keys))


def _changed_setup(run: Replay, history: History) -> list[str]:
    """What has changed, or may have, besides the log."""
    if history.setup:
        now = setup_of(run.source)
        return [part for part in now if now[part] != history.setup.get(part)]
    # A state.yaml with no `setup` shows only through its outcomes which house rules were in force.
    return [
        name
        for name, source in _without_each_house_rule(run.source)
        if _is_unproven(run, source, history)
    ]


def _without_each_house_rule(source: Source) -> Iterator[tuple[str, Source]]:
    for key in source.config["rules"]:
        config = copy(source.config)
        config["rules"] = {k: v for k, v in source.config["rules"].items() if k != key}
        yield f"`{key}` in {CONFIG}", replace(source, config=config)
    for key in source.catalog:
        catalog = copy(source.catalog)
        del catalog[key]
        yield f"{key} in catalog.yaml", replace(source, catalog=catalog)


def _is_unproven(run: Replay, without_rule: Source, history: History) -> bool:
    """Whether a house rule affects outcomes, and none of those is the one that was recorded."""
    try:
        other = _values(history_of(replay(without_rule, run.procedure, {}, [keep_history])).items())
    except Unreadable:
        return False
    affected = _values(history_of(run).items()) - other
    return bool(affected) and not affected & _values(history.entries.items())


def _values(entries: Iterable[tuple[str, str]]) -> set[tuple[str, str, str]]:
    return {(name, *each) for name, text in entries for each in values_in(text).items()}


def _shortened(differences: list[str]) -> str:
    shown, more = differences[:_MOST_SHOWN], len(differences) - _MOST_SHOWN
    if more > 0:
        shown.append(counted(more, "more value"))
    return "; ".join(shown)


def _unrecognised(entries: set[Entry]) -> Problem:
    names = _shortened(sorted(entry.id for entry in entries))
    message = f"Most entries no longer have the facts that {STATE} recorded for them: {names}"
    hint = (
        "That is more than a correction. Undo the edits, or go back to the version of warledger "
        f"that recorded them. {_ON_PURPOSE}"
    )
    return problem(RULE, message, hint, Mark(STATE))


def _changed(entry: Entry, differences: list[str], besides_correction: list[str] | None) -> Problem:
    message = f"This entry no longer has the outcome recorded in {STATE}: {_shortened(differences)}"
    amendable = listed((f"`{key}`" for key in ("rules", *AMENDABLE)), "or")
    hint = (
        "Undo the change to the campaign's files or the engine. If it was to the catalogue, or to "
        f"{amendable}, file an amendment, which holds from its date on."
    )
    if besides_correction:
        hint = (
            f"The cause may be a correction to the log, or a change to {listed(besides_correction)}"
            ". Make one change at a time, and run `warledger record` after each."
        )
    return problem(RULE, message, f"{hint} {_ON_PURPOSE}", entry)
