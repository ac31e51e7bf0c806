"""Two sorts of roll that several rules make."""

from collections.abc import Collection, Sequence

from warledger.api import D6, Die, Record

D3 = Die.of(3)


def roll_points(
    subject: Record, purpose: str, rule: str, per_pip: int, die: Die = D6, count: int = 1
) -> int:
    """So many points for each pip, or 0 while the roll is owed."""
    roll = subject.campaign.dice.roll(subject, purpose, rule, die, count=count)
    if roll is None:
        return 0
    roll.result = f"{roll.total * per_pip} points"
    return int(roll.total * per_pip)


def roll_new(
    subject: Record, table: Sequence[str], barred: Collection[str], purpose: str, rule: str
) -> str | None:
    """A d6 on the table, again on what is barred. None if all is, or while the roll is owed."""
    war = subject.campaign
    if all(each in barred for each in table):
        war.note(rule, f"{subject} could gain no further {purpose} from that table", subject)
    elif roll := war.dice.roll(
        subject, purpose, rule, again=lambda r: table[r.total - 1] in barred
    ):
        roll.result = table[roll.total - 1]
        return str(roll.result)
    return None
