"""The shared parts of pages and battle sheets, on the starter ruleset."""

import pytest

from support import crews, run
from warledger import api
from warledger.views.text import text_of


@pytest.fixture
def game(tmp_path):
    return run(crews(tmp_path)).replay.campaign


def rows(grid):
    return [[text_of(cell) for cell in row] for row in (grid.columns, *grid.rows)]


def test_a_sheet_has_the_fields_and_boxes_of_each_unit(game):
    grid = api.force_sheet(
        game.player("ben").living,
        ["xp", ("skill", "Sk")],
        ["down"],
        about=lambda unit: [unit.trade],
        asks=lambda unit: [f"Kills: {api.BLANK}"],
    )
    assert rows(grid) == [
        ["Fielded", "XP", "Sk", "At the end"],
        ["☐ Spoil (Digger)", "0", "0", "(☐\N{NO-BREAK SPACE}down) (Kills: ________)"],
    ]


def test_a_dice_table_is_written_on_one_line():
    table = [
        {"up_to": 1, "result": "dead"},
        {"up_to": 3, "result": "badly-hurt"},
        {"result": "fit"},
    ]
    assert api.bands(table) == "1 or less: dead; 2–3: badly hurt; 4 or more: fit"
    assert api.bands(table, lowest=1).startswith("1: dead;")


def test_a_tile_leaves_out_what_is_empty_and_says_where_a_unit_was_lost(game):
    view = api.RecordView(facts=["skill"], if_any=["scars"], lines=["trade"])
    tile = view.tile(game.player("ben").units["Fuse"])
    assert [*tile.facts] == ["Skill"]
    assert text_of(tile.lines) == "Trade: Blaster; Dead in: fight"
    assert tile.faded


def test_only_a_sole_leader_wins(game):
    ana, ben = game.players
    assert api.leaders({ana: (2, 5), ben: (2, 7)}) == [ben]
    api.end_campaign(game, api.leaders({ana: 2, ben: 2}), "core.finished", "Time ran out")
    assert (game.finished, game.winner) == (True, None)
