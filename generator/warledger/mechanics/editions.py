"""Compiles one edition of the rules, and checks it whole."""

import re
from collections.abc import Iterator, Mapping, Sequence

from warledger.kit.ruleset import Ruleset
from warledger.load.coerce import Schema
from warledger.load.layer import Layer
from warledger.load.rulebook import Rulebook
from warledger.mechanics.actions import Actions
from warledger.mechanics.battles import Battles
from warledger.mechanics.book import Book
from warledger.mechanics.cards import Cards
from warledger.mechanics.challenges import Challenges
from warledger.mechanics.counters import Counter, Counters
from warledger.mechanics.decisions import Decisions
from warledger.mechanics.effects import add_effects
from warledger.mechanics.events import Events
from warledger.mechanics.forces import Forces
from warledger.mechanics.holders import add_holders
from warledger.mechanics.hooks import add_hooks
from warledger.mechanics.ladder import Ladder
from warledger.mechanics.language.values import fault
from warledger.mechanics.league import League
from warledger.mechanics.limits import Limits
from warledger.mechanics.losses import Losses
from warledger.mechanics.mechanic import Mechanic
from warledger.mechanics.pages import Pages
from warledger.mechanics.places import Places
from warledger.mechanics.reading import workings
from warledger.mechanics.reminders import Reminders
from warledger.mechanics.result import Result
from warledger.mechanics.rounds import Rounds
from warledger.mechanics.stakes import Stakes
from warledger.mechanics.tables import Tables
from warledger.mechanics.teams import Teams
from warledger.mechanics.tracks import Tracks
from warledger.mechanics.victory import Victory
from warledger.names import suggest
from warledger.problems import Problem, Unreadable

MECHANICS: tuple[type[Mechanic], ...] = (
    # These bring kinds of record, so they come before the counters that are kept on those.
    Teams,
    Places,
    Forces,
    Cards,
    Result,
    League,
    Ladder,
    Rounds,
    Counters,
    Battles,
    Stakes,
    Challenges,
    Tables,
    Losses,
    Tracks,
    Decisions,
    Limits,
    Events,
    Victory,
    Pages,
    Actions,
    Reminders,
)
"""Every method of the mechanics is called in this order."""
_NEEDS = {
    "after_round": "rounds",
    "after_roster": "forces",
    "after_recruit": "forces",
    "can_fight": "forces",
    "can_start_with": "forces",
    "bonus_points": "league",
    "can_stake": "map",
    "can_challenge": "map",
    "after_capture": "map",
}
_MOST_PROBLEMS = 30


def compile_edition(layers: Sequence[Layer], python: Ruleset | None) -> Book:
    """Raises Unreadable with every mistake that it finds."""
    book = Book(Rulebook(layers), workings(layers), python)
    try:
        _compile(book)
    except RecursionError:
        hint = "Let fewer tables lead to one another."
        raise fault("These rules are nested too deeply", hint, layers[-1].written) from None
    return book


def _compile(book: Book) -> None:
    wanted = [cls for cls in MECHANICS if cls.is_wanted(book)]
    add_holders(book, wanted)
    add_effects(book)
    add_hooks(book)
    for cls in wanted:
        book.mechanics.append(cls(book))
    for key, needed in _NEEDS.items():
        for each in book.blocks(key) if not book.block(needed) else ():
            hint = f"Add `{needed}:` to a rule, or extend a ruleset that has it."
            book.problems += fault(
                f"`{key}` needs the `{needed}` mechanic", hint, each.name
            ).problems
    # A later stage would only report what follows from the mistakes of an earlier one.
    for stage in ("declare", "compile", "finish"):
        _stop_at(book.problems)
        for mechanic in book.mechanics:
            with book.gathering():
                getattr(mechanic, stage)()
    _stop_at(book.problems)
    _stop_at(
        [each for error in (*_unused(book), *_unknown_settings(book)) for each in error.problems]
    )


