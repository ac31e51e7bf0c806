"""Reads the text that the Warhammer 40,000 app exports, and that other builders imitate."""

import re
from unicodedata import normalize

from warledger.kit.armylists import ArmyList, ListedItem, ListedUnit
from warledger.load.scanning import decode
from warledger.problems import Mark, Unreadable, bad_file

MOST_CHARACTERS = 200_000

# The app writes numbers and labels as the phone's language does.
_NUMBER = r"[0-9]{1,3}[,.'’ ][0-9]{3}|[0-9]{1,6}"
_POINTS = r"(?:points?|pts?|punkte?|puntos?|punti)\b"
_UNIT = re.compile(
    rf"(?:[a-z]+[0-9]+: )?(?:[0-9]+x )?(?P<name>.*?) ?[(\[](?P<points>{_NUMBER}) ?{_POINTS}[)\]]"
    r"(?: ?\*|:(?P<gear>.*))?",
    re.IGNORECASE,
)
_PAID_GEAR = re.compile(
    rf"(?P<name>.+?) ?[(\[]\+?(?P<points>{_NUMBER}) ?{_POINTS}[)\]]", re.IGNORECASE
)
_ANY_PRICE = re.compile(rf"[0-9] ?{_POINTS}|[(\[]\+?[0-9]{{2,4}}[)\]]", re.IGNORECASE)
_TOTAL = re.compile(rf"\+ total army points: ?(?P<points>{_NUMBER}) ?{_POINTS}", re.IGNORECASE)
_NO_PRICE = re.compile(
    r"battle size:.*|.*\([0-9] (points? de|puntos? de|punti) [^()]+\)", re.IGNORECASE
)
"""The battle size, and detachment points in the languages that put the word for points first."""
_BATTLE_SIZE = re.compile(
    "combat patrol|incursi[oó]n|strike force|onslaught|custom|force de frappe|fuerza de choque",
    re.IGNORECASE,
)
_LIMITS = (500, 1000, 2000, 3000)
_CHARACTER = "characters?|epic hero(?:es)?|personnages?|personajes?|personaggio?|charakter[a-z]*"
_HEADING = re.compile(
    rf"(?:(?P<character>{_CHARACTER})|(?P<battleline>battleline)|dedicated transports?"
    r"|other datasheets|allied units|attached units?(?: [0-9]+)?):?",
    re.IGNORECASE,
)
_APP_ERRORS = re.compile("(errors|erreurs|fehler) ?:?", re.IGNORECASE)
_ATTACHED = re.compile(
    rf"(?:attached as|attachée en tant que|angeschlossen als) ?:[^(]*"
    rf"(?:\((?:(?P<character>{_CHARACTER})|(?P<battleline>battleline))?.*)?",
    re.IGNORECASE,
)
_FOOTER = re.compile(r"export\w+ .{0,30}\b(app|appli|data version)\b.*", re.IGNORECASE)
_BULLETS = "•◦‣▪·*-"


def read_40k_app(data: bytes, name: str, catalog: object = None) -> ArmyList | None:
    """Reads the text export of the Warhammer 40,000 app. Put it in a ruleset's `readers`.

    Each unit's `details` hold its `keywords`, as far as the headings give them.
    """
    try:
        text = decode(data, name)
    except Unreadable:
        return None
    start = normalize("NFC", text[:MOST_CHARACTERS])
    lines = [" ".join(line.split()) for line in start.splitlines()]
    if not _is_export(lines):
        return None
    if len(text) > MOST_CHARACTERS:
        message = f"This list has more than {MOST_CHARACTERS:,} characters"
        raise bad_file(message, "Export one army alone.", Mark(name))
    return _Export(name, lines).army_list()


def _is_export(lines: list[str]) -> bool:
    """A pasted list often lacks its first or last line, so any one sign is enough."""
    priced = [*filter(None, map(_UNIT.fullmatch, lines))]
    return any(_FOOTER.fullmatch(line) or _TOTAL.fullmatch(line) for line in lines) or bool(
        priced
        and (
            any(map(_HEADING.fullmatch, lines))
            or any(_BATTLE_SIZE.fullmatch(each["name"]) for each in priced[1:])
        )
    )


def _points(found: re.Match[str]) -> int:
    return int(re.sub("[^0-9]", "", found["points"]))


def _keywords(found: re.Match[str] | None) -> tuple[str, ...]:
    return tuple(key for key, text in found.groupdict().items() if text) if found else ()


