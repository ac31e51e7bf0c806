"""What else must change in the set-up when the game, or who plays it, does."""

from itertools import cycle
from typing import Any

from warledger.games import game_of
from warledger.intake.changes import Values, loose
from warledger.libraries import load_yaml, to_json
from warledger.load import syntax
from warledger.load.files import Folder
from warledger.load.rulebook import Rulebook
from warledger.load.schema import core_schema
from warledger.load.source import CONFIG

_OF_ONE_GAME = ("rules", "house_rules")
_OF_A_PLAYER = ("home", "holder")


def with_game(folder: Folder, old: Values, new: Values, places: Values) -> tuple[Values, Values]:
    """campaign.yaml and map.yaml, filled in from the game's starter. Raises Unreadable."""
    is_another = new.get("ruleset") != old["ruleset"]
    new = {k: each for k, each in new.items() if not (is_another and k in _OF_ONE_GAME)}
    book = rulebook_of(folder, new)
    known = book.campaign.schema["properties"]
    new = _fitted(new, book.campaign.schema)
    if is_another:
        new = _started(new, book)
    for starter in (_starter(each.folder) for each in book.layers):
        own = _for_these_players(starter, new["players"]).get("files", {}).get("map.yaml")
        if own and not all(grid in places for grid in own):
            places = own
    if "sealed_orders" in known and is_another:
        new["sealed_orders"] = True
    return new, places


def rulebook_of(folder: Folder, config: Values) -> Rulebook:
    return game_of(folder, syntax.parse(to_json(config), CONFIG)).rulebook


def _fitted(values: Any, schema: Any) -> Any:
    """Without the keys that the game does not have."""
    known = schema.get("properties") if isinstance(values, dict) else None
    if known is None or schema.get("additionalProperties") is not False:
        return values
    return {key: _fitted(each, known[key]) for key, each in values.items() if key in known}


def _starter(folder: Any) -> Values:
    file = folder and folder / "starter.yaml"
    return dict(loose(load_yaml(file.read_bytes()))) if file and file.exists() else {}


def _started(config: Values, book: Rulebook) -> Values:
    starter = _starter(book.folder)
    examples = starter.get("campaign", {}).get("players", {}).values() or [{}]
    common = core_schema("campaign")["properties"]["players"]["additionalProperties"]["properties"]
    players = {
        name: {k: each for k, each in own.items() if k in common}
        | {k: each for k, each in example.items() if k not in common}
        for (name, own), example in zip(config["players"].items(), cycle(examples))
    }
    own: Values = _for_these_players(starter, players).get("campaign", {})
    return config | own | {"players": players}


def _for_these_players(starter: Values, players: Values) -> Values:
    examples = [*starter.get("campaign", {}).get("players", ())]
    ids: dict[str, str | None] = dict.fromkeys(examples) | dict(
        zip(examples, players, strict=False)
    )

    def renamed(value: Any) -> Any:
        if not isinstance(value, dict):
            return ids.get(value, value) if isinstance(value, str) else value
        return {key: new for key, each in value.items() if (new := renamed(each)) is not None}

    return dict(renamed(starter))


def with_homes_passed_on(places: Values, old: Values, new: Values) -> Values:
    """A player who is taken out leaves their places to one who is added, or to no one."""
    gone, added = (
        [name for name in one if name not in other] for one, other in ((old, new), (new, old))
    )
    heirs: dict[str, str | None] = dict.fromkeys(gone) | dict(zip(gone, added, strict=False))

    def passed_on(place: Values) -> Values:
        holders = {key: heirs.get(place[key], place[key]) for key in _OF_A_PLAYER if key in place}
        return {key: each for key, each in (place | holders).items() if each is not None}

    grid = {name: passed_on(each) for name, each in places.get("places", {}).items()}
    return places | ({"places": grid} if grid else {})
