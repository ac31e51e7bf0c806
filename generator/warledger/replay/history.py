"""`state.yaml` keeps what each entry did, so that a change to the past does not go unseen."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import orjson

from warledger.load import limits, syntax
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.shape import core_shape
from warledger.names import counted
from warledger.problems import Problem, Unreadable, problem
from warledger.progress import tracked
from warledger.replay.ledger import ABSENT
from warledger.replay.records import Record, Table, exported
from warledger.replay.replay import Outcome, Replay
from warledger.replay.things import Battle

STATE = "state.yaml"
RULE = "core.history-changed"
_WORDS = {"title", "story", "photos", "corrected", "reason", "accepted", "rolled", "submission"}
_MOST_SHOWN = 6
_CANONICAL = orjson.OPT_NON_STR_KEYS | orjson.OPT_SORT_KEYS
_NEWS = "news"
_BATTLES = re.compile(rb"^battles:\r?\n(?:(?:  .*|\r)?\n)++", re.MULTILINE)


def facts(entry: Entry) -> str:
    """A hash of all that an entry says but its words."""
    data = {key: value for key, value in entry.data.items() if key not in _WORDS}
    if "sides" in data:
        sides = data["sides"].items()
        data["sides"] = {name: {k: side[k] for k in side if k != "story"} for name, side in sides}
    return hashlib.sha256(orjson.dumps(data, option=_CANONICAL)).hexdigest()[:16]


def _path(record: Record) -> str | None:
    """Where a record is in the state. None for one that is not: a card, or in a hidden table."""
    if record.parent is None:
        return "" if record is record.campaign else None
    above, field = _path(record.parent), record.parent.fields[record.home.name]
    public = above is not None and field.public
    # A battle is named after its file, which may be renamed.
    name = "this" if isinstance(record, Battle) else record.first_name
    return f"{above}{field.key}/{name}/" if public else None


def _values(record: Record) -> Iterator[tuple[str, Any]]:
    if (path := _path(record)) is not None:
        for name, field in record.public_fields.items():
            if not field.is_table and (name != "name" or record.noun):
                yield path + field.key, record.stored[name]


def _net_changes(outcome: Outcome, path_of: Callable[[Record], str | None]) -> dict[str, Any]:
    """Each stored value that an entry changed, by path. The state must be as just after it."""
    found: dict[str, Any] = {}
    before: dict[tuple[Record, str], Any] = {}
    for change in outcome.changes:
        holder = change.holder
        if change.key in holder.public_fields:
            before.setdefault((holder, change.key), change.old)
        elif type(holder) is not Table:
            continue
        elif change.new is not None:
            for record in (change.new, *change.new.descendants()):
                found.update(_values(record))
        elif change.old is not ABSENT and (path := _path(change.old)):
            found[f"{path}name"] = None
    for (record, name), old in before.items():
        if old != (new := record.stored[name]) and (path := path_of(record)) is not None:
            found[path + record.fields[name].key] = new
    return found


def _key(path: str) -> str:
    """`players/ana/units/Swift/damaged` is a value of the key `units.damaged`."""
    return ".".join(path.split("/")[-1::-2][:2][::-1])


def _keys(run: Replay) -> list[str]:
    records = (run.campaign, *run.campaign.descendants())
    one_of_each = {(type(r), r.parent and r.home.name): r for r in records}.values()
    return sorted({_key(path) for record in one_of_each for path, _ in _values(record)})


def _text(outcome: Outcome, path_of: Callable[[Record], str | None]) -> str:
    if outcome.entry.kind == "news":
        return _NEWS
    changes = _net_changes(outcome, path_of).items()
    lines = [f"{path} = {new if type(new) is int else _json(new)}\n" for path, new in changes]
    return f"{facts(outcome.entry)}\n{''.join(lines)}"


def _json(value: Any) -> str:
    """A name may have ` = ` in it, so the last one on a line must be ours."""
    return orjson.dumps(exported(value)).decode().replace("=", r"\u003d")


def history_of(run: Replay) -> dict[str, Any]:
    if run.history is None:
        path_of = cache(_path)
        outcomes = tracked("Going over the past", run.retrace(), len(run.outcomes))
        entries = {outcome.entry.id: _text(outcome, path_of) for outcome in outcomes}
        run.history = {"keys": _keys(run), "entries": entries}
    return run.history


def recorded_ids(folder: Folder) -> set[str] | None:
    """The entries that state.yaml knows of, or None if there is none that can be read."""
    try:
        return {*_recorded(folder)["entries"]}
    except Unreadable:
        return None


def _recorded(folder: Folder) -> Any:
    return _history_in(folder.read(STATE, limits.STATE_BYTES))


@lru_cache(maxsize=1)
def _history_in(data: bytes) -> Any:
    # Nothing is read from the battles, which are most of the file. Later lines keep their numbers.
    data = _BATTLES.sub(lambda found: b"battles: {}" + b"\n" * found[0].count(b"\n"), data, 1)
    return core_shape("state").read(syntax.parse(data, STATE), STATE)["history"]


def changed_history(run: Replay) -> list[Problem]:
    """One problem for each recorded entry whose outcome has changed though no facts have."""
    folder = run.source.folder
    if not folder.has(STATE):
        return []
    try:
        then = _recorded(folder)
    except Unreadable as error:
        first = error.problems[0]
        hint = "It is not for editing. Restore it, or write it anew: `warledger record --accept`."
        message = f"{STATE} is damaged: {first.message}"
        return [replace(first, rule=RULE, message=message, hint=hint)]
    now = history_of(run)
    keys = {*then["keys"]} & {*now["keys"]}
    counted_now = (o for o in run.outcomes if o.status != "void" and o.entry.kind != "news")
    counted_then = (text for text in then["entries"].values() if text != _NEWS)
    found = []
    for outcome, text in zip(counted_now, counted_then, strict=False):
        entry = outcome.entry
        if now["entries"].get(entry.id) == text:
            continue
        if not text.startswith(facts(entry)):
            break
        differences = ["it was accepted, and is now refused"]
        if outcome.status == "applied":
            differences = list(differing(text, now["entries"][entry.id], keys))
        if differences:
            found.append(_changed(entry, differences))
    return found


def differing(then: str, now: str, keys: set[str]) -> Iterator[str]:
    old, new = (
        dict(line.rpartition(" = ")[::2] for line in t.split("\n")[1:]) for t in (then, now)
    )
    for path in old | new:
        if _key(path) in keys and _value(old, path) != _value(new, path):
            was, is_now = _became(old, path, "came"), _became(new, path, "comes")
            yield f"{_subject(path)} {was}, and now {is_now}"


def _subject(path: str) -> str:
    """`ana, Swift: damaged`."""
    *steps, key = path.split("/")
    names = ("the battle" if name == "this" else name for name in steps[1::2])
    return f"{', '.join(names) or 'the campaign'}: {key.replace('_', ' ')}"


def _became(lines: dict[str, str], path: str, verb: str) -> str:
    if path not in lines:
        return "did not change" if verb == "came" else "does not change"
    value = re.sub(r'["\[\]{}]', "", re.sub(r"[,:](?! )", r"\g<0> ", lines[path]))
    return f"{verb} to {value or 'none'}"


def _value(lines: dict[str, str], path: str) -> Any:
    try:
        return orjson.loads(lines.get(path, ""))
    except ValueError:
        return ABSENT


def _changed(entry: Entry, differences: list[str]) -> Problem:
    more = len(differences) - _MOST_SHOWN
    shown = [*differences[:_MOST_SHOWN], *([counted(more, "more value")] if more > 0 else [])]
    message = f"This entry no longer has the outcome recorded in {STATE}: {'; '.join(shown)}"
    hint = (
        "Undo the change to the settings, catalogue or engine and file an amendment, which holds "
        "from its date on. To rewrite the past on purpose, run `warledger record --accept`."
    )
    return problem(RULE, message, hint, entry)
