"""The blocks that a ruleset builds its pages from. None of them is HTML, so all text is escaped."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple

from warledger.kit.svg import Svg
from warledger.replay.procedure import CampaignT
from warledger.replay.records import Record
from warledger.replay.totals import Total

if TYPE_CHECKING:
    from markupsafe import Markup

Cell = Any
"""Anything that a block can show in one place.

A cell is text, a number, a flag, None, a record or entry (shown as a link), a `Total` (which opens
to show its terms), a `Roll`, an `Svg`, a `Value`, `Link`, `Tag`, `Small` or `Phrase`, or a list of
cells.
"""


class Value(NamedTuple):
    """A cell that shows a record's field or figure, as a link to its statement."""

    record: Record
    name: str


class Link(NamedTuple):
    """A cell that links to another page of the campaign."""

    text: str
    to: str
    """An address from `address()`, or the name of a ruleset's Page."""


class Tag(NamedTuple):
    """A cell that shows a short label, coloured by its tone."""

    text: str
    tone: Literal["plain", "good", "warn", "bad"] = "plain"


class Small(NamedTuple):
    """A cell that is shown in small type, under what comes before it."""

    cell: Cell


class Phrase:
    """A cell made of other cells with spaces between them: `Phrase(player, "leads")`."""

    def __init__(self, *parts: Cell) -> None:
        self.parts = parts


def together(cells: Sequence[Cell]) -> Cell:
    """Joins cells into one, as in `a, b and c`."""
    return Phrase([*cells[:-1]], "and", cells[-1]) if len(cells) > 1 else cells


def filled(cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """Returns the labelled cells without those that are empty, None or 0.

    A `Value` counts as what it shows.
    """
    return {label: cell for label, cell in cells.items() if _holds(cell)}


def _holds(cell: Cell) -> object:
    return getattr(cell.record, cell.name) if isinstance(cell, Value) else cell


class Facts(NamedTuple):
    """A block that shows a few labelled values in large type."""

    values: Mapping[str, Cell]


class Grid(NamedTuple):
    """A block that shows a table. The first cell of each row is its heading."""

    columns: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    empty: str = "None yet."
    """The text to show if there are no rows."""


class Tile(NamedTuple):
    """One box in a `Tiles` block, such as the summary of a unit."""

    title: Cell
    subtitle: Cell = None
    facts: Mapping[str, Cell] = {}
    lines: Mapping[str, Cell] = {}
    """Labelled lines below the facts. Empty ones are left out."""
    owner: Record | None = None
    """The player whose colour it has."""
    faded: bool = False
    """Whether it is greyed out, as for a unit that is gone."""


class Tiles(NamedTuple):
    """A block that shows boxes side by side."""

    tiles: Sequence[Tile]


class Sums(NamedTuple):
    """A block that shows totals side by side, each under a heading and with its terms."""

    totals: Mapping[Cell, Total]


class Items(NamedTuple):
    """A block that shows a list of cells."""

    items: Sequence[Cell]
    empty: str = "None yet."


class Track(NamedTuple):
    """A block that shows steps in a row, such as missions. Each is a cell and its state."""

    steps: Sequence[tuple[Cell, Literal["good", "warn", "bad", "plain", "next", "later"]]]


class Prose(NamedTuple):
    """A block of text, written in Markdown."""

    markdown: str


class Drawing(NamedTuple):
    """A block that shows a picture made by `drawing`."""

    svg: Svg
    caption: Cell = None
    zoom: bool = False
    """Whether it pans and zooms, for a map that is too large for a phone."""


class Steps(NamedTuple):
    """A block that links to a series of pages, such as each turn's map, with a slider."""

    links: Sequence[Link]
    current: int
    """The position of this page in `links`, counted from 0."""


class Fold(NamedTuple):
    """A block that is closed until the reader opens it."""

    summary: str
    block: "Block"


class Tabs(NamedTuple):
    """A block that shows one of several panels at a time, such as the map of each planet."""

    panels: Mapping[str, Sequence["Block"]]
    """The blocks of each panel, by its label."""


class Buttons(NamedTuple):
    """A block that shows links as buttons."""

    links: Sequence[Link]


class Html(NamedTuple):
    """What the engine's own pages have rendered already. It is not for rulesets."""

    html: "Markup"


Block = (
    Html
    | Facts
    | Grid
    | Tiles
    | Sums
    | Items
    | Track
    | Prose
    | Drawing
    | Steps
    | Fold
    | Tabs
    | Buttons
)
"""The type of any block."""


class Section:
    """A part of a page, with a heading and blocks.

    `rule` is the id of a rule to link to, and `note` is a remark that is shown with it.
    """

    def __init__(self, title: str, *blocks: Block, rule: str = "", note: Cell = None) -> None:
        self.title, self.blocks, self.rule, self.note = title, blocks, rule, note


class Page(NamedTuple):
    """A further page of the site. The `pages` hook yields these."""

    name: str
    """Lower-case words with hyphens. `Link(text, name)` leads to it."""
    title: str
    sections: Callable[[], Iterable[Section]]
    """Returns the page's sections. It is called only when the page is built."""
    menu: str = ""
    """The page's label in the site's menu. Leave it empty to keep the page out of the menu."""
    names: Sequence[str] = ()
    """Things on it that have no page of their own, such as missions. Search leads here for them."""


class Chart(NamedTuple, Generic[CampaignT]):
    """A line chart of how some numbers changed over the campaign. Write it as `Chart[Game]`."""

    title: str
    measure: Callable[[CampaignT], Mapping[Any, int]]
    """Returns a number for each player, side or unit. It is called after entries during the replay.
    """
