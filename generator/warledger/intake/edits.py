"""An organiser's edit: a correction to an entry, or a change to campaign.yaml or map.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from warledger.intake import changes, repeats
from warledger.intake.changes import ABSENT, Change, Values, loose, value_at
from warledger.load.coerce import word
from warledger.load.entries import Entry, entry_id, loosely, moment
from warledger.load.nodes import plain
from warledger.load.scanning import decode
from warledger.load.schema import SchemaReader, core_reader, core_schema, expand, merge
from warledger.load.source import CONFIG, Source
from warledger.problems import Problem, Refusal, Unreadable, problem
from warledger.replay import guard
from warledger.replay.corrections import entry_called
from warledger.replay.dice import was_rolled
from warledger.replay.replay import Replay
from warledger.views.forms import without_logins
from warledger.views.text import text_of
from warledger.write.disk import Files
from warledger.write.rewriting import rewritten

KINDS = ("correction", "setup")
MAP = "map.yaml"
ATTACHED = "attached"
"""Stands for the name of the picture that comes with the submission."""
FIXED = {"kind", "draft_id", "accepted", "rolled", "submission", "corrected"}
FIXED |= {"sealed", "reveal", "revealed"}
"""The keys of an entry that no correction can change."""
_SETUP_FILES = {"campaign": CONFIG, "map": MAP}


class Rewrite(NamedTuple):
    file: str
    old: Values
    new: Values


def is_an_edit(node: Any) -> bool:
    kind = loosely(node, "kind")
    return isinstance(kind, str) and word(kind) in KINDS


@cache
def _reader(kind: str) -> SchemaReader:
    common = core_schema("edits")
    own = {"properties": {"kind": {"enum": [kind]}}}
    return SchemaReader(expand(merge(common, own, common["$defs"][kind])))


def read_edit(node: Any, file: str, zone: tzinfo) -> Entry:
    """It has the shape of an entry, so that it is submitted like one. Raises Unreadable."""
    data = _reader(word(loosely(node, "kind"))).read(node)
    data.defaults = dict.fromkeys(core_schema("entry")["properties"], ()) | data.defaults
    made = moment(data["date"], zone)
    return Entry(entry_id(file), file, str(data["kind"]), made, made, data)


def misplaced(edit: Entry) -> Problem:
    hint = "Send it as an issue, or give it to `warledger accept` from outside log/."
    return problem("core.schema", f"A {edit.kind} does not go into the log", hint, edit["kind"])


def _refusal(rule: str, message: str, hint: str, at: object) -> Unreadable:
    return Unreadable(problem(rule, message, hint, at))


def map_values(source: Source) -> Values:
    written = source.folder.parse(MAP) if source.folder.has(MAP) else None
    return dict(loose(plain(core_reader("map").read(written, MAP))))


def rewrites(run: Replay, edit: Entry) -> list[Rewrite]:
    """There are none if the files say all of it already. Raises Unreadable."""
    found = _corrected(run, edit) if edit.kind == "correction" else _set_up(run, edit)
    return [each for each in found if each.old != each.new]


def _refuse_if_stale(wanted: Iterable[Change], seen: Values, file: str) -> None:
    for change in (each for each in wanted if changes.is_stale(each, seen)):
        now = value_at(seen, change["key"])
        message = (
            f"`{': '.join(change['key'])}` in {file} has changed since this was written: "
            f"it is now {'left out' if now is ABSENT else text_of(now)[:200]}"
        )
        hint = "Nothing was changed. Open the form again, which starts from the new value."
        raise _refusal(guard.RULE, message, hint, change)


def _corrected(run: Replay, edit: Entry) -> Iterator[Rewrite]:
    try:
        entry = entry_called(run.source, edit["entry"])
    except Refusal as unknown:
        raise _refusal(unknown.rule, unknown.message, unknown.hint, unknown.at) from None
    old = loose(plain(entry.data))
    for change in (each for each in edit["changes"] if word(each["key"][0]) in FIXED):
        message = f"A correction cannot change `{change['key'][0]}`"
        raise _refusal("core.permission", message, "Void the entry instead.", change)
    _refuse_if_stale(edit["changes"], old, entry.file)
    new = changes.applied(old, edit["changes"])
    for path in (p for p in rolled_on_acceptance(entry) if value_at(new, p) != value_at(old, p)):
        message = f"The `{path[2]}` roll of {path[1]} was made on acceptance, and stays"
        raise _refusal("core.permission", message, "Leave that roll as it is.", edit)
    if new == old:
        return
    if new.get("date") != old["date"]:
        # An entry with no stamp takes effect at its date, and must keep its place in the log.
        new.setdefault("accepted", entry.when.isoformat())
    notes = (str(each).strip() for each in (old.get("corrected"), edit["reason"]) if each)
    yield Rewrite(entry.file, old, new | {"corrected": "\n\n".join(notes)})


def rolled_on_acceptance(entry: Entry) -> list[tuple[str, str, str]]:
    """The path of each such roll."""
    return [
        ("rolls", subject, purpose)
        for subject, purposes in entry["rolls"].items()
        for purpose in purposes
        if was_rolled(entry, subject, purpose)
    ]


def _set_up(run: Replay, edit: Entry) -> Iterator[Rewrite]:
    config, places = loose(plain(run.source.config)), map_values(run.source)
    # Its author saw no logins, so a change cannot say what one was, or keep one in a list.
    unmade = [c for c in edit["campaign"] if changes.applied(config, [c]) != config]
    _refuse_if_stale(unmade, without_logins(config), CONFIG)
    _refuse_if_stale(edit["map"], places, MAP)
    new = changes.applied(config, edit["campaign"])
    named, before = new.get("organisers", []), config.get("organisers", [])
    if isinstance(named, list) and named != before:
        unseen = [each for each in before if isinstance(each, dict) and each not in named]
        is_same = len(named + unseen) == len(before) and all(each in before for each in named)
        new["organisers"] = before if is_same else unseen + named
    if run.source.entries and new.get("ruleset") != config["ruleset"]:
        hint = "Start a new campaign for the other game."
        raise _refusal(guard.RULE, "The game cannot change once the log has entries", hint, edit)
    yield Rewrite(CONFIG, config, new)
    yield Rewrite(MAP, places, changes.applied(places, edit["map"]))


def nothing_to_change(edit: Entry) -> Problem:
    message = "This changes nothing: the campaign has all of it already"
    return problem(repeats.RULE, message, "If it was sent twice, the first one counted.", edit)


def attachments(edit: Entry) -> Iterator[Any]:
    for change in (each for key in _SETUP_FILES for each in edit.data.get(key, ())):
        is_a_picture = change["key"][0] == "pictures" or change["key"] == ["theme", "banner"]
        if is_a_picture and change.get("to") == ATTACHED:
            yield change


def wants_a_picture(edit: Entry) -> bool:
    return any(attachments(edit))


def files(run: Replay, edit: Entry, picture: tuple[bytes, str] | None) -> Files:
    """The rewritten files, and then any picture. Raises Unreadable."""
    stored = _named_picture(edit, picture) if wants_a_picture(edit) else {}
    folder, written = run.source.folder, {}
    for file, old, new in rewrites(run, edit):
        text = decode(folder.read(file), file) if folder.has(file) else ""
        if old.get("ruleset") != new.get("ruleset"):
            text = _without_hints(text, run.source.rulebook.settings)
        written[file] = rewritten(text, old, new).encode()
    if not written:
        raise Unreadable(nothing_to_change(edit))
    return written | stored


def _named_picture(edit: Entry, picture: tuple[bytes, str] | None) -> Files:
    """Puts its name into the edit. The same picture always gets the same name."""
    if picture is None:
        hint = "Attach it to the issue, or give it to `warledger accept` with `--picture`."
        raise _refusal("core.photo", "This needs a picture, and none came with it", hint, edit)
    name = f"picture-{sha256(picture[0]).hexdigest()[:8]}{picture[1]}"
    for change in attachments(edit):
        change["to"] = name
    return {f"images/{name}": picture[0]}


def _without_hints(text: str, settings: Iterable[str]) -> str:
    """`init` lists the game's settings as comments, and another game has others."""
    return re.sub(rf"^  # ({'|'.join(map(re.escape, settings))}): .*\n", "", text, flags=re.M)


