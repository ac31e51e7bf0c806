"""The page of each entry: its story, its result, its dice, and what it changed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from warledger.kit.addresses import own_photo_address, rule_address
from warledger.kit.blocks import Cell, Grid, Html, Items, Link, Phrase, Section, Small, Tag
from warledger.load.coerce import word
from warledger.load.entries import Entry
from warledger.load.photos import found_photo
from warledger.names import fold
from warledger.replay.dice import Roll
from warledger.replay.parties import members
from warledger.replay.replay import Outcome
from warledger.site.context import SiteContext
from warledger.site.jobs import Jobs, single
from warledger.site.notices import changes_since_filing
from warledger.site.organiser import acts_on
from warledger.site.templates import MenuItem
from warledger.views import summary
from warledger.views.as_filed import as_filed
from warledger.views.text import spaced, text_of
from warledger.views.words import day, gist, marked_headline, would_have_read

_MOST_OF_A_FILE = 20_000


def entry_pages(site: SiteContext) -> Jobs:
    outcomes = site.ledger.outcomes
    for position, outcome in enumerate(outcomes):
        address = site.cells.address(outcome.entry)
        yield single(address, partial(_page, site, position, address))


def _page(site: SiteContext, position: int, address: str) -> str:
    ledger = site.ledger
    outcome = ledger.outcomes[position]
    entry = outcome.entry
    site = site.as_at(entry)
    show = site.cells.show

    def neighbour(step: int) -> MenuItem | None:
        if not 0 <= position + step < len(ledger.outcomes):
            return None
        other = ledger.outcomes[position + step].entry
        return MenuItem(marked_headline(site.ledger, other), site.cells.address(other))

    where = site.source.atlas.spots.get(fold(entry.data.get("at") or "")) if site.has_pins else None
    kicker = [entry.kind, day(entry.played), *([where] if where else [])]
    description = gist(ledger, entry)
    result = description if ledger.battle(entry) or entry.kind == "friendly" else ""
    return site.page(
        address,
        marked_headline(site.ledger, entry),
        _void_sections(site, entry) if outcome.voided_by else _sections(site, outcome),
        template="entry.html",
        kicker=Markup(" · ").join(map(show, kicker)),
        subtitle=show(ledger.parties[entry] or ""),
        result=would_have_read(ledger, entry) if outcome.voided_by else result,
        is_void=bool(outcome.voided_by),
        description=description,
        picture=_photo(site, entry["photos"][0])[1] if entry["photos"] else "",
        notices=list(_notices(site, outcome)),
        acts=acts_on(outcome),
        earlier=neighbour(-1),
        later=neighbour(1),
    )


def _notices(site: SiteContext, outcome: Outcome) -> Iterator[str]:
    entry = outcome.entry
    yield from changes_since_filing(site, entry)
    for breach, ruling in outcome.excused.items():
        if breach.file == entry.file:
            rule = site.cells.rule(breach.rule)
            by = "an organiser’s word" if ruling is entry else site.cells.show(ruling)
            yield site.macros.stands_notice(by, rule, breach.message)
    for name, side in entry.data.get("sides", {}).items():
        if side.get("played_by"):
            party, substitute = site.campaign.party(name) or name, side["played_by"]
            cells = site.campaign.players.get(substitute) or substitute, party
            yield site.macros.substitute_notice(*map(site.cells.show, cells))
    if (fate := site.ledger.fates.get(entry.id)) and fate.text:
        yield site.macros.fate_notice(fate.text, site.cells.show(fate.by))
    if entry.when.date() != entry.played.date() and not outcome.voided_by:
        yield site.macros.accepted_notice(day(entry.when))


def _sections(site: SiteContext, outcome: Outcome) -> Iterator[Section]:
    ledger, entry = site.ledger, outcome.entry
    # Sealed orders show what they held once the advance has opened them.
    in_the_clear = ledger.opened.get(entry.id, entry)
    yield from _stories(site, in_the_clear, entry)
    if battle := ledger.battle(entry):
        yield from summary.sections(ledger, battle)
    if sealed := ledger.entry.get(ledger.reveals.get(entry, "")):
        yield Section("Orders", Items([Phrase("This opens", sealed, ".")]))
    elif in_the_clear.data.get("sealed") or in_the_clear.data.get("reveal"):
        waiting = "Sealed. Orders that count are shown after the advance."
        text = "They did not count, and are not shown." if entry.id in ledger.fates else waiting
        yield Section("Orders", Items([], text))
    elif entry.kind == "orders" and site.campaign.turn is not None:
        rows = [
            [a.verb, Phrase(text_of(a[a.verb]), Small(_rest(a, a.verb)))]
            for a in in_the_clear["do"]
        ]
        yield Section("Orders", Grid(["Action", "Of"], rows, "No actions."))
    if entry.kind == "ruling" and (void := ledger.made_void.get(entry)):
        yield Section("Made void", site.lists.entries(void))
    yield from _dice(site, entry, outcome.dice.made)
    if changes := ledger.changes_of(entry):
        yield Section("What changed", site.lists.changes(changes))


def _void_sections(site: SiteContext, entry: Entry) -> Iterator[Section]:
    """As it would have read. If it could not have counted, as it was filed."""
    trial, unread = site.ledger.trial(entry), site.ledger.unread.get(entry)
    if entry in site.ledger.secret or (unread and not unread.faults):
        yield Section("", Items([], "It may hold secret orders, so it is not shown."))
        return
    yield from _stories(site, entry, entry)
    if trial.changes:
        yield from trial.sections
        yield from _dice(site, entry, trial.rolls)
        yield Section("What it would have changed", site.lists.changes(trial.changes))
    elif unread and not isinstance(unread.values, dict):
        yield Section("As it was filed", Html(site.macros.file_text(_public_lines(unread.text))))
    else:
        values = unread.values if unread else entry.data
        # The dice of an advance would show what was ordered.
        hidden = "rolls" if entry.kind == "advance" else ""
        yield from as_filed(site.campaign, {k: v for k, v in values.items() if k != hidden})
    if faults := unread.faults if unread else trial.faults:
        yield Section("Why it could not have counted", Items([*dict.fromkeys(faults)]))


def _public_lines(text: str) -> str:
    """Comments and logins stay off the site."""
    return re.sub(r"(?im)(^|[ \t])#.*|github.*", "", text[:_MOST_OF_A_FILE]).strip()


def _dice(site: SiteContext, entry: Entry, rolls: Sequence[Roll]) -> Iterator[Section]:
    if rolls:
        rows = [_roll_row(site, entry, roll) for roll in rolls]
        yield Section("The dice", Grid(["For", "Roll", "Result"], rows))


def _rest(action: Mapping[str, Any], verb: str) -> str:
    details = {key: value for key, value in action.items() if key != verb}
    return text_of(details) if details else ""


def _stories(site: SiteContext, in_the_clear: Entry, entry: Entry) -> Iterator[Section]:
    players = site.ledger.parties[entry]
    texts = [in_the_clear[key] for key in ("reason", "story") if in_the_clear.data.get(key)]
    if story := Markup().join(site.stories.render(text, players, level=2) for text in texts):
        yield Section("", Html(site.macros.story(story)))
    if photos := [_photo(site, each) for each in entry["photos"]]:
        yield Section("", Html(site.macros.photos(photos, day(entry.played))))
    accounts = []
    for name, side in in_the_clear.data.get("sides", {}).items():
        if side["story"] and (tellers := members(site.campaign, name, entry)):
            teller = site.campaign.party(name) or tellers[0]
            colour = getattr(teller, "colour", tellers[0].colour)
            story = site.stories.render(side["story"], [*tellers, *players])
            accounts.append((site.cells.show(teller), colour, story))
    if accounts:
        yield Section("In their own words", Html(site.macros.accounts(accounts)))


def _photo(site: SiteContext, photo: Mapping[str, Any]) -> tuple[str, str, str]:
    address = partial(own_photo_address, site.source, found_photo(site.source, photo["file"]))
    return address(small=True), address(), photo["caption"] or ""


def _roll_row(site: SiteContext, entry: Entry, roll: Roll) -> list[Cell]:
    subject = roll.subject
    by_recorder = entry["rolled"] and _was_rolled(entry, roll)
    title = site.source.rulebook.rules[roll.rule].title
    who = Tag("recorder" if by_recorder else "table")
    return [
        Phrase(subject, Small(f"{spaced(roll.purpose)}, {roll.dice}")),
        Phrase(roll, who),
        Phrase(roll.result, Small(Link(title, rule_address(roll.rule)))),
    ]


def _was_rolled(entry: Entry, roll: Roll) -> bool:
    names = {fold(name) for name in (roll.subject.name, *roll.subject.former_names)}
    return any(
        fold(name.rpartition("/")[2]) in names and word(roll.purpose) in map(word, purposes)
        for name, purposes in entry["rolled"].items()
    )
