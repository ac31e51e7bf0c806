"""Numbers that carry their arithmetic."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Term(NamedTuple):
    """One labelled amount in a `Total`, or one line of earnings."""

    label: str
    amount: int
    rule: str = ""
    """The id of the rule that gives the amount."""
    about: Any = None
    """The unit, card or place that the amount comes from."""


class Total(int):
    """A whole number that remembers the terms that it is the sum of, so that pages can show them.

    Make one with `Total(terms)`. Arithmetic on it gives a plain `int`.
    """

    terms: tuple[Term, ...]

    def __new__(cls, terms: Iterable[Term] = ()) -> "Total":
        terms = tuple(terms)
        total = super().__new__(cls, sum([term[1] for term in terms]))
        total.terms = terms
        return total

    @property
    def working(self) -> str:
        """The sum written out, as in `Swift 44 + Nav Team 4`."""
        parts = (f"{'−' if t.amount < 0 else '+'} {t.label} {abs(t.amount)}" for t in self.terms)
        return " ".join(parts).removeprefix("+ ")


def divided_up(number: int, divisor: int) -> int:
    """Divides one whole number by another, and rounds up."""
    return -(-number // divisor)


def is_number(value: object) -> bool:
    """Says whether a value is a whole number. `True` and `False` do not count."""
    return type(value) is int or type(value) is Total
