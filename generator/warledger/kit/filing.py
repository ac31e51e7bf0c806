"""Whose orders an entry holds, which earlier ones it replaces, and the checks on its seal."""

from typing import TYPE_CHECKING

from warledger.kit.sealing import OUTSIDE_THE_SEAL, digest
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.problems import Refusal
from warledger.replay.base_records import Player
from warledger.replay.parties import members
from warledger.replay.records import Record

if TYPE_CHECKING:
    from warledger.kit.turns import CampaignInTurns


def own_author(campaign: "CampaignInTurns", filer: Record, orders: Entry) -> Player | None:
    """The teammate whose own orders they are. None if they are the whole side's."""
    team, player = members(campaign, filer.name), campaign.players.get(orders["player"] or "")
    is_own = len(team) > 1 and player in team and orders.file not in campaign.source.side_orders
    return player if is_own else None


def filed_by(campaign: "CampaignInTurns", filer: Record) -> dict[Record, Entry]:
    """This turn's orders of a side and of its players, in the order in which they came."""
    if isinstance(filer, Player):
        return {filer: campaign.filed[filer]} if filer in campaign.filed else {}
    return {
        author: orders
        for author, orders in campaign.filed.items()
        if author is filer or fold(orders.data.get("side") or "") == fold(filer.name)
    }


def replaced_by(campaign: "CampaignInTurns", filer: Record, author: Record) -> Entry | None:
    """The orders that new ones of a side, or of one of its players, would take the place of."""
    filed = filed_by(campaign, filer)
    written = (e for e in filed.values() if fold(e.data.get("player") or "") == fold(author.name))
    return filed.get(author) or next(written, None)


def same_hand(one: Entry, other: Entry) -> bool:
    return bool(one["player"]) and fold(one["player"]) == fold(other["player"] or "")


def check_seal(campaign: "CampaignInTurns", entry: Entry, earlier: Entry | None) -> None:
    if bool(entry["sealed"]) != campaign.config["sealed_orders"]:
        if entry["sealed"]:
            raise Refusal(
                "core.sealed", "This campaign's orders are not sealed", "File them plain."
            )
        hint = "Use the site's orders form, or `warledger seal`."
        raise Refusal("core.sealed", "This campaign's orders are sealed, and these are plain", hint)
    if not entry["sealed"]:
        return
    for key in entry.data:
        if key not in (*OUTSIDE_THE_SEAL, "sealed", "accepted", "submission", "corrected"):
            message = f"`{key}` stands outside the seal, where all can read it"
            raise Refusal("core.sealed", message, "Seal it with the orders.", key)
    if earlier and fold(entry["replaces"] or "") != fold(earlier.id):
        message = f"These orders would replace the sealed ones in {earlier.id}"
        raise Refusal("core.sealed", message, f"If that is meant, add `replaces: {earlier.id}`.")
    if campaign.revealed:
        message = "Orders of this turn have been revealed, so no more can be sealed"
        raise Refusal("core.sealed", message, "Wait for the next turn.")


def sealed_for(campaign: "CampaignInTurns", filer: Record, text: str) -> Entry | None:
    """The orders of a player or a side that sealed this text. Those still unrevealed come first."""
    sealed = (each for each in filed_by(campaign, filer).values() if each["sealed"])
    found = [each for each in sealed if each["sealed"]["sha256"] == digest(text)]
    return min(found, key=lambda each: each.id in campaign.revealed, default=None)


def reveal(campaign: "CampaignInTurns", entry: Entry, filer: Record, all_in: bool) -> Entry:
    """Returns the sealed orders that it opens."""
    if not (all_in or (campaign.deadline and entry.when >= campaign.deadline)):
        hint = "Wait until everyone has sealed theirs, or the deadline has passed."
        raise Refusal("core.sealed", "It is too early to reveal", hint, entry.at("reveal"))
    sealed = sealed_for(campaign, filer, entry["reveal"])
    if not sealed:
        message = "This does not match any sealed orders of yours for this turn"
        hint = "File the reveal that was saved when they were sealed, unchanged."
        raise Refusal("core.sealed", message, hint, entry.at("reveal"))
    with campaign.because("core.sealed", f"{sealed.id} was revealed"):
        campaign.revealed = {**campaign.revealed, sealed.id: entry["reveal"]}
    return sealed
