"""The steps that run at the start of a campaign, and after every entry."""

from warledger.load.entries import Entry
from warledger.mechanics.language.values import fault, new_values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.mechanics.steps import event


class Events(Mechanic):
    def compile(self) -> None:
        book, rolls = self.book, dict[tuple[str, str], str]()
        with book.noting_rolls(rolls):
            self._at_start = event(book, "at_start", book.scope)
        self._after_every_entry = event(book, "after_every_entry", book.scope)
        self.is_idle = not book.blocks("after_every_entry")
        if rolls:
            hint = "Roll under `after_roster` instead, where there is an entry to hold the dice."
            raise fault(
                "No dice can be rolled at the start", hint, book.blocks("at_start")[-1].name
            )

    def start(self, campaign: AnyCampaign) -> None:
        self._at_start(new_values(campaign))

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        # News is no part of the recorded history, so it must change nothing.
        if not entry.is_story and not campaign.finished:
            self._after_every_entry(new_values(campaign))

    def check_settings(self, campaign: AnyCampaign) -> None:
        """A card that an expression names must be in the catalogue."""
        for kind, name in self.book.language.card_names:
            if not name.file.startswith("<"):
                with campaign.attempt():
                    campaign.catalog.matches(name, kind.cls) or campaign.catalog.find(
                        name, kind.cls
                    )
