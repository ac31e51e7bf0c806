"""A bundled ruleset's earlier.yaml: its cards and settings before each revision of them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from warledger.libraries import load_yaml
from warledger.load.code import is_bundled
from warledger.load.nodes import Map
from warledger.load.rulebook import Rulebook
from warledger.load.schema import core_schema

FILE = "earlier.yaml"
FIRST = "first"
_OF_EACH_FORMAT = {1: FIRST, 2: "2027-01-05"}
"""What a campaign.yaml without `figures` means. These never change."""


class Revision(NamedTuple):
    date: str
    about: str
    rules: Mapping[str, Any] = {}
    """The default that each setting had before."""
    catalog: Mapping[str, Mapping[str, Any]] = {}
    """The values that each card had before."""
    added: Sequence[str] = ()
    """The keys of the cards that it brought."""
    missing: Sequence[str] = ()
    """The keys of cards that it brought, and that earlier figures should have had."""


def all_figures() -> list[str]:
    """The values of `figures`, oldest first."""
    return [*core_schema("common")["$defs"]["figures"]["enum"]]


def figures_of(config: Map) -> str:
    return str(config["figures"] or _OF_EACH_FORMAT[config["format"]])


def revisions_after(rulebook: Rulebook, figures: str) -> list[Revision]:
    """Those that a campaign on these figures does not have, latest first."""
    later = all_figures()[all_figures().index(figures) + 1 :]
    found = (each for folder in rulebook.folders if later for each in _revisions(folder))
    return sorted((each for each in found if each.date in later), key=lambda e: e.date)[::-1]


@cache
def _revisions(folder: Path) -> Iterable[Revision]:
    if not (is_bundled(folder) and (folder / FILE).exists()):
        return ()
    written = load_yaml((folder / FILE).read_bytes())
    return [Revision(str(date), **each) for date, each in written.items()]


def news_since(rulebook: Rulebook, figures: str) -> dict[str, str]:
    """What each later revision changes, in words, by its date. The oldest comes first."""
    found: dict[str, str] = {}
    for each in revisions_after(rulebook, figures)[::-1]:
        found[each.date] = f"{found.get(each.date, '')} {each.about}".strip()
    return found


def defaults_on(rulebook: Rulebook, figures: str) -> dict[str, Any]:
    """Each setting's default on these figures."""
    defaults = {name: each["default"] for name, each in rulebook.settings.items()}
    for revision in revisions_after(rulebook, figures):
        known = (name for name in revision.rules if name in defaults)
        defaults |= {name: rulebook.default_from(name, revision.rules[name]) for name in known}
    return defaults
