"""Printing, with players' text unable to steer the terminal or a CI log."""

import logging
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from time import monotonic
from typing import cast

import click

from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.names import counted
from warledger.problems import Problem, Unreadable, with_followers

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WIDEST, _MOST_FOLLOWERS = 140, 10


def harmless(text: str) -> str:
    text = _CONTROLS.sub("\N{REPLACEMENT CHARACTER}", text)
    if os.environ.get("GITHUB_ACTIONS"):
        # The runner obeys `::` at the start of a line and `##[` anywhere in one.
        text = re.sub(r"(?m)^(\s*):(?=:)", r"\1: ", text).replace("##[", "## [")
    return text


def say(text: str = "", *, err: bool = False, fg: str | None = None, bold: bool = False) -> None:
    click.secho(harmless(text), err=err, fg=fg, bold=bold or None)


def with_lines(folder: Folder, problems: Iterable[Problem]) -> list[tuple[Problem, str]]:
    """Each problem with the line that it is about."""

    @cache
    def lines_of(file: str) -> list[str]:
        with suppress(Unreadable):
            return decode(folder.read(file)).splitlines()
        return []

    return [(each, "".join(lines_of(each.file)[each.line - 1 : each.line])) for each in problems]


def show_problems(folder: Folder, problems: Iterable[Problem], *, err: bool = False) -> None:
    problems = [*problems]
    # So many would push their cause off the screen.
    folded = {
        c: more for c, more in with_followers(problems).items() if len(more) > _MOST_FOLLOWERS
    }
    hidden = {each for followers in folded.values() for each in followers}
    for each, line in with_lines(folder, (each for each in problems if each not in hidden)):
        file = os.path.normpath(folder.path / each.file).removeprefix(f"{Path.cwd()}{os.sep}")
        where = f"{file}:{each.line}:{each.column}"
        colour = "red" if each.is_error else "yellow"
        say(
            f"{where}: {each.severity}: {each.message} [{each.rule}]", err=err, fg=colour, bold=True
        )
        if line:
            start = max(each.column - _WIDEST // 2, 0) if len(line) > _WIDEST else 0
            say(f"{each.line:>5} | {line[start : start + _WIDEST].expandtabs(1)}", err=err)
            say(f"      | {' ' * (each.column - 1 - start)}^", err=err)
        say(f"      {each.hint}\n", err=err)
        if more := folded.get(each):
            say(
                f"      {len(more):,} more errors should go once this is mended. "
                "`warledger check --format json` lists them.\n",
                err=err,
            )


def tally(problems: list[Problem]) -> str:
    errors = sum(each.is_error for each in problems)
    warnings = len(problems) - errors
    found = counted(errors, "error") if errors else "no errors"
    return f"{found}, {counted(warnings, 'warning')}" if warnings else found


class ProgressLine(logging.Handler):
    """In a terminal, one line that is rewritten and then wiped. In a log, a line now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._in_terminal = sys.stderr.isatty()
        self._every = 0.1 if self._in_terminal else 10.0
        self._due, self._width = monotonic() + max(self._every, 0.5), 0

    def emit(self, record: logging.LogRecord) -> None:
        label, done, total = cast(tuple[str, int, int], record.args)
        if done >= total and self._width:
            click.echo(f"\r{' ' * self._width}\r", nl=False, err=True)
            self._width = 0
        elif done < total and monotonic() >= self._due:
            self._due, text = monotonic() + self._every, f"{label}: {done:,} of {total:,}"
            if self._in_terminal:
                text, self._width = f"\r{text}", len(text)
            click.echo(text, nl=not self._in_terminal, err=True)
