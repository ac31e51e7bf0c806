"""A campaign's game: its rulebook and its ruleset, put together from all the layers of rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from warledger.kit.ruleset import Ruleset, completed
from warledger.load.code import has_python, import_ruleset, is_bundled
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.layer import Layer
from warledger.load.layers import campaign_layers, house_layer, ruleset_layers
from warledger.load.log import Unread, scanning_log
from warledger.load.rulebook import Rulebook
from warledger.load.schema import merge
from warledger.load.source import CONFIG, Source, load, read_again, refuse_a_newer_format
from warledger.problems import Mark, Unreadable, problem
from warledger.replay.replay import bug, voids

if TYPE_CHECKING:
    from warledger.mechanics.book import Book


@dataclass(frozen=True)
class Game:
    rulebook: Rulebook
    ruleset: Ruleset
    python: Ruleset | None
    """The ruleset's own code, without the mechanics."""
    editions: dict[str, "Book"] = field(default_factory=dict)
    """By the id of the amendment that began each. It is empty if no rule has workings."""


def read_campaign(folder: Folder, in_order: Callable[[Source], list[Entry]]) -> tuple[Source, Game]:
    """Raises Unreadable if there is nothing to replay from."""
    with scanning_log(folder) as scanned:
        config = folder.parse(CONFIG)
        refuse_a_newer_format(config)
        first = game_of(folder, config)
        source = load(folder, config, first.rulebook, scanned)
    # House rules in an amendment can make later files readable, other amendments among them.
    game, tried = first, list[str]()
    while (amendments := _with_house_rules(in_order, source)) and tried != (
        ids := [e.id for e in amendments]
    ):
        game, tried = first, ids
        for entry in amendments:
            try:
                game = _amended(game, entry)
            except Unreadable as error:
                source = _without(source, entry, error)
                tried.remove(entry.id)
        source = read_again(source, game.rulebook)
    return source, game


def _with_house_rules(in_order: Callable[[Source], list[Entry]], source: Source) -> list[Entry]:
    if not any(entry.data.get("house_rules") for entry in source.entries):
        return []
    entries = in_order(source)
    void = voids(entries)
    return [each for each in entries if each.data.get("house_rules") and each not in void]


def _without(source: Source, amendment: Entry, error: Unreadable) -> Source:
    """A mistake that it causes in another file is still the amendment's to mend."""
    own = [
        each
        if each.file == amendment.file
        else problem(
            each.rule,
            f"{each.message} ({each.file}, line {each.line})",
            each.hint,
            amendment.at("house_rules"),
        )
        for each in error.problems
    ]
    unread = Unread(amendment.file, amendment.when.date(), own, is_final=True)
    entries = [each for each in source.entries if each.file != amendment.file]
    return replace(source, entries=entries, unread=[*source.unread, unread])


def game_of(folder: Folder, config: Any) -> Game:
    layers = campaign_layers(folder, config)
    if all(each.is_bundled for each in layers):
        return bundled_game(
            *(str(each.data["id"]) for each in sorted(layers, key=lambda e: not e.is_main))
        )
    return _game(layers, folder.before_own_code)


@cache
def bundled_game(*names: str) -> Game:
    return _game(ruleset_layers(Folder(Path()), *names))


def _game(layers: Sequence[Layer], before_own_code: Callable[[Path], None] | None = None) -> Game:
    for folder in (each.folder for each in layers if each.folder):
        if before_own_code and not is_bundled(folder) and has_python(folder):
            before_own_code(folder)
    python = _python_ruleset(layers)
    if python and python.actions:
        parts = python.actions.parts()
        layers = [replace(e, parts=merge(e.parts, parts)) if e.is_python else e for e in layers]
    if python and not any(each.has_workings for each in layers):
        return Game(_checked(lambda: Rulebook(layers), layers), python, python)
    return _with_edition(Game(None, None, python), layers)  # type: ignore[arg-type]


def _amended(game: Game, amendment: Entry) -> Game:
    layers = game.rulebook.layers
    game = game if game.editions else _with_edition(game, layers)
    return _with_edition(game, [*layers, house_layer(amendment["house_rules"], amendment.id)])


def _with_edition(game: Game, layers: Sequence[Layer]) -> Game:
    from warledger.mechanics.composing import composed
    from warledger.mechanics.editions import added_edition, parts_of

    editions = _checked(lambda: added_edition(game.editions, layers, game.python), layers)
    rulebook = _checked(lambda: Rulebook(layers, parts_of(editions)), layers)
    return Game(rulebook, composed(editions), game.python, editions)


def _python_ruleset(layers: Sequence[Layer]) -> Ruleset | None:
    found = [each for each in layers if each.is_python]
    if len(found) > 1:
        message = f"{found[0].data['id']} and {found[1].data['id']} are each a whole game in Python"
        hint = "Use one of them. Only rulesets in YAML can be added to another."
        raise Unreadable(problem("core.schema", message, hint, Mark(CONFIG)))
    try:
        folder = found[0].folder if found else None
        return completed(import_ruleset(folder).RULESET) if folder else None
    except Exception as error:
        raise Unreadable(bug(error, Mark(CONFIG))) from error


def _checked(make: Callable[[], Any], layers: Sequence[Layer]) -> Any:
    """A club's own schemas are compiled at once, so that a faulty one is named as the cause."""
    own = [each for each in layers if not each.is_bundled]
    try:
        made = make()
        if own and isinstance(made, Rulebook):
            for reader in (made.campaign, *map(made.entry, made.kinds)):
                reader.prepare()
    except Unreadable:
        raise
    except Exception as error:
        if not own:
            raise
        message = f"The ruleset's schemas cannot be put together: {type(error).__name__}: {error}"
        hint = "Compare its settings and schemas with those that `warledger new ruleset` writes."
        file = (
            own[-1].file.replace("rulebook.yaml", "schema.yaml") if own[-1].parts else own[-1].file
        )
        raise Unreadable(
            problem("core.bug", message.partition("\n")[0], hint, Mark(file))
        ) from error
    return made
