"""What each player or side takes into the next season, as a roster's `veterans` would say it."""

from collections.abc import Collection, Iterator
from typing import Any

from warledger.kit.addresses import address
from warledger.load.schema import merge
from warledger.replay.base_records import Player, Unit
from warledger.replay.new_units import unit_tables
from warledger.replay.records import Record, exported
from warledger.views.ledger import Ledger

GROUPS = ("damage", "honours", "records", "funds")


class Survivors:
    def __init__(self, ledger: Ledger, keep: Collection[str]) -> None:
        self._ledger, self._keep = ledger, {*keep, "always"}
        layers = ledger.campaign.source.rulebook.layers
        self._groups = {
            str(name).replace("side.", "player."): group
            for layer in layers
            for group, names in (layer.data.get("seasons") or {}).items()
            for name in names
        }

    def unknown_names(self) -> list[str]:
        """Those under a rulebook's `seasons` that are no stored value of any player or unit."""
        ruleset, known = self._ledger.ruleset, set[str]()
        for owner in self._owners():
            known |= {f"player.{field.key}" for field in owner.value_fields().values()}
            for kind in unit_tables(owner, ruleset).values():
                known |= {f"unit.{field.key}" for field in kind.value_fields().values()}
        return [name for name in self._groups if name not in known]

    def _owners(self) -> list[Record]:
        return [each for held in self._ledger.campaign.tables() for each in held if each.noun]

    def rosters(self) -> Iterator[tuple[Record, dict[str, Any]]]:
        """The keys of each. Whoever has no survivors gets none, and files a new one."""
        campaign, ruleset = self._ledger.campaign, self._ledger.ruleset
        for owner in self._owners():
            tables = unit_tables(owner, ruleset)
            units = [unit for held in tables for unit in held if not unit.gone]
            if not units or (isinstance(owner, Player) and not owner.present):
                continue
            veterans = {str(unit.name): self._unit(unit, len(tables) > 1) for unit in units}
            if own := self.own_values(owner):
                veterans[str(owner.name)] = own
            keys = dict(ruleset.next_roster(campaign, owner))
            keys["veterans"] = merge(veterans, keys.pop("veterans", {}))
            yield owner, {owner.noun: str(owner.name), **keys}

    def own_values(self, owner: Record) -> dict[str, Any]:
        return self._values(owner, "player", "never")

    def _unit(self, unit: Unit, is_one_of_several_sorts: bool) -> dict[str, Any]:
        values = {"sort": unit.noun} if is_one_of_several_sorts else {}
        values |= self._values(unit, "unit", "always")
        values.pop("status", None)
        return values | ({"earlier_page": address(unit)} if "records" in self._keep else {})

    def _values(self, record: Record, holder: str, if_unlisted: str) -> dict[str, Any]:
        return {
            field.key: _written(value, record)
            for name, field in record.value_fields().items()
            if self._groups.get(f"{holder}.{field.key}", if_unlisted) in self._keep
            and (value := getattr(record, name)) is not None
            and not _is_left_behind(value, record)
        }


def _is_left_behind(value: Any, holder: Record) -> bool:
    """Whether it is a player who has left, or a unit that is gone or is another's."""
    if isinstance(value, Player):
        return not value.present
    return isinstance(value, Unit) and (value.gone or value.parent not in (holder, holder.parent))


def _written(value: Any, holder: Record) -> Any:
    if isinstance(value, Record):
        return value.written_for(holder)
    if isinstance(value, tuple):
        return [_written(each, holder) for each in value if not _is_left_behind(each, holder)]
    if isinstance(value, dict):
        return {_written(k, holder): v for k, v in value.items() if not _is_left_behind(k, holder)}
    return exported(value)
