"""The play-offs as a picture."""

from collections.abc import Sequence

from warledger.api import Svg, address, drawing, fitted, tag, text_width

from .playoffs import finalists, game_of, semi_finals
from .state import Admiral, Game, League

_WIDTH, _ROW, _GAP, _HEAD = 178, 28, 24, 20
_TIE = _HEAD + 2 * _ROW
_SECOND_SEMI = _TIE + 20


def bracket(league: League, seeds: tuple[Admiral, ...]) -> Svg:
    semis, pair = semi_finals(seeds), finalists(league, seeds)
    x, y = (_WIDTH + _GAP, _SECOND_SEMI // 2) if semis else (0, 0)
    parts = []
    for half, players in enumerate(semis):
        top, game = half * _SECOND_SEMI, game_of(league, players)
        parts.append(_tie("Semi-final", players, game, seeds, 0, top))
        path = f"M{_WIDTH} {top + _HEAD + _ROW}h{_GAP // 2}V{y + _HEAD + _ROW * (half + 0.5)}H{x}"
        parts.append(tag("path", d=path, class_="way taken" if game else "way"))
    final = next((game for game in league.playoffs if game.round == "final"), None)
    parts.append(_tie("Final", pair, final, seeds, x, y))
    if league.winner:
        name = fitted(f"★ {league.winner}", 15, _WIDTH)
        parts.append(tag("text", name, x=x + _WIDTH // 2, y=y + _TIE + 24, class_="champion"))
    height = _SECOND_SEMI + _TIE if semis else _TIE + 32
    box = (-2, 0, x + _WIDTH + 4, height + 2)
    return drawing("The play-offs", box, [tag("g", parts, class_="bracket")])


def _tie(
    title: str,
    players: Sequence[Admiral | None],
    game: Game | None,
    seeds: tuple[Admiral, ...],
    x: int,
    y: int,
) -> Svg:
    how = f", {game.outcome}" if game and game.outcome != "won" else ""
    parts = [
        tag("text", title + how, y=_HEAD - 6, class_="title"),
        tag("rect", y=_HEAD, width=_WIDTH, height=2 * _ROW, rx=4, class_="tie"),
        tag("path", d=f"M0 {_HEAD + _ROW}H{_WIDTH}", class_="rule-line"),
    ]
    for row, player in enumerate(players):
        middle = _HEAD + _ROW * row + _ROW // 2
        if player:
            parts.append(_seat(player, seeds.index(player) + 1, game, middle))
        else:
            parts.append(tag("text", "To be decided", x=9, y=middle + 4, class_="out"))
    tie = tag("a", parts, href=address(game)) if game else parts
    return tag("g", tie, transform=f"translate({x} {y})", class_="played" if game else "unplayed")


def _seat(player: Admiral, seed: int, game: Game | None, middle: int) -> Svg:
    score, style = "", None
    if game:
        style = "through" if player is game.winner else "out"
        score = f"{game.vp[player]:,}" if game.vp else ("w/o" if player is game.winner else "")
    name = fitted(str(player), 12, _WIDTH - 40 - text_width(score, 12))
    return tag(
        "g",
        tag("circle", cx=15, cy=middle, r=9, fill=player.colour),
        tag("text", str(seed), x=15, y=middle + 4, class_="seed"),
        tag("text", name, x=29, y=middle + 4, class_=style),
        tag("text", score, x=_WIDTH - 7, y=middle + 4, text_anchor="end", class_=style),
    )
