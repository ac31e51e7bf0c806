"""Actions: what a player may do under `do`. One declaration gives its schema, check and price."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from warledger.kit.actions import carry_out
from warledger.kit.agenda import Choices, Task, orders_task
from warledger.kit.blocks import Block, Cell, Section
from warledger.kit.offers import action_row, described, form_choices, within_reach
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.action import YamlAction
from warledger.mechanics.book import Book
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.values import fault
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.prices import Cost
from warledger.mechanics.reading import REMOVED_ACTIONS
from warledger.names import suggest
from warledger.problems import Refusal
from warledger.replay.parties import members
from warledger.replay.procedure import Handler
from warledger.replay.records import Record


class Brought(NamedTuple):
    """An action that a mechanic brings, and that no rule declares."""

    verb: str
    rule: str
    schema: Schema
    cost: Cost | None = None
    """The price of the `unit` that it adds."""
    applies: Callable[[AnyCampaign], bool] = lambda campaign: True
    """Whether the rules page lists it."""

    def row(self, campaign: AnyCampaign) -> list[Cell]:
        costs = [self.cost.in_words(campaign, ["unit"])] if self.cost else []
        return action_row(self.verb, self.schema["properties"], self.schema["description"], costs)


class Actions(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.declared: list[YamlAction] = []
        self.verbs: dict[str, Any] = {}
        """The function for each verb, including those that other mechanics bring."""
        self.purse = ""
        """The player's counter that the task of giving orders names."""
        self.removed = {
            name: name for each in book.blocks(REMOVED_ACTIONS) for name in each.written
        }
        self._brought: list[Brought] = []

    def bring(self, action: Brought, function: Any, at: object) -> None:
        if action.verb not in self.removed:
            self._add_verb(action.verb, action.schema, function, at)
        self._brought.append(action)

    def _add_verb(self, verb: str, schema: Schema, function: Any, at: object) -> None:
        python_verbs = self.book.rulebook.parts["actions"]
        if verb in python_verbs or verb in self.verbs:
            hint = "Choose another name for it."
            if any(each.verb == verb for each in self._brought):
                hint += f" To replace that one, write `{verb}: removed` in another rule."
            raise fault(f"There is an action `{verb}` already", hint, at)
        self.verbs[verb] = function
        self.book.add_parts(["actions", verb], schema)

    def compile(self) -> None:
        book = self.book
        for each in book.each("actions"):
            with book.gathering():
                action = YamlAction(each, book)
                self._add_verb(
                    action.verb, action.schema(self._givers.removesuffix("s")), action, each.name
                )
                self.declared.append(action)
                self.purse = self.purse or action.purse

    @property
    def _givers(self) -> str:
        """The campaign's table of those who give orders."""
        python = self.book.python
        return python.actions.givers if python and python.actions else "players"

    def finish(self) -> None:
        book = self.book
        for name in self.removed:
            with book.gathering():
                self._check_removal(name)
        if self._takes_orders_itself:
            book.add_parts(["entries", "orders"], {"required": ["player"]})

    def _check_removal(self, name: Text) -> None:
        brought = [each.verb for each in self._brought]
        if name not in brought:
            rules = (each.rule for each in self.declared if each.verb == name)
            hint = suggest(name, brought)
            if rule := next(rules, ""):
                hint = f"Remove it from the rule that declares it, which is `{rule}`."
            raise fault(f"This rule has no `{name}` to remove", hint, name)

    def entries(self) -> Mapping[str, Handler]:
        return {"orders": _orders}

    @property
    def _takes_orders_itself(self) -> bool:
        return bool(self.verbs) and not self.book.has_python_for("orders")

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        if not self._takes_orders_itself or not (self.declared or self.purse):
            return
        for player in can_play(campaign):
            text = "Give orders"
            if self.purse:
                text += f", with {getattr(player, self.purse):,} {player.fields[self.purse].label}"
            yield orders_task(player, text)

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: Choices = {}
        for giver in self._able(campaign):
            for action in self.declared:
                found |= form_choices(action, giver)
        return found

    def _able(self, campaign: AnyCampaign) -> list[Record]:
        if self._givers == "players":
            return can_play(campaign)
        return [each for each in getattr(campaign, self._givers) if members(campaign, each.name)]

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        is_a_giver = record.parent is campaign and record.home.name == self._givers
        if is_a_giver and not campaign.finished and record in self._able(campaign):
            title = "More that can be done" if self.book.python else "What can be done now"
            yield from within_reach(self.declared, record, title)

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        brought = (e for e in self._brought if e.rule == rule and e.verb not in self.removed)
        rows = [each.row(campaign) for each in brought if each.applies(campaign)]
        return described(self.declared, campaign, rule, rows)


def _orders(campaign: AnyCampaign, entry: Entry) -> None:
    player = campaign.player(entry["player"])
    if "roster" in campaign.source.rulebook.kinds and not player.roster:
        raise Refusal("core.roster", f"{player} has no roster yet", "File a roster first.")
    carry_out(entry["do"], {}, player)
