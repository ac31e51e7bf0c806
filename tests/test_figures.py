"""A campaign keeps the prices and tables that it began on, until an amendment moves it on."""

import pytest
import yaml

from support import ROOT
from warledger.games import bundled_game
from warledger.load.figures import FILE, all_figures
from warledger.replay.catalog import Catalog


@pytest.mark.parametrize("file", [*ROOT.glob(f"rulesets/*/{FILE}")], ids=lambda f: f.parent.name)
def test_earlier_figures_name_only_what_the_ruleset_has(file):
    game = bundled_game(file.parent.name)
    catalog = file.with_name("catalog.yaml")
    cards = yaml.safe_load(catalog.read_bytes()) if catalog.exists() else {}
    fields = Catalog(game.ruleset.cards).reader.schema["additionalProperties"]["properties"]
    for date, revision in yaml.safe_load(file.read_bytes()).items():
        assert str(date) in all_figures()
        assert revision.get("rules", {}).keys() <= game.rulebook.settings.keys()
        changed = revision.get("catalog", {})
        assert {*changed, *revision.get("added", ()), *revision.get("missing", ())} <= cards.keys()
        assert {key for each in changed.values() for key in each} <= fields.keys()
