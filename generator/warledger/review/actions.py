"""What GitHub Actions takes from a job: annotations, a summary and outputs."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from warledger.problems import Problem

_MOST_OF_A_LEVEL, _LONGEST_MESSAGE, _LONGEST_SUMMARY = 10, 4000, 200_000


def in_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def _data(text: str) -> str:
    text = text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
    return text.replace("##[", "## [")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")


def annotations(problems: Iterable[Problem]) -> Iterator[str]:
    """Files must be named from the top of the repository."""
    problems = list(problems)
    for level in ("error", "warning"):
        for each in [p for p in problems if p.severity == level][:_MOST_OF_A_LEVEL]:
            where = f"file={_property(each.file)},line={each.line},col={each.column}"
            message = _data(f"{each.message}. {each.hint}"[:_LONGEST_MESSAGE])
            yield f"::{level} {where},title={_property(each.rule)}::{message}"


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(text + "\n")


def summarise(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown[:_LONGEST_SUMMARY])


def set_output(name: str, value: bool) -> None:
    _append("GITHUB_OUTPUT", f"{name}={str(value).lower()}")
