"""A map and a league under other games, and what the cases of the two rulesets cannot show."""

import shutil

import pytest
import yaml

from games import DUEL, Played, files_of
from support import DEMOS, RULESETS, pages_of, run, state, warledger, write
from warledger.kit.addresses import address
from warledger.views.summary import all_choices

PLACES = "Keep: {home: ana, borders: [Wood]}, Wood: {borders: [Port]}, Port: {home: ben}"
CHALLENGE = "kind: orders, player: ana, do: [{challenge_for: Wood, against: ben}]"


@pytest.fixture
def war(play):
    def played(*entries, rules="", places=PLACES, extends="territory", **options):
        return play(rules, *entries, head=f"extends: {extends}", places=places, **options)

    return played


def holder(played, place="Wood"):
    return played.state["territory"][place]["holder"]


def with_more(ruleset, folder, added):
    shutil.copytree(DEMOS[ruleset], folder, ignore=shutil.ignore_patterns("state.yaml"))
    config = (folder / "campaign.yaml").read_text("utf-8")
    return write(folder, {"campaign.yaml": f"{config}\nwith: [{added}]\n"})


@pytest.mark.parametrize("ruleset", [each for each in RULESETS if each != "territory"])
def test_any_game_can_be_played_over_a_map(tmp_path, ruleset):
    folder = with_more(ruleset, tmp_path / "war", "territory")
    own_map = folder / "map.yaml"
    atlas = yaml.safe_load(own_map.read_bytes()) if own_map.exists() else {}
    atlas = {"places": {"The Prize": {}}} | {k: v for k, v in atlas.items() if k != "places"}
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    config["rules"] = (config.get("rules") or {}) | {"must_touch": False}
    write(folder, {"map.yaml": atlas, "campaign.yaml": config})
    before = run(DEMOS[ruleset]).replay
    won = next(each for each in before.campaign.battles if each.winners)
    for entry in (each for each in before.source.entries if each.kind == "battle"):
        data = yaml.safe_load((folder / entry.file).read_bytes())
        if ruleset != "arcadia":
            data.pop("at", None)
        if entry.id == won.name:
            data["stake" if ruleset == "arcadia" else "at"] = "The Prize"
        write(folder, {entry.file: data})
    after = run(folder)
    assert not after.errors
    taker = after.replay.campaign.territory["The Prize"].holder
    assert {taker.name, taker.side} & {each.name for each in won.winners}
    assert len(after.replay.campaign.battles) == len(before.campaign.battles)
    assert address(after.replay.campaign.territory["The Prize"]) in pages_of(folder)


@pytest.mark.parametrize("ruleset", ["armada", "territory"])
def test_another_game_can_be_played_as_a_league(tmp_path, ruleset):
    folder = with_more(ruleset, tmp_path / "war", "league")
    now = state(folder)
    wins = [each["winners"] for each in now["battles"].values()]
    for name, player in now["players"].items():
        assert player["won"] == sum(name in each for each in wins)
    assert "The league table" in pages_of(folder)["index.html"]


def test_a_game_with_a_league_of_its_own_cannot_have_another(tmp_path):
    assert run(with_more("gothic", tmp_path / "war", "league")).errors[0].rule == "core.schema"


def test_a_round_ends_with_its_fixtures_and_pays_income(war):
    played = war(
        DUEL,
        "kind: battle, winner: cal, sides: [cal, dee]",
        "kind: advance, ends_the_league: yes",
        extends="[league, territory]",
        campaign="rules: {pairings: swiss, round_battles: 0}",
        players="ana: {}, ben: {}, cal: {}, dee: {}",
    )
    assert (played.state["round"], played.player()["treasury"]) == (2, 25)
    assert played.state["winner"] == "ana"


def test_a_fort_is_in_the_briefing_of_the_battle_for_it(war):
    places = PLACES.replace("Wood: {", "Wood: {holder: ben, counters: {buildings: [Fort]}, ")
    (task,) = [each for each in war(CHALLENGE, places=places).tasks if each.briefing]
    assert task.briefing == {"Points for defending for ben": 100}


def test_forms_offer_only_what_can_be_staked(war):
    assert war().choices["challenge_for/ana"] == {"Wood": None}
    challenged = war(CHALLENGE).choices
    assert challenged["challenge_for/ana"] == challenged["accept_challenge/ana"] == {}
    assert challenged["accept_challenge/ben"] == {"Wood": None}


@pytest.mark.parametrize("change", ["holder: cal", "challenger: null"])
def test_a_challenge_lapses_with_a_ruling(war, change):
    played = war(
        CHALLENGE,
        f"kind: ruling, reason: Agreed., do: [{{set: Wood, {change}}}]",
        "kind: deadline, date: 2027-01-01",
        players="ana: {}, ben: {}, cal: {}",
    )
    assert holder(played) != "ana"
    assert played.state["territory"]["Wood"]["challenger"] is None


