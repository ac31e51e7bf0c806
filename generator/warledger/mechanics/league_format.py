"""Reads the `league` blocks of a rulebook, and gives the format that they come to."""

from typing import Any, get_args

from warledger.kit.league.records import LeagueFormat, Pairings
from warledger.load.nodes import Text
from warledger.mechanics.book import Book, Declared
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER, WORD, list_of, word_of
from warledger.mechanics.language.texts import value_of
from warledger.mechanics.language.values import Run, Values, fault
from warledger.names import suggest
from warledger.problems import Refusal

_NUMBERS = {
    "win": "win_points",
    "draw": "draw_points",
    "loss": "loss_points",
    "forfeit": "forfeit_points",
    "bye": "bye_points",
    "rounds": "rounds",
    "meetings": "meetings",
    "reach": "reach",
    "playoff_places": "playoff_places",
}
_RULES = {
    "result_rule": "win",
    "schedule_rule": "pairings",
    "table_rule": "tie_breaks",
    "playoff_rule": "playoff_places",
}
"""Each part of a league cites the rule that has this key."""
_PAIRINGS = get_args(Pairings)


class FormatRules:
    def __init__(self, book: Book) -> None:
        keys, first = (
            {str(each.name): each for each in book.each("league")},
            book.blocks("league")[0],
        )
        self._rules = {name: keys.get(key, first).rule for name, key in _RULES.items()}
        self._values: dict[str, Run] = {}
        for key, declared in keys.items():
            with book.gathering():
                self._values[_NUMBERS.get(key, key)] = _compiled(declared, book)
        self.ends_on: Run = self._values.pop("ends_on", lambda _: 0)

    def format(self, values: Values) -> LeagueFormat:
        found: dict[str, Any] = {name: run(values) for name, run in self._values.items()}
        if (pairings := found.get("pairings", "free")) not in _PAIRINGS:
            message = f"`{pairings}` is not a way of pairing players"
            raise Refusal(self._rules["schedule_rule"], message, suggest(pairings, _PAIRINGS))
        found |= {name: found.get(name) or None for name in ("rounds", "meetings")} | self._rules
        return LeagueFormat(**found)


def _compiled(declared: Declared, book: Book) -> Run:
    key, written, scope = declared.name, declared.written, book.scope(declared.rule)
    if key == "pairings":
        return value_of(written, scope, word_of(_PAIRINGS)).run
    if key == "tie_breaks" and not isinstance(written, Text):
        return lambda _: written
    if key == "fixtures":
        found = expression(written, scope)
        if not (found.kind.item and {"round", "players"} <= {*found.kind.item.names}):
            hint = "Copy the setting `fixtures` from the `league` ruleset, or extend that."
            raise fault("`fixtures` must list a `round` and `players` for each game", hint, written)
        return found.run
    return expression(written, scope, list_of(WORD) if key == "tie_breaks" else NUMBER).run
