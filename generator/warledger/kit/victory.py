"""Who leads, and the end of a campaign."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from warledger.kit.blocks import Cell, Phrase, together
from warledger.replay.campaign import Campaign
from warledger.replay.records import Record

RecordT = TypeVar("RecordT", bound=Record)


def leaders(scores: Mapping[RecordT, int | tuple[int, ...]]) -> list[RecordT]:
    """Returns all who have the highest score. A score may be a tuple, with tie-breaks in order."""
    best = max(scores.values(), default=None)
    return [each for each, score in scores.items() if score == best]


def who_leads(ahead: Sequence[Record], *how: Cell) -> Cell:
    """Makes a sentence that says who is ahead and how, as in `Ana leads on wins`."""
    return Phrase(together(ahead), "leads" if len(ahead) == 1 else "are level", *how, ".")


def end_campaign(
    campaign: Campaign, ahead: Sequence[Record], rule: str, why: str, at: object = None
) -> None:
    """Ends the campaign. It has a winner only if exactly one player or side is `ahead`.

    `why` starts the sentence that says so, as in `Turn 6 was the last`.
    """
    winner = ahead[0] if len(ahead) == 1 else None
    with campaign.because(rule, f"{why}, and {winner or 'no one'} won the campaign", at):
        campaign.finished, campaign.winner = True, winner
