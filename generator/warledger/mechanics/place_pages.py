"""What the site shows of a map that changes hands."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from warledger.kit.addresses import address
from warledger.kit.blocks import (
    Cell,
    Facts,
    Grid,
    Items,
    Link,
    Page,
    Phrase,
    Section,
    Small,
    filled,
)
from warledger.kit.maps.draw import draw_map
from warledger.kit.maps.legend import map_key, map_legend, outline_key
from warledger.kit.maps.model import MapPlace, MapSign
from warledger.kit.maps.news import captures, map_news
from warledger.kit.maps.series import map_forms, map_pages
from warledger.kit.maps.symbols import SHAPES, map_disc, map_sign
from warledger.kit.showing import details
from warledger.load.entries import Entry
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.place import Place
from warledger.names import fold, slug
from warledger.replay.journal import Change

_SHAPES_BY_WORD = {"mine": "works", "factory": "works", "town": "city", "castle": "fort"}
_GREY = "#55606e"
_MOST_PAST_MAPS = 40
_BATTLES_SHOWN = 30


class Moment(NamedTuple):
    places: list[MapPlace]
    changes: int
    """How long the journal was."""


def on_the_map(place: Place, words: Sequence[str]) -> MapPlace:
    is_home = place.holder and place.home_of is place.holder
    signs = [map_sign("home", "A home")] if is_home else []
    signs += map(_sign, words)
    signs += [map_sign("battle", "Challenged")] if place.is_challenged else []
    return MapPlace(
        place.spot, place, place.holder, signs, aside=place.kind, outlined=place.is_challenged
    )


def _sign(word: str) -> MapSign:
    shape = _SHAPES_BY_WORD.get(fold(word), fold(word))
    return map_sign(shape, word) if shape in SHAPES else map_disc(word[:1].upper(), _GREY, word)


def pages(
    campaign: AnyCampaign, name: str, now: list[MapPlace], past: dict[Entry, Moment]
) -> Iterator[Page]:
    """`past` has the map after each entry that changed it. Of many, some are left out evenly."""
    earlier, told = {}, 0
    shown = [*past.items()][:: ceil(len(past) / _MOST_PAST_MAPS) or 1]
    for number, (entry, moment) in enumerate(shown, 1):
        day = entry.played.date()
        sections = partial(_then, campaign, entry, moment, told)
        label = f"{number}: {entry['title'] or entry.kind.capitalize()}, {day}"
        earlier[label] = Page(f"{name}-{slug(entry.id, '-')}", f"The map on {day}", sections)
        told = moment.changes
    return map_pages("The map", partial(_today, campaign, now, told), earlier, name)


def _map(campaign: AnyCampaign, places: list[MapPlace], outlined: str) -> Section:
    signs = {sign.meaning: sign for place in places for sign in place.signs}
    keys = [map_key(meaning, sign) for meaning, sign in signs.items()]
    legend = map_legend(campaign, [outline_key(outlined), *keys])
    picture = draw_map(campaign, places, "Who holds each place")
    return Section("", picture, *legend.blocks, *map_forms(campaign))


def _then(campaign: AnyCampaign, entry: Entry, moment: Moment, told: int) -> Iterator[Section]:
    """`told` is how many changes the maps before this one have told of."""
    changes = _to_tell(campaign.journal.changes[told : moment.changes])
    taken = {each.holder for each in captures(changes)}
    places = [each._replace(outlined=each.record in taken) for each in moment.places]
    yield _map(campaign, places, "Changed hands")
    yield from map_news(changes)
    yield Section("", note=Phrase("This is the map as it stood after", entry, "."))


def _to_tell(changes: Sequence[Change]) -> list[Change]:
    """Leaves out the set-up, and captures on the game's own map if it has one."""
    elsewhere = {each.holder for each in captures(changes) if not isinstance(each.holder, Place)}
    return [each for each in changes if each.cause.entry and each.holder not in elsewhere]


def _today(campaign: AnyCampaign, places: list[MapPlace], told: int) -> Iterator[Section]:
    yield _map(campaign, places, "Being fought for")
    yield from map_news(_to_tell(campaign.journal.changes[told:]))
    rows = [[_named(each), each.holder] for each in campaign.territory]
    yield Section("The places", Grid(["Place", "Held by"], rows))


def _named(place: Place) -> Cell:
    return Phrase(place, *(Small(each) for each in (place.kind, place.boon) if each))


def front(campaign: AnyCampaign, places: list[MapPlace]) -> Iterator[Section]:
    picture = draw_map(campaign, places, "Who holds each place")
    yield Section("The map", picture, *map_forms(campaign))
    rows = [
        [each, each.challenger, Phrase(each.defender, Small(_answer(each)))]
        for each in campaign.territory
        if each.is_challenged and not campaign.finished
    ]
    if rows:
        yield Section("Open challenges", Grid(["For", "Challenger", "Against"], rows))


def _answer(place: Place) -> str:
    if place.is_accepted:
        return "has accepted"
    return f"must answer by {place.answer_by}" if place.answer_by else "has not answered"


def about(place: Place, places: list[MapPlace]) -> Iterator[Section]:
    facts = details(place, "holder", "home_of", "challenger", "kind", "income", "boon")
    facts |= filled({"Terrain": place.terrain, "Borders": place.neighbours})
    yield Section("", Facts(facts), note=place.spot.data["description"])
    near = draw_map(place.campaign, places, f"{place} and its neighbours", around=place.spot)
    yield Section("", near, *map_forms(place.campaign))
    if battles := place.battles[::-1][:_BATTLES_SHOWN]:
        links = [Link(each.summary or each.name, address(each)) for each in battles]
        yield Section("Battles for it", Items(links))


def holdings(places: Sequence[Any]) -> Section:
    return Section("Places held", Grid(["Place"], [[_named(each)] for each in places], "None."))
