"""Numbers over time, as line charts with their figures in a table."""

from collections.abc import Iterator
from math import ceil, log10
from typing import Any

from warledger.kit.blocks import Cell, Drawing, Fold, Grid, Phrase, Section, Small
from warledger.kit.past import charts_of
from warledger.kit.svg import Svg, drawing, fitted, points, tag
from warledger.load.entries import Entry
from warledger.replay.start import PALETTE
from warledger.views.ledger import Ledger
from warledger.views.words import day

Samples = list[tuple[Entry, dict[Any, int]]]
_MOST_LINES = 8
_LEFT, _RIGHT, _TOP, _BOTTOM, _WIDTH = 40, 290, 12, 192, 380
_DASHES = (None, "7 3", "2 3", "9 3 2 3")


def charts(ledger: Ledger) -> Iterator[Section]:
    wanted = charts_of(ledger.ruleset, ledger.campaign)
    for chart, samples in zip(wanted, ledger.run.past.charts, strict=False):
        if len(samples) > 1 and samples[-1][1]:
            yield _section(chart.title, samples)


def _section(title: str, samples: Samples) -> Section:
    last = samples[-1][1]
    lines = sorted(last, key=lambda line: -last[line])[:_MOST_LINES]
    rows: list[list[Cell]] = [
        [Phrase(entry, Small(day(entry.played))), *(values.get(line) for line in lines)]
        for entry, values in samples
    ]
    caption = f"The highest {len(lines)} of {len(last)}." if len(last) > len(lines) else None
    figures = Fold(f"{title}: the figures", Grid(["After", *lines], rows))
    return Section(title, Drawing(_plot(title, samples, lines), caption), figures)


def _ticks(low: int, high: int) -> range:
    span = max(high - low, 1)
    power = 10 ** int(log10(span))
    step = next(s for s in (power // 5, power // 2, power, 2 * power) if s and span / s <= 5)
    return range(low // step * step, max(ceil(high / step), 1) * step + 1, step)


def _plot(title: str, samples: Samples, lines: list[Any]) -> Svg:
    numbers = [values[line] for _, values in samples for line in lines if line in values]
    ticks = _ticks(min(0, *numbers), max(numbers))

    def y(value: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    def x(place: int) -> float:
        return _LEFT + (_RIGHT - _LEFT) * place / (len(samples) - 1)

    parts = [tag("path", d=f"M{_LEFT} {y(tick):.1f}H{_RIGHT}", class_="grid") for tick in ticks]
    for tick in ticks:
        label = f"{tick / 1000:g}k" if abs(ticks[-1]) >= 10_000 else str(tick)
        parts.append(tag("text", label, x=_LEFT - 6, y=y(tick) + 4, text_anchor="end"))
    parts.append(tag("text", day(samples[0][0].played), x=_LEFT, y=_BOTTOM + 18))
    parts.append(
        tag("text", day(samples[-1][0].played), x=_RIGHT, y=_BOTTOM + 18, text_anchor="end")
    )
    heights = _spread([y(samples[-1][1][line]) for line in lines])
    for number, (line, height) in enumerate(zip(lines, heights, strict=True)):
        owner = getattr(line, "parent", None)
        colour = getattr(line, "colour", "") or getattr(owner, "colour", "") or PALETTE[number]
        path = [(x(n), y(values[line])) for n, (_, values) in enumerate(samples) if line in values]
        stroke = tag("polyline", points=points(path), stroke_dasharray=_DASHES[number % 4])
        lead = tag(
            "path", d=f"M{_RIGHT} {path[-1][1]:.1f}L{_RIGHT + 10} {height:.1f}", class_="lead"
        )
        name = tag("text", fitted(str(line), 11, _WIDTH - _RIGHT - 14), x=_RIGHT + 13, y=height + 4)
        parts.append(tag("g", stroke, lead, name, class_="series", style=f"--own:{colour}"))
    return drawing(
        f"{title} over time", (0, 0, _WIDTH, _BOTTOM + 26), [tag("g", parts, class_="chart")]
    )


def _spread(heights: list[float], gap: int = 14) -> list[float]:
    """Moves labels apart, which come from the top down, and keeps them on the chart."""
    for place in range(1, len(heights)):
        heights[place] = max(heights[place], heights[place - 1] + gap)
    return [min(h, _BOTTOM - gap * (len(heights) - 1 - n)) for n, h in enumerate(heights)]
