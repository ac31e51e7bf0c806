"""What things are called in headings and lists."""

from datetime import date, datetime

from warledger.kit.lapses import Lapse
from warledger.load.dates import MONTHS
from warledger.load.entries import Entry
from warledger.names import listed
from warledger.replay.base_records import Player
from warledger.replay.evenings import players_in, start_of
from warledger.replay.journal import Change
from warledger.replay.totals import is_number
from warledger.views.ledger import Ledger

_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun".split()


def day(when: date) -> str:
    """The same in every locale."""
    return f"{when.day} {MONTHS[when.month - 1][:3]} {when.year}"


def weekday(when: date) -> str:
    """`Thu 14 Jan 2027`, and the time if it has one."""
    time = f", {when:%H:%M}" if isinstance(when, datetime) else ""
    return f"{_WEEKDAYS[when.weekday()]} {day(when)}{time}"


def month(when: date) -> str:
    return f"{MONTHS[when.month - 1]} {when.year}"


def signed(amount: int) -> str:
    return f"+{amount}" if amount > 0 else str(amount).replace("-", "−")


def headline(ledger: Ledger, entry: Entry) -> str:
    if (title := ledger.opened.get(entry.id, entry)["title"]) and entry not in ledger.secret:
        return str(title)
    data, kind = entry.data, entry.kind
    who = listed([each.as_at(entry).title for each in ledger.parties.get(entry, ())] or [""])
    if side := data.get("side"):
        who = str(ledger.campaign.party(side) or side)
        if kind == "orders" and data.get("player"):
            who = f"{_name_at(ledger, data['player'], entry)} of {who}"
    turn = f", turn {data['turn']}" if "turn" in data else ""
    if data.get("reveal"):
        return f"Orders revealed by {who}{turn}"
    if "sides" in data:
        names = (_name_at(ledger, name, entry) for name in entry["sides"])
        where = f" at {data['at']}" if data.get("at") else ""
        return f"{kind.capitalize()}{where}: {listed(names)}{turn}"
    return f"{kind.capitalize()}{f' from {who}' if who else ''}{turn}"


def marked_headline(ledger: Ledger, entry: Entry) -> str:
    text = headline(ledger, entry)
    return f"Void: {text}" if ledger.outcome[entry].voided_by else text


def _name_at(ledger: Ledger, name: str, entry: Entry) -> str:
    party = ledger.campaign.party(name)
    return party.as_at(entry).title if isinstance(party, Player) else str(party or name)


def _friendly(ledger: Ledger, entry: Entry) -> str:
    winners = [_name_at(ledger, name, entry) for name in entry["winner"]]
    scores = [side["score"] for side in entry["sides"].values() if "score" in side]
    score = f", {' to '.join(map(str, sorted(scores, reverse=True)))}" if scores else ""
    return f"A friendly{f', won by {listed(winners)}' if winners else ''}{score}"


def _evening(ledger: Ledger, entry: Entry) -> str:
    player, *others = players_in(ledger.campaign, entry)
    start, where = start_of(ledger.campaign, entry), entry["where"]
    text = f"{player} {'cannot' if entry['cancel'] else 'is ready to'} play {listed(others)}"
    return text + (f" on {weekday(start)}" if start else "") + (f", at {where}" if where else "")


def gist(ledger: Ledger, entry: Entry) -> str:
    """What came of an entry, in a line."""
    outcome, battle = ledger.outcome[entry], ledger.battle(entry)
    if ruling := outcome.voided_by:
        why = f"Void since {day(ruling.played)}: {excerpt(ruling['reason'])}"
        result = would_have_read(ledger, entry)
        return f"{why.rstrip('.')}. It read: {result}" if result else why
    if battle:
        return battle.summary or (
            f"Won by {listed(battle.winners)}" if battle.winners else "No winner"
        )
    if entry.kind == "friendly":
        return _friendly(ledger, entry)
    if entry.kind == "evening":
        return _evening(ledger, entry)
    if "reason" in entry.data:
        return excerpt(entry["reason"])
    if lapsed := lapsed_at(ledger, entry):
        return shortened(" ".join(lapsed), 320)
    if entry["story"] and entry.kind == "advance":
        return excerpt(entry["story"])
    if entry.kind == "orders" and "turn" in entry.data:
        return _orders(ledger, entry)
    changes = _main_changes(ledger, entry)
    sentences = [*dict.fromkeys(change.cause.text.partition(":")[0] for change in changes)]
    if entry.kind == "roster":
        filed = (each.cause.text for each in changes if each.cause.rule == "core.roster")
        sentences = [*filed][-1:] if entry["veterans"] else sentences[-1:]
    return shortened("; ".join(sentences)) or excerpt(entry["story"] or "")


def would_have_read(ledger: Ledger, entry: Entry) -> str:
    """The result of a void battle or friendly."""
    return _friendly(ledger, entry) if entry.kind == "friendly" else ledger.trial(entry).result


def _main_changes(ledger: Ledger, entry: Entry) -> list[Change]:
    """Leaves out each player's income, and what only fell due on the entry's day."""
    changes = ledger.outcome[entry].changes
    if entry.kind == "advance":
        return [each for each in changes if each.holder is ledger.campaign and each.key != "lapses"]
    if entry.kind == "deadline":
        return [each for each in changes if not is_number(each.new)]
    return changes[ledger.outcome[entry].fell_due :] or changes


def lapsed_at(ledger: Ledger, advance: Entry) -> list[str]:
    """A sentence for each of the orders that it did not carry out."""
    changes = ledger.outcome[advance].changes if advance.kind == "advance" else ()
    lapses = (each.new[-1] for each in changes if each.key == "lapses" and each.new)
    return [whose_lapse(ledger, each) for each in lapses]


def whose_lapse(ledger: Ledger, lapse: Lapse) -> str:
    orders = lapse.orders
    who = _name_at(ledger, orders.data.get("player") or orders["side"], orders)
    what = f"The order of {who} to {lapse.verb}" if lapse.verb else f"The orders of {who}"
    return f"{what} for turn {orders['turn']} lapsed. {lapse.why.rstrip('.')}."


def _orders(ledger: Ledger, entry: Entry) -> str:
    if entry["reveal"]:
        return "Opens the sealed orders"
    fate, told = ledger.fates.get(entry.id), ledger.opened.get(entry.id, entry)
    if fate and (fate.is_replaced or fate.has_lapsed):
        return shortened(fate.text)
    return "Sealed" if told.data.get("sealed") else _intentions(told)


def _intentions(orders: Entry) -> str:
    objects = ((action.verb, action[action.verb]) for action in orders["do"])
    said = [f"{verb} {name}" if isinstance(name, str) else verb for verb, name in objects]
    return shortened(f"To {listed(said)}") if said else "No actions"


def excerpt(markdown: str, most: int = 160) -> str:
    """Its first words as plain text."""
    # The forms use the rest of this module, and a browser has no Markdown parser.
    from warledger.prose.plain import plain_text

    return shortened(plain_text(markdown), most)


def shortened(text: str, most: int = 160) -> str:
    text = " ".join(text[: most * 2].split())
    return text if len(text) <= most else text[:most].rpartition(" ")[0].rstrip(",;.:") + "…"
