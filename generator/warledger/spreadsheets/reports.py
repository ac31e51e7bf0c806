"""Turns a sheet's games into battle reports, leaving out those that the log has."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from warledger.load.entries import Entry, moment
from warledger.names import fold, listed
from warledger.pipeline import ruleset_of
from warledger.problems import Unreadable
from warledger.replay.replay import Replay
from warledger.spreadsheets.games import Game
from warledger.write.drafts import new_draft_id

_Meeting = tuple[str, frozenset[str]]
"""A day, and the players."""


def why_it_takes_no_sheet(run: Replay) -> str:
    """It is empty for rules in YAML, and for a ruleset whose reports have `result_only`."""
    book = run.source.rulebook
    keys = book.entry("battle").schema["properties"] if "battle" in book.kinds else {}
    if book.in_turns:
        return f"A battle of {book.title} follows from the orders of its turn"
    if ruleset_of(run).cooperative:
        return f"A row is a game of one player against another, and {book.title} has no such games"
    if "draw" in keys or "result_only" in keys:
        return ""
    return f"A report of {book.title} needs more than its result"


def new_reports(run: Replay, games: Sequence[Game]) -> list[tuple[Game, dict[str, Any]]]:
    """In order of date. Raises Unreadable if the log has another result for one of them."""
    filed: dict[_Meeting, list[Entry]] = defaultdict(list)
    for entry in (each for each in run.source.entries if each.kind == "battle"):
        filed[entry.played.date().isoformat(), frozenset(map(fold, entry["sides"]))].append(entry)
    met, new = {*filed}, []
    for game in sorted(games, key=lambda each: moment(each.date, run.source.zone)):
        report, entries = _report(run, game), filed.get(_meeting(game), [])
        if same := next((each for each in entries if _has_its_result(run, each, game)), None):
            entries.remove(same)
            continue
        if _meeting(game) in met:
            report |= {"rematch": True, "draft_id": new_draft_id()}
        met.add(_meeting(game))
        new.append((game, report))
    _refuse_other_results(run, [game for game, _ in new], filed)
    return new


def _meeting(game: Game) -> _Meeting:
    return game.date[:10], frozenset(fold(each.name) for each in game.scores)


def _refuse_other_results(run: Replay, new: list[Game], filed: dict[_Meeting, list[Entry]]) -> None:
    """`filed` has the reports that no row accounts for. A row that was mended is no new game."""
    void = {each.entry for each in run.outcomes if each.status == "void"}
    hint = "If it is that game, make the row and the entry agree. If not, give it a row too."
    problems = [
        game.first_cell.problem(
            f"{other.id} has another result for {listed(game.scores)} on this day",
            hint,
            "core.duplicate",
        )
        for game in new
        for other in [each for each in filed.get(_meeting(game), ()) if each not in void][:1]
    ]
    if problems:
        raise Unreadable(*problems)


def _score_key(run: Replay) -> str:
    """It is empty if the game keeps no scores."""
    side = run.source.rulebook.entry("battle").schema["properties"]["sides"]["additionalProperties"]
    return next((key for key in ("score", "vp") if key in side["properties"]), "")


def _winner(game: Game) -> str:
    """Their id, or nothing for a draw."""
    if game.winner or game.is_drawn:
        return game.winner.name if game.winner else ""
    (one, first), (other, second) = game.scores.items()
    return "" if first == second else (one if (first or 0) > (second or 0) else other).name


def _has_its_result(run: Replay, entry: Entry, game: Game) -> bool:
    key = _score_key(run)
    filed = {fold(name): side.get(key) for name, side in entry["sides"].items()}
    if None not in (*filed.values(), *game.scores.values()):
        return filed == {fold(each.name): score for each, score in game.scores.items()}
    battle = run.campaign.battles.get(entry.id)
    winners = [each.name for each in battle.winners] if battle else entry.data.get("winner", ())
    return [*map(fold, winners)] == [*filter(None, [fold(_winner(game))])]


def _report(run: Replay, game: Game) -> dict[str, Any]:
    keys, key = run.source.rulebook.entry("battle").schema["properties"], _score_key(run)
    has_scores = key and None not in game.scores.values()
    report: dict[str, Any] = {"kind": "battle", "date": game.date}
    report |= {name: game.more[name] for name in ("title", "story") if name in game.more}
    if "round" in game.more and _has_rounds(run):
        report["round"] = re.sub(r"^r(ound|d)?\.? ?(?=\d)", "", game.more["round"].lower())
    if "result_only" in keys:
        report["result_only"] = True
    if "winner" in keys and (game.winner or game.is_drawn or not has_scores):
        report |= {"winner": _winner(game)} if _winner(game) else {"draw": True}
    sides = {p.name: {key: score} if has_scores else {} for p, score in game.scores.items()}
    return report | {"sides": sides}


def _has_rounds(run: Replay) -> bool:
    league_format = getattr(run.campaign, "format", None)
    return league_format is not None and league_format.pairings not in ("free", "ladder")
