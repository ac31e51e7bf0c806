"""Problems are values: what is wrong, where, under which rule, and how to mend it."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import PurePath
from typing import Any, Literal, NamedTuple


class Mark(NamedTuple):
    """A place in a file. Lines and columns are counted from 0, as the YAML parser counts them."""

    file: str
    line: int = 0
    column: int = 0


@dataclass(frozen=True, kw_only=True)
class Problem:
    severity: Literal["error", "warning"] = "error"
    file: str
    line: int
    column: int
    rule: str
    message: str
    hint: str
    follows: str = ""
    """The file of an earlier error that this one follows from, or seems to."""

    @property
    def is_error(self) -> bool:
        return self.severity == "error"

    def under(self, folder: PurePath) -> "Problem":
        """With its file named from further up."""
        follows = self.follows and (folder / self.follows).as_posix()
        return replace(self, file=(folder / self.file).as_posix(), follows=follows)

    def as_data(self) -> dict[str, Any]:
        return {key: each for key, each in asdict(self).items() if each or key != "follows"}


def with_followers(problems: Iterable[Problem]) -> dict[Problem, list[Problem]]:
    """Each problem that stands by itself, in order, with those that follow from it."""
    causes: dict[Problem, list[Problem]] = {}
    cause_of: dict[str, Problem] = {}
    for each in problems:
        if cause := cause_of.get(each.follows):
            causes[cause].append(each)
        else:
            causes.setdefault(cause := each, [])
        if each.is_error:
            cause_of.setdefault(each.file, cause)
    return causes


def problem(
    rule: str, message: str, hint: str, at: Any, severity: Literal["error", "warning"] = "error"
) -> Problem:
    """A problem at a mark, or at anything read from a file."""
    mark = getattr(at, "mark", at)
    return Problem(
        severity=severity,
        file=mark.file,
        line=mark.line + 1,
        column=mark.column + 1,
        rule=rule,
        message=message,
        hint=hint,
    )


class Refusal(Exception):
    """Raise this to refuse an entry when a rule cannot go on.

    `rule` is the rule's id, `message` says what is wrong and `hint` says how to mend it. `at` is
    the part of the entry to point at, and defaults to the whole entry.
    """

    def __init__(self, rule: str, message: str, hint: str, at: object = None) -> None:
        super().__init__(message)
        self.rule, self.message, self.hint, self.at = rule, message, hint, at


class Runaway(Refusal):
    """A rule in YAML has passed a limit while it ran."""

    rule_text: Any
    """Where to report it when no entry is being applied, such as on a page."""


class Unreadable(Exception):
    """Raised for a file that cannot be used. Its `problems` list all that is wrong in it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)


def bad_file(message: str, hint: str, at: Any) -> Unreadable:
    """Returns an `Unreadable` to raise, with one problem at a `Mark` or at a value from a file."""
    return Unreadable(problem("core.syntax", message, hint, at))
