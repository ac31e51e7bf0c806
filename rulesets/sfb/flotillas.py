"""Moving PFs between the pool and the flotillas, and the limits on a flotilla."""

from collections.abc import Iterable, Mapping

from warledger.api import Limit, Map, Refusal, check_limits, fold, listed, tally

from .state import Flotilla, Side, War

FIGHTERS, DISBAND = "fighters", "disband"


def plus(pfs: Mapping[str, int], more: Iterable[str], each: int = 1) -> dict[str, int]:
    """With `each` at -1 it takes them away. A count of zero is left out."""
    counts = dict(pfs)
    for designation in more:
        counts[designation] = counts.get(designation, 0) + each
    return {designation: count for designation, count in counts.items() if count > 0}


def shortfall(pfs: Mapping[str, int], wanted: list[str]) -> list[tuple[str, int, int]]:
    """Each designation of which there are too few, with the numbers wanted and there."""
    counts = plus({}, wanted).items()
    return [(pf, count, pfs.get(pf, 0)) for pf, count in counts if count > pfs.get(pf, 0)]


def spelt(pfs: Iterable[str]) -> str:
    """`G1-L, G1-S+, 4x G1+`."""
    return ", ".join(tally(pfs))


def designations(side: Side, names: Iterable[str]) -> list[str]:
    """Unknown ones are refused and left out."""
    found = []
    for name in names:
        if name in side.roles:
            found.append(name)
            continue
        with side.campaign.attempt():
            found.append(side.designation(name))
    return found


def check_name(name: str) -> None:
    if fold(name) == FIGHTERS:
        message = f"A flotilla cannot be called {name}: in orders that means the fighter squadron"
        raise Refusal("core.name-taken", message, "Choose another name.", name)


def form(war: War, side: Side, name: str, written: Map, pfs: list[str]) -> Flotilla:
    """Gives PFs to the flotilla of that name, which may be new. They are drawn from the pool."""
    check_name(name)
    known = side.flotillas.get(name)
    how = "formed" if known is None else "re-formed" if known.gone else "reorganised"
    with war.because("sfb.flotilla", f"{side} {how} {name} with {spelt(pfs)}", name):
        flotilla = known or side.flotillas.add(Flotilla(name=name))
        flotilla.status, flotilla.lost_in = "active", None
        flotilla.pfs, flotilla.bpv = plus(flotilla.pfs, pfs), written["bpv"]
        side.pool = plus(side.pool, pfs, -1)
        if written["commander"]:
            with war.attempt():
                flotilla.commander = side.teammate(written["commander"])
    return flotilla


def empty(flotilla: Flotilla) -> None:
    side = flotilla.parent
    side.pool, flotilla.pfs = plus(side.pool, side.in_order(flotilla.pfs)), {}


def disband(flotilla: Flotilla) -> None:
    status = "disbanded" if flotilla.pfs else "destroyed"
    flotilla.commander = flotilla.bpv = None
    empty(flotilla)
    flotilla.lose(status)


def refill(war: War, side: Side, changes: Map) -> dict[Flotilla, Map]:
    """Gives each flotilla that it filled, with what was written for it."""
    kept = {}
    for name, written in changes.items():
        with war.attempt():
            if [*map(fold, written["pfs"])] == [DISBAND]:
                flotilla = side.flotilla(name)
                with war.because("sfb.flotilla", f"{flotilla} was disbanded", name):
                    disband(flotilla)
                continue
            kept[name] = written
            if (known := side.flotillas.get(name)) and known.pfs:
                with war.because("sfb.flotilla", f"{known} returned its PFs to the pool", name):
                    empty(known)
    filled = {}
    for name, written in kept.items():
        pfs = designations(side, written["pfs"])
        for pf, wanted, there in shortfall(side.pool, pfs):
            message = f"{name} needs {wanted}x {pf}, and the pool has {there} left for it"
            hint = (
                f"The pool then holds {spelt(side.in_order(side.pool)) or 'nothing'}. To move "
                "a PF from another flotilla, list that one too. `reinforce` picks the new type."
            )
            war.refuse("sfb.flotilla", message, hint, name)
        with war.attempt():
            filled[form(war, side, name, written, pfs)] = written
    return filled


def check_flotillas(war: War, side: Side, written: Mapping[Flotilla, Map]) -> None:
    least, most, fleet = war.settings.flotilla_min, war.settings.flotilla_max, side.fleet
    for each in fleet:
        # A misspelt PF has been refused already, and still counts here.
        size = len(written[each]["pfs"]) if each in written else each.size
        advice = "Or do without this flotilla." if size < least else ""
        limit = Limit("sfb.flotilla", "PFs", size, most, least, advice=advice)
        check_limits(war, str(each), [limit], written.get(each))
    for role in ("leader", "scout"):
        held = {f: sum([n for pf, n in f.pfs.items() if side.roles[pf] == role]) for f in fleet}
        lacking = [each.name for each in fleet if not held[each]]
        for each in (each for each in fleet if lacking and held[each] > 1):
            message = (
                f"{each.name} has {held[each]} {role}s, while there is none in {listed(lacking)}"
            )
            hint = (
                f"Use `organise` to give every flotilla a {role}, or to put the spare in the pool."
            )
            war.refuse("sfb.flotilla", message, hint, written.get(each))
