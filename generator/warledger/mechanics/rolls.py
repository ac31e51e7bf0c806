"""A roll in a step: its dice, whom it is for, and what later effects can read of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from warledger.load import limits
from warledger.load.nodes import Map, Text
from warledger.mechanics.book import Book, check_name
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER, Attribute, Kind, list_of
from warledger.mechanics.language.scope import Expression, Scope
from warledger.mechanics.language.texts import amount, template
from warledger.mechanics.language.values import Values, fault, runaway
from warledger.replay.dice import NO_MODIFIERS, Die, Roll

_DICE = re.compile(r"([0-9]{0,3}) ?d([0-9]{1,4})(?: ?([+-]) ?([0-9]{1,6}))?")


class Throw(NamedTuple):
    """Dice as they are written, such as `2d6` or `d3+1`."""

    die: Die
    count: int  # type: ignore[assignment]
    plus: int
    text: Text

    @property
    def totals(self) -> Sequence[int]:
        faces: Any = self.die.faces
        if self.count == 1:
            return [face + self.plus for face in faces]
        return range(self.count + self.plus, faces[-1] * self.count + self.plus + 1)


def is_dice(text: str) -> bool:
    return bool(_DICE.fullmatch(text.lower()))


def throw_of(text: Text) -> Throw:
    match = _DICE.fullmatch(text.lower())
    if match is None:
        raise fault(f"`{text}` is not dice", "Write them as d6, 2d6, d3+1, d16 or d66.", text)
    count, sides = int(match[1] or 1), int(match[2])
    plus = int(match[3] + match[4]) if match[3] else 0
    if sides in (66, 666) and count == 1:
        return Throw(Die.of_digits(len(match[2])), 1, plus, text)
    if (
        not (1 <= count <= limits.DICE_IN_A_ROLL and 2 <= sides <= limits.SIDES_OF_A_DIE)
        or sides == 66
    ):
        hint = (
            f"Roll 1 to {limits.DICE_IN_A_ROLL} dice of 2 to {limits.SIDES_OF_A_DIE} sides. "
            "For several D66, use `times`."
        )
        raise fault(f"`{text}` cannot be rolled", hint, text)
    return Throw(Die.of(sides), count, plus, text)


class Rolled(int):
    """A roll's total, which remembers its dice."""

    roll: Roll | None = None


def _rolled_kind() -> Kind:
    def of_dice(kind: Kind, read: Callable[[Roll], Any]) -> Attribute:
        return Attribute(
            kind, lambda it, _: read(it.roll) if getattr(it, "roll", None) else kind.blank
        )

    attributes = {
        "dice": of_dice(list_of(NUMBER), lambda roll: roll.kept),
        "alike": of_dice(NUMBER, lambda roll: roll.alike[0]),
        "face": of_dice(NUMBER, lambda roll: roll.alike[1]),
        "double": of_dice(FLAG, lambda roll: roll.alike[0] >= 2),
        "triple": of_dice(FLAG, lambda roll: roll.alike[0] >= 3),
    }
    return Kind("number", "a roll", declared=attributes)


class Roller:
    """`options` may have `for`, `count`, `keep`, `keep_lowest`, `plus` and `description`."""

    def __init__(self, purpose: Text, throw: Throw, options: Map, scope: Scope, book: Book) -> None:
        check_name(purpose)
        self.purpose, self.throw, self.rule = purpose, throw, scope.rule
        self._kind = _rolled_kind()
        whose = options.get("for") or Text(scope.subject).placed(purpose)
        self._subject = expression(whose, scope)
        if not self._subject.kind.cls:
            raise fault(
                f"No roll can be for {self._subject.kind.noun}", "Name a unit or a player.", whose
            )
        numbers = (options.get(key) for key in ("count", "keep", "keep_lowest"))
        self._count, self._highest, self._lowest = (
            n and expression(n, scope, NUMBER) for n in numbers
        )
        if self._count and throw.die.digits > 1:
            raise fault("A D66 is rolled alone", "Use `times` for several.", options.at("count"))
        plus = options.get("plus") or (throw.plus and Text(throw.plus).placed(purpose))
        if throw.plus and options.get("plus"):
            raise fault("This roll has two modifiers", "Put both under `plus`.", options.at("plus"))
        self._plus = plus and amount(plus, scope, template(Text("modifier").placed(purpose), scope))
        dice = f"Each {throw.die.name} of the pool" if self._count else str(throw.text)
        about = options.get("description") or f"{book.title(scope.rule)}: {dice}."
        book.note_rolls({(str(whose), str(purpose)): str(about)})

    @cached_property
    def _needs_each_die(self) -> bool:
        """It is first asked in a replay, when every rule has been compiled."""
        return any(each.was_read for each in self._kind.declared.values())

    def with_result(self, scope: Scope) -> Scope:
        """The scope in which `rolled.NAME` is known."""
        key = f"rolled.{self.purpose}"
        earlier = scope.names["rolled"].kind.declared if "rolled" in scope.names else {}
        known = earlier | {str(self.purpose): Attribute(self._kind, lambda _, values: values[key])}
        rolled = Expression(
            Kind("record", "`rolled`", declared=known), lambda _: True, names=frozenset(["rolled"])
        )
        return replace(scope, names={**scope.names, "rolled": rolled})

    def roll(self, values: Values, again: Callable[[Roll], bool] | None = None) -> Rolled | None:
        """Returns None while the roll is missing."""
        count = self._count.run(values) if self._count else self.throw.count
        if count > limits.DICE_IN_A_ROLL:
            raise runaway(f"A roll has more than {limits.DICE_IN_A_ROLL} dice", self.purpose)
        keep = self._highest.run(values) if self._highest else 0
        keep = -self._lowest.run(values) if self._lowest else keep
        modifiers = self._plus.total(values) if self._plus else NO_MODIFIERS
        subject, rolled = self._subject.run(values), Rolled(modifiers)
        if count > 0 and subject is not None:
            roll = values["campaign"].dice.roll(
                subject,
                str(self.purpose),
                self.rule,
                self.throw.die,
                count=count,
                modifiers=modifiers,
                again=again,
                keep=keep,
                each_die=self._needs_each_die,
            )
            if roll is None:
                return None
            rolled = Rolled(roll.total)
            rolled.roll = roll
        values[f"rolled.{self.purpose}"] = rolled
        return rolled
