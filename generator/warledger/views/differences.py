"""How two replays of a campaign end differently."""

from collections.abc import Iterable

from warledger.replay.history import History, differing, history_of, stored_keys
from warledger.replay.order import in_order
from warledger.replay.records import Record
from warledger.replay.replay import Replay
from warledger.views.ledger import Ledger
from warledger.views.text import text_of

COLUMNS = ("Who", "What", "Before", "After")


def differences(before: Replay, after: Replay) -> list[list[str]]:
    old, new = _standing(before), _standing(after)
    changed = (key for key in old | new if old.get(key) != new.get(key))
    return [[*key, old.get(key, "–"), new.get(key, "–")] for key in changed]


def corrected(run: Replay, history: History) -> list[str]:
    """How the entries that were recorded now end differently. New entries are left out."""
    now, recorded = history_of(run), in_order(run.source, history).recorded.values()
    texts = [now.get(entry.id, "") for entry in sorted(recorded, key=lambda each: each.place)]
    # Every battle's own values have the same path, so only the last would be compared.
    keys = {key for key in stored_keys(run) if key in history.keys and "battles." not in key}
    return [*differing(_as_one(history.entries.values()), _as_one(texts), keys)]


def _as_one(texts: Iterable[str]) -> str:
    """The record of one entry that did what all these did. The first line of each is its hash."""
    return "\n" + "".join(text.partition("\n")[2] for text in texts)


def with_owner(record: Record) -> str:
    return f"{record.parent}: {record}" if record.parent and record.parent.noun else str(record)


def _standing(run: Replay) -> dict[tuple[str, str], str]:
    return {
        (with_owner(record), field.label): text_of(getattr(record, name))
        for record in Ledger(run).records
        for name, field in record.shown_fields.items()
    }
