"""Writing that a full disk or a kill cannot leave half done."""

import errno
import os
from collections.abc import Mapping
from pathlib import Path

from warledger.load.entries import entry_id
from warledger.load.files import Folder
from warledger.names import fold

Files = dict[str, bytes]


def write_whole(path: Path, data: bytes) -> None:
    write_together({path: data})


def write_together(files: Mapping[Path, bytes]) -> None:
    """No file is replaced until all of them are on the disk."""
    passing = {path: path.with_name(f".{path.name}.part") for path in files}
    try:
        for path, data in files.items():
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)
            path.parent.mkdir(parents=True, exist_ok=True)
            passing[path].unlink(missing_ok=True)
            with passing[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path in files:
            passing[path].replace(path)
    finally:
        for each in filter(Path.is_file, passing.values()):
            each.unlink()


def paths_in(folder: Folder, files: Mapping[str, bytes]) -> dict[Path, bytes]:
    """Raises Unreadable if a link would lead one of them out of the folder."""
    for name in files:
        folder.must_hold(name)
    return {folder.path / name: data for name, data in files.items()}


def save(folder: Folder, files: Mapping[str, bytes]) -> None:
    write_together(paths_in(folder, files))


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
