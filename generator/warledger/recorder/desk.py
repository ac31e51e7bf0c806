"""One campaign on the default branch, and the commits that the recorder makes to it."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from warledger import pipeline
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.recorder.clone import Clone
from warledger.recorder.confirmation import is_always_rolled
from warledger.replay.history import STATE
from warledger.replay.replay import Outcome, Replay
from warledger.write.accepting import Taken, merged_by_hand, stamped, take_in
from warledger.write.disk import Files
from warledger.write.recording import state_file


@dataclass
class Desk:
    clone: Clone
    path: Path
    taken: list[Outcome]
    """What this run has pushed."""

    def __post_init__(self) -> None:
        self.folder = Folder(self.path)
        self.prefix = self.clone.prefix_of(self.path)
        self.name = self.prefix.rstrip("/").rpartition("/")[2]
        self.result = pipeline.run(self.folder)
        self.is_stuck = False

    @property
    def run(self) -> Replay:
        assert self.result.replay
        return self.result.replay

    @property
    def is_sound(self) -> bool:
        return not self.result.errors

    @property
    def takes_submissions(self) -> bool:
        run = self.result.replay
        return run is None or bool(run.campaign.config["recorder"].get("enabled", True))

    def commit(self, taken: Taken, message: str, photos: Files | None = None) -> None:
        assert taken.after and taken.outcome
        self.clone.publish(self.folder, (photos or {}) | taken.files, message)
        self.result = pipeline.Result(self.folder, taken.after.problems, taken.after.replay)
        self.taken.append(taken.outcome)

    def tidy(self, now: datetime) -> None:
        """Stamps what was merged by hand, and brings state.yaml up to date."""
        if self.result.replay is None:
            return
        new = merged_by_hand(self.folder, self.run)
        files: Files = {}
        if self.folder.has(STATE):
            self._stamp(new, now)
        elif self.is_sound:
            # A log that has never been recorded keeps the order that its dates give it.
            files = {entry.file: stamped(self.folder.read(entry.file), entry.when) for entry in new}
        if self.is_sound:
            state = state_file(self.run)
            if not self.folder.has(STATE) or (self.path / STATE).read_bytes() != state:
                self.clone.publish(self.folder, files | {STATE: state}, "Record the state")
                self.result = pipeline.run(self.folder) if files else self.result

    def _stamp(self, entries: list[Entry], now: datetime) -> None:
        """Each takes effect now, in the order of their dates, as if it had just been accepted."""
        if not entries:
            return
        before = pipeline.run(self.folder.plus({entry.file: None for entry in entries}))
        for entry in entries if before.replay else ():
            data = self.folder.read(entry.file)
            taken = take_in(before, entry.file, data, now, is_always_rolled(self.run, entry))
            if taken.files and taken.after and not taken.after.errors:
                self.commit(taken, f"Stamp {entry.id}")
                before = taken.after
        self.result = pipeline.run(self.folder)
