"""Reminders: an action that a player owes is listed under What next, with its form."""

from collections.abc import Iterator

from warledger.kit.agenda import Task
from warledger.mechanics.actions import Actions
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG
from warledger.mechanics.language.texts import template
from warledger.mechanics.language.values import Run, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.names import suggest


class Reminders(Mechanic):
    def finish(self) -> None:
        book, verbs = self.book, self.book.needed(Actions).verbs
        self._all: list[tuple[Run, Run, str]] = []
        for rule, text, written in book.each("reminders"):
            with book.gathering():
                if (verb := written["action"]) not in verbs:
                    raise fault(f"There is no action `{verb}`", suggest(verb, verbs), verb)
                scope = book.scope(rule, "player")
                applies = expression(written["if"], scope, FLAG).run
                self._all.append((applies, template(text, scope).run, str(verb)))

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        for applies, text, verb in self._all:
            for player in can_play(campaign):
                if applies(values := new_values(campaign, player=player)):
                    draft = {"player": player.name, "do": [{verb: None}]}
                    yield Task("orders", [player], text(values), draft)
