"""A stored number that is earned and spent."""

from collections.abc import Iterable
from typing import NamedTuple

from warledger.replay.campaign import Usage
from warledger.replay.records import Record
from warledger.replay.totals import Term


class Purse(NamedTuple):
    """Adds to and takes from a number field, such as money or XP: `Purse("credits")`."""

    field: str

    def earn(self, holder: Record, terms: Iterable[Term], at: object = None) -> None:
        """Adds each term to the holder's field, as its own line of the statement."""
        because, field = holder.campaign.because, self.field
        for term in terms:
            with because(term.rule, term.label, at):
                setattr(holder, field, getattr(holder, field) + term.amount)

    def spend(self, holder: Record, cost: int, rule: str, what: str, at: object = None) -> None:
        """Takes `cost` from the holder's field. `what` says what it was spent on.

        If the holder has too little, the entry is refused, but the rule goes on.
        """
        has, money = getattr(holder, self.field), holder.fields[self.field].label
        usage = holder.campaign.context.usage
        spent = usage[holder, self].used if (holder, self) in usage else 0
        usage[holder, self] = Usage(f"{holder}: {money} spent", spent + cost, spent + has)
        if cost > max(has, 0):
            message = f"This costs {cost} {money}, and {holder} has {max(has, 0)} left"
            hint = f"Leave something out, or wait for {cost - has} more. ({what}.)"
            holder.campaign.refuse("core.funds", message, hint, at)
        with holder.campaign.because(rule, what, at):
            setattr(holder, self.field, has - cost)
