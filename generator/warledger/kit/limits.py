"""Limits on a roster or a force, such as its points or its number of heroes."""

from collections.abc import Iterable
from typing import NamedTuple

from warledger.names import counted
from warledger.replay.campaign import Campaign, Usage
from warledger.replay.totals import Total

POINTS = "points"


class Limit(NamedTuple):
    """How much of something a force has, and how much a rule allows."""

    rule: str
    what: str
    """What is counted, in the plural, such as `points`."""
    used: int
    """If this is a `Total`, the hint of a refusal shows its terms."""
    most: int | None = None
    least: int | None = None
    where: str = ""
    """When or where the limit holds, such as `in battle 4`."""
    advice: str = ""
    """A further sentence for the hint."""
    singular: str = ""
    """The word for one, if it is not `what` without its last s."""

    @property
    def over(self) -> int:
        """How much too much there is, or 0."""
        return 0 if self.most is None else max(self.used - self.most, 0)

    @property
    def short(self) -> int:
        """How much too little there is, or 0."""
        return 0 if self.least is None else max(self.least - self.used, 0)


def check_limits(
    campaign: Campaign, whose: str, limits: Iterable[Limit], at: object = None, verb: str = "has"
) -> None:
    """Refuses the entry once for each limit that is broken, and lets the rule go on.

    The message starts with `whose` and `verb`, as in `The list has 1,520 points`. A form shows
    each limit whose `what` is `points` as a running total.
    """
    for limit in limits:
        if limit.what == POINTS:
            label = f"{whose}: {limit.what}"
            campaign.context.usage[label] = Usage(label, int(limit.used), limit.most)
        if limit.over or limit.short:
            amount = counted(limit.used, limit.singular or limit.what.removesuffix("s"), limit.what)
            message = f"{whose} {verb} {amount}, and {_allowance(limit)} {limit.where}"
            campaign.refuse(limit.rule, message.rstrip(), _hint(limit), at)


def _allowance(limit: Limit) -> str:
    if not limit.least:
        return f"may have {limit.most:,}" if limit.most else "may have none"
    if limit.most is None:
        return f"needs {limit.least:,}"
    if limit.most == limit.least:
        return f"must have exactly {limit.most:,}"
    return f"must have {limit.least:,} to {limit.most:,}"


def _hint(limit: Limit) -> str:
    hint = f"Take out {limit.over:,}" if limit.over else f"Add {limit.short:,}"
    if limit.most != limit.least:
        hint += " or more"
    if isinstance(limit.used, Total) and limit.used.terms:
        hint += f": {limit.used.working}"
    return f"{hint}. {limit.advice}".rstrip()
