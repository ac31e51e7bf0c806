"""One run of the recorder. All that it knows is in git and on GitHub, so it can start anywhere."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from warledger import pipeline
from warledger.names import slug
from warledger.problems import Unreadable
from warledger.recorder import discord, notices, phases, replies
from warledger.recorder.clone import Clone, PushRefused
from warledger.recorder.desk import Desk
from warledger.recorder.github import GitHub
from warledger.recorder.intake import Intake
from warledger.recorder.submissions import Submission, open_submissions
from warledger.recorder.thread import Thread
from warledger.recorder.web import WebError
from warledger.replay.replay import Outcome, Replay
from warledger.review.git import GitError
from warledger.review.markdown import escaped, problem_list
from warledger.review.permission import organisers
from warledger.site.contents import contents
from warledger.site.output import write_site
from warledger.site.press import Home
from warledger.write import seals
from warledger.write.advancing import NoKey, advance

_TRIES = 4


@dataclass
class Recorder:
    github: GitHub
    now: datetime
    webhook: str = ""
    done: list[str] = field(default_factory=list)
    """Lines of the summary, in Markdown, like `missing` and `failures`."""
    missing: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    can_deploy: bool = False
    _taken: dict[str, list[Outcome]] = field(default_factory=dict)

    def run(self, checkout: Path, out: Path | None) -> None:
        repository = self.github.get("")
        home = Home(self.github.repository, self._site_url(), repository["default_branch"])
        with tempfile.TemporaryDirectory() as scratch:
            clone = Clone(checkout, Path(scratch, "main"), home.branch, self.github)
            desks = self._settle(clone, home.branch)
            shown = {desk.name: self._last_good(desk) for desk in desks}
            if not repository["has_issues"]:
                self.missing.append("Switch Issues on, under Settings, General, Features.")
            self.missing += (line for desk in desks if desk.is_sound for line in _set_up(desk))
            self._tell(desks, shown, home, repository["has_issues"])
            alone = [desk.path for desk in desks] == [clone.campaigns_folder]
            good = {"" if alone else name: run for name, run in shown.items() if run}
            if out and good:
                self.can_deploy = self._built(good, out, home) and bool(home.site_url)

    def _site_url(self) -> str:
        try:
            return str(self.github.get("/pages").get("html_url") or "")
        except WebError as error:
            if error.status not in (403, 404):
                raise
        self.missing.append("Switch Pages on: Settings, Pages, and GitHub Actions as the source.")
        return ""

    def _settle(self, clone: Clone, branch: str) -> list[Desk]:
        """Starts again from the new default branch whenever a push is refused."""
        for attempt in range(1, _TRIES + 2):
            clone.catch_up()
            paths = pipeline.campaigns_in(clone.campaigns_folder)
            desks = [Desk(clone, path, self._taken.setdefault(str(path), [])) for path in paths]
            try:
                if attempt <= _TRIES:
                    self._work(desks, branch)
                break
            except PushRefused as error:
                if attempt == _TRIES:
                    hint = "Let the workflow push to the default branch: no rule may bar it."
                    self.failures.append(f"The push was refused. {hint} {escaped(error)}")
        return desks

    @contextmanager
    def _guard(self, what: int | str) -> Iterator[None]:
        """Whatever goes wrong with one submission or campaign is reported, and the rest go on."""
        try:
            yield
        except (PushRefused, GitError):
            raise
        except Exception as error:
            why = error if isinstance(error, WebError) else type(error).__name__
            name = f"Submission {what}" if isinstance(what, int) else what or "The campaign"
            if (line := escaped(f"{name} could not be dealt with: {why}")) not in self.failures:
                self.failures.append(line)

    def _work(self, desks: list[Desk], branch: str) -> None:
        for desk in desks:
            with self._guard(desk.name):
                desk.tidy(self.now)
        entries = (e for desk in desks if desk.result.replay for e in desk.run.source.entries)
        taken = {(entry["submission"] or "").partition(" ")[2] for entry in entries}
        with self._guard("The list of submissions"):
            failures = len(self.failures)
            prefixes = [desk.prefix for desk in desks]
            submissions = open_submissions(self.github, branch, prefixes, taken, self._guard)
            all_read = len(self.failures) == failures
            for stray in (each for each in submissions if each.campaign is None):
                with self._guard(stray.number):
                    Thread(self.github, stray, self.now).reply(replies.refused(stray.faults))
            for desk in (each for each in desks if each.takes_submissions):
                with self._guard(desk.name):
                    self._take(
                        desk, [s for s in submissions if s.campaign == desk.prefix], all_read
                    )

    def _take(self, desk: Desk, submissions: list[Submission], all_read: bool) -> None:
        intake = Intake(self.github, desk, self.now, self._guard)
        intake.take(submissions)
        if not desk.is_sound:
            return
        # What could not be read may be a report filed in time, so it is given a day's grace.
        now = self.now if all_read and intake.is_complete else self.now - timedelta(days=1)
        if not phases.is_due(desk.run, intake.pending, now):
            return
        try:
            _, taken = advance(desk.result, self.now)
        except NoKey:
            return
        desk.is_stuck = not taken.files
        if taken.files:
            campaign = desk.run.campaign
            desk.commit(taken, f"Close the {campaign.phase} of turn {campaign.turn}")
            # What was filed early for the phase that has just opened can now go in.
            known = {outcome.entry["submission"] for outcome in desk.run.outcomes}
            intake.take([each for each in submissions if each.reference not in known])

    def _last_good(self, desk: Desk) -> Replay | None:
        if desk.is_sound:
            return desk.run
        errors = problem_list(desk.result.errors[:5])
        self.failures.append(f"{escaped(desk.name or 'The campaign')} has errors:\n{errors}")
        versions = desk.clone.earlier_versions(desk.path)
        return next((each.replay for each in versions if not each.errors), None)

    def _tell(
        self, desks: list[Desk], shown: dict[str, Replay | None], home: Home, issues: bool
    ) -> None:
        posted = []
        for desk in desks:
            self.done += (
                f"Took in {escaped(desk.prefix + each.entry.file)}" for each in desk.taken
            )
            run = shown[desk.name]
            if not desk.is_sound:
                posted.append(notices.broken(desk, run.campaign if run else None))
            elif desk.takes_submissions:
                posted += notices.reminders(desk, self.now)
                posted += [notices.stuck(desk)] if desk.is_stuck else []
            if self.webhook and desk.is_sound:
                folder = slug(desk.name, "-") if desk.path != desk.clone.campaigns_folder else ""
                url = home.address_of(desk.run.campaign, folder)
                self._announce(discord.news(desk.run, desk.taken, url, self.now))
        try:
            if issues:
                notices.post(self.github, posted)
        except WebError as error:
            self.failures.append(f"GitHub did not take a notice: {escaped(error)}")

    def _announce(self, text: str) -> None:
        try:
            discord.post(self.webhook, text)
        except (WebError, ValueError) as error:
            why = error if isinstance(error, WebError) else "it is not an address"
            self.missing.append(f"Check the secret DISCORD_WEBHOOK: {escaped(why)}.")
            self.webhook = ""

    def _built(self, campaigns: dict[str, Replay], out: Path, home: Home) -> bool:
        try:
            write_site(contents(campaigns, home), out)
        except Unreadable as error:
            self.failures.append(f"The site was not built:\n{problem_list(error.problems)}")
            return False
        return True

    def summary(self) -> str:
        parts = {"Done": self.done or ["Nothing was ready to be taken in."]}
        parts |= {"Failed": self.failures, "Set-up that is still missing": self.missing}
        return "\n\n".join(
            f"## {title}\n\n" + "\n".join(f"- {line}".replace("\n", "\n  ") for line in lines)
            for title, lines in parts.items()
            if lines
        )


def _set_up(desk: Desk) -> Iterator[str]:
    campaign = desk.run.campaign
    where, key = escaped(f"{desk.prefix}campaign.yaml"), campaign.config.get("public_key")
    if not organisers(campaign):
        yield f"In {where}, give an organiser a `github` name."
    if absent := escaped(", ".join(str(p) for p in campaign.players if not p.github)):
        yield f"In {where}, these have no `github` name, so an organiser files for them: {absent}."
    if key and seals.key_for(key) is None:
        yield f"Add the secret {seals.KEY_VARIABLE}: the key that `keygen` made for {where}."
    if campaign.config.get("sealed_orders") and not key:
        yield f"{where} has no `public_key`, so players must reveal their orders. See `keygen`."
