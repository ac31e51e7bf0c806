"""An action that Python declares: its schema, offers, page and entry in the rules."""

import pytest

from support import DEMOS, crews, run
from warledger import api, pipeline
from warledger.kit.offers import form_choices
from warledger.replay.records import state_of
from warledger.views.text import text_of


@pytest.fixture
def game(tmp_path):
    replay = run(crews(tmp_path)).replay
    return pipeline.ruleset_of(replay), replay.campaign


def rows(grid):
    return [[text_of(cell) for cell in row] for row in grid.rows]


def test_the_schema_has_the_keys_and_their_lists(game):
    actions = game[1].source.rulebook.parts["actions"]
    assert actions["hire"]["required"] == ["hire", "trade"]
    assert actions["hire"]["properties"]["trade"]["x-choices"] == "hire.trade/{player}"
    assert actions["train"]["description"] == "Spends a member's XP on a point of skill."


def test_a_form_offers_what_passes_the_checks_at_its_price(game):
    ruleset, campaign = game
    offered = ruleset.choices(campaign)
    prices = {each.value: each.price for each in offered["hire.trade/ana"]}
    assert prices == {"Foreman": 40, "Blaster": 30, "Digger": 15}
    assert [each.value for each in offered["train.member/ben"]] == ["Spoil"]
    campaign.settings.restore("crew_size", 1)
    assert ruleset.choices(campaign)["hire.trade/ana"] == []


def test_a_players_page_says_what_is_affordable_and_what_is_lacking(game):
    ruleset, campaign = game
    ana = campaign.player("ana")
    ana.restore("credits", 22)
    *_, section = ruleset.sections_for(ana)(campaign, ana)
    assert text_of(section.note) == "With 22 Credits."
    assert section.blocks[0].summary == "Hire: 1 of 3 affordable"
    assert rows(section.blocks[0].block) == [
        ["Foreman", "40 Credits", "18 Credits short"],
        ["Blaster", "30 Credits", "8 Credits short"],
        ["Digger", "15 Credits", "yes"],
    ]


def test_a_rule_lists_its_actions(game):
    ruleset, campaign = game
    (grid,) = ruleset.rule_blocks(campaign, "tunnels.crew")
    assert rows(grid) == [["Hire (hire, trade)", "Hires a member.", "As the rule says"]]


MEMBER = api.own_unit("The member.")


@pytest.mark.parametrize(
    ("declared", "says"),
    [
        ({"membr": MEMBER}, "`rest` has no parameter `membr`"),
        ({"member": MEMBER, "paid_by": "crew"}, "`crew` must be an input of `rest`"),
        ({"member": api.Input("The member.", after="member")}, "with `options` and no `after`"),
    ],
)
def test_a_wrong_declaration_is_named(declared, says):
    def rest(game, crew, member):
        """Rests."""

    with pytest.raises(TypeError, match=says):
        api.Actions().add("tunnels.crew", **declared)(rest)


@pytest.mark.parametrize("name", ["armada", "xwing", "gothic", "sfb", "arcadia"])
def test_finding_the_offers_changes_nothing(name):
    replay = run(DEMOS[name]).replay
    campaign, actions = replay.campaign, pipeline.ruleset_of(replay).actions

    def traces():
        return state_of(campaign), len(campaign.journal.changes), [*campaign.context.problems]

    before = traces()
    givers = getattr(campaign, actions.givers)
    lists = [form_choices(action, each) for action in actions.values() for each in givers]
    assert any(options for found in lists for options in found.values())
    assert traces() == before
