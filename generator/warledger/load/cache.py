"""Bytes kept between runs in the user's cache folder. A fault in it only means doing work again."""

import hashlib
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

_DAY = 24 * 60 * 60
_KEPT_UNUSED = 90 * _DAY
_CHECKSUM_BYTES = 4
# RuntimeError is for a user who has no home folder.
_FAULTS = (OSError, RuntimeError)


def read(key: str) -> bytes | None:
    """None unless the whole of what was written under this key is there."""
    try:
        path = _path(key)
        with path.open("rb", buffering=0) as file:
            checksum, value = file.read(_CHECKSUM_BYTES), file.read()
    except _FAULTS:
        return None
    with suppress(OSError):
        os.utime(path)  # So that it counts as used.
    return value if checksum == _checksum(key, value) else None


def write(key: str, value: bytes) -> None:
    """It takes no lock, since a file that is half written fails its checksum."""
    with suppress(*_FAULTS):
        path = _path(key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _remove_unused_daily(path.parent)
        path.write_bytes(_checksum(key, value) + value)


def _path(key: str) -> Path:
    import platformdirs  # Most commands need no cache, and need not wait for it.

    name = hashlib.sha256(os.fsencode(key)).hexdigest()
    return Path(platformdirs.user_cache_dir("warledger", appauthor=False), name)


def _checksum(key: str, value: bytes) -> bytes:
    """It covers the key too, so one file cannot pass for another."""
    return zlib.crc32(value, zlib.crc32(os.fsencode(key))).to_bytes(_CHECKSUM_BYTES)


def _remove_unused_daily(folder: Path) -> None:
    last_time = folder / "last-cleaned"
    if last_time.exists() and abs(_age(last_time)) < _DAY:
        return
    last_time.touch()
    for path in folder.iterdir():
        with suppress(OSError):
            if _age(path) > _KEPT_UNUSED:
                path.unlink()


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
