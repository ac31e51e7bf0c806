"""Work on a photo is done once, and found again by the photo's content."""

import hashlib
import sys
import time
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from warledger.load import cache, limits
from warledger.load.files import Folder

SETTLING_SECONDS = 2
"""Some file systems give two changes the same time if they are closer than this."""
_PACKAGE = Path(__file__).parent.parent
_CODE = (
    "load/decoding.py",
    "load/limits.py",
    "load/location.py",
    "load/photos.py",
    "load/profiles.py",
    "load/resizing.py",
    "site/photos.py",
)
"""The files that decide what is made of a photo. A change to any of them starts the work afresh."""


class CachedPhoto:
    """One file, which is read only if something asked of it is not in the cache."""

    def __init__(self, folder: Folder, file: str) -> None:
        self.file, self._folder = file, folder
        self._stamp = _stamp(folder, file)
        self._digest = _known_digest(folder, file, self._stamp) if self._stamp else None
        self._data: bytes | None = None

    def data(self) -> bytes:
        if self._data is None:
            self._data = self._folder.read(self.file, limits.PHOTO_BYTES)
            self._digest = hashlib.sha256(self._data).hexdigest()
            if self._stamp:
                known = f"{self._stamp}={self._digest}"
                cache.write(_digest_key(self._folder, self.file), known.encode())
        return self._data

    def result(self, purpose: str, make: Callable[[], bytes]) -> bytes:
        """What `make` gives for this content. An error that it raises is not kept."""
        if self._digest is None:
            self.data()
        if (result := cache.read(self._key(purpose))) is None:
            self.data()  # The file may just have changed, and the key must match what is read.
            result = make()
            cache.write(self._key(purpose), result)
        return result

    def _key(self, purpose: str) -> str:
        return f"{purpose} of {self._digest} by {_code_version()}"


def _stamp(folder: Folder, file: str) -> str | None:
    """Text that changes whenever the file does, or None if there can be no such text.

    Reading every photo would take most of a second build, so an unchanged one is known by this, as
    in git's index. A program can set a file's mtime back but not its ctime. On Windows, ctime is
    when the file was made.
    """
    if file in folder.overlay or sys.platform == "win32":
        return None
    try:
        found = (folder.path / file).lstat()
    except OSError:
        return None
    if time.time() - found.st_ctime < SETTLING_SECONDS:
        return None
    return f"{found.st_dev} {found.st_ino} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}"


def _known_digest(folder: Folder, file: str, stamp: str) -> str | None:
    known_stamp, _, digest = (cache.read(_digest_key(folder, file)) or b"").decode().partition("=")
    return digest if known_stamp == stamp else None


def _digest_key(folder: Folder, file: str) -> str:
    return f"digest of {folder.path.absolute()}/{file}"


@lru_cache
def _code_version() -> str:
    return hashlib.sha256(b"".join((_PACKAGE / name).read_bytes() for name in _CODE)).hexdigest()