class _Export:
    """The title with the total comes first, then the faction and battle size, then the units."""

    def __init__(self, file: str, lines: list[str]) -> None:
        self.file = file
        self.lines = [(Mark(file, number), line) for number, line in enumerate(lines) if line]
        self.army = ArmyList("Warhammer 40,000 app", 0, [], game="Warhammer 40,000")
        self.total: tuple[int, Mark] | None = None
        self.heading = ""
        self.unit: ListedUnit | None = None

    def army_list(self) -> ArmyList:
        army, start = self.army, self._start_of_units()
        self._read_top(self.lines[:start])
        for at, line in self.lines[start:]:
            self._read_line(line, at)
        army.points = sum(unit.points for unit in army.units)
        if not army.units:
            army.refuse("This list has no units", "Copy the whole export.", Mark(self.file))
        elif self.total:
            stated, at = self.total
            army.must_add_up("The list", stated, ((u.name, u.points) for u in army.units), at)
        else:
            army.note("The list states no total, so check that no unit is missing.")
        return army

    def _start_of_units(self) -> int:
        """At the first heading, or at the first priced line that is no title or battle size."""
        texts = [line for _, line in self.lines]
        has_title = False
        for index, (line, below) in enumerate(zip(texts, [*texts[1:], ""], strict=True)):
            if _HEADING.fullmatch(line):
                return index
            if found := _UNIT.fullmatch(line):
                is_size = _BATTLE_SIZE.fullmatch(found["name"]) or _points(found) in _LIMITS
                has_gear = below.startswith((*_BULLETS,)) and below.strip(_BULLETS)
                if has_gear or (has_title and not is_size):
                    return self._with_heading(index)
            has_title = has_title or bool(found or _TOTAL.fullmatch(line))
        return len(texts)

    def _with_heading(self, index: int) -> int:
        above = self.lines[index - 1][1] if index else ""
        return index - (above.isupper() and not _UNIT.fullmatch(above))

    def _read_top(self, lines: list[tuple[Mark, str]]) -> None:
        priced = [(at, found) for at, line in lines if (found := _UNIT.fullmatch(line))]
        if len(priced) == 1 and _BATTLE_SIZE.fullmatch(priced[0][1]["name"]):
            priced = []
        if priced:
            self.total = _points(priced[0][1]), priced[0][0]
        battle_size = priced[1][0] if len(priced) > 1 else None
        for at, line in lines:
            if found := _TOTAL.fullmatch(line):
                self.total = _points(found), at
            # What stands above the total is the title, which may say anything.
            elif self.total and at > self.total[1] and at != battle_size:
                self._check_unpriced(line, at)
        if lines and not lines[0][1].startswith("+"):
            title = _UNIT.fullmatch(lines[0][1])
            self.army.name = lines[0][1][: title.end("name")] if title else lines[0][1]

    def _read_line(self, line: str, at: Mark) -> None:
        text = line.lstrip(f"{_BULLETS} ")
        found = _UNIT.fullmatch(line) if text == line else None
        if found and found["name"] and not found["name"].lower().startswith("enhancement"):
            keywords = _keywords(_HEADING.fullmatch(self.heading))
            self.unit = ListedUnit(found["name"], _points(found), [], {"keywords": keywords})
            self.army.units.append(self.unit)
            for gear in (found["gear"] or "").split(","):
                self._read_gear(self.unit, gear.strip(), at)
        elif _HEADING.fullmatch(line) or _FOOTER.fullmatch(line) or self._is_heading(line, text):
            self.heading, self.unit = line, None
        elif self.unit:
            self._read_gear(self.unit, text, at)
        elif _APP_ERRORS.fullmatch(self.heading):
            self.army.note(f"The app says: {text}")
        else:
            self._check_unpriced(line, at)

    def _is_heading(self, line: str, text: str) -> bool:
        """In any language, a heading is in capitals, or gives the number of an attached unit."""
        is_like_one = line.isupper() or re.match("(?i)unités? .*attachée|angeschlossene ein", line)
        return bool(is_like_one and text == line and not _ANY_PRICE.search(line))

    def _read_gear(self, unit: ListedUnit, text: str, at: Mark) -> None:
        """A unit's price includes that of its gear."""
        text = text.removeprefix("1x ")
        if attached := _ATTACHED.fullmatch(text):
            unit.details["keywords"] += _keywords(attached)
        elif paid := _PAID_GEAR.fullmatch(text):
            unit.upgrades.append(ListedItem(paid["name"], _points(paid)))
        elif self._check_unpriced(text, at) and any(map(str.isalpha, text)):
            unit.upgrades.append(ListedItem(text))

    def _check_unpriced(self, line: str, at: Mark) -> bool:
        if has_price := _ANY_PRICE.search(line) and not _NO_PRICE.fullmatch(line):
            self.army.refuse_line(line, at)
        return not has_price
