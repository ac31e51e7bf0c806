"""Files to entries to a ledger. Every command that reads a campaign starts here."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random

from warledger.games import read_campaign
from warledger.kit.past import keep_past
from warledger.kit.ruleset import Ruleset
from warledger.kit.sealing import key_problems
from warledger.kit.void import try_void
from warledger.load.entries import Entry
from warledger.load.files import Folder
from warledger.load.photos import check_photos
from warledger.load.source import CONFIG, Source
from warledger.names import suggest
from warledger.problems import Problem, Refusal, Unreadable, problem
from warledger.replay.blame import blamed_correction
from warledger.replay.campaign import Campaign
from warledger.replay.diagnosis import diagnosed
from warledger.replay.guard import changed_history, damaged
from warledger.replay.history import keep_history, recorded_history, still_refused
from warledger.replay.order import Order, in_order, latest_effect, side_orders
from warledger.replay.records import state_of
from warledger.replay.replay import Replay, bug, replay
from warledger.replay.rulings import UNDONE


@dataclass
class Result:
    folder: Folder
    problems: list[Problem]
    replay: Replay | None = None
    """None if the campaign's set-up could not be read."""
    new: list[Entry] = field(default_factory=list)
    """The entries that state.yaml, if there is one, does not know yet."""
    refused: dict[str, list[Problem]] = field(default_factory=dict)
    """The files that state.yaml lists as refused. They are left out of the replay."""

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.is_error]


def run(
    folder: Folder,
    rollers: Mapping[str, Random] | None = None,
    at_own_time: Container[str] = (),
    for_a_site: bool | Callable[[Source], bool] = False,
    arriving: str = "",
) -> Result:
    """`rollers` names the files whose missing dice are to be rolled.

    A new entry takes effect after all the recorded ones, unless `at_own_time` names its file.
    `for_a_site` also keeps what charts and old maps show of the past. It can be a function
    that says, once the files are read, whether a site will be made.
    `arriving` names the file that is being taken in, whose place in the log is settled.
    """
    state_problems: list[Problem] = []
    try:
        history = recorded_history(folder)
    except Unreadable as error:
        history, state_problems = None, [damaged(error)]
    refused = still_refused(folder, history) if history else {}
    refused = {name: found for name, found in refused.items() if name not in at_own_time}

    def ordered(source: Source) -> list[Entry]:
        return in_order(source, history, at_own_time).entries if history else source.entries

    try:
        # Laying None over a file leaves it out.
        source, game = read_campaign(folder.plus(dict.fromkeys(refused, None)), ordered)
        order = in_order(source, history, at_own_time) if history else None
        if history and order:
            source.entries = order.entries
            source.side_orders = side_orders(order, history, at_own_time)
        observers = [keep_history] if history else []
        for_a_site = for_a_site(source) if callable(for_a_site) else for_a_site
        if for_a_site:
            observers.append(keep_past)
        if_void = [try_void] if for_a_site else []
        replayed = replay(source, game.ruleset, rollers or {}, observers, for_a_site, if_void)
    except Unreadable as error:
        return Result(folder, error.problems)
    new = order.new if order else []
    problems = [
        *replayed.opening_problems,
        *key_problems(source.config),
        *(blamed_correction(replayed, history, order) if history and order else ()),
        *diagnosed(replayed, {each.file for each in new}, arriving),
        *_failures_in_summaries(replayed),
        *state_problems,
        *(changed_history(replayed, history, order) if history and order else ()),
        *check_photos(source),
        *(each for found in refused.values() for each in found),
    ]
    recorded = {each.file for each in order.recorded.values()} if order else set()
    problems = [
        replace(each, severity="error")
        if each.rule == UNDONE and each.file not in recorded
        else each
        for each in problems
    ]
    if not (history and history.setup) and source.config["format"] == 1 and not arriving:
        problems = _with_advice_to_upgrade(problems, new, order)
    return Result(folder, problems, replayed, new, refused)


def _with_advice_to_upgrade(
    problems: list[Problem], new: list[Entry], order: Order | None
) -> list[Problem]:
    """Version 0.1.0 counted an unrecorded entry at its own date, and let any ruling pass."""
    latest = latest_effect(order.recorded.values()) if order else None
    late = {each.file for each in new if latest and each.when < latest}
    advice = "If it was filed with warledger 0.1.0, `warledger upgrade` lets it count as it did."
    return [
        replace(each, hint=f"{each.hint} {advice}")
        if each.is_error and (each.file in late or each.rule == UNDONE)
        else each
        for each in problems
    ]


def _failures_in_summaries(replayed: Replay) -> Iterator[Problem]:
    """`status`, the forms and the recorder all ask the ruleset these, so `check` does too."""
    ruleset, campaign = ruleset_of(replayed), replayed.campaign
    try:
        if not campaign.finished:
            list(ruleset.agenda(campaign))
            ruleset.stage(campaign)
        ruleset.standing(campaign)
        # These two are slow, and the bundled rulesets' own tests cover them.
        if not all(each.is_bundled for each in campaign.source.rulebook.layers):
            ruleset.choices(campaign)
            state_of(campaign)
            yield from _figures_without_a_rule(campaign)
    except Refusal as error:
        yield problem(error.rule, error.message, error.hint, campaign.config["ruleset"])
    except Exception as error:
        yield bug(error, campaign.config["ruleset"])


def _figures_without_a_rule(campaign: Campaign) -> Iterator[Problem]:
    rules = campaign.source.rulebook.rules
    kinds = dict.fromkeys(type(each) for each in (campaign, *campaign.descendants()))
    cited = {each.rule: name for kind in kinds for name, each in kind.figures.items()}
    for rule in sorted(cited.keys() - {"", *rules}):
        message = f"The figure `{cited[rule]}` names the rule {rule}, which is not in the rulebook"
        found = problem("core.bug", message, suggest(rule, rules), campaign.config["ruleset"])
        yield replace(found, severity="warning")


def ruleset_of(replayed: Replay) -> Ruleset:
    assert isinstance(replayed.procedure, Ruleset)
    return replayed.procedure


def campaigns_in(path: Path) -> list[Path]:
    """The campaign at a path, or those in the folders just below it."""
    if (path / CONFIG).exists():
        return [path]
    return sorted(found.parent for found in path.glob(f"*/{CONFIG}"))
