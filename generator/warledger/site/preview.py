"""What the live preview shows: the site as its files now are, or else their problems."""

import secrets
import threading
from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple

from warledger.problems import Problem, Unreadable, with_followers
from warledger.site.checks import Reading, refusals_of
from warledger.site.contents import Contents, file_of
from warledger.site.jobs import bugs_reported, encoded
from warledger.site.templates import Templates

_SETTLE_SECONDS, _POLL_SECONDS = 0.03, 25
_MOST_ALIKE = 3


class ShownProblem(NamedTuple):
    problem: Problem
    line: str
    followers: list[Problem]
    alike: list[Problem]


class Preview:
    """`with_lines` gives each problem the line that it is about."""

    def __init__(
        self,
        read: Callable[[], Reading],
        with_lines: Callable[[list[Problem]], list[tuple[Problem, str]]],
    ) -> None:
        self._read, self._with_lines = read, with_lines
        self._templates = Templates({}, {})
        self._lock = threading.Lock()
        self._fresh = threading.Condition()
        self.saved = threading.Event()
        self._files: Contents = {}
        self._show(read())

    def _show(self, reading: Reading) -> None:
        self._reading = reading
        # A page that is still loading needs its styles, even if the files are now wrong.
        self._files = reading.files or self._files
        with self._fresh:
            # It is not a count, so that a page from before a restart reloads too.
            self._version = secrets.token_hex(8)
            self._fresh.notify_all()

    def keep_up(self) -> None:
        while True:
            self._try_every_page()
            self.saved.wait()
            self.saved.clear()
            # An editor saves in several steps.
            if not self.saved.wait(_SETTLE_SECONDS):
                with self._lock:
                    self._show(self._read())

    def _try_every_page(self) -> None:
        """The page on the screen comes first, but a slip in any other would stop a build too."""
        problems, files, may_fail = self._reading
        for job in files if files and may_fail else ():
            if self.saved.is_set():
                return
            if refusals := refusals_of(self._files, job):
                with self._lock:
                    self._show(Reading([*problems, *refusals]))
                return

    def has_changed_since(self, version: str) -> bool:
        """It waits a while for a change."""
        with self._fresh:
            return self._fresh.wait_for(lambda: self._version != version, _POLL_SECONDS)

    def file(self, name: str) -> tuple[HTTPStatus, bytes]:
        is_a_page, status = name.endswith(".html"), HTTPStatus.OK
        with self._lock:
            version, problems = self._version, self._reading.problems
            try:
                with bugs_reported(name):
                    is_held = is_a_page and self._reading.files is None
                    content = None if is_held else file_of(self._files, name)
            except Unreadable as error:
                content, problems = None, [*problems, *error.problems]
        if not is_a_page and content is not None:
            return status, encoded(content)
        errors = self._folded([each for each in problems if each.is_error])
        if content is None:
            status = HTTPStatus.OK if errors and is_a_page else HTTPStatus.NOT_FOUND
            title = "The files have problems" if errors else "There is no such page"
            content = self._templates.page("problems.html", name, title, errors=errors)
        warnings = [each for each in problems if not each.is_error]
        added = self._templates.part(
            "reload.html", version=version, count=len(warnings), warnings=self._folded(warnings)
        )
        # A club's own template need not have this tag.
        top, end, rest = encoded(content).rpartition(b"</body>")
        return status, top + encoded(added) + end + rest if end else rest + encoded(added)

    def _folded(self, problems: list[Problem]) -> list[ShownProblem]:
        """Under each cause are those that follow from it. Many with one mend are shown as one."""
        causes = with_followers(problems)
        by_mend: dict[tuple[str, str], list[Problem]] = {}
        for each in causes:
            by_mend.setdefault((each.rule, each.hint), []).append(each)
        alike: dict[Problem, list[Problem]] = {}
        for first, *rest in by_mend.values():
            alike |= {first: rest} if len(rest) >= _MOST_ALIKE else {e: [] for e in (first, *rest)}
        return [
            ShownProblem(
                each, line, [f for c in (each, *alike[each]) for f in causes[c]], alike[each]
            )
            for each, line in self._with_lines([each for each in causes if each in alike])
        ]
