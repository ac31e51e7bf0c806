"""Actions: what a player may do under `do`. One declaration gives its schema, check and price."""

from collections.abc import Iterator, Mapping
from typing import Any

from warledger.kit.actions import carry_out
from warledger.kit.agenda import Choices, Task, orders_task
from warledger.kit.blocks import Block, Section
from warledger.kit.offers import described, form_choices, within_reach
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.mechanics.action import YamlAction
from warledger.mechanics.book import Book
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.values import fault
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.procedure import Handler
from warledger.replay.records import Record


class Actions(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.declared: list[YamlAction] = []
        self.verbs: dict[str, Any] = {}
        """The function for each verb, including those that other mechanics bring."""
        self.purse = ""
        """The player's counter that a form's running total is compared with."""

    def add_verb(self, verb: str, schema: Schema, function: Any, at: object) -> None:
        python_verbs = self.book.rulebook.parts["actions"]
        if verb in python_verbs or verb in self.verbs:
            hint = "Choose another name for it."
            raise fault(f"There is an action `{verb}` already", hint, at)
        self.verbs[verb] = function
        self.book.add_parts(["actions", verb], schema)

    def compile(self) -> None:
        book = self.book
        for each in book.each("actions"):
            with book.gathering():
                action = YamlAction(each, book)
                self.add_verb(action.verb, action.schema(), action, each.name)
                self.declared.append(action)
                self.purse = self.purse or action.purse

    def finish(self) -> None:
        book = self.book
        if self._takes_orders_itself:
            budget = {"x-budget": "purse/{player}"} if self.purse else {}
            book.add_parts(["entries", "orders"], {"required": ["player"], **budget})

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
        for player in can_play(campaign):
            if self.purse and self._takes_orders_itself:
                found[f"purse/{player.name}"] = getattr(player, self.purse)
            for action in self.declared:
                found |= form_choices(action, player)
        return found

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        if not campaign.finished and isinstance(record, Player) and record in can_play(campaign):
            title = "More that can be done" if self.book.python else "What can be done now"
            yield from within_reach(self.declared, record, title)

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        return described(self.declared, campaign, rule)


def _orders(campaign: AnyCampaign, entry: Entry) -> None:
    player = campaign.player(entry["player"])
    if "roster" in campaign.source.rulebook.kinds and not player.roster:
        raise Refusal("core.roster", f"{player} has no roster yet", "File a roster first.")
    carry_out(entry["do"], {}, player)
