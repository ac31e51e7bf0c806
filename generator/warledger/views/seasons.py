"""Links between the seasons of a campaign, and the hall of fame that spans them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from warledger.kit.blocks import Cell, Grid, Items, Link, Phrase, Section, Small, Tile, Tiles
from warledger.names import fold, listed, slug
from warledger.replay.campaign import Campaign
from warledger.replay.parties import members
from warledger.replay.records import Record
from warledger.views import honours, standings
from warledger.views.ledger import Ledger
from warledger.views.people import person_of
from warledger.views.words import day, shortened

PAGE = "hall-of-fame.html"
_COLUMNS = {"Seasons won": "champion", "Battles won": "won", "Battles": "battles"}
Season = Mapping[str, Any]
"""As `seasons.earlier` of campaign.yaml has it."""


def earlier(campaign: Campaign) -> list[Season]:
    return [*campaign.config["seasons"].get("earlier", ())]


def has_others(campaign: Campaign) -> bool:
    return bool(earlier(campaign) or campaign.config["seasons"].get("next"))


def link_to(season: Season, page: str = "index.html", text: str = "") -> Link:
    site = season.get("site_url") or f"../{slug(season['folder'], '-')}"
    return Link(text or season["title"], f"{site.removesuffix('index.html').rstrip('/')}/{page}")


def neighbours(campaign: Campaign) -> Iterator[Section]:
    """For the front page."""
    lines = [Phrase("The season before:", link_to(each)) for each in earlier(campaign)[-1:]]
    if following := campaign.config["seasons"].get("next"):
        lines.append(Phrase("The next season:", link_to(following)))
    if lines:
        yield Section("Seasons", Items([*lines, Link("The hall of fame", PAGE)]))


def results_of(ledger: Ledger) -> dict[str, Any]:
    """This season's, as a later one lists them."""
    campaign = ledger.campaign
    winners = [campaign.winner] if campaign.winner else campaign.joint_winners
    champions = {person_of(player) for each in winners for player in members(campaign, each.name)}
    players = [
        {"name": person.title, "battles": fought, "won": won, "champion": person in champions}
        for person, fought, won in standings.results(ledger)
    ]
    records = [
        {
            "honour": honour,
            "value": int(getattr(*holders[0])),
            "held_by": shortened(listed(_with_owner(record) for record, _ in holders)),
        }
        for honour, holders in honours.holders_of_records(ledger).items()
    ]
    return {"players": players, "records": records}


def _with_owner(record: Record) -> str:
    return f"{record.title} ({record.parent})" if record.parent.noun else record.title


def hall_of_fame(ledger: Ledger) -> Iterator[Section]:
    campaign = ledger.campaign
    seasons = [(link_to(each), each) for each in earlier(campaign)]
    seasons.append((Link(campaign.name, "index.html"), results_of(ledger)))
    if following := campaign.config["seasons"].get("next"):
        onward = link_to(following, PAGE, f"The hall of fame goes on in {following['title']}")
        yield Section("", Items([onward]))
    rows = [[Phrase(link, Small(_ended(each))), _champions(each)] for link, each in seasons]
    if not campaign.finished:
        rows[-1][1] = "Still being played"
    yield Section("Champions", Grid(["Season", "Won by"], rows))
    yield Section("All the seasons", _players([each for _, each in seasons]))
    best: dict[str, list[Cell]] = {}
    for link, season in seasons:
        for each in season["records"]:
            if each["honour"] not in best or each["value"] > best[each["honour"]][1]:
                held_by = Phrase(each["held_by"], Small(link))
                best[each["honour"]] = [each["honour"], each["value"], held_by]
    if best:
        note = "A record stays with whoever set it first."
        tiles = [
            Tile(honour, None, {"Best": n}, {"Held by": who}) for honour, n, who in best.values()
        ]
        yield Section("Records", Tiles(tiles), note=note)


def _ended(season: Season) -> str:
    return f"until {day(date.fromisoformat(season['ended'][:10]))}" if season.get("ended") else ""


def _champions(season: Season) -> Cell:
    return [each["name"] for each in season["players"] if each["champion"]] or "No one"


def _players(seasons: list[Season]) -> Grid:
    """People are told apart by name, since a force and its id may have changed hands."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    names: dict[str, str] = {}
    for each in (player for season in seasons for player in season["players"]):
        names[fold(each["name"])] = each["name"]
        totals[fold(each["name"])].update({key: int(each[key]) for key in _COLUMNS.values()})
    rows = [[names[key], *(total[k] for k in _COLUMNS.values())] for key, total in totals.items()]
    rows.sort(key=lambda row: row[1:3], reverse=True)
    return Grid(["Player", *_COLUMNS], rows)
