"""`warledger new season`."""

import shutil
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from warledger import pipeline
from warledger.commands.campaigns import lock, one_campaign, stop_at_errors
from warledger.commands.entries import up_to_date
from warledger.commands.terminal import say
from warledger.intake.accepting import FAIR_DICE, Arrival, take_in
from warledger.load.files import Folder
from warledger.load.scanning import decode
from warledger.load.source import CONFIG
from warledger.names import hyphenate, listed
from warledger.replay.history import STATE
from warledger.views import seasons
from warledger.views.ledger import Ledger
from warledger.views.survivors import Survivors
from warledger.write import clock
from warledger.write.disk import private_folder, save
from warledger.write.next_season import season_files
from warledger.write.recording import state_file
from warledger.write.schemas import editor_schemas
from warledger.write.yamltext import dump, put

_KEPT_BY_DEFAULT = ("damage", "honours", "records")


def new_season(path: Path, old_path: Path, title: str | None, keep: list[str] | None) -> None:
    lock(old := one_campaign(old_path))
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise click.UsageError(f"{path} exists. Name a new or empty folder.")
    if old.path.resolve() in path.resolve().parents:
        raise click.UsageError(f"{path} is inside {old.path}. Name a folder beside it.")
    done, run = up_to_date(old)
    stop_at_errors(old, done.result.errors)
    ledger, now, campaign = Ledger(run), clock.now(), run.campaign
    title = " ".join((title or _next_title(ledger)).split())
    keep = [*campaign.config["seasons"].get("keep", _KEPT_BY_DEFAULT)] if keep is None else keep
    # A club's own Python is run from the disk, so the season is tried out in a real folder.
    with tempfile.TemporaryDirectory() as scratch, clock.on_the_day(run, now):
        new = Folder(Path(scratch, path.resolve().name))
        _set_up(new, ledger, title, keep)
        for stem, entry in _first_entries(ledger, keep, now):
            _add(new, stem, dump(entry).encode(), now)
        shutil.copytree(new.path, path, dirs_exist_ok=True)
    following = {"title": title, "folder": path.resolve().name}
    config = put(decode(old.read(CONFIG)), ["seasons", "next"], following)
    save(old, (done.files if done.accepted else {}) | {CONFIG: config.encode()})
    say(f"Made {path}. Its survivors keep: {listed(keep)}.")
    say(f"Give it its dates in {path / CONFIG}. {old.path / CONFIG} now links to it.")
    if not campaign.finished:
        say(f"{campaign} has not ended, so it is taken as it stands, with no winner.", err=True)


def _next_title(ledger: Ledger) -> str:
    earlier = seasons.earlier(ledger.campaign)
    first = earlier[0]["title"] if earlier else ledger.campaign.name
    return f"{first}, season {len(earlier) + 2}"


def _set_up(new: Folder, ledger: Ledger, title: str, keep: list[str]) -> None:
    """Those who have left are dropped, unless the set-up names them, as a map may."""
    for with_leavers in (False, True):
        save(new, season_files(ledger, title, keep, with_leavers))
        if not (result := pipeline.run(new)).errors:
            break
    stop_at_errors(new, result.errors)
    run = result.replay
    assert run
    save(new, editor_schemas(run.source.rulebook, run.procedure.cards) | {STATE: state_file(run)})


def _first_entries(
    ledger: Ledger, keep: list[str], now: datetime
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each with the stem of its file's name."""
    campaign, survivors = ledger.campaign, Survivors(ledger, keep)
    day = now.astimezone(campaign.source.zone).date()
    for name in survivors.unknown_names():
        say(f"The rulebook lists `{name}` under `seasons`, and there is no such value.", err=True)
    for owner, keys in survivors.rosters():
        head = {"kind": "roster", "date": day, "title": f"The veterans of {owner}"}
        yield f"{day}-{hyphenate(owner.name)}-veterans", head | keys
    if "roster" not in campaign.source.rulebook.kinds:
        values = ((p.name, survivors.own_values(p)) for p in campaign.players if p.present)
        if do := [{"set": name, **own} for name, own in values if own]:
            reason = f"What the players bring from {campaign}."
            yield f"{day}-carried-over", {"kind": "ruling", "date": day, "reason": reason, "do": do}


def _add(new: Folder, stem: str, data: bytes, now: datetime) -> None:
    """One that the rules refuse is kept as a draft, so that it can be mended."""
    decision = take_in(pipeline.run(new), Arrival(data, now, f"log/{stem}.yaml"), FAIR_DICE)
    if decision.errors:
        private_folder(new.path / "drafts")
        save(new, {f"drafts/{stem}.yaml": data})
        why = decision.errors[0].message
        say(f"drafts/{stem}.yaml does not count yet: {why}. Mend it, and `accept` it.", err=True)
    else:
        save(new, decision.files())
