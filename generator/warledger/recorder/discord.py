"""Results and "your move", posted to a Discord webhook."""

import re
from datetime import datetime

from warledger.kit.addresses import address
from warledger.recorder import phases, web
from warledger.replay.replay import Outcome, Replay
from warledger.views.journal import Journal
from warledger.views.text import task_text
from warledger.views.words import gist, headline

_LONGEST, _MOST_TASKS = 2000, 10


def _inert(text: object) -> str:
    text = re.sub(r"[\\`*_~|<>\[\]()#-]", r"\\\g<0>", " ".join(str(text).split()))
    return re.sub(r"@|:(?=//)", "\\g<0>\N{ZERO WIDTH SPACE}", text)


def news(run: Replay, taken: list[Outcome], site_url: str, now: datetime) -> str:
    """Empty unless a battle or an advance came in, or a roster that lets play begin."""
    journal = Journal(run)
    entries = [journal.entry[each.entry.id] for each in taken if each.entry.kind != "orders"]
    lines = [f"**{_inert(run.campaign)}**"]
    for entry in entries:
        link = f" <{site_url}{address(entry)}>" if site_url else ""
        lines.append(f"{_inert(headline(journal, entry))}: {_inert(gist(journal, entry))}{link}")
    if tasks := phases.owed(run, now)[:_MOST_TASKS]:
        lines += ["Your move:", *(f"- {_inert(task_text(task))}" for task in tasks)]
    return "\n".join(lines) if entries else ""


def post(webhook: str, text: str) -> None:
    messages = [""]
    for line in text.splitlines():
        if len(messages[-1]) + len(line) >= _LONGEST:
            messages.append("")
        messages[-1] += line[: _LONGEST - 1] + "\n"
    url = f"{webhook}{'&' if '?' in webhook else '?'}wait=true"
    for message in filter(None, messages):
        web.call("POST", url, {"content": message, "allowed_mentions": {"parse": []}})
