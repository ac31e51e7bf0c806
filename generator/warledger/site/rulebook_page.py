"""The rulebook, with the settings in force and the house rules marked."""

import re
from typing import Any, NamedTuple

from markupsafe import Markup

from warledger.kit.blocks import Grid, Section
from warledger.load.rulebook import Rule
from warledger.site.cells import escape
from warledger.site.press import Press
from warledger.views import house
from warledger.views.text import text_of


class ShownRule(NamedTuple):
    id: str
    title: str
    is_house_rule: bool
    body: Markup


def rulebook_page(press: Press) -> str:
    book = press.source.rulebook
    rules = [_shown(press, rule) for rule in book.rules.values()]
    cards = list(house.house_cards(press.journal))
    sections = [Section("House cards", Grid(["Card", "Change", "Since"], cards))] if cards else []
    return press.page(
        "rules.html",
        "Rules",
        sections,
        template="rules.html",
        kicker=book.title,
        summary=Markup(press.markdown(book.summary)),
        rules=[rule for rule in rules if not rule.id.startswith("core.")],
        core_rules=[rule for rule in rules if rule.id.startswith("core.")],
    )


def _shown(press: Press, rule: Rule) -> ShownRule:
    settings, known = press.campaign.settings, press.source.rulebook.settings

    def in_force(match: re.Match[str]) -> str:
        if match[1] not in known:
            return match[0]
        value = getattr(settings, match[1])
        mark = "b" if value == known[match[1]]["default"] else "mark"
        text = "the table" if house.is_table(value) else escape(text_of(value))
        return f'<{mark} title="Setting: {match[1]}">{text}</{mark}>'

    text = rule.text + (f"\n\n*Reading:* {rule.reading}" if rule.reading else "")
    body = re.sub(r"\{(\w+)\}", in_force, press.markdown(text, 4))
    for name, schema in rule.settings.items():
        value: Any = getattr(settings, name)
        about = f'<p class="small"><code>{name}</code>: {escape(schema["description"])}'
        if house.is_table(value):
            body += f"{about}</p>{press.blocks.block(house.as_grid(value))}"
        elif f"{{{name}}}" not in text:
            body += f"{about} <b>{escape(text_of(value))}</b></p>"
    if changes := list(house.house_rules(press.journal, rule)):
        body += press.blocks.block(Grid(["House rule", "Was", "Became", "Since"], changes))
    return ShownRule(rule.id, rule.title, bool(changes), Markup(body))
