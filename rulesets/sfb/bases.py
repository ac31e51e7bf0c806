"""What takes the place of a destroyed base."""

from itertools import pairwise

from warledger.api import Refusal, fold, spelling_of, suggest

from .state import Side, War


def tender_for(war: War, side: Side) -> str:
    race, tenders = side.first_base["race"], war.settings.tenders
    if tender := side.first_base["tender"] or tenders.get(spelling_of(race, tenders) or race):
        return str(tender)
    message = f"The rules name no PFT to replace a base of the race {race}"
    hint = f"{suggest(race, tenders)} For another race, name its PFT as `tender` in `base`."
    raise Refusal("sfb.base", message, hint, race)


def successor(war: War, side: Side) -> str:
    """It goes by what stands there, since a ruling may set `base` or `floating_map` alone."""
    line = [tender_for(war, side), *war.settings.auxiliaries]
    following = {fold(name): after for name, after in pairwise([*line, line[-1]])}
    # A PFT is not in the line if the table has been amended since it came.
    is_pft = side.floating_map and side.base != side.first_base["name"]
    return following.get(fold(side.base or ""), line[1] if is_pft else line[0])


def replace(war: War, side: Side) -> None:
    new = successor(war, side)
    with war.because("sfb.base", f"{new} took the place of {side.base}, on a floating map"):
        side.base, side.floating_map = new, True
    with war.because("sfb.base", f"The fighter squadron of {side} is gone with its base"):
        side.fighters = 0
