"""The counters on the site: on the pages of their records, in charts and on battle sheets."""

from collections.abc import Iterator, Sequence
from typing import Any

from warledger.kit.blocks import Block, Cell, Chart, Facts, Fold, Grid, Phrase, Section, Small
from warledger.kit.sheets import BLANK, SheetRoll, blanks, boxes, force_sheet, rolls_sheet
from warledger.kit.showing import RecordView, chart_of, details, record_grid, values
from warledger.mechanics.battles import Battles
from warledger.mechanics.cards import Cards
from warledger.mechanics.counters import Counter, Counters
from warledger.mechanics.forces import Forces, what_it_is
from warledger.mechanics.inputs import Input
from warledger.mechanics.language.values import in_words, new_values, shown
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.models import Gear, Priced, UnitType
from warledger.mechanics.teams import players_of
from warledger.mechanics.victory import Victory
from warledger.replay.base_records import Player
from warledger.replay.records import Record

_MAIN_BY_DEFAULT = 4


class Pages(Mechanic):
    def _counters(self, holder: str) -> list[Counter]:
        shown = self.book.needed(Counters).of(holder)
        return [each for each in shown if each.written["show"] != "hidden"]

    def _numbers(self, holder: str) -> list[str]:
        return [
            each.name for each in self._counters(holder) if each.datatype.kind.shape == "number"
        ]

    def _others(self, holder: str) -> list[str]:
        return [
            each.name for each in self._counters(holder) if each.datatype.kind.shape != "number"
        ]

    def _main(self, holder: str) -> list[str]:
        """The numbers for tables and tiles: those marked `show: main`, or else the first few."""
        marked = [each.name for each in self._counters(holder) if each.written["show"] == "main"]
        return marked or self._numbers(holder)[:_MAIN_BY_DEFAULT]

    def _unit_view(self, forces: Forces) -> RecordView[Any]:
        main = self._main("unit")
        flags = [each for each in self._counters("unit") if each.datatype.kind.shape == "flag"]
        others = [name for name in self._others("unit") if name not in (f.name for f in flags)]

        def subtitle(unit: Any) -> str:
            are_set = (each.label for each in flags if getattr(unit, each.name))
            return " · ".join(filter(None, (what_it_is(unit), *are_set)))

        return RecordView(
            facts=["value", *main],
            if_any=[each for each in self._numbers("unit") if each not in main],
            lines=[*(["gear"] if forces.has_gear else []), *others],
            subtitle=subtitle,
            subtitle_label=in_words(forces.type_key),
        )

    def facts(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        """The counters of any record. A Python ruleset's own sections come before them."""
        forces, holders = self.book.mechanic(Forces), self.book.holders.items()
        holder = next((name for name, each in holders if isinstance(record, each.cls)), "")
        if holder == "unit" and forces:
            yield from self._unit_view(forces).page(campaign, record)
            return
        found = values(record, *self._numbers(holder)) | details(record, *self._others(holder))
        if holder == "team" and not self.book.python:
            found["Players"] = players_of(record)
        if found:
            yield Section("More" if self.book.python and holder != "place" else "", Facts(found))

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        if isinstance(record, Player) and (forces := self.book.mechanic(Forces)):
            gone = [each for each in record.units if each.gone]
            yield from self._unit_view(forces).groups({"The force": record.living, "Gone": gone})
        if record is campaign and not any(each.lists_the_players for each in self.book.mechanics):
            in_the_standings = {*self.book.needed(Victory).ranks_by(campaign)}
            for holder, table, title in (
                ("player", "players", "At a glance"),
                ("team", "teams", "The teams"),
            ):
                main = self._main(holder)
                says_more = {f"{holder}.{name}" for name in main} - in_the_standings
                if says_more and getattr(campaign, table, None):
                    yield Section(
                        title, record_grid(holder.title(), getattr(campaign, table), main)
                    )

    def rule_blocks(self, campaign: AnyCampaign, rule: str) -> Iterator[Block]:
        forces, own = self.book.mechanic(Forces), self.book.mechanic(Cards)
        kinds: dict[str, type[Priced]] = {}
        if forces and forces.rule == rule:
            kinds |= {"The unit types": UnitType, "The gear": Gear}
        for cls in (cls for id, cls in own.declared if id == rule) if own else ():
            kinds[f"{in_words(cls.kind)} cards"] = cls
        for title, cls in kinds.items():
            if cards := [*campaign.catalog.all(cls)]:
                yield Fold(title, Grid(["Name", "Points", "Details"], [*map(_card_row, cards)]))

    def charts(self) -> Sequence[Chart[Any]]:
        main = (c for c in self._counters("player") if c.name in self._main("player"))
        return [chart_of(c.label, c.name) for c in main if c.datatype.kind.shape == "number"]

    def sheet(self, campaign: AnyCampaign, player: Player) -> Iterator[Section]:
        book, reports = self.book, self.book.needed(Battles).reports
        inputs = reports.inputs
        asked = [each.label for level in ("battle", "side") for _, each in inputs[level]]
        if not book.python:
            top = values(player, *self._main("player")) | blanks("Opponent", "Result", *asked)
            yield Section("", Facts(top))
        elif asked:
            yield Section("Also to report", Facts(blanks(*asked)))
        if forces := book.mechanic(Forces):
            view = self._unit_view(forces)

            def asks(unit: Any) -> list[str]:
                own = new_values(campaign, player=player, unit=unit)
                keys = (key for _, key in inputs["unit"] if reports.applies(key, own))
                return forces.why_unfit(unit) or [*map(_to_fill_in, keys)]

            def about(unit: Any) -> list[Any]:
                return [
                    view.subtitle(unit),
                    *(Phrase(f"{k}:", v) for k, v in details(unit, *view.lines).items()),
                ]

            columns = [*([] if forces.has_catalogue else ["points"]), *self._main("unit")]
            grid = force_sheet(player.living, columns, about=about, asks=asks)
            yield Section("The force", grid)
        rolls = [SheetRoll(in_words(purpose), about) for (_, purpose), about in book.rolls.items()]
        if rolls:
            yield rolls_sheet(rolls)


def _card_row(card: Any) -> list[Cell]:
    names = [each for each in card.shown_fields if each not in ("points", "factions", "aliases")]
    lines = [
        label if value is True else f"{label} {shown(value)}"
        for label, value in details(card, *names).items()
    ]
    return [Phrase(card.name, Small(card.factions)), card.points, ", ".join(lines)]


def _to_fill_in(key: Input) -> str:
    kind = key.datatype.kind
    if kind.words or kind.shape == "flag":
        return boxes(kind.words or [key.label.lower()])
    return f"{key.label} {BLANK}"
