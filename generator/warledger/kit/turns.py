"""The turn mechanism: orders, an advance that carries them all out, then battles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Generic, NamedTuple

from warledger.kit.actions import carry_out, parted
from warledger.kit.agenda import Task
from warledger.kit.sealing import OUTSIDE_THE_SEAL, digest, unsealed
from warledger.load.entries import Entry
from warledger.names import fold
from warledger.problems import Problem, Refusal
from warledger.replay.base_records import Player
from warledger.replay.campaign import Campaign, EntryContext, PlayerT
from warledger.replay.dice import Dice
from warledger.replay.journal import Change
from warledger.replay.parties import members
from warledger.replay.procedure import Handler
from warledger.replay.records import Record, hidden
from warledger.replay.typevars import TypeVar


class CampaignInTurns(Campaign[PlayerT]):
    """The base class of a campaign that is played in turns. Use it with `Turns`."""

    turn: int = 1
    phase: str | None = "orders"
    """This is `orders` or `battles`, or None once the campaign has ended."""
    filed: Mapping[Record, Entry] = hidden({})
    """This turn's orders, by the player or side that they are for."""
    revealed: Mapping[str, str] = hidden({})
    """What players have revealed of their own sealed orders, by entry id."""
    opened: Entry | None = hidden(None)
    """The sealed orders that were carried out last, decrypted."""
    phase_began: datetime | None = hidden(None)

    @property
    def phase_open_since(self) -> datetime | None:
        """When this phase began. The first phase begins with the first entry."""
        if not (self.phase and self.source.entries):
            return None
        return self.phase_began or self.source.entries[0].when

    @property
    def deadline(self) -> datetime | None:
        """When this phase is due to end, if campaign.yaml sets `deadline_days`."""
        days, began = self.config["deadline_days"], self.phase_open_since
        return began + timedelta(days) if days and began else None

    @property
    def reveals_by_hand(self) -> bool:
        """Whether orders are sealed with no key that the recorder could open them with."""
        return bool(self.config["sealed_orders"] and not self.config["public_key"])


CampaignT = TypeVar("CampaignT", bound=CampaignInTurns, default=Any)
FilerT = TypeVar("FilerT", bound=Record, default=Any)


class Tried(NamedTuple):
    """The result of trying a player's orders without carrying them out."""

    orders: Entry | None
    """The orders, decrypted if they were sealed. It is None if they are illegal."""
    faults: list[Problem]
    rolls: Mapping[str, Any]
    """The rolls written in the orders that their own actions asked for."""


class Preview(NamedTuple):
    """What a player's orders would do, if no one else gave any."""

    faults: list[Problem]
    changes: list[Change]
    context: EntryContext


