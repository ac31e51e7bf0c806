import sys
from pathlib import Path

import click
import yaml

from warledger.bundled import RULESETS
from warledger.commands.campaigns import stop_at_errors, warn_of_own_code
from warledger.commands.terminal import say
from warledger.load.files import Folder
from warledger.load.layers import bundled_rulesets
from warledger.names import listed
from warledger.problems import Unreadable
from warledger.write.cases import cases_of, rulebook_of, unoffered_choices, untested_rules


@click.command()
@click.argument("ruleset", default=".", metavar="[DIR|RULESET]")
@click.option("--only", default="", metavar="TEXT", help="Run the cases whose name contains this.")
def test(ruleset: str, only: str) -> None:
    """Run the YAML cases of a ruleset's folder, of a campaign's own, or of a bundled one."""
    path = RULESETS / ruleset if ruleset in bundled_rulesets() else Path(ruleset).absolute()
    books = [*path.glob("rulebook.yaml"), *path.glob("*/rulebook.yaml")]
    if not books:
        raise click.UsageError(f"There is no rulebook.yaml in {ruleset} or a folder just below it.")
    passed = failed = 0
    for folder in (book.parent for book in books):
        try:
            rulebook_of(folder, warn_of_own_code)
        except Unreadable as error:
            stop_at_errors(Folder(folder.parent), error.problems, "No case was run")
        try:
            results = [(case, case.faults()) for case in cases_of(folder) if only in case.name]
            untested, unoffered = untested_rules(folder), unoffered_choices(folder)
        except (yaml.YAMLError, KeyError, TypeError, ValueError) as error:
            hint = "A case file has `campaign`, `log` and `cases`, and `after` names an entry."
            raise click.ClickException(f"{folder} cannot be tested: {error}\n{hint}") from error
        for case, faults in results:
            passed, failed = passed + (not faults), failed + bool(faults)
            if faults:
                say("\n    ".join([case.name, *faults]), fg="red")
        if untested:
            say(f"No case names {listed(untested, 'or')}.", fg="yellow")
        for name in unoffered:
            say(f"The schema names the list `{name}`, which no case's `choices` has.", fg="yellow")
    if only and not passed + failed:
        say(f"No case has `{only}` in its name.", fg="yellow")
    say(f"{passed} passed, {failed} failed")
    sys.exit(int(bool(failed) or not passed))
