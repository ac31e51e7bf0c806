"""The one way in: check, stamp, roll and replay. It decides, and writes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from random import Random, SystemRandom

from warledger import pipeline
from warledger.intake import admission, advancing, edits, permission
from warledger.load import syntax
from warledger.load.entries import Entry, entry_id, read_entry
from warledger.names import hyphenate
from warledger.problems import Problem, Unreadable, problem
from warledger.replay.history import STATE
from warledger.replay.order import latest_effect
from warledger.replay.replay import Outcome, Replay
from warledger.write import seals
from warledger.write.clock import next_moment
from warledger.write.disk import Files, free_name
from warledger.write.recording import state_file, with_dice, with_key, without_key

FAIR_DICE = SystemRandom()


@dataclass(frozen=True)
class Arrival:
    """A new entry or an organiser's edit, by whichever route it has come."""

    data: bytes
    now: datetime
    name: str = ""
    """The file that its author gave it. Another is found if there is none, or it is taken."""
    login: str | None = None
    """Its author on GitHub."""
    reference: str = ""
    """The issue, pull request or file that it came from."""
    is_in_place: bool = False
    """Whether it lies in the log under that name already."""
    keeps_its_time: bool = False
    """Whether the stamp or date that it has is a true account of when it arrived."""
    picture: tuple[bytes, str] | None = None
    """The one that came with a change to the set-up, as it is to be stored, and its ending."""


