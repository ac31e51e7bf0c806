"""The `history` of state.yaml: what each entry did, and under which rules."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from warledger.libraries import from_json, to_json
from warledger.load import limits, syntax
from warledger.load.entries import Entry, moment
from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.load.schema import core_reader
from warledger.load.source import CONFIG, Source
from warledger.problems import Problem, Unreadable
from warledger.replay.base_records import Battle
from warledger.replay.journal import ABSENT
from warledger.replay.records import Record, Table, exported
from warledger.replay.replay import Outcome, Replay, replay

STATE = "state.yaml"
NEWS = "news"
"""All that is recorded of an entry that has no effect on play."""
_NOT_FACTS = {"title", "story", "photos", "corrected", "reason"}
_NOT_FACTS |= {"draft_id", "accepted", "rolled", "submission"}
_NOT_RULES = {"title", "description", "theme", "organisers", "repository", "site_url", "recorder"}
_NOT_RULES |= {"public_key", "name", "github", "colour", "emblem", "seasons"}
_ENGINE = Path(__file__).parents[1]


@dataclass(frozen=True)
class History:
    """Its fields are described in schemas/state.json."""

    keys: Iterable[str]
    entries: dict[str, str]
    void: Iterable[str]
    titles: Iterable[str]
    setup: dict[str, str]
    draft_ids: dict[str, str]
    refused: dict[str, Any]
    side_orders: Iterable[str]
    corrections: dict[str, dict[str, str]]


def _hash(data: Any) -> str:
    return hashlib.sha256(to_json(data, sort_keys=True)).hexdigest()[:16]


def facts_of(entry: Entry) -> dict[str, Any]:
    """All that an entry says but its words, and what the tools wrote about its arrival."""
    data = {key: value for key, value in entry.data.items() if key not in _NOT_FACTS}
    if "sides" in data:
        sides = data["sides"].items()
        data["sides"] = {name: {k: side[k] for k in side if k != "story"} for name, side in sides}
    return data


def facts(entry: Entry) -> str:
    return _hash(facts_of(entry))


def setup_of(source: Source) -> dict[str, str]:
    """A hash of each thing besides the log that outcomes depend on."""
    players = {name: _rules_in(each) for name, each in source.config["players"].items()}
    places = {name: _rules_in(spot.data) for name, spot in source.atlas.spots.items()}
    for name, spot in source.atlas.spots.items():
        if spot.layout != "hexes":
            places[name]["layout"] = spot.layout
    return {
        CONFIG: _hash(_rules_in(source.config) | {"players": players}),
        "catalog.yaml": _hash(source.catalog),
        "map.yaml": _hash(places),
        "the ruleset": _hash([_texts_in(folder) for folder in source.rulebook.folders]),
        "the engine": _engine_hash(),
    }


def _rules_in(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key not in _NOT_RULES}


def _texts_in(folder: Path) -> list[str]:
    files = [*folder.rglob("*.py"), *folder.glob("*.yaml")]
    return [file.read_text("utf-8", "replace") for file in sorted(files, key=Path.as_posix)]


@cache
def _engine_hash() -> str:
    return _hash(
        [_texts_in(_ENGINE / package) for package in ("load", "replay", "kit", "mechanics")]
    )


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
                yield path + field.key, getattr(record, name)


def _net_changes(outcome: Outcome) -> dict[str, Any]:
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
        if old != (new := getattr(record, name)) and (path := _path(record)) is not None:
            found[path + record.fields[name].key] = new
    return found


def key_of(path: str) -> str:
    """`players/ana/units/Swift/damaged` is a value of the key `units.damaged`."""
    return ".".join(path.split("/")[-1::-2][:2][::-1])


def stored_keys(run: Replay) -> list[str]:
    records = (run.campaign, *run.campaign.descendants())
    one_of_each = {(type(r), r.parent and r.home.name): r for r in records}.values()
    return sorted({key_of(path) for record in one_of_each for path, _ in _values(record)})


def _text(outcome: Outcome) -> str:
    if outcome.entry.is_story:
        return NEWS
    changes = _net_changes(outcome).items()
    lines = [f"{path} = {new if type(new) is int else _json(new)}\n" for path, new in changes]
    return f"{facts(outcome.entry)}\n{''.join(lines)}"


def _json(value: Any) -> str:
    """A name may have ` = ` in it, so the last one on a line must be ours."""
    return to_json(exported(value)).decode().replace("=", r"\u003d")


def keep_history(run: Replay, outcome: Outcome) -> None:
    """An observer for `replay`."""
    if run.history is None:
        run.history = {}
    run.history[outcome.entry.id] = _text(outcome)


def history_of(run: Replay) -> dict[str, str]:
    """By entry id. A log with no state.yaml was replayed without it, and is replayed again."""
    if run.history is None:
        run.history = replay(run.source, run.procedure, {}, [keep_history]).history or {}
    return run.history


def history_to_record(run: Replay, refused: dict[str, Any] | None = None) -> dict[str, Any]:
    """Without `refused`, the refusals that state.yaml has are kept."""
    earlier, entries = _earlier(run), run.source.entries
    return {
        "keys": stored_keys(run),
        "entries": history_of(run),
        "void": [outcome.entry.id for outcome in run.outcomes if outcome.status == "void"],
        "titles": titles(run),
        "setup": setup_of(run.source),
        "draft_ids": {entry.id: entry["draft_id"] for entry in entries if entry["draft_id"]},
        "side_orders": [each.id for each in entries if each.file in run.source.side_orders],
        "refused": earlier.refused if refused is None and earlier else refused or {},
    }


def corrections_to_record(run: Replay, now: datetime) -> dict[str, dict[str, str]]:
    """An entry is corrected at `now` if its facts or its note are not those last recorded."""
    earlier, found = _earlier(run), {}
    void = {*earlier.void} if earlier else ()
    for entry in run.source.entries:
        known = earlier.corrections.get(entry.id, {}) if earlier else {}
        note = {"note": _hash(entry["corrected"])} if entry["corrected"] else {}
        then = earlier.entries.get(entry.id) if earlier else None
        has_a_new_note = note.get("note") != known.get("note") and (then or entry.id in void)
        is_new = has_a_new_note or (then and _has_other_facts(run, entry, then))
        time = now.isoformat() if is_new else known.get("time")
        if kept := note | ({"time": time} if time else {}):
            found[entry.id] = kept
    return found


def _has_other_facts(run: Replay, entry: Entry, then: str) -> bool:
    """The text of what an entry did begins with the hash of its facts."""
    now = history_of(run).get(entry.id, then)
    return now != then and now.partition("\n")[0] != then.partition("\n")[0]


def times_of_corrections(source: Source) -> dict[str, datetime]:
    found = {}
    with suppress(Unreadable):
        history = recorded_history(source.folder)
        for name, each in history.corrections.items() if history else ():
            if "time" in each:
                found[name] = moment(each["time"], source.zone)
    return found


def titles(run: Replay) -> list[str]:
    """Every title that the campaign has been recorded under, and its present one."""
    earlier = _earlier(run)
    return [*dict.fromkeys([*(earlier.titles if earlier else ()), run.campaign.name])]


def _earlier(run: Replay) -> History | None:
    try:
        return recorded_history(run.source.folder)
    except Unreadable:
        return None


def refusal_to_record(data: bytes, problems: list[Problem]) -> dict[str, Any]:
    return {
        "hash": _hash(decode(data).splitlines()),
        "problems": [each.as_data() for each in problems],
    }


def still_refused(folder: Folder, history: History) -> dict[str, list[Problem]]:
    """One error may follow from another, so once any such file is mended all are judged again."""
    refused = {
        name: [Problem(**each) for each in recorded["problems"]]
        for name, recorded in history.refused.items()
    }
    mended = {name for name in refused if not _is_unchanged(folder, name, history.refused[name])}
    errors = {name for name in refused if any(each.is_error for each in refused[name])}
    lifted = mended | errors if mended & errors else mended
    return {name: problems for name, problems in refused.items() if name not in lifted}


def _is_unchanged(folder: Folder, name: str, recorded: dict[str, Any]) -> bool:
    try:
        return bool(refusal_to_record(folder.read(name), [])["hash"] == recorded["hash"])
    except Unreadable:
        return False


def recorded_history(folder: Folder) -> History | None:
    """None if there is no state.yaml. Raises Unreadable if it is damaged."""
    return _history_in(folder.read(STATE, limits.STATE_BYTES)) if folder.has(STATE) else None


def is_of_the_first_release(folder: Folder) -> bool:
    """Whether version 0.1.0 wrote its state.yaml. Raises Unreadable if that is damaged."""
    history = recorded_history(folder)
    return history is not None and not history.setup


@lru_cache(maxsize=1)
def _history_in(data: bytes) -> History:
    """Taking entries in replays a campaign many times, with one state.yaml."""
    read = core_reader("state").read(syntax.parse(data, STATE), STATE)["history"]
    # Before this key, all orders were those of a whole side.
    read.setdefault("side_orders", [*read["entries"], *read["void"]])
    return History(**{field.name: read[field.name] for field in fields(History)})


def values_in(text: str) -> dict[str, str]:
    """What a recorded entry set each path to, as JSON."""
    return dict(line.rpartition(" = ")[::2] for line in text.split("\n")[1:] if line)


def differing(then: str, now: str, keys: set[str]) -> Iterator[str]:
    old, new = values_in(then), values_in(now)
    for path in old | new:
        if key_of(path) in keys and _value(old, path) != _value(new, path):
            was, is_now = _became(old, path, "came"), _became(new, path, "comes")
            yield f"{_subject(path)} {was}, and now {is_now}"


def _subject(path: str) -> str:
    """`ana, Swift: damaged`."""
    *steps, key = path.split("/")
    names = ("the battle" if name == "this" else name for name in steps[1::2])
    return f"{', '.join(names) or 'the campaign'}: {key.replace('_', ' ')}"


def _became(lines: dict[str, str], path: str, verb: str) -> str:
    if path not in lines:
        return "was left as it was" if verb == "came" else "is left as it was"
    value = re.sub(r'["\[\]{}]', "", re.sub(r"[,:](?! )", r"\g<0> ", lines[path]))
    return f"{verb} to {value or 'none'}"


def _value(lines: dict[str, str], path: str) -> Any:
    try:
        return from_json(lines.get(path, ""))
    except ValueError:
        return ABSENT
