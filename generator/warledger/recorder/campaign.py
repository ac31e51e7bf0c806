"""One campaign on the default branch, and the commits that the recorder makes to it."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from warledger import pipeline
from warledger.intake import permission
from warledger.intake.accepting import Decision, entry_in
from warledger.intake.by_hand import bring_up_to_date
from warledger.intake.repeats import values_of
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.problems import Problem, Unreadable
from warledger.recorder.clone import Clone
from warledger.recorder.memory import CampaignMemory, RefusedFile
from warledger.recorder.submissions import Content, Subject, Submission
from warledger.replay.history import STATE
from warledger.replay.parties import parties
from warledger.replay.replay import Outcome, Replay
from warledger.review.git import Git
from warledger.write.disk import Files

_COMMITS_SEARCHED = 50
_LONGEST_RUN = timedelta(hours=1)


class HostedCampaign:
    def __init__(self, clone: Clone, path: Path, accepted: list[Outcome]) -> None:
        self.clone, self.folder = clone, Folder(path)
        self.accepted = accepted
        """What this run has pushed."""
        self.prefix = clone.prefix_of(path)
        self.name = self.prefix.rstrip("/").rpartition("/")[2]
        self.memory = clone.memory.campaigns.setdefault(self.prefix, CampaignMemory())
        self.result = pipeline.Result(self.folder, [])
        """It leaves out what was pushed by hand and refused."""
        self.errors: list[Problem] = []
        """What `check` finds on the default branch."""

    @property
    def run(self) -> Replay:
        assert self.result.replay
        return self.result.replay

    @property
    def is_broken(self) -> bool:
        return bool(self.errors) or self.result.replay is None

    @property
    def takes_submissions(self) -> bool:
        run = self.result.replay
        return run is None or bool(run.campaign.config["recorder"].get("enabled", True))

    @cached_property
    def _last_good(self) -> Replay | None:
        versions = self._earlier_versions()
        return next((each.replay for each in versions if not each.errors and not each.new), None)

    @property
    def shown(self) -> Replay | None:
        """The latest version that has no errors."""
        return self._last_good if self.result.errors else self.result.replay

    def for_the_site(self) -> Replay | None:
        if self.shown is None:
            return None
        folder = self.shown.source.folder if self.result.errors else self.result.folder
        return pipeline.run(folder, for_a_site=True).replay

    def _earlier_versions(self) -> Iterator[pipeline.Result]:
        git = Git(self.folder.path)
        log = git("log", "--first-parent", "--format=%H", f"-{_COMMITS_SEARCHED}", "--", ".")
        for commit in log.split()[1:]:
            yield pipeline.run(self.folder.plus(git.as_of(commit)))

    def has_member(self, login: str) -> bool:
        run = self.result.replay or self.shown
        return bool(run and permission.is_member(run.campaign, login))

    def take_in_pushes(self, now: datetime) -> None:
        """Takes in what was pushed or merged by hand, and brings state.yaml up to date."""
        folder = self.folder.plus(self._deleted_state())
        still_refused = {
            name: each.problems
            for name, each in self.memory.refused_files.items()
            if folder.has(name) and each.digest == self._digest(name)
        }
        done = bring_up_to_date(folder, now, trust_dates=False, still_refused=still_refused)
        self.result, self.errors = done.result, done.result.errors
        if done.refused and not self.errors:
            faults = pipeline.run(folder.plus(done.files)).errors
            self.errors = [each for each in faults if each.file not in still_refused]
        # A file that `check` refuses holds everything up, and so is judged again once that ends.
        refused = still_refused if self.errors else done.refused
        self.memory.refused_files = {
            name: RefusedFile(self._digest(name), problems) for name, problems in refused.items()
        }
        changed = {name: data for name, data in done.files.items() if self._on_disk(name) != data}
        if STATE in done.files and changed:
            names = ", ".join(each.entry.id for each in done.accepted[:5])
            self.clone.commit(
                self.folder, changed, f"Take in {names}" if names else "Record the state"
            )
            self.clone.push(with_default_branch=True)
            self.accepted += done.accepted

    def read_as_recorded(self) -> None:
        """For a run that can push nothing, and so takes nothing in."""
        new = pipeline.run(self.folder).new
        self.result = pipeline.run(self.folder.plus({entry.file: None for entry in new}))
        self.errors = self.result.errors

    def _deleted_state(self) -> Files:
        """Deleting state.yaml must not switch the guard on history off."""
        git = Git(self.folder.path)
        if self.folder.has(STATE):
            return {}
        last = git("log", "-1", "--first-parent", "--diff-filter=D", "--format=%H", "--", STATE)
        # A campaign that was deleted whole leaves its folder's name free for a new one.
        if not last or not git("ls-tree", last, "--", "campaign.yaml"):
            return {}
        return {STATE: git.raw("cat-file", "blob", f"{last}^:./{STATE}")}

    def _on_disk(self, name: str) -> bytes | None:
        return (self.folder.path / name).read_bytes() if self.folder.has(name) else None

    def _digest(self, name: str) -> str:
        return hashlib.sha256(self.folder.read(name)).hexdigest()[:16]

    def commit(self, decision: Decision, message: str, pictures: Files, merged: str = "") -> None:
        """It is pushed by `push`, once the memory says so too."""
        assert decision.after
        files = pictures | decision.files()
        self.clone.commit(self.folder, files, message, merged)
        self.result = pipeline.Result(
            self._as_pushed(decision.after.folder, files), decision.after.problems, decision.run
        )

    def _as_pushed(self, folder: Folder, written: Files) -> Folder:
        overlay = {name: data for name, data in folder.overlay.items() if name not in written}
        return Folder(folder.path, overlay)

    def push(self, accepted: Outcome | None = None) -> None:
        self.clone.push(with_default_branch=True)
        self.accepted += [accepted] if accepted else []

    def _entries(self) -> list[Entry]:
        return self.result.replay.source.entries if self.result.replay else []

    def entry_from(self, submission: Submission) -> Entry | None:
        """The time tells it from one of the same number in a repository that this has left."""
        for entry in self._entries():
            number = (entry["submission"] or "").partition(" ")[0]
            if number == f"#{submission.number}" and entry.when > submission.opened - _LONGEST_RUN:
                return entry
        return None

    def blobs_taken(self) -> set[str]:
        return {(entry["submission"] or "").partition(" ")[2] for entry in self._entries()}

    def subject_in(self, content: Content) -> Subject | None:
        run = self.result.replay or self.shown
        try:
            return self.subject_of(entry_in(run, "", content.text)) if run else None
        except Unreadable:
            return None

    def subject_of(self, entry: Entry) -> Subject:
        run = self.result.replay or self.shown
        assert run
        players = sorted(player.name for player in parties(run.campaign, entry))
        values = hashlib.sha256(repr(sorted(values_of(entry).items())).encode()).hexdigest()[:16]
        identities = filter(None, (str(entry.played.date()), entry["draft_id"], values))
        return Subject(self.prefix, entry.kind, (*map(str, players),), (*map(str, identities),))
