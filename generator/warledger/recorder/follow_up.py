"""What people do with a submission after it was accepted: dispute it, edit it, or add pictures."""

from datetime import datetime, timedelta

from warledger import pipeline
from warledger.intake.accepting import Decision, brought
from warledger.names import fold
from warledger.recorder import replies
from warledger.recorder.campaign import HostedCampaign
from warledger.recorder.comments import Meaning
from warledger.recorder.consent import involved
from warledger.recorder.pictures import Fetcher, add_pictures
from warledger.recorder.queue import wanted_pictures
from warledger.recorder.submissions import Reply, Submission
from warledger.replay.replay import Outcome

_TO_FETCH_A_PICTURE = timedelta(days=1)


def follow_up(
    campaign: HostedCampaign, submission: Submission, fetch: Fetcher, now: datetime
) -> None:
    """It gives one reply a run. What else there is to say is said by the next."""
    assert submission.judged
    objections = [
        remark
        for remark in submission.remarks
        if remark.meaning in (Meaning.DISPUTE, Meaning.DOUBT)
        and remark.comment not in submission.followed_up
        and fold(remark.login) in involved(campaign.run, submission)
    ]
    is_edited = submission.accepted_digest not in ("", submission.digest)
    is_reopened = submission.is_open and not submission.must_close
    topic = f"reopened {submission.digest}"
    if late := [each for each in objections if each.when > submission.judged]:
        submission.followed_up += [each.comment for each in objections]
        text = replies.late_dispute(campaign.run, submission, late[-1].login)
        submission.reply = Reply(f"disputed in {late[-1].comment}", text)
    elif (is_edited or is_reopened) and topic not in submission.followed_up:
        submission.followed_up.append(topic)
        submission.reply = Reply(
            topic, replies.nothing_more(submission, _outcome(campaign, submission))
        )
    elif wanted_pictures(campaign, submission):
        _add_pictures(campaign, submission, fetch, now)


def _outcome(campaign: HostedCampaign, submission: Submission) -> Outcome | None:
    entry = campaign.entry_from(submission)
    return next((each for each in campaign.run.outcomes if each.entry is entry), None)


def _add_pictures(
    campaign: HostedCampaign, submission: Submission, fetch: Fetcher, now: datetime
) -> None:
    entry, before = campaign.entry_from(submission), campaign.result
    pictures = wanted_pictures(campaign, submission)
    if entry is None:
        submission.pictures_done += [each.source for each in pictures]
        return
    added = add_pictures(fetch, before.folder, entry, before.folder.read(entry.file), pictures)
    if len(added.done) == len(pictures):
        submission.fetching_since = None
    elif now >= (since := submission.fetching_since or now) + _TO_FETCH_A_PICTURE:
        added.done, submission.fetching_since = [each.source for each in pictures], None
    else:
        submission.fetching_since = since
    after = pipeline.run(before.folder.plus(added.files | {entry.file: added.data}))
    decision = Decision(entry.file, brought(before, after), added.data, after)
    if added.files and not decision.errors:
        campaign.commit(decision, f"Add pictures to {entry.id}", added.files)
    submission.pictures_done += added.done
    text = replies.pictures_added(len(added.files), added.notes)
    submission.reply = Reply(f"pictures {len(submission.attached)}", text)
    if added.files:
        campaign.push()
