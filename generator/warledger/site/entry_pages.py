"""The page of each entry: its story, its result, its dice, and what it changed."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from warledger.kit.addresses import own_photo_address, rule_address
from warledger.kit.blocks import Cell, Facts, Grid, Html, Items, Link, Phrase, Section, Small, Tag
from warledger.load.coerce import word
from warledger.load.entries import Entry
from warledger.load.photos import found_photo
from warledger.names import fold
from warledger.replay.dice import Roll
from warledger.replay.parties import members
from warledger.replay.replay import Outcome
from warledger.site.context import SiteContext
from warledger.site.jobs import Jobs, single
from warledger.site.templates import MenuItem
from warledger.views import summary
from warledger.views.text import spaced, text_of
from warledger.views.words import day, gist, headline

_SHOWN_ELSEWHERE = {"kind", "date", "title", "story", "photos", "accepted", "rolled", "reason"}
_SHOWN_ELSEWHERE |= {"draft_id"}


def entry_pages(site: SiteContext) -> Jobs:
    outcomes = site.ledger.outcomes
    for place, outcome in enumerate(outcomes):
        address = site.cells.address(outcome.entry)
        yield single(address, partial(_page, site, place, address))


def _page(site: SiteContext, place: int, address: str) -> str:
    ledger = site.ledger
    outcome = ledger.outcomes[place]
    entry = outcome.entry
    site = site.as_at(entry)
    show = site.cells.show

    def neighbour(step: int) -> MenuItem | None:
        if not 0 <= place + step < len(ledger.outcomes):
            return None
        other = ledger.outcomes[place + step].entry
        return MenuItem(headline(site.ledger, other), site.cells.address(other))

    where = site.source.atlas.spots.get(fold(entry.data.get("at") or "")) if site.has_pins else None
    kicker = [entry.kind, day(entry.played), *([where] if where else [])]
    result = gist(ledger, entry)
    return site.page(
        address,
        headline(site.ledger, entry),
        _sections(site, outcome),
        template="entry.html",
        kicker=Markup(" · ").join(map(show, kicker)),
        subtitle=show(ledger.parties[entry] or ""),
        result=result if ledger.battle(entry) or entry.kind == "friendly" else "",
        description=result,
        picture=_photo(site, entry["photos"][0])[1] if entry["photos"] else "",
        notices=list(_notices(site, outcome)),
        earlier=neighbour(-1),
        later=neighbour(1),
    )


def _notices(site: SiteContext, outcome: Outcome) -> Iterator[str]:
    entry = outcome.entry
    if outcome.voided_by:
        yield site.macros.void_notice(site.cells.show(outcome.voided_by))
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
    if entry["corrected"]:
        yield site.markdown.render(f"**Corrected.** {entry['corrected']}", 2)
    if entry.when.date() != entry.played.date():
        yield site.macros.accepted_notice(day(entry.when))


def _sections(site: SiteContext, outcome: Outcome) -> Iterator[Section]:
    ledger, entry = site.ledger, outcome.entry
    # Sealed orders show what they held once the advance has opened them.
    told = ledger.opened.get(entry.id, entry)
    yield from _stories(site, told, entry)
    if battle := ledger.battle(entry):
        yield from summary.sections(ledger, battle)
    if sealed := ledger.entry.get(ledger.reveals.get(entry, "")):
        yield Section("Orders", Items([Phrase("This opens", sealed, ".")]))
    elif told.data.get("sealed") or told.data.get("reveal"):
        waiting = "Sealed. Orders that count are shown after the advance."
        text = "They did not count, and are not shown." if entry.id in ledger.fates else waiting
        yield Section("Orders", Items([], text))
    elif entry.kind == "orders" and site.campaign.turn is not None:
        rows = [[a.verb, Phrase(text_of(a[a.verb]), Small(_rest(a, a.verb)))] for a in told["do"]]
        yield Section("Orders", Grid(["Action", "Of"], rows, "No actions."))
    if outcome.voided_by:
        facts = {spaced(k): text_of(v) for k, v in entry.data.items() if k not in _SHOWN_ELSEWHERE}
        yield Section("As it was filed", Facts(facts))
    if outcome.dice.made:
        rows = [_roll_row(site, entry, roll) for roll in outcome.dice.made]
        yield Section("The dice", Grid(["For", "Roll", "Result"], rows))
    if changes := ledger.changes_of(entry):
        yield Section("What changed", site.lists.changes(changes))


def _rest(action: Mapping[str, Any], verb: str) -> str:
    details = {key: value for key, value in action.items() if key != verb}
    return text_of(details) if details else ""


def _stories(site: SiteContext, told: Entry, entry: Entry) -> Iterator[Section]:
    players = site.ledger.parties[entry]
    texts = [told[key] for key in ("reason", "story") if told.data.get(key)]
    if story := Markup().join(site.stories.render(text, players, level=2) for text in texts):
        yield Section("", Html(site.macros.story(story)))
    if photos := [_photo(site, each) for each in entry["photos"]]:
        yield Section("", Html(site.macros.photos(photos, day(entry.played))))
    accounts = []
    for name, side in told.data.get("sides", {}).items():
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
