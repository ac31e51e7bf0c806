"""A roster from a list builder's export, for forces whose units are typed with their points."""

from textwrap import shorten
from typing import TYPE_CHECKING, Any

from warledger.kit.armylists import ArmyList, ListedUnit, name_beside
from warledger.kit.slots import tally
from warledger.load import limits
from warledger.load.coerce import word
from warledger.mechanics.counters import Counters
from warledger.mechanics.language.values import fault
from warledger.names import suggest

if TYPE_CHECKING:
    from warledger.mechanics.forces import Forces

_LONGEST_NAME = 110


class Importer:
    def __init__(self, forces: "Forces") -> None:
        given = forces.book.needed(Counters).given("unit")
        self._type_key = forces.type_key
        self._flags = [each.name for each in given if each.datatype.kind.shape == "flag"]
        texts = [f"unit.{each.name}" for each in given if each.written["type"] == "text"]
        written = forces.written["imported_upgrades"]
        if written and written not in texts:
            message = f"`{written}` is not a counter with `type: text` and `given: true`"
            raise fault(message, suggest(written, texts), written)
        self._upgrades_key = written and written.removeprefix("unit.")

    def to_roster(self, campaign: Any, player: Any, army: ArmyList) -> dict[str, Any]:
        units: dict[str, Any] = {}
        for unit in army.units:
            name = name_beside(units, unit.details.get("custom_name") or unit.name)
            units[name] = self._written(unit)
        return {"units": units}

    def _written(self, unit: ListedUnit) -> dict[str, Any]:
        """A flag is set if the list builder files the unit under a keyword of that name."""
        written: dict[str, Any] = {self._type_key: unit.name[:_LONGEST_NAME], "points": unit.points}
        keywords = {*map(word, unit.details.get("keywords", ()))}
        written |= {name: True for name in self._flags if name in keywords}
        if self._upgrades_key and unit.upgrades:
            upgrades = ", ".join(tally(each.name for each in unit.upgrades))
            written[self._upgrades_key] = shorten(upgrades, limits.WORD_LENGTH, placeholder=" …")
        return written
