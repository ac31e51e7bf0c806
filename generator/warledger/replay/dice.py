"""The one source of dice. It reads an entry's rolls, lists those owed, or rolls them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any, NamedTuple

from warledger.load.coerce import word
from warledger.load.entries import Entry
from warledger.names import counted, fold, listed
from warledger.problems import Problem, problem
from warledger.replay.records import Record
from warledger.replay.totals import Total

NO_MODIFIERS = Total()
MISSING = "core.roll-missing"


class Die(NamedTuple):
    """A kind of die, or a deck of cards."""

    name: str
    faces: Sequence[int | str]
    """Its numbers or words. List a face twice if the die has it twice."""
    rule: str = "core.roll-range"
    """The rule under which a face that it does not have is refused."""
    digits: int = 1
    """How many d6 are read together as one number: 2 for a D66."""

    @staticmethod
    def of(sides: int) -> "Die":
        """Returns a die numbered from 1 to `sides`."""
        return Die(f"d{sides}", range(1, sides + 1))

    @staticmethod
    def of_digits(digits: int) -> "Die":
        """Returns the D66 for 2, and the D666 for 3. Players write a roll as `44` or `[4, 4]`."""
        faces = tuple(int("".join(each)) for each in product("123456", repeat=digits))
        return Die(f"d{'6' * digits}", faces, digits=digits)

    @property
    def has_numbers(self) -> bool:
        """Whether its faces are numbers, and not words."""
        return isinstance(self.faces[0], int)


D6 = Die.of(6)
"""The ordinary six-sided die."""


@dataclass(eq=False, slots=True)
class Roll:
    """One roll of one or more dice, as `Dice.roll` returns it."""

    subject: Record
    purpose: str
    rule: str
    die: Die
    count: int
    modifiers: Total
    keep: int = 0
    """If it is not 0, only this many of the highest dice count, or of the lowest if negative."""
    faces: tuple[Any, ...] = ()
    """The dice as they fell, or only their sum if that is what the player wrote."""
    result: str = ""
    """What came of the roll, in a few words. Set this to have it shown on the site."""

    @property
    def total(self) -> int:
        """The sum of the dice that are kept and the modifiers."""
        return int(sum(self.kept) + self.modifiers)

    @property
    def kept(self) -> Sequence[Any]:
        """The dice that count."""
        if not self.keep:
            return self.faces
        return sorted(self.faces, reverse=self.keep > 0)[: abs(self.keep)]

    @property
    def alike(self) -> tuple[int, int]:
        """The size and the face of the largest set of equal dice kept: (3, 5) for a triple 5.

        Of two sets of one size it gives the higher. Ask for such a roll with `each_die`.
        """
        return max(((size, face) for face, size in Counter(self.kept).items()), default=(0, 0))

    @property
    def dice(self) -> str:
        """The dice in words, such as `2d6` or `3 × attack die`."""
        if self.count == 1:
            return self.die.name
        which = "highest" if self.keep > 0 else "lowest"
        keeping = f", keeping the {abs(self.keep)} {which}" if self.keep else ""
        return f"{self.count}{'' if self.die.has_numbers else ' × '}{self.die.name}{keeping}"

    def __str__(self) -> str:
        terms = "".join(f", {term.amount:+} {term.label}" for term in self.modifiers.terms)
        return f"{self.subject.campaign.label(self.subject)}: {self.purpose} ({self.dice}{terms})"


@dataclass(slots=True)
class _Written:
    """What an entry has under one subject and purpose."""

    subject: str
    purpose: str
    value: Any
    throws: list[list[Any]] = field(default_factory=list)
    taken: int = 0
    taker: Record | None = None
    added_to: bool = False


class Dice:
    """The dice of one entry, which rules reach as `campaign.dice`.

    A roll that the entry lacks is noted as owed, unless the engine was asked to roll it.
    """

    __slots__ = ("_entry", "_own", "_roller", "_written", "asked", "faults", "made", "owed")

    def __init__(
        self, rolls: Mapping[str, Any], roller: Random | None = None, entry: Entry | None = None
    ) -> None:
        self._entry = entry
        self.asked: list[tuple[str, Roll]] = []
        self.made: list[Roll] = []
        self.owed: list[Roll] = []
        self._roller = roller
        self.faults: list[Problem] = []
        self._written: dict[tuple[str, str], _Written] = {}
        self._own = self.take_in(rolls)

    @property
    def were_asked(self) -> bool:
        return bool(self._written)

    def take_in(self, rolls: Mapping[str, Any], owner: str = "") -> list[_Written]:
        """Adds further written rolls, such as those of a player's orders at the advance."""
        taken = []
        for subject, purposes in rolls.items():
            name = f"{owner}/{subject}" if owner and "/" not in subject else subject
            for purpose, value in purposes.items():
                taken.append(_Written(name, purpose, value))
                self._written.setdefault((fold(name), word(purpose)), taken[-1])
        return taken

    def roll(
        self,
        subject: Record,
        purpose: str,
        rule: str,
        die: Die = D6,
        *,
        count: int = 1,
        modifiers: Total = NO_MODIFIERS,
        again: Callable[[Roll], bool] | None = None,
        optional: bool = False,
        keep: int = 0,
        each_die: bool = False,
    ) -> Roll | None:
        """Returns the next roll for this subject and purpose, or None if it is missing or wrong.

        On None, skip what depends on it and go on, so that every roll owed is named at once. The
        roll is repeated while `again` returns true. A missing roll that is `optional` is not owed.
        `keep` counts only so many of the highest dice, or of the lowest if it is negative. With
        `keep` or `each_die`, the player must write every die, and a bare sum is refused.
        """
        written = self._find(subject, purpose, count, die)
        keep = keep if abs(keep) < count else 0
        while True:
            roll = Roll(subject, purpose, rule, die, count, modifiers, keep)
            self.asked.append((written.subject, roll))
            if written.taken == len(written.throws):
                written.throws.append([])
            throw = written.throws[written.taken]
            written.taken += 1
            is_sum = type(throw) is _Sum
            if is_sum and (keep or each_die):
                hint = f"Write each of the {count} dice, in square brackets and with commas."
                self._fault(die.rule, f"{roll} cannot be given as a sum", hint, written)
                return None
            if len(throw) < count and not is_sum:
                if throw and not self._faces(roll, throw, written):
                    return None
                if self._roller is None:
                    self.owed += [] if optional and not throw else [roll]
                    return None
                throw += self._roller.choices(die.faces, k=count - len(throw))
                written.added_to = True
            roll.faces = self._faces(roll, throw, written)
            if not roll.faces:
                return None
            self.made.append(roll)
            if again is None or not again(roll):
                return roll
            roll.result = "roll again"

    def _find(self, subject: Record, purpose: str, count: int, die: Die) -> _Written:
        label, written = subject.campaign.label, self._offered(subject, word(purpose))
        if written and written.taker not in (None, subject):
            message = f"`{written.subject}` under `rolls` could mean two units"
            self._fault("core.unknown-name", message, f"Write {label(subject)}.", written)
            written = None
        if written is None:
            written = _Written(label(subject), purpose, None)
            self._written[fold(written.subject), word(purpose)] = written
        if written.taker is None:
            value = _joined(written.value, die.digits) if die.digits > 1 else written.value
            if count > 1 and isinstance(value, str | int) and self._was_rolled(written):
                # It is one die, and no sum: a correction has made the rule ask for more.
                value = [value]
            written.taker, written.throws = subject, _throws(value, count)
        return written

    def _was_rolled(self, written: _Written) -> bool:
        return self._entry is not None and was_rolled(self._entry, written.subject, written.purpose)

    def _offered(self, subject: Record, purpose: str) -> _Written | None:
        for owner in (f"{subject.parent.name}/", "") if subject.parent else ("",):
            for name in (subject.name, *subject.former_names):
                if written := self._written.get((fold(owner + name), purpose)):
                    return written
        return None

    def _faces(self, roll: Roll, throw: list[Any], written: _Written) -> tuple[Any, ...]:
        die, is_sum = roll.die, type(throw) is _Sum
        possible = die.faces
        if is_sum and die.has_numbers:
            possible = range(int(die.faces[0]) * roll.count, int(die.faces[-1]) * roll.count + 1)
        spellings = _spellings(possible if isinstance(possible, range) else tuple(possible))
        faces = tuple([spellings.get(_spelling(str(each))) for each in throw])
        if is_sum and not die.has_numbers and None not in faces:
            self.owed.append(roll)
        elif None in faces or len(faces) > roll.count:
            shown = listed(each if isinstance(each, str | int) else "a list" for each in throw)
            hint = f"Write {listed(spellings.values(), 'or')}."
            if die.digits > 1:
                hint = f"Write {die.digits} dice of 1 to 6, as one number or as a list."
            elif die.has_numbers:
                hint = f"It shows {possible[0]} to {possible[-1]}. Leave the modifiers out."
                hint = hint if is_sum or roll.count == 1 else f"Give each die by itself. {hint}"
            self._fault(die.rule, f"{roll} cannot be {shown}", hint, written)
        else:
            return faces
        return ()

    def _fault(self, rule: str, message: str, hint: str, written: _Written) -> None:
        self.faults.append(problem(rule, message, hint, written.purpose))

    def problems(self, entry: Entry) -> Iterator[Problem]:
        yield from self.faults
        if self.owed:
            message = f"{counted(len(self.owed), 'roll')} missing: {'; '.join(map(str, self.owed))}"
            hint = "Write the dice under `rolls`, or have `warledger roll` roll them."
            if stray := [f"{each.subject}: {each.purpose}" for each in self._own if not each.taker]:
                hint += f" Nothing has asked for {listed(stray)}: it is misspelt, or not needed."
            yield problem(MISSING, message, hint, entry.at("rolls"))

    def surplus(self) -> Iterator[Problem]:
        """A roll that was made on acceptance must stay, or correcting twice would roll it anew."""
        for each in self._own:
            is_spare = each.value is not None and (not each.taker or each.taken < len(each.throws))
            if is_spare and not self._was_rolled(each):
                what = "has more dice than are needed" if each.taker else "is not needed"
                message = f"The `{each.purpose}` roll of {each.subject} {what}"
                hint = "What is not needed is ignored, and can be removed."
                yield problem(MISSING, message, hint, each.purpose, "warning")

    def asked_for(self) -> dict[str, dict[str, Any]]:
        """Those of the entry's own rolls that a rule has asked for."""
        rolls: dict[str, dict[str, Any]] = {}
        for each in (each for each in self._own if each.taker):
            rolls.setdefault(each.subject, {})[each.purpose] = each.value
        return rolls

    def rolled(self) -> dict[tuple[str, str], Any]:
        """Each subject and purpose that the roller added to, with all that it should now say."""
        return {
            (str(each.subject), str(each.purpose)): _as_written(each.throws)
            for each in self._written.values()
            if each.added_to
        }


