"""A season's results come in from a spreadsheet, as people save one."""

import io
from datetime import datetime

import openpyxl
import pytest

from support import files_in, run, state, warledger, write

HEADER = "Date,Player 1,Score 1,Player 2,Score 2\n"
ROWS = "2026-01-03,Ana,12,Ben,7\n2026-01-25,cal,1200,ANA,1200\n2026-02-01,Ben,0,Cal,3\n"
GAMES = [
    ("2026-01-03", {"ana": 12, "ben": 7}),
    ("2026-01-25", {"cal": 1200, "ana": 1200}),
    ("2026-02-01", {"ben": 0, "cal": 3}),
]


def imported(folder, content, name="results.csv", status=0):
    write(folder.parent, {name: content})
    return warledger("import", folder.parent / name, "--campaign", folder, status=status).output


def games(folder):
    result = run(folder)
    assert not result.errors
    return [
        (str(each.played.date()), {name: side["score"] for name, side in each["sides"].items()})
        for each in result.replay.source.entries
        if each.kind == "battle"
    ]


@pytest.mark.parametrize(
    "sheet",
    [
        HEADER + ROWS,
        "\ufeffSpring league;;;;\r\n;;;;\r\nDATE;PLAYER 1;SCORE 1;PLAYER 2;SCORE 2\r\n"
        "03/01/2026;Ana;12;Ben;7\r\n;;;;\r\n25/01/2026;Cal;1.200;Ana;1200,0\r\n1.2.26;Ben;0;Cal;3\r\n",
        "Player A\tPlayer B\tVP A\tVP B\tDate played\tTable\nBen\tCal\t0\t3\t2/1/2026\t4\n"
        "Ana\tBen\t12\t7\t1/3/2026\nCal\tAna\t1,200\t1200\t1/25/2026\nAna\tDee\t\t\t3/1/2026\n",
        "Date, Player, Score, Opponent, Score\n3 Jan 2026, Ana, 12, Ben, 7\nRound two\n"
        "Date, Player, Score, Opponent, Score\n25-Jan-26, Cal, 1200, Ana, 1200\n"
        "2026-02-01, Ben, 0, Cal, 3\nTotal,,1212,,1210\n",
    ],
    ids=["clean", "semicolons and day first", "tabs and month first", "headings between rows"],
)
def test_a_sheet_gives_the_same_games_however_it_was_saved(fresh, sheet):
    folder = fresh("league")
    imported(folder, sheet)
    assert games(folder) == GAMES


def test_a_workbook_is_read_from_the_worksheet_that_has_results(fresh):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Player", "Points"])
    sheet = book.create_sheet("Games")
    sheet.append(["The spring league"])
    sheet.append([None, *HEADER.strip().split(",")])
    for day, scores in GAMES:
        sheet.append([None, datetime.fromisoformat(day), *(e for p in scores.items() for e in p)])
    book.save(data)
    folder = fresh("league")
    imported(folder, data.getvalue(), "results.xlsx")
    assert games(folder) == GAMES
    assert "cannot be read as XLSX" in imported(folder, b"nonsense", "results.xlsx", status=1)


def test_importing_again_adds_only_the_new_rows(fresh):
    folder = fresh("league")
    imported(folder, HEADER + ROWS)
    before = files_in(folder)
    assert "Imported 0 games" in imported(folder, HEADER + "\n" + ROWS)
    assert files_in(folder) == before
    again = "2026-01-03,Ana,12,Ben,7\n"
    for _ in range(2):
        imported(folder, HEADER + again + ROWS)
        assert games(folder) == [*GAMES, GAMES[0]]


def test_a_row_that_was_mended_does_not_become_a_second_game(fresh):
    folder = fresh("league")
    imported(folder, HEADER + ROWS)
    said = imported(folder, HEADER + ROWS.replace("12,Ben", "13,Ben"), status=1)
    assert "Cell A2" in said and "another result" in said and games(folder) == GAMES


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (HEADER + ROWS.replace("cal", "Cale"), "Cell B3: There is no player called Cale"),
        (HEADER + ROWS.replace(",7", ",seven"), "Cell E2: The score seven"),
        (HEADER + ROWS.replace(",7", ","), "Cell E2: This score is missing"),
        (HEADER + "03/01/2026,Ana,1,Ben,2\n", "Cell A2: 03/01/2026 could have"),
        (HEADER + "13/01/2026,Ana,1,Ben,2\n1/14/2026,Ana,1,Cal,2\n", "Cell A3: 1/14/2026 has"),
        (HEADER.replace("\n", ",VP 1\n") + ROWS, "Cell F1: “VP 1” and “Score 1” in C1"),
        (HEADER.replace("Date", "Week") + ROWS, "Cell A1: This header has no date"),
        (HEADER + ROWS + "2999-01-01,Ana,1,Ben,2\n", "Row 5: This is dated in the future"),
        (HEADER + "2026-01-03,Ana,1,ana,2\n", "Cell D2: Ana is both players"),
        (ROWS, "No row of this sheet is a header"),
        (HEADER + ROWS * 2000, "more than 5,000 rows"),
    ],
    ids=lambda each: each[-24:],
)
def test_a_fault_names_its_cell_and_nothing_is_written(fresh, sheet, words):
    folder = fresh("league")
    before = files_in(folder)
    assert words in imported(folder, sheet, status=1)
    assert files_in(folder) == before


def test_a_winner_will_do_in_place_of_scores(fresh):
    folder = fresh("league")
    sheet = (
        "Date,Home,Away,Winner,Notes\n2026-01-03,Ana,Ben,Ben,Close: very\n2026-01-04,Ana,Cal,Draw\n"
    )
    for _ in range(2):
        imported(folder, sheet)
    assert [each["winners"] for each in state(folder)["battles"].values()] == [["ben"], []]


@pytest.mark.parametrize("ruleset", ["gothic", "warband", "army", "territory"])
def test_other_games_take_results_alone_and_their_dice_are_rolled(fresh, ruleset):
    folder = fresh(ruleset, rosters=ruleset != "territory")
    for _ in range(2):
        imported(folder, HEADER + "2026-01-03,Ana,900,Ben,7\n")
    assert [each["winners"] for each in state(folder)["battles"].values()] == [["ana"]]


@pytest.mark.parametrize(
    ("ruleset", "words"),
    [("sfb", "orders of its turn"), ("arcadia", "orders of its turn"), ("xwing", "no such games")],
)
def test_a_game_whose_battles_are_no_rows_says_so(fresh, ruleset, words):
    assert words in imported(fresh(ruleset), HEADER + ROWS, status=1)


def test_armada_takes_a_sheet_of_results(fresh):
    folder = fresh("armada", rosters=True)
    imported(folder, HEADER + "2026-01-03,Ana,200,Ben,50\n2026-01-25,Ana,120,Ben,90\n")
    assert [each["wins"] for each in state(folder)["players"].values()] == [2, 0]
