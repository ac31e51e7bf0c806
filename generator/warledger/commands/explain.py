import sys

import click

from warledger.commands.campaigns import folder_and_rest, one_campaign, replayed
from warledger.commands.terminal import harmless, say
from warledger.load.entries import entry_id
from warledger.names import fold, suggest
from warledger.problems import Refusal
from warledger.views.ledger import Ledger
from warledger.views.text import entry_text, record_text


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="[DIR] PLAYER|UNIT|ENTRY")
def explain(words: tuple[str, ...]) -> None:
    """Print the statements behind the numbers of a player, unit, side or place, or of an entry.

    `campaign` stands for the campaign's own numbers.
    """
    folder, rest = folder_and_rest(words)
    name = " ".join(rest)
    run, status = replayed(one_campaign(folder), for_a_site=True)
    ledger, campaign = Ledger(run), run.campaign
    outcomes = [each for each in run.outcomes if fold(each.entry.id) == fold(entry_id(name))]
    records = campaign.named(name) or [p for p in campaign.players if fold(p.title) == fold(name)]
    if not records and fold(name) in ("campaign", fold(campaign.name)):
        records = [campaign]
    if not outcomes and not records:
        known = [*map(campaign.label, ledger.records), *(each.entry.id for each in run.outcomes)]
        raise click.UsageError(harmless(f"Nothing is called {name}. {suggest(name, known)}"))
    if len(records) > 1:
        try:
            records = [campaign.find(name)]
        except Refusal as refusal:
            raise click.UsageError(harmless(f"{refusal.message}. {refusal.hint}")) from None
    texts = [record_text(ledger, record) for record in records]
    say("\n\n".join(texts + [entry_text(ledger, outcome) for outcome in outcomes]))
    sys.exit(status)
