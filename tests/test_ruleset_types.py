"""A type checker finds a ruleset's mistakes, and a ruleset with no types still runs."""

import re
import subprocess
import sys

from support import ROOT, crews, state
from warledger.bundled import STARTERS

STARTER = (STARTERS / "python-ruleset/rules/__init__.py").read_text("utf-8")
MISTAKES = """

class Other(api.Campaign[Crew]):
    pass


class Scout(api.Unit):
    campaign: Game = api.hidden()
    parent: Crew = api.hidden()


def of_another_game(game: Other, entry: Entry) -> None: ...


def misspelt(game: Game, scout: Scout, entry: Entry) -> None:
    crew = game.player("ana")
    crew.credit = 1  # attr-defined
    crew.unit("Moll").skil = 1  # attr-defined
    print(game.settings.crew_sise)  # attr-defined
    print([each.scar for each in crew.fielded({})])  # attr-defined
    print(scout.parent.credit)  # attr-defined
    print(scout.campaign.settings.crew_sise)  # attr-defined
    print(scout.parent.credits, scout.campaign.settings.crew_size)
    train(game, crew, scout)  # arg-type


api.Chart[Game]("Money", lambda game: {p: p.credit for p in game.players})  # attr-defined
api.Ruleset[Game, Crew](entries={"battle": of_another_game})  # dict-item
api.Ruleset[Game, Crew](entries={}, settle=of_another_game)  # arg-type
api.Ruleset[Game, Crew](entries={}, campaign=Other)  # arg-type
"""


def test_mypy_finds_misspelt_fields_and_hooks_of_another_campaign(tmp_path):
    code = STARTER + MISTAKES
    (tmp_path / "faulty.py").write_text(code, "utf-8")
    command = [sys.executable, "-m", "mypy", tmp_path / "faulty.py"]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    marks = (re.search(r"  # ([a-z-]+)$", line) for line in code.splitlines())
    wanted = [(str(number), mark[1]) for number, mark in enumerate(marks, 1) if mark]
    assert len(wanted) == 11
    assert re.findall(r"faulty\.py:(\d+): error: .*\[([a-z-]+)\]$", said, re.M) == wanted, said


def test_the_first_released_starter_still_runs(tmp_path):
    names = {"__init__.py": "released_starter.txt", "schema.yaml": "released_starter_schema.yaml"}
    files = {
        f"rules/{k}": (ROOT / "tests/rulesets" / v).read_text("utf-8") for k, v in names.items()
    }
    old = state(crews(tmp_path / "old", files))
    assert old["players"]["ana"]["credits"] == 75
    assert old == state(crews(tmp_path / "new"))
