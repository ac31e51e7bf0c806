"""A campaign's folder: reads only what is inside it, and only up to the limits."""

import io
import os
import stat
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from warledger.load import limits, syntax
from warledger.problems import Mark, bad_file


class Folder:
    """`overlay` holds files to be read as if they were there; None stands for one removed.

    With `overlay_only` the disk supplies nothing but a club's own ruleset.
    `before_own_code` is called with that ruleset's folder before its Python is run.
    """

    def __init__(
        self,
        path: Path,
        overlay: Mapping[str, bytes | None] | None = None,
        overlay_only: bool = False,
        before_own_code: Callable[[Path], None] | None = None,
    ) -> None:
        self.before_own_code = before_own_code
        self.path, self.overlay_only = path, overlay_only
        self.overlay = dict(overlay or {})
        self._real_folders: set[str] = {""}

    def plus(self, overlay: Mapping[str, bytes | None]) -> "Folder":
        return Folder(
            self.path, self.overlay | dict(overlay), self.overlay_only, self.before_own_code
        )

    def has(self, name: str) -> bool:
        if name in self.overlay:
            return self.overlay[name] is not None
        return ("/" in name or not self.overlay_only) and os.path.lexists(self.path / name)

    def names(self, folder: str) -> list[str]:
        """Every file below a subfolder, but for hidden ones. Links are listed, not followed."""
        added = (name for name in self.overlay if name.startswith(f"{folder}/"))
        names = {*added, *(() if self.overlay_only else self._walk(folder))}
        return sorted(name for name in names if self.overlay.get(name, b"") is not None)

    def _walk(self, folder: str) -> Iterator[str]:
        if (self.path / folder).is_symlink():
            yield folder
        elif (self.path / folder).is_dir():
            for item in os.scandir(self.path / folder):
                if item.name.startswith("."):
                    continue
                name = f"{folder}/{item.name}"
                yield from self._walk(name) if item.is_dir(follow_symlinks=False) else [name]

    def read(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        data = self.overlay[name] if name in self.overlay else self._from_disk(name, limit)
        if data is None:
            raise bad_file("This file does not exist", "Check its name.", Mark(name))
        if len(data) > limit:
            message = f"This file is larger than the limit of {limit / 1e6:g} MB"
            raise bad_file(message, "Split it, or make it smaller.", Mark(name))
        return data

    def parse(self, name: str, limit: int = limits.FILE_BYTES) -> Any:
        return syntax.parse(self.read(name, limit), name)

    def _from_disk(self, name: str, limit: int) -> bytes | None:
        self.must_hold(name)
        path = f"{self.path}/{name}"  # Thousands of Path objects would be slow.
        try:
            if not stat.S_ISREG((found := os.stat(path)).st_mode):  # noqa: PTH116
                return None
            with io.FileIO(path) as file:
                return file.read(min(found.st_size, limit) + 1)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            message = f"This file cannot be read: {error.strerror}"
            raise bad_file(message, "Check that you may read it.", Mark(name)) from None

    def must_hold(self, name: str) -> None:
        if not self.holds(name):
            message = "This is a link, or a path that leads out of the campaign's folder"
            raise bad_file(message, "Put the file itself inside the folder.", Mark(name))

    def holds(self, name: str) -> bool:
        """Whether a relative path stays inside the folder, with no link on the way."""
        parent, _, last = name.rpartition("/")
        if name.startswith("/") or last in ("", "..") or "\\" in last or ":" in name[:2]:
            return False
        if parent not in self._real_folders:
            if not self.holds(parent):
                return False
            self._real_folders.add(parent)
        return not os.path.islink(f"{self.path}/{name}")  # noqa: PTH114
