"""A worked-out number cites the entries that changed it, and no others."""

import importlib
import re
import shutil
from collections import Counter, defaultdict

import pytest
import yaml

from support import DEMOS, RULESETS, pages_of, step_by_step, warledger, write
from warledger import pipeline
from warledger.kit.addresses import address
from warledger.load.files import Folder
from warledger.replay.records import Record, exported
from warledger.replay.totals import Total
from warledger.views.ledger import Ledger
from warledger.views.statements import statements


def subject(label, about):
    if isinstance(about, Record):
        return address(about) or about.first_name
    return re.sub(r"\d+( × )?", "", label).replace("steps", "step")


def amounts_in(campaign):
    """Of every term of every worked-out value, and of each such value that has no terms."""
    found = {}
    for record in (campaign, *(each for each in campaign.descendants() if each.noun)):
        for name in record.figures:
            value = getattr(record, name)
            for term in value.terms if isinstance(value, Total) else ():
                key = address(record), name, subject(term.label, term.about)
                found[key] = found.get(key, 0) + term.amount
            if not isinstance(value, Total | list | tuple | dict):
                found[address(record), name, ""] = exported(value)
    return found


def changes_by_brute_force(replay):
    campaign, outcomes = step_by_step(replay)
    before, found = amounts_in(campaign), defaultdict(set)
    for outcome in outcomes:
        after = amounts_in(campaign)
        # A place that changes hands cites its own battle or order. test_map_causes.py checks which.
        taken = {address(c.holder): c.cause.cited for c in outcome.changes if c.key == "holder"}
        for key in before | after:
            if (before.get(key) or 0) != (after.get(key) or 0):
                cited = taken.get(key[2], outcome.entry)
                found[key].update([cited.id] if cited else [])
        before = after
    return found


def cited(replay):
    ledger, found = Ledger(replay), defaultdict(Counter)
    for record in (ledger.campaign, *ledger.campaign.descendants()):
        for each in statements(ledger, record) if record.noun or not record.parent else ():
            if each.name not in record.figures or isinstance(each.value, list | tuple | dict):
                continue
            has_terms = isinstance(each.value, Total)
            for label, amount, _, _, shares, about in each.lines:
                assert sum(share.amount for share in shares) == (amount or 0)
                key = address(record), each.name, subject(label, about) if has_terms else ""
                found[key].update(share.entry.id for share in shares if share.entry)
    return {key: {*ids} for key, ids in found.items()}


def assert_cites_what_changed_it(folder):
    result = pipeline.run(folder, for_a_site=True)
    assert not result.errors
    found, wanted = cited(result.replay), changes_by_brute_force(result.replay)
    assert found == {key: wanted[key] for key in found}
    assert any(found.values())


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("seed", range(3))
def test_every_entry_cited_changed_that_amount_and_none_that_did_is_left_out(ruleset, seed):
    player = importlib.import_module(f"benchmarks.players.{ruleset}")
    assert_cites_what_changed_it(player.play(player.SIZES["small"], seed).folder())


@pytest.mark.parametrize("ruleset", RULESETS)
def test_so_it_is_in_each_demo(ruleset):
    assert_cites_what_changed_it(Folder(DEMOS[ruleset]))


def test_a_new_price_cites_its_amendment_on_the_page_and_at_a_terminal(tmp_path):
    folder = shutil.copytree(DEMOS["armada"], tmp_path / "war")
    cheaper = {"General Dodonna": {"cost": 17}}
    amendment = {"kind": "amendment", "date": "2026-12-01", "reason": "Dear.", "catalog": cheaper}
    write(folder, {"log/cheaper.yaml": amendment})
    assert_cites_what_changed_it(Folder(folder))
    assert "log/cheaper.yaml (−3)" in warledger("explain", folder, "ilsa").stdout
    statement = pages_of(folder)["player-ilsa.html"].partition('id="v-fleet_value"')[2]
    long_table = next(each for each in statement.split("<li>") if "Long Table" in each)
    assert re.findall(r'href="log-([\d-]+)', long_table) == ["2026-03-15-", "2026-04-12-"]


def test_a_clubs_own_value_may_depend_on_anything(tmp_path):
    behind = "max(other.league_points for other in campaign.players) - player.league_points"
    rule = {"text": "The gap.", "counters": {"player.behind": {"is": behind}}}
    folder = shutil.copytree(DEMOS["league"], tmp_path / "league")
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    config.setdefault("house_rules", {})["gap"] = rule
    assert_cites_what_changed_it(Folder(write(folder, {"campaign.yaml": config})))


def test_a_lost_units_value_may_too(tmp_path):
    rule = {"text": "A share.", "counters": {"unit.share": {"is": {"Share": "player.gold / 10"}}}}
    folder = shutil.copytree(DEMOS["warband"], tmp_path / "bands")
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    config.setdefault("house_rules", {})["share"] = rule
    assert_cites_what_changed_it(Folder(write(folder, {"campaign.yaml": config})))


def test_the_campaigns_own_numbers_are_explained():
    assert "Battles fought: " in warledger("explain", DEMOS["armada"], "campaign").stdout
