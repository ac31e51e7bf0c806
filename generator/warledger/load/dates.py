"""Dates as people spell them."""

import re
from contextlib import suppress
from datetime import date, datetime

MONTHS = (
    "January February March April May June July August September October November December"
).split()
_TIME = re.compile(
    r"(?:,? at |,? |t)(\d{1,2})(?:[:.](\d\d)(?::(\d\d)(\.\d+)?)?|(?= ?[ap]m))"
    r" ?([ap]m)? ?(z|utc|[+-]\d\d:?\d\d)?$"
)
_AS_ASKED = re.compile(r"(19|2\d)\d\d-\d\d-\d\d(T\d\d:\d\d:\d\d([+-]\d\d:\d\d)?)?", re.ASCII)
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ")


def normalise(written: str) -> str:
    """`2027-01-09`, or that and a time. Raises ValueError with the reason if it is no one date."""
    if _AS_ASKED.fullmatch(written):
        with suppress(ValueError):
            datetime.fromisoformat(written)
            return written
    text = _WEEKDAY.sub("", " ".join(written.lower().split()))
    time = _TIME.search(text)
    if not time:
        return _day(text).isoformat()
    hour, minute, second, fraction, half, zone = time.groups("")
    hours = int(hour) % 12 + 12 * (half == "pm") if half and int(hour) <= 12 else int(hour)
    clock = f"{hours:02}:{minute or '00'}:{second or '00'}{fraction}"
    zone = "Z" if zone in ("z", "utc") else zone
    day = _day(text[: time.start()])
    try:
        return datetime.fromisoformat(f"{day}T{clock}{zone}").isoformat()
    except ValueError:
        raise ValueError("has a time that is not on the clock") from None


def _day(text: str) -> date:
    parts = re.findall(r"[a-z]+|[0-9]{1,8}", re.sub(r"(?<=\d)(st|nd|rd|th)\b| of ", " ", text))
    if len(parts) == 1 and len(parts[0]) == 8:
        parts = [text[:4], text[4:6], text[6:]]
    years = [part for part in parts if len(part) == 4 and part.isdigit()]
    if len(parts) != 3 or len(years) != 1 or parts[1] == years[0]:
        raise ValueError("is not a day, a month and a four-digit year")
    first, second = (part for part in parts if part != years[0])
    if first.isalpha() or (second.isdigit() and parts[0] == years[0]):
        month, day = first, second
    elif second.isalpha() or int(first) > 12:
        day, month = first, second
    elif int(second) > 12 or int(first) == int(second):
        month, day = first, second
    else:
        raise ValueError("could have its day and month either way round")
    named = [
        n for n, name in enumerate(MONTHS, 1) if len(month) > 2 and name.lower().startswith(month)
    ]
    try:
        found = date(int(years[0]), named[0] if named else int(month), int(day))
    except ValueError:
        raise ValueError("is not a day of the calendar") from None
    if not 1900 <= found.year <= 2999:
        raise ValueError("is not between the years 1900 and 2999")
    return found
