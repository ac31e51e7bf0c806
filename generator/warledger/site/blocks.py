"""Turns sections and their blocks into plain values, and gives those to macros/blocks.html."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from warledger.kit import blocks
from warledger.kit.blocks import Block, Cell, Section, Value
from warledger.replay.totals import is_number
from warledger.site.cells import Cells, link_address, number
from warledger.site.stories import Stories

_STEPS_EACH_WAY = 60
_ROWS_THAT_ALIGN_A_COLUMN = 4


class Blocks:
    def __init__(self, cells: Cells, stories: Stories) -> None:
        self._cells, self._macros, self._stories = cells, cells.macros, stories

    def sections(self, sections: Iterable[Section]) -> Markup:
        return Markup().join(map(self._section, sections))

    def _section(self, section: Section) -> Markup:
        note = self._cells.show(section.note) if section.note else ""
        shown = [self.block(each, level=3 if section.title else 2) for each in section.blocks]
        return self._macros.section(section.title, self._cells.rule(section.rule), note, shown)

    def block(self, block: Block, level: int = 3) -> Markup:
        """`level` is that of the block's own headings."""
        show, macros = self._cells.show, self._macros
        match block:
            case blocks.Html(html):
                return html
            case blocks.Facts(values):
                return self._facts(values, "facts")
            case blocks.Grid():
                return self._grid(block) if block.rows else macros.empty(block.empty)
            case blocks.Tiles(tiles):
                return macros.tiles([self._tile(tile, level) for tile in tiles])
            case blocks.Sums():
                return self._sums(block)
            case blocks.Items(items, empty):
                return macros.items([*map(show, items)]) if items else macros.empty(empty)
            case blocks.Track(steps):
                return macros.track([(show(cell), state) for cell, state in steps])
            case blocks.Prose(markdown):
                return macros.prose(self._stories.render(markdown, level=level))
            case blocks.Drawing(svg, caption, zoom):
                return macros.drawing(show(svg), show(caption) if caption else "", zoom)
            case blocks.Steps():
                return self._steps(block)
            case blocks.Fold(summary, inside):
                return macros.fold(summary, self.block(inside))
            case blocks.Tabs(panels):
                shown = [(name, [self.block(b, level) for b in panels[name]]) for name in panels]
                return macros.tabs(shown)
            case blocks.Buttons(links):
                return macros.buttons([(link.text, link_address(link)) for link in links])
        raise TypeError(f"{type(block).__name__} is not a block")

    def _facts(self, values: Mapping[str, Cell], style: str) -> Markup:
        rows = [(label, self._cells.show(cell), _is_number(cell)) for label, cell in values.items()]
        return self._macros.facts(rows, style) if rows else Markup()

    def _grid(self, grid: blocks.Grid) -> Markup:
        # A cell that has no heading is shown all the same, so that the slip can be seen.
        width = max(map(len, [grid.columns, *grid.rows]))
        headings = [*grid.columns, *[""] * (width - len(grid.columns))]
        show, numeric = self._cells.show, [False] * width
        for row in grid.rows[:_ROWS_THAT_ALIGN_A_COLUMN]:
            for place, cell in enumerate(row):
                numeric[place] |= _is_number(cell)
        columns = list(zip(map(show, headings), numeric, strict=True))
        rows = [
            (show(heading), list(zip(map(show, cells), numeric[1:], strict=False)))
            for heading, *cells in grid.rows
        ]
        return self._macros.grid(columns, rows)

    def _tile(self, tile: blocks.Tile, level: int) -> Markup:
        lines = {label: cell for label, cell in tile.lines.items() if _value_of(cell)}
        return self._macros.tile(
            title=self._cells.show(tile.title),
            level=level,
            subtitle=self._cells.show(tile.subtitle) if tile.subtitle else "",
            facts=self._facts(tile.facts, "facts"),
            lines=self._facts(lines, "lines"),
            colour=getattr(tile.owner, "colour", ""),
            is_faded=tile.faded,
        )

    def _sums(self, sums: blocks.Sums) -> Markup:
        rows = []
        for heading, total in sums.totals.items():
            terms = self._cells.terms(total) if total.terms else self._macros.empty("Nothing.")
            rows.append((self._cells.show(heading), number(total), terms))
        return self._macros.sums(rows)

    def _steps(self, steps: blocks.Steps) -> Markup:
        """Of a long series, only the two ends and the steps nearby are shown."""
        last, current = len(steps.links) - 1, steps.current % len(steps.links)
        near = range(max(current - _STEPS_EACH_WAY, 0), min(current + _STEPS_EACH_WAY, last))
        shown = {place: steps.links[place] for place in (0, *near, last)}
        links = [(place, link.text, link_address(link)) for place, link in shown.items()]
        return self._macros.steps(links, current)


def _value_of(cell: Cell) -> Cell:
    return getattr(cell.record, cell.name) if isinstance(cell, Value) else cell


def _is_number(cell: Cell) -> bool:
    return is_number(_value_of(cell))
