"""Writing that a full disk or a kill cannot leave half done."""

import os
from collections.abc import Mapping
from pathlib import Path

from warledger.load.entries import entry_id
from warledger.load.files import Folder
from warledger.names import fold

Files = dict[str, bytes]


def write_whole(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    passing = path.with_name(f".{path.name}.part")
    passing.unlink(missing_ok=True)
    try:
        with passing.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        passing.replace(path)
    finally:
        passing.unlink(missing_ok=True)


def save(folder: Folder, files: Mapping[str, bytes]) -> None:
    for name in files:
        folder.must_hold(name)
    for name, data in files.items():
        write_whole(folder.path / name, data)


def private_folder(path: Path) -> Path:
    """A folder that `git add .` passes over, wherever it is."""
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(path / ".gitignore", b"*\n")
    return path


def free_name(folder: Folder, stem: str, place: str = "log") -> str:
    """A file name whose id no entry has, counting those that an overlay leaves out."""
    names = (*folder.names("log"), *folder.names(place), *folder.overlay)
    taken = {fold(entry_id(name)) for name in names}
    tries = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return f"{place}/{next(each for each in tries if fold(each) not in taken)}.yaml"
