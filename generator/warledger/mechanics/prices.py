"""What something costs, and how the rules page says so."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from warledger.kit.actions import Price
from warledger.mechanics.language.scope import Expression
from warledger.mechanics.language.texts import Amount
from warledger.mechanics.language.values import Values, new_values, shown
from warledger.mechanics.mechanic import AnyCampaign
from warledger.mechanics.targets import Target
from warledger.names import listed

_PLAIN_SUM = re.compile(r"[\w.]+( ?[-+*/] ?[\w.]+)*")


class Cost(NamedTuple):
    counter: Target
    amount: Amount
    label: str
    """The counter's, such as `Gold`."""
    written: Any

    @property
    def names(self) -> frozenset[str]:
        return self.amount.names | self.counter.holder.names

    def price(self, values: Values) -> Price:
        payer = self.counter.holder.run(values)
        return Price(self.amount.number(values), payer, self.counter.field, self.label)

    def in_words(self, campaign: AnyCampaign, inputs: Sequence[str]) -> str:
        """A number, a plain sum, or else what it depends on. `inputs` are what a player chooses."""
        texts = self.written.values() if isinstance(self.written, dict) else [self.written]
        known = {*inputs, "player", "campaign"}
        pairs = zip(texts, self.amount.parts, strict=True)
        parts = [_part_in_words(text, part, known, campaign) for text, part in pairs]
        if all(parts):
            return f"{self.label}: {' + '.join(parts)}"
        chosen = [f"the {name.replace('_', ' ')}" for name in inputs if name in self.amount.names]
        return f"{self.label}: depends on {listed(chosen)}" if chosen else self.unsaid

    @property
    def unsaid(self) -> str:
        return f"{self.label}: as the rule says"


def _part_in_words(text: str, part: Expression, known: set[str], campaign: AnyCampaign) -> str:
    """Empty if only the rule's code could say it."""
    if "hook." in text or not part.names <= known:
        return ""
    if not part.names:
        return f"{part.run(new_values(campaign)):,}"
    if not _PLAIN_SUM.fullmatch(text) or re.search(r"\brules\.\w+\.", text):
        return ""
    text = re.sub(r"\brules\.(\w+)", lambda name: shown(getattr(campaign.settings, name[1])), text)
    return re.sub(r"(?<=\w)\.(?=[a-z])", "’s ", text).replace("_", " ").replace("*", "×")