def test_a_late_joiner_gets_their_home_only_if_it_is_still_free(war):
    options = {"places": PLACES.replace("Wood: {", "Wood: {home: cal, ")}
    options["players"] = "ana: {}, ben: {}, cal: {joined: 2026-06-01}"
    later = "kind: deadline, date: 2026-06-01"
    assert holder(war(DUEL, **options)) is None
    assert holder(war(DUEL, later, **options)) == "cal"
    taken = war(f"{DUEL}, at: Wood", later, **options)
    assert holder(taken) == "ana"
    assert [each.players[0].name for each in taken.tasks if "foothold" in each.text] == ["cal"]


@pytest.mark.parametrize(
    ("places", "said"),
    [
        ("Keep: {home: anna}", "Did you mean ana?"),
        ("Keep: {home: ana, holder: ben}", "two first holders"),
        ("Keep: {counters: {bildings: Fort}}", "Did you mean buildings?"),
        ("Ana: ", "cannot name a place"),
        (None, "needs a map"),
    ],
)
def test_a_mistake_in_the_map_is_named(war, places, said):
    played = war(places=places)
    assert said in played.said[0].replace("`", "")
    assert played.result.errors[0].file == "map.yaml"


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("league: {pairings: swis}", "swiss"),
        ("league: {tie_breaks: [wnis]}", "wins"),
        ("league: {fixtures: campaign.players}", "must list a `round`"),
        ("bonus_points: 1", "needs the `league` mechanic"),
        ("reminders: {Rest: {if: true, action: rest}}", "no action `rest`"),
    ],
)
def test_a_mistake_in_a_league_is_named_at_its_line(play, rules, said):
    played = play(f"game: {{text: A game., {rules}}}")
    assert said in played.said[0]
    assert played.result.errors[0].file == "rules/rulebook.yaml"


def test_a_ladder_offers_challenges_and_then_the_game(tmp_path):
    options = {"head": "extends: league", "campaign": "rules: {pairings: ladder}"}
    options["players"] = "ana: {}, ben: {}, cal: {}, dee: {}"
    before = Played(tmp_path / "a", files_of("", **options))
    assert [*before.choices["challenge/dee"]] == ["ben", "cal"]
    challenge = "kind: orders, player: dee, do: [{challenge: cal}]"
    after = Played(tmp_path / "b", files_of("", challenge, **options))
    assert [[*each.draft["sides"]] for each in after.tasks if each.owed] == [["dee", "cal"]]
    assert "challenge/dee" not in all_choices(after.result.replay)


def test_a_new_map_gives_each_player_a_home(tmp_path):
    warledger("init", tmp_path, "--ruleset", "territory", "--campaign-only")
    for name in ("map.yaml", "state.yaml"):
        (tmp_path / name).unlink()
    warledger("new", "map", tmp_path)
    assert [each["places_held"] for each in state(tmp_path)["players"].values()] == [1] * 4


class TestTheRecorder:
    @pytest.fixture
    def challenged(self, club):
        club.builds_the_site = False
        warledger("init", club.own, "--ruleset", "territory", "--campaign-only")
        config = (club.own / "campaign.yaml").read_text("utf-8")
        for name in ("Ana", "Ben"):
            config = config.replace(f"name: {name}", f"name: {name}\n    github: {name.lower()}-gh")
        write(club.own, {"campaign.yaml": config})
        club.push()
        orders = "player: ana\ndo: [{challenge_for: Crow Wood, against: ben}]\n"
        club.issue("ana-gh", f"kind: orders\ndate: 2026-11-02\n{orders}")
        club.record()
        return club

    def test_it_settles_an_unanswered_challenge_once(self, challenged, time):
        time.advance(days=15)
        challenged.record()
        assert challenged.state()["territory"]["Crow Wood"]["holder"] is None
        assert "Settle what was due by 2026-11-16" in warledger("status", challenged.own).stdout
        time.advance(days=1)
        challenged.record()
        assert challenged.state()["territory"]["Crow Wood"]["holder"] == "ana"
        head = challenged.head()
        time.advance(days=1)
        challenged.record()
        assert challenged.head() == head

    def test_it_waits_for_a_battle_that_was_played_in_time(self, challenged, time):
        time.advance(days=16)
        battle = "kind: battle\ndate: 2026-11-16\nsides: [ana, ben]\nwinner: ben\n"
        challenged.confirm(challenged.issue("ben-gh", battle), "ana-gh")
        assert challenged.state()["territory"]["Crow Wood"]["holder"] == "ben"
        assert not [*challenged.own.glob("log/*deadline*")]


