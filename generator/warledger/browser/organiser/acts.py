"""The forms of the entries that only an organiser files."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from warledger.browser.drafts import is_a_draft
from warledger.browser.organiser.form_schemas import (
    REST,
    Form,
    chosen,
    editable,
    fields_of,
    part,
    setting_parts,
)
from warledger.browser.organiser.ruling_lists import NO_ONE, excusable_rules, ruling_lists
from warledger.kit.addresses import entry_slug
from warledger.load.coerce import Schema
from warledger.load.entries import Entry
from warledger.load.rulebook import FORM_KINDS
from warledger.replay.campaign import Campaign
from warledger.replay.records import exported
from warledger.replay.replay import Replay
from warledger.views import forms
from warledger.views.ledger import Ledger
from warledger.views.words import headline

KINDS = ("ruling", "amendment", "advance", "deadline", "news", "battle", "roster")
_TITLES = {"amendment": "Amend the rules", "news": "Post news"}
_RULINGS = {
    "adjust": ("Add to a number", "Whose"),
    "set": ("Set a value", "Whose"),
    "void": ("Void an entry", "Entry"),
    "rename": ("Rename a unit", "Unit"),
    "add": ("Add a unit", "Name"),
    "move": ("Move a unit", "Unit"),
    "stands": ("Let entries stand", "Entries"),
    "hand_over": ("Replace a player", "Player"),
    "change_side": ("Change a player's side", "Player"),
    "end": ("End the campaign", "What ends"),
}
"""For each action of a ruling, its name on the page and the label of its first field."""
_LISTS = {
    "adjust": {"adjust": "numbered"},
    "set": {"set": "records"},
    "void": {"void": "entries"},
    "rename": {"rename": "units"},
    "move": {"move": "units", "to": "owners"},
    "add": {"to": "owners", "sort": "sorts/{to}"},
    "stands": {"stands": "entries", "despite": "rules"},
    "hand_over": {"hand_over": "players"},
    "change_side": {"change_side": "sided", "to": "sides"},
    "end": {"winners": "parties"},
}
"""For each action of a ruling, the list that each of its keys is picked from."""
_VALUES = {
    "adjust": chosen("What to add", "ruling.adjust/{adjust}", "A minus sign takes away."),
    "set": chosen("New values", "ruling.set/{set}"),
    "add": chosen("Its values", "ruling.add/{to}/{sort}"),
}
_IN_NO_FORM = ("house_rules", "revealed")


def form(run: Replay, kind: str) -> Form:
    """For an entry of any kind."""
    schema = run.source.rulebook.entry(kind).schema
    choices = forms.choices(run)
    if kind not in KINDS:
        return Form(schema, {}, choices)
    schema = fields_of(schema if kind in FORM_KINDS else editable(schema), without=_IN_NO_FORM)
    parts = schema["properties"]
    if kind == "ruling":
        choices |= exported(ruling_lists(run))
        actions = [_action(each, choices) for each in parts["do"]["items"]["anyOf"]]
        parts["do"] |= {"title": "What is ruled", "items": {"anyOf": actions}, "x-needed": True}
    elif kind == "amendment":
        choices |= _amendment_lists(run)
        _prepare_amendment(run.campaign, parts)
    elif kind == "advance":
        parts["anyway"]["x-wanted"] = True
        parts.get("phase", {})["x-fixed"] = True
    elif kind in FORM_KINDS:
        choices |= exported(
            ruling_lists(run) if kind == "roster" else {"ruling.rules": excusable_rules(run)}
        )
        _prepare_exceptions(parts)
        if "units" in schema["required"]:
            # A force can be all veterans.
            schema["required"].remove("units")
            parts["units"]["x-wanted"] = True
    return Form(schema, {}, choices)


def _prepare_exceptions(parts: Schema) -> None:
    """The keys of a report or roster that only an organiser may write."""
    shown = {"x-hidden": False, "x-wanted": True}
    about = "It counts although it breaks these rules."
    parts["despite"] |= shown | {"description": about, "x-choices": "ruling.rules"}
    if "veterans" in parts:
        about = "Give a unit's name, and what it has earned. One that is not listed above is added."
        values = chosen("", "ruling.veteran/{player}{side}") | {"x-parts-of-new": "ruling.veteran"}
        parts["veterans"] |= shown | {"description": about, "additionalProperties": values}


def tasks(run: Replay, kind: str, schema: Schema, address: str) -> list[dict[str, Any]]:
    """`address` is the one that the page was opened at."""
    campaign = run.campaign
    if kind == "ruling":
        blank = {"address": "any", "text": "Make a ruling", "draft": {}}
        return [*_linked_ruling(run, address), blank, *_plain_rulings(schema)]
    if kind in _TITLES:
        return [{"address": kind, "text": _TITLES[kind], "draft": {}}]
    if kind != "advance":
        due = [each for each in forms.tasks(run) if each["kind"] == kind]
        other = {"address": "other", "text": f"Another {kind}", "draft": {}}
        return [*due, other] if kind in FORM_KINDS else due
    if campaign.finished:
        return []
    if campaign.turn is None:
        return [
            {"address": f"after-{len(run.outcomes)}", "text": "Move the campaign on", "draft": {}}
        ]
    now = {"turn": campaign.turn, "phase": campaign.phase}
    text = f"Close the {campaign.phase} of turn {campaign.turn}"
    return [{"address": f"{campaign.turn}-{campaign.phase}", "text": text, "draft": now}]


def _plain_rulings(schema: Schema) -> Iterator[dict[str, Any]]:
    for action in schema["properties"]["do"]["items"]["anyOf"]:
        verb = action["x-verb"]
        if not action.get("x-hidden"):
            yield {
                "address": verb,
                "text": action["x-button"],
                "draft": {"do": [{verb: None}]},
            }


def _linked_ruling(run: Replay, address: str) -> Iterator[dict[str, Any]]:
    """The one that an entry's page, or a correction, has sent the organiser to make."""
    verb, _, rest = address.partition("/")
    if verb == "void" and (entry := entry_at(run, rest)) and not is_a_draft(entry):
        text = f"Void: {headline(Ledger(run), entry)}"
        yield {"address": address, "text": text, "draft": {"do": [{"void": entry.id}]}}
    if verb == "stands" and rest:
        with suppress(ValueError, TypeError, AttributeError):
            lines = [{"stands": ids, "despite": rule} for rule, ids in json.loads(rest).items()]
            yield {"address": address, "text": "Let later entries stand", "draft": {"do": lines}}


