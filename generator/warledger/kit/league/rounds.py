"""The names of rounds."""

from warledger.kit.league.knockout import round_names
from warledger.kit.league.records import CampaignInLeague, Round
from warledger.load.entries import Entry
from warledger.names import fold, listed
from warledger.problems import Refusal


def letters(name: str) -> str:
    """What all the spellings of a play-off round have in common."""
    return "".join(filter(str.isalnum, fold(name))).removesuffix("s")


def read_round(league: CampaignInLeague, written: Round) -> Round:
    """Returns the round that a player wrote, such as `Semifinals`, or raises a `Refusal`."""
    if not isinstance(written, str):
        return written
    names = round_names(max(league.format.playoff_places, len(league.seeds), 4))
    for name in names:
        if letters(name) == letters(written):
            return name
    hint = f"Write {listed(['its number', *map('`{}`'.format, names)], 'or')}."
    raise Refusal("core.schema", f"`{written}` is not a round", hint, written)


def round_name(round: Round) -> str:
    """Returns the name of one game's round, such as `Round 2` or `Semi-final`."""
    return f"Round {round}" if isinstance(round, int) else (round or "league game").capitalize()


def round_heading(round: Round) -> str:
    """The name of all the games of a round."""
    return round_name(round).replace("-final", "-finals")


def league_chapter(league: CampaignInLeague, entry: Entry) -> str:
    """The `chapter` hook of a league, which gives each round a digest."""
    if entry.kind != "battle":
        return ""
    playoffs = (each for each in league.playoffs if each.name == entry.id)
    result = league.results.get(entry.id) or next(playoffs, None)
    return round_heading(result.round) if result and result.round else ""
