"""A campaign that is played one entry at a time, so that each can be chosen from the state."""

from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

from warledger import pipeline
from warledger.load import syntax
from warledger.load.entries import read_entry
from warledger.load.files import Folder
from warledger.replay.replay import Outcome
from warledger.write.yamltext import dump

WORDS = (
    "a cold dawn found the picket out of place and short of fuel so the second wave came in low "
    "behind the moon while every gun that could bear fired until the signal to break off"
).split()


class Game:
    def __init__(
        self,
        seed: int,
        config: dict[str, Any],
        files: dict[str, Any] | None = None,
        path: Path = Path(),
    ) -> None:
        """`path` is the folder that holds the ruleset, if that is not a bundled one."""
        self.random, self.path = Random(seed), path
        config = {"format": 1, "title": "A generated campaign"} | config
        written = {"campaign.yaml": config} | (files or {})
        self.files = {name: dump(data).encode() for name, data in written.items()}
        result = pipeline.run(self.folder())
        assert result.replay, result.problems
        self.replay = result.replay
        self.campaign: Any = result.replay.campaign
        self.filed = 0

    def folder(self) -> Folder:
        return Folder(self.path, self.files, overlay_only=True)

    def file(self, kind: str, **keys: Any) -> Outcome:
        """Rolls the dice that the entry owes, and keeps it if it is legal."""
        source = self.replay.source
        when = datetime(2001, 1, 1) + timedelta(hours=7 * self.filed)
        data: dict[str, Any] = {"kind": kind, "date": when.isoformat()} | keys
        if kind == "battle":
            paragraphs = (" ".join(self.random.choices(WORDS, k=40)) for _ in range(2))
            data["story"] = ".\n\n".join(each.capitalize() for each in paragraphs) + "."
        name = f"log/{self.filed:05}-{kind}.yaml"
        outcome = self._apply(name, data)
        if outcome.status == "refused":
            self.replay.take_back(1)
            return outcome
        if rolled := outcome.dice.rolled():
            for (subject, purpose), dice in rolled.items():
                data.setdefault("rolls", {}).setdefault(subject, {})[purpose] = dice
            # The state may keep the entry, as it does a turn's orders, so it must have its dice.
            self.replay.take_back(1)
            outcome = self._apply(name, data)
        source.entries.append(outcome.entry)
        self.files[name] = dump(data).encode()
        self.filed += 1
        return outcome

    def _apply(self, name: str, data: dict[str, Any]) -> Outcome:
        source, node = self.replay.source, syntax.parse(dump(data).encode(), name)
        outcome = self.replay.apply(
            read_entry(node, name, source.rulebook, source.zone), self.random
        )
        assert all(each.rule != "core.bug" for each in outcome.problems), outcome.problems
        return outcome

    def must(self, kind: str, **keys: Any) -> Outcome:
        outcome = self.file(kind, **keys)
        assert outcome.status == "applied", outcome.problems
        return outcome

    def write(self, path: Path) -> Path:
        for name, data in self.files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(data)
        return path
