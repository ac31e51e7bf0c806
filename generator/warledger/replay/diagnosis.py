"""Finds out why an entry was refused where the cause is another entry, by replaying differently."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import groupby

from warledger.load.entries import Entry, entry_id
from warledger.problems import Problem
from warledger.replay.corrections import void_unread, voided_by
from warledger.replay.excuses import can_be_excused, stands_line
from warledger.replay.parties import parties
from warledger.replay.replay import Outcome, Replay

_NEVER_CAUSED_BY_ANOTHER = {
    "core.syntax",
    "core.schema",
    "core.roll-range",
    "core.duplicate",
    "core.bug",
}
_MOST_TRIED_IN_A_DAY = 12


def diagnosed(run: Replay, new: Container[str], arriving: str) -> Iterator[Problem]:
    """The log's problems in order, each saying so if it only follows from another.

    `new` has the files that state.yaml does not know yet, and `arriving` is being taken in.
    """
    applied = (outcome.entry for outcome in run.outcomes if outcome.status == "applied")
    void = void_unread(run.source, (name for entry in applied for name in voided_by(entry)))
    unread = [each for each in run.source.unread if each not in void]
    any_refused = any(outcome.status == "refused" for outcome in run.outcomes)
    own_problems = _problems_if_all_counted(run) if any_refused else {}
    misplaced = dict(_misplaced(run, new, arriving)) if any_refused else {}
    causes: list[Outcome] = []
    origins: dict[Entry, str] = {}
    """For an entry whose errors all seem to follow from an earlier file, that file."""
    lost = ""
    for outcome in run.outcomes:
        entry = outcome.entry
        for file in [f for f in unread if f.day is None or f.day <= entry.when.date()]:
            unread.remove(file)
            lost = file.file
            yield from file.problems
        suspects = [""] if outcome.status == "void" else []
        for found in sorted(outcome.problems, key=lambda each: (each.line, each.column)):
            note = ""
            if found.is_error and found.rule not in _NEVER_CAUSED_BY_ANOTHER:
                cause = _nearest(run, causes, entry)
                if cause and (found.rule, found.line) not in own_problems[entry]:
                    yield _following(
                        found, outcome, cause, origins[cause.entry] or cause.entry.file
                    )
                    continue
                if entry in misplaced:
                    note = misplaced[entry]
                elif suspect := lost or _cut_short(run, causes, entry, origins):
                    found, name = replace(found, follows=suspect), entry_id(suspect)
                    note = f"This may only follow from {name}, which was refused: mend it first."
            suspects += [found.follows] if found.is_error else []
            yield replace(found, hint=f"{note} {found.hint}") if note else found
        if suspects:
            causes.append(outcome)
            origins[entry] = suspects[0] if all(suspects) else ""
    for file in unread:
        yield from file.problems


def _problems_if_all_counted(run: Replay) -> dict[Entry, set[tuple[str, int]]]:
    """What would still be wrong with each entry had nothing before it been refused or void."""
    again = run.anew()
    outcomes = (again.apply(entry, keep_if_refused=True) for entry in run.source.entries)
    return {o.entry: {(each.rule, each.line) for each in o.problems} for o in outcomes}


def outcomes_if_all_stood(run: Replay) -> Iterator[Outcome]:
    """Refused entries keep their effects, and void ones stay out."""
    again = run.anew()
    for each in (each for each in run.outcomes if not each.voided_by):
        yield again.apply(each.entry, keep_if_refused=True)


def _shares_a_player(run: Replay, one: Entry, other: Entry) -> bool:
    first, second = ({*parties(run.campaign, entry)} for entry in (one, other))
    return not first or not second or bool(first & second)


def _nearest(run: Replay, causes: list[Outcome], entry: Entry) -> Outcome | None:
    near = (each for each in reversed(causes) if _shares_a_player(run, each.entry, entry))
    return next(near, causes[-1] if causes else None)


def _cut_short(run: Replay, causes: list[Outcome], entry: Entry, origins: dict[Entry, str]) -> str:
    """The file of an earlier refused entry that may be the cause, though that cannot be shown.

    Its rules stopped part of the way, so even a replay that keeps it lacks some of its effects.
    """
    for each in reversed(causes):
        # In a turn, everyone's orders bear on everyone's battles.
        in_turn = (
            "turn" in each.entry.data and each.entry.kind != "battle" and entry.kind != "orders"
        )
        if in_turn or (
            (each.cut_short or each.dice.owed) and _shares_a_player(run, each.entry, entry)
        ):
            return origins[each.entry] or each.entry.file
    return ""


def _following(found: Problem, outcome: Outcome, cause: Outcome, origin: str) -> Problem:
    earlier = entry_id(origin)
    if cause.voided_by:
        why = f"This leaned on {earlier}, which {cause.voided_by.id} made void"
        hint = "Correct or void it too."
        if can_be_excused(found.rule) and not outcome.cut_short:
            line = stands_line(found.rule, [outcome.entry.id])
            hint += f" Or let it stand as it was played: add {line} to the ruling's `do`."
        return replace(found, message=f"{found.message}. {why}", hint=hint)
    why = f"This only follows from {earlier}, which was refused"
    hint = f"Mend {earlier} first."
    return replace(found, message=f"{found.message}. {why}", hint=hint, follows=origin)


def _misplaced(run: Replay, new: Container[str], arriving: str) -> Iterator[tuple[Entry, str]]:
    """Entries that would be accepted at another place among those of their day."""

    def day_of(outcome: Outcome) -> object:
        """It is the same for entries whose order would change if they were given times."""
        entry = outcome.entry
        if entry["accepted"] or entry.file == arriving:
            return entry
        return entry.played.date(), entry.file in new

    counted = (outcome for outcome in run.outcomes if outcome.status != "void")
    days = [list(day) for _, day in groupby(counted, day_of)]
    doubtful = [day for day in days if len(day) > 1 and any(o.status == "refused" for o in day)]
    if not doubtful:
        return
    again = run.anew()
    for day in days[: days.index(doubtful[-1]) + 1]:
        refused = [outcome for outcome in day if outcome.status == "refused"]
        for outcome in refused[:3] if 1 < len(day) <= _MOST_TRIED_IN_A_DAY else []:
            if hint := _better_place(again, day, outcome.entry):
                yield outcome.entry, hint
        for outcome in day:
            again.apply(outcome.entry)


def _better_place(run: Replay, day: list[Outcome], entry: Entry) -> str:
    others = [outcome.entry for outcome in day if outcome.entry is not entry]
    must_pass = {entry} | {outcome.entry for outcome in day if outcome.status == "applied"}
    now = next(place for place, outcome in enumerate(day) if outcome.entry is entry)
    for place in sorted({*range(len(day))} - {now}, key=lambda each: abs(each - now)):
        tried = [run.apply(each) for each in (*others[:place], entry, *others[place:])]
        run.take_back(len(tried))
        if all(each.status == "applied" for each in tried if each.entry in must_pass):
            where = f"after {others[place - 1].id}" if place > now else f"before {others[place].id}"
            return (
                f"It would be accepted {where}, of the same day: give each a time, as in "
                f"`date: {entry.played.date()} 20:30`, or use `warledger accept`. Otherwise:"
            )
    return ""