@dataclass(frozen=True, kw_only=True)
class Turns(Generic[CampaignT, FilerT]):
    """The steps of a turn: orders, then an advance that carries them all out, then battles.

    Write it as `Turns[Game, Crew](...)`, where the second class is whoever gives orders. Pass it to
    the `Ruleset` as `turns`, and add its `entries()` to the ruleset's own.
    """

    filers: Callable[[CampaignT], Sequence[FilerT]]
    """Returns the players or sides that give orders, in order."""
    filer: Callable[[CampaignT, Entry], FilerT]
    """Returns the player or side that an `orders` entry is for."""
    check: Callable[[CampaignT, FilerT, Entry], object]
    """Refuses illegal orders. Its changes are undone, and it must go on if dice are missing."""
    carry_out: Callable[[CampaignT, Mapping[FilerT, Entry], Entry], None]
    """Carries out the orders of those who gave legal ones, and lists the battles."""
    pending: Callable[[CampaignT], bool]
    """Says whether a battle is still to be reported."""
    report: Handler[CampaignT]
    """Applies a battle report."""
    abandon: Handler[CampaignT]
    """Settles the unplayed battles, at an advance that ends the turn early."""
    end_turn: Handler[CampaignT]
    """Runs when no battle is left. It may end the campaign by setting `finished`. If `carry_out`
    has done so, it is not called.
    """

    def entries(self) -> dict[str, Handler[CampaignT]]:
        """Returns the functions for `orders`, `advance` and `battle` entries."""
        return {"orders": self._orders, "advance": self._advance, "battle": self._battle}

    def agenda(self, campaign: CampaignT) -> Iterator[Task]:
        """Yields a task for the orders that are owed. The ruleset adds those for its battles."""
        if campaign.phase != "orders":
            return
        turn, deadline, by_hand = campaign.turn, campaign.deadline, campaign.reveals_by_hand
        all_in = self.all_orders_in(campaign) and not self.still_to_join(campaign)
        closed = by_hand and bool(campaign.revealed or all_in)
        for filer, players in self._expected(campaign).items():
            filed = campaign.filed.get(filer)
            draft: dict[str, Any] = {"turn": turn, filer.noun: filer.name}
            if by_hand and filed and filed.id not in campaign.revealed and (closed or deadline):
                is_due = closed or bool(deadline and campaign.today >= deadline.date())
                text = (
                    f"Reveal the orders for turn {turn}{'' if closed else ', after the deadline'}"
                )
                yield Task("orders", players, text, draft | {"reveal": None}, owed=is_due)
            if not closed:
                draft |= {"replaces": filed.id} if filed and filed["sealed"] else {}
                text = f"{'Change the orders' if filed else 'Orders'} for turn {turn}"
                yield Task("orders", players, text, draft | {"do": []}, owed=not filed)

    def all_orders_in(self, campaign: CampaignT) -> bool:
        return all(each in campaign.filed for each in self._expected(campaign))

    def still_to_join(self, campaign: CampaignT) -> list[Player]:
        """The players who will give orders for the first turn, once they have a roster."""
        expected = {player for team in self._expected(campaign).values() for player in team}
        others = (each for each in campaign.players if each.present and each not in expected)
        return [each for each in others if campaign.turn == 1 and not each.roster]

    def _expected(self, campaign: CampaignT) -> dict[Record, list[Player]]:
        """Those who are waited for, with their players."""
        teams = {each: members(campaign, each.name) for each in self.filers(campaign)}
        present = {each: [p for p in team if p.present] for each, team in teams.items()}
        return {each: players for each, players in present.items() if players}

    def try_plain(self, campaign: CampaignT, orders: Entry) -> Tried:
        """A dry run as things stand. The advance rolls any dice that are missing."""
        with self.preview(campaign, orders) as (faults, _, context):
            return Tried(None if faults else orders, faults, context.dice.asked_for())

    @contextmanager
    def preview(self, campaign: CampaignT, orders: Entry) -> Iterator[Preview]:
        """Inside the `with` block, the campaign is as a dry run of the orders leaves it."""
        dice, length = Dice(orders["rolls"]), len(campaign.journal.changes)
        with campaign.trial(dice) as problems:
            with campaign.attempt():
                self._check(campaign, self.filer(campaign, orders), orders)
            faults = [each for each in (*problems, *dice.faults) if each.is_error]
            yield Preview(faults, campaign.journal.changes[length:], campaign.context)

    def _check(self, campaign: CampaignT, filer: FilerT, orders: Entry) -> None:
        own, declared = parted(campaign, orders)
        carry_out(declared, {}, filer)
        self.check(campaign, filer, own)

    def try_sealed(self, campaign: CampaignT, sealed: Entry, text: str) -> Tried:
        with campaign.trial() as unreadable:
            orders = unsealed(campaign, sealed, text)
        return Tried(None, unreadable, {}) if unreadable else self.try_plain(campaign, orders)

    def _orders(self, campaign: CampaignT, entry: Entry) -> None:
        _expect(campaign, entry, "orders")
        filer = self.filer(campaign, entry)
        earlier = campaign.filed.get(filer)
        if entry["reveal"]:
            sealed = _reveal(campaign, entry, earlier, self.all_orders_in(campaign))
            for fault in self.try_sealed(campaign, sealed, entry["reveal"]).faults[:1]:
                message = f"These orders will lapse. {fault.message}"
                campaign.warn("core.sealed", message, "The default applies.", entry.at("reveal"))
            return
        _check_seal(campaign, entry, earlier)
        if not entry["sealed"]:
            # The recorder rolls the dice of a turn's orders at the advance.
            dice = Dice({}) if campaign.config["dice"] == "recorder" else None
            if dice:
                # The advance reads any that are written here, so they are not surplus.
                campaign.context.dice = Dice({})
            with campaign.trial(dice) as problems:
                self._check(campaign, filer, entry)
            campaign.context.problems += problems
        if earlier and filer.noun != "player" and not _same_hand(earlier, entry):
            message = f"These orders replace all of those in {earlier.id}"
            campaign.warn("core.turn", message, "Make sure that your teammates know.")
        instead = f", in place of {earlier.id}" if earlier else ""
        with campaign.because(
            "core.turn", f"{filer} gave orders for turn {campaign.turn}{instead}"
        ):
            campaign.filed = {**campaign.filed, filer: entry}

    def _advance(self, campaign: CampaignT, entry: Entry) -> None:
        _expect(campaign, entry, entry["phase"] or campaign.phase)
        if campaign.phase == "battles":
            self.abandon(campaign, entry)
            self._end_turn(campaign, entry)
            return
        given = {each: self._take_up(campaign, each, entry) for each in self.filers(campaign)}
        split = {each: parted(campaign, orders) for each, orders in given.items() if orders}
        for filer, (_, declared) in split.items():
            carry_out(declared, {}, filer)
        self.carry_out(campaign, {each: own for each, (own, _) in split.items()}, entry)
        with campaign.because("core.turn", f"The orders of turn {campaign.turn} were carried out"):
            campaign.filed, campaign.revealed = {}, {}
            campaign.phase = None if campaign.finished else "battles"
            campaign.phase_began = entry.when
        self.settle(campaign, entry)

    def _take_up(self, campaign: CampaignT, filer: Record, advance: Entry) -> Entry | None:
        """Returns their orders, or None if they gave none or the orders lapse."""
        filed = campaign.filed.get(filer)
        if filed is None:
            return None
        texts = {
            fold(name): text for name, text in {**campaign.revealed, **advance["revealed"]}.items()
        }
        tried = Tried(None, [], {})
        if not filed["sealed"]:
            tried = self.try_plain(campaign, filed)
        elif fold(filed.id) in texts:
            tried = self.try_sealed(campaign, filed, texts[fold(filed.id)])
        if tried.orders is None:
            rule = "core.sealed" if filed["sealed"] else "core.turn"
            why = tried.faults[0].message if tried.faults else "They were not revealed"
            message = f"The orders of {filer} in {filed.id} lapse. {why}"
            campaign.warn(rule, message, "The default applies.", advance.at("revealed"))
            campaign.note(rule, message, filer)
            return None
        if filed["sealed"]:
            with campaign.because("core.sealed", f"The orders of {filer} were revealed"):
                campaign.opened = tried.orders
        campaign.dice.take_in(tried.rolls, filer.name)
        return tried.orders

    def _battle(self, campaign: CampaignT, entry: Entry) -> None:
        _expect(campaign, entry, "battles")
        self.report(campaign, entry)

    def settle(self, campaign: CampaignT, entry: Entry) -> None:
        """Ends the turn if no battle is left. Call it from the ruleset's `settle`, for rulings."""
        if campaign.phase == "battles" and not (campaign.dice.owed or self.pending(campaign)):
            self._end_turn(campaign, entry)

    def _end_turn(self, campaign: CampaignT, entry: Entry) -> None:
        self.end_turn(campaign, entry)
        with campaign.because("core.turn", f"Turn {campaign.turn} ended"):
            campaign.phase_began = entry.when
            if campaign.finished:
                campaign.phase = None
            else:
                campaign.turn, campaign.phase = campaign.turn + 1, "orders"


