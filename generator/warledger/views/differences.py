"""How two replays of a campaign end differently."""

from warledger.replay.records import Record
from warledger.replay.replay import Replay
from warledger.views.ledger import Ledger
from warledger.views.text import text_of

COLUMNS = ("Who", "What", "Before", "After")


def differences(before: Replay, after: Replay) -> list[list[str]]:
    old, new = _standing(before), _standing(after)
    changed = (key for key in old | new if old.get(key) != new.get(key))
    return [[*key, old.get(key, "–"), new.get(key, "–")] for key in changed]


def with_owner(record: Record) -> str:
    return f"{record.parent}: {record}" if record.parent and record.parent.noun else str(record)


def _standing(run: Replay) -> dict[tuple[str, str], str]:
    return {
        (with_owner(record), field.label): text_of(getattr(record, name))
        for record in Ledger(run).records
        for name, field in record.shown_fields.items()
    }
