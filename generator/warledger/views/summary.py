"""Where the campaign is, who leads and what is due, with defaults for a ruleset that is silent."""

from datetime import date

from warledger.kit.agenda import Choice, Choices, Task
from warledger.kit.blocks import Cell, Phrase, Section, together
from warledger.kit.showing import all_fields
from warledger.names import counted
from warledger.pipeline import ruleset_of
from warledger.replay.calendar import Deadline, last_day
from warledger.replay.ending import most_wins
from warledger.replay.records import Record
from warledger.replay.replay import Replay
from warledger.views.evenings import evening_tasks
from warledger.views.ledger import Ledger


def stage(ledger: Ledger) -> str:
    campaign = ledger.campaign
    if campaign.finished:
        return "The campaign has ended"
    turn = f"Turn {campaign.turn}: {campaign.phase}" if campaign.turn else ""
    return ledger.ruleset.stage(campaign) or turn or counted(len(campaign.battles), "battle")


def standing(ledger: Ledger) -> Cell:
    campaign = ledger.campaign
    if campaign.winner:
        return Phrase(campaign.winner, "won the campaign.")
    if campaign.joint_winners:
        return Phrase(together(campaign.joint_winners), "share the win.")
    if campaign.ended_by:
        return "The campaign ended with no winner."
    if own := ledger.ruleset.standing(campaign):
        return own
    leaders = most_wins(campaign)
    if not leaders:
        return "No one has won a battle yet."
    most = sum(leaders[0] in battle.winners for battle in campaign.battles)
    tally = f"{most} of {counted(len(campaign.battles), 'battle')} won"
    verdict = f"leads, with {tally}." if len(leaders) == 1 else f"are level: {tally}."
    return Phrase(together(leaders), verdict)


def agenda(ledger: Ledger) -> list[Task]:
    """What others are waiting for comes first."""
    campaign = ledger.campaign
    if campaign.finished:
        return []
    # With an empty log, `today` is later than any date.
    past = [each.day for each in deadlines(ledger.run) if each.day < campaign.today < date.max]
    tasks = [Task("deadline", [], f"Settle what was due by {min(past)}", {})] if past else []
    evenings = [*evening_tasks(ledger.run)]
    invitations = [each for each in evenings if "cancel" not in each.draft]
    tasks += [*invitations, *ledger.ruleset.agenda(campaign)]
    tasks += (each for each in evenings if "cancel" in each.draft)
    return sorted(tasks, key=lambda task: not task.owed)


def deadlines(run: Replay) -> list[Deadline]:
    """The last days after which a `deadline` entry would settle something."""
    campaign = run.campaign
    if campaign.finished:
        return []
    last = last_day(campaign)
    end = [Deadline(last, "The last day of the campaign")] if last else []
    return [*end, *ruleset_of(run).deadlines(campaign)]


def all_choices(run: Replay) -> Choices:
    campaign = run.campaign
    players = [Choice(p.name, note=p.title) for p in campaign.players if p.left >= campaign.today]
    places = [Choice(spot.name) for spot in campaign.atlas.spots.values()]
    return {"players": players, "places": places, **ruleset_of(run).choices(campaign)}


def sections(ledger: Ledger, record: Record) -> list[Section]:
    make = ledger.ruleset.sections_for(record)
    return list(make(ledger.campaign, record) if make else all_fields(record))
