"""The turn mechanism: orders, an advance that carries them all out, then battles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any, Generic, NamedTuple

from warledger.kit import filing, lapses
from warledger.kit.actions import carry_out, parted
from warledger.kit.agenda import Task
from warledger.kit.joint_orders import AGREE, Merged, Overruled, as_a_clash, as_one, fitted
from warledger.kit.lapses import Lapse
from warledger.kit.sealing import unsealed
from warledger.load.entries import Entry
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
    """This turn's orders, oldest first, by the player or side whose own they are."""
    revealed: Mapping[str, str] = hidden({})
    """What players have revealed of their own sealed orders, by entry id."""
    opened: Entry | None = hidden(None)
    """The sealed orders that were carried out last, decrypted."""
    lapses: tuple[Lapse, ...] = hidden(())
    """Those of the latest advance that took up orders."""
    phase_began: datetime | None = hidden(None)
    last_advance: Entry | None = hidden(None)
    """The latest `advance` that carried out orders."""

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
    merge: Callable[[CampaignT, FilerT, Sequence[Entry]], Merged] | None = None
    """Puts the orders of a side's players together, given the oldest first. With this, orders that
    name a `player` are that player's own. Without it, any orders replace all of the side's.
    """
    commanders: Callable[[CampaignT, FilerT], Sequence[Player]] = lambda campaign, side: ()
    """With `merge`, returns the players of a side who each owe orders. If none of them is present,
    all of its players do.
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
        awaited = self.awaited(campaign)
        for filer, author, players in self._authors(campaign):
            filed = filing.replaced_by(campaign, filer, author)
            draft: dict[str, Any] = {"turn": turn, filer.noun: filer.name, author.noun: author.name}
            whole = ", for the whole side" if author is filer and self._is_shared(filer) else ""
            is_hidden = filed and filed.id not in campaign.revealed and author in campaign.filed
            if by_hand and is_hidden and (closed or deadline):
                is_due = closed or bool(deadline and campaign.today >= deadline.date())
                text = (
                    f"Reveal the orders for turn {turn}{'' if closed else ', after the deadline'}"
                )
                yield Task("orders", players, text, draft | {"reveal": None}, owed=is_due)
            if not closed:
                draft |= {"replaces": filed.id} if filed and filed["sealed"] else {}
                text = f"{'Change the orders' if filed else 'Orders'} for turn {turn}{whole}"
                owed = not whole and players[0] in awaited
                yield Task("orders", players, text, draft | {"do": []}, owed=owed)

    def _is_shared(self, filer: Record) -> bool:
        return bool(self.merge) and len(members(filer.campaign, filer.name)) > 1

    def _authors(self, campaign: CampaignT) -> Iterator[tuple[Record, Record, list[Player]]]:
        """Each side with each of its players who may give their own orders, and then itself."""
        for filer, players in self._expected(campaign).items():
            yield from ((filer, each, [each]) for each in players if self._is_shared(filer))
            yield filer, filer, players

    def awaited(self, campaign: CampaignT) -> list[Player]:
        """The players whose orders are still owed. Orders of a whole side stand for all of it."""
        found: list[Player] = []
        for filer, players in self._expected(campaign).items():
            filed = filing.filed_by(campaign, filer)
            if filer not in filed and (self._is_shared(filer) or not filed):
                named = self.commanders(campaign, filer)
                owing = [each for each in players if each in named] or players
                found += (each for each in owing if each not in filed)
        return found

    def all_orders_in(self, campaign: CampaignT) -> bool:
        return not self.awaited(campaign)

    def still_to_join(self, campaign: CampaignT) -> list[Player]:
        """The players who will give orders for the first turn, once they have a roster."""
        expected = {player for team in self._expected(campaign).values() for player in team}
        others = (each for each in campaign.players if each.present and each not in expected)
        return [each for each in others if campaign.turn == 1 and not each.roster]

    def _expected(self, campaign: CampaignT) -> dict[FilerT, list[Player]]:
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
                self._check_new(campaign, self.filer(campaign, orders), orders)
            faults = [each for each in (*problems, *dice.faults) if each.is_error]
            yield Preview(faults, campaign.journal.changes[length:], campaign.context)

    def _author(self, campaign: CampaignT, filer: Record, orders: Entry) -> Record:
        return (self.merge and filing.own_author(campaign, filer, orders)) or filer

    def _check_new(self, campaign: CampaignT, filer: FilerT, orders: Entry) -> None:
        """Beside the teammates' plain orders. What is sealed is never looked at."""
        earlier = filing.replaced_by(campaign, filer, self._author(campaign, filer, orders))
        filed = filing.filed_by(campaign, filer).values()
        others = [parted(campaign, e)[0] for e in filed if e is not earlier and not e["sealed"]]
        if not others:
            self._check(campaign, filer, orders)
            return
        kept, dropped = fitted([*others, orders], partial(self._faults, campaign, filer))
        parts = [*(each for each in kept if each.id != orders.id), orders]
        problems, at = campaign.context.problems, orders.at("do")
        known, is_legal_alone = len(problems), not self._faults(campaign, filer, [orders])
        with campaign.attempt():
            whole, overruled = self._merged(campaign, filer, parts)
            self._check(campaign, filer, whole)
            for clash in (each for each in overruled if orders.id in (each.orders.id, each.by.id)):
                campaign.warn("core.turn", f"The orders in {clash}", AGREE, at)
        for each in (each for each in dropped if each.orders is not orders):
            campaign.warn("core.turn", f"As the side's orders now stand, {each}", AGREE, at)
        if is_legal_alone:
            problems[known:] = [as_a_clash(each, orders, parts[:-1]) for each in problems[known:]]

    def _merged(
        self, campaign: CampaignT, filer: FilerT, parts: Sequence[Entry]
    ) -> tuple[Entry, Sequence[Overruled]]:
        if len(parts) == 1 or not self.merge:
            return parts[-1], ()
        split = [parted(campaign, each) for each in parts]
        actions, overruled = self.merge(campaign, filer, [own for own, _ in split])
        return as_one(parts, [*actions, *(a for _, declared in split for a in declared)]), overruled

    def _faults(self, campaign: CampaignT, filer: FilerT, parts: Sequence[Entry]) -> list[Problem]:
        dice = Dice(as_one(parts, ())["rolls"])
        with campaign.trial(dice) as problems:
            self._check(campaign, filer, self._merged(campaign, filer, parts)[0])
        return [each for each in (*problems, *dice.faults) if each.is_error]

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
        if entry["reveal"]:
            self._reveal(campaign, filer, entry)
            return
        author = self._author(campaign, filer, entry)
        earlier = filing.replaced_by(campaign, filer, author)
        filing.check_seal(campaign, entry, earlier)
        if not entry["sealed"]:
            # The recorder rolls the dice of a turn's orders at the advance.
            dice = Dice({}) if campaign.config["dice"] == "recorder" else None
            if dice:
                # The advance reads any that are written here, so they are not surplus.
                campaign.context.dice = Dice({})
            with campaign.trial(dice) as problems:
                self._check_new(campaign, filer, entry)
            campaign.context.problems += problems
        if earlier and author.noun != "player" and not filing.same_hand(earlier, entry):
            message = f"These orders replace all of those in {earlier.id}"
            campaign.warn("core.turn", message, "Make sure that your teammates know.")
        instead = f", in place of {earlier.id}" if earlier else ""
        with campaign.because(
            "core.turn", f"{author} gave orders for turn {campaign.turn}{instead}"
        ):
            standing = {key: each for key, each in campaign.filed.items() if each is not earlier}
            campaign.filed = standing | {author: entry}

    def _reveal(self, campaign: CampaignT, filer: FilerT, entry: Entry) -> None:
        sealed = filing.reveal(campaign, entry, filer, self.all_orders_in(campaign))
        is_alone = len(filing.filed_by(campaign, filer)) == 1
        for fault in self.try_sealed(campaign, sealed, entry["reveal"]).faults[:1]:
            what = "These orders will" if is_alone else "Some of these orders may"
            message = f"{what} lapse. {fault.message}"
            campaign.warn("core.sealed", message, "The default applies.", entry.at("reveal"))

    def _advance(self, campaign: CampaignT, entry: Entry) -> None:
        _expect(campaign, entry, entry["phase"] or campaign.phase)
        if campaign.phase == "battles":
            self.abandon(campaign, entry)
            self._end_turn(campaign, entry)
            return
        with campaign.because("core.turn", f"The orders of turn {campaign.turn} were taken up"):
            campaign.lapses = ()
        given = {each: self._take_up(campaign, each, entry) for each in self.filers(campaign)}
        split = {each: parted(campaign, orders) for each, orders in given.items() if orders}
        for filer, (_, declared) in split.items():
            carry_out(declared, {}, filer)
        self.carry_out(campaign, {each: own for each, (own, _) in split.items()}, entry)
        with campaign.because("core.turn", f"The orders of turn {campaign.turn} were carried out"):
            campaign.filed, campaign.revealed, campaign.last_advance = {}, {}, entry
            campaign.phase = None if campaign.finished else "battles"
            campaign.phase_began = entry.when
        self.settle(campaign, entry)

    def _take_up(self, campaign: CampaignT, filer: FilerT, advance: Entry) -> Entry | None:
        """Returns their orders, or None if they gave none or the orders lapse."""
        filed = [*filing.filed_by(campaign, filer).values()]
        parts = [part for each in filed if (part := lapses.opened(campaign, filer, each, advance))]
        legal = parts
        if len(filed) > 1 and parts:
            legal, dropped = fitted(parts, partial(self._faults, campaign, filer))
            for each in dropped:
                lapse = Lapse(each.orders, each.fault.message, each.action.verb)
                lapses.report(campaign, "core.turn", f"The order {each}", lapse, filer, advance)
        if not legal:
            return None
        orders, overruled = self._merged(campaign, filer, legal)
        dice = Dice(orders["rolls"])
        with campaign.trial(dice) as problems:
            self._check(campaign, self.filer(campaign, orders), orders)
        if faults := [each for each in (*problems, *dice.faults) if each.is_error]:
            for one in (each for each in filed if each.id in {part.id for part in legal}):
                lapses.let_lapse(campaign, filer, one, faults[0].message, advance)
            return None
        for clash in overruled:
            campaign.note("core.turn", f"The orders in {clash}", filer)
        sealed = {each.id for each in filed if each["sealed"]} & {each.id for each in legal}
        for part in (each for each in parts if each.id in sealed):
            with campaign.because("core.sealed", f"The orders of {filer} were revealed"):
                campaign.opened = part
        campaign.dice.take_in(dice.asked_for(), filer.name)
        return orders

    def _battle(self, campaign: CampaignT, entry: Entry) -> None:
        _expect(campaign, entry, "battles")
        self.report(campaign, entry)

    def settle(self, campaign: CampaignT, entry: Entry) -> None:
        """Ends the turn if no battle is left. Call it from the ruleset's `settle`, for rulings."""
        if campaign.phase == "battles" and not (campaign.dice.owed or self.pending(campaign)):
            self._end_turn(campaign, entry)

    def _end_turn(self, campaign: CampaignT, entry: Entry) -> None:
        # Income and the like come of the turn, not of whichever battle was reported last.
        with campaign.citing(None if entry.kind == "advance" else campaign.last_advance):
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
