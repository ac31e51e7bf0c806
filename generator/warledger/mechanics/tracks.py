"""Tracks: thresholds of a counter, each of which earns a rank, a roll or a decision once."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from warledger.kit.blocks import Block, Grid
from warledger.load.nodes import Text
from warledger.mechanics.book import Book, Declared, Step
from warledger.mechanics.counters import split_name
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER, list_of, word_of
from warledger.mechanics.language.values import AT, WORK, Values, fault, in_words
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.steps import step
from warledger.mechanics.targets import target
from warledger.replay.journal import Change
from warledger.replay.new_units import VETERANS
from warledger.replay.records import hidden


class Track:
    def __init__(self, declared: Declared, book: Book) -> None:
        self.name, self.rule, written = str(declared.name), declared.rule, declared.written
        self.written = written
        self.holder, _ = split_name(written["counter"], book.holders)
        scope = book.scope(self.rule, self.holder)
        counter = target(written["counter"], scope, "number")
        self.cls, self.field = book.holders[self.holder].cls, counter.field
        self.label = book.label_of(counter.holder.kind, counter.field)
        if len(written.keys() & {"at", "every", "ranks"}) != 1:
            hint = "Give `at` with a list of numbers, `every` with one, or `ranks`."
            raise fault(
                f"The track `{self.name}` needs one way to say where it earns", hint, declared.name
            )
        self.ranks = {_whole(written["ranks"].at(k)): str(v) for k, v in written["ranks"].items()}
        self._every = written["every"] and expression(written["every"], scope, NUMBER).run
        self._at: Any = lambda _: self.ranks
        if isinstance(written["at"], list):
            numbers = [*map(_whole, written["at"])]
            self._at = lambda _: numbers
        elif written["at"]:
            at = expression(written["at"], scope)
            wanted = NUMBER if at.kind.shape == "number" else list_of(NUMBER)
            run = expression(written["at"], scope, wanted).run
            self._at = (lambda values: [run(values)]) if wanted is NUMBER else run
        scope = scope.plus(
            threshold=NUMBER, **({"rank": word_of(self.ranks.values())} if self.ranks else {})
        )
        reached = "{rank}" if self.ranks else f"{{threshold}} {self.label}"
        scope = replace(scope, say=Text(f"{{{self.holder}}} reached {reached}").placed(written))
        self.run: Step = step(written, scope, book)[0]

    def thresholds(self, low: int, high: int, values: Values) -> Any:
        """Those above `low`, up to and including `high`."""
        if not self._every:
            return sorted({each for each in self._at(values) if low < each <= high})
        every = self._every(values)
        return range((max(low, 0) // every + 1) * every, high + 1, every) if every > 0 else ()


def _whole(text: Text) -> int:
    if not isinstance(text, Text) or not text.isdecimal() or len(text) > 9:
        raise fault("A threshold is a whole number", "Write one, such as 6.", text)
    return int(text)


class Tracks(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.tracks: list[Track] = []

    def compile(self) -> None:
        for each in self.book.each("tracks"):
            with self.book.gathering():
                self.tracks.append(track := Track(each, self.book))
                self.book.add_field(track.holder, "tracks_reached", Mapping, hidden({}))

        self.watches = {each.field for each in self.tracks}

    def on_change(self, change: Change, values: Values) -> None:
        for track in self.tracks if change.cause.rule != VETERANS else ():
            if track.field == change.key and isinstance(change.holder, track.cls):
                _advance(track, change, values)

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        for track in (each for each in self.tracks if each.rule == rule and each.ranks):
            yield Grid(
                [in_words(track.name), track.label], [[r, n] for n, r in track.ranks.items()]
            )


def _advance(track: Track, change: Change, outer: Values) -> None:
    record = change.holder
    highest = max(change.old, record.tracks_reached.get(track.name, change.old))
    values = outer | {track.holder: record, AT: change.cause.at}
    for threshold in track.thresholds(highest, change.new, values):
        if getattr(record, "gone", False):
            return
        values[WORK].use(20, track.written)
        # A counter that falls and rises again earns nothing twice, unless the track repeats.
        if not track.written["repeats"]:
            text = f"{record} reached {threshold:,} {track.label}"
            with record.campaign.because(track.rule, text, change.cause.at):
                record.tracks_reached = {**record.tracks_reached, track.name: threshold}
        track.run(values | {"threshold": threshold, "rank": track.ranks.get(threshold, "")})
