from dataclasses import replace
from pathlib import Path
from random import randrange

import click

from warledger import pipeline
from warledger.commands.campaigns import FOLDER, folder_at, lock, one_campaign, replayed
from warledger.commands.season import new_season
from warledger.commands.terminal import harmless, say
from warledger.games import game_of
from warledger.kit.agenda import Task
from warledger.load.entries import loosely
from warledger.load.files import Folder
from warledger.load.source import CONFIG
from warledger.names import fold, listed, suggest
from warledger.replay.parties import members
from warledger.replay.replay import Replay
from warledger.views import summary
from warledger.views.ledger import Ledger
from warledger.views.survivors import GROUPS
from warledger.views.text import task_text
from warledger.write import clock, maps
from warledger.write.disk import free_name, private_folder, save
from warledger.write.drafts import draft
from warledger.write.starting import filled

_KINDS = [
    *"roster battle friendly evening orders advance deadline amendment ruling news".split(),
    *("map", "ruleset", "season"),
]


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="KIND [DIR]")
@click.option(
    "--player",
    "names",
    multiple=True,
    metavar="ID",
    help="A player or side that it is for. Give two for a battle.",
)
@click.option(
    "--at",
    "place",
    default="",
    metavar="TEXT",
    help="Words of the battle's line in `status`, such as its place.",
)
@click.option(
    "--players",
    "count",
    type=click.IntRange(2, maps.MOST_PLAYERS),
    help="For a map: how many play on it.",
)
@click.option("--python", is_flag=True, help="For a ruleset: write it in Python, and not in YAML.")
@click.option("--from", "old", type=FOLDER, metavar="OLD", help="For a season: the one before it.")
@click.option("--title", help="For a season: its name.")
@click.option(
    "--keep",
    metavar="WHAT",
    help="For a season: any of damage, honours, records and funds, with commas between, or none.",
)
def new(
    words: tuple[str, ...],
    names: tuple[str, ...],
    place: str,
    count: int | None,
    python: bool,
    old: Path | None,
    title: str | None,
    keep: str | None,
) -> None:
    """Write a draft of the next entry, filled in from the state, a map, a ruleset or a season.

    KIND is roster, battle, friendly, evening, orders, advance, deadline, amendment, ruling, news,
    map, ruleset or season.
    """
    kind = next((each for each in words if each in _KINDS), None)
    if kind is None or len(words) > 2:
        raise click.UsageError(f"KIND is {listed(_KINDS, 'or')}.")
    path = Path(words[1 - words.index(kind)] if len(words) == 2 else ".")
    if kind == "map":
        _new_map(path, count)
    elif kind == "ruleset":
        _new_ruleset(path, "python-ruleset" if python else "ruleset")
    elif kind == "season":
        if old is None or len(words) < 2:
            raise click.UsageError("Write `warledger new season DIR --from OLD`.")
        new_season(path, old, title, None if keep is None else _groups(keep))
    else:
        _new_entry(one_campaign(path), kind, names, place)


def _groups(written: str) -> list[str]:
    words = [each for each in fold(written).replace(",", " ").split() if each != "none"]
    for word in (each for each in words if each not in GROUPS):
        raise click.BadParameter(harmless(f"{word}. {suggest(word, GROUPS)}"), param_hint="--keep")
    return words


def _new_entry(folder: Folder, kind: str, names: tuple[str, ...], place: str) -> None:
    lock(folder)
    run, _ = replayed(folder)
    if kind not in run.source.rulebook.kinds:
        raise click.UsageError(f"This campaign has only {listed(run.source.rulebook.kinds)}.")
    with clock.on_the_day(run, now := clock.now()):
        task = _task(run, kind, names, place)
        stem, text = draft(run, kind, task, clock.next_moment(run, now))
    secret = kind == "orders" and run.campaign.config.get("sealed_orders")
    private_folder(folder.path / "drafts")
    name = free_name(folder, stem, "drafts")
    save(folder, {name: text.encode()})
    say(str(folder.path / name))
    say(f"Fill it in, then run `warledger {'seal' if secret else 'accept'}` on it.", err=True)


