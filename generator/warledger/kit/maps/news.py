"""What changed on a map, in words: who took what from whom and how, and who was lost."""

from collections.abc import Iterator, Sequence

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small, Tag
from warledger.load.atlas import Spot
from warledger.names import listed
from warledger.replay.base_records import MOVED, Unit
from warledger.replay.journal import Cause, Change
from warledger.replay.records import Record


def took(taker: Record, place: Record, loser: Record | None, how: str = "") -> str:
    """Makes the sentence for a change of holder, as in `Ana took Ford from Ben`."""
    return f"{taker} took {place}{f' from {loser}' if loser else ''}{f': {how}' if how else ''}"


def captures(changes: Sequence[Change]) -> list[Change]:
    """Returns the changes to the `holder` of a place, which is a record that has a `spot`."""
    found = (each for each in changes if each.key == "holder")
    return [each for each in found if isinstance(getattr(each.holder, "spot", None), Spot)]


def map_news(changes: Sequence[Change]) -> Iterator[Section]:
    """Yields the places that some changes gave to another holder, and the units that they removed.

    Each is linked to the entry that brought it about.
    """
    yield from changed_hands(changes)
    yield from units_gone(changes)


def changed_hands(changes: Sequence[Change]) -> Iterator[Section]:
    if rows := [_capture(each) for each in captures(changes)]:
        yield Section("Changed hands", Grid(["Place", "Who took it, and how"], rows))


def units_gone(changes: Sequence[Change]) -> Iterator[Section]:
    if ends := _ends(changes):
        others = sorted({each.new for each in ends if each.new in each.holder.not_lost})
        title = listed(["Lost", *(each.replace("-", " ") for each in others)], "or")
        joined = _joined(changes, ends)
        rows = [_end(each, joined.get(each.cause)) for each in ends]
        yield Section(title, Grid(["Name", "What became of it"], rows))


def _why(cause: Cause, said: str = "") -> list[Cell]:
    """Leaves out the start of the sentence if that has been `said`."""
    text = "" if cause.text == said else cause.text.removeprefix(f"{said}: ")
    return [Small(text), Small(cause.cited or "The campaign's set-up")]


def _capture(change: Change) -> list[Cell]:
    place, taker, loser = change.holder, change.new, change.old
    if taker is None:
        return [place, Phrase(loser, "gave it up", *_why(change.cause))]
    who = (taker, "from", loser) if loser else (taker, "claimed it")
    return [place, Phrase(*who, *_why(change.cause, took(taker, place, loser)))]


def _ends(changes: Sequence[Change]) -> list[Change]:
    ends: list[Change] = []
    for change in (each for each in changes if each.key == "status"):
        unit = change.holder
        if not isinstance(unit, Unit):
            continue
        if change.old in unit.in_play and change.new not in (*unit.in_play, MOVED):
            ends.append(change)
        elif change.new in unit.in_play and change.cause.rule == "core.ruling":
            # The organiser has ruled that it was not lost after all.
            ends = [each for each in ends if each.holder is not unit]
    return ends


def _joined(changes: Sequence[Change], ends: Sequence[Change]) -> dict[Cause, Record]:
    """For the cause of each merger, the other unit of the same sort that it changed."""
    merged = {each.cause: each.holder for each in ends if each.new == "merged"}
    return {
        each.cause: each.holder
        for each in (changes if merged else ())
        if (part := merged.get(each.cause))
        and each.holder is not part
        and type(each.holder) is type(part)
    }


def _end(change: Change, joined: Record | None) -> list[Cell]:
    unit, status = change.holder, change.new
    fate = Tag(status.replace("-", " "), "plain" if status in unit.not_lost else "bad")
    into = ("into", joined) if joined else ()
    return [Phrase(unit, Small(unit.parent)), Phrase(fate, *into, *_why(change.cause))]
