"""What holding a place brings: control, space superiority, revenue and victory."""

from collections import Counter
from collections.abc import Iterator

from warledger.api import Cause, Entry, Record, Term, Total, end_campaign, leaders, listed, took

from .causes import Traffic
from .position import Position
from .state import RESOURCES, Commander, Sector, War

_RULE = "arcadia.superiority"


def _orbits(war: War) -> Iterator[Sector]:
    return (sector for sectors in war.orbits.values() for sector in sectors)


def _unopposed(position: Position, sector: Sector) -> list[Commander]:
    there = position.everyone(sector) if len(position.camps(sector)) == 1 else []
    return [*dict.fromkeys(fleet.parent for fleet in there)]


def begin_watch(start: Position) -> None:
    for sector in _orbits(start.war):
        players = _unopposed(start, sector)
        text = f"{listed(players) if players else 'No one'} began the turn unopposed at {sector}"
        with start.war.because(_RULE, text):
            sector.watching = tuple(players)


def review_orbits(war: War) -> None:
    """Superiority, and the claim to it, end as soon as an enemy is there or the player is not."""
    position = Position(war)
    for sector in _orbits(war):
        players = _unopposed(position, sector)
        for player in dict.fromkeys((*sector.superior, *sector.watching)):
            if player not in players:
                what = "space superiority" if player in sector.superior else "the watch"
                why = Traffic(war).why_no_longer(sector, player)
                text = _with_reason(war, f"{player} lost {what} over {sector.planet}", why)
                with war.citing(why), war.because(_RULE, text):
                    sector.superior = tuple(p for p in sector.superior if p is not player)
                    sector.watching = tuple(p for p in sector.watching if p is not player)


def _with_reason(war: War, text: str, why: Cause | None) -> str:
    return f"{text}: {_how(war, why)}" if why else text


def _how(war: War, why: Cause) -> str:
    fight = war.battles.get(why.entry.id) if why.entry else None
    return f"{fight.summary}, and {why.text}" if fight else why.text


def end_turn(war: War, _: Entry) -> None:
    _take_control(war)
    for sector in _orbits(war):
        for player in (each for each in sector.watching if each not in sector.superior):
            # The watch has lasted all of this turn, so it began in the one before.
            why = Traffic(war, turns=2).why_unopposed(sector, player)
            text = _with_reason(war, f"{player} gained space superiority over {sector.planet}", why)
            with war.citing(why), war.because(_RULE, text):
                sector.superior += (player,)
    if war.turn % war.settings.revenue_every == 0:
        for player in war.players:
            RESOURCES.earn(player, _pay(war, player))
    _see_if_over(war)


def _pay(war: War, player: Commander) -> Iterator[Term]:
    """A line for each rate, since one for each region would bury the rest of the statement."""
    by_rate: dict[int, list[Record]] = {}
    for term in player.revenue.terms:
        by_rate.setdefault(term.amount, []).append(term.about)
    for rate, regions in sorted(by_rate.items(), reverse=True):
        each = " each" if len(regions) > 1 else ""
        label = f"Revenue of turn {war.turn}: {rate}{each} from {listed(regions)}"
        yield Term(label, rate * len(regions), "arcadia.revenue")


def _take_control(war: War) -> None:
    traffic = Traffic(war, turns=1)
    for place, camps in Position(war).occupants.items():
        (camp, side), *enemies = camps.items()
        if not (enemies or (place.holder and place.holder.camp is camp)):
            points: Counter[Commander] = Counter()
            for each in side:
                points[each.parent] += each.points
            taker = max(points, key=points.__getitem__)
            why = traffic.why_unopposed(place, taker)
            text = took(
                taker, place, place.holder, _how(war, why) if why else f"{listed(side)} stood there"
            )
            with war.citing(why), war.because("arcadia.control", text):
                place.holder = taker


def revenues(war: War) -> dict[Record, Total]:
    """What the regions of each camp would pay, the most first."""
    terms: dict[Record, list[Term]] = {player.camp: [] for player in war.players}
    for region in war.regions:
        if region.holder:
            terms[region.holder.camp].append(region.revenue)
    totals = {camp: Total(each) for camp, each in terms.items()}
    return dict(sorted(totals.items(), key=lambda item: -item[1]))


def _see_if_over(war: War) -> None:
    began = {player.camp for player in war.players if player.forces}
    ahead = [*{player.camp for player in war.players if player.army}]
    if len(began) > 1 and len(ahead) <= 1:
        why = "No other side has a force left" if ahead else "No force is left"
    elif war.settings.turns and war.turn >= war.settings.turns:
        ahead, why = leaders(revenues(war)), f"Turn {war.turn} was the last, and revenue decides"
    else:
        return
    end_campaign(war, ahead, "arcadia.end", why)
