"""Orders that an advance cannot carry out, and what it says of them."""

from typing import TYPE_CHECKING, NamedTuple

from warledger.kit.sealing import unsealed
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.replay.records import Record

if TYPE_CHECKING:
    from warledger.kit.turns import CampaignInTurns


class Lapse(NamedTuple):
    """Orders that an advance did not carry out."""

    orders: Entry
    why: str
    verb: str = ""
    """That of the one action that lapsed, if the others did not."""


def opened(
    campaign: "CampaignInTurns", filer: Record, filed: Entry, advance: Entry
) -> Entry | None:
    """The orders in the clear. Sealed ones lapse if they are not revealed or cannot be read."""
    if not filed["sealed"]:
        return filed
    texts = {
        fold(name): text for name, text in {**campaign.revealed, **advance["revealed"]}.items()
    }
    why = "They were not revealed"
    if fold(filed.id) in texts:
        with campaign.trial() as unreadable:
            return unsealed(campaign, filed, texts[fold(filed.id)])
        why = unreadable[0].message
    let_lapse(campaign, filer, filed, why, advance)
    return None


def let_lapse(
    campaign: "CampaignInTurns", filer: Record, filed: Entry, why: str, advance: Entry
) -> None:
    rule = "core.sealed" if filed["sealed"] else "core.turn"
    message = f"The orders of {filer} in {filed.id} lapse. {why}"
    report(campaign, rule, message, Lapse(filed, why), filer, advance)


def report(
    campaign: "CampaignInTurns",
    rule: str,
    message: str,
    lapse: Lapse,
    filer: Record,
    advance: Entry,
) -> None:
    campaign.warn(rule, message, "The default applies.", advance.at("revealed"))
    campaign.note(rule, message, filer)
    with campaign.because(rule, message):
        campaign.lapses += (lapse,)
