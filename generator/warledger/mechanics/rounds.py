"""Rounds, which end by the calendar, by the battles fought, or on an organiser's word."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import Any

from warledger.kit.agenda import Task
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.book import Book
from warledger.mechanics.decisions import Decisions
from warledger.mechanics.holders import can_play
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER
from warledger.mechanics.language.values import WORK, Values, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic, deadline_on
from warledger.mechanics.steps import event
from warledger.mechanics.victory import Victory
from warledger.replay.calendar import Deadline
from warledger.replay.procedure import Handler
from warledger.replay.records import hidden, stored

_COST_OF_A_ROUND = 100


class Rounds(Mechanic):
    key = "rounds"
    watches_battles = True

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        blocks = book.blocks("rounds")
        block = ([each for each in blocks if not each.written["fallback"]] or blocks)[-1]
        self.rule, self.written = block.rule, block.written
        self._noun = str(self.written["called"])
        self._title = self._noun.capitalize()
        attribute = book.add_field("campaign", "round", int, stored(1, self._title))
        assert attribute
        attribute.field = ""
        book.add_field("campaign", "round_began", Any, hidden(0))
        book.add_field("campaign", "rounds_ended_by", Any, hidden(()))
        book.add_field("campaign", "battles_this_round", int, hidden(0))
        book.add_field("player", "battles_this_round", int, hidden(0))
        self._has_advance = not book.has_python_for("advance")
        if self._has_advance:
            book.add_parts(["entries", "advance"], {"description": f"Ends the {self._noun}."})

    def compile(self) -> None:
        book, scope, written = self.book, self.book.scope(self.rule), self.written
        self._days, self._battles, self._battles_each, self.last = (
            expression(written[key] or Text("0").placed(written), scope, NUMBER).run
            for key in ("days", "battles", "battles_each", "last")
        )
        with book.noting_rolls({}):
            self._after_round = event(book, "after_round", book.scope)

    def entries(self) -> Mapping[str, Handler]:
        return {
            "advance": lambda campaign, _: self.end_round(
                new_values(campaign), "An organiser ended"
            )
        }

    def end_round(self, values: Values, how: str = "", next_begins: date | None = None) -> None:
        """`how` starts the sentence that says so, as in `An organiser ended`."""
        campaign = values["campaign"]
        values[WORK].use(_COST_OF_A_ROUND, self.written)
        number = campaign.round
        campaign.note(self.rule, f"{how or 'The end of'} {self._noun} {number}")
        self._after_round(values)
        if 0 < self.last(values) <= number and not campaign.finished:
            self.book.needed(Victory).end(values, self.rule, f"{self._title} {number} was the last")
        if campaign.finished:
            return
        with campaign.because(self.rule, f"{self._title} {number + 1} began"):
            campaign.round, campaign.battles_this_round = number + 1, 0
            campaign.round_began = (next_begins or campaign.today).toordinal()
            campaign.rounds_ended_by += (campaign.entry,)
            for player in campaign.players:
                player.battles_this_round = 0

    def deadlines(self, campaign: AnyCampaign) -> list[Deadline]:
        days, entries = self._days(new_values(campaign)), campaign.source.entries
        if days <= 0 or not entries:
            return []
        last = (campaign.round_began or entries[0].when.toordinal()) + days - 1
        return deadline_on(last, f"The last day of {self._noun} {campaign.round}")

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        values = new_values(campaign)
        while (
            not campaign.finished
            and (due := self.deadlines(campaign))
            and due[0].day < campaign.today
        ):
            self.end_round(values, next_begins=due[0].day + timedelta(1))

    def after_battle(self, values: Values) -> None:
        campaign = values["campaign"]
        with campaign.because(self.rule, f"A battle of {self._noun} {campaign.round}"):
            campaign.battles_this_round += 1
            for player in values["battle"].players:
                player.battles_this_round += 1

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        if campaign.finished or not campaign.battles_this_round:
            return
        if self.written["wait_for_decisions"] and self.book.needed(Decisions).are_any_owed(
            campaign
        ):
            return
        values = new_values(campaign)
        battles, each = self._battles(values), self._battles_each(values)
        # With an odd number of players, one may have no one left to play.
        waiting = [player for player in can_play(campaign) if player.battles_this_round < each]
        if 0 < battles <= campaign.battles_this_round or (each > 0 and len(waiting) < 2):
            self.end_round(values)

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        if self._has_advance and campaign.battles_this_round:
            yield Task("advance", [], f"End {self._noun} {campaign.round}", {}, owed=False)

    def stage(self, campaign: AnyCampaign) -> str:
        last = self.last(new_values(campaign))
        return f"{self._title} {campaign.round}" + (
            f" of {max(last, campaign.round)}" if last > 0 else ""
        )

    def chapter(self, campaign: AnyCampaign, entry: Entry) -> str:
        """The entry that ends a round is a part of it."""
        return f"{self._title} {bisect_left(campaign.rounds_ended_by, entry.place, key=_place) + 1}"


def _place(entry: Entry) -> Any:
    return entry.place