def _stop_at(problems: list[Problem]) -> None:
    if problems:
        unique = sorted(dict.fromkeys(problems), key=lambda each: (each.file, each.line))
        raise Unreadable(*unique[:_MOST_PROBLEMS])


def _unused(book: Book) -> Iterator[Unreadable]:
    """What a bundled ruleset declares may be left unused by a rule that a club has changed."""
    for attribute, name in book.must_be_read.items():
        if not attribute.was_read and not name.file.startswith("<"):
            hint = "Use it in a step, or take it out. A key that is only shown has `type: text`."
            yield fault(f"No rule reads `{name}`", hint, name)
    for name in book.needed(Tables).unused():
        if not name.file.startswith("<"):
            hint = f"Use it with `roll: {name}` or in an expression, or write `at_the_table: true`."
            yield fault(f"No rule uses the table `{name}`", hint, name)


def _unknown_settings(book: Book) -> Iterator[Unreadable]:
    settings = book.rulebook.settings
    for layer in (
        each for each in book.rulebook.layers if not each.is_python and not each.is_bundled
    ):
        for name, rule in layer.rules.items():
            in_force = book.rulebook.rules.get(layer.rule_id(name))
            is_shown = in_force and isinstance(rule, dict) and rule.get("text") == in_force.text
            text = rule["text"] if is_shown else ""
            for wanted in (each for each in re.findall(r"\{(\w+)\}", text) if each not in settings):
                message = f"This text shows `{{{wanted}}}`, and there is no such setting"
                yield fault(message, suggest(wanted, settings), layer.at("rules", name, "text"))


def added_edition(
    editions: Mapping[str, Book], layers: Sequence[Layer], python: Ruleset | None
) -> dict[str, Book]:
    book = compile_edition(layers, python)
    for earlier in editions.values():
        _check_continuity(earlier, book, layers[-1].written)
    return {**editions, layers[-1].since: book}


def _check_continuity(earlier: Book, later: Book, at: object) -> None:
    """Records outlive an amendment, so it cannot change which kinds there are or what they hold."""
    if changed := {type(each) for each in earlier.mechanics} ^ {type(m) for m in later.mechanics}:
        name = min(each.key or each.__name__.lower() for each in changed)
        hint = "Set it up under `house_rules` in campaign.yaml, which holds from the start."
        raise fault(f"An amendment cannot bring in or take out `{name}`", hint, at)
    for key, new in later.needed(Counters).all.items():
        old = earlier.needed(Counters).all.get(key)
        if old and _signature(old) != _signature(new):
            hint = "Keep its type and its start, or declare a counter with another name."
            raise fault(
                f"`{'.'.join(key)}` is declared otherwise by an earlier rule", hint, new.written
            )


def _signature(counter: Counter) -> object:
    kind = counter.datatype.kind
    return kind.noun, counter.datatype.item.noun, counter.start, counter.is_worked_out


def parts_of(editions: Mapping[str, Book]) -> Schema:
    """What any edition lets players write. Replay checks an entry against the one of its day."""
    *earlier, parts = (each.parts for each in editions.values())
    for each in reversed(earlier):
        parts = _widened(parts, each)
    return parts


def _widened(new: Schema, old: Schema, names_things: bool = False) -> Schema:
    wide = dict(new)
    for key, value in old.items():
        if key not in new:
            is_gone = names_things and isinstance(value, dict)
            wide[key] = (
                value | {"x-hidden": True} if is_gone else [] if key == "required" else value
            )
        elif isinstance(value, dict) and isinstance(new[key], dict):
            wide[key] = _widened(
                new[key], value, not names_things and key in ("actions", "properties")
            )
        elif key in ("required", "enum") and not names_things:
            both = [each for each in new[key] if each in value]
            wide[key] = both if key == "required" else [*dict.fromkeys([*new[key], *value])]
    return wide
