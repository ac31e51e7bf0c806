"""A campaign keeps the prices and tables that it began on, until an amendment moves it on."""

import re
import shutil

import pytest
import yaml

from support import DEMOS, ROOT, RULESETS, pages_of, ruling, run, state, warledger, write
from warledger.games import bundled_game
from warledger.load import syntax
from warledger.load.figures import FILE, all_figures, figures_of
from warledger.load.nodes import plain
from warledger.problems import Refusal
from warledger.replay.catalog import Card, Catalog
from warledger.replay.records import state_of
from warledger.write.yamltext import dump


@pytest.mark.parametrize("file", [*ROOT.glob(f"rulesets/*/{FILE}")], ids=lambda f: f.parent.name)
def test_earlier_figures_name_only_what_the_ruleset_has(file):
    game = bundled_game(file.parent.name)
    catalog = file.with_name("catalog.yaml")
    cards = yaml.safe_load(catalog.read_bytes()) if catalog.exists() else {}
    reader = Catalog(game.ruleset.cards).reader
    for date, revision in yaml.safe_load(file.read_bytes()).items():
        assert str(date) in all_figures()
        assert revision.get("rules", {}).keys() <= game.rulebook.settings.keys()
        changed = revision.get("catalog", {})
        assert {*changed, *revision.get("added", ()), *revision.get("missing", ())} <= cards.keys()
        # Nothing converts these when they are loaded, so each must be in its long form.
        values = {
            k: {f: v for f, v in each.items() if v is not None} for k, each in changed.items()
        }
        assert plain(reader.read(syntax.parse(dump(values).encode(), FILE))) == values


NEW_FIGURES = {"kind": "amendment", "date": "2026-12-01", "reason": "New.", "figures": "2027-01-05"}
ARQUITENS, ONLY_IN_2025 = "Arquitens-class Light Cruiser", "Providence-class Dreadnought"


def armada(folder, config=None, files=None):
    players = {"ana": {"faction": "rebel"}, "ben": {"faction": "imperial"}}
    base = {"format": 1, "title": "War", "ruleset": "armada", "players": players}
    result = run(write(folder, {"campaign.yaml": base | (config or {})} | (files or {})))
    assert not result.errors
    return result.replay.campaign


def cost(campaign, name):
    return campaign.catalog.find(name, Card).cost


@pytest.mark.parametrize(
    ("config", "price", "objectives"),
    [
        ({}, 54, 12),
        ({"format": 2}, 52, 36),
        ({"format": 2, "figures": "first"}, 54, 12),
        ({"figures": "2027-01-05"}, 52, 36),
    ],
)
def test_campaign_yaml_says_which_figures_count(tmp_path, config, price, objectives):
    campaign = armada(tmp_path, config)
    assert (cost(campaign, ARQUITENS), len(campaign.objectives_left)) == (price, objectives)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_new_campaign_has_the_latest_figures(fresh, ruleset):
    assert figures_of(run(fresh(ruleset)).replay.campaign.config) == all_figures()[-1]


def test_an_amendment_gives_the_cards_and_settings_of_a_new_campaign(tmp_path):
    def figures(campaign):
        cards = {each.key: state_of(each) for each in campaign.catalog.cards}
        return cards, state_of(campaign.settings)

    amended = armada(tmp_path / "old", files={"log/new.yaml": NEW_FIGURES})
    assert figures(amended) == figures(armada(tmp_path / "new", {"format": 2}))


def test_what_the_club_has_set_stays_even_if_it_was_the_old_value(tmp_path):
    deck = ["Most Wanted", "Fire Lanes", "Minefields"]
    files = {"log/new.yaml": NEW_FIGURES, "catalog.yaml": {ARQUITENS: {"cost": 54}}}
    campaign = armada(tmp_path, {"rules": {"objectives": deck}}, files)
    assert [each.name for each in campaign.objectives_left] == deck
    assert (cost(campaign, ARQUITENS), cost(campaign, "Boba Fett")) == (54, 24)


def test_a_card_that_the_club_added_is_not_added_again(tmp_path):
    own = {"kind": "ship", "faction": "rebel", "size": "large", "cost": 1, "hull": 9, "squadron": 4}
    own |= {"family": "Providence", "slots": []}
    files = {"catalog.yaml": {ONLY_IN_2025: own}, "log/new.yaml": NEW_FIGURES}
    assert cost(armada(tmp_path, files=files), ONLY_IN_2025) == 1


def test_a_card_of_newer_figures_points_to_upgrade(tmp_path):
    with pytest.raises(Refusal) as refusal:
        cost(armada(tmp_path), ONLY_IN_2025)
    assert "`warledger upgrade`" in refusal.value.hint


def test_a_void_amendment_leaves_the_old_figures(tmp_path):
    files = {"log/new.yaml": NEW_FIGURES, "log/no.yaml": ruling({"void": "new"}, date="2026-12-02")}
    assert cost(armada(tmp_path, files=files), ARQUITENS) == 54


def test_upgrade_offers_the_new_figures_and_the_site_does_not_call_them_house_rules(tmp_path):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
    marked = pages_of(folder)["rules.html"].count("House rule")
    assert re.search(r"Fleet value +364 +358", warledger("upgrade", folder).stdout)
    assert "It has not taken up the figures of 2027-01-05" in pages_of(folder)["rules.html"]
    warledger("accept", folder / "drafts/new-figures.yaml")
    assert state(folder)["players"]["ilsa"]["fleet_value"] == 358
    assert pages_of(folder)["rules.html"].count("House rule") == marked
    assert "Nothing was changed" in warledger("upgrade", folder).stdout


@pytest.mark.parametrize("fleet", ["Imperial Navy", "Rogue Traders"])
@pytest.mark.parametrize("log", [{}, {"log/new.yaml": NEW_FIGURES}])
def test_a_class_that_a_club_added_while_it_was_missing_stays_theirs(tmp_path, fleet, log):
    own = {"fleet": fleet, "type": "light cruiser", "points": 111, "hits": 6}
    config = {"format": 1, "title": "War", "ruleset": "gothic", "rules": {"rounds": 2}}
    config["players"] = {"ana": {"faction": fleet}, "ben": {"faction": "Chaos"}}
    files = {"campaign.yaml": config, "catalog.yaml": {"Rogue Trader Cruiser": own}}
    result = run(write(tmp_path, files | log))
    assert not result.errors
    campaign = result.replay.campaign
    card = type(campaign.catalog.cards[0]).meant_by("Rogue Trader Cruiser", campaign.player("ana"))
    assert (card.points, card.hired_by) == (111, ())


def test_a_list_is_replaced_whatever_its_setting_is_called(tmp_path):
    rule = {"text": "Bring these.", "settings": {"required": ["dice", "tape"]}}
    config = {"house_rules": {"kit": rule}, "rules": {"required": ["tea"]}}
    assert armada(tmp_path, config).settings.required == ["tea"]
