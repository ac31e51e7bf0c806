"""Views as plain text, for the terminal and for comments."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent
from typing import Any

from warledger.kit.agenda import Task
from warledger.kit.blocks import Facts, Grid, Link, Phrase, Section, Small, Sums, Tag, Value
from warledger.kit.showing import all_fields
from warledger.kit.svg import Svg
from warledger.load.entries import Entry
from warledger.names import listed
from warledger.replay.dice import Roll
from warledger.replay.journal import Cause, Change
from warledger.replay.records import Record
from warledger.replay.replay import Outcome, Replay
from warledger.replay.totals import is_number
from warledger.views import summary
from warledger.views.dates import all_dates, coming_up
from warledger.views.ledger import Ledger, before_and_after, steps
from warledger.views.statements import Share, Statement, statements
from warledger.views.words import gist, headline, signed


def text_of(cell: Any) -> str:
    match cell:
        case None | []:
            return "none"
        case Svg():
            return ""
        case bool():
            return "yes" if cell else "no"
        case Value():
            return text_of(getattr(cell.record, cell.name))
        case Link() | Tag():
            return cell.text
        case Small():
            return f"({text_of(cell.cell)})"
        case Phrase():
            return run_on(text_of(part) for part in cell.parts if part not in ("", None))
        case Entry():
            return cell.id
        case Roll():
            return roll_text(cell)
        case dict():
            pairs = (f"{text_of(spaced(k))}: {text_of(v)}" for k, v in cell.items())
            return "; ".join(pairs) or "none"
        case list() | tuple():
            return ", ".join(map(text_of, cell))
    return str(cell)


def run_on(parts: Iterable[str]) -> str:
    """With a space before each but punctuation."""
    text = ""
    for part in parts:
        text += part if part[:1] in ",.;:" else f" {part}"
    return text.lstrip()


def spaced(key: Any) -> Any:
    return key.replace("_", " ") if isinstance(key, str) else key


def roll_text(roll: Roll) -> str:
    faces = (" + " if roll.die.has_numbers else ", ").join(map(str, roll.faces))
    terms = "".join(f", {signed(term.amount)} {term.label}" for term in roll.modifiers.terms)
    total = f" = {roll.total}" if roll.die.has_numbers and (terms or len(roll.faces) > 1) else ""
    return f"{faces}{terms}{total}{f': {roll.result}' if roll.result else ''}"


def change_text(change: Change) -> str:
    """`Fleet Points 33 → 133 (+100)`."""
    old, new = before_and_after(change)
    difference = f" ({signed(new - old)})" if is_number(old) and is_number(new) else ""
    return f"{change.holder.fields[change.key].label} {text_of(old)} → {text_of(new)}{difference}"


def columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [min(max(map(len, column)), 60) for column in zip(*rows, strict=True)]
    lines = ("  ".join(c.ljust(w) for c, w in zip(row, widths, strict=True)) for row in rows)
    return "\n".join(line.rstrip() for line in lines)


def _sections(sections: Iterable[Section]) -> Iterator[str]:
    for block in (block for section in sections for block in section.blocks):
        if isinstance(block, Facts):
            yield columns([[label, text_of(cell)] for label, cell in block.values.items()])
        elif isinstance(block, Grid):
            yield columns([[text_of(cell) for cell in row] for row in (block.columns, *block.rows)])
        elif isinstance(block, Sums):
            for who, total in block.totals.items():
                terms = [[signed(t.amount), t.label, f"[{t.rule}]"] for t in total.terms]
                yield f"{text_of(who)}: {total}\n{indent(columns(terms), '  ')}".rstrip()


def _part(title: str, blocks: Iterable[str]) -> str:
    return "\n".join([title, indent("\n\n".join(blocks), "  ")]).rstrip()


def state_text(run: Replay) -> str:
    ledger, campaign = Ledger(run), run.campaign
    owners = [r for held in campaign.tables() for r in held if r.noun and any(r.tables())]
    parts = [_part(f"{campaign}: {summary.stage(ledger)}", _sections(all_fields(campaign)))]
    parts += [_part(str(each), _sections(all_fields(each))) for each in owners]
    return "\n\n".join(parts)


def task_text(task: Task) -> str:
    return f"{listed(task.players) if task.players else 'An organiser'}: {task.text}"


def status_text(run: Replay) -> str:
    ledger = Ledger(run)
    tasks = summary.agenda(ledger)
    groups = {
        "Battles that can be played now": [t for t in tasks if t.kind == "battle"],
        "Owed": [t for t in tasks if t.kind != "battle" and t.owed],
        "Open to them": [t for t in tasks if t.kind != "battle" and not t.owed],
    }
    parts = [f"{run.campaign}: {summary.stage(ledger)}\n{text_of(summary.standing(ledger))}"]
    for section in coming_up(all_dates(ledger, tasks), run.campaign.today):
        (grid,) = (each for each in section.blocks if isinstance(each, Grid))
        rows = columns([[*map(text_of, row)] for row in grid.rows])
        parts.append(_part(section.title, [rows or grid.empty]))
    for title, group in groups.items():
        briefed = (
            _part(task_text(t), ["\n".join(f"{k}: {text_of(v)}" for k, v in t.briefing.items())])
            for t in group
        )
        parts += [_part(title, ["\n".join(briefed)])] if group else []
    if run.campaign.phase == "orders" and not any(task.owed for task in tasks):
        parts.append("All orders are in. The recorder, or `warledger advance`, carries them out.")
    return "\n\n".join(parts) + "\n"


def _where(cause: Cause | None) -> str:
    if cause is None or cause.cited is None:
        return "set-up"
    return f"{cause.mark.file}:{cause.mark.line + 1}" if cause.mark else cause.cited.file


def _statement(statement: Statement) -> str:
    rows = []
    for text, amount, after, rule, cause, _ in statement.lines:
        change = f"{signed(amount):>5}" if amount is not None else ""
        first, *others = _sources(cause) or [""]
        rows.append([change, f"= {text_of(after)}", text, f"[{rule}]" if rule else "", first])
        rows += (["", "", "", "", each] for each in others)
    return _part(f"{statement.label}: {text_of(statement.value)}", [columns(rows)])


def _sources(cause: Cause | list[Share] | None) -> list[str]:
    if not isinstance(cause, list):
        return [_where(cause)]
    files = [each.entry.file if each.entry else _where(None) for each in cause]
    if len(files) == 1:
        return files
    return [f"{file} ({signed(each.amount)})" for file, each in zip(files, cause, strict=True)]


def record_text(ledger: Ledger, record: Record) -> str:
    owner = f" of {record.parent}" if record.parent and record.parent.noun else ""
    found = map(_statement, statements(ledger, record))
    return "\n\n".join([f"{record} ({record.noun or 'campaign'}{owner})", *found])


def entry_text(ledger: Ledger, outcome: Outcome) -> str:
    entry = outcome.entry
    parts = [f"{entry.id}: {headline(ledger, entry)} ({entry.kind}, {entry.played.date()})"]
    if outcome.voided_by:
        parts.append(f"Void by {outcome.voided_by.id}: it counts as never filed.")
    elif outcome.status == "refused":
        parts.append("Refused, so it changes nothing.")
    elif entry.kind in ("evening", "friendly"):
        return "\n\n".join([*parts, f"{gist(ledger, entry)}."])
    if battle := ledger.battle(entry):
        for section in all_fields(battle):
            parts.append(_part(section.title or battle.summary, _sections([section])))
    if outcome.status == "applied" and outcome.dice.made:
        rolls = [[str(r.subject), r.purpose, r.dice, roll_text(r)] for r in outcome.dice.made]
        parts.append(_part("Dice", [columns(rolls)]))
    lines = []
    for cause, changes in steps(outcome.changes):
        lines.append(f"{cause.text}  [{cause.rule}]  {_where(cause)}")
        lines += [f"    {change.holder}: {change_text(change)}" for change in changes]
    return "\n\n".join([*parts, _part("What changed", ["\n".join(lines) or "Nothing."])])
