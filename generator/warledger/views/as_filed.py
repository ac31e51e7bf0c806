"""An entry's keys as facts and tables, for one whose rules cannot be asked how to show it."""

from collections.abc import Iterator, Mapping
from typing import Any

from warledger.kit.blocks import Block, Cell, Facts, Grid, Phrase, Section, Small
from warledger.load.coerce import word
from warledger.replay.campaign import Campaign
from warledger.views.text import spaced, text_of

_SHOWN_ELSEWHERE = {"kind", "date", "title", "story", "photos", "reason", "corrected"}
_SHOWN_ELSEWHERE |= {"accepted", "rolled", "draft_id", "submission"}
_NEVER_SHOWN = {"sealed", "reveal", "revealed", "github"}


def as_filed(campaign: Campaign, data: Mapping[str, Any]) -> Iterator[Section]:
    shown = {k: v for k, v in _public(data).items() if word(k) not in _SHOWN_ELSEWHERE}
    sides = shown.pop("sides") if _has_mappings(shown.get("sides")) else {}
    facts, tables = _parted(campaign, shown)
    if facts:
        yield Section("As it was filed", Facts(facts))
    for name, side in sides.items():
        own, grids = _parted(campaign, {key: side[key] for key in side if key != "story"})
        yield Section(str(campaign.party(name) or name), Facts(own), *grids.values())
    yield from (Section(title, grid) for title, grid in tables.items())


def _public(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _public(v) for k, v in value.items() if word(k) not in _NEVER_SHOWN}
    return [*map(_public, value)] if isinstance(value, list) else value


def _has_mappings(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())


def _parted(campaign: Campaign, data: Any) -> tuple[dict[str, Cell], dict[str, Block]]:
    """Single values, and a table for each longer one."""
    facts: dict[str, Cell] = {}
    tables: dict[str, Block] = {}
    for key, value in data.items():
        label = "Actions" if key == "do" else spaced(key).capitalize()
        if value and isinstance(value, dict):
            tables[label] = Grid([label, ""], [[name, _lines(v)] for name, v in value.items()])
        elif value and isinstance(value, list) and all(v and isinstance(v, dict) for v in value):
            tables[label] = Grid([label, ""], [*map(_row, value)])
        elif key in ("player", "side", "winner") and isinstance(value, str | list):
            names = [value] if isinstance(value, str) else map(str, value)
            facts[label] = [campaign.party(name) or name for name in names]
        else:
            facts[label] = text_of(value)
    return facts, tables


def _row(item: dict[str, Any]) -> list[Cell]:
    (verb, subject), *rest = item.items()
    return [spaced(verb), Phrase(text_of(subject), _lines(dict(rest)) if rest else None)]


def _lines(value: Any) -> Cell:
    if not isinstance(value, dict):
        return None if value is None else text_of(value)
    lines = (f"{spaced(key).capitalize()}: {text_of(each)}" for key, each in value.items())
    return Phrase(*map(Small, lines))
