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
    ASIDE = "aside"
    """A picture, a quotation, or words that are addressed to someone."""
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
    r"\b(do not|don.?t|not) (file|filing|submit|accept|record|count|take|merge|yet|right|correct)"
    r"|\b(wrong|incorrect|mistake|dispute|disagree|cancel|hold on|ignore this|just checking"
    r"|changed my mind)\b",
    re.IGNORECASE,
)
_AGREEABLE_SIGNS = re.compile('[.,!:;()`*"“”👍👌👏🎉🙂😀😊✅✔❤\N{VARIATION SELECTOR-16}🏻-🏿-]')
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
        return [*requests, Meaning.CONFIRM if _confirms_clearly(words) else Meaning.UNCLEAR]
    if not _COMMAND.sub("", words).strip(" \n`.!()"):
        return requests or ([Meaning.ASIDE] if body.strip() else [])
    if _is_courtesy(words):
        return [*requests, Meaning.COURTESY]
    is_aside = requests or words.lstrip().startswith("@") or _NOT_WORDS.search(body)
    return [*requests, Meaning.ASIDE if is_aside else Meaning.UNCLEAR]


def _confirms_clearly(words: str) -> bool:
    """No question is asked, and the sentence with the command has no other point to make."""
    sentences = re.split(r"(?<=[^\w\s,:])\s*\n|\n\n|(?<=/confirm)\s*\n", words, flags=re.I)
    with_command = (each for each in sentences if "/confirm" in each.lower())
    return "?" not in words and all(map(_is_courtesy, with_command))


def _is_courtesy(text: str) -> bool:
    text = re.sub(r"@[\w-]+", " ", _COMMAND.sub(" ", text))
    return _COURTESIES.issuperset(_AGREEABLE_SIGNS.sub(" ", text).lower().replace("’", "'").split())
