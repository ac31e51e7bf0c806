"""Replays of the published campaign, for drafts that cannot be applied at its end and undone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from warledger.games import read_campaign
from warledger.libraries import to_json
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.source import Source
from warledger.replay.replay import Replay, replay
from warledger.views.forms import order_of

Order = Sequence[Sequence[Any]]
"""In the order of replay: each entry's file, its time, and whether it is in `side_orders`."""


def published(folder: str, order: Order) -> Replay:
    run = from_files(Folder(Path(folder)), order)
    refused = [each.entry.id for each in run.outcomes if each.status == "refused"]
    if refused or len(run.source.entries) != len(order):
        raise RuntimeError(f"The published log does not replay as it was built: {refused}")
    return run


def from_files(folder: Folder, order: Order, given: Mapping[str, Entry] | None = None) -> Replay:
    """`given` has entries to use in place of those that are read. Raises Unreadable."""

    def in_order(source: Source) -> list[Entry]:
        by_file = {each.file: (given or {}).get(each.file, each) for each in source.entries}
        return [
            replace(by_file[file], when=moment(when, source), rank=rank)
            for rank, (file, when, _) in enumerate(order)
            if file in by_file
        ]

    source, game = read_campaign(folder, in_order)
    source.entries = in_order(source)
    source.side_orders = frozenset(file for file, _, is_of_a_side in order if is_of_a_side)
    return replay(source, game.ruleset, {})


def moment(text: str, source: Source) -> datetime:
    return datetime.fromisoformat(text).astimezone(source.zone)


def with_log(run: Replay, entries: Sequence[Entry]) -> Replay:
    """The same campaign with another log. Raises Unreadable."""
    if not any(each.data.get("house_rules") for each in (*run.source.entries, *entries)):
        return replay(replace(run.source, entries=[*entries]), run.procedure, {})
    # Which house rules are in force decides how the other entries are read.
    given = {each.file: each for each in entries}
    order = order_of(replace(run.source, entries=[*entries]))
    return from_files(folder_with(run.source.folder, entries), order, given)


def folder_with(folder: Folder, entries: Sequence[Entry]) -> Folder:
    return folder.plus({each.file: to_json(each.data) for each in entries})


def just_before(run: Replay, entry: Entry) -> Replay:
    """The campaign as that entry found it, with later rulings on the past in force."""
    outcomes = run.outcomes[: [each.entry for each in run.outcomes].index(entry)]
    source = replace(run.source, entries=[each.entry for each in outcomes])
    earlier = Replay(source, run.procedure, {**run.campaign.excuses})
    for each in outcomes:
        if each.voided_by:
            earlier.skip(each.entry, each.voided_by)
        else:
            earlier.apply(each.entry, keep_if_refused=True)
    return earlier
