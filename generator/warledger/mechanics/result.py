"""Who won a battle, in a ruleset that has no Python to say so."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from warledger.kit.agenda import Task
from warledger.kit.blocks import Cell, Facts, Grid, Phrase, Section, Small, Tag, filled
from warledger.kit.forfeits import read_forfeit
from warledger.kit.teams import Team, teams_named
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book
from warledger.mechanics.fight import Fight, Side
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER
from warledger.mechanics.language.values import Values, in_words, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.reading import read_block
from warledger.mechanics.reports import BATTLE_PATH, SIDE_PATH
from warledger.names import counted, fold, listed
from warledger.problems import Refusal
from warledger.replay.base_records import Battle, Player
from warledger.replay.procedure import Handler, nothing
from warledger.replay.records import Record, hidden, stored

_AMONG_THE_SIDES = {"$ref": "#/$defs/names", "x-choices": "players", "x-among": "sides"}
_KEYS = {
    "winner": _AMONG_THE_SIDES
    | {"description": "Who won. If it is left out, the highest score wins.", "x-wanted": True}
    | {"x-one-of-two": True},
    "draw": {
        "$ref": "#/$defs/flag",
        "description": "No one won. It may go with a `forfeit` that names every player.",
        "x-wanted": True,
    },
    "forfeit": _AMONG_THE_SIDES | {"description": "Who gave up a game that was not played."},
}
_PLAYED = ("score", "units")
_TOGETHER = {
    "won": {"type": "boolean", "description": "Whether the players won.", "x-wanted": True}
}
_RESULT_ONLY = {
    "$ref": "#/$defs/flag",
    "description": "Only the result is known, so no unit is listed.",
}
_SCORE = {"type": "integer", "description": "What they scored.", "x-wanted": True}
_TEAM = {
    "$ref": "#/$defs/name",
    "description": "Players who write the same word here played together.",
}


class Game(Battle):
    scores: Mapping[Player, int] = stored({})
    fight: Fight = hidden()


class Result(Mechanic):
    watches_battles = True

    @classmethod
    def is_wanted(cls, book: Book) -> bool:
        return not book.has_python_for("battle")

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        block = book.block("result")
        self.rule = block.rule if block else "core.result"
        self.written = (
            block.written
            if block
            else read_block("result", Map().placed(book.rulebook.layers[0].written))
        )
        book.own_records.append(Game)
        book.cooperative = self.written["cooperative"]
        keys = _TOGETHER if book.cooperative else _KEYS
        book.add_parts(BATTLE_PATH, {"properties": {**keys, "sides": {"x-names": True}}})
        if book.block("forces"):
            book.add_parts([*BATTLE_PATH, "properties", "result_only"], _RESULT_ONLY)
        side: dict[str, Any] = {} if book.cooperative else {"team": _TEAM}
        if self.written["scores"] != "none":
            side["score"] = _SCORE | (
                {"x-needed": True} if self.written["scores"] == "required" else {}
            )
            book.add_parts(SIDE_PATH, {"x-short": "score"})
        book.add_parts(SIDE_PATH, {"properties": side})

    def compile(self) -> None:
        scope, written = self.book.scope(self.rule), self.written

        def compiled(key: str, kind: Any, default: str) -> Any:
            return expression(written[key] or Text(default).placed(written), scope, kind).run

        self._margin = compiled("margin", NUMBER, "1")
        self._draws = compiled("draws", FLAG, "true")
        self._fewest = compiled("fewest_players", NUMBER, "1" if self.book.cooperative else "2")
        self._most = compiled("most_players", NUMBER, "0")

    def entries(self) -> Mapping[str, Handler]:
        return {"battle": nothing}

    def decide(self, values: Values) -> None:
        campaign, fight = values["campaign"], values["battle"]
        self._check_players(fight, values)
        scores = {
            side.party: side.written["score"] for side in fight.sides if "score" in side.written
        }
        if self.book.cooperative:
            verdict = self._together(fight)
        elif forfeit := read_forfeit(campaign, fight.entry, _teams(fight), self.rule, _PLAYED):
            verdict = {"winners": forfeit.winners, "result": "forfeit", "summary": forfeit.summary}
            for side in fight.sides:
                side.score = 0
        else:
            verdict = self._fought(fight, values, bool(scores))
        game = Game(name=fight.entry.id, scores=scores, fight=fight, **verdict)
        with campaign.because(self.rule, game.summary):
            campaign.battles.add(game)

    def _check_players(self, fight: Fight, values: Values) -> None:
        count, at, day = len(fight.sides), fight.entry.at("sides"), fight.entry.played.date()
        fewest, most = self._fewest(values), self._most(values)
        if count < fewest or 0 < most < count:
            allowed = f"at least {fewest}" if count < fewest else f"at most {most}"
            message = f"This battle lists {counted(count, 'player')}, and must have {allowed}"
            raise Refusal(self.rule, message, "Correct `sides`.", at)
        if not (self.book.cooperative or count == 1 or fight.sides[0].enemies):
            raise Refusal(self.rule, "All these players are on one team", "Correct `team`.", at)
        for player in () if self.book.block("league") else fight.players:
            forfeits = fold(player.name) in map(fold, fight.written.get("forfeit", ()))
            if day < player.joined or (day > player.left and not forfeits):
                when = (
                    f"joined on {player.joined}"
                    if day < player.joined
                    else f"left on {player.left}"
                )
                hint = "The battle counts. If a date is wrong, correct it here or in campaign.yaml."
                player.campaign.warn(self.rule, f"{player} {when}", hint, fight.entry.at("date"))

    def _together(self, fight: Fight) -> dict[str, Any]:
        if fight.written["won"] is None:
            raise Refusal(self.rule, "This report has no result", "Add `won: yes` or `won: no`.")
        if fight.written["won"]:
            return {"winners": tuple(fight.players), "summary": f"{listed(fight.players)} won"}
        return {"result": "defeat", "summary": f"{listed(fight.players)} lost"}

    def _winners(self, fight: Fight) -> list[Side]:
        """The sides that `winner` names, with those who played beside them."""
        named = teams_named(fight.entry, "winner", _teams(fight), self.rule)
        return [side for side in fight.sides if side.camp in named]

    def _fought(self, fight: Fight, values: Values, has_scores: bool) -> dict[str, Any]:
        written, sides = fight.written, fight.sides
        scored = {side.camp for side in sides if "score" in side.written}
        needs_scores = has_scores or self.written["scores"] == "required"
        for side in (side for side in sides if needs_scores and side.camp not in scored):
            hint = "Write a `score` for every side, even if it is 0."
            raise Refusal(self.rule, f"{side.party} has no score", hint, side.written)
        best, margin = max(side.score for side in sides), max(self._margin(values), 1)
        ahead = [side for side in sides if best - side.score < margin]
        winners = self._winners(fight) or ([] if written["draw"] else ahead)
        if written["winner"] and written["draw"]:
            hint = "Name who won, or write `draw: yes`, but not both."
            raise Refusal(self.rule, "This report has two results", hint, written.at("winner"))
        if written["winner"] and winners == sides != sides[:1]:
            each = "both" if len(sides) == 2 else "all"
            message = f"{listed(side.party for side in sides)} cannot {each} have won"
            hint = "They were on opposite sides. Name only who won, or make it a draw."
            raise Refusal(self.rule, message, hint, written.at("winner"))
        if not (written["winner"] or written["draw"] or has_scores):
            hint = "Add `winner:` and a player, or `draw: yes`, or a `score` for each side."
            raise Refusal(self.rule, "This report has no result", hint)
        if has_scores and not ({*winners} <= {*ahead} if winners else ahead == sides):
            hint = "The result counts as it is stated. If it is a slip, correct it."
            values["campaign"].warn(
                self.rule, "The scores give another result", hint, written.at("sides")
            )
        ranked = sorted(sides, key=lambda side: (side not in winners, -side.score))
        figures = {side.camp: f"{side.score:,}" for side in ranked}.values()
        score = f", {' to '.join(figures)}" if has_scores else ""
        if winners and (winners != sides or len(sides) == 1):
            losers = [side for side in ranked if side not in winners]
            beat = f"beat {_names(losers)}" if losers else "won"
            return {"winners": _parties(winners), "summary": f"{_names(winners)} {beat}{score}"}
        if not self._draws(values):
            raise Refusal(self.rule, "A battle cannot end in a draw", "Name the `winner`.")
        return {"result": "drawn", "summary": f"{_names(sides)} drew{score}"}

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        players, fewest = can_play(campaign), self._fewest(new_values(campaign))
        if len(players) >= fewest and not any(m.arranges_battles for m in self.book.mechanics):
            sides: dict[str, Any] = {each.name: {} for each in players if len(players) <= 2}
            text = "A battle" if sides else "A battle between any players"
            yield Task("battle", players, text, {"sides": sides}, owed=False)

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        if not isinstance(record, Game):
            return
        fight = record.fight
        if facts := _given(fight.given):
            yield Section("", Facts(facts))
        rows = [[s.party, _outcome(s), _details(s.written, s.given)] for s in fight.sides]
        yield Section("The result", Grid(["Player", "Result", "Reported"], rows), rule=self.rule)
        for side in (side for side in fight.sides if side.units and record.result != "forfeit"):
            rows = [
                [unit, _details({}, each.given) or "Took part"] for unit, each in side.units.items()
            ]
            yield Section(f"{record.name_of(side.party)}'s force", Grid(["Unit", "Reported"], rows))


def _teams(fight: Fight) -> list[Team[Record]]:
    return [*dict.fromkeys(side.camp for side in fight.sides)]


def _parties(sides: Sequence[Side]) -> tuple[Record, ...]:
    return tuple(side.party for side in sides)


def _names(sides: Sequence[Side]) -> str:
    return listed(_parties(sides))


def _outcome(side: Side) -> Cell:
    tag = (
        Tag("won", "good") if side.won else Tag("lost", "bad") if side.lost else Tag("drew", "warn")
    )
    return Phrase(Tag("forfeited") if side.forfeited else tag, side.written.get("score", ""))


def _given(given: Mapping[str, Any]) -> dict[str, Cell]:
    return filled({in_words(name): value for name, value in given.items()})


def _details(written: Mapping[str, Any], given: Mapping[str, Any]) -> Cell:
    lines = (
        label if value is True else Phrase(f"{label}:", value)
        for label, value in _given({"team": written.get("team"), **given}).items()
    )
    parts = [*map(Small, lines)]
    return Phrase(*parts) if parts else None
