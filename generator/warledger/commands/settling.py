from pathlib import Path

import click

from warledger.commands.campaigns import folder_argument, lock, one_campaign, stop_at_errors
from warledger.commands.entries import save_decisions, up_to_date
from warledger.commands.terminal import say
from warledger.intake import settling
from warledger.intake.accepting import FAIR_DICE, Decision, take_in
from warledger.views.ledger import Ledger
from warledger.views.words import gist
from warledger.write import clock


@click.command()
@folder_argument
def settle(folder: Path) -> None:
    """Settle overdue games by the calendar's rule, and whatever else has fallen due."""
    lock(campaign := one_campaign(folder))
    done, run = up_to_date(campaign)
    stop_at_errors(campaign, done.result.errors)
    result, now, decisions = done.result, clock.now(), list[Decision]()
    while (games := settling.overdue_games(run, now)) or settling.passed_deadline(run, now):
        arrival = (
            settling.default_result(run, games[0], now)
            if games
            else settling.deadline_entry(run, now)
        )
        decision = take_in(result, arrival, FAIR_DICE)
        stop_at_errors(campaign.plus({decision.name: arrival.data}), decision.errors)
        assert decision.after
        if not decision.outcome.changes:
            break
        result, run = decision.after, decision.run
        decisions.append(decision)
    save_decisions(campaign, done, decisions)
    for each in decisions:
        say(f"Wrote {campaign.path / each.name}: {gist(Ledger(each.run), each.outcome.entry)}")
    if not decisions:
        say("Nothing is to be settled. `warledger status` shows what is due when.")
