from collections import Counter
from pathlib import Path
from random import Random

import pytest

from benchmarks.game import Game
from benchmarks.players.gothic import play
from warledger import api, pipeline
from warledger.bundled import RULESETS
from warledger.load.code import import_ruleset
from warledger.load.files import Folder
from warledger.replay.records import state_of
from warledger.views.text import text_of

GOTHIC = import_ruleset(RULESETS / "gothic")
RULES, proposed = GOTHIC.RULESET, api.proposed_fixtures
UNITS = {
    "Woe": {"class": "Murder", "leadership": 7},
    "Curs": {"escorts": ["2x Infidel"], "leadership": 7},
    "Rats": {"escorts": ["Iconoclast"], "leadership": 7},
}


def league(count, rounds, **dates):
    players = {f"p{n}": {"faction": "Chaos"} | dates.get(f"p{n}", {}) for n in range(count)}
    game = Game(1, {"ruleset": "gothic", "players": players, "rules": {"rounds": rounds}})
    for name in players:
        game.must("roster", player=name, units=UNITS, reserves=["Carnage"])
    return game


def forfeit(game, round, winner, loser):
    sides = {str(winner): {}, str(loser): {}}
    return game.file("battle", round=round, forfeit=str(loser), sides=sides)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 9])
def test_the_fixtures_are_an_all_play_all_twice_over(count):
    rounds = 2 * count if count % 2 else 2 * count - 2
    fixtures = list(proposed(league(count, rounds).campaign))
    met = Counter(frozenset(each.players) for each in fixtures)
    assert (len(met), set(met.values())) == (count * (count - 1) // 2, {2})
    assert len({(each.round, p) for each in fixtures for p in each.players}) == 2 * len(fixtures)


@pytest.mark.parametrize("seed", range(8))
def test_the_fixtures_end_the_league_however_players_paired_came_and_went(seed):
    random = Random(seed)
    game = league(7, 10, p0={"left": "2001-01-05"}, p1={"joined": "2001-01-06"})
    campaign = game.campaign
    for _ in range(20):
        forfeit(game, random.randint(1, 10), *random.sample(campaign.present, 2))
    game.must("news", title="A quiet week")
    while fixtures := list(proposed(campaign)):
        fixture = random.choice(fixtures)
        assert forfeit(game, fixture.round, *fixture.players).status == "applied"
    assert campaign.stage == "semi-finals"
    assert campaign.players["p0"] not in campaign.seeds


def test_the_agenda_offers_each_player_their_next_game():
    tasks = [each for each in RULES.agenda(league(5, 5).campaign) if each.kind == "battle"]
    assert [(each.draft["round"], each.owed) for each in tasks] == [
        (1, True),
        (1, True),
        (2, False),
    ]
    assert len({player for each in tasks for player in each.players}) == 5


def test_a_seed_who_has_left_is_offered_as_a_forfeit():
    game = league(4, 1, p3={"left": "2001-01-02"})
    game.must("advance")
    for _ in range(3):
        game.must("news", title="A quiet week")
    draft = next(iter(RULES.agenda(game.campaign))).draft
    assert draft["forfeit"] == "p3"
    game.must("battle", **draft)


def test_the_table_gives_the_reason_for_each_tie_break():
    game = league(4, 3)
    for round, winner, loser in ((1, "p1", "p0"), (2, "p0", "p2")):
        forfeit(game, round, winner, loser)
    table = next(iter(RULES.sections[type(game.campaign)](game.campaign, game.campaign)))
    assert [text_of(each) for each in table.blocks[1].items] == [
        "p1 is above p0 on points from the games among those level, 2 to 0.",
        "p2 is above p3 on the order of listing.",
    ]


@pytest.mark.parametrize(
    ("action", "needed"),
    [
        ({"flagship": "Woe"}, False),
        ({"buy": ["Infidel"], "into": "Curs"}, False),
        ({"buy": [{"class": "Infidel", "points": 1}], "into": "Curs"}, True),
        ({"call_up": "Carnage", "as": "Ruin", "leadership": 10}, True),
        ({"buy": "Ruin", "class": "Murder", "nova_cannon": True}, True),
    ],
)
def test_stated_figures_need_a_witness(action, needed):
    entry = league(2, 1).file("orders", player="p0", do=[action]).entry
    assert RULES.needs_witness(entry) is needed


@pytest.mark.parametrize("seed", range(3))
def test_a_generated_league_reaches_its_final_and_replays_the_same(seed):
    game = play(50, seed)
    result = pipeline.run(game.folder())
    assert not result.errors
    assert state_of(result.replay.campaign) == state_of(game.campaign)
    assert game.campaign.winner in game.campaign.seeds


def test_every_page_is_made_at_every_stage():
    game = play(24, 1)
    config, *log = game.files
    for length in (0, 2, len(log) // 2, len(log) - 3, len(log) - 1, len(log)):
        files = {name: game.files[name] for name in (config, *log[:length])}
        campaign = pipeline.run(Folder(Path(), files, overlay_only=True)).replay.campaign
        assert RULES.stage(campaign) and RULES.standing(campaign) and RULES.choices(campaign)
        assert campaign.finished or list(RULES.agenda(campaign))
        assert all(list(page.sections()) for page in RULES.pages(campaign, list))
        assert all(list(RULES.sheet(campaign, player)) for player in campaign.players)
        for record in (campaign, *campaign.descendants()):
            if sections := RULES.sections.get(type(record)):
                assert list(sections(campaign, record))


def test_a_draft_starts_within_the_points():
    game = league(2, 1)
    game.must("amendment", reason="Smaller games.", rules={"game_points": 200})
    draft = next(iter(RULES.agenda(game.campaign))).draft
    assert [list(side["units"]) for side in draft["sides"].values()] == [["Woe", "Rats"]] * 2
