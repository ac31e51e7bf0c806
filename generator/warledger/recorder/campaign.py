"""One campaign on the default branch, and the commits that the recorder makes to it."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path

from warledger import pipeline
from warledger.intake import permission
from warledger.intake.accepting import Decision, entry_in
from warledger.intake.by_hand import bring_up_to_date, entry_from_the_future
from warledger.intake.repeats import values_of
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.problems import Problem, Unreadable
from warledger.recorder.clone import Clone
from warledger.recorder.memory import CampaignMemory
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
        """What keeps anything more from being taken in."""
        self.left_out: dict[str, list[Problem]] = {}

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
        done = bring_up_to_date(self.folder.plus(self._deleted_state()), now, trust_dates=False)
        self.result, self.left_out = done.result, done.refused
        self.errors = done.result.errors + [each for each in done.refusals if each.is_error]
        if done.result.replay:
            self.errors += entry_from_the_future(done.result.replay, now)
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
        as_written = pipeline.run(self.folder)
        left_out = [*as_written.refused, *(entry.file for entry in as_written.new)]
        self.result = pipeline.run(self.folder.plus(dict.fromkeys(left_out)))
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
        identities = tuple(str(each) for each in (entry["draft_id"], values) if each)
        day = str(entry.played.date())
        return Subject(self.prefix, entry.kind, (*map(str, players),), day, identities)
