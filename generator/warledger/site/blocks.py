"""Blocks as HTML."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from warledger.kit import blocks
from warledger.kit.blocks import Html, Section, Value
from warledger.replay.totals import is_number
from warledger.site.cells import Cells, escape, number
from warledger.site.stories import Stories

_STEPS_EACH_WAY = 60


class Blocks:
    def __init__(self, cells: Cells, stories: Stories) -> None:
        self.cell, self._stories = cells, stories

    def sections(self, sections: Iterable[Section]) -> Markup:
        parts = []
        for each in sections:
            parts.append("<section>\n")
            if each.title:
                rule = self.cell.rule[each.rule]
                parts.append(f"<header><h2>{escape(each.title)}</h2>{rule}</header>")
            if each.note:
                parts.append(f'<div class="note">{self.cell(each.note)}</div>')
            for block in each.blocks:
                parts.append(self.block(block, bool(each.title)))
            parts.append("\n</section>\n")
        return Markup("".join(parts))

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
        by_type, styles = self.cell.by_type, [""] * len(grid.columns)
        for row in grid.rows[:4]:
            for place, cell in zip(range(len(styles)), row, strict=False):
                if _is_numeric(cell):
                    styles[place] = ' class="n"'
        parts = ['<div class="scroll" tabindex="0"><table><thead><tr>']
        for cell, style in zip(grid.columns, styles, strict=True):
            html = by_type[type(cell)](cell)
            parts.append(f'<th scope="col"{style}>{html}</th>' if html else "<td></td>")
        parts.append("</tr></thead><tbody>")
        del styles[:1]
        for first, *rest in grid.rows:
            parts.append(f'<tr><th scope="row">{by_type[type(first)](first) or "–"}</th>')
            for cell, style in zip(rest, styles, strict=False):
                parts.append(f"<td{style}>{by_type[type(cell)](cell)}</td>")
            parts.append("</tr>")
        return f"{''.join(parts)}</tbody></table></div>"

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
        """Of a long series, the two ends and the steps nearby."""
        last, now = len(steps.links) - 1, steps.current % len(steps.links)
        near = range(max(now - _STEPS_EACH_WAY, 0), min(now + _STEPS_EACH_WAY, last))
        links = {place: self.cell(steps.links[place]) for place in (0, *near, last)}
        links[now] = links[now].replace("<a ", '<a aria-current="page" ', 1)
        items = "".join([f'<li value="{place}">{link}</li>' for place, link in links.items()])
        return f'<nav class="steps" aria-label="Step by step"><ol>{items}</ol></nav>'


def _empty(text: str) -> str:
    return f'<p class="empty">{escape(text)}</p>'


def _resolved(cell: Any) -> Any:
    return getattr(cell.record, cell.name) if type(cell) is Value else cell


def _is_numeric(cell: Any) -> bool:
    return is_number(_resolved(cell))
