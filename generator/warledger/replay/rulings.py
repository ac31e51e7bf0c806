"""Carries out the actions of a ruling, in order."""

from warledger.load.comments import without_comments
from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.replay import corrections, ending, new_units, people
from warledger.replay.campaign import Campaign
from warledger.replay.excuses import check_excuse
from warledger.replay.journal import Change
from warledger.replay.procedure import Procedure
from warledger.replay.records import exported
from warledger.replay.totals import is_number

UNDONE = "core.ruling-undone"
"""It is only a warning in replay, so that a recorded ruling still counts. See `pipeline`."""
_ACTIONS = {
    "adjust": corrections.correct,
    "set": corrections.correct,
    "void": corrections.check_void,
    "rename": corrections.rename,
    "stands": check_excuse,
    "hand_over": people.hand_over,
    "change_side": people.change_side,
}
_OF_NEW_UNITS = {"add": new_units.add, "move": new_units.move}


def rule(campaign: Campaign, entry: Entry, procedure: Procedure) -> None:
    reason = " ".join(without_comments(entry["reason"]).split())
    text = f"Ruling: {reason if len(reason) < 140 else reason[:139] + '…'}"
    length = len(campaign.journal.changes)
    for action in (each for each in entry["do"] if each.verb != "end"):
        with campaign.attempt(), campaign.because("core.ruling", text, action):
            if action.verb in _OF_NEW_UNITS:
                _OF_NEW_UNITS[action.verb](campaign, action, procedure)
            else:
                _ACTIONS[action.verb](campaign, action)
    made = campaign.journal.changes[length:]
    procedure.after_ruling(campaign, entry)
    _check_that_they_hold(campaign, made)
    new_units.refuse_those_undone(campaign, made)
    # The standings must take in the ruling's other actions.
    for action in (each for each in entry["do"] if each.verb == "end"):
        ending.end(campaign, action, procedure.ahead)


def _check_that_they_hold(campaign: Campaign, made: list[Change]) -> None:
    """The rules may go on to change only a number or a status, as when a force splits."""
    latest = {
        (each.holder, each.key): each for each in made if each.key in each.holder.public_fields
    }
    for (record, name), change in latest.items():
        wanted, now = _words(change.new), _words(getattr(record, name))
        may_change = is_number(change.new) or name == "status"
        if not may_change and sorted(map(fold, wanted)) != sorted(map(fold, now)):
            message = (
                f"`{record.fields[name].key}` of {record} cannot be {listed(wanted or ['none'])}: "
                f"the rules would make it {listed(now or ['none'])}"
            )
            hint = (
                "Give a value that the rules allow, with only its owner's units that are in play."
            )
            campaign.warn(UNDONE, message, hint, change.cause.at)


def _words(value: object) -> list[str]:
    shown = exported(value)
    if isinstance(shown, dict):
        return [f"{count} {name}" for name, count in shown.items() if count]
    return [
        str(each) for each in (shown if isinstance(shown, list) else [shown]) if each is not None
    ]
