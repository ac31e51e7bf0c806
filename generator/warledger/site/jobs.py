"""The files of a site are named first, and made only when they are asked for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from traceback import extract_tb

from warledger.load.code import is_bundled
from warledger.load.source import CONFIG
from warledger.problems import Mark, Runaway, Unreadable, problem
from warledger.replay.replay import bug

Render = Callable[[], str | bytes]
Files = Iterator[tuple[str, Render]]
"""File names, each with the function that makes its content."""
Jobs = Iterator[tuple[str, Callable[[], Files]]]
"""Files that are made together, under the name of the first."""


def single(name: str, render: Render) -> tuple[str, Callable[[], Files]]:
    """A job of one file."""
    return name, partial(iter, [(name, render)])


def encoded(content: str | bytes) -> bytes:
    """A file's name that is not UTF-8 can get into a page."""
    return content.encode(errors="replace") if isinstance(content, str) else content


@contextmanager
def bugs_reported(job: str, campaign: str = "") -> Iterator[None]:
    """Turns a crash in a ruleset's code for a page into a problem.

    `campaign` is the folder that the problem's file is in, where a site has several.
    """
    try:
        yield
    except Unreadable as error:
        raise Unreadable(*(each.under(Path(campaign)) for each in error.problems)) from error
    except Runaway as error:
        found = problem(error.rule, error.message, error.hint, error.rule_text)
        raise Unreadable(found.under(Path(campaign))) from error
    except Exception as error:
        at = _in_own_code(error)
        if isinstance(error, OSError) and not at:
            raise
        raise Unreadable(bug(error, at or Mark(job)).under(Path(campaign))) from error


def _in_own_code(error: Exception) -> Mark | None:
    """The last line of a club's own ruleset that ran."""
    for frame in reversed(extract_tb(error.__traceback__)):
        file = Path(frame.filename)
        ruleset = next((each for each in file.parents if (each / "rulebook.yaml").exists()), None)
        if ruleset and not is_bundled(ruleset):
            campaign = next((each for each in file.parents if (each / CONFIG).exists()), ruleset)
            return Mark(file.relative_to(campaign).as_posix(), (frame.lineno or 1) - 1)
    return None
