"""The keys that rules add to a battle's report, for the whole battle, a side or a unit."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from warledger.kit.agenda import Choices
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.book import Book
from warledger.mechanics.counters import split_name
from warledger.mechanics.fight import Fight, Report
from warledger.mechanics.holders import present
from warledger.mechanics.inputs import Input
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, Attribute, Kind, keys_of
from warledger.mechanics.language.scope import Scope
from warledger.mechanics.language.values import Run, Values, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign

BATTLE_PATH = ("entries", "battle")
SIDE_PATH = (*BATTLE_PATH, "properties", "sides", "additionalProperties")
UNIT_PATH = (*SIDE_PATH, "properties", "units", "additionalProperties")
_PATHS = {"battle": BATTLE_PATH, "side": SIDE_PATH, "unit": UNIT_PATH}
_HOLDERS = {"battle": (), "side": ("player",), "unit": ("player", "unit")}
_KNOWN_TO_A_FORM = {"campaign", "player"}


class Reports:
    def __init__(self, book: Book, battle: Kind, side: Kind) -> None:
        self.book, unit = book, Kind("record", "a unit's report")
        self.kinds = {"battle": battle, "side": side, "unit": unit}
        self.inputs: dict[str, list[tuple[str, Input]]] = {level: [] for level in _PATHS}
        book.holders["unit"].kind.declared["report"] = Attribute(
            unit, lambda each, values: values["battle"].units.get(each), needs="battle"
        )
        self._conditions: dict[Input, Run] = {}
        self._existing = {level: self._schema_at(path) for level, path in _PATHS.items()}
        for level, kind in self.kinds.items():
            keys = keys_of(self._existing[level], lambda report: report.written)
            kind.inherited = keys.copy if book.has_python_for("battle") else dict
        self.has_units = bool(self._existing["unit"] or book.block("forces"))
        for each in book.each("report"):
            with book.gathering():
                self._declare(each.rule, each.name, each.written)

    def _schema_at(self, path: tuple[str, ...]) -> Schema:
        schema: Any = self.book.rulebook.entry("battle").schema
        for key in path[len(BATTLE_PATH) :]:
            schema = schema.get(key) or {}
        return dict(schema)

    @staticmethod
    def given(name: str, kind: Kind) -> Attribute:
        blank = kind.blank
        return Attribute(kind, lambda report, _: report.given.get(name, blank))

    def _declare(self, rule: str, written_name: Text, written: Any) -> None:
        level, key = split_name(written_name, _PATHS)
        each = Input(Text(key).placed(written_name), written, self.book, required=False)
        kind = self.kinds[level]
        if level == "unit" and not self.has_units:
            hint = "Set `forces` up, or make it a key of the `side`."
            raise fault("No units are listed in this game's battles", hint, written_name)
        added = self.book.parts_at((*_PATHS[level], "properties"))
        if each.name in kind.declared or key in (
            *self._existing[level].get("properties", ()),
            *added,
        ):
            hint = f"Choose another name. Rules can read `{each.name}` without declaring it."
            raise fault(f"The report of every {level} has `{key}` already", hint, written_name)
        kind.declared[each.name] = self.given(each.name, each.datatype.kind)
        if written["type"] != "text":
            self.book.must_be_read[kind.declared[each.name]] = written_name
        self.inputs[level].append((rule, each))

    def compile(self, scope_of: Callable[..., Scope]) -> None:
        for level, rule, each in self._all():
            with self.book.gathering():
                each.compile(scope_of(rule, *_HOLDERS[level]))
                schema = each.schema()
                if self._is_offered(level, each):
                    whose = "" if level == "battle" else "/{player}"
                    schema["x-choices"] = f"{level}.{each.key}{whose}"
                if each.written["if"]:
                    scope = self.book.scope(rule, *_HOLDERS[level])
                    self._conditions[each] = expression(each.written["if"], scope, FLAG).run
                    whose = "".join(f"/{{{holder}}}" for holder in _HOLDERS[level])
                    schema["x-when"] = f"has.{level}.{each.key}{whose}"
                self.book.add_parts([*_PATHS[level], "properties", each.key], schema)
        # The first list of words is what a unit's report can be shortened to, as in `Moll: down`.
        fates = (each.key for _, each in self.inputs["unit"] if each.datatype.kind.words)
        if "x-short" not in self._existing["unit"] and (fate := next(fates, None)):
            self.book.add_parts(UNIT_PATH, {"x-short": fate})
            self.book.add_parts([*UNIT_PATH, "properties", fate], {"default": self.fate.default})

    @property
    def fate(self) -> Any:
        return next((each for _, each in self.inputs["unit"] if each.datatype.kind.words), None)

    def _all(self) -> Iterator[tuple[str, str, Input]]:
        return ((level, *each) for level, inputs in self.inputs.items() for each in inputs)

    def _is_offered(self, level: str, each: Input) -> bool:
        needs = each.source.names if each.source else set()
        is_general = level != "battle" or each.datatype.holder is not self.book.holders["unit"]
        return each.has_options and needs <= _KNOWN_TO_A_FORM and is_general

    def read(self, fight: Fight, values: Values) -> None:
        self._read("battle", fight, values)
        for side in fight.sides:
            own = values | {"player": side.players[0]}
            self._read("side", side, own)
            for unit, report in side.units.items():
                self._read("unit", report, own | {"unit": unit})

    def _read(self, level: str, report: Report, values: Values) -> None:
        for _, each in self.inputs[level]:
            written = report.written.get(each.key)
            report.given[each.name] = each.default if written is None else written
            if each.needs_no_check and each not in self._conditions:
                continue
            report.given[each.name] = each.default
            is_forfeit = bool(values["battle"].written.get("forfeit"))
            if not self.applies(each, values):
                if written:
                    whose = values.get("unit") or values.get("player") or "This battle"
                    message, at = (
                        f"{whose} has no `{each.key}` to report",
                        report.written.at(each.key),
                    )
                    values["campaign"].refuse(each.rule, message, "Leave it out.", at)
            elif written is not None or (each.required and not is_forfeit):
                with values["campaign"].attempt():
                    report.given[each.name] = each.read(written, values, report.written)

    def applies(self, key: Input, values: Values) -> bool:
        return key not in self._conditions or bool(self._conditions[key](values))

    def _those_that_apply(self, campaign: AnyCampaign) -> Iterator[str]:
        """The names that `x-when` looks for."""
        players = present(campaign)
        holders: dict[str, list[dict[str, Any]]] = {
            "battle": [{}],
            "side": [{"player": each} for each in players],
            "unit": [{"player": each, "unit": unit} for each in players for unit in each.living],
        }
        for level, _, each in self._all():
            for records in holders[level] if each in self._conditions else ():
                if self.applies(each, new_values(campaign, **records)):
                    yield "/".join([f"has.{level}.{each.key}", *(r.name for r in records.values())])

    def choices(self, campaign: AnyCampaign) -> Choices:
        found: Choices = dict.fromkeys(self._those_that_apply(campaign), 1)
        for level, _, each in (each for each in self._all() if self._is_offered(each[0], each[2])):
            for player in [None] if level == "battle" else present(campaign):
                values = new_values(campaign, **({"player": player} if player else {}))
                can_tell = each.where and each.where.names <= {*values, each.item_name}
                options = (
                    o for o in each.candidates(values) if not can_tell or each.allows(o, values)
                )
                name = f"{level}.{each.key}" + (f"/{player.name}" if player else "")
                found[name] = [each.choice(option, values) for option in options]
        return found


def warn_of_ignored_keys(
    campaign: AnyCampaign, entry: Entry, in_force: Reports, editions: Iterable[Reports]
) -> None:
    """A key of a house rule can be written on any day, but counts only while the rule holds."""
    sides = entry["sides"].values()
    units = (each for side in sides for each in side.get("units", {}).values())
    for level, reports in {"battle": [entry.data], "side": sides, "unit": units}.items():
        keys = {each.key for edition in editions for _, each in edition.inputs[level]}
        keys -= {each.key for _, each in in_force.inputs[level]}
        for key in (key for report in reports for key in report if key in keys):
            message = f"`{key}` is ignored, since its rule is not in force on this day"
            campaign.warn("core.amendment", message, "It can be removed.", key)
