"""Long lists, cut into pages."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from warledger.kit.blocks import Grid, Items, Section, Tiles
from warledger.site.templates import MenuItem

_ROWS_ON_A_PAGE = 300
_ROWS_OF = {Grid: "rows", Tiles: "tiles", Items: "items"}


class ListPage(NamedTuple):
    """One page of a long list."""

    address: str
    number: int
    items: Sequence[Any]
    earlier: MenuItem | None
    later: MenuItem | None


def paginate(name: str, items: Sequence[Any], size: int) -> list[ListPage]:
    """Pages of a list that runs from the latest back. The first is `name.html`."""
    starts = range(0, max(len(items), 1), size)
    names = [
        f"{name}.{number}.html" if number > 1 else f"{name}.html"
        for number, _ in enumerate(starts, 1)
    ]
    return [
        ListPage(
            names[n],
            n + 1,
            items[start : start + size],
            MenuItem("Earlier", names[n + 1]) if n + 1 < len(names) else None,
            MenuItem("Later", names[n - 1]) if n else None,
        )
        for n, start in enumerate(starts)
    ]


def paging(page: ListPage) -> dict[str, Any]:
    subtitle = f"Page {page.number}" if page.number > 1 else ""
    return {"earlier": page.earlier, "later": page.later, "subtitle": subtitle}


def paginate_sections(name: str, sections: Iterable[Section]) -> list[ListPage]:
    """A ruleset's sections in their own order, on as many pages as their lists need."""
    pages: list[list[Section]] = [[]]
    room = _ROWS_ON_A_PAGE
    for section, rows in (piece for each in sections for piece in _pieces(each)):
        if rows > room:
            pages.append([])
            room = _ROWS_ON_A_PAGE
        pages[-1].append(section)
        room -= rows
    return [
        page._replace(
            items=page.items[0],
            earlier=page.later and page.later._replace(text="Back"),
            later=page.earlier and page.earlier._replace(text="More"),
        )
        for page in paginate(name, pages, 1)
    ]


def _pieces(section: Section) -> Iterator[tuple[Section, int]]:
    """Each with its number of rows. A section that is one long list is cut up."""
    blocks: Any = section.blocks
    lists = [getattr(block, _ROWS_OF[type(block)]) for block in blocks if type(block) in _ROWS_OF]
    total = sum(map(len, lists))
    if len(blocks) > 1 or total <= _ROWS_ON_A_PAGE:
        yield section, min(total, _ROWS_ON_A_PAGE)
        return
    for start in range(0, total, _ROWS_ON_A_PAGE):
        rows = lists[0][start : start + _ROWS_ON_A_PAGE]
        block = blocks[0]._replace(**{_ROWS_OF[type(blocks[0])]: rows})
        yield Section(section.title, block, rule=section.rule, note=section.note), len(rows)
