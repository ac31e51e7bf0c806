"""What a person meant by a comment. Only a clear confirmation is taken for one."""

import re
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Meaning(StrEnum):
    CONFIRM = "confirm"
    DISPUTE = "dispute"
    ROLL = "roll"
    RETRY = "retry"
    COURTESY = "courtesy"
    """Only words such as thanks."""
    DOUBT = "doubt"
    """Words which suggest that something is wrong."""
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Remark:
    comment: str
    login: str
    meaning: Meaning
    when: datetime


_COURTESIES = frozenset(
    "a again agreed all and cheers confirm confirmed correct fine for fought fun game games gg "
    "good great is it it's lgtm looks me nice ok okay one played right sounds thank thanks that "
    "that's the this thx to well wp yep yes you".split()
)
_DOUBT = re.compile(
    r"\b(do not|don.?t) (file|accept|record|count|take|merge)"
    r"|(\bis|\bwas|['’]s|\bit) (wrong|incorrect)"
    r"|\bnot (yet|right|correct)\b|\b(ignore this|cancel|mistake|hold on)\b",
    re.IGNORECASE,
)
# Some e-mail programs put the message that is answered below such a line, with no `>`.
_QUOTED_MAIL = re.compile(r"^(_{10,}|-{2,} ?Original Message|From: .*@)", re.MULTILINE)
_MAIL_LINE = re.compile(r"On .{,200} wrote:|Sent from my .{,40}")
_NOT_WORDS = re.compile(r"!\[[^\]\n]{,200}\]|<img\b[^>]{,1000}>|https?://[^\s)]+")
_COMMAND = re.compile(r"(?<![\w/])/(confirm|dispute|roll|retry)(?:e?d)?\b", re.IGNORECASE)


def own_words(body: str) -> str:
    """Without quotations, pictures, links and hidden comments."""
    pieces = _QUOTED_MAIL.split(body, 1)[0].split("<!--")
    shown = pieces[0] + "".join(piece.partition("-->")[2] for piece in pieces[1:])
    lines = (line.strip() for line in _NOT_WORDS.sub("", shown).splitlines())
    return "\n".join(line for line in lines if not (line[:1] == ">" or _MAIL_LINE.fullmatch(line)))


def is_hesitant(words: str) -> bool:
    """Whether the words around an entry ask a question, or say not to file it."""
    words = own_words(words)
    return "?" in words or bool(_DOUBT.search(words))


def meanings(body: str) -> list[Meaning]:
    words = own_words(body)
    commands = {Meaning(each.lower()) for each in _COMMAND.findall(words)}
    requests = sorted(commands & {Meaning.ROLL, Meaning.RETRY})
    if Meaning.DISPUTE in commands:
        return [Meaning.DOUBT if Meaning.CONFIRM in commands else Meaning.DISPUTE]
    if _DOUBT.search(words):
        return [*requests, Meaning.DOUBT]
    if Meaning.CONFIRM in commands:
        lines = [line for line in words.splitlines() if "/confirm" in line.lower()]
        is_clear = "?" not in words and all(map(_is_courtesy, lines))
        return [*requests, Meaning.CONFIRM if is_clear else Meaning.UNCLEAR]
    if not _COMMAND.sub("", words).strip(" \n`.!()"):
        return requests
    return [*requests, Meaning.COURTESY if _is_courtesy(words) else Meaning.UNCLEAR]


def _is_courtesy(text: str) -> bool:
    words = re.findall(r"[\w']+|\?|👎|❌", re.sub(r"@[\w-]+", "", _COMMAND.sub("", text)).lower())
    return _COURTESIES.issuperset(words)
