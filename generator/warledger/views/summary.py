"""Where the campaign is, who leads and what is due, with defaults for a ruleset that is silent."""

from collections import Counter
from collections.abc import Iterator

from warledger.kit.agenda import Choice, Choices, Task
from warledger.kit.blocks import Cell, Facts, Grid, Phrase, Section, Sums, Value, together
from warledger.names import counted
from warledger.pipeline import ruleset_of
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record
from warledger.replay.replay import Replay
from warledger.replay.things import Battle
from warledger.replay.totals import Total
from warledger.views.journal import Journal, public_names


def stage(journal: Journal) -> str:
    campaign = journal.campaign
    if campaign.finished:
        return "The campaign has ended"
    turn = f"Turn {campaign.turn}: {campaign.phase}" if campaign.turn else ""
    return journal.ruleset.stage(campaign) or turn or counted(len(campaign.battles), "battle")


def standing(journal: Journal) -> Cell:
    campaign = journal.campaign
    if campaign.winner:
        return Phrase(campaign.winner, "won the campaign.")
    if own := journal.ruleset.standing(campaign):
        return own
    wins = Counter(winner for battle in campaign.battles for winner in battle.winners)
    if not wins:
        return "No one has won a battle yet."
    most = max(wins.values())
    leaders = [each for each in wins if wins[each] == most]
    tally = f"{most} of {counted(len(campaign.battles), 'battle')} won"
    verdict = f"leads, with {tally}." if len(leaders) == 1 else f"are level: {tally}."
    return Phrase(together(leaders), verdict)


def agenda(journal: Journal) -> list[Task]:
    """What others are waiting for comes first."""
    tasks = () if journal.campaign.finished else journal.ruleset.agenda(journal.campaign)
    return sorted(tasks, key=lambda task: not task.owed)


def all_choices(run: Replay) -> Choices:
    campaign = run.campaign
    players = [Choice(p.name, note=p.title) for p in campaign.players if p.left >= campaign.today]
    places = [Choice(spot.name) for spot in campaign.atlas.spots.values()]
    return {"players": players, "places": places, **ruleset_of(run).choices(campaign)}


def sections(journal: Journal, record: Record) -> list[Section]:
    own = journal.ruleset.sections
    make = next((own[kind] for kind in type(record).__mro__ if kind in own), None)
    return list(make(journal.campaign, record) if make else all_fields(record))


def all_fields(record: Record) -> Iterator[Section]:
    values = {name: getattr(record, name) for name in public_names(record)}
    labels = {name: field.label for name, field in public_names(record).items()}
    sums = {name: value for name, value in values.items() if _is_sums(value)}
    shown = [n for n, v in values.items() if n not in sums and v is not None]
    if isinstance(record, Campaign) and not record.finished:
        shown.remove("finished")
    if shown:
        yield Section("", Facts({labels[name]: Value(record, name) for name in shown}))
    yield from (Section(labels[name], Sums(totals)) for name, totals in sums.items())
    for held in record.tables():
        field, first = record.fields[held.name], next(iter(held), None)
        if field.public and first and not isinstance(first, Battle):
            columns = public_names(first)
            rows = [[each, *(Value(each, name) for name in columns)] for each in held]
            heads = ["Name", *(each.label for each in columns.values())]
            yield Section(field.label, Grid(heads, rows))


def _is_sums(value: object) -> bool:
    return isinstance(value, dict) and {*map(type, value.values())} == {Total}
