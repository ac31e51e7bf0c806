"""The files of a site are named first, and made only when they are asked for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from warledger.problems import Mark, Unreadable
from warledger.replay.replay import bug

Render = Callable[[], str | bytes]
Files = Iterator[tuple[str, Render]]
"""File names, each with the function that makes its content."""
Jobs = Iterator[tuple[str, Callable[[], Files]]]
"""Files that are made together, under the name of the first."""


def single(name: str, render: Render) -> tuple[str, Callable[[], Files]]:
    """A job of one file."""
    return name, partial(iter, [(name, render)])


@contextmanager
def bugs_reported(job: str) -> Iterator[None]:
    """Turns a crash in a ruleset's code for a page into a problem that names the page."""
    try:
        yield
    except (Unreadable, OSError):
        raise
    except Exception as error:
        raise Unreadable(bug(error, Mark(job))) from error
