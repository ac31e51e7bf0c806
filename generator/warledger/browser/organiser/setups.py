"""The forms of the set-up. Each has a part of campaign.yaml, or map.yaml."""

from datetime import date
from typing import Any
from zoneinfo import available_timezones

from warledger.browser.drafts import FieldPath
from warledger.browser.organiser import new_game
from warledger.browser.organiser.form_schemas import (
    Form,
    chosen,
    editable,
    fields_of,
    setting_parts,
    with_nulls_as_words,
)
from warledger.intake import changes, edits
from warledger.intake.changes import Values, loose
from warledger.kit.addresses import photo_address
from warledger.kit.maps.ground import TERRAINS
from warledger.load.coerce import Schema
from warledger.load.layers import bundled_layer, bundled_rulesets
from warledger.load.nodes import plain
from warledger.load.schema import core_reader
from warledger.load.source import CONFIG
from warledger.names import fold, hyphenate
from warledger.problems import Mark, Unreadable, problem
from warledger.replay.amendments import AMENDABLE
from warledger.replay.replay import Replay
from warledger.views.forms import setup_parts, without_logins
from warledger.write import maps

_KEYS = {
    "game": ("ruleset", "with"),
    "players": ("players", "organisers"),
    "settings": ("rules",),
    "theme": ("theme",),
}
_IN_NO_FORM = ("format", "repository", "site_url", "public_key", "house_rules", "seasons")
_NEW_ORGANISER = "another_organiser"
_WITH_THE_GAME = "game_settings"
_UNSEEN = "The site does not publish user names. Leave this empty to keep theirs."
_FIGURES = (
    "Which edition of the game's prices, cards and tables the campaign starts on: the first, or "
    "that of a date. Most campaigns leave this as it is."
)
_OF_SOME_GRIDS = {
    "places": ("city", "impassable", "revenue", "planet", "asteroids", "jump_point"),
    "sectors": ("terrain", "city", "revenue", "kind", "income", "boon", "home", "holder"),
    "planets": ("planet", "asteroids", "jump_point", "kind", "income", "boon", "home", "holder"),
}
"""The keys of a place that each sort of grid has no use for."""
_OF_HELD_PLACES = ("income", "boon", "home", "holder", "counters")


def tasks(run: Replay) -> list[dict[str, Any]]:
    return [{"address": name, "text": text, "draft": {}} for name, text in setup_parts(run).items()]


def _config(run: Replay) -> Values:
    return dict(loose(plain(run.source.config)))


def form(run: Replay, name: str, today: date) -> Form:
    campaign, schema = run.campaign, editable(run.source.rulebook.campaign.schema)
    choices: dict[str, Any] = {"players": [[p.name, None, p.title] for p in campaign.players]}
    if name == "map":
        return _map_form(run, choices)
    player = _player_schema(run, schema["properties"]["players"]["additionalProperties"], choices)
    if name == "player":
        joined = {"joined": str(today)} if run.outcomes else {}
        required = {"required": ["name", *player["required"]]}
        return Form(fields_of(player | required, without=["left"]), joined, choices)
    elsewhere = [*_IN_NO_FORM, *(key for keys in _KEYS.values() for key in keys)]
    elsewhere += AMENDABLE if run.outcomes else ()
    schema = fields_of(schema, _KEYS.get(name, ()), () if name in _KEYS else elsewhere, shown=True)
    parts = schema["properties"]
    if name == "game":
        _prepare_game(parts, choices)
    elif name == "players":
        _prepare_players(parts, player, run)
    elif name == "settings":
        choices["settings"] = setting_parts(run.source.rulebook, campaign.settings)
        parts["rules"] = chosen("Settings", "settings", "Any that you leave out has its default.")
    elif name == "theme":
        parts["theme"] = fields_of(parts["theme"], shown=True)
        parts["theme"]["properties"]["banner"] |= {"x-picture": True, "description": ""}
    else:
        choices["zones"] = [[zone] for zone in sorted(available_timezones())]
        parts["timezone"]["x-choices"] = "zones"
        if "figures" in parts:
            parts["figures"]["description"] = _FIGURES
        if "calendar" in parts:
            parts["calendar"] = fields_of(parts["calendar"], shown=True)
    shown = with_nulls_as_words(without_logins(_config(run)))
    values = {key: each for key, each in shown.items() if key in parts}
    banner = campaign.config["theme"].get("banner")
    more = {"pictures": {banner: photo_address(banner)} if banner else {}}
    return Form(schema | {"x-as-listed": True}, values, choices, more)


