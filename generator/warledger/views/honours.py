"""Records, the roll of the lost, and head-to-head results."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import permutations
from operator import attrgetter

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small, Tile, Tiles, Value
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.base_records import MOVED, Loss, Unit
from warledger.replay.records import Record
from warledger.views.ledger import Ledger
from warledger.views.people import Person, person_of
from warledger.views.words import day

Rivalries = dict[Person, dict[Person, Counter[str]]]
_MOST_SHARING = 6
_OUTCOMES = ("won", "level", "lost")


def holders_of_records(ledger: Ledger) -> dict[str, list[tuple[Record, str]]]:
    """For each honour, those who have the most, with the name of the field."""
    entrants: dict[str, list[tuple[Record, str]]] = defaultdict(list)
    for record in (each for each in ledger.records if getattr(each, "status", "") != MOVED):
        for name, field in record.fields.items():
            if field.honour and getattr(record, name):
                entrants[field.honour].append((record, name))
    for found in entrants.values():
        best = max(getattr(record, name) for record, name in found)
        found[:] = [(record, name) for record, name in found if getattr(record, name) == best]
    return entrants


def records(ledger: Ledger) -> Iterator[Section]:
    tiles = []
    for honour, holders in holders_of_records(ledger).items():
        names: list[Cell] = [record for record, _ in holders[:_MOST_SHARING]]
        names += [f"{len(holders) - _MOST_SHARING} more"] if len(holders) > _MOST_SHARING else []
        label = holders[0][0].fields[holders[0][1]].label
        tiles.append(Tile(honour, None, {label: Value(*holders[0])}, {"Held by": names}))
    if tiles:
        yield Section("Records", Tiles(tiles))


def losses(ledger: Ledger) -> list[tuple[Unit | Loss, Entry | None]]:
    """Each unit that is gone and each lesser loss, with its entry, the latest first."""
    units = (each for each in ledger.records if isinstance(each, Unit) and each.is_lost)
    found: list[tuple[Unit | Loss, Entry | None]] = [(each, each.lost_in) for each in units]
    changes = ledger.changes_to(ledger.campaign)
    found += ((each.new, each.cause.cited) for each in changes if each.key == "latest_loss")
    return sorted(found, key=lambda each: each[1].place if each[1] else (0,), reverse=True)


def lost(ledger: Ledger) -> list[list[Cell]]:
    """The rows of the roll of the lost."""
    rows: list[list[Cell]] = []
    for each, entry in losses(ledger):
        if isinstance(each, Unit):
            what, how = Phrase(each, Small(each.parent)), each.status.replace("-", " ")
        else:
            owners = [each.of, *filter(attrgetter("noun"), [each.of.parent])]
            number = f"{each.number} × " if each.number > 1 else ""
            what, how = Phrase(number + each.what, Small(owners)), each.how
        rows.append([what, Phrase(entry, Small([how, *([day(entry.played)] if entry else [])]))])
    return rows


def rivalries(ledger: Ledger) -> Rivalries:
    """Each player's results against each other."""
    found: Rivalries = defaultdict(lambda: defaultdict(Counter))
    for battle in () if ledger.ruleset.cooperative else ledger.campaign.battles:
        entry, winners = ledger.entry[battle.name], ledger.winners(battle)
        teams = {fold(name): side.get("team") for name, side in entry["sides"].items()}
        sides = {
            player: fold(str(teams.get(fold(player.name)) or player.as_at(entry).side))
            for player in ledger.fighters(battle)
        }
        for one, other in permutations(sides, 2):
            if not sides[one] or sides[one] != sides[other]:
                lead = 0 if battle.result == "drawn" else (one in winners) - (other in winners)
                tally = found[person_of(one, entry)][person_of(other, entry)]
                tally[_OUTCOMES[1 - lead]] += 1
                tally["forfeit"] += battle.result == "forfeit"
    return dict(found)


def head_to_head(results: dict[Person, Counter[str]], title: str) -> Section:
    rows = [
        [
            Phrase(other.cell, Small(f"{tally['forfeit']} by forfeit") if tally["forfeit"] else ""),
            *(tally[outcome] for outcome in _OUTCOMES),
        ]
        for other, tally in results.items()
    ]
    return Section(title, Grid(["Against", "Won", "Level", "Lost"], rows))
