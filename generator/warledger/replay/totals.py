"""Numbers that carry their arithmetic."""

from collections.abc import Iterable
from typing import Any, NamedTuple


class Term(NamedTuple):
    label: str
    amount: int
    rule: str = ""
    about: Any = None
    """The unit, card or place that it comes from."""


class Total(int):
    """An ordinary whole number that remembers the terms that it is the sum of."""

    terms: tuple[Term, ...]

    def __new__(cls, terms: Iterable[Term] = ()) -> "Total":
        terms = tuple(terms)
        total = super().__new__(cls, sum([term[1] for term in terms]))
        total.terms = terms
        return total

    @property
    def working(self) -> str:
        """`Swift 44 + Nav Team 4`."""
        parts = (f"{'−' if t.amount < 0 else '+'} {t.label} {abs(t.amount)}" for t in self.terms)
        return " ".join(parts).removeprefix("+ ")


def divided_up(number: int, divisor: int) -> int:
    """The quotient, rounded up."""
    return -(-number // divisor)


def is_number(value: object) -> bool:
    """A flag is not one, though Python counts it as an int."""
    return type(value) is int or type(value) is Total
