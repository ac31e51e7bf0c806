"""Tables: those that are rolled on, those whose row is picked by a number, and plain look-ups."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from warledger.kit.blocks import Block, Grid
from warledger.load import limits
from warledger.load.nodes import Map, Text
from warledger.mechanics import lookups, ranges
from warledger.mechanics.book import Book, Declared, Step, check_name
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.values import AT, WORK, Run, Values, fault, in_words, runaway
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.reading import read_row
from warledger.mechanics.rolls import Roller, Throw, is_dice, throw_of
from warledger.mechanics.steps import step
from warledger.names import suggest
from warledger.problems import Unreadable
from warledger.replay.dice import Roll

_ROLL_OPTIONS = ("table", "for", "count", "keep", "keep_lowest", "plus", "description")
_COST_OF_A_SECOND_ROLL = 1_000


@dataclass(eq=False)
class Table:
    declared: Declared
    rows: list[ranges.Row[Any]]
    throw: Throw | None
    is_used: bool = False
    compiled: dict[Any, "_Compiled"] = field(default_factory=dict)
    """Its rows for each scope that it is used in."""


class _Outcome(NamedTuple):
    result: str
    again: Run | None
    run: Step


class _Compiled(NamedTuple):
    rows: list[ranges.Row[_Outcome]]
    rolls: dict[tuple[str, str], str]


class Tables(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.all: dict[str, Table] = {}
        self._faulty: set[str] = set()
        book.effects |= {"roll": self._roll, "look_up": self._look_up}
        for each in book.each("tables"):
            self._faulty.add(each.name)
            with book.gathering():
                self._declare(each)
                self._faulty.remove(each.name)

    def _declare(self, declared: Declared) -> None:
        name, written = declared.name, declared.written
        check_name(name)
        throw = written["dice"] and throw_of(written["dice"])
        rows = ranges.in_order((written["rows"].at(k), row) for k, row in written["rows"].items())
        if throw and not written["plus"]:
            ranges.check_against_dice(rows, throw.totals, throw.text, name)
        elif not (throw and throw.die.digits > 1):
            ranges.check_no_gap(rows, name)
        table = self.all[name] = Table(declared, rows, throw, written["at_the_table"])
        if not throw and lookups.is_lookup(rows):
            if name in self.book.language.functions:
                raise fault(f"`{name}` is the name of a function", "Choose another name.", name)
            self.book.language.functions[name] = lookups.function(rows, name, lambda: _use(table))

    def unused(self) -> Iterator[Text]:
        return (each.declared.name for each in self.all.values() if not each.is_used)

    def _named(self, name: Text) -> Table:
        if name in self._faulty:
            raise Unreadable()
        if name not in self.all:
            raise fault(f"There is no table `{name}`", suggest(name, self.all), name)
        return _use(self.all[name])

    def _roll(self, written: Any, scope: Scope, book: Book) -> tuple[Step, Scope]:
        """`roll: injuries`, `roll: {ore: d6}` or `roll: {injury: d66, table: injuries}`."""
        if not isinstance(written, Map):
            if is_dice(written):
                hint = f"Give it a name for players to write it under: `roll: {{luck: {written}}}`."
                raise fault("This roll has no name", hint, written)
            written = Map(table=written).placed(written)
        names = [written.at(key) for key in written if key not in _ROLL_OPTIONS]
        if len(names) > 1 or not (names or "table" in written):
            hint = f"Write one `NAME: DICE`, with any of: {', '.join(_ROLL_OPTIONS)}."
            raise fault(
                "A roll needs one name with its dice, or a `table`",
                hint,
                names[-1] if names else written,
            )
        throw = throw_of(written[names[0]]) if names else None
        if "table" in written:
            return self._roll_on(self._named(written["table"]), names, throw, written, scope)
        assert throw
        roller = Roller(names[0], throw, written, scope, book)
        return lambda values: roller.roll(values) is not None, roller.with_result(scope)

    def _roll_on(
        self, table: Table, names: list[Text], throw: Throw | None, written: Map, scope: Scope
    ) -> tuple[Step, Scope]:
        own, at = table.declared.written, written["table"]
        if table.throw is None or (throw and throw[:3] != table.throw[:3]):
            hint = "Give the table its `dice`, and write `roll:` with only the table's name."
            raise fault(f"The table `{at}` is not rolled on with these dice", hint, at)
        if stray := written.keys() & {"count", "keep", "keep_lowest", "plus"}:
            hint = "Put `plus` on the table. For a pool, `roll` it and then `look_up` the row."
            raise fault(f"A roll on a table has no `{min(stray)}`", hint, written.at(min(stray)))
        about = written.get("description") or own["description"]
        options = Map({"for": written.get("for"), "plus": own["plus"], "description": about})
        options = options.placed(written)
        purpose = names[0] if names else own["roll_name"] or table.declared.name
        rule = table.declared.rule
        roller = Roller(purpose, table.throw, options, replace(scope, rule=rule), self.book)
        rows = self._rows(table, scope)

        def run(values: Values) -> bool:
            if rows[0].value.again and all(r.value.again and r.value.again(values) for r in rows):
                text = f"No result of {in_words(table.declared.name)} is possible"
                values["campaign"].note(rule, text, values.get(scope.subject), values[AT])
                values[f"rolled.{purpose}"] = 0
                return True

            def again(roll: Roll) -> bool:
                test = ranges.row_for(rows, roll.total).value.again
                values[WORK].use(_COST_OF_A_SECOND_ROLL if test else 0, at)
                return bool(test and test(values))

            if (rolled := roller.roll(values, again)) is None:
                return False
            outcome = ranges.row_for(rows, rolled).value
            if rolled.roll:
                rolled.roll.result = outcome.result
            return _carry_out(outcome, values, at)

        return run, roller.with_result(scope)

    def _look_up(self, written: Map, scope: Scope, book: Book) -> tuple[Step, Scope]:
        """`look_up: {finds: rolled.search.face}` carries out the row for a number."""
        ((name, by),) = written.items()
        rows = self._rows(self._named(at := written.at(name)), scope)
        number = expression(by, scope, NUMBER).run
        return lambda v: _carry_out(ranges.row_for(rows, number(v)).value, v, at), scope

    def _rows(self, table: Table, used_in: Scope) -> list[ranges.Row[_Outcome]]:
        """A table's rows know the records of the step that uses it, but none of its other names."""
        book, kept = self.book, ("rules", "battle", *self.book.holders)
        names = {name: each for name, each in used_in.names.items() if name in kept}
        subject = used_in.subject if used_in.subject in names else "campaign"
        key = subject, frozenset(names)
        if key not in table.compiled:
            # It is listed before it is filled, since a row may roll on its own table.
            compiled = table.compiled[key] = _Compiled([], {})
            scope = Scope(book.language, names, table.declared.rule, None, subject)
            with book.noting_rolls(compiled.rolls):
                for row in table.rows:
                    with book.gathering():
                        compiled.rows.append(row._replace(value=_outcome(row, scope, book)))
        book.note_rolls(table.compiled[key].rolls)
        return table.compiled[key].rows

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        for table in (each for each in self.all.values() if each.declared.rule == rule):
            written, title = table.declared.written, in_words(table.declared.name)
            if table.throw is None and lookups.is_lookup(table.rows):
                yield lookups.as_grid(table.rows, title, written["by"])
                continue
            rows = [[ranges.unbroken(row.heading), _described(row.value)] for row in table.rows]
            yield Grid([written["dice"] or " and ".join(written["by"]) or "For", title], rows)


def _use(table: Table) -> Table:
    table.is_used = True
    return table


def _described(row: Any) -> str:
    written = read_row(row)
    return ". ".join(filter(None, (written["result"], written["text"])))


def _outcome(row: ranges.Row[Any], scope: Scope, book: Book) -> _Outcome:
    written = read_row(row.value if row.value is not None else Map().placed(row.heading))
    result = written["result"]
    whose = "" if scope.subject == "campaign" else f"{{{scope.subject}}}: "
    scope = replace(scope, say=Text(whose + result).placed(result))
    again = written["again_if"] and expression(written["again_if"], scope, FLAG).run
    return _Outcome(str(result), again, step(written, scope, book, may_be_empty=True)[0])


def _carry_out(outcome: _Outcome, values: Values, at: Text) -> bool:
    work = values[WORK]
    if work.tables_open >= limits.NESTED_TABLES:
        raise runaway(f"Tables led to one another more than {limits.NESTED_TABLES} times", at)
    work.tables_open += 1
    try:
        return outcome.run(dict(values))
    finally:
        work.tables_open -= 1