def test_a_games_own_rounds_count_in_place_of_the_maps(war):
    rules = "phases: {text: Phases., rounds: {battles: 2, last: 1}}"
    assert not war(DUEL, rules=rules).state["finished"]
    assert war(DUEL, DUEL, rules=rules).state["finished"]


ALLIES = {
    "players": "ana: {team: Red}, ben: {team: Blue}, cal: {team: Blue}, dee: {team: Green}",
    "places": "Keep: {home: ana, borders: [Wood]}, Wood: {holder: ben}, Port: {home: cal}",
}


def giving(player, verb):
    return f"kind: orders, player: {player}, do: [{{{verb}: Wood}}]"


def test_a_challenge_may_name_an_ally_of_the_holder(war):
    challenge = CHALLENGE.replace("ben", "cal")
    for player in ("ben", "cal"):
        game = war(challenge, giving(player, "accept_challenge"), **ALLIES)
        (battle,) = (each for each in game.tasks if each.text == "The battle for Wood")
        assert (battle.owed, [each.name for each in battle.players]) == (True, ["ana", "cal"])
    assert holder(war(challenge, DUEL.replace("ben", "cal"), **ALLIES)) == "ana"
    assert "held by ben" in war(CHALLENGE.replace("ben", "dee"), **ALLIES).said[0]


def test_only_the_holder_can_give_a_place_up(war):
    challenge = CHALLENGE.replace("ben", "cal")
    assert holder(war(challenge, giving("ben", "decline_challenge"), **ALLIES)) == "ana"
    (said,) = war(challenge, giving("cal", "decline_challenge"), **ALLIES).said
    assert "The holder of Wood is ben" in said


@pytest.mark.parametrize("rule", ["firm: {text: Firm., %s}", "territory.building: {%s}"])
def test_an_action_that_a_mechanic_brings_can_be_removed(war, rule):
    rules = rule % "actions: {decline_challenge: removed}"
    game = war(CHALLENGE, giving("ben", "decline_challenge"), rules=rules)
    assert "`decline_challenge` is not an action" in game.said[0]
    page = pages_of(war(rules=rules).folder)["rules.html"]
    assert "Withdraw challenge" in page and "Decline challenge" not in page


def test_a_rule_can_declare_an_action_in_place_of_one_that_is_removed(war):
    rules = """
        firm: {text: Firm., actions: {decline_challenge: removed}}
        bribe:
          text: A bribe.
          actions:
            decline_challenge:
              {target: place, cost: {player.treasury: 5}, set: {place.challenger: none}}
        """
    game = war(CHALLENGE, giving("ben", "decline_challenge"), rules=rules)
    assert (holder(game), game.player("ben")["treasury"]) == (None, 15)


def test_a_challenge_that_cannot_be_accepted_is_not_lost_by_silence(war):
    rules = "firm: {text: Firm., actions: {accept_challenge: removed}}"
    game = war(CHALLENGE, "kind: orders, date: 2026-06-01, player: ben, do: []", rules=rules)
    assert [each.text for each in game.tasks if each.owed] == ["The battle for Wood"]


@pytest.mark.parametrize(
    ("verb", "says"),
    [("decline_chalenge", "Did you mean decline_challenge"), ("foothold", "territory.foothold")],
)
def test_removing_an_action_that_no_mechanic_brings_is_an_error(war, verb, says):
    assert says in war(rules=f"firm: {{text: Firm., actions: {{{verb}: removed}}}}").said[0]


@pytest.mark.parametrize("pairings", ["ladder", "round-robin"])
def test_the_rules_page_lists_challenges_only_for_a_ladder(play, pairings):
    game = play(f"season: {{text: A season., league: {{pairings: {pairings}}}}}")
    assert ("Call off" in pages_of(game.folder)["rules.html"]) == (pairings == "ladder")


def test_a_battle_for_a_place_is_carried_out_in_the_order_that_the_manual_gives(war):
    rules = """
        territory.rounds: {rounds: {wait_for_decisions: true}}
        order:
          text: Order.
          counters: {campaign.seen: list of words}
          after_every_entry: {if: campaign.battles, grant: {campaign.seen: Every entry}}
          after_round: {grant: {campaign.seen: Round}}
          after_capture: {grant: {campaign.seen: Capture}}
          after_battle: {grant: {campaign.seen: "Battle: {place.holder}, {place.challenger}"}}
        """
    seen = war(CHALLENGE, DUEL, rules=rules).state["seen"]
    assert seen == ["Battle: ana, none", "Capture", "Round", "Every entry"]
