"""The rulebook, with the settings in force and the house rules marked."""

import re
from typing import Any, NamedTuple

from markupsafe import Markup

from warledger.kit.blocks import Grid, Section
from warledger.load.rulebook import Rule
from warledger.site.cells import escape
from warledger.site.context import SiteContext
from warledger.views import house_rules
from warledger.views.text import text_of


class ShownRule(NamedTuple):
    id: str
    title: str
    is_house_rule: bool
    body: Markup


def rulebook_page(site: SiteContext) -> str:
    book = site.source.rulebook
    rules = [_shown(site, rule) for rule in book.rules.values()]
    cards = list(house_rules.house_cards(site.ledger))
    sections = [Section("House cards", Grid(["Card", "Change", "Since"], cards))] if cards else []
    return site.page(
        "rules.html",
        "Rules",
        sections,
        template="rules.html",
        kicker=book.title,
        summary=Markup(site.markdown(book.summary)),
        rules=[rule for rule in rules if not rule.id.startswith("core.")],
        core_rules=[rule for rule in rules if rule.id.startswith("core.")],
    )


def _shown(site: SiteContext, rule: Rule) -> ShownRule:
    settings, known = site.campaign.settings, site.source.rulebook.settings

    def in_force(match: re.Match[str]) -> str:
        if match[1] not in known:
            return match[0]
        value = getattr(settings, match[1])
        mark = "b" if value == known[match[1]]["default"] else "mark"
        text = "the table" if house_rules.is_table(value) else escape(text_of(value))
        return f'<{mark} title="Setting: {match[1]}">{text}</{mark}>'

    text = rule.text + (f"\n\n*Reading:* {rule.reading}" if rule.reading else "")
    body = re.sub(r"\{(\w+)\}", in_force, site.markdown(text, 4))
    for name, schema in rule.settings.items():
        value: Any = getattr(settings, name)
        about = f'<p class="small"><code>{name}</code>: {escape(schema["description"])}'
        if house_rules.is_table(value):
            body += f"{about}</p>{site.blocks.block(house_rules.as_grid(value))}"
        elif f"{{{name}}}" not in text:
            body += f"{about} <b>{escape(text_of(value))}</b></p>"
    if changes := list(house_rules.house_rules(site.ledger, rule)):
        body += site.blocks.block(Grid(["House rule", "Was", "Became", "Since"], changes))
    return ShownRule(rule.id, rule.title, bool(changes), Markup(body))
