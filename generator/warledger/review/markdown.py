"""A review as Markdown, in which players' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from warledger.problems import Problem
from warledger.replay.history import differing, history_of, stored_keys
from warledger.replay.replay import Outcome, Replay
from warledger.review.change import Review
from warledger.views.differences import COLUMNS, differences
from warledger.views.effects import notes, stored
from warledger.views.ledger import Ledger
from warledger.views.text import roll_text
from warledger.views.words import headline

_GAP = "\N{ZERO WIDTH SPACE}"
_MOST_ROWS = 80


def escaped(text: object) -> str:
    """On one line, with no markup, link, mention or reference. Code spans stay."""
    pieces = re.split(r"(`[^`|\\]+`)(?!`)", " ".join(str(text).split()))
    return "".join(each if place % 2 else _inert(each) for place, each in enumerate(pieces))


def _inert(text: str) -> str:
    text = re.sub(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])|^[#+-]", r"\\\g<0>", text)
    return re.sub(r"@|#(?=\w)|:(?=//)|(?i:www)(?=\.)", rf"\g<0>{_GAP}", text)


def table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    lines = [heads, ["---"] * len(heads), *([escaped(c) for c in row] for row in rows[:_MOST_ROWS])]
    more = f"\n\n…and {len(rows) - _MOST_ROWS} more." if len(rows) > _MOST_ROWS else ""
    return "\n".join(f"| {' | '.join(line)} |" for line in lines) + more


def _bullets(lines: Sequence[str]) -> str:
    more = [f"…and {len(lines) - _MOST_ROWS} more."] if len(lines) > _MOST_ROWS else []
    return "\n".join(f"- {line}" for line in [*lines[:_MOST_ROWS], *more])


def problem_list(problems: Iterable[Problem]) -> str:
    return _bullets(
        [
            f"**{escaped(each.message)}** ({each.severity}, {escaped(each.file)} line {each.line}, "
            f"{escaped(each.rule)})  \n  {escaped(each.hint)}"
            for each in problems
        ]
    )


def effects(run: Replay, outcome: Outcome) -> Iterator[str]:
    """What an entry does: its result, its dice, and each value before and after with reasons."""
    ledger, entry = Ledger(run), outcome.entry
    yield f"### {escaped(headline(ledger, entry))}"
    if outcome.dice.owed:
        yield "Dice still owed:\n\n" + _bullets([escaped(roll) for roll in outcome.dice.owed])
    if outcome.status != "applied":
        return
    if (battle := ledger.battle(entry)) and battle.summary:
        yield f"**{escaped(battle.summary)}**"
    if rows := stored(outcome.changes):
        yield table([*COLUMNS, "Why"], sorted(rows, key=lambda row: row[0]))
    if others := [escaped(each) for each in notes(outcome.changes)]:
        yield _bullets(others)
    if rolls := [[r.subject, r.purpose, roll_text(r)] for r in outcome.dice.made]:
        yield table(["Roll for", "Purpose", "Dice"], rolls)


def knock_on(before: Replay, after: Replay) -> Iterator[str]:
    then, now = history_of(before), history_of(after)
    status = {each.entry.id: each.status for each in after.outcomes}
    keys, lines = {*stored_keys(before), *stored_keys(after)}, []
    for name, text in then.items():
        if name not in now:
            lines.append(f"{escaped(name)}: now {status.get(name, 'gone')}")
        elif found := list(differing(text, now[name], keys)):
            lines.append(
                f"{escaped(name)}: {escaped('; '.join(found[:6]))}{' …' * (len(found) > 6)}"
            )
    if lines:
        yield "### Entries whose outcome changes\n\n" + _bullets(lines)
    if rows := differences(before, after):
        yield "### Where that leaves things\n\n" + table(COLUMNS, rows)


def review_text(review: Review) -> str:
    before, after = review.before.replay, review.after.replay
    parts = []
    if review.problems:
        parts += ["### Problems", problem_list(review.problems)]
    for outcome in review.added:
        assert after
        parts += effects(after, outcome)
    if review.rewrites and before and after:
        parts += knock_on(before, after)
    return "\n\n".join(parts)
