"""Victory: who leads, when the campaign ends, and who has then won."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from warledger.kit.blocks import Cell, Grid, Phrase, Section, Value
from warledger.kit.victory import end_campaign, leaders, who_leads
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.book import Book, Declared, Step
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.values import AT, Values, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic, deadline_on
from warledger.mechanics.steps import said
from warledger.replay.calendar import Deadline
from warledger.replay.records import Record


class _Condition:
    """One rule's `victory`."""

    def __init__(self, declared: Declared, book: Book) -> None:
        self.rule, written = declared.rule, declared.written
        self.title, self.holder = book.title(self.rule), str(written["for"])
        if self.holder not in book.holders:
            hint = "Give teams a counter, such as `team.points`, or write `teams: true`."
            raise fault("This campaign has no teams", hint, written.at("for"))
        whole, each = book.scope(self.rule), book.scope(self.rule, self.holder)

        def compiled(key: str, scope: Scope, kind: Any, default: str) -> Any:
            return expression(written[key] or Text(default).placed(written), scope, kind).run

        self.applies = compiled("if", whole, FLAG, "true")
        self.ends_when = compiled("ends_when", whole, FLAG, "false")
        self.ends_on = compiled("ends_on", whole, NUMBER, "0")
        self._wins_when = written["wins_when"] and compiled("wins_when", each, FLAG, "")
        self.by = {str(k): (v, expression(v, each, NUMBER).run) for k, v in written["by"].items()}
        self._everyone = book.holders[self.holder].everyone

    def scores(self, values: Values, among: Any = None) -> dict[Record, tuple[int, ...]]:
        values = {key: each for key, each in values.items() if key != "player"}
        return {
            record: tuple(run(values | {self.holder: record}) for _, run in self.by.values())
            for record in among or self._everyone(values)
        }

    def winners(self, values: Values) -> list[Record]:
        everyone = self._everyone(values) if self._wins_when else ()
        return [each for each in everyone if self._wins_when(values | {self.holder: each})]

    def cell(self, record: Record, label: str, number: int) -> Cell:
        """A plain counter links to its statement."""
        name = self.by[label][0].removeprefix(f"{self.holder}.")
        return Value(record, name) if name in record.shown_fields else number


class Victory(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._conditions: list[_Condition] = []
        book.effects["end"] = self._effect

    def compile(self) -> None:
        for each in self.book.blocks("victory"):
            with self.book.gathering():
                self._conditions.append(_Condition(each, self.book))
        self.is_idle = not self._conditions

    def _in_force(self, values: Values) -> list[_Condition]:
        return [each for each in self._conditions if each.applies(values)]

    def _ranking(self, values: Values) -> _Condition | None:
        """Of the rules that rank the players or teams, the last that applies."""
        return next((each for each in reversed(self._in_force(values)) if each.by), None)

    def end(self, values: Values, rule: str, why: str) -> None:
        """Ends the campaign. Whoever leads has won."""
        end_campaign(values["campaign"], self.leading(values), rule, why, values[AT])

    def leading(self, values: Values) -> list[Record]:
        campaign, ranking = values["campaign"], self._ranking(values)
        ahead = [record for each in self.book.mechanics for record in each.ahead(campaign)]
        return ahead or (leaders(ranking.scores(values)) if ranking else [])

    def _effect(self, written: Text, scope: Scope, book: Book) -> tuple[Step, Scope]:
        """`end: player` names the winner, and `end: true` leaves it to the standings."""
        winner, text, rule = expression(written, scope), said(scope, book).run, scope.rule
        if not (winner.kind.cls or winner.literal is True):
            raise fault(
                "`end` needs the winner",
                "Write `end: player`, or `end: true` for whoever leads.",
                written,
            )

        def run(values: Values) -> bool:
            if winner.literal:
                self.end(values, rule, text(values))
            else:
                ahead = [*filter(None, [winner.run(values)])]
                end_campaign(values["campaign"], ahead, rule, text(values), values[AT])
            return True

        return run, scope

    def deadlines(self, campaign: AnyCampaign) -> Iterator[Deadline]:
        values = new_values(campaign)
        for each in self._in_force(values):
            yield from deadline_on(each.ends_on(values), "The last day of the campaign")

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        values = new_values(campaign)
        # An amendment may be there to move the date.
        for each in self._in_force(values) if entry.kind != "amendment" else ():
            if 0 < (last := each.ends_on(values)) < entry.day.toordinal() and not campaign.finished:
                self.end(values, each.rule, f"The last day was {date.fromordinal(last)}")

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        values = new_values(campaign)
        for each in self._in_force(values):
            if campaign.finished or campaign.dice.owed:
                return
            why = f"The rule “{each.title}” was met"
            if winners := each.winners(values):
                end_campaign(campaign, leaders(each.scores(values, winners)), each.rule, why)
            elif each.ends_when(values):
                self.end(values, each.rule, why)

    def ranks_by(self, campaign: AnyCampaign) -> list[str]:
        """The expressions that the standings show, such as `player.gold`."""
        ranking = self._ranking(new_values(campaign))
        return [written for written, _ in ranking.by.values()] if ranking else []

    def standing(self, campaign: AnyCampaign) -> Cell:
        values = new_values(campaign)
        ranking = self._ranking(values)
        scores = ranking.scores(values) if ranking else {}
        if not (ranking and scores and campaign.battles):
            return None
        ahead, label = leaders(scores), next(iter(ranking.by))
        figure = Phrase(f"{label.lower()}:", ranking.cell(ahead[0], label, scores[ahead[0]][0]))
        return who_leads(ahead, "on", figure)

    def standings(self, campaign: AnyCampaign) -> list[Section]:
        return [*self.sections(campaign, campaign)]

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        values = new_values(campaign)
        if record is campaign and (ranking := self._ranking(values)):
            scores = sorted(ranking.scores(values).items(), key=lambda each: each[1], reverse=True)
            rows = [
                [who, *(ranking.cell(who, *each) for each in zip(ranking.by, numbers, strict=True))]
                for who, numbers in scores
            ]
            has_a_table = any(each.lists_the_players for each in self.book.mechanics)
            yield Section(
                ranking.title if has_a_table else "The standings",
                Grid([ranking.holder.title(), *ranking.by], rows),
                rule=ranking.rule,
            )
