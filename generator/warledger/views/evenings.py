"""The games that players have proposed to each other, and what each has answered."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime

from warledger.kit.agenda import Task
from warledger.load.entries import Entry
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign
from warledger.replay.evenings import day_of, players_in, start_of
from warledger.replay.parties import parties
from warledger.replay.replay import Replay
from warledger.views.words import weekday


@dataclass
class Evening:
    proposal: Entry
    players: list[Player]
    """Whoever proposed it is first."""
    start: date | datetime | None
    """None for a challenge that names no day."""
    where: str = ""
    answers: dict[Player, bool] = field(default_factory=dict)
    """Whether each who has answered will come."""

    @property
    def day(self) -> date | None:
        return day_of(self.start) if self.start else None

    @property
    def coming(self) -> list[Player]:
        return [each for each in self.players if self.answers.get(each)]

    @property
    def awaited(self) -> list[Player]:
        return [each for each in self.players if each not in self.answers]

    @property
    def is_off(self) -> bool:
        return not self.coming or len(self.coming + self.awaited) < 2

    def is_to_come(self, today: date) -> bool:
        return not self.is_off and (self.day or today) >= today

    def __str__(self) -> str:
        """`Ana's evening on Thu 14 Jan 2027, 19:00`."""
        what = f"evening on {weekday(self.start)}" if self.start else "challenge"
        return f"{self.players[0]}'s {what}"


Key = tuple[frozenset[Player], date | datetime | None]


def key_of(campaign: Campaign, entry: Entry) -> Key:
    """Entries with the same players and the same time are about one evening."""
    return frozenset(players_in(campaign, entry)), start_of(campaign, entry)


def evenings(run: Replay) -> dict[Key, Evening]:
    """Those whose game has not been reported. One that is off still shows who was willing."""
    campaign, found = run.campaign, dict[Key, Evening]()
    for entry in (each.entry for each in run.outcomes if each.status == "applied"):
        if entry.kind == "evening":
            _answer(campaign, entry, found)
        elif found and entry.kind in ("battle", "friendly"):
            _remove_played(found, parties(campaign, entry, then=True), entry.played.date())
    return found


def _answer(campaign: Campaign, entry: Entry, found: dict[Key, Evening]) -> None:
    key, players = key_of(campaign, entry), players_in(campaign, entry)
    if key not in found or (found[key].is_off and not entry["cancel"]):
        found[key] = Evening(entry, players, key[1])
    evening = found[key]
    evening.answers[players[0]] = not entry["cancel"]
    evening.where = entry["where"] or evening.where
    # Several proposals are a choice of evenings, which is made once one of them is agreed.
    if evening.start and not (evening.awaited or evening.is_off):
        for other, rival in [*found.items()]:
            if other[0] == key[0] and (rival.awaited or not rival.start):
                del found[other]


def _remove_played(found: dict[Key, Evening], players: Iterable[Player], day: date) -> None:
    for key, evening in [*found.items()]:
        if len(key[0].intersection(players)) > 1 and (evening.day or day) <= day:
            del found[key]


def evening_tasks(run: Replay) -> Iterator[Task]:
    """None is owed, so that a proposal holds nothing up."""
    for evening in evenings(run).values():
        if not evening.is_to_come(run.campaign.today):
            continue
        for player in evening.awaited:
            yield Task("evening", [player], f"Answer {evening}", _draft(evening, player), False)
        for player in evening.coming:
            draft = _draft(evening, player) | {"cancel": True}
            yield Task("evening", [player], f"Call off {evening}", draft, owed=False)


def _draft(evening: Evening, player: Player) -> dict[str, object]:
    others = [each.name for each in evening.players if each is not player]
    when = evening.proposal["when"]
    return {"player": player.name, "with": others} | ({"when": str(when)} if when else {})
