"""The units that rules can name. In a game in Python they may be of several sorts, or a side's."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from warledger.mechanics.book import Book, Holder
from warledger.mechanics.language.kinds import Attribute
from warledger.mechanics.language.values import Values
from warledger.mechanics.models import Model
from warledger.names import fold
from warledger.replay.base_records import Player, Unit
from warledger.replay.new_units import units_named_by
from warledger.replay.parties import members
from warledger.replay.records import Record
from warledger.replay.typed import annotations_of, record_class


def add_units(book: Book) -> None:
    python, of = book.python, book.kinds.of
    sorts: list[type[Unit]] = [Model]
    if python and book.has_python_for("roster"):
        sorts = [*units_named_by(python.player), *_others(python.campaign, python.player)] or [Unit]
    has_others = bool(python and any(_others(python.campaign, python.player)))
    cls = sorts[0] if len(sorts) == 1 else Unit
    kind = of(cls, "unit", Unit)
    if len(sorts) > 1:
        # Rules see them all as one sort, which has the values of each.
        kind.inherited = cache(
            lambda: {k: v for each in reversed(sorts) for k, v in of(each).inherited().items()}
        )

    def in_play(player: Player) -> Sequence[Unit]:
        return [u for u in _units_of(player) if not u.gone] if has_others else player.living

    def everyone(values: Values) -> Iterable[Unit]:
        player = player_in(values)
        players = [player] if player else [p for p in values["campaign"].players if p.present]
        return [*dict.fromkeys(unit for each in players for unit in in_play(each))]

    def named(name: str, values: Values) -> Any:
        if (player := player_in(values)) is None:
            return values["campaign"].find(name)
        unit = (has_others and unit_called(player, name)) or player.unit(name)
        unit.refuse_if_gone(name)
        return unit

    book.holders["unit"] = Holder(cls, kind, everyone, named)
    book.add_list("player", "units", "unit", in_play)
    book.add_list("player", "lost_units", "unit", lambda p: [u for u in _units_of(p) if u.gone])
    kind.declared["player"] = Attribute(book.holders["player"].kind, lambda unit, _: _owner(unit))
    book.language.implied["player"] = ["unit.player"]


def _others(campaign: type[Record], player: type[Player]) -> Iterator[type[Unit]]:
    """The sorts in a player's further tables, or in those of a side."""
    held = (each for owner in (player, *_held_by(campaign)) for each in _held_by(owner))
    return (each for each in held if issubclass(each, Unit))


def _held_by(owner: Any) -> list[type[Record]]:
    tables = (name for name, field in owner.fields.items() if field.is_table)
    return [each for name in tables if (each := record_class(annotations_of(owner)[name]))]


def _units_of(player: Player) -> Iterator[Unit]:
    side = player.campaign.party(player.side) if player.side else None
    for held in (*player.tables(), *(side.tables() if side else ())):
        yield from (each for each in held if isinstance(each, Unit))


def unit_called(player: Player, name: str) -> Unit | None:
    """Theirs or their side's, of any sort."""
    owner, _, bare = name.rpartition("/")
    if fold(owner) not in ("", fold(player.name), fold(player.side)):
        return None
    found = (each for each in _units_of(player) if each.home.get(bare) is each)
    return player.units.get(bare) or next(found, None)


def player_in(values: Values) -> Any:
    """The player whom a rule is being carried out for, if there is one."""
    unit = values.get("unit")
    return values.get("player") or (unit and _owner(unit))


def _owner(unit: Unit) -> Player | None:
    """A side's first player stands for it."""
    if unit.parent is None or isinstance(unit.parent, Player):
        return unit.parent
    return next(iter(members(unit.campaign, unit.parent.name)), None)