def _task(run: Replay, kind: str, names: tuple[str, ...], place: str) -> Task | None:
    campaign = run.campaign
    for name in (name for name in names if not members(campaign, name)):
        hint = suggest(name, (player.name for player in campaign.players))
        raise click.UsageError(harmless(f"There is no player {name}. {hint}"))
    tasks = [task for task in summary.agenda(Ledger(run)) if task.kind == kind]
    # A side's name asks for the orders of all of it, but for a battle of any of its players.
    most = None if kind == "orders" else 1
    teams = (
        [each for each in members(campaign, name) if each.present] or members(campaign, name)
        for name in names
    )
    wanted = {each for team in teams for each in team[:most]}
    fitting = [t for t in tasks if wanted <= {*t.players} and fold(place) in fold(t.text)]
    for other in fitting[1:6]:
        say(f"Also open (choose with --player or --at): {task_text(other)}", err=True)
    if fitting and kind == "battle" and names and fitting[0].draft.get("sides") == {}:
        return _between(fitting[0], names, run)
    if fitting:
        return fitting[0]
    if kind in ("roster", "battle", "orders"):
        say(f"No such {kind} is due, so this one is not filled in. See `status`.", err=True)
    if kind == "advance" and campaign.turn:
        return Task(kind, (), "Closes the phase", {"turn": campaign.turn, "phase": campaign.phase})
    if kind == "evening" and names:
        return Task(kind, (), "An evening", {"player": names[0], "with": names[1:], "when": None})
    if kind == "battle" and names:
        return Task(kind, (), "A battle", {"sides": {name: {"units": None} for name in names}})
    return Task(kind, (), kind.title(), {"player": names[0]}) if names else None


def _between(task: Task, names: tuple[str, ...], run: Replay) -> Task:
    """A battle that any players may fight, with these as its sides and all their units listed."""
    choices, sides = summary.all_choices(run), {}
    for player in (members(run.campaign, name)[0].name for name in names):
        units = choices.get(f"units/{player}")
        listed_units = {each.value: None for each in units} if isinstance(units, list) else None
        sides[player] = {"units": listed_units} if listed_units else None
    return replace(task, draft={**task.draft, "sides": sides})


def _new_map(path: Path, count: int | None) -> None:
    folder = Folder(path)
    if folder.has("map.yaml"):
        raise click.UsageError(f"{path / 'map.yaml'} exists. To replace it, delete it first.")
    config = folder.parse(CONFIG) if folder.has(CONFIG) else {}
    ids = [*(config.get("players") or ())] if isinstance(config, dict) else []
    count = count or len(ids)
    game = game_of(folder_at(path), config) if loosely(config, "ruleset") else None
    if game and "map" not in game.rulebook.parts:
        save(folder, {"map.yaml": maps.places_map(randrange(10**6)).encode()})
        say(f"Wrote {path / 'map.yaml'}. A battle names one of its places with `at`.")
        return
    if not 2 <= count <= maps.MOST_PLAYERS:
        raise click.UsageError(f"Say how many play, from 2 to {maps.MOST_PLAYERS}, with --players.")
    if game and not any("map" in layer.parts for layer in game.rulebook.layers):
        save(folder, {"map.yaml": maps.territory_map(count, ids, randrange(10**6)).encode()})
        say(f"Wrote {path / 'map.yaml'}. Each player's home is the town of a realm.")
        return
    players = ids if len(ids) == count else [f"player {n}" for n in range(1, count + 1)]
    save(folder, {"map.yaml": maps.starter_map(players, randrange(10**6)).encode()})
    say(f"Wrote {path / 'map.yaml'}. Its first lines give each player's starting place.")


def _new_ruleset(path: Path, starter: str) -> None:
    if (path / "rules").exists():
        raise click.UsageError(f"{path / 'rules'} exists. Move it away first.")
    files = filled(starter, {})
    if pipeline.campaigns_in(path) == [path]:
        del files[CONFIG]
    save(Folder(path), files)
    say(f"Wrote {path / 'rules'}: a small, complete game to change into your own.")
    if CONFIG not in files:
        say(f"To play it, put `ruleset: ./rules` in {CONFIG}.")
    say(f"`warledger test {path}` runs its cases.")
