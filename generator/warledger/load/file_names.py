"""Finds a file by its name as a person types it, which is not always how a disk spells it."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from warledger.names import fold

PICTURE_ENDINGS = tuple(
    ".jpg .jpeg .jpe .jfif .png .webp .gif .heic .heif .hif .avif .tif .tiff .bmp".split()
)


class FileNames:
    """Letter case, the kind of space and the way that an accent is stored matter only in a tie."""

    def __init__(self, files: Iterable[str]) -> None:
        self.files = sorted(files)
        self._alike: dict[str, list[str]] = defaultdict(list)
        for file in reversed(self.files):
            self._alike[fold(composed(file))].append(file)

    def alike(self, name: str) -> list[str]:
        """The files that a name may mean. One in small letters comes first."""
        return self._alike.get(fold(composed(name)), [])

    def find(self, name: str) -> str | None:
        alike = self.alike(name)
        exact = (each for each in alike if composed(each) == composed(name))
        return name if name in alike else next(exact, alike[0] if alike else None)


def composed(name: str) -> str:
    """A Mac stores an accent apart from its letter, and an ASCII locale leaves it undecoded."""
    text = name.encode(errors="surrogateescape").decode(errors="surrogateescape")
    return unicodedata.normalize("NFC", text)
