"""The files of a site are named first, and made only when they are asked for."""

from collections.abc import Callable, Iterator
from functools import partial

Render = Callable[[], str | bytes]
Files = Iterator[tuple[str, Render]]
"""File names, each with the function that makes its content."""
Jobs = Iterator[tuple[str, Callable[[], Files]]]
"""Files that are made together, under the name of the first."""


def single(name: str, render: Render) -> tuple[str, Callable[[], Files]]:
    """A job of one file."""
    return name, partial(iter, [(name, render)])
