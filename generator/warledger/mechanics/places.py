"""The places of map.yaml as records: who holds each, and what follows when one changes hands."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from warledger.kit.blocks import Page, Section
from warledger.kit.ruleset import Snapshots
from warledger.load.atlas import PLACES, Spot
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.schema import SchemaReader, expand
from warledger.mechanics import place_pages
from warledger.mechanics.book import Book, Holder
from warledger.mechanics.counters import Counters
from warledger.mechanics.language.expressions import expression
from warledger.mechanics.language.kinds import WORD, list_of
from warledger.mechanics.language.values import Run, Values, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.place import Place, are_allies, places_of
from warledger.mechanics.steps import event
from warledger.problems import Mark, Refusal
from warledger.replay.base_records import Player
from warledger.replay.journal import Change
from warledger.replay.records import Record, Table, hidden, table


class Places(Mechanic):
    key = "map"
    watches = ("holder",)

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        self.keys = {str(each.name): each for each in book.each("map")}
        self.rule = book.blocks("map")[0].rule
        parts = book.rulebook.parts
        self.is_the_only_map = "map" not in parts and "x-map" not in str(parts)
        picked: Schema = {"x-map": True} if self.is_the_only_map else {}
        kind = book.kinds.of(Place)
        book.holders["place"] = Holder(Place, kind, _all_places, _place_named, schema=picked)
        book.own_records.append(Place)
        book.add_parts(["map"], parts.get("map", self.rule))
        book.add_field("campaign", "territory", Table[Place], table())
        book.add_field("player", "awaits_places", Any, hidden(False))
        book.add_list("campaign", "places", "place", lambda campaign: [*campaign.territory])
        book.add_list("player", "places", "place", places_of)
        book.add_list("player", "ground", "place", _held_with_allies)

    def declare(self) -> None:
        if "team" in self.book.holders:
            self.book.add_list("team", "places", "place", _held_by_the_team)

    def compile(self) -> None:
        book = self.book
        player = book.holders["player"].kind
        with book.noting_rolls({}):
            self._after_capture = event(
                book,
                "after_capture",
                lambda id: book.scope(id, "player", "place").plus(loser=player),
            )
        self._signs: Run = lambda _: ()
        if signs := self.keys.get("signs"):
            scope = book.scope(signs.rule, "place")
            self._signs = expression(signs.written, scope, list_of(WORD)).run

    # Replay

    def start(self, campaign: AnyCampaign) -> None:
        if PLACES not in campaign.atlas.grids:
            hint = "List them under `places:`, or have `warledger new map` draw some."
            raise Refusal(self.rule, "map.yaml has no places to fight over", hint, Mark("map.yaml"))
        for spot in campaign.atlas.grids[PLACES]:
            with campaign.attempt():
                campaign.territory.add(_new_place(campaign, spot))
        self._set_counters(campaign)
        for player in campaign.players:
            if player.joined == date.min:
                self._give_first_places(campaign, player)
            elif any(each.first_holder is player for each in campaign.territory):
                with campaign.because(self.rule, f"{player} joins on {player.joined}"):
                    player.awaits_places = True

    def _set_counters(self, campaign: AnyCampaign) -> None:
        """It comes once every place is there, since a counter may name another."""
        counters = self.book.needed(Counters).of("place")
        plain = {c.name: c for c in counters if not (c.is_worked_out or c.datatype.is_mapping)}
        reader = SchemaReader(expand({"properties": {name: c.schema for name, c in plain.items()}}))
        for place in campaign.territory:
            with campaign.attempt():
                for name, written in reader.read(place.spot.data["counters"]).items():
                    with campaign.because(self.rule, "As on the map", name):
                        setattr(place, name, plain[name].stated(written, new_values(campaign)))

    def _give_first_places(self, campaign: AnyCampaign, player: Any) -> None:
        with campaign.because(self.rule, f"{player} started with what the map gives them"):
            player.awaits_places = False
            for place in campaign.territory:
                if place.first_holder is player and not place.holder:
                    place.holder = player
                    place.home_of = player if place.spot.data["home"] else place.home_of

    def before_entry(self, campaign: AnyCampaign, entry: Entry) -> None:
        """A joiner gets what the map gives them, if it is free. A leaver's places become free."""
        day, set_up = entry.day, campaign.source.config
        for player in campaign.players:
            if player.awaits_places and player.joined <= day:
                with campaign.citing(set_up):
                    self._give_first_places(campaign, player)
            for place in places_of(player) if player.left < day else ():
                with (
                    campaign.citing(set_up),
                    campaign.because(self.rule, f"{player} left the campaign"),
                ):
                    place.holder = None

    def on_change(self, change: Change, values: Values) -> None:
        if isinstance(change.holder, Place):
            self._after_capture(
                values | {"place": change.holder, "player": change.new, "loser": change.old}
            )

    # Pages

    def _view(self, campaign: AnyCampaign) -> list[Any]:
        values = new_values(campaign)
        return [
            place_pages.on_the_map(place, self._signs(values | {"place": place}))
            for place in campaign.territory
        ]

    def snapshot(self, campaign: AnyCampaign, entry: Entry, snapshots: Snapshots) -> None:
        last = next(reversed(snapshots.values()), None)
        if last is None or any(each.holder is not each.record.holder for each in last.places):
            snapshots[entry] = place_pages.Moment(
                self._view(campaign), len(campaign.journal.changes)
            )

    def pages(self, campaign: AnyCampaign, snapshots: Snapshots) -> Iterator[Page]:
        name = "map" if self.is_the_only_map else "territory"
        return place_pages.pages(campaign, name, self._view(campaign), snapshots)

    def sections(self, campaign: AnyCampaign, record: Record) -> Iterator[Section]:
        if record is campaign:
            yield from place_pages.front(campaign, self._view(campaign))
        elif isinstance(record, Place):
            yield from place_pages.about(record, self._view(campaign))
        elif isinstance(record, Player):
            yield place_pages.holdings(places_of(record))

    def sheet(self, campaign: AnyCampaign, player: Any) -> Iterator[Section]:
        yield place_pages.holdings(places_of(player))


def _new_place(campaign: AnyCampaign, spot: Spot) -> Place:
    data = spot.data
    if data["home"] and data["holder"] and data["home"] != data["holder"]:
        hint = "Keep one of the two. A player holds their `home` at the start."
        raise Refusal("core.schema", f"{spot.name} has two first holders", hint, data["holder"])
    if spot.name in campaign.players:
        message = f"{spot.name} is a player's id, so it cannot name a place"
        raise Refusal("core.name-taken", message, "Choose another name.", spot.name)
    first = data["home"] or data["holder"]
    stated = {key: data[key] for key in ("kind", "income", "boon", "terrain") if data[key]}
    return Place(name=spot.name, spot=spot, first_holder=first and campaign.player(first), **stated)


def _all_places(values: Values) -> list[Place]:
    return [*values["campaign"].territory]


def _place_named(name: str, values: Values) -> Any:
    return values["campaign"].territory.find(name, "place")


def _held_with_allies(player: Any) -> list[Place]:
    return [each for each in player.campaign.territory if are_allies(each.holder, player)]


def _held_by_the_team(team: Any) -> list[Place]:
    return [
        each for each in team.campaign.territory if each.holder and each.holder.side == team.name
    ]