def entry_at(run: Replay, address: str) -> Entry | None:
    return next((each for each in run.source.entries if entry_slug(each.id) == address), None)


def _action(action: Schema, choices: dict[str, Any]) -> Schema:
    verb, parts = action["x-verb"], dict(action["properties"])
    for key, listed in _LISTS.get(verb, {}).items():
        parts[key] = parts[key] | {"x-choices": f"ruling.{listed}"}
    name, label = _RULINGS.get(verb, (verb, verb))
    parts[verb] = parts[verb] | {"title": label, "description": ""}
    if verb in _VALUES:
        parts[REST] = _VALUES[verb] | {"x-needed": True}
    if verb == "end":
        parts["end"] |= {"const": "campaign"}
        parts["winners"] |= {"x-nothing": NO_ONE}
    needed = (parts[key]["x-choices"] for key in action["required"] if "x-choices" in parts[key])
    own = {"properties": parts, "x-button": name, "x-hidden": not all(map(choices.get, needed))}
    return fields_of(action | own | {"x-as-listed": True}, shown=True)


def _amendment_lists(run: Replay) -> dict[str, Any]:
    campaign = run.campaign
    book, cards = run.source.rulebook, campaign.catalog.cards
    lists = {"amendment.rules": setting_parts(book, campaign.settings)}
    if not campaign.catalog.kinds:
        return lists
    card = campaign.catalog.reader.schema["additionalProperties"]
    schemas = editable(card, with_defaults=False)["properties"]
    lists["amendment.cards"] = [[each.key, None, "", each.kind.capitalize()] for each in cards]
    lists["amendment.card"] = [[k, None, "", "", {"schema": s}] for k, s in schemas.items()]
    for each in cards:
        lists[f"amendment.card/{each.key}"] = [
            part(field.key, schemas[field.key], getattr(each, name))
            for name, field in each.value_fields().items()
            if field.key in schemas
        ]
    return lists


def _prepare_amendment(campaign: Campaign, parts: Schema) -> None:
    parts["rules"] = chosen("Settings", "amendment.rules")
    if campaign.catalog.kinds:
        figures = chosen("", "amendment.card/{card}") | {"x-parts-of-new": "amendment.card"}
        parts["catalog"] |= {"title": "Cards", "x-choices": "amendment.cards", "x-as": "card"}
        parts["catalog"] |= {"additionalProperties": figures, "propertyNames": {}, "x-wanted": True}
    else:
        del parts["catalog"]
    if "calendar" in parts:
        parts["calendar"] = fields_of(parts["calendar"], shown=True)
    for key in (key for key in parts if key in campaign.config.defaults and key != "title"):
        if isinstance(now := campaign.config[key], str | int):
            about = f"{parts[key].get('description', '')} It is now {exported(now)}."
            parts[key] |= {"description": about.replace("True", "yes").replace("False", "no")}
        parts[key]["x-wanted"] = True