@dataclass
class Decision:
    name: str
    """Its file in the log, or the first that an edit rewrites."""
    problems: list[Problem]
    """Those that the entry brings."""
    data: bytes = b""
    """With its stamp and dice."""
    after: pipeline.Result | None = None
    edit: Entry | None = None
    """The submission, if it is an edit."""
    others: Files = field(default_factory=dict)
    """The further files that an edit writes."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.is_error]

    @property
    def run(self) -> Replay:
        """The campaign with the entry in it."""
        assert self.after and self.after.replay
        return self.after.replay

    @property
    def outcome(self) -> Outcome:
        return next(each for each in reversed(self.run.outcomes) if each.entry.file == self.name)

    @property
    def written(self) -> Files:
        return self.others | ({self.name: self.data} if self.data else {})

    def files(self) -> Files:
        """With other errors in the log, a recorded state would hide entries that need mending."""
        is_clean = self.after and not self.after.errors
        return self.written | ({STATE: state_file(self.run)} if is_clean else {})


def entry_in(run: Replay, name: str, data: bytes) -> Entry:
    node = syntax.parse(data, name)
    if edits.is_an_edit(node):
        return edits.read_edit(node, name, run.source.zone)
    return read_entry(node, name, run.source.rulebook, run.source.zone)


def outcome_of(result: pipeline.Result, name: str) -> Outcome | None:
    outcomes = reversed(result.replay.outcomes) if result.replay else ()
    return next((each for each in outcomes if each.entry.file == name), None)


def brought(before: pipeline.Result, after: pipeline.Result) -> list[Problem]:
    """The problems that a change brings. One that has only moved is not new."""
    old = {(each.file, each.rule, each.message) for each in before.problems}
    return [each for each in after.problems if (each.file, each.rule, each.message) not in old]


def stamped(data: bytes, when: datetime) -> bytes:
    return with_key(data, "accepted", when.isoformat())


def is_always_rolled(run: Replay, entry: Entry) -> bool:
    return run.campaign.config["dice"] == "recorder" or entry.kind in ("advance", "deadline")


def read(run: Replay, arrival: Arrival) -> Entry:
    """The entry under the name that it would have in the log. Raises Unreadable."""
    folder = run.source.folder
    if arrival.is_in_place:
        return entry_in(run, arrival.name, arrival.data)
    if arrival.name:
        place = arrival.name.rpartition("/")[0]
        name = free_name(folder, entry_id(arrival.name), place)
        is_free = entry_id(name) == entry_id(arrival.name)
        return entry_in(run, arrival.name if is_free else name, arrival.data)
    entry = entry_in(run, "the entry", arrival.data)
    if entry.kind in edits.KINDS:
        return entry
    stem = f"{entry.played.date()}-{hyphenate(entry['title'] or entry.kind)[:40]}".strip("-")
    return entry_in(run, free_name(folder, stem), arrival.data)


def refusals(run: Replay, entry: Entry, arrival: Arrival) -> list[Problem]:
    """What is wrong with it that needs no replay to see."""
    was_accepted = arrival.keeps_its_time and entry["accepted"]
    now = entry.when if was_accepted else arrival.now
    problems = admission.refusals(run, entry, now, arrival.login, entry_id(arrival.name))
    return problems + ([] if was_accepted else [*admission.own_dice(run, entry)])


def take_in(before: pipeline.Result, arrival: Arrival, dice: Random | None) -> Decision:
    """`before` is the campaign without the entry. Its missing dice are rolled with `dice`."""
    run = before.replay
    assert run
    try:
        entry = read(run, arrival)
        if entry.kind in edits.KINDS:
            return _make_edit(before, entry, arrival, dice)
        if problems := refusals(run, entry, arrival):
            return Decision(entry.file, problems)
        data = arrival.data
        if entry.kind == "advance":
            data = advancing.prepared(run, entry, data, arrival.now)
    except Unreadable as error:
        return Decision(error.problems[0].file, error.problems)
    name = entry.file
    if not arrival.keeps_its_time:
        data = without_key(without_key(data, "rolled"), "submission")
        data = with_key(data, "submission", arrival.reference) if arrival.reference else data
        data = stamped(data, next_moment(run, arrival.now))
    at_own_time = () if arrival.keeps_its_time else (name,)
    rollers = {name: dice} if dice else {}
    after = pipeline.run(before.folder.plus({name: data}), rollers, at_own_time, arriving=name)
    outcome = outcome_of(after, name)
    if outcome and outcome.status == "applied" and (rolled := outcome.dice.rolled()):
        data = with_dice(data, rolled, marked=True)
        after = pipeline.run(before.folder.plus({name: data}), None, at_own_time)
    decision = Decision(name, brought(before, after), data, after)
    if not decision.errors:
        decision.problems += _illegal_seal(run, entry)
    return decision


def _make_edit(
    before: pipeline.Result, edit: Entry, arrival: Arrival, dice: Random | None
) -> Decision:
    """Raises Unreadable if it cannot be made."""
    run = before.replay
    assert run
    day = arrival.now.date()
    if arrival.login and (barred := [*permission.refusals(run.campaign, edit, arrival.login, day)]):
        raise Unreadable(*barred)
    if arrival.is_in_place:
        raise Unreadable(edits.misplaced(edit))
    files = edits.files(run, edit, arrival.picture)
    name = next(iter(files))
    after = pipeline.run(before.folder.plus(files), {name: dice} if dice else {})
    outcome = outcome_of(after, name)
    if outcome and outcome.status == "applied" and (rolled := outcome.dice.rolled()):
        files[name] = with_dice(files[name], rolled, True, outcome.entry["rolled"])
        after = pipeline.run(before.folder.plus(files))
    problems = edits.explained(edit, brought(before, after))
    if after.replay and not any(each.is_error for each in problems):
        problems += permission.no_organiser_left(run.campaign, after.replay.campaign, edit)
        files |= edits.for_editors(run, after.replay)
    return Decision(name, problems, files.pop(name), after, edit, files)


def take_in_together(
    before: pipeline.Result, arrivals: Sequence[Arrival], dice: Random
) -> list[Decision]:
    """For many battles, which all count or none does. The log is replayed for all of them at once.

    They keep their own dates, if those come after all that the log has.
    """
    run = before.replay
    assert run
    decisions, entries = [], []
    for arrival in arrivals:
        try:
            entries.append(entry := read(run, arrival))
            decisions.append(Decision(entry.file, refusals(run, entry, arrival), arrival.data))
        except Unreadable as error:
            decisions.append(Decision(error.problems[0].file, error.problems))
    if not decisions or any(each.errors for each in decisions):
        return decisions
    latest = latest_effect(run.source.entries)
    if latest and entries[0].when <= latest:
        first = next_moment(run, arrivals[0].now)
        for place, each in enumerate(decisions):
            each.data = stamped(each.data, first + timedelta(milliseconds=place))
    by_name = {each.name: each for each in decisions}

    def replayed(rollers: dict[str, Random]) -> pipeline.Result:
        files = {each.name: each.data for each in decisions}
        return pipeline.run(before.folder.plus(files), rollers, by_name)

    after = replayed(dict.fromkeys(by_name, dice))
    outcomes = after.replay.outcomes if after.replay else ()
    rolled = {o.entry.file: o.dice.rolled() for o in outcomes if o.dice.rolled()}
    for name in rolled:
        by_name[name].data = with_dice(by_name[name].data, rolled[name], marked=True)
    after = replayed({}) if rolled else after
    for found in brought(before, after):
        by_name.get(found.file, decisions[0]).problems.append(found)
    return [replace(each, after=after) for each in decisions]


def _illegal_seal(run: Replay, entry: Entry) -> Iterator[Problem]:
    """Where the key is at hand. It says no more than that they are not legal."""
    key = seals.key_of(run) if entry.data.get("sealed") else None
    if key is None:
        return
    orders = seals.legal_orders(run, entry, seals.opened(run, entry, key))
    if not orders or [*admission.sealed_refusals(run, orders)]:
        hint = (
            "To give nothing away, no more is said here. Go over them and seal them again: "
            "`warledger seal` names each fault."
        )
        yield problem("core.sealed", "These sealed orders are not legal", hint, entry.at("sealed"))
