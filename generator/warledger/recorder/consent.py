"""Whose word a submission needs, and what each of them has said."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from warledger.intake.permission import has_left, is_organiser, organisers, players_of, substitutes
from warledger.kit.filing import sealed_for
from warledger.kit.sealing import author as author_of
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.pipeline import ruleset_of
from warledger.recorder.comments import Meaning, Remark
from warledger.recorder.states import OPEN, State, Wait
from warledger.recorder.submissions import Submission
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.parties import members, parties
from warledger.replay.replay import Replay
from warledger.write.seals import legal_orders

_OBJECTIONS = (Meaning.DISPUTE, Meaning.DOUBT, Meaning.UNCLEAR, Meaning.ASIDE)


@dataclass
class Consent:
    to_ask: list[str] | None
    """Those who are asked to confirm it. None if it needs no one's word."""
    is_confirmed: bool = False
    is_meant: bool = False
    """Whether its author has confirmed it too."""
    has_stale_confirmation: bool = False
    disputing: dict[str, str] = field(default_factory=dict)
    """Logins, under their folded forms."""
    unclear: dict[str, str] = field(default_factory=dict)
    roll_requested: bool = False


def witnesses(run: Replay, entry: Entry, author: str, now: datetime) -> list[str] | None:
    """The players whose `/confirm` counts, besides organisers. None if it needs none."""
    campaign, ruleset = run.campaign, ruleset_of(run)
    own = players_of(campaign, author)
    theirs = [*parties(campaign, entry), *substitutes(campaign, entry).values()]
    states_own = entry.kind == "orders" and _states_its_own_figures(run, entry)
    if entry.kind not in ("battle", "roster") and not states_own:
        return None
    if is_organiser(campaign, author) and not {*own} & {*theirs}:
        return None
    opponents = _opponents(campaign, entry, own)
    if entry.kind != "battle" or ruleset.cooperative or not opponents:
        today = now.astimezone(run.source.zone).date()
        others = [p for p in campaign.players if p not in own and not has_left(p, entry, today)]
        opponents = sorted(others, key=lambda player: player not in theirs)
    return [*dict.fromkeys(player.github for player in opponents if player.github)]


def _opponents(campaign: Campaign, entry: Entry, own: list[Player]) -> list[Player]:
    """Those who played against the author's forces, or else against the side they stood in for."""
    stand_ins = substitutes(campaign, entry)
    teams: dict[str, list[Player]] = {}
    for name, written in entry.data.get("sides", {}).items():
        players = members(campaign, name)
        team = written.get("team") or next((each.side for each in players), "")
        stand_in = [stand_ins[name]] if name in stand_ins else []
        teams.setdefault(fold(str(team)) or f"/{name}", []).extend([*players, *stand_in])
    playing = {*own} & {*parties(campaign, entry)} or {*own}
    friends = {*own, *(each for team in teams.values() if playing & {*team} for each in team)}
    # A report must not be able to name its author's ally as the one who confirms it.
    sides = {fold(each.side) for each in playing if each.side}
    friends |= {each for each in stand_ins.values() if fold(each.side) in sides}
    return [each for team in teams.values() for each in team if each not in friends]


def _states_its_own_figures(run: Replay, entry: Entry) -> bool:
    orders: Entry | None = entry
    if entry.data.get("reveal"):
        campaign: Any = run.campaign
        filer = campaign.party(author_of(entry))
        sealed = filer and sealed_for(campaign, filer, entry["reveal"])
        orders = legal_orders(run, sealed, entry["reveal"]) if sealed else None
    return orders is not None and ruleset_of(run).needs_witness(orders)


def involved(run: Replay, submission: Submission) -> set[str]:
    """The folded logins of its author, the players in it and the organisers."""
    names = submission.subject.players if submission.subject else ()
    players = (player.github for player in run.campaign.players if player.name in names)
    return {*map(fold, filter(None, (submission.author, *players, *organisers(run.campaign))))}


