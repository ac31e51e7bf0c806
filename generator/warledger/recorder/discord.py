"""Results and "your move", posted to a Discord webhook."""

import re
from datetime import datetime
from importlib.metadata import version

import httpx

from warledger.intake.advancing import owed_tasks
from warledger.kit.addresses import address
from warledger.kit.maps.news import captures
from warledger.load.entries import Entry
from warledger.names import counted, listed
from warledger.recorder.web import Web, WebError
from warledger.replay.replay import Outcome, Replay
from warledger.views.dates import Dated
from warledger.views.ledger import Ledger
from warledger.views.text import task_text
from warledger.views.words import gist, headline, weekday

_LONGEST, _LONGEST_THREAD_NAME, _MOST_TASKS = 2000, 100, 10
_MOST_CAPTURES = 15
_FORUM_NEEDS_A_THREAD = b"220001"


def _inert(text: object) -> str:
    text = re.sub(r"[\\`*_~|<>\[\]()#-]", r"\\\g<0>", " ".join(str(text).split()))
    return re.sub(r"@|:(?=//)", "\\g<0>\N{ZERO WIDTH SPACE}", text)


def news(run: Replay, accepted: list[Outcome], site_url: str, now: datetime) -> str:
    """Empty unless a battle or an advance came in, or a roster that lets play begin."""
    ledger = Ledger(run)
    entries = [ledger.entry[each.entry.id] for each in accepted if each.entry.kind != "orders"]
    lines = [f"**{_inert(run.campaign)}**"]

    def link(entry: Entry | None) -> str:
        return f" <{site_url}{address(entry)}>" if site_url and entry else ""

    for entry in entries:
        lines.append(
            f"{_inert(headline(ledger, entry))}: {_inert(gist(ledger, entry))}{link(entry)}"
        )
        taken = captures(ledger.outcome[entry].changes) if entry.kind != "roster" else []
        lines += (f"- {_inert(c.cause.text)}{link(c.cause.cited)}" for c in taken[:_MOST_CAPTURES])
        if more := taken[_MOST_CAPTURES:]:
            lines.append(f"- and {counted(len(more), 'more place')}")
    if tasks := owed_tasks(run, now)[:_MOST_TASKS]:
        lines += ["Your move:", *(f"- {_inert(task_text(task))}" for task in tasks)]
    return "\n".join(lines) if entries else ""


def reminder(run: Replay, due: list[Dated]) -> str:
    lines = [
        f"- {_inert(weekday(each.when))}: {_inert(each.text)}"
        + (f" ({_inert(listed(each.players))})" if each.players else "")
        for each in due[:_MOST_TASKS]
    ]
    return "\n".join([f"**{_inert(run.campaign)}**", "Due soon:", *lines]) if lines else ""


def post(web: Web, webhook: str, home: str, title: str, text: str) -> None:
    """`home` is the repository's address. In a forum channel, `title` names a new thread."""
    messages = [""]
    for line in text.splitlines():
        if len(messages[-1]) + len(line) >= _LONGEST:
            messages.append("")
        messages[-1] += line[: _LONGEST - 1] + "\n"
    try:
        url = httpx.URL(webhook).copy_set_param("wait", "true")
    except httpx.InvalidURL:
        raise WebError(0, "it is not an address") from None
    headers = {"User-Agent": f"DiscordBot ({home}, {version('warledger')})"}
    for message in filter(None, messages):
        data = {"content": message, "allowed_mentions": {"parse": []}}
        try:
            web.call("POST", str(url), data, headers)
        except WebError as error:
            if _FORUM_NEEDS_A_THREAD not in error.body:
                raise
            data["thread_name"] = title[:_LONGEST_THREAD_NAME]
            thread = web.call("POST", str(url), data, headers).json()["channel_id"]
            url = url.copy_set_param("thread_id", thread)
