"""Cards and ship classes: found by any of their names, added to and re-costed."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from warledger.load.coerce import Schema, word
from warledger.load.nodes import Map
from warledger.load.schema import SchemaReader, expand
from warledger.names import fold, listed, suggest
from warledger.problems import Refusal
from warledger.replay.journal import ABSENT
from warledger.replay.records import Record, hidden
from warledger.replay.typed import annotations_of, frozen, schema_of

if TYPE_CHECKING:
    from warledger.replay.campaign import Campaign

T = TypeVar("T")
C = TypeVar("C", bound="Card")
NEWER_FIGURES = (
    "It is in newer figures than this campaign's. An organiser can take them up by an amendment, "
    "which `warledger upgrade` drafts."
)


class Card(Record):
    """An item of catalog.yaml, such as a ship class. Subclass it, and declare its fields."""

    kind: ClassVar[str] = "card"
    """The word that catalog.yaml gives under `kind` for this class of card."""
    told_apart_by: ClassVar[tuple[str, ...]] = ()
    """When cards share a name, these fields of a change say which card it is for."""
    needs_kind: ClassVar[bool] = False
    """Whether a card that leaves `kind` out is of another class, if there is one."""
    key: str = hidden()
    """Its full name, which no other card has, such as `Darth Vader (Officer)`."""
    aliases: tuple[str, ...] = ()
    """Further names by which players may write it."""
    # The engine's own, for replay/figures.py.
    is_bundled: bool = hidden(False)
    gives_way: bool = hidden(False)
    latest_values: Mapping[str, Any] = hidden({})
    own_values: tuple[str, ...] = hidden(())

    @classmethod
    def meant_by(cls, name: str, holder: Record) -> Record:
        """Finds the card that a ruling names as the new value of a field of `holder`."""
        return holder.campaign.catalog.find(name, cls)

    def written_for(self, holder: Record) -> Any:
        """Returns its `key`, since cards may share a name."""
        return str(self.key)

    @property
    def in_use(self) -> bool:
        """Whether a player could have it. Of cards with one name, a change goes to that one."""
        return True

    def short_names(self) -> Iterable[str]:
        """Override this to give further names. Another card's full name is preferred to them."""
        return ()


