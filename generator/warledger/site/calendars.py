"""Each player's dates as an iCalendar file, which a phone's calendar can subscribe to."""

import uuid
from datetime import UTC, datetime, timedelta
from functools import partial

from warledger.names import listed
from warledger.replay.base_records import Player
from warledger.site.context import SiteContext
from warledger.site.jobs import Jobs, single
from warledger.views.dates import Dated

_AN_EVENING = timedelta(hours=3)


def calendar_address(site: SiteContext, player: Player) -> str:
    return site.cells.address(player).removesuffix(".html") + ".ics"


def has_calendars(site: SiteContext) -> bool:
    """Once a campaign has had a date its calendars stay, so that no subscription breaks."""
    config, entries = site.campaign.config, site.source.entries
    uses_dates = site.dates or config["calendar"] or config.get("deadline_days")
    return bool(uses_dates) or any(each.kind in ("evening", "deadline") for each in entries)


def calendars(site: SiteContext) -> Jobs:
    for player in site.campaign.players if has_calendars(site) else ():
        yield single(calendar_address(site, player), partial(_calendar, site, player))


def _calendar(site: SiteContext, player: Player) -> bytes:
    import icalendar

    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//warledger//EN")
    calendar.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, f"{site.campaign}: {player}")
    for dated in (each for each in site.dates if each.concerns(player)):
        event = icalendar.Event()
        for name, value in _properties(site, dated).items():
            event.add(name, value)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _properties(site: SiteContext, dated: Dated) -> dict[str, object]:
    evening, start, entries = dated.evening, dated.when, site.source.entries
    who = f" ({listed(dated.players)})" if dated.players else ""
    name = f"{site.site_url or site.campaign.name} {dated.key}"
    changed = entries[-1].when if entries else datetime.fromtimestamp(0, UTC)
    found: dict[str, object] = {
        "uid": str(uuid.uuid5(uuid.NAMESPACE_URL, name)),
        "dtstamp": changed.astimezone(UTC),
        "summary": f"{site.campaign}: {dated.text}{who}",
        "dtstart": start.astimezone(UTC) if isinstance(start, datetime) else start,
        "url": site.site_url,
    }
    if evening:
        found["status"] = "TENTATIVE" if evening.awaited else "CONFIRMED"
        found["location"] = str(evening.where)
        found["duration"] = _AN_EVENING if isinstance(start, datetime) else None
    return {name: value for name, value in found.items() if value}
