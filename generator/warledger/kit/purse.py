"""A stored number that is earned and spent."""

from collections.abc import Iterable
from typing import NamedTuple

from warledger.replay.records import Record
from warledger.replay.totals import Term


class Purse(NamedTuple):
    field: str

    def earn(self, holder: Record, terms: Iterable[Term], at: object = None) -> None:
        """Each term is a line of the holder's statement, under the term's rule."""
        because, field = holder.campaign.because, self.field
        for term in terms:
            with because(term.rule, term.label, at):
                setattr(holder, field, getattr(holder, field) + term.amount)

    def spend(self, holder: Record, cost: int, rule: str, what: str, at: object = None) -> None:
        """Too little is refused, and the entry goes on so that its other faults are found."""
        has = getattr(holder, self.field)
        if cost > max(has, 0):
            money = holder.fields[self.field].label
            message = f"This costs {cost} {money}, and {holder} has {max(has, 0)} left"
            hint = f"Leave something out, or wait for {cost - has} more. ({what}.)"
            holder.campaign.refuse("core.funds", message, hint, at)
        with holder.campaign.because(rule, what, at):
            setattr(holder, self.field, has - cost)
