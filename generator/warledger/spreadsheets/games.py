"""The games that a sheet's rows hold."""

import re
from dataclasses import dataclass

from warledger.load import dates
from warledger.names import fold, listed, suggest
from warledger.problems import Problem, Unreadable
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.spreadsheets.cells import Cell, Rows
from warledger.spreadsheets.header import Sheet

_YEAR_LAST = re.compile(r"(\d\d?)[-./ ]+(\d\d?)[-./ ]+(\d{4}|\d\d)\b(.*)", re.ASCII)
_SHORT_YEAR = re.compile(r"(\d\d?[- ][a-z]{3,}[- ])(\d\d)", re.IGNORECASE)
_WHOLE_NUMBER = re.compile(r"[-+]?([0-9]{1,9})([.,]0{1,2})?")
_IN_THOUSANDS = re.compile(r"[-+]?[0-9]{1,3}([, .][0-9]{3}){1,2}")
_A_DRAW = ("draw", "drawn", "tie", "tied")


@dataclass
class Game:
    first_cell: Cell
    date: str
    scores: dict[Player, int | None]
    winner: Player | None
    """The one whom the sheet names."""
    is_drawn: bool
    more: dict[str, str]
    """Its `round`, `title` and `story`, where the sheet has them."""


def games_in(sheet: Sheet, campaign: Campaign) -> tuple[list[Game], list[Cell]]:
    """Also gives the first cell of each row with no result. Raises Unreadable for any fault."""
    played: Rows = []
    unplayed: Rows = []
    for row in sheet.rows:
        result = [sheet.cell(row, each).text for each in ("score 1", "score 2", "winner")]
        has_players = sheet.cell(row, "player 1").text or sheet.cell(row, "player 2").text
        (played if any(result) and has_players else unplayed).append(row)
    is_day_first = _is_day_first([sheet.cell(row, "date") for row in played])
    games: list[Game] = []
    problems: list[Problem] = []
    for row in played:
        try:
            games.append(_game(sheet, row, campaign, is_day_first))
        except Unreadable as error:
            problems += error.problems
    if problems:
        raise Unreadable(*problems)
    return games, [row[0] for row in unplayed]


def _game(sheet: Sheet, row: list[Cell], campaign: Campaign, is_day_first: bool) -> Game:
    scores: dict[Player, int | None] = {}
    has_scores = any(sheet.cell(row, f"score {number}").text for number in (1, 2))
    for number in (1, 2):
        cell = sheet.cell(row, f"player {number}")
        if (player := _player(cell, campaign)) in scores:
            raise Unreadable(cell.problem(f"{player} is both players", "Correct one of the names."))
        scores[player] = _score(sheet.cell(row, f"score {number}")) if has_scores else None
    named = sheet.cell(row, "winner")
    is_drawn = fold(named.text) in _A_DRAW
    winner = _player(named, campaign) if named.text and not is_drawn else None
    if winner and winner not in scores:
        hint = f"Write {listed([*scores, 'draw'], 'or')}."
        raise Unreadable(named.problem(f"{winner} did not play this game", hint))
    more = {key: text for key in ("round", "title", "story") if (text := sheet.cell(row, key).text)}
    return Game(
        row[0], _date(sheet.cell(row, "date"), is_day_first), scores, winner, is_drawn, more
    )


def _player(cell: Cell, campaign: Campaign) -> Player:
    if player := campaign.players.get(cell.text):
        return player
    named = [each for each in campaign.players if fold(each.title) == fold(cell.text)]
    if len(named) == 1:
        return named[0]
    if named:
        message = f"{cell.text} is the name of {len(named)} players"
        hint = f"Write the id: {listed((each.name for each in named), 'or')}."
    else:
        message = f"There is no player called {cell.text}" if cell.text else "A player is missing"
        known = (each.title for each in campaign.players)
        hint = f"{suggest(cell.text, known)} A new player goes into campaign.yaml first."
    raise Unreadable(cell.problem(message, hint, "core.unknown-name"))


def _score(cell: Cell) -> int:
    text = cell.text.replace("−", "-")
    if _WHOLE_NUMBER.fullmatch(text):
        return int(re.split("[.,]", text)[0])
    if _IN_THOUSANDS.fullmatch(text):
        return int(re.sub("[, .]", "", text))
    message = f"The score {text} is not a whole number" if text else "This score is missing"
    raise Unreadable(cell.problem(message, "Write each player's score, even if it is 0."))


def _is_day_first(column: list[Cell]) -> bool:
    """A number over 12 anywhere in the column shows which comes first."""
    numeric = [(c, int(m[1]), int(m[2])) for c in column if (m := _YEAR_LAST.fullmatch(c.text))]
    day_first = next((cell for cell, first, _ in numeric if first > 12), None)
    month_first = next((cell for cell, _, second in numeric if second > 12), None)
    hint = "Write the dates as 2027-01-09, or save the sheet as .xlsx."
    if day_first and month_first:
        message = f"{month_first.text} has its month first, and {day_first.name} has its day first"
        raise Unreadable(month_first.problem(message, hint))
    in_doubt = next((cell for cell, first, second in numeric if first != second), None)
    if in_doubt and not (day_first or month_first):
        message = (
            f"{in_doubt.text} could have its day or its month first, and no other date shows which"
        )
        raise Unreadable(in_doubt.problem(message, hint))
    return not month_first


def _date(cell: Cell, is_day_first: bool) -> str:
    text = cell.text
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year, time = found.groups()
        day, month = (first, second) if is_day_first else (second, first)
        text = f"{year if len(year) == 4 else f'20{year}'}-{month}-{day}{time}"
    elif found := _SHORT_YEAR.fullmatch(text):
        text = f"{found[1]}20{found[2]}"
    try:
        return dates.normalise(text)
    except ValueError as reason:
        message = f"The date {cell.text} {reason}" if text else "This game has no date"
        raise Unreadable(cell.problem(message, "Write it as 2027-01-09.")) from None
