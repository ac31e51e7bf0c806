"""The play-offs as a picture."""

from collections.abc import Sequence

from warledger.kit.addresses import address
from warledger.kit.league.knockout import Tie
from warledger.kit.league.playoffs import playoff_of, ties
from warledger.kit.league.records import CampaignInLeague, Competitor, Result
from warledger.kit.svg import Svg, drawing, fitted, tag, text_width

_WIDTH, _ROW, _GAP, _HEAD = 178, 28, 24, 20
_TIE = _HEAD + 2 * _ROW
_STEP = _TIE + 20
"""From the top of one tie of the first round to the top of the next."""
_CHAMPION = 32


def bracket(league: CampaignInLeague, seeds: Sequence[Competitor]) -> Svg:
    rounds, parts = ties(league, seeds), []
    for column, round in enumerate(rounds):
        for row, tie in enumerate(round):
            x, y = _corner(column, row)
            parts.append(_tie(tie, playoff_of(league, tie.players), seeds, x, y))
            if round is not rounds[-1]:
                parts.append(_way(column, row, taken=tie.winner is not None))
    x, y = _corner(len(rounds) - 1, 0)
    if league.winner:
        name = fitted(f"★ {league.winner}", 15, _WIDTH)
        parts.append(tag("text", name, x=x + _WIDTH // 2, y=y + _TIE + 24, class_="champion"))
    height = max(_corner(0, len(rounds[0]) - 1)[1], y + _CHAMPION) + _TIE
    box = (-2, 0, x + _WIDTH + 4, height + 2)
    return drawing("The play-offs", box, [tag("g", parts, class_="bracket")])


def _corner(column: int, row: int) -> tuple[int, int]:
    """A tie stands halfway between the two that lead to it."""
    step = _STEP << column
    return column * (_WIDTH + _GAP), row * step + (step - _STEP) // 2


def _way(column: int, row: int, taken: bool) -> Svg:
    (x, y), (next_x, next_y) = _corner(column, row), _corner(column + 1, row // 2)
    seat = next_y + _HEAD + _ROW * (row % 2) + _ROW // 2
    path = f"M{x + _WIDTH} {y + _HEAD + _ROW}h{_GAP // 2}V{seat}H{next_x}"
    return tag("path", d=path, class_="way taken" if taken else "way")


def _tie(
    tie: Tie[Competitor], result: Result | None, seeds: Sequence[Competitor], x: int, y: int
) -> Svg:
    verdicts = result.verdicts.values() if result else ()
    how = next((f", {each}" for each in verdicts if each in ("drawn", "forfeited")), "")
    parts = [
        tag("text", tie.round.capitalize() + how, y=_HEAD - 6, class_="title"),
        tag("rect", y=_HEAD, width=_WIDTH, height=2 * _ROW, rx=4, class_="tie"),
        tag("path", d=f"M0 {_HEAD + _ROW}H{_WIDTH}", class_="rule-line"),
    ]
    for row, player in enumerate(tie.players):
        middle = _HEAD + _ROW * row + _ROW // 2
        if player:
            parts.append(_seat(player, seeds.index(player) + 1, tie, result, middle))
        else:
            text = "Bye" if tie.is_bye else "To be decided"
            parts.append(tag("text", text, x=9, y=middle + 4, class_="out"))
    box = tag("a", parts, href=address(result.battle)) if result else parts
    style = "played" if tie.winner else "unplayed"
    return tag("g", box, transform=f"translate({x} {y})", class_=style)


def _seat(
    player: Competitor, seed: int, tie: Tie[Competitor], result: Result | None, middle: int
) -> Svg:
    score, style = "", None
    if result:
        style = "through" if player is tie.winner else "out"
        if result.scores:
            score = f"{result.scores[player]:,}"
        elif player is tie.winner and "forfeited" in result.verdicts.values():
            score = "w/o"
    name = fitted(str(player), 12, _WIDTH - 40 - text_width(score, 12))
    return tag(
        "g",
        tag("circle", cx=15, cy=middle, r=9, fill=player.colour),
        tag("text", str(seed), x=15, y=middle + 4, class_="seed"),
        tag("text", name, x=29, y=middle + 4, class_=style),
        tag("text", score, x=_WIDTH - 7, y=middle + 4, text_anchor="end", class_=style),
    )
