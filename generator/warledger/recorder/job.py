"""One run of the recorder. All that it knows is in git and on GitHub, so it can start anywhere."""

import tempfile
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any

from warledger import pipeline
from warledger.names import slug
from warledger.problems import Unreadable
from warledger.recorder import deadlines, discord, notices, phases, reminders, repository, thread
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.clone import Clone, PushRefused
from warledger.recorder.follow_up import follow_up
from warledger.recorder.github import GitHub
from warledger.recorder.inbox import Inbox
from warledger.recorder.judging import refusal
from warledger.recorder.memory import BRANCH
from warledger.recorder.pictures import Fetcher
from warledger.recorder.queue import Queue, apply
from warledger.recorder.report import Report
from warledger.recorder.states import OPEN, State
from warledger.recorder.submissions import Submission
from warledger.recorder.web import WebError
from warledger.replay.replay import Outcome
from warledger.review.markdown import escaped, problem_list
from warledger.site.contents import contents
from warledger.site.context import Home
from warledger.site.output import write_site

_TRIES = 4
_FOR_GITHUB_TO_SEE_A_MERGE = timedelta(minutes=10)


@dataclass
class Recorder:
    github: GitHub
    now: datetime
    webhook: str = ""
    workflow: repository.WorkflowRun = field(default_factory=repository.WorkflowRun)
    event: Any = field(default_factory=dict)
    report: Report = field(default_factory=Report)
    can_deploy: bool = False
    _accepted: dict[Path, list[Outcome]] = field(default_factory=dict)
    _notices: list[notices.Notice] = field(default_factory=list)

    def run(self, checkout: Path, out: Path | None) -> None:
        settings = self.github.get("")
        site_url = repository.site_url(self.github)
        home = Home(self.github.repository, site_url, settings["default_branch"], self.now)
        if not site_url:
            self.report.missing.append(
                "Switch Pages on: Settings, Pages, and GitHub Actions as the source."
            )
        if not settings["has_issues"]:
            self.report.missing.append("Switch Issues on, under Settings, General, Features.")
        with tempfile.TemporaryDirectory() as scratch:
            clone = Clone(checkout, Path(scratch, "main"), home.branch, self.github)
            campaigns, inbox = self._decide_and_push(clone, home.branch)
            if inbox:
                self._tell(campaigns, inbox, settings["has_issues"])
                self._push(clone)
            for campaign in campaigns:
                self._report_on(campaign, home)
            if out:
                self._publish(clone, campaigns, home, out)

    def _decide_and_push(
        self, clone: Clone, branch: str
    ) -> tuple[list[HostedCampaign], Inbox | None]:
        """Starts again from the new default branch whenever a push is refused."""
        fetch = Fetcher(self.github)
        for attempt in range(1, _TRIES + 1):
            campaigns = self._campaigns(clone)
            try:
                # A rule of the repository may bar merge commits, so the last tries make none.
                inbox = self._decide(campaigns, branch, fetch, may_merge=attempt <= _TRIES / 2)
                clone.push()
                return campaigns, inbox
            except PushRefused as error:
                refused = error
        self._report_refused_push(refused)
        campaigns = self._campaigns(clone)
        for campaign in campaigns:
            campaign.read_as_recorded()
        return campaigns, None

    def _campaigns(self, clone: Clone) -> list[HostedCampaign]:
        clone.catch_up()
        paths = pipeline.campaigns_in(clone.campaigns_folder)
        return [HostedCampaign(clone, path, self._accepted.setdefault(path, [])) for path in paths]

    def _decide(
        self, campaigns: list[HostedCampaign], branch: str, fetch: Fetcher, may_merge: bool
    ) -> Inbox | None:
        """None if the submissions could not be listed."""
        self._notices, self.report.failed = [], set()
        for campaign in campaigns:
            self.report.attempt(_name_of(campaign), partial(campaign.take_in_pushes, self.now))
        if not campaigns:
            return None
        memory = campaigns[0].clone.memory
        inbox = Inbox(self.github, memory, campaigns, branch, self.now, self.report, self.event)
        if not self.report.attempt("The list of submissions", inbox.read):
            return None
        for submission in memory.submissions.values():
            content = submission.content
            if content and content.campaign is None and submission.state in OPEN:
                apply(submission, refusal(content.faults), inbox)
        for campaign in campaigns:
            if campaign.errors:
                self._notices.append(notices.broken(campaign))
            elif not campaign.is_broken:
                self._notices += notices.of_the_log(campaign, self.now)
            if campaign.takes_submissions:
                queue = Queue(campaign, inbox, fetch, may_merge)
                self.report.attempt(_name_of(campaign), partial(self._work_through, queue))
        return inbox

    def _work_through(self, queue: Queue) -> None:
        campaign = queue.campaign
        queue.take_in_what_is_ready()
        if not campaign.is_broken:
            self._settle_what_is_due(queue)
        queue.settle_the_rest()
        if campaign.is_broken:
            return
        phases.note_phase(campaign)
        self._notices += notices.no_key(campaign)
        self._notices += notices.lapsed(campaign)
        self._notices += notices.reminders(campaign, queue.line, self.now)
        self._notices += reminders.of_last_days(campaign, self.now)
        self._notices += reminders.of_evenings(campaign, self.now)
        for submission in queue.inbox.memory.submissions.values():
            if submission.subject and submission.subject.campaign != campaign.prefix:
                continue
            self._notices += notices.stalled(campaign, submission, self.now)
            if submission.state == State.ACCEPTED and submission.subject and not submission.reply:
                step = partial(follow_up, campaign, submission, queue.fetch, self.now)
                self.report.attempt(f"Submission {submission.number}", step)

    def _settle_what_is_due(self, queue: Queue) -> None:
        campaign, before = queue.campaign, queue.campaign.run
        errors = deadlines.settle_games(campaign, queue.line, self.now)
        if self._closed_a_phase(queue) or campaign.run is not before:
            queue.take_in_what_is_ready()
        if errors := errors + deadlines.settle_deadlines(campaign, queue.line, self.now):
            self.report.failures.append(f"A deadline was not settled:\n{problem_list(errors[:5])}")

    def _closed_a_phase(self, queue: Queue) -> bool:
        campaign = queue.campaign
        phases.note_phase(campaign)
        is_reopened = phases.was_reopened(campaign)
        if not is_reopened and not phases.is_due(campaign.run, queue.line, self.now):
            return False
        if not is_reopened and phases.close_phase(campaign, self.now):
            return True
        self._notices.append(notices.phase_not_closed(campaign, is_reopened))
        return False

    def _tell(self, campaigns: list[HostedCampaign], inbox: Inbox, has_issues: bool) -> None:
        """It comes after the push, so that nothing is said that could then be undone."""
        for number, submission in inbox.memory.submissions.items():
            self.report.attempt(f"Submission {number}", partial(self._answer, submission))
        self.report.attempt(
            "A comment", partial(thread.answer_misplaced, self.github, inbox.memory)
        )
        self.report.attempt("The schedule", partial(self._check_schedule, campaigns))
        if has_issues:
            post = partial(notices.post, self.github, inbox.memory, inbox.notices, self._notices)
            self.report.attempt("A notice", post)

    def _answer(self, submission: Submission) -> None:
        thread.post_reply(self.github, submission, self.now)
        if submission.must_close and submission.judged:
            wait = _FOR_GITHUB_TO_SEE_A_MERGE if submission.is_merged else timedelta()
            if not submission.is_open or self.now >= submission.judged + wait:
                thread.close(self.github, submission)

    def _check_schedule(self, campaigns: list[HostedCampaign]) -> None:
        if fault := repository.schedule_fault(self.github):
            self.report.missing.append(fault)
            # A copy of the repository has the demos too, whose organisers have no accounts.
            asked = (
                notices.for_organisers(c, "schedule", "Hourly is off", fault) for c in campaigns
            )
            self._notices += [each for each in asked if each.body.startswith("@")][:1]

    def _push(self, clone: Clone) -> None:
        try:
            clone.push()
        except PushRefused as error:
            self._report_refused_push(error)

    def _report_refused_push(self, error: PushRefused) -> None:
        hint = f"No rule may bar the workflow from pushing to the default branch or to {BRANCH}."
        self.report.failures.append(f"The push was refused. {hint} {escaped(error)}")

    def _report_on(self, campaign: HostedCampaign, home: Home) -> None:
        report = self.report
        report.done += (
            f"Took in {escaped(campaign.prefix + o.entry.file)}" for o in campaign.accepted
        )
        if campaign.errors:
            errors = problem_list(campaign.errors[:5])
            report.failures.append(f"{escaped(_name_of(campaign))} has errors:\n{errors}")
        if campaign.is_broken:
            return
        report.failures += (
            f"{escaped(campaign.prefix + file)} is left out:\n{problem_list(problems)}"
            for file, problems in campaign.left_out.items()
        )
        report.missing += repository.missing_set_up(campaign)
        if self.webhook:
            folder = "" if _is_alone(campaign) else slug(campaign.name, "-")
            url = home.address_of(campaign.run.campaign, folder)
            self._announce(campaign, discord.news(campaign.run, campaign.accepted, url, self.now))
            due = reminders.first_given(campaign, self.now)
            self._announce(campaign, discord.reminder(campaign.run, due))

    def _announce(self, campaign: HostedCampaign, text: str) -> None:
        github = self.github
        try:
            home = f"{github.server}/{github.repository}"
            discord.post(github.web, self.webhook, home, str(campaign.run.campaign), text)
        except WebError as error:
            self.report.missing.append(f"Check the secret DISCORD_WEBHOOK: {escaped(error)}.")
            self.webhook = ""

    def _publish(
        self, clone: Clone, campaigns: list[HostedCampaign], home: Home, out: Path
    ) -> None:
        if home.site_url and self.workflow.commit not in ("", clone.head):
            start = partial(
                repository.start_run_on_new_head, self.github, self.workflow, home.branch
            )
            if self.report.attempt("Starting a run to publish the site", start):
                self.report.done.append("Started another run, which publishes the site.")
                return
            self.report.missing.append(
                "Give the job Record the permission `actions: write`, as `warledger upgrade` does."
            )
        shown = {"" if _is_alone(each) else each.name: each.for_the_site() for each in campaigns}
        if runs := {name: run for name, run in shown.items() if run}:
            try:
                write_site(contents(runs, home), out)
                self.can_deploy = bool(home.site_url)
            except Unreadable as error:
                self.report.failures.append(
                    f"The site was not built:\n{problem_list(error.problems)}"
                )


def _name_of(campaign: HostedCampaign) -> str:
    return campaign.name or "The campaign"


def _is_alone(campaign: HostedCampaign) -> bool:
    return campaign.folder.path == campaign.clone.campaigns_folder
