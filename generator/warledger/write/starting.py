"""The files of a new campaign, of a new repository around one, and of a new ruleset."""

import json
import re
import subprocess
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import yaml

from warledger import pipeline
from warledger.bundled import STARTERS
from warledger.games import bundled_game
from warledger.load.files import Folder
from warledger.load.source import CONFIG, FORMAT
from warledger.replay.history import STATE
from warledger.write.disk import Files
from warledger.write.drafts import commented
from warledger.write.recording import state_file, with_key
from warledger.write.schemas import editor_schemas
from warledger.write.yamltext import dump, inline

_PIN = re.compile(r"(?:git\+)?((?:https|ssh|file)://[\w.:@/~%+-]+)@([0-9a-f]{40})")


def starter_files(ruleset: str, title: str, organiser: str | None) -> Files:
    """The ruleset's starter.yaml gives example players, their rosters, and any other files."""
    book = bundled_game(ruleset).rulebook
    starter = yaml.safe_load((book.folder / "starter.yaml").read_bytes())
    organisers = (
        [{"github": organiser}] if organiser else [next(iter(starter["campaign"]["players"]))]
    )
    config: dict[str, Any] = {"format": FORMAT, "title": title, "description": None}
    config |= {"ruleset": ruleset, "organisers": organisers, "timezone": "UTC"}
    config |= starter["campaign"] | {"dice": "table"}
    config |= {"sealed_orders": True, "deadline_days": None} if book.in_turns else {}
    own_rules = config.pop("rules", {})
    text = commented(config | {"rules": None}, book.campaign.schema)
    for name, setting in book.settings.items():
        default = inline(setting["default"])
        if name in own_rules:
            text += f"  {name}: {inline(own_rules[name])}\n"
        elif len(default) < 70:
            text += f"  # {name}: {default}\n"
    text = text.replace(
        "\nplayers:", "\n# Give each `github: their-user-name` to let them file.\nplayers:"
    )
    files = {CONFIG: text.encode(), "log/.gitkeep": b""}
    files |= {name: dump(data).encode() for name, data in starter.get("files", {}).items()}
    for name, roster in starter.get("rosters", {}).items():
        head = (
            "# An example. It counts once it is copied into log/, with your own force and date.\n"
        )
        whose = {} if "side" in roster else {"player": name}
        entry = {"kind": "roster", "date": "2025-01-01", **whose, **roster}
        files[f"examples/roster-{name}.yaml"] = (head + dump(entry)).encode()
    return files


def campaign_files(ruleset: str, title: str, organiser: str | None) -> Files:
    files = starter_files(ruleset, title, organiser)
    run = pipeline.run(Folder(Path(), files, overlay_only=True)).replay
    assert run
    schemas = editor_schemas(run.source.rulebook, run.procedure.cards)
    return files | {STATE: state_file(run)} | schemas


def own_game_files(title: str, organiser: str | None) -> Files:
    files = filled("ruleset", {})
    files[CONFIG] = with_key(files[CONFIG], "title", title)
    if organiser:
        files[CONFIG] = with_key(files[CONFIG], "organisers", [{"github": organiser}])
    return files | {"log/.gitkeep": b""}


def filled(starter: str, values: Mapping[str, str]) -> Files:
    """A starter folder's files, with each `%NAME%` filled in. `dot-x` stands for `.x`."""
    files = {}
    for path in sorted((STARTERS / starter).rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            name = re.sub(r"(^|/)dot-", r"\1.", path.relative_to(STARTERS / starter).as_posix())
            text = re.sub(r"%([A-Z]+)%", lambda m: values[m[1]], path.read_text("utf-8"))
            files[name] = text.encode()
    return files


def repository_files(title: str, engine: str, campaigns: str = ".") -> Files:
    values = {"TITLE": title, "INSTALL": f'"{engine}"', "CAMPAIGNS": campaigns}
    return filled("repository", values)


def pinned(engine: str) -> str | None:
    """`git+URL@COMMIT`, or None if the text is not a git URL with a whole commit id."""
    match = _PIN.fullmatch(engine)
    # A password in the URL would be published with the workflows.
    return match and f"git+{re.sub(r'(?<=https://)[^/]*@', '', match[1])}@{match[2]}"


def installed_from() -> str | None:
    origin = json.loads(distribution("warledger").read_text("direct_url.json") or "{}")
    if "vcs_info" in origin:
        return pinned(f"{origin['url']}@{origin['vcs_info']['commit_id']}")
    if "dir_info" not in origin:
        return None
    from urllib.request import url2pathname

    checkout = url2pathname(origin["url"].removeprefix("file://"))

    def git(*arguments: str) -> str:
        call = ["git", "-C", checkout, *arguments]
        return subprocess.run(call, capture_output=True, text=True, check=False).stdout.strip()

    remote = re.sub(r"^git@([^:]+):", r"https://\1/", git("remote", "get-url", "origin"))
    commit = git("rev-parse", "HEAD")
    return pinned(f"{remote}@{commit}") or pinned(f"{origin['url']}@{commit}")
