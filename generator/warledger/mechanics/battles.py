"""Battles: the keys of a report, the briefing before one, and the steps after it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import attrgetter
from typing import Any

from warledger.kit.agenda import Choices, Task
from warledger.kit.blocks import Cell, Grid, Section
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.book import Book, check_name
from warledger.mechanics.fight import Fight, Side, read_fight
from warledger.mechanics.holders import present
from warledger.mechanics.language.kinds import FLAG, NUMBER, Attribute, Kind, list_of
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.texts import Amount, amount, template
from warledger.mechanics.language.values import Values, fault, in_words, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.reports import SIDE_PATH, UNIT_PATH, Reports
from warledger.mechanics.result import Result
from warledger.mechanics.steps import event
from warledger.replay.base_records import Player
from warledger.replay.procedure import Handler

_KEYS = ("report", "briefing", "after_battle", "after_forfeit")


class Battles(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.battle, self.side = Kind("record", "the battle"), Kind("record", "a side")
        self._add_attributes()
        self.reports = Reports(book, self.battle, self.side)
        self.briefing: dict[str, tuple[str, Amount]] = {}
        """Each number that is worked out before a battle, with its rule."""
        for each in book.each("briefing"):
            with book.gathering():
                check_name(each.name)
                if each.name in self.side.declared:
                    raise fault(
                        f"Every side has `{each.name}` already", "Choose another name.", each.name
                    )
                self.side.declared[each.name] = self.reports.given(each.name, NUMBER)

    def _add_attributes(self) -> None:
        holders = self.book.holders
        player, unit = holders["player"].kind, holders["unit"].kind

        def read(kind: Kind, get: Callable[[Any], Any]) -> Attribute:
            return Attribute(kind, lambda it, _: get(it))

        def winners(fight: Fight) -> list[Player]:
            return [player for side in fight.sides if side.won for player in side.players]

        def opponents(side: Side) -> list[Player]:
            return [player for enemy in side.enemies for player in enemy.players]

        self.battle.declared |= {
            "players": read(list_of(player), attrgetter("players")),
            "sides": read(list_of(self.side), attrgetter("sides")),
            "winners": read(list_of(player), winners),
            "winner": read(player, lambda fight: next(iter(winners(fight)), None)),
            "drawn": read(FLAG, lambda fight: not any(s.won or s.lost for s in fight.sides)),
        }
        self.side.declared |= {
            **{name: read(FLAG, attrgetter(name)) for name in ("won", "lost", "forfeited")},
            **{name: read(NUMBER, attrgetter(name)) for name in ("score", "against")},
            "drew": read(FLAG, lambda side: not (side.won or side.lost)),
            "margin": read(NUMBER, lambda side: side.score - side.against),
            "player": read(player, lambda side: side.players[0]),
            "units": read(list_of(unit), lambda side: [*side.units]),
            "enemy": read(self.side, lambda side: next(iter(side.enemies), None)),
            "opponents": read(list_of(player), opponents),
            "opponent": read(player, lambda side: next(iter(opponents(side)), None)),
        }
        player.declared["in_battle"] = Attribute(
            self.side, lambda each, values: values["battle"].side_of(each), needs="battle"
        )
        unit.declared["fought"] = Attribute(
            FLAG, lambda each, values: each in values["battle"].units, needs="battle"
        )
        self.book.language.implied |= {
            "side": ["player.in_battle"],
            "enemy": ["side.enemy"],
            "opponent": ["side.opponent"],
            "report": ["unit.report", "player.in_battle"],
        }

    def scope(self, rule: str, *holders: str) -> Scope:
        return self.book.scope(rule, *holders).plus(battle=self.battle)

    def compile(self) -> None:
        book = self.book
        self.reports.compile(self.scope)
        for each in book.each("briefing"):
            with book.gathering():
                scope = book.scope(each.rule, "player").plus(opponent=book.holders["player"].kind)
                scope = (
                    scope.plus(place=book.holders["place"].kind)
                    if "place" in book.holders
                    else scope
                )
                label = template(Text(in_words(each.name)).placed(each.name), scope)
                self.briefing[each.name] = each.rule, amount(each.written, scope, label)
        self._after_battle = event(book, "after_battle", self.scope)
        self._after_forfeit = event(book, "after_forfeit", self.scope)

    def finish(self) -> None:
        for (subject, purpose), about in self.book.rolls.items():
            if subject == "player" or (subject == "unit" and self.reports.has_units):
                path = SIDE_PATH if subject == "player" else UNIT_PATH
                roll = {"description": about, "x-seldom": subject == "unit"}
                self.book.add_parts([*path, "x-rolls", purpose], roll)

    def wrapped(self, kind: str, handler: Handler) -> Handler:
        book = self.book
        is_used = any(map(book.blocks, _KEYS)) or any(m.watches_battles for m in book.mechanics)
        if kind != "battle" or not is_used:
            return handler
        return lambda campaign, entry: self._apply(campaign, entry, handler)

    def _apply(self, campaign: AnyCampaign, entry: Entry, handler: Handler) -> None:
        book = self.book
        fight = read_fight(campaign, entry, not book.has_python_for("battle"), book.cooperative)
        values = new_values(campaign, battle=fight)
        self.reports.read(fight, values)
        for hook in book.hooks("before_battle"):
            with campaign.attempt():
                hook(values)
        briefings = [(side, self._brief(side, values)) for side in fight.sides if self.briefing]
        if result := book.mechanic(Result):
            result.decide(values)
        else:
            handler(campaign, entry)
        if (record := campaign.battles.get(entry.id)) is None:
            return
        fight.take_result(record)
        for side, lines in briefings if record.result != "forfeit" else ():
            for rule, text in lines:
                campaign.note(rule, text, side.party, side.written)
        for hook in book.hooks("on_result"):
            hook(values)
        if record.result != "forfeit":
            self._after_battle(values)
        elif not fight.is_an_unplayed_draw:
            self._after_forfeit(values)
        for hook in book.hooks("after_battle"):
            hook(values)

    def _brief(self, side: Side, values: Values) -> list[tuple[str, str]]:
        opponent = side.enemies[0].players[0] if side.enemies else None
        place = values["battle"].given.get("place")
        own, lines = values | {"player": side.players[0], "opponent": opponent, "place": place}, []
        for name, (rule, worked_out) in self.briefing.items():
            side.given[name] = number = worked_out.number(own)
            lines += [(rule, f"{in_words(name)} for {side.party}: {number:,}")] if number else []
        return lines

    def briefed(self, player: Player, opponent: Player, place: Any = None) -> dict[str, Cell]:
        """What `briefing` gives a player against an opponent, by label."""
        values = new_values(player.campaign, player=player, opponent=opponent, place=place)
        return {in_words(name): each.total(values) for name, (_, each) in self.briefing.items()}

    def completed(self, campaign: AnyCampaign, task: Task) -> Task:
        if task.kind != "battle" or len(task.players) != 2 or self.book.cooperative:
            return task
        briefing, place = dict(task.briefing), None
        for each in self.book.mechanics:
            place = place or each.place_of(campaign, task)
        for player, opponent in (task.players, task.players[::-1]):
            numbers = self.briefed(player, opponent, place).items()
            briefing |= {f"{label} for {player}": total for label, total in numbers if total}
        return replace(task, briefing=briefing)

    def choices(self, campaign: AnyCampaign) -> Choices:
        return self.reports.choices(campaign)

    def sheet(self, campaign: AnyCampaign, player: Player) -> Iterator[Section]:
        others = [each for each in present(campaign) if each is not player]
        rows = [[other, *self.briefed(player, other).values()] for other in others]
        if any(any(row[1:]) for row in rows):
            yield Section(
                "Before the battle", Grid(["Against", *map(in_words, self.briefing)], rows)
            )
