"""The files from which the forms run the engine: its runtime, its code, and the campaign."""

from collections.abc import Container, Iterable, Iterator
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from warledger.bundled import PACKAGE, RULESETS, SCHEMAS, VENDOR
from warledger.libraries import to_json
from warledger.libraries.parsed import as_json
from warledger.load.code import is_bundled
from warledger.load.comments import with_empty_comments
from warledger.load.entries import Entry
from warledger.load.layers import bundled_rulesets
from warledger.load.source import CONFIG, Source
from warledger.names import fold
from warledger.replay.replay import Replay
from warledger.site.jobs import Jobs, single
from warledger.views.forms import order_of, without_logins

_ONLY_AT_A_TERMINAL = (
    "_bundled",
    "commands",
    "prose",
    "recorder",
    "review",
    "site",
    "spreadsheets",
)
_OF_A_RULESET = ("rulebook.yaml", "schema.yaml", "catalog.yaml", "earlier.yaml")
_SWISS = "networkx.zip"
_FOR_ORGANISERS = (
    "browser/organiser/*.py",
    "intake/advancing.py",
    "intake/changes.py",
    "intake/edits.py",
    "write/maps.py",
    "write/rewriting.py",
)
ORGANISER_CODE = "organiser-code.json"


class Engine:
    """A site has one copy for all its campaigns. Its names change with its content, so that a
    browser can keep it.
    """

    def __init__(self, runs: Iterable[Replay]) -> None:
        self._runs = [*runs]
        self.folder = f"runtime.{(VENDOR / 'version').read_text('ascii')}"

    def jobs(self) -> Jobs:
        for path in sorted(VENDOR.iterdir()):
            if path.name != _SWISS or any(map(may_get_swiss_pairings, self._runs)):
                yield single(f"{self.folder}/{path.name}", path.read_bytes)
        yield single(f"{self.folder}/{self.code_name}", lambda: _code(self._files))
        yield single(ORGANISER_CODE, lambda: _code(self._organiser_files()))

    @cached_property
    def code_name(self) -> str:
        return f"engine.{sha256(b''.join(self._files.values())).hexdigest()[:12]}.json"

    @cached_property
    def _files(self) -> dict[str, bytes]:
        parts = (each for each in PACKAGE.iterdir() if each.name not in _ONLY_AT_A_TERMINAL)
        code = [*PACKAGE.glob("*.py"), *(file for each in parts for file in each.rglob("*.py"))]
        rulesets = {f for run in self._runs for f in run.source.rulebook.folders if is_bundled(f)}
        bundled = [*SCHEMAS.rglob("*.*"), *(file for each in rulesets for file in _ruleset(each))]
        return _as_installed({*code} - _organiser_code(), bundled)

    def _organiser_files(self) -> dict[str, bytes]:
        """While its log is empty, a campaign can change to any other game."""
        games = () if all(run.outcomes for run in self._runs) else bundled_rulesets()
        bundled = [file for name in games for file in _ruleset(RULESETS / name)]
        bundled += (RULESETS / name / "starter.yaml" for name in games)
        files = _as_installed(_organiser_code(), bundled)
        return {name: data for name, data in files.items() if name not in self._files}


def _organiser_code() -> set[Path]:
    return {file for pattern in _FOR_ORGANISERS for file in PACKAGE.glob(pattern)}


def _as_installed(code: Iterable[Path], bundled: Iterable[Path]) -> dict[str, bytes]:
    """By their names in a wheel."""
    files = {file.relative_to(PACKAGE).as_posix(): file for file in code}
    files |= {f"_bundled/{f.relative_to(SCHEMAS.parent).as_posix()}": f for f in bundled}
    return {name: files[name].read_bytes() for name in sorted(files)}


def _code(files: dict[str, bytes]) -> bytes:
    return to_json({name: _published(name, data) for name, data in files.items()})


def packages(is_swiss: bool) -> list[str]:
    return ["packages.zip", *([_SWISS] if is_swiss else [])]


def may_get_swiss_pairings(run: Replay) -> bool:
    """By an amendment, or a change of game."""
    return not run.outcomes or hasattr(run.campaign, "swiss_table")


def has_swiss_pairings(run: Replay) -> bool:
    """Only they need networkx, which is large."""
    return getattr(getattr(run.campaign, "format", None), "pairings", "") == "swiss" or bool(
        getattr(run.campaign, "swiss_table", None)
    )


def _ruleset(folder: Path) -> Iterator[Path]:
    files = [*folder.rglob("*.py"), *(folder / name for name in _OF_A_RULESET)]
    return (each for each in files if each.is_file())


def _published(name: str, data: bytes) -> str:
    return as_json(data) if name.endswith(".yaml") else data.decode("utf-8-sig", "replace")


def campaign_job(source: Source) -> Jobs:
    yield single("campaign.json", partial(_campaign, source))


def _campaign(source: Source) -> bytes:
    """Only the set-up, a club's own rules and the entries that count or are void."""
    folder = source.folder
    names = [name for name in ("catalog.yaml", "map.yaml") if folder.has(name)]
    for own in (each for each in source.rulebook.folders if not is_bundled(each)):
        names += (file.relative_to(folder.path).as_posix() for file in _ruleset(own))
    files = {name: _published(name, folder.read(name)) for name in names if folder.holds(name)}
    files[CONFIG] = to_json(without_logins(source.config)).decode()
    opened = {fold(name) for entry in source.entries for name in entry.data.get("revealed", ())}
    files |= {entry.file: to_json(_entry(entry, opened)).decode() for entry in source.entries}
    # A ruling has voided these, and must still find them.
    files |= {each.file: "" for each in source.unread}
    files |= {n: with_empty_comments(text) for n, text in files.items() if not n.endswith(".py")}
    return to_json({"files": files, "order": order_of(source)})


def _entry(entry: Entry, opened: Container[str]) -> dict[str, Any]:
    """Replay never decrypts orders, and reads their hash only once they have been opened."""
    seal = entry.data.get("sealed")
    if not (seal and seal["age"]):
        return entry.data
    digest = seal["sha256"] if fold(entry.id) in opened else "0" * len(seal["sha256"])
    return {**entry.data, "sealed": {"sha256": digest}}
