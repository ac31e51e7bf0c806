"""Files to entries to a ledger. Every command starts here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

from warledger.kit.ruleset import Ruleset
from warledger.load.code import import_ruleset, is_bundled
from warledger.load.files import Folder
from warledger.load.photos import photo_problems
from warledger.load.source import CONFIG, Source, load
from warledger.problems import Problem, Unreadable
from warledger.replay.diagnosis import diagnosed
from warledger.replay.history import changed_history
from warledger.replay.replay import Replay, bug, replay

before_own_code: Callable[[Path], None] = lambda folder: None  # noqa: E731
"""Called before a club's own ruleset is imported. The command line warns here."""


@dataclass
class Result:
    folder: Folder
    problems: list[Problem]
    replay: Replay | None = None
    """None if the campaign's set-up could not be read."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.is_error]


def run(folder: Folder, rollers: Mapping[str, Random] | None = None) -> Result:
    """`rollers` names the files whose missing dice are to be rolled."""
    try:
        source = load(folder)
        replayed = replay(source, _ruleset(source), rollers or {})
    except Unreadable as error:
        return Result(folder, error.problems)
    problems = [
        *replayed.opening_problems,
        *diagnosed(replayed),
        *changed_history(replayed),
        *photo_problems(source),
    ]
    return Result(folder, problems, replayed)


def ruleset_of(replayed: Replay) -> Ruleset:
    assert isinstance(replayed.procedure, Ruleset)
    return replayed.procedure


def campaigns_in(path: Path) -> list[Path]:
    """The campaign at a path, or those in the folders just below it."""
    if (path / CONFIG).exists():
        return [path]
    return sorted(found.parent for found in path.glob(f"*/{CONFIG}"))


def _ruleset(source: Source) -> Ruleset:
    folder = source.rulebook.folder
    if not is_bundled(folder):
        before_own_code(folder)
    try:
        ruleset: Ruleset = import_ruleset(folder).RULESET
    except Exception as error:
        raise Unreadable(bug(error, source.config["ruleset"])) from error
    return ruleset
