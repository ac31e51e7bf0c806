"""Teams: players who keep counters together, such as an alliance or one side of a war."""

from typing import Any, ClassVar, get_args

from warledger.load.entries import Entry
from warledger.mechanics.book import Book, Holder
from warledger.mechanics.holders import present
from warledger.mechanics.language.kinds import Attribute
from warledger.mechanics.language.values import Values
from warledger.mechanics.mechanic import AnyCampaign, Mechanic
from warledger.names import fold
from warledger.replay.records import Record, Table, hidden, table
from warledger.replay.typed import annotations_of

_KEY = {"$ref": "#/$defs/new_name", "description": "The team that they are in, if any."}


class Team(Record):
    noun: ClassVar[str] = "team"

    @property
    def colour(self) -> str:
        return next((each.colour for each in players_of(self)), "")


class Teams(Mechanic):
    """A Python ruleset's table of `sides` serves as its teams."""

    @classmethod
    def is_wanted(cls, book: Book) -> bool:
        counters = (each.name.startswith("team.") for each in book.each("counters"))
        return _python_class(book) is not None or book.block("teams") is not None or any(counters)

    def __init__(self, book: Book) -> None:
        super().__init__(book)
        own = _python_class(book)
        self._table, cls = ("sides", own) if own else ("teams", Team)
        kind = book.kinds.of(cls, "team")
        book.holders["team"] = Holder(cls, kind, self._everyone, self._named)
        if not own:
            book.own_records.append(Team)
            book.add_field("campaign", "teams", Table[Team], table())
            book.add_field("player", "team", Any, hidden(""))
            book.add_parts(["player", "properties", "team"], _KEY)
        book.holders["player"].kind.declared["team"] = Attribute(kind, lambda p, _: self.team_of(p))
        book.add_list(
            "campaign", "teams", "team", lambda campaign: [*getattr(campaign, self._table)]
        )
        book.add_list("team", "players", "player", players_of)
        book.language.implied["team"] = ["player.team"]

    def team_of(self, player: Any) -> Any:
        return getattr(player.campaign, self._table).get(player.side)

    def _everyone(self, values: Values) -> list[Record]:
        return [*getattr(values["campaign"], self._table)]

    def _named(self, name: str, values: Values) -> Any:
        return getattr(values["campaign"], self._table).find(name, "team")

    def start(self, campaign: AnyCampaign) -> None:
        for player in (p for p in campaign.players if self._table == "teams" and p.team):
            if player.team in campaign.players:
                message = f"{player.team} is a player's id, so it cannot name a team"
                campaign.refuse("core.name-taken", message, "Choose another name.", player.team)
            player.side = _team(campaign, player.team).name

    def settle(self, campaign: AnyCampaign, entry: Entry) -> None:
        """A ruling may have put a player in a team that is new."""
        for player in campaign.players if entry.kind == "ruling" and self._table == "teams" else ():
            if player.side and player.side not in campaign.teams:
                with campaign.because("core.sides", f"{player} founded {player.side}"):
                    _team(campaign, player.side)


def _team(campaign: AnyCampaign, name: str) -> Any:
    return campaign.teams.get(name) or campaign.teams.add(Team(name=name))


def players_of(team: Record) -> list[Any]:
    return [each for each in present(team.campaign) if fold(each.side) == fold(team.name)]


def _python_class(book: Book) -> type[Record] | None:
    cls: Any = book.python.campaign if book.python else Record
    is_table = "sides" in cls.fields and cls.fields["sides"].is_table
    return next(iter(get_args(annotations_of(cls)["sides"])), None) if is_table else None