def _expect(campaign: CampaignInTurns, entry: Entry, phase: str | None) -> None:
    if (entry["turn"], phase) != (campaign.turn, campaign.phase):
        message = (
            f"This is for the {phase} of turn {entry['turn']}, "
            f"but the campaign is at the {campaign.phase} of turn {campaign.turn}"
        )
        hint = (
            "Correct `turn`, or wait for the phase to open. `warledger status` shows what is due."
        )
        raise Refusal("core.turn", message, hint, entry.at("turn"))


def _same_hand(one: Entry, other: Entry) -> bool:
    return bool(one["player"]) and fold(one["player"]) == fold(other["player"] or "")


def _check_seal(campaign: CampaignInTurns, entry: Entry, earlier: Entry | None) -> None:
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


def _reveal(campaign: CampaignInTurns, entry: Entry, sealed: Entry | None, all_in: bool) -> Entry:
    if not (all_in or (campaign.deadline and entry.when >= campaign.deadline)):
        hint = "Wait until everyone has sealed theirs, or the deadline has passed."
        raise Refusal("core.sealed", "It is too early to reveal", hint, entry.at("reveal"))
    if not sealed or not sealed["sealed"] or digest(entry["reveal"]) != sealed["sealed"]["sha256"]:
        message = "This does not match any sealed orders of yours for this turn"
        hint = "File the reveal that was saved when they were sealed, unchanged."
        raise Refusal("core.sealed", message, hint, entry.at("reveal"))
    with campaign.because("core.sealed", f"{sealed.id} was revealed"):
        campaign.revealed = {**campaign.revealed, sealed.id: entry["reveal"]}
    return sealed
