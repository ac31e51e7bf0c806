"""Blocks as HTML."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from warledger.kit import blocks
from warledger.kit.blocks import Html, Section, Value
from warledger.site.cells import Cells, escape, number
from warledger.site.stories import Stories
from warledger.views.journal import is_number


class Shown(NamedTuple):
    """A section as templates get it."""

    title: str
    rule: Markup
    note: Markup
    body: Markup


class Blocks:
    def __init__(self, cells: Cells, stories: Stories) -> None:
        self.cell, self._stories = cells, stories

    def sections(self, sections: Iterable[Section]) -> list[Shown]:
        return [
            Shown(
                each.title,
                Markup(self.cell.rule[each.rule]),
                Markup(self.cell(each.note) if each.note else ""),
                Markup("".join([self.block(block, bool(each.title)) for block in each.blocks])),
            )
            for each in sections
        ]

    def block(self, block: Any, titled: bool = True) -> str:
        cell = self.cell
        match block:
            case Html():
                return block.html
            case blocks.Facts():
                return self._pairs(block.values, "facts")
            case blocks.Grid():
                return self._grid(block) if block.rows else _empty(block.empty)
            case blocks.Tiles():
                tiles = "".join(self._tile(tile, 3 if titled else 2) for tile in block.tiles)
                return f'<div class="tiles">{tiles}</div>'
            case blocks.Sums():
                return f'<div class="sums">{"".join(map(self._sum, block.totals.items()))}</div>'
            case blocks.Items():
                items = "".join(f"<li>{cell(item)}</li>" for item in block.items)
                return f'<ul class="items">{items}</ul>' if items else _empty(block.empty)
            case blocks.Track():
                items = "".join(f'<li class="{how}">{cell(step)}</li>' for step, how in block.steps)
                return f'<ol class="track">{items}</ol>'
            case blocks.Prose():
                return f'<div class="prose">{self._stories(block.markdown, (), 2 + titled)}</div>'
            case blocks.Drawing():
                caption = f"<figcaption>{cell(block.caption)}</figcaption>" if block.caption else ""
                view = f'<div class="view"{" tabindex=0" * block.zoom}>{block.svg}</div>'
                return f'<figure class="drawing{" zoom" * block.zoom}">{view}{caption}</figure>'
            case blocks.Steps():
                return self._steps(block)
            case blocks.Fold():
                inside = f"<summary>{escape(block.summary)}</summary>{self.block(block.block)}"
                return f'<details class="fold">{inside}</details>'
        raise TypeError(f"{type(block).__name__} is not a block")

    def _pairs(self, values: Mapping[str, Any], style: str) -> str:
        pairs = (
            f"<div{' class=n' * _is_numeric(value)}><dt>{escape(label)}</dt>"
            f"<dd>{self.cell(value)}</dd></div>"
            for label, value in values.items()
        )
        return f'<dl class="{style}">{"".join(pairs)}</dl>' if values else ""

    def _grid(self, grid: blocks.Grid) -> str:
        cell = self.cell
        styles = [
            ' class="n"'
            if any(_is_numeric(row[n]) for row in grid.rows[:4] if len(row) > n)
            else ""
            for n in range(len(grid.columns))
        ]
        head = "".join(
            f'<th scope="col"{style}>{cell(column)}</th>' if column != "" else "<td></td>"
            for column, style in zip(grid.columns, styles, strict=True)
        )
        rows = [
            f'<tr><th scope="row">{cell(row[0]) or "–"}</th>'
            + "".join([f"<td{s}>{cell(c)}</td>" for c, s in zip(row[1:], styles[1:], strict=False)])
            + "</tr>"
            for row in grid.rows
        ]
        return table(head, rows)

    def _tile(self, tile: blocks.Tile, level: int) -> str:
        colour = getattr(tile.owner, "colour", "")
        style = f' style="--own:{escape(colour)}"' if colour else ""
        subtitle = f'<div class="small">{self.cell(tile.subtitle)}</div>' if tile.subtitle else ""
        lines = {label: value for label, value in tile.lines.items() if _resolved(value)}
        return (
            f'<div class="tile{" faded" * tile.faded}"{style}>'
            f"<h{level}>{self.cell(tile.title)}</h{level}>{subtitle}"
            f"{self._pairs(tile.facts, 'facts')}{self._pairs(lines, 'lines')}</div>"
        )

    def _sum(self, pair: tuple[Any, Any]) -> str:
        who, total = pair
        head = f'<div class="head"><span>{self.cell(who)}</span><b>{number(total)}</b></div>'
        return f"<div>{head}{self.cell.terms(total) if total.terms else _empty('Nothing.')}</div>"

    def _steps(self, steps: blocks.Steps) -> str:
        links = [self.cell(link) for link in steps.links]
        links[steps.current] = links[steps.current].replace("<a ", '<a aria-current="page" ', 1)
        items = "".join(f"<li>{link}</li>" for link in links)
        return f'<nav class="steps" aria-label="Step by step"><ol>{items}</ol></nav>'


def table(head: str, rows: Iterable[str]) -> str:
    return (
        f'<div class="scroll" tabindex="0"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{''.join(rows)}</tbody></table></div>"
    )


def _empty(text: str) -> str:
    return f'<p class="empty">{escape(text)}</p>'


def _resolved(cell: Any) -> Any:
    return getattr(cell.record, cell.name) if type(cell) is Value else cell


def _is_numeric(cell: Any) -> bool:
    return is_number(_resolved(cell))
