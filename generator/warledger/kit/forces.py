"""The sides of a battle: who is in it, what they field, and each unit's part in it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Small, Tag
from warledger.kit.slots import repeated
from warledger.load.entries import Entry
from warledger.load.nodes import Map
from warledger.names import listed
from warledger.problems import Refusal
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record, Table
from warledger.replay.totals import Term, Total

RecordT = TypeVar("RecordT", bound=Record)


def total_of(records: Iterable[Record], field: str, rule: str) -> Total:
    """Adds up one field or figure of units or cards, with a term for each."""
    return Total([Term(each.name, getattr(each, field), rule, each) for each in records])


def sides_of(entry: Entry, parties: Table[RecordT], all_under: str = "") -> dict[RecordT, Map]:
    """Returns the report of each player or side in a battle's `sides`, in the order written.

    `all_under` is the id of a rule by which every one of the `parties` is in every battle.
    """
    noun = parties.name.removesuffix("s")
    sides = {parties.find(name, noun): side for name, side in entry["sides"].items()}
    if all_under and (missing := [each.name for each in parties if each not in sides]):
        message = f"Every {noun} is in every battle, and this leaves out {listed(missing)}"
        raise Refusal(all_under, message, "Add the missing part of `sides`.", entry.at("sides"))
    return sides


def refuse_repeated(
    campaign: Campaign, names: Sequence[str], rule: str, where: str, at: object = None
) -> None:
    """Refuses each unique name that comes twice. `where` is a phrase such as `this fleet`."""
    for name in repeated(names) if len(names) > 1 else ():
        message = f"The unique name {name} is in {where} twice"
        hint = "It may be there once, on any kind of card. Leave one of the two out."
        campaign.refuse(rule, message, hint, at)


def fate_tag(fate: str) -> Tag:
    """Makes the tag of a fate: green for `ok`, red for `destroyed`, and amber for any other."""
    text = fate.replace("-", " ")
    return Tag(text, "good" if fate == "ok" else "bad" if fate == "destroyed" else "warn")


class Part(NamedTuple):
    """One unit's part in a battle, as it then was."""

    unit: Record
    value: Cell
    fate: Cell
    """Text is shown by `fate_tag`."""
    remarks: Sequence[Cell] = ()
    """What else happened to it. Empty ones are left out."""
    about: Cell = None
    """What to show under its name, such as its class."""


def parts_grid(
    parts: Iterable[Part],
    columns: tuple[str, str, str] = ("Unit", "Value", "Fate"),
    empty: str = "None listed.",
) -> Grid:
    """Makes the table of a battle's page that has a row for each unit of one side."""
    rows = [
        [
            Phrase(unit, Small(about)),
            value,
            Phrase(fate_tag(fate) if isinstance(fate, str) else fate, Small([*filter(None, said)])),
        ]
        for unit, value, fate, said, about in parts
    ]
    return Grid(columns, rows, empty)


def force_section(owner: object, parts: Iterable[Part], cost: int, cap: int | None) -> Section:
    """Makes a section with a side's `parts_grid`, and what the force cost of the points allowed."""
    note = Phrase(cost, "points." if cap is None else f"of {cap:,} points.")
    return Section(f"{owner}'s force", parts_grid(parts), note=note)
