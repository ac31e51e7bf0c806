"""Campaigns to test on, and ways to run the command on them."""

import io
import json
import shutil
import subprocess
from pathlib import Path

import yaml
from click.testing import CliRunner
from PIL import Image

from warledger import pipeline
from warledger.bundled import STARTERS
from warledger.commands import cli
from warledger.load.files import Folder
from warledger.load.layers import bundled_rulesets
from warledger.replay.records import state_of
from warledger.replay.replay import Replay
from warledger.site.contents import contents
from warledger.site.context import Home
from warledger.write.yamltext import dump

ROOT = Path(__file__).parent.parent
RULESETS = bundled_rulesets()
DEMOS = {
    yaml.safe_load(path.read_bytes())["ruleset"]: path.parent
    for path in sorted(ROOT.glob("tests/frozen/1/*/campaign.yaml"))
}
"""The frozen copies, since a copy of this repository may have played on in campaign-data/."""

CREWS = """\
format: 1
title: The Deep Seam
ruleset: ./rules
organisers: [ana]
players:
  ana: {name: Ana}
  ben: {name: Ben}
"""
ANA = "kind: roster\ndate: 2026-01-01\nplayer: ana\nunits:\n  Moll: Foreman\n  Pick: Digger\n"
BEN = "kind: roster\ndate: 2026-01-01\nplayer: ben\nunits:\n  Fuse: Blaster\n  Spoil: Digger\n"
FIGHT = """\
kind: battle
date: 2026-01-05
title: The first shift
winner: ana
sides:
  ana:
    units:
      Moll: {kills: 2}
      Pick: ok
  ben:
    units:
      Fuse: down
rolls:
  Fuse: {injury: 1}
  ana: {income: 4}
  ben: {income: 2}
"""
NO_DICE = FIGHT.partition("rolls:")[0]
SECOND = FIGHT.replace("01-05", "01-06").replace("Fuse", "Spoil").replace("Pick", "Ox")
NEWS = "kind: news\ndate: 2026-02-01\ntitle: A quiet week\n"


def hiring(name, player="ana", trade="Foreman"):
    action = f"{{hire: {name}, trade: {trade}}}"
    return f"kind: orders\ndate: 2026-01-05\nplayer: {player}\ndo: [{action}]\n"


def ruling(*actions, date="2026-02-01"):
    return {"kind": "ruling", "date": date, "reason": "So agreed.", "do": list(actions)}


def write(folder, files):
    for name, content in files.items():
        content = dump(content) if isinstance(content, dict) else content
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def crews(folder, files=None):
    """A campaign of the starter ruleset, with two rosters and one fight."""
    shutil.copytree(STARTERS / "python-ruleset/rules", folder / "rules", dirs_exist_ok=True)
    base = {
        "campaign.yaml": CREWS,
        "log/ana.yaml": ANA,
        "log/ben.yaml": BEN,
        "log/fight.yaml": FIGHT,
    }
    return write(
        folder, {name: text for name, text in (base | (files or {})).items() if text is not None}
    )


def run(folder):
    return pipeline.run(Folder(folder) if isinstance(folder, Path) else folder)


def site_of(folder):
    return contents({"": pipeline.run(folder, for_a_site=True).replay}, Home())


def step_by_step(replay):
    """A new campaign, and an iterator that applies the same entries to it one at a time."""
    again = Replay(replay.source, replay.procedure)
    return again.campaign, map(again.apply, replay.source.entries)


def state(folder):
    result = run(folder)
    assert not result.errors, result.errors
    return state_of(result.replay.campaign)


def only_error(folder):
    errors = run(folder).errors
    assert len(errors) == 1, errors
    return errors[0]


def warledger(*words, status=0, env=None):
    result = CliRunner().invoke(cli, [str(word) for word in words], env=env, catch_exceptions=False)
    assert status in (None, result.exit_code), result.output
    return result


def as_json(*words, status=0):
    return json.loads(warledger(*words, "--format", "json", status=status).stdout)


def git(folder, *words):
    who = [
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    done = subprocess.run(
        ["git", *who, *map(str, words)], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(folder, message="A change"):
    git(folder, "add", "-A")
    git(folder, "commit", "-m", message)


def files_in(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def photo(size=(60, 40), located=False, orientation=1):
    exif = Image.Exif()
    exif[0x0112] = orientation
    if located:
        exif[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    out = io.BytesIO()
    Image.new("RGB", size, "teal").save(out, "JPEG", exif=exif)
    return out.getvalue()


def is_located(data):
    return bool(Image.open(io.BytesIO(data)).getexif().get_ifd(0x8825))


def pages_of(folder):
    """The text of each page of a campaign's site, by its address."""
    files = (each for job in site_of(Folder(folder)).values() for each in job())
    return {name: render() for name, render in files if name.endswith(".html")}