def for_editors(before: Replay, after: Replay) -> Files:
    """The campaign's JSON Schemas, if it keeps them and its game has changed."""
    from warledger.write.schemas import FOLDER, editor_schemas

    book = after.source.rulebook
    if book.folders == before.source.rulebook.folders or not after.source.folder.names(FOLDER):
        return {}
    return editor_schemas(book, after.procedure.cards)


def explained(edit: Entry, problems: Sequence[Problem]) -> list[Problem]:
    """Where a new set-up would change the log's results, one refusal stands for all of them."""
    past = [each for each in problems if each.is_error and each.file.startswith("log/")]
    if edit.kind == "correction" or not past:
        return [*problems]
    message = f"This would change the recorded past, from {entry_id(past[0].file)} on"
    hint = (
        f"{past[0].message}. To change a rule from now on, file an amendment. Give a player who "
        "comes late or goes early a `joined` or `left` date."
    )
    return [*(p for p in problems if p not in past), problem(guard.RULE, message, hint, edit)]


def summary(edit: Entry) -> list[list[str]]:
    """A row for each change: what, before and after."""
    return [
        [": ".join(change["key"]), *(_shown(change, key) for key in ("was", "to"))]
        for part in ("changes", *_SETUP_FILES)
        for change in edit.data.get(part, ())
    ]


def _shown(change: Change, key: str) -> str:
    return text_of(loose(change[key])) if key in change else "–"