def was_rolled(entry: Entry, subject: str, purpose: str) -> bool:
    """Whether that roll of the entry was made on acceptance."""
    return any(
        fold(name) == fold(subject) and word(purpose) in map(word, purposes)
        for name, purposes in entry["rolled"].items()
    )


class _Sum(list[Any]):
    """Several dice given as one number."""


@lru_cache(maxsize=256)
def _spellings(faces: Sequence[int | str]) -> dict[str, int | str]:
    return {_spelling(str(face)): face for face in faces}


@lru_cache(maxsize=1024)
def _spelling(face: str) -> str:
    return word(face).rstrip("!").lstrip("0")


def _joined(value: Any, digits: int) -> list[str]:
    """The rolls of a D66, with dice that are written one by one put together."""
    items = [] if value is None else value if isinstance(value, list) else [value]
    rolls: list[str] = []
    for die in (each for item in items for each in (item if isinstance(item, list) else [item])):
        typed = "".join(str(die).split())
        if rolls and len(rolls[-1]) < digits and len(typed) == 1:
            rolls[-1] += typed
        else:
            rolls.append(typed)
    return rolls


def _throws(value: Any, count: int) -> list[list[Any]]:
    items = [] if value is None else value if isinstance(value, list) else [value]
    if count == 1:
        return [list(item) if isinstance(item, list) else [item] for item in items]
    if items is not value or any(isinstance(item, list) for item in items):
        return [list(item) if isinstance(item, list) else _Sum([item]) for item in items]
    return [items[start : start + count] for start in range(0, len(items), count)]


def _as_written(throws: list[list[Any]]) -> Any:
    typed = [[int(f) if str(f).isdecimal() else str(f) for f in throw] for throw in throws]
    values = [throw[0] if len(throw) == 1 else throw for throw in typed]
    return values[0] if len(values) == 1 else values