def _player_schema(run: Replay, player: Schema, choices: dict[str, Any]) -> Schema:
    player = fields_of(player)
    parts = player["properties"]
    for key in ("name", "github"):
        parts[key]["x-wanted"] = True
    parts["github"]["title"] = "GitHub user name"
    parts["colour"]["description"] = ""
    for key in ("joined", "left"):
        parts[key]["x-day"] = True
    cards = run.campaign.catalog.cards
    # Where cards are only for some factions, the rules refuse a player who has none.
    factions = [each for card in cards for each in getattr(card, "factions", ())]
    if factions and "faction" in parts and "faction" not in player["required"]:
        player["required"].append("faction")
    for key in (key for key in ("faction", "fleet", "side") if key in parts):
        of_cards = [getattr(card, key, None) for card in cards]
        of_cards += factions if key == "faction" else ()
        known = [*(each[key] for each in run.source.config["players"].values()), *of_cards]
        names = sorted({str(each) for each in known if each and isinstance(each, str)})
        parts[key]["x-wanted"] = bool(names)
        if "enum" not in parts[key]:
            choices[f"player.{key}"] = [[each] for each in names]
            parts[key]["x-offered"] = names
    return player


def _prepare_game(parts: Schema, choices: dict[str, Any]) -> None:
    layers = {name: bundled_layer(name) for name in bundled_rulesets()}
    choices["games"] = [
        [name, None, "", "", {"words": _game_name(each.data)}] for name, each in layers.items()
    ]
    choices["additions"] = [each for each in choices["games"] if each[0] in ("league", "territory")]
    parts["ruleset"] |= {"title": "The game", "description": "", "x-choices": "games"}
    about = "Plays it as a league, or over a map."
    parts["with"] |= {"title": "Together with", "description": about, "x-choices": "additions"}
    parts[_WITH_THE_GAME] = chosen("Settings", _WITH_THE_GAME, "Any that must change with it.")


def _game_name(rulebook: Values) -> str:
    return ": ".join(rulebook[key] for key in ("game", "title") if key in rulebook)


def choices_for_the_game(run: Replay, new: Values) -> dict[str, Any]:
    """Of the game that the form has chosen. Raises Unreadable."""
    chosen_game = {key: each for key, each in new.items() if key in _KEYS["game"]}
    config = {key: each for key, each in _config(run).items() if key in ("format", "players")}
    return {
        _WITH_THE_GAME: setting_parts(new_game.rulebook_of(run.source.folder, config | chosen_game))
    }


def _prepare_players(parts: Schema, player: Schema, run: Replay) -> None:
    login = player["properties"]["github"]
    player["properties"]["github"] = login | {"description": _UNSEEN}
    about = "Each has a short id, such as ana, by which entries name them."
    for each in run.campaign.players:
        if each.past and each.past[0].title != each.title:
            about += (
                f" {each.past[0].title} has handed their force to {each.title}, whose name "
                "and user name are changed with Replace a player."
            )
    parts["players"] |= {"additionalProperties": player, "description": about, "x-key": "Id"}
    parts["organisers"] = {
        "title": "Players who organise",
        "description": "Organisers who do not play are not shown here, and stay organisers.",
        "items": {"type": "string"},
        "x-among": "players",
        "x-wanted": True,
    }
    title = "Add an organiser who does not play"
    parts[_NEW_ORGANISER] = login | {"title": title, "description": "Their GitHub user name."}


