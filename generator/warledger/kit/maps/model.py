"""What a map shows at one moment. These are plain values, so a `snapshot` hook can keep them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from warledger.kit.svg import Svg
from warledger.load.atlas import Spot
from warledger.replay.base_records import Player
from warledger.replay.records import Record

MoveStyle = Literal["solid", "hollow", "dashed", "dotted"]


class MapSign(NamedTuple):
    """A small symbol in a place, such as a fort. `map_sign` and `map_disc` make the usual ones."""

    meaning: str
    shape: Svg
    """A drawing about 20 wide and 20 high, centred on its origin."""
    width: float = 23
    """The room that it takes in its row."""
    link: str = ""
    """An address that it leads to. By default it is part of its place's link."""


class MapPiece(NamedTuple):
    """A counter in a place, such as an army."""

    unit: Record
    owner: Player
    points: int
    rounded: bool = False
    """Whether its ends are round, to tell two kinds of piece apart."""
    warning: str = ""
    """What is wrong with it, such as `out of supply`. It then has a striped edge."""


class MapPlace(NamedTuple):
    """One place as `draw_map` shows it."""

    spot: Spot
    record: Record | None = None
    """The record whose page it leads to. By default it leads to the page of `spot`."""
    holder: Player | None = None
    signs: Sequence[MapSign] = ()
    pieces: Sequence[MapPiece] = ()
    aside: str = ""
    """A few words under its name."""
    about: str = ""
    """What a screen reader says after its name. The default says who holds it."""
    outlined: bool = False
    """Whether it stands out from the others."""


class MapMove(NamedTuple):
    """An arrow from one place to another, in a player's colour."""

    player: Player
    start: Spot
    end: Spot
    style: MoveStyle = "solid"
    """This is `solid`, `hollow`, `dashed` or `dotted`."""
