"""What forces and fleets share: joining the map, being found by name, travelling and leaving."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from warledger.api import Record, Refusal, Table, by_name, suggest, without_owner

from .state import Commander, Fleet, Force, Formation, Leg, Place

F = TypeVar("F", bound=Formation)


def is_free(player: Commander, name: str) -> bool:
    return not any(name in held for held in player.tables())


def check_name(player: Commander, name: str, bearer: Record | None = None) -> None:
    """A player's forces, fleets and ships share one set of names."""
    for held in player.tables():
        held.refuse_if_taken(name, bearer)


def enlist(player: Commander, new: F) -> F:
    check_name(player, new.name)
    held: Table[Any] = player.forces if isinstance(new, Force) else player.fleets
    call_roll(player, (*player.afield, held.add(new)))
    return new


def call_roll(player: Commander, formations: Iterable[Formation]) -> None:
    """Makes those that are not gone the player's army and navy."""
    present = sorted((each for each in formations if not each.gone), key=lambda f: by_name(f.name))
    player.army = tuple(each for each in present if isinstance(each, Force))
    player.navy = tuple(each for each in present if isinstance(each, Fleet))


def find(player: Commander, name: str, *kinds: type[F]) -> F:
    """The force or fleet of theirs that a name means. It must not be gone."""
    bare = without_owner(name, player.name)
    found = player.forces.get(bare) or player.fleets.get(bare)
    if isinstance(found, kinds):
        found.refuse_if_gone(name)
        return found
    nouns = " or ".join(kind.noun for kind in kinds)
    known = (each.name for each in player.afield if isinstance(each, kinds))
    message = f"{player} has no {nouns} called {name}"
    raise Refusal("core.unknown-name", message, suggest(name, known), name)


def find_place(player: Commander, name: str, noun: str) -> Place:
    """A region or a sector. `noun` is the sort to suggest, if there is neither."""
    war = player.campaign
    found = war.regions.get(name) or war.sectors.get(name)
    return found or (war.regions if noun == "region" else war.sectors).find(name, noun)


def travel(
    formation: Formation, to: Place, how: Literal["move", "airlift", "retreat", "link-up"]
) -> None:
    turn = formation.campaign.turn
    earlier = (leg for leg in formation.trail if leg.turn == turn)
    if to is not formation.at:
        formation.trail = (*earlier, Leg(turn, formation.at, to, how))
        # A force stands in a region and a fleet in a sector, which callers have checked.
        formation.at = to  # type: ignore[assignment]


def came_from(formation: Formation) -> Place | None:
    """Where it was before its last move of this turn."""
    trail = formation.trail
    return trail[-1].start if trail and trail[-1].turn == formation.campaign.turn else None


def weakest_first(formations: Iterable[F]) -> list[F]:
    return sorted(formations, key=lambda each: (each.points, by_name(each.name)))


def largest(formations: Iterable[F]) -> F:
    """Of equals, the first."""
    return max(formations, key=lambda each: each.points)
