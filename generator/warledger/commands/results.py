"""The part of `import` that brings in a spreadsheet of results."""

from dataclasses import replace
from pathlib import Path

import click

from warledger.commands.campaigns import lock, one_campaign, read_given, stop_at_errors
from warledger.commands.entries import save_decisions, up_to_date
from warledger.commands.terminal import say, show_problems
from warledger.intake.accepting import FAIR_DICE, Arrival, take_in_together
from warledger.load import limits
from warledger.load.files import Folder
from warledger.names import counted, hyphenate, listed
from warledger.problems import Problem
from warledger.spreadsheets.cells import Cell, tables
from warledger.spreadsheets.games import games_in
from warledger.spreadsheets.header import sheet_of
from warledger.spreadsheets.reports import new_reports, why_it_takes_no_sheet
from warledger.write import clock
from warledger.write.yamltext import dump


def import_results(file: Path, campaign: Path) -> None:
    lock(folder := one_campaign(campaign, " with --campaign"))
    done, run = up_to_date(folder)
    if why := why_it_takes_no_sheet(run):
        raise click.ClickException(f"{why}, so its results cannot come from a spreadsheet.")
    sheet = sheet_of(tables(read_given(file, limits.SHEET_BYTES), str(file)), str(file))
    games, unplayed = games_in(sheet, run.campaign)
    new, now = new_reports(run, games), clock.now()
    arrivals = []
    for game, report in new:
        row, who = game.first_cell.mark.line + 1, "-".join(each.name for each in game.scores)
        name = f"log/{game.date[:10]}-row-{row}-{hyphenate(who)}.yaml"
        arrivals.append(Arrival(dump(report).encode(), now, name))
    decisions = take_in_together(done.result, arrivals, FAIR_DICE)
    problems = [
        _in_its_row(each, game.first_cell)
        if each.file == decision.name
        else each.under(folder.path)
        for (game, _), decision in zip(new, decisions, strict=True)
        for each in decision.problems
    ]
    stop_at_errors(Folder(Path()), problems)
    save_decisions(folder, done, decisions)
    show_problems(Folder(Path()), problems, err=True)
    if sheet.unused:
        say(f"These columns were not used: {listed(each.text for each in sheet.unused)}.")
    if unplayed:
        rows = listed(each.mark.line + 1 for each in unplayed)
        say(f"These rows hold no result, and were left out: {rows}.")
    known = len(games) - len(new)
    say(
        f"Imported {counted(len(new), 'game')}."
        + (f" The log had {known} already." if known else "")
    )


def _in_its_row(found: Problem, first: Cell) -> Problem:
    row = first.mark.line + 1
    return replace(
        found, file=first.mark.file, line=row, column=1, message=f"Row {row}: {found.message}"
    )
