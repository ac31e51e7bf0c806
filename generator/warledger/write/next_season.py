"""The files of the season after this one, without its log."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.photos import found_photo
from warledger.load.scanning import decode
from warledger.load.schema import merge
from warledger.load.source import CONFIG
from warledger.names import fold
from warledger.replay.amendments import AMENDABLE
from warledger.replay.base_records import Player
from warledger.views import seasons
from warledger.views.ledger import Ledger
from warledger.write.disk import Files
from warledger.write.yamltext import dump, put, remove

_TEXT_ENDINGS = (".yaml", ".md", ".markdown", ".css")
_OF_A_REPOSITORY = (".gitattributes", ".gitignore", "README.md")
_FOLDERS_OF_A_REPOSITORY = (".github", ".vscode")


def season_files(ledger: Ledger, title: str, keep: list[str], with_leavers: bool) -> Files:
    """The rules are those in force at the end. Every date is left out."""
    source = ledger.campaign.source
    files = {name: source.folder.read(name, 10**9) for name in _copied(ledger)}
    if changes := [each["catalog"] for each in _amendments(ledger) if each["catalog"]]:
        files["catalog.yaml"] = dump(merge(plain(source.catalog), *map(plain, changes))).encode()
    text = put(decode(source.folder.read(CONFIG)), ["title"], title)
    for key, value in _new_values(ledger, keep, with_leavers).items():
        text = remove(text, key)
        text = _with_block(text, key, value) if value not in (None, {}) else text
    return files | {CONFIG: text.encode(), "log/.gitkeep": b""}


def _with_block(text: str, key: str, value: Any) -> str:
    is_one_flow_mapping = text.lstrip().startswith("{")
    return put(text, [key], value) if is_one_flow_mapping else text + dump({key: value})


def is_a_repository(folder: Folder) -> bool:
    return (folder.path / ".github").is_dir()


def _copied(ledger: Ledger) -> Iterator[str]:
    source = ledger.campaign.source
    folder = source.folder
    names, folders = ["map.yaml", "catalog.yaml"], ["pages", "templates", "images"]
    folders += (each.file.rpartition("/")[0] for each in source.rulebook.own_rulesets)
    if is_a_repository(folder):
        names, folders = [*names, *_OF_A_REPOSITORY], [*folders, *_FOLDERS_OF_A_REPOSITORY]
    of_entries = {found_photo(source, p["file"]) for e in source.entries for p in e["photos"]}
    texts = [CONFIG, *filter(folder.has, ["map.yaml"]), *folder.names("pages")]
    texts += folder.names("templates")
    texts = [each for each in texts if each.lower().endswith(_TEXT_ENDINGS)]
    still_named = fold(unquote(b" ".join(map(folder.read, texts))))
    for name in (*filter(folder.has, names), *(n for each in folders for n in folder.names(each))):
        is_needed = name not in of_entries or fold(name.rpartition("/")[2]) in still_named
        if is_needed and "__pycache__" not in name:
            yield name


def _amendments(ledger: Ledger) -> list[Entry]:
    applied = (each.entry for each in ledger.outcomes if each.status == "applied")
    return [each for each in applied if each.kind == "amendment"]


def _new_values(ledger: Ledger, keep: list[str], with_leavers: bool) -> dict[str, Any]:
    """For the keys of campaign.yaml that change."""
    campaign, amendments = ledger.campaign, _amendments(ledger)
    config, settings = campaign.config, campaign.source.rulebook.settings
    values: dict[str, Any] = {"site_url": None}
    if is_a_repository(campaign.source.folder):
        values["repository"] = None
    values |= {k: plain(config[k]) for k in AMENDABLE if any(k in e.data for e in amendments)}
    values["players"] = {
        str(each.name): _player(each)
        for each in campaign.players
        if with_leavers or each.left >= campaign.today
    }
    layers = [config, *(each.data for each in amendments)]
    rules = merge(*(plain(each["rules"]) for each in layers))
    values["rules"] = {k: v for k, v in rules.items() if settings[k].get("format") != "moment"}
    for fixture in values["rules"].get("fixtures", ()):
        fixture.pop("date", None)
    if any(each["house_rules"] for each in amendments):
        values["house_rules"] = merge(*(plain(e["house_rules"]) for e in layers))
    calendar = plain(config["calendar"]).items()
    values["calendar"] = {k: v for k, v in calendar if k not in ("starts", "play_by", "ends")}
    earlier = [*map(plain, seasons.earlier(campaign)), _as_an_earlier_season(ledger)]
    return values | {"seasons": {"keep": keep, "earlier": earlier}}


def _player(player: Player) -> dict[str, Any]:
    written = player.campaign.config["players"][player.name]
    values = {k: v for k, v in plain(written).items() if k not in ("joined", "left")}
    if player.left < player.campaign.today:
        values["left"] = player.left
    if player.past:
        values |= {"name": player.title, "github": player.github, "emblem": player.emblem}
        key = "side" if "side" in written.defaults else "team"
        if fold(player.side) != fold(written.get(key) or ""):
            values[key] = player.side
    return {key: value for key, value in values.items() if value not in (None, "")}


def _as_an_earlier_season(ledger: Ledger) -> dict[str, Any]:
    campaign = ledger.campaign
    season = {"title": campaign.name, "folder": campaign.source.folder.path.resolve().name}
    if url := campaign.config["site_url"]:
        season["site_url"] = url
    played = [each.entry for each in ledger.outcomes if not each.entry.is_story]
    ended = {"ended": played[-1].when.date()} if played else {}
    return season | ended | seasons.results_of(ledger)
