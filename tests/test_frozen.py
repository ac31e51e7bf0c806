"""Campaigns stored by each version of the format replay to the state that they were stored with."""

import pytest
import yaml

from support import ROOT, run, state, warledger

FROZEN = sorted(path.parent for path in ROOT.glob("tests/frozen/*/*/campaign.yaml"))


def contained(stored, now):
    if isinstance(stored, dict) and isinstance(now, dict):
        return {key: contained(stored[key], now.get(key)) for key in stored}
    return now


@pytest.mark.parametrize("folder", FROZEN, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_frozen_campaign_opens_whole(folder):
    stored = yaml.safe_load((folder / "state.yaml").read_bytes())
    del stored["format"]
    assert len(stored.pop("history")["entries"]) > 10
    assert contained(stored, state(folder)) == stored
    assert not run(folder).errors


def test_the_campaigns_of_this_repository_have_no_errors():
    assert "no errors" in warledger("check", ROOT / "campaign-data").stdout


@pytest.mark.parametrize("listing", [*ROOT.glob("tests/frozen/*/addresses.txt")])
def test_every_address_of_a_released_site_is_still_there(tmp_path, listing):
    warledger("build", listing.parent, "--out", tmp_path)
    addresses = listing.read_text("utf-8").splitlines()
    assert len(addresses) > 100
    assert [each for each in addresses if not (tmp_path / each).is_file()] == []