def consent_to(
    run: Replay, entry: Entry, submission: Submission, others: Collection[Submission], now: datetime
) -> Consent:
    author = fold(submission.author)
    players = witnesses(run, entry, submission.author, now)
    judges = [login for login in organisers(run.campaign) if fold(login) != author]
    confirmers = {*map(fold, judges + (players or []))}
    stand_ins = (each.github for each in substitutes(run.campaign, entry).values())
    may_object = confirmers | involved(run, submission) | {*map(fold, stand_ins)}
    consent = Consent(None if players is None else players or judges)
    have_confirmed: set[str] = set()
    afterthought: Remark | None = None
    carried = [*_carried_over(submission, others, is_witnessed=players is not None)]
    carried += _rival_reports(submission, others) if entry.kind == "battle" else ()
    for remark in sorted(submission.remarks + carried, key=lambda each: each.when):
        login, meaning = fold(remark.login), remark.meaning
        is_asked = players is not None and login in confirmers
        if login not in may_object:
            continue
        if meaning == Meaning.ROLL:
            consent.roll_requested = True
        elif meaning == Meaning.DISPUTE:
            consent.disputing[login] = remark.login
        elif meaning == Meaning.CONFIRM:
            have_confirmed.add(login)
            _confirm(consent, remark, submission, is_asked, login in map(fold, judges))
        elif (
            meaning == Meaning.DOUBT
            or (is_asked and meaning in (Meaning.UNCLEAR, Meaning.ASIDE))
            or (is_asked and meaning == Meaning.COURTESY and login not in have_confirmed)
        ):
            consent.unclear[login] = remark.login
        elif login == author and meaning == Meaning.UNCLEAR and _is_current(remark, submission):
            afterthought = remark
        if meaning == Meaning.CONFIRM and (is_asked or login == author):
            afterthought = None
    # Its author may have changed their mind in any words, unless someone has confirmed it since.
    if afterthought:
        consent.unclear[author] = afterthought.login
    return consent


def _confirm(
    consent: Consent, remark: Remark, submission: Submission, is_asked: bool, is_judge: bool
) -> None:
    """It ends its maker's own objection. An organiser's ends everyone's but the author's."""
    login, author = fold(remark.login), fold(submission.author)
    is_current = _is_current(remark, submission)
    for objections in (consent.disputing, consent.unclear):
        for objector in [*objections]:
            if objector == login or (is_judge and is_current and objector != author):
                del objections[objector]
    consent.is_meant |= is_current and login == author
    consent.is_confirmed |= is_current and is_asked
    consent.has_stale_confirmation |= not is_current and is_asked


def _is_current(remark: Remark, submission: Submission) -> bool:
    return submission.seen is not None and remark.when > submission.seen


def _was_filed_before(submission: Submission, other: Submission, is_witnessed: bool) -> bool:
    """A report that is closed or refused may come back with any date and any details."""
    subject = submission.subject
    if other is submission or subject is None:
        return False
    same_author = fold(other.author) == fold(submission.author)
    may_come_back = same_author and not other.is_answered
    if other.state == State.ACCEPTED:
        # What was accepted is settled, but it may have been edited from something that is not.
        filed = [
            e for e in other.former_subjects if not (other.subject and e.is_like(other.subject))
        ]
    else:
        filed = [*filter(None, [other.subject, *other.former_subjects])]
    return any(
        subject.is_the_same(each)
        or (is_witnessed and subject.is_like(each) and subject.day == each.day)
        or (is_witnessed and subject.is_like(each) and may_come_back and other.state not in OPEN)
        for each in filed
    )


def _rival_reports(submission: Submission, others: Collection[Submission]) -> Iterator[Remark]:
    """An opponent who files their own account of that day has not been silent."""
    subject = submission.subject
    for other in (each for each in others if each.is_open and each.state != State.ACCEPTED):
        theirs = other.subject
        if subject and theirs and subject.is_like(theirs) and subject.day == theirs.day:
            yield Remark(f"#{other.number}", other.author, Meaning.COURTESY, other.opened)


def _carried_over(
    submission: Submission, others: Collection[Submission], is_witnessed: bool
) -> Iterator[Remark]:
    """The objections that still stand against another filing of the same entry."""
    for other in (each for each in others if _was_filed_before(submission, each, is_witnessed)):
        standing: list[Remark] = []
        for remark in other.remarks:
            if remark.meaning in _OBJECTIONS:
                standing.append(remark)
            elif remark.meaning == Meaning.CONFIRM:
                standing = [each for each in standing if fold(each.login) != fold(remark.login)]
        authors = {fold(submission.author), fold(other.author)}
        yield from (each for each in standing if fold(each.login) not in authors)


def end_of_silence(run: Replay, submission: Submission, of: Wait, now: datetime) -> datetime | None:
    """It counts from the comment that asked, or from now if that is still to be posted."""
    days = run.campaign.config["recorder"].get("confirm_after_days", 3)
    return None if days is None else submission.asked.get(of, now) + timedelta(days)


def silence_has_ended(run: Replay, submission: Submission, of: Wait, now: datetime) -> bool:
    end = end_of_silence(run, submission, of, now)
    return end is not None and now >= end