class Catalog:
    """The cards of a campaign, with the changes of its catalog.yaml and its amendments."""

    def __init__(
        self, kinds: Sequence[type[Card]], cards: Iterable[Card] = (), later: Iterable[Card] = ()
    ) -> None:
        self.kinds = tuple(kinds)
        self.cards = tuple(cards)
        self.later = tuple(later)
        """The cards of newer figures than the campaign's. No search finds them."""
        self._remembered: dict[Any, Any] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[Card, bool]]]:
        index: dict[str, list[tuple[Card, bool]]] = defaultdict(list)
        for card in self.cards:
            full = {fold(card.key), fold(card.name)}
            for name in full | {*map(fold, (*card.aliases, *card.short_names()))}:
                index[name].append((card, name in full))
        return dict(index)

    def remember(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Returns `work_out()`, and keeps the result under `key` until the next amendment.

        The result must depend only on the key, the cards and the settings.
        """
        if key not in self._remembered:
            self._remembered[key] = work_out()
        return self._remembered[key]  # type: ignore[no-any-return]

    def all(self, kind: type[C]) -> Iterator[C]:
        """Yields every card of a class."""
        return (card for card in self.cards if isinstance(card, kind))

    def matches(self, name: str, kind: type[C], where: Callable[[C], object] = bool) -> list[C]:
        """Returns the cards of a class that a name could mean, among those that `where` allows."""
        named = self._by_name.get(fold(name), ())
        found = [(card, full) for card, full in named if isinstance(card, kind) and where(card)]
        found = [(card, full) for card, full in found if not card.gives_way] or found
        return [card for card, full in found if full] or [card for card, _ in found]

    def find(self, name: str, kind: type[C], where: Callable[[C], object] = bool) -> C:
        """Returns the one card that a name means, or raises a `Refusal` that offers the nearest."""
        if where is bool and (known := self._remembered.get((name, kind))):
            return known  # type: ignore[no-any-return]
        found = _by_key(name, self.matches(name, kind, where))
        if len(found) == 1:
            if where is bool:
                self._remembered[name, kind] = found[0]
            return found[0]
        if found:
            raise _ambiguous(name, found)
        hint = suggest(name, (card.key for card in self.all(kind) if where(card)))
        hint += " A card that is missing can be added in catalog.yaml."
        if Catalog(self.kinds, self.later).matches(name, kind, where):
            hint = NEWER_FIGURES
        raise Refusal("core.unknown-name", f"There is no {kind.kind} called {name}", hint, name)

    def with_new(self, cards: Map, campaign: "Campaign", is_bundled: bool) -> "Catalog":
        """Returns a catalogue with a ruleset's own cards added, all of which must be new."""
        new = [self._new(key, each, campaign) for key, each in self.reader.read(cards).items()]
        for card in new:
            card.restore("is_bundled", is_bundled)
        return Catalog(self.kinds, [*self.cards, *new], self.later)

    def has_own(self, card: Card) -> bool:
        """Whether the club has added a card in place of this one."""
        own = self.matches(card.key, type(card), lambda each: not each.is_bundled)
        return any(fold(each.key) == fold(card.key) for each in own)

    def changed_by(self, key: str, written: Map, campaign: "Campaign") -> "Catalog":
        """Merges fields into a known card, or adds a new one."""
        fields = SchemaReader(self.reader.schema["additionalProperties"]).read(deepcopy(written))
        found = self.matches(key, Card, lambda card: _agrees(card, fields))
        if all(card.gives_way for card in found) and not (found and self._lacks(fields)):
            kept = (card for card in self.cards if card not in found)
            return Catalog(self.kinds, [*kept, self._new(key, fields, campaign)], self.later)
        found = _by_key(key, [card for card in found if card.in_use] or found)
        if len(found) > 1:
            raise _ambiguous(key, found)
        card = found[0]
        values = _values(type(card), fields)
        # A card keeps its old names, since earlier entries use them.
        old = (card.name, *card.short_names()) if "name" in values else ()
        names = (*card.aliases, *values.get("aliases", ()), *old)
        for name, value in (values | {"aliases": tuple(dict.fromkeys(names))}).items():
            setattr(card, name, value)
        card.own_values = tuple(dict.fromkeys([*card.own_values, *values]))
        return self.anew()

    def anew(self) -> "Catalog":
        """Returns a catalogue of the same cards that has forgotten what `remember` kept."""
        return Catalog(self.kinds, self.cards, self.later)

    @property
    def reader(self) -> SchemaReader:
        kinds: Any = self.kinds
        return _reader(kinds)

    def _kinds_for(self, fields: Map) -> list[type[Card]]:
        kinds = [kind for kind in self.kinds if fields["kind"] in (None, kind.kind)]
        return [kind for kind in kinds if not kind.needs_kind] or kinds

    def _lacks(self, fields: Map) -> list[str]:
        """The keys that a new card needs besides these."""
        kinds = self._kinds_for(fields)
        if len(kinds) != 1:
            return ["kind"]
        given = {"name", "key", *fields}
        return [
            f.key for f in kinds[0].fields.values() if f.default is ABSENT and f.key not in given
        ]

    def _new(self, key: str, fields: Map, campaign: "Campaign") -> Card:
        kinds = self._kinds_for(fields)
        values = _values(kinds[0], fields) if len(kinds) == 1 else {}
        if needs := self._lacks(fields):
            message = f"{key} is not in the catalogue, and as a new card it needs {listed(needs)}"
            near = suggest(key, (card.key for card in self.cards))
            hint = near if near.startswith("Did") else "Add what is missing."
            if Catalog(self.kinds, self.later).matches(key, Card):
                hint = NEWER_FIGURES
            raise Refusal("core.schema", message, hint, key)
        values = {"name": key, "key": key} | values
        card = kinds[0](**values)
        card.attach(campaign, campaign.journal.cause)
        return card


def _by_key(name: str, cards: list[C]) -> list[C]:
    """A key never changes, so it must find its card even after another takes the same name."""
    if len(cards) < 2:
        return cards
    return [card for card in cards if fold(card.key) == fold(name)] or cards


def _ambiguous(name: str, cards: Sequence[Card]) -> Refusal:
    hint = f"Write {listed((card.key for card in cards), 'or')}."
    return Refusal("core.unknown-name", f"{name} could mean {len(cards)} cards", hint, name)


def _agrees(card: Card, fields: Map) -> bool:
    keys = (key for key in ("kind", *card.told_apart_by) if key in fields)
    return all(word(str(fields[key])) == word(str(getattr(card, key))) for key in keys)


def _values(kind: Any, fields: Map) -> dict[str, Any]:
    names = _attributes(kind)
    for key in fields:
        if key not in names and key != "kind":
            message = f"A {kind.kind} has no `{key}`"
            raise Refusal("core.schema", message, suggest(key, names), key)
    return {names[key]: frozen(value) for key, value in fields.items() if key != "kind"}


@cache
def _attributes(kind: Any) -> dict[str, str]:
    return {field.key: name for name, field in kind.fields.items() if field.public}


@cache
def _reader(kinds: Any) -> SchemaReader:
    properties: Schema = {"kind": {"type": "string", "enum": [kind.kind for kind in kinds]}}
    for kind in kinds:
        for key, name in _attributes(kind).items():
            properties.setdefault(key, schema_of(annotations_of(kind)[name]))
    card = {"properties": properties}
    return SchemaReader(expand({"title": "catalog.yaml", "additionalProperties": card}))
