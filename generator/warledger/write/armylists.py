"""Offers a list builder's export to each ruleset's readers."""

from collections.abc import Iterator
from pathlib import Path

from warledger import pipeline
from warledger.kit.armylists import ArmyList
from warledger.kit.several_lists import SeveralLists
from warledger.load.files import Folder
from warledger.load.layers import bundled_rulesets
from warledger.load.scanning import decode
from warledger.problems import Mark, Unreadable, bad_file
from warledger.replay.replay import Replay
from warledger.write.starting import starter_files


def _blank_campaigns() -> Iterator[Replay]:
    """One of each bundled ruleset, for the sake of its catalogue."""
    for name in bundled_rulesets():
        files = starter_files(name, name, None)
        if run := pipeline.run(Folder(Path(), files, overlay_only=True)).replay:
            yield run


def read_list(data: bytes, name: str, campaign: Replay | None = None, wanted: str = "") -> ArmyList:
    """`wanted` chooses one list from a file that holds several."""
    for run in [campaign] if campaign else _blank_campaigns():
        for reader in pipeline.ruleset_of(run).readers:
            try:
                army = reader(data, name, run.campaign.catalog)
            except SeveralLists as several:
                army = several.choose(wanted)
            if army:
                if army.errors:
                    raise Unreadable(*army.errors)
                return army
    # Archives and the like are no text at all, and have a NUL byte to show it.
    if b"\0" not in data:
        decode(data, name)
    message = "This is not an army list" + (
        " for this campaign's game" if campaign else " that is known"
    )
    hint = (
        "Export it again from the list builder. Each game's page in the manual names its formats."
    )
    raise bad_file(message, hint, Mark(name))
