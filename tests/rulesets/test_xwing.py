"""What the YAML cases cannot express: pages, offers, and the cost of a long campaign."""

from pathlib import Path

import pytest

from benchmarks.game import Game
from benchmarks.players.xwing import play
from warledger import pipeline
from warledger.api import Facts, Grid, Tiles, Track
from warledger.load.files import Folder

DEMO = Path(__file__).parents[2] / "campaign-data" / "lantern-squadron"


@pytest.fixture(scope="module")
def demo():
    result = pipeline.run(Folder(DEMO))
    assert result.problems == []
    return pipeline.ruleset_of(result.replay), result.replay.campaign


def squadron(missions):
    config = {
        "ruleset": "xwing",
        "players": {"ana": {}},
        "squadron": {"faction": "rebel"},
        "missions": [{"name": f"M{n}", "points": 100} for n in range(1, missions + 1)],
    }
    game = Game(0, config)
    game.must("roster", player="ana", units={"Kira": "X-wing", "Doss": "Y-wing"})
    return game


def fly(game, **units):
    mission = game.campaign.next_mission.name
    return game.must("battle", mission=mission, result="draw", sides={"ana": {"units": units}})


def blocks(sections, kind):
    return [block for section in sections for block in section.blocks if isinstance(block, kind)]


def front(ruleset, campaign):
    return [*ruleset.sections[type(campaign)](campaign, campaign)]


def test_the_track_stays_short_in_a_long_campaign():
    game = squadron(2000)
    for _ in range(30):
        fly(game, Kira="ok")
    sections = front(pipeline.ruleset_of(game.replay), game.campaign)
    (track,) = blocks(sections, Track)
    assert [tone for _, tone in track.steps] == ["warn"] * 8 + ["next"] + ["later"] * 7
    assert sections[0].note.parts[0] == "Missions 23 to 38 of 2,000."


def test_a_routine_mission_writes_three_lines_a_pilot():
    game = squadron(3)
    one = fly(game, Kira={"kills": ["Academy Pilot"]})
    two = fly(game, Kira={"kills": ["3x Academy Pilot"]}, Doss={"kills": ["Bounty Hunter"]})
    assert len(two.changes) - len(one.changes) == 3


def test_a_refused_amendment_leaves_kills_at_their_old_worth():
    game = squadron(3)
    twin = [{"name": "M1", "points": 1}]
    refused = game.file("amendment", reason="Both.", rules={"xp_generic": 5}, missions=twin)
    assert refused.status == "refused"
    outcome = fly(game, Kira={"kills": ["Academy Pilot"]})
    assert game.campaign.battles[outcome.entry.id].xp == {"Kira": 2 + 1 + 1}


def test_follow_on_cards_are_rolled_from_the_right_deck():
    game = squadron(40)
    rules = {"retire_at": 99, "limp_results": dict.fromkeys(["blank", "focus", "hit"], "critical")}
    game.must("amendment", reason="A hard war.", rules=rules)
    for _ in range(30):
        fly(game, Kira={"hull": 0})
    kira = game.campaign.find("Kira")
    assert {*map(str, kira.injuries)} == {"Damaged Cockpit", "Injured Pilot", "Stunned Pilot"}
    assert [card.trait for card in kira.ship_damage] == ["ship"] * 30
    assert pipeline.run(game.folder()).problems == []


def test_the_forms_offer_exactly_the_cards_that_fit():
    game = squadron(3)
    game.must("ruling", reason="A veteran.", do=[{"set": "Kira", "xp": 99, "skill": 4}])
    game.must("orders", player="ana", do=[{"fit": "Lone Wolf", "to": "Kira"}])
    game.must("ruling", reason="Another.", do=[{"set": "Doss", "xp": 99, "skill": 4}])
    offered = pipeline.ruleset_of(game.replay).choices(game.campaign)["fit.card/ana/Doss"]
    charged = {}
    for card in (each for each in game.campaign.catalog.cards if each.kind == "upgrade"):
        do = [{"fit": card.key, "to": "Doss"}]
        if game.file("orders", player="ana", do=do).status == "applied":
            charged[card.key] = 99 - game.campaign.find("Doss").xp
            game.replay.take_back(1)
    assert charged == {choice.value: choice.price for choice in offered}
    assert (charged["Predator"], charged["Proton Torpedoes"], "Lone Wolf" in charged) == (
        6,
        4,
        False,
    )


def test_the_flight_line_prices_the_fit_and_lists_the_hurt_last(demo):
    section = front(*demo)[1]
    (grid,) = blocks([section], Grid)
    assert [str(row[0].parts[0]) for row in grid.rows[-2:]] == ["Old Corvo", "Tuppence"]
    assert section.note.parts[1] == 23 + 27 + 15 + 29 + 21 + 27


def test_the_sheet_shows_what_cards_do_at_the_table(demo):
    ruleset, campaign = demo
    (tiles,) = blocks(ruleset.sheet(campaign, campaign.player("odile")), Tiles)
    assert tiles.tiles[0].facts["Skill"].working == "Skill 5 + Veteran Instincts 2"
    assert campaign.find("Old Corvo").starting_hull.working == "Y-wing 5 − Direct Hit! 1"


def test_the_mission_log_keeps_draws_and_defeats_apart(demo):
    ruleset, campaign = demo
    page = next(each for each in ruleset.pages(campaign, list) if each.name == "missions")
    (facts,) = blocks(page.sections(), Facts)
    assert [*facts.values.values()][1:] == [2, 4, 1, 1]


def test_the_agenda_ends_with_the_campaign():
    game = squadron(1)
    agenda = pipeline.ruleset_of(game.replay).agenda
    assert [(task.kind, task.owed) for task in agenda(game.campaign)] == [
        ("battle", True),
        ("orders", False),
    ]
    fly(game, Kira="ok")
    assert [*agenda(game.campaign)] == []


def test_xp_earned_is_the_sum_of_the_missions_flown():
    campaign = play(120, seed=3).campaign
    earned = dict.fromkeys(campaign.pilots, 0)
    for sortie in (each for flight in campaign.battles for each in flight.sorties):
        earned[sortie.pilot] += sortie.xp
    assert earned == {pilot: pilot.xp_earned for pilot in campaign.pilots}
