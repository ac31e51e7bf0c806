"""The workflows of a campaign's repository, and the commit of the engine that they install."""

import re
from dataclasses import dataclass
from pathlib import Path

from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.write import starting
from warledger.write.disk import Files

RECORDER = ".github/workflows/recorder.yml"
_README = "README.md"


@dataclass(frozen=True)
class Repository:
    folder: Folder
    pin: str
    """The engine that it installs. It is empty in a copy of the engine's own repository."""
    campaigns: str
    """Where its campaigns are."""


def repository_around(path: Path) -> Repository | None:
    """The one with a recorder. The search ends at the top of the git repository."""
    for each in (path.resolve(), *path.resolve().parents):
        folder = Folder(each)
        if folder.has(RECORDER):
            text = decode(folder.read(RECORDER), RECORDER)
            pin = re.search(r"^[^#\n]*pip install .*?(git\+[^\s\"']+)", text, re.MULTILINE)
            campaigns = re.search(r"warledger recorder (.+?) --out", text)
            return Repository(folder, pin[1] if pin else "", campaigns[1] if campaigns else ".")
        if (each / ".git").exists():
            break
    return None


def with_its_address(pin: str, repository: Repository) -> str:
    """GitHub cannot reach a checkout on this machine, so its commit gets the address in use."""
    if not pin.startswith("git+file:"):
        return pin
    address = re.sub(r"@[^@/]*$", "", repository.pin)
    return f"{address}@{pin.rpartition('@')[2]}"


def refreshed(repository: Repository, pin: str) -> Files:
    """Its other workflows, and the words of its README, are the club's own."""
    folder = repository.folder
    new = starting.repository_files("", pin, repository.campaigns)
    files = {
        name: new[name] for name in new if name.startswith(".github/") and "_template" not in name
    }
    if folder.has(_README):
        files[_README] = folder.read(_README).replace(repository.pin.encode(), pin.encode())
    return files
