"""Names the correction that has made later entries illegal, and how to let them stand."""

from collections.abc import Iterable, Iterator

from warledger.load.entries import Entry
from warledger.names import counted, listed
from warledger.problems import Problem, problem
from warledger.replay.diagnosis import outcomes_if_all_stood
from warledger.replay.excuses import can_be_excused, stands_line
from warledger.replay.guard import RULE, is_edited
from warledger.replay.history import History, history_of, values_in
from warledger.replay.order import Order
from warledger.replay.replay import Outcome, Replay


def blamed_correction(run: Replay, history: History, order: Order) -> Iterator[Problem]:
    refused = [each.entry for each in run.outcomes if each.status == "refused"]
    then = {entry: history.entries[name] for name, entry in order.recorded.items()}
    refused = [each for each in refused if each in then]
    if not refused or is_edited(refused[0], then[refused[0]]):
        return
    earlier = (each for each in then if each.place < refused[0].place)
    edited = [each for each in earlier if is_edited(each, then[each])]
    if not edited:
        return
    also = f" and {listed(each.id for each in edited[1:])}" if edited[1:] else ""
    message = (
        f"The correction to this entry{also} has made "
        f"{counted(len(refused), 'later entry', 'later entries')} illegal, from {refused[0].id} on"
    )
    mends = [
        *(text for each in edited for text in _renamings(run, each, then[each])),
        *_rulings(run, refused),
        "Otherwise undo the correction, or correct the later entries too.",
    ]
    yield problem(RULE, message, " ".join(mends), edited[0])


def _renamings(run: Replay, entry: Entry, recorded: str) -> Iterator[str]:
    before, now = _names_given(recorded), _names_given(history_of(run).get(entry.id, ""))
    gone, new = (
        [e for e in one if e not in other] for one, other in ((before, now), (now, before))
    )
    for old, name in zip(gone, new, strict=False):
        yield (
            f"To respell {old}, put that name back and file a ruling with "
            f"`{{rename: {old}, to: {name}}}`, after which both names work."
        )


def _names_given(text: str) -> list[str]:
    return [path.split("/")[-2] for path in values_in(text) if path.endswith("/name")]


def rules_to_excuse(outcomes: Iterable[Outcome]) -> dict[str, list[str]]:
    """The ids of those that break each rule. It is empty unless a ruling can let them all stand."""
    by_rule: dict[str, dict[str, None]] = {}
    for outcome in outcomes:
        for rule in (each.rule for each in outcome.problems if each.is_error):
            if outcome.cut_short or not can_be_excused(rule):
                return {}
            by_rule.setdefault(rule, {})[outcome.entry.id] = None
    return {rule: [*ids] for rule, ids in by_rule.items()}


def _rulings(run: Replay, refused: list[Entry]) -> Iterator[str]:
    wanted = {*refused}
    by_rule = rules_to_excuse(each for each in outcomes_if_all_stood(run) if each.entry in wanted)
    lines = [stands_line(rule, ids) for rule, ids in by_rule.items()]
    if lines:
        yield f"To let them stand as they were played, file a ruling with {listed(lines)}."