def _map_form(run: Replay, choices: dict[str, Any]) -> Form:
    schema, values = editable(core_reader("map").schema), edits.map_values(run.source)
    parts, book = schema["properties"], run.source.rulebook
    has_planets = "sectors" in values or "planets" in values
    is_held = "map" in book.parts

    def grid(name: str, part: Schema) -> Schema:
        unused = (*_OF_SOME_GRIDS[name], *(() if is_held else _OF_HELD_PLACES))
        place = fields_of(part["additionalProperties"], without=unused)
        for key, each in place["properties"].items():
            each |= {"x-choices": "players"} if key in ("home", "holder") else {}
            each |= {"x-offered": [*TERRAINS]} if key == "terrain" else {}
            each |= {"x-wanted": key in ("home", "city", "planet", "jump_point", "description")}
        return part | {"additionalProperties": place}

    parts |= {name: grid(name, parts[name]) for name in ("places", "sectors")}
    parts["planets"]["additionalProperties"] = grid(
        "planets", parts["planets"]["additionalProperties"]
    )
    pictures = values.get("pictures", {}).values()
    more = {
        "pictures": {each: photo_address(each) for each in pictures},
        "painter": {
            "terrains": [*TERRAINS],
            "names": maps.names(len(run.source.config["title"])),
            "hasPlanets": has_planets,
            "canBeDrawn": is_held and not run.outcomes,
        },
    }
    return Form(schema | {"x-painted": True}, values, choices, more)


def drawn_map(run: Replay, seed: int) -> str:
    """A fair map for the campaign's players."""
    ids = [str(each.name) for each in run.campaign.players][: maps.MOST_PLAYERS]
    if "sectors" in edits.map_values(run.source):
        return maps.starter_map([*ids, "another"][: max(len(ids), 2)], seed)
    return maps.territory_map(max(len(ids), 2), ids, seed)


def edit(run: Replay, name: str, old: Values, new: Values) -> tuple[Values, FieldPath]:
    """The keys of the submission, for a form that began as `old`. Raises Unreadable.

    It also gives the path in the file at which the form's fields begin.
    """
    config, places = without_logins(_config(run)), edits.map_values(run.source)
    wanted, new_places, start = config, places, FieldPath()
    settings = new.pop(_WITH_THE_GAME, {})
    if name == "map":
        new_places = changes.applied(places, changes.between(old, new, places))
    elif name == "player":
        start = ("players", _free_id(config["players"], str(new.get("name", ""))))
        added = {"key": start, "to": new}
        wanted = changes.applied(config, [added] if "name" in new else [])
    else:
        if login := new.pop(_NEW_ORGANISER, None):
            new["organisers"] = [*new.get("organisers", ()), {"github": login}]
        wanted = changes.applied(config, changes.between(old, new, config))
    if name == "game" and wanted != config:
        wanted, new_places = new_game.with_game(run.source.folder, config, wanted, places)
    wanted = changes.applied(wanted, ({"key": ["rules", k], "to": v} for k, v in settings.items()))
    if name == "players":
        players = wanted.get("players", {})
        new_places = new_game.with_homes_passed_on(places, config["players"], players)
    files = {"campaign": (config, wanted), "map": (places, new_places)}
    found = {key: [*changes.between(was, to, was)] for key, (was, to) in files.items()}
    return {key: each for key, each in found.items() if each}, start


def _free_id(players: Values, name: str) -> str:
    for taken in (
        key for key, each in players.items() if fold(str(each.get("name", key))) == fold(name)
    ):
        message = f"There is a player called {name} already, with the id {taken}"
        raise Unreadable(problem("core.name-taken", message, "Give another name.", Mark(CONFIG)))
    words = hyphenate(name) or "player"
    tries = [words.partition("-")[0], words, *(f"{words}-{n + 2}" for n in range(len(players)))]
    tries = tries[1:] if tries[0] in ("the", "a") else tries
    return next(each for each in tries if each not in map(fold, players))
