"""`warledger upgrade` takes a stored campaign to today's format, whole or not at all."""

import errno
import os
import shutil

import pytest
import yaml

from support import DEMOS, NEWS, ROOT, files_in, only_error, run, state, warledger, write

OLD = "git+https://github.com/example/warledger@56c82cc59a93ce968bfdeea997eb2a57b34bdca5"
NEW = f"git+https://github.com/example/warledger@{'a' * 40}"
RECORDER = ".github/workflows/recorder.yml"


def config_of(folder):
    return yaml.safe_load((folder / "campaign.yaml").read_bytes())


@pytest.fixture
def war(tmp_path):
    """As version 0.1.0 left it. Ana's sealed orders are in the log, and not yet recorded."""
    folder = shutil.copytree(ROOT / "tests/frozen/sealed-turn", tmp_path / "war")
    (folder / "dot-github").rename(folder / ".github")
    return write(folder, {"README.md": f"Our war.\n\n    pip install {OLD}\n"})


def upgrade(folder, *words, status=0):
    return warledger("upgrade", folder, "--engine", NEW, *words, status=status)


@pytest.mark.parametrize("ruleset", DEMOS)
def test_every_value_stays_and_a_second_run_changes_nothing(tmp_path, ruleset):
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "old")
    before, log = state(folder), files_in(folder / "log")
    assert "+ format: 2" in warledger("upgrade", folder).stdout
    assert (state(folder), files_in(folder / "log")) == (before, log)
    assert config_of(folder)["format"] == 2
    files = files_in(folder)
    assert "Nothing was changed" in warledger("upgrade", folder).stdout
    assert files_in(folder) == files


def test_a_sealed_turn_goes_on_after_an_upgrade(war):
    upgrade(war)
    orders = {"kind": "orders", "date": "2026-03-03", "turn": 1, "player": "ben"}
    write(war, {"drafts/ben.yaml": orders | {"do": [{"fortify": "Cult"}]}})
    warledger("seal", war / "drafts/ben.yaml")
    for reveal in (war / "reveal-ana.yaml", *war.glob("drafts/*reveal*.yaml")):
        warledger("accept", reveal)
    warledger("advance", war)
    fortified = [name for name, each in state(war)["regions"].items() if each["fortified"]]
    assert sorted(fortified) == ["Hollow Spire", "Northgate"]


def test_the_workflows_are_those_of_a_new_repository(war, tmp_path):
    own = {".github/workflows/ours.yml": "name: Ours\n"}
    edited = (war / RECORDER).read_text() + "# Our own note.\n"
    write(war, own | {RECORDER: edited})
    upgrade(war)
    warledger("init", tmp_path / "new", "--ruleset", "arcadia", "--engine", NEW)
    wanted = files_in(tmp_path / "new/.github") | {"workflows/ours.yml": b"name: Ours\n"}
    del wanted["pull_request_template.md"]
    assert files_in(war / ".github") == wanted
    assert (war / "README.md").read_text() == f"Our war.\n\n    pip install {NEW}\n"
    assert (war / "drafts/before-upgrade/recorder.yml.txt").read_text() == edited


def test_workflows_keep_their_folder_of_campaigns(war, tmp_path):
    root = tmp_path / "club"
    shutil.move(war / ".github", root / ".github")
    shutil.move(war, root / "wars/war")
    write(root, {RECORDER: (root / RECORDER).read_text().replace("recorder . ", "recorder wars ")})
    upgrade(root / "wars")
    assert "warledger recorder wars --out" in (root / RECORDER).read_text()
    assert NEW in (root / RECORDER).read_text()


def test_a_checkout_on_this_machine_is_never_pinned_in_place_of_an_address(war, monkeypatch):
    local = f"git+file:///home/ana/warledger@{'a' * 40}"
    monkeypatch.setattr("warledger.write.starting.installed_from", lambda: local)
    warledger("upgrade", war)
    assert NEW in (war / RECORDER).read_text()


def test_a_dry_run_shows_the_changes_and_makes_none(war):
    before = files_in(war)
    assert "+ format: 2" in upgrade(war, "--dry-run").stdout
    assert files_in(war) == before


def test_one_campaign_with_an_error_stops_them_all(tmp_path):
    for name in ("armada", "xwing"):
        shutil.copytree(DEMOS[name], tmp_path / name)
    before = files_in(write(tmp_path, {"xwing/log/bad.yaml": NEWS + "player: nobody\n"}))
    assert "bad.yaml:4" in warledger("upgrade", tmp_path, status=1).stderr
    assert files_in(tmp_path) == before


def test_a_full_disk_leaves_every_file_as_it_was(war, monkeypatch):
    before, room = files_in(war), iter(range(3))

    def fsync(file):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fsync)
    assert upgrade(war, status=None).exit_code
    assert files_in(war) == before


def test_comments_and_line_endings_stay(war):
    text = (war / "campaign.yaml").read_text().replace("ruleset:", "# Ours.\nruleset:")
    write(war, {"campaign.yaml": text.replace("\n", "\r\n")})
    upgrade(war)
    data = (war / "campaign.yaml").read_bytes()
    assert b"# Ours.\r\n" in data
    assert data.count(b"\n") == data.count(b"\r\n")


def test_an_entry_that_was_not_recorded_counts_at_its_own_date(war):
    write(war, {"log/news.yaml": NEWS})
    assert "log/news.yaml" in upgrade(war).stdout
    assert not run(war).new
    assert run(war).replay.source.entries[0].id == "news"


def test_a_ruling_that_only_the_first_release_took_points_to_upgrade(war):
    action = {"set": "Black Fleet", "ships": ["Krumpa", "Gobsmasha", "Hammer"]}
    ruling = {"kind": "ruling", "date": "2026-03-04", "reason": "So agreed.", "do": [action]}
    write(war, {"log/ruling.yaml": ruling})
    assert "`warledger upgrade`" in run(war).errors[0].hint
    upgrade(war)
    assert not run(war).errors


def test_a_campaign_of_a_later_format_asks_for_a_newer_warledger(war):
    write(war, {"campaign.yaml": config_of(war) | {"format": 3, "something_new": 1}})
    assert "Install the newer warledger" in only_error(war).hint
