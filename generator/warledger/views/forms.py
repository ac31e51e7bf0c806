"""What the forms are filled from: the tasks, each with an address that lasts, and the choices."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from warledger.kit.agenda import Choices, Task
from warledger.load.coerce import list_names
from warledger.load.entries import Entry
from warledger.load.nodes import plain
from warledger.load.source import Source
from warledger.names import fold, listed, slug
from warledger.replay.campaign import Campaign
from warledger.replay.records import exported
from warledger.replay.replay import Outcome, Replay
from warledger.views import summary
from warledger.views.ledger import Ledger
from warledger.views.text import task_text

_WHAT_A_TASK_IS_ABOUT = ("player", "side", "turn", "round", "at", "zone", "against")


def addresses(campaign: Campaign, agenda: Sequence[Task]) -> list[str]:
    """Each is made of what its task is about, so that it is the same in every build."""
    met = Counter(_sides(entry.data) for entry in campaign.source.entries if entry.kind == "battle")
    found, used = [], Counter[tuple[str, str]]()
    for task in agenda:
        address = "-".join(slug(str(word)) for word in _words(task, met)) or "any"
        used[task.kind, address] += 1
        number = used[task.kind, address]
        found.append(address if number == 1 else f"{address}.{number}")
    return found


def _sides(keys: Any) -> frozenset[str]:
    return frozenset(map(fold, keys.get("sides") or ()))


def _words(task: Task, met: Counter[frozenset[str]]) -> Iterator[object]:
    draft = exported(dict(task.draft))
    for key in (key for key in _WHAT_A_TASK_IS_ABOUT if draft.get(key) is not None):
        yield f"{key} {draft[key]}" if isinstance(draft[key], int) else draft[key]
    yield from sorted(sides := _sides(draft))
    if sides and not draft.keys() & {"turn", "round"}:
        yield f"game {met[sides] + 1}"
    if task.kind == "evening":
        yield from (*sorted(draft["with"]), *re.findall(r"\d+", draft.get("when", "")))
    yield from (key for key in ("reveal", "cancel") if key in draft)
    for action in draft.get("do", [])[:1]:
        yield from (each for each in next(iter(action.items())) if isinstance(each, str))


def tasks(run: Replay) -> list[dict[str, Any]]:
    agenda = summary.agenda(Ledger(run))
    return [
        {
            "kind": task.kind,
            "address": address,
            "text": _label(task),
            "draft": exported(dict(task.draft)),
            "seal": _seal_to_reveal(run.campaign, task),
        }
        for task, address in zip(agenda, addresses(run.campaign, agenda), strict=True)
    ]


def _label(task: Task) -> str:
    """A phone shows only its start, so what tells it from the others comes first."""
    return f"{task.text}: {listed(task.players)}" if task.kind == "battle" else task_text(task)


def _seal_to_reveal(campaign: Any, task: Task) -> str | None:
    if "reveal" not in task.draft:
        return None
    filer = campaign.party(task.draft.get("player") or task.draft["side"])
    return str(campaign.filed[filer]["sealed"]["sha256"])


def published(run: Replay) -> list[str]:
    return [entry["draft_id"] for entry in run.source.entries if entry["draft_id"]]


def order_of(source: Source) -> list[tuple[str, str, bool]]:
    """What the browser needs of state.yaml, to replay the log as it was built."""
    return [(e.file, e.when.isoformat(), e.file in source.side_orders) for e in source.entries]


def can_be_corrected(outcome: Outcome) -> bool:
    """Sealed orders must go on matching their hash."""
    data = outcome.entry.data
    return not (outcome.voided_by or data.get("sealed") or data.get("reveal"))


def setup_parts(run: Replay) -> dict[str, str]:
    """The forms of the set-up, by address. Once the log has entries, rules change by amendment."""
    parts = {
        "game": "The game",
        "players": "Players and organisers",
        "player": "Add a player",
        "settings": "The game's settings",
        "details": "Name, time zone and how it is run",
        "map": "The map",
        "theme": "Colours and banner",
    }
    return {
        k: each for k, each in parts.items() if not run.outcomes or k not in ("game", "settings")
    }


def without_logins(config: Mapping[str, Any]) -> dict[str, Any]:
    """campaign.yaml as the site has it."""
    shown: dict[str, Any] = plain(config)
    for player in shown.get("players", {}).values():
        player.pop("github", None)
    if playing := [each for each in shown.get("organisers", ()) if isinstance(each, str)]:
        return shown | {"organisers": playing}
    return {key: each for key, each in shown.items() if key != "organisers"}


def choices(run: Replay) -> dict[str, Any]:
    return _filled(summary.all_choices(run))


def choices_for_action(run: Replay, orders: Entry, verb: str) -> dict[str, Any]:
    """Only the lists that one action reads, for whoever gives the orders that are being tried."""
    campaign, schema = run.campaign, run.source.rulebook.entry("orders").schema
    actions = schema["properties"]["do"]["items"]["anyOf"]
    names = {*list_names([each for each in actions if each["x-verb"] == verb])}
    giver = campaign.party(orders.data.get("side") or orders.data.get("player") or "")
    campaign.context.asking = giver, names
    found = summary.all_choices(run)
    return _filled({n: each for n, each in found.items() if n.partition("/")[0] in names})


def _filled(lists: Choices) -> dict[str, Any]:
    return {name: exported(each) for name, each in lists.items() if each or each == 0}
