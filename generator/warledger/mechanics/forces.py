"""Forces: rosters of units, from a catalogue or typed freely, with groups, gear and a value."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from warledger.kit.agenda import Choice, Choices, Task, offered, rosters_owed
from warledger.kit.apptext import read_40k_app
from warledger.kit.battlescribe import read_battlescribe
from warledger.kit.limits import POINTS, Limit, check_limits
from warledger.load.entries import Entry
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book
from warledger.mechanics.counters import Counters
from warledger.mechanics.holders import add_card_holder, present
from warledger.mechanics.importing import Importer
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import NUMBER, Attribute
from warledger.mechanics.language.texts import conditions
from warledger.mechanics.language.values import AT, Values, fault, new_values
from warledger.mechanics.limits import Limits, is_broken
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.models import Gear, Model, Priced, UnitType, barred
from warledger.mechanics.recruiting import Recruiter
from warledger.mechanics.reports import SIDE_PATH
from warledger.mechanics.steps import event
from warledger.names import fold, suggest
from warledger.replay.base_records import Player
from warledger.replay.procedure import Handler
from warledger.replay.records import Record, figure, stored
from warledger.replay.totals import Term, Total
from warledger.replay.typed import Count

_FIELDED = {
    "description": "Each unit that took part, with what became of it.",
    "x-wanted": True,
    "x-names": True,
    "x-choices": "units/{player}",
    "x-as": "unit",
    "additionalProperties": {"properties": {}},
}
_FACTION = {"$ref": "#/$defs/name", "description": "The list that they choose their units from."}


class Forces(Mechanic):
    key = "forces"
    watches_battles = True

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        block = book.block("forces")
        assert block
        self.rule, self.written = block.rule, block.written
        if book.has_python_for("roster"):
            hint = "Take `forces` out. Rules can use the game's own units as `unit`."
            raise fault("This game has rosters of its own", hint, block.name)
        self.has_catalogue: bool = self.written["catalog"]
        self.has_groups: bool = self.written["groups"]
        self.has_gear: bool = self.written["gear"]
        self.type_key = str(self.written["type_is_called"])
        self._add_fields()
        book.own_records.append(Model)
        book.add_parts([*SIDE_PATH, "properties", "units"], _FIELDED)
        book.add_parts(["player", "properties", "faction"], _FACTION)
        self.recruiter = Recruiter(self)

    def _add_fields(self) -> None:
        book = self.book
        cards = {"type": UnitType} if self.has_catalogue else {}
        for name, cls in (cards | ({"gear": Gear} if self.has_gear else {})).items():
            add_card_holder(book, cls, name, barred)
            book.cards.append(cls)
        if self.has_catalogue:
            book.add_field("unit", "type", UnitType | None, stored(None, key=self.type_key))
            points = Attribute(NUMBER, lambda unit, _: unit.type.points)
            book.holders["unit"].kind.declared["points"] = points
        else:
            book.add_field("unit", "type", str, stored("", key=self.type_key))
            book.add_field("unit", "points", Count, stored(0))
        if self.has_groups:
            book.add_field("unit", "count", Count, stored(1, "Models"))
        else:
            book.holders["unit"].kind.declared["count"] = Attribute(NUMBER, lambda *_: 1)
        if self.has_gear:
            book.add_field("unit", "gear", tuple[Gear, ...], stored(()))
        value = figure(self.rule)(self.value)
        value.reads_only_its_record = True
        book.add_field("unit", "value", int, value)

    def value(self, unit: Any) -> Total:
        count = unit.count if self.has_groups else 1
        each = f"{count} × " if count != 1 else ""
        points = unit.type.points if self.has_catalogue else unit.points
        about = unit.type if self.has_catalogue else None
        terms = [Term(f"{each}{unit.type or 'Points'}", points * count, self.rule, about)]
        for card in unit.gear if self.has_gear else ():
            terms.append(Term(f"{each}{card}", card.points * count, self.rule, card))
        return Total(terms)

    def declare(self) -> None:
        """A unit's type gives the first value of any of its plain counters, such as a stat line."""
        for each in self.book.needed(Counters).of("unit") if self.has_catalogue else ():
            is_plain = not (each.is_worked_out or each.datatype.holder or each.datatype.is_mapping)
            if is_plain and each.name not in UnitType.fields:
                field = stored(each.start, each.label)
                self.book.add_field("type", each.name, each.datatype.annotation, field)
                self.recruiter.from_the_type.append(each.name)

    def compile(self) -> None:
        book, written = self.book, self.written
        player, unit = book.scope(self.rule, "player"), book.scope(self.rule, "player", "unit")
        self._budget = written["budget"] and expression(written["budget"], player, NUMBER).run
        hint = "Leave it out of this battle."
        self._can_fight = [
            condition
            for each in book.blocks("can_fight")
            for condition in conditions(each.written, book.scope(each.rule, "player", "unit"), hint)
        ]
        self._slots = {k: expression(v, unit, NUMBER).run for k, v in written["slots"].items()}
        self._after_roster = event(book, "after_roster", lambda rule: book.scope(rule, "player"))
        self.recruiter.compile(unit)
        units = {
            "$ref": "#/$defs/by_name",
            "description": "Each unit under a name of your choosing.",
            "additionalProperties": self.recruiter.schema(),
        }
        roster = {"required": ["player", "units"], "properties": {"units": units}}
        book.add_parts(["entries", "roster"], roster)
        book.needed(Limits).others.append(self._limits)
        if not self.has_catalogue:
            self.readers = [read_battlescribe, read_40k_app]
            self.to_roster = Importer(self).to_roster

    def entries(self) -> Mapping[str, Handler]:
        return {"roster": self._roster}

    def _roster(self, campaign: AnyCampaign, entry: Entry) -> None:
        player = campaign.player(entry["player"])
        if player.roster:
            player.file_roster()
        values = new_values(campaign, player=player)
        if self._budget:
            self.recruiter.fund(player, self._budget(values))
        for name, written in entry["units"].items():
            with campaign.attempt():
                self.recruiter.recruit(entry["units"].at(name), written, values)
        self._after_roster(values)
        player.file_roster()

    def check_settings(self, campaign: AnyCampaign) -> None:
        cards = campaign.catalog.all(Priced)
        factions = {fold(each): each for card in cards for each in card.factions}
        for player in campaign.players if factions else ():
            if fold(player.faction) not in factions:
                what = (
                    f"There is no faction {player.faction}"
                    if player.faction
                    else f"{player} has no `faction`"
                )
                hint = suggest(player.faction, factions.values())
                campaign.refuse(self.rule, what, hint, player.faction or player.name)
        for card in campaign.catalog.all(UnitType):
            for name in card.gear:
                with campaign.attempt():
                    campaign.catalog.find(name, Gear)

    def _limits(self, values: Values, is_roster: bool) -> Iterator[tuple[Record, Limit]]:
        player = values["player"]
        models = Counter[Any]()
        for unit in player.living:
            models[unit.type] += getattr(unit, "count", 1)
        for card in player.campaign.catalog.all(UnitType):
            least = card.least if is_roster else None
            if is_broken(models[card], card.most, least) and not barred(card, values):
                what = f"of the type {card}"
                yield player, Limit(self.rule, what, models[card], card.most, least, singular=what)
        for unit in player.living if self.has_gear else ():
            yield from ((unit, each) for each in self._overfull_slots(unit, values))
        if self._budget and not self.recruiter.purse:
            used = Total(Term(each.name, each.value) for each in player.living)
            yield player, Limit(self.rule, POINTS, used, self._budget(values))

    def _overfull_slots(self, unit: Any, values: Values) -> Iterator[Limit]:
        for slot, most in self._slots.items() if unit.gear else ():
            cards = [each for each in unit.gear if fold(each.slot) == fold(slot)]
            if cards and len(cards) > (allowed := most(values | {"unit": unit})):
                used, where = Total(Term(each.name, 1) for each in cards), f"in the slot {slot}"
                yield Limit(self.rule, f"items {where}", used, allowed, singular=f"item {where}")

    def before_battle(self, values: Values) -> None:
        campaign, fight = values["campaign"], values["battle"]
        is_result_only = fight.written.get("result_only")
        for side in () if fight.written.get("forfeit") else fight.sides:
            player = side.players[0]
            if not player.roster:
                campaign.refuse(
                    "core.roster", f"{player} has no roster yet", "File it first.", side.written
                )
            elif not (side.written.get("units") or is_result_only) and self._fit(player):
                hint = "List each unit that took part under `units`."
                campaign.refuse(self.rule, f"No unit of {player}'s is listed", hint, side.written)
            if not self.has_catalogue:
                fielded = Limit(self.rule, POINTS, sum(unit.value for unit in side.units))
                check_limits(campaign, str(player), [fielded])
            for unit, report in side.units.items():
                own = values | {"player": player, "unit": unit, AT: report.written}
                for each in self._can_fight:
                    each.check(own)

    def why_unfit(self, unit: Any) -> list[str]:
        values = new_values(unit.campaign, player=unit.parent, unit=unit)
        return [each.message.run(values) for each in self._can_fight if not each.holds.run(values)]

    def _fit(self, player: Player) -> list[Any]:
        return [each for each in player.living if not self.why_unfit(each)]

    def agenda(self, campaign: AnyCampaign) -> Iterator[Task]:
        return rosters_owed(campaign, units={})

    def completed(self, campaign: AnyCampaign, task: Task) -> Task:
        """A battle's draft lists every unit that can fight."""
        if task.kind != "battle" or task.draft.get("forfeit"):
            return task
        fate = self.book.needed(Battles).reports.fate
        sides = {}
        for name, side in (task.draft.get("sides") or {}).items():
            units: dict[str, Any] = {
                each.name: fate.default if fate else {} for each in self._fit(campaign.player(name))
            }
            sides[name] = {**(side or {}), "units": units}
        return replace(task, draft={**task.draft, "sides": sides})

    def _price_in_a_battle(self, unit: Any) -> int | None:
        """Where players type points, their battles are fought at a number of them."""
        return None if self.has_catalogue else int(unit.value)

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: Choices = {}
        for player in present(campaign):
            values, name = new_values(campaign, player=player), player.name
            found[f"units/{name}"] = offered(self._fit(player), self._price_in_a_battle, what_it_is)
            found |= self.recruiter.choices(values)
            for holder in (each for each in ("type", "gear") if each in self.book.holders):
                cards = self.book.holders[holder].everyone(values)
                cards = (c for c in cards if holder == "type" or self.recruiter.may_have(c, values))
                found[f"{holder}s/{name}"] = [Choice(each.key, each.points) for each in cards]
        return found


def what_it_is(unit: Any) -> str:
    count = getattr(unit, "count", 1)
    return f"{count} × {unit.type}" if count != 1 else str(unit.type)
