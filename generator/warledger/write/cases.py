"""A ruleset's worked cases: small campaigns in YAML with the results that its rules call for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import yaml

from warledger import pipeline
from warledger.games import game_of
from warledger.load import syntax
from warledger.load.code import is_bundled
from warledger.load.coerce import list_names
from warledger.load.entries import entry_id
from warledger.load.files import Folder
from warledger.load.rulebook import Rulebook
from warledger.load.source import CONFIG
from warledger.names import suggest
from warledger.replay.records import state_of
from warledger.views.summary import all_choices
from warledger.write.yamltext import dump

FIRST_DAY = date(2027, 1, 1)
_ORDERED = ("standings",)


@dataclass(frozen=True)
class Case:
    ruleset: Path
    suite: dict[str, Any]
    data: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.data.get("name", "a case with no name"))

    @property
    def log(self) -> dict[str, Any]:
        log = self.suite.get("log", {})
        names = list(log)
        if (after := self.data.get("after")) and after not in names:
            hint = suggest(str(after), map(str, names))
            raise ValueError(
                f"The case `{self.name}` comes after {after}, which is no entry. {hint}"
            )
        if "after" in self.data:
            names = names[: names.index(self.data["after"]) + 1] if self.data["after"] else []
        entries = {name: log[name] for name in names} | self.data.get("add", {})
        return {str(name): entry for name, entry in entries.items()}

    def files(self) -> dict[str, bytes]:
        """The campaign that it describes. Entries with no date get one day each."""
        files = {"campaign.yaml": self.suite["campaign"] | self.data.get("campaign", {})}
        files |= self.suite.get("files", {}) | self.data.get("files", {})
        for day, (name, entry) in enumerate(self.log.items()):
            files[f"log/{name}.yaml"] = {"date": FIRST_DAY + timedelta(day)} | entry
        return {name: dump(content).encode() for name, content in files.items()}

    def run(self) -> pipeline.Result:
        return pipeline.run(Folder(self.ruleset.parent, self.files(), overlay_only=True))

    def faults(self) -> list[str]:
        """How the result departs from what the case wants. Empty if it passes."""
        result, want = self.run(), self.data
        if not {"state", "refused", "warned"} & want.keys():
            return ["it expects nothing: give it `state`, `refused` or `warned`"]
        found = [f"{p.file}: {p.rule}: {p.message}" for p in result.errors[:3]]
        if bugs := [p for p in result.errors if p.rule == "core.bug" != want.get("refused")]:
            return [bugs[0].message]
        problems = [p for p in result.problems if p.rule == want.get("warned") and not p.is_error]
        if "refused" in want:
            place = str(want.get("in") or list(self.log)[-1])
            problems = [p for p in result.errors if p.rule == want["refused"]]
            problems = [p for p in problems if entry_id(p.file) == place]
            if not problems or entry_id(result.errors[0].file) != place:
                return [
                    f"wanted {place} refused under {want['refused']}, got {found or 'no error'}"
                ]
        elif found:
            return found
        elif "warned" in want and not problems:
            return [f"wanted a warning under {want['warned']}"]
        said = " ".join(f"{each.message} {each.hint}" for each in problems)
        if want.get("says", "") not in said:
            return [f"wanted the words {want['says']!r} in {said!r}"]
        state = state_of(result.replay.campaign) if result.replay else {}
        return list(_differences(want["state"], state, "")) if "state" in want else []


def cases_of(ruleset: Path) -> Iterator[Case]:
    """Case files are for a ruleset's authors, so unlike a campaign's they may use aliases."""
    for path in sorted((ruleset / "cases").glob("*.y*ml")):
        with path.open("rb") as file:
            for suite in yaml.load_all(file, yaml.CSafeLoader):
                yield from (Case(ruleset, suite, case) for case in suite["cases"])


def rulebook_of(ruleset: Path, before_own_code: Callable[[Path], None] | None = None) -> Rulebook:
    """Raises Unreadable if the ruleset has mistakes. Their files are named from its parent."""
    name = ruleset.name if is_bundled(ruleset) else f"./{ruleset.name}"
    config = syntax.parse(dump({"ruleset": name}).encode(), CONFIG)
    return game_of(Folder(ruleset.parent, before_own_code=before_own_code), config).rulebook


def untested_rules(ruleset: Path) -> list[str]:
    """Rules that no case is refused under, or lists in its name before the colon."""
    book = rulebook_of(ruleset)
    named = {
        rule.strip().removeprefix(f"{book.id}.")
        for case in cases_of(ruleset)
        for rule in (*case.name.partition(":")[0].split(","), case.data.get("refused", ""))
    }
    own = (rule for rule in book.data.get("rules", ()) if "." not in rule)
    return [f"{book.id}.{rule}" for rule in own if rule not in named]


def _differences(want: Any, got: Any, path: str) -> Iterator[str]:
    if isinstance(want, dict) and want and isinstance(got, dict):
        for key, value in want.items():
            if str(key) in got or value is None:
                yield from _differences(value, got.get(str(key)), f"{path}.{key}")
            else:
                yield f"{f'{path}.{key}'[1:]}: the state has no such key. {suggest(str(key), got)}"
        return
    if isinstance(want, list) and isinstance(got, list) and not path.endswith(_ORDERED):
        want, got = sorted(want, key=str), sorted(got, key=str)
    if want != got:
        yield f"{path[1:]}: wanted {want!r}, got {got!r}"


def unoffered_choices(ruleset: Path) -> list[str]:
    """Lists that the schema names, and that `choices` gives at the end of no case."""
    named = set(list_names([each.parts for each in rulebook_of(ruleset).layers]))
    for case in cases_of(ruleset):
        if named and (run := case.run().replay):
            named -= {name.partition("/")[0] for name in all_choices(run)}
    return sorted(named)
