"""The rulebook, with the settings in force and the house rules marked."""

import re
from typing import NamedTuple

from markupsafe import Markup

from warledger.kit.blocks import Grid, Items, Section
from warledger.load.figures import defaults_on, figures_of
from warledger.load.rulebook import Rule
from warledger.replay import figures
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
        summary=site.markdown.render(book.summary),
        rules=[rule for rule in rules if not rule.id.startswith("core.")],
        core_rules=[rule for rule in rules if rule.id.startswith("core.")],
    )


def _shown(site: SiteContext, rule: Rule) -> ShownRule:
    settings = site.campaign.settings
    known = defaults_on(site.source.rulebook, figures_of(site.campaign.config))

    def in_force(match: re.Match[str]) -> str:
        if match[1] not in known:
            return match[0]
        value = getattr(settings, match[1])
        text = "the table" if house_rules.is_table(value) else text_of(value)
        return site.macros.setting(match[1], text, value != known[match[1]])

    text = rule.text + (f"\n\n*Reading:* {rule.reading}" if rule.reading else "")
    body = Markup(re.sub(r"\{(\w+)\}", in_force, site.markdown.render(text, 4)))
    for name, schema in rule.settings.items():
        value = getattr(settings, name)
        table = site.blocks.block(house_rules.as_grid(value)) if house_rules.is_table(value) else ""
        if table or f"{{{name}}}" not in text:
            body += site.macros.setting_note(name, schema["description"], text_of(value), table)
    for block in site.ledger.ruleset.rule_blocks(site.campaign, rule.id):
        body += site.blocks.block(block)
    if rule.id == figures.RULE:
        body += site.blocks.block(Items([*house_rules.figures_in_force(site.ledger)]))
    if history := [*house_rules.history_of(site.ledger, rule)]:
        body += site.blocks.block(Items(history))
    if changes := list(house_rules.house_rules(site.ledger, rule)):
        body += site.blocks.block(Grid(["House rule", "Was", "Became", "Since"], changes))
    return ShownRule(rule.id, rule.title, bool(changes or history), body)
