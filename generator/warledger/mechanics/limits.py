"""The limits that rules put on a force, checked after a roster or orders, or before a battle."""

from collections.abc import Callable, Iterable, Iterator

from warledger.kit.limits import POINTS, Limit, check_limits
from warledger.load.entries import Entry
from warledger.load.nodes import Text
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book, Declared
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import FLAG, NUMBER
from warledger.mechanics.language.texts import amount, template
from warledger.mechanics.language.values import Values, fault, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.replay.procedure import Handler
from warledger.replay.records import Record

Measured = Iterable[tuple[Record, Limit]]
"""Limits with whose they are. One that is kept may be left out, which saves explaining its sum."""


def is_broken(used: int, most: int | None, least: int | None) -> bool:
    return (most is not None and used > most) or (least is not None and used < least)


class _Declared:
    def __init__(self, declared: Declared, book: Book) -> None:
        self.rule, self.what, written = declared.rule, str(declared.name), declared.written
        self.when, self._is_for_units = written["when"], written["each"] == "unit"
        holders = ("player", "unit") if self._is_for_units else ("player",)
        make_scope = book.needed(Battles).scope if self.when == "battle" else book.scope
        scope = make_scope(self.rule, *holders)
        if not written.keys() & {"at_most", "at_least"}:
            raise fault(
                f"The limit on {self.what} has no number",
                "Add `at_most` or `at_least`.",
                declared.name,
            )
        self._count = amount(
            written["count"], scope, template(Text(self.what).placed(written), scope)
        )
        bounds = (written[key] for key in ("at_most", "at_least"))
        self._most, self._least = (each and expression(each, scope, NUMBER).run for each in bounds)
        self._test = written["if"] and expression(written["if"], scope, FLAG).run
        self._advice, self._singular = written["hint"] or "", written["one"] or ""

    def measured(self, values: Values, units: Iterable[Record]) -> Measured:
        """Only where it is broken, but for one on points, which forms show as a total."""
        for subject in units if self._is_for_units else [values["player"]]:
            own = values | {"unit": subject} if self._is_for_units else values
            if not self._test or self._test(own):
                most, least = (each(own) if each else None for each in (self._most, self._least))
                if self.what != POINTS and not is_broken(self._count.number(own), most, least):
                    continue
                used = self._count.total(own)
                used = used if len(used.terms) > 1 else int(used)  # type: ignore[assignment]
                yield (
                    subject,
                    Limit(
                        self.rule, self.what, used, most, least, "", self._advice, self._singular
                    ),
                )


class Limits(Mechanic):
    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self._declared: list[_Declared] = []
        self.others: list[Callable[[Values, bool], Measured]] = []
        """Those of other mechanics. Each is told whether the entry is a roster."""

    def compile(self) -> None:
        for each in self.book.each("limits"):
            with self.book.gathering():
                self._declared.append(_Declared(each, self.book))
        self.watches_battles = any(each.when == "battle" for each in self._declared)

    def _measured(self, values: Values, is_roster: bool) -> Iterator[tuple[Record, Limit]]:
        for each in self._declared:
            if each.when == "always" or (each.when == "roster" and is_roster):
                yield from each.measured(values, values["player"].living)
        for other in self.others:
            yield from other(values, is_roster)

    def wrapped(self, kind: str, handler: Handler) -> Handler:
        if kind not in ("roster", "orders") or not (self._declared or self.others):
            return handler

        def checked(campaign: AnyCampaign, entry: Entry) -> None:
            player = campaign.players.get(entry.data.get("player") or "")
            if player is None:
                return handler(campaign, entry)
            values, is_roster = new_values(campaign, player=player), kind == "roster"
            # A loss or a ruling may have broken a limit, and that must not hold up all orders.
            before = (
                {}
                if is_roster
                else {(s, lim.what): lim for s, lim in self._measured(values, False)}
            )
            handler(campaign, entry)
            if campaign.context.cut_short:
                return None
            for subject, limit in self._measured(values, is_roster):
                old = before.get((subject, limit.what))
                is_worse = old is None or limit.over > old.over or limit.short > old.short
                if is_worse or not (limit.over or limit.short):
                    at = entry.at("units" if is_roster else "do")
                    check_limits(campaign, str(subject), [limit], at)
            return None

        return checked

    def before_battle(self, values: Values) -> None:
        fight = values["battle"]
        in_battle = [each for each in self._declared if each.when == "battle"]
        for side in fight.sides if in_battle and not fight.written.get("forfeit") else ():
            own = values | {"player": side.players[0]}
            for subject, limit in (m for each in in_battle for m in each.measured(own, side.units)):
                check_limits(own["campaign"], str(subject), [limit], side.written, "fields")
