"""What a ruleset builds its part of a page from. None of it is HTML, so text stays text.

A cell is text, a number, a flag, None, a record or entry (shown as a link), a Total (which opens
to its terms), a Roll, an Svg, a `Value`, `Link`, `Tag`, `Small` or `Phrase`, or a list of cells.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from warledger.kit.svg import Svg
from warledger.replay.procedure import CampaignT
from warledger.replay.records import Record
from warledger.replay.totals import Total

Cell = Any


class Value(NamedTuple):
    """A record's field or figure, as a link to its statement."""

    record: Record
    name: str


class Link(NamedTuple):
    text: str
    to: str
    """An address from `address()`, or the name of a ruleset's Page."""


class Tag(NamedTuple):
    text: str
    tone: Literal["plain", "good", "warn", "bad"] = "plain"


class Small(NamedTuple):
    """A quieter line under what comes before it."""

    cell: Cell


class Phrase:
    """Cells that run on, with spaces between them."""

    def __init__(self, *parts: Cell) -> None:
        self.parts = parts


def together(cells: Sequence[Cell]) -> Cell:
    """`a, b and c`."""
    return Phrase([*cells[:-1]], "and", cells[-1]) if len(cells) > 1 else cells


def filled(cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """Without those that are empty, None or 0."""
    return {label: cell for label, cell in cells.items() if cell}


class Facts(NamedTuple):
    """A few labelled values, shown large."""

    values: Mapping[str, Cell]


class Grid(NamedTuple):
    """A table. The first cell of each row heads it."""

    columns: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    empty: str = "None yet."


class Tile(NamedTuple):
    title: Cell
    subtitle: Cell = None
    facts: Mapping[str, Cell] = {}
    lines: Mapping[str, Cell] = {}
    """Labelled lines below the facts. Empty ones are left out."""
    owner: Record | None = None
    """The player whose colour it has."""
    faded: bool = False


class Tiles(NamedTuple):
    tiles: Sequence[Tile]


class Sums(NamedTuple):
    """Totals side by side, each under its cell with its arithmetic written out."""

    totals: Mapping[Cell, Total]


class Items(NamedTuple):
    items: Sequence[Cell]
    empty: str = "None yet."


class Track(NamedTuple):
    """Steps in a row, such as missions: each a cell and how it stands."""

    steps: Sequence[tuple[Cell, Literal["good", "warn", "bad", "plain", "next", "later"]]]


class Prose(NamedTuple):
    markdown: str


class Drawing(NamedTuple):
    svg: Svg
    caption: Cell = None
    zoom: bool = False
    """Whether it pans and zooms, for a map that is too large for a phone."""


class Steps(NamedTuple):
    """Links to a series of like pages, which become a slider that plays through them."""

    links: Sequence[Link]
    current: int


class Fold(NamedTuple):
    """A block that is closed until the reader opens it."""

    summary: str
    block: "Block"


class Html(NamedTuple):
    """What the engine's own pages have rendered already. It is not for rulesets."""

    html: str


Block = Html | Facts | Grid | Tiles | Sums | Items | Track | Prose | Drawing | Steps | Fold


class Section:
    def __init__(self, title: str, *blocks: Block, rule: str = "", note: Cell = None) -> None:
        self.title, self.blocks, self.rule, self.note = title, blocks, rule, note


class Page(NamedTuple):
    name: str
    """Lower-case words with hyphens. `Link(text, name)` leads to it."""
    title: str
    sections: Callable[[], Iterable[Section]]
    """Called only if the page is asked for."""
    menu: str = ""
    """Its word in the site's menu, if it is to be there."""


class Chart(NamedTuple, Generic[CampaignT]):
    title: str
    measure: Callable[[CampaignT], Mapping[Any, int]]
    """A number for each player, side or unit. It is asked as of many points in the past."""
