"""`state.yaml`, and the dice that are written into an entry."""

from collections.abc import Mapping, Sequence
from typing import Any

from warledger.load.scanning import decode
from warledger.replay.history import corrections_to_record, history_to_record
from warledger.replay.records import state_of
from warledger.replay.replay import Replay
from warledger.write import clock
from warledger.write.yamltext import dump, put, remove

_HEAD = "# Written by `warledger record`. Do not edit it: correct the log instead.\n"


def state_file(run: Replay, refused: dict[str, Any] | None = None) -> bytes:
    data = {"format": run.source.config["format"], **state_of(run.campaign)}
    data["history"] = history_to_record(run, refused)
    if corrections := corrections_to_record(run, clock.next_moment(run, clock.now())):
        data["history"]["corrections"] = corrections
    return (_HEAD + dump(data)).encode()


def with_key(data: bytes, key: str, value: Any) -> bytes:
    return put(decode(data), [key], value).encode()


def without_key(data: bytes, key: str) -> bytes:
    return remove(decode(data), key).encode()


def with_dice(
    data: bytes,
    rolled: Mapping[tuple[str, str], Any],
    marked: bool = False,
    marked_before: Mapping[str, Sequence[str]] | None = None,
) -> bytes:
    """With `marked`, the entry also says that these were rolled on acceptance."""
    text = decode(data)
    purposes: dict[str, list[str]] = {}
    for (subject, purpose), dice in rolled.items():
        text = put(text, ["rolls", subject, purpose], dice)
        purposes.setdefault(subject, []).append(purpose)
    for subject in purposes if marked else ():
        earlier = (marked_before or {}).get(subject, ())
        text = put(text, ["rolled", subject], [*dict.fromkeys([*earlier, *purposes[subject]])])
    return text.encode()
