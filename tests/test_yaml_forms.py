"""The forms of rulesets in YAML, filled in by Chromium at a phone's width."""

import yaml

from forms import Form
from games import files_of
from support import write


def sent(form):
    return yaml.safe_load(form.text)


def test_a_warband_roster_prices_each_model_of_a_group(phone, fresh):
    form = Form(phone, fresh("warband"), "roster", "Ana")
    leader, group = form.named("/units", 0, "Orrel"), form.named("/units", 1, "Shift")
    form.pick(f"{leader}/type", "Warden")
    form.pick(f"{group}/type", "Watchman")
    form.type(f"{group}/count", 3)
    form.pick(f"{group}/gear", "Spear")
    offered = form.at(f"{group}/gear/list").inner_text()
    assert "Halberd" in offered and "Boathook" not in offered and "Wheel-lock" not in offered
    assert form.totals == "Ana: Gold spent 155 of 400"
    assert form.file()["players"]["ana"]["gold"] == 400 - 155


def test_a_warband_battle_with_a_d66_pools_and_a_decision(phone, fresh):
    form = Form(phone, fresh("warband", rosters=True), "battle")
    wick, nib, waders = (
        f"/sides/{each}" for each in ("ana/units/Wick", "ben/units/Nib", "ben/units/Waders")
    )
    form.tap("/winner/ana", f"{nib}/down", f"{nib}/more/flip")
    assert not form.at(f"{nib}/models_down").count()
    form.tap(f"{waders}/more/flip", f"{wick}/more/flip")
    form.type(f"{waders}/models_down", 2)
    form.type(f"{wick}/kills", 2)
    assert "Lamed" in form.roll("Nib", "injury", 21)
    form.roll("Waders", "injury", 1)
    form.roll("Waders", "injury", 5, number=1)
    form.roll("ana", "explore", 5, 1, 5, 2)
    form.roll("ben", "explore", 1, 2, 3)
    assert not form.words(".decision")
    form.roll("Wick", "advance", 4, 4)
    assert "A skill for Wick" in form.words(".decision")
    form.pick("decision/0", "Climber")
    assert not form.words(".decision")
    ana, ben = form.file()["players"].values()
    assert (ana["shards"], ana["units"]["Wick"]["skills"]) == (3, ["Climber"])
    assert (ben["units"]["Nib"]["injuries"], ben["units"]["Waders"]["count"]) == (["Lamed"], 3)


def test_a_warband_battle_among_more_players_takes_few_taps(phone, demo):
    form = Form(phone, demo("warband"), "battle")
    form.tap("/sides/add/dob", "/sides/dob/units/all", "/sides/add/imre", "/sides/imre/units/all")
    assert not form.at("/winner/hester").count()
    form.tap("/winner/dob", "/sides/imre/units/The Hermit/down")
    assert "Sprat" not in sent(form)["sides"]["dob"]["units"]
    assert form.file()["players"]["dob"]["shards_found"] > 12


def test_warband_orders_begin_with_the_decision_that_is_owed(phone, demo):
    form = Form(phone, demo("warband"), "orders", "A skill for Wick")
    form.pick("/do/0/choice", "Rallying cry")
    form.tap("/do/add/buy", "/do/1/to/Night Shift")
    form.pick("/do/1/buy", "Shield")
    form.tap("/do/add/move", "/do/2/from/Wick", "/do/2/move/Lantern", "/do/2/to/Tallow")
    form.tap("/do/add/seek", "/do/3/seek/Physic", "/do/3/by/Sergeant Maud")
    assert form.at("/do/3/seek/Physic").inner_text() == "Physic · found on 7+, from 12 gold"
    form.roll("Sergeant Maud", "rarity", 4, 5)
    form.roll("Sergeant Maud", "price", 1, 2)
    assert form.totals == "Hester Quoin: Gold spent 27 of 56"
    hester = form.file()["players"]["hester"]
    assert (hester["gold"], hester["stash"]) == (56 - 12 - 15, ["Physic"])
    assert "Rallying cry" in hester["units"]["Wick"]["skills"]
    assert "Lantern" in hester["units"]["Tallow"]["gear"]


def test_gear_is_sold_from_the_stash_or_from_a_model(phone, demo):
    form = Form(phone, demo("warband"), "orders", "Dob")
    form.tap("/do/add/sell", "/do/0/sell/Bow")
    form.tap("/do/add/sell", "/do/1/from/Nib", "/do/1/sell/Sword")
    assert form.file()["players"]["dob"]["gold"] == 40 + 6 + 6


def test_an_army_battle_that_two_allies_win(phone, demo):
    form = Form(phone, demo("army"), "battle")
    units = {"petra": "Patience", "colm": "The Chainmen", "wim": "The Bailiffs"}
    for player, unit in units.items():
        form.tap(f"/sides/add/{player}", f"/sides/{player}/units/{unit}/ok")
    form.tap("/winner/petra", "/winner/colm", "/sides/wim/singled_out/The Bailiffs")
    form.tap("/sides/petra/painted/yes")
    assert (
        form.totals
        == "Petra Ashgrove: points 150; Colm Harrowgate: points 140; Wim Oddbody: points 160"
    )
    assert sent(form)["winner"] == ["petra", "colm"]
    after = form.file()
    assert after["teams"]["The Duchy"]["phase_glory"] == 1 + 3 + 3
    assert after["players"]["petra"]["requisition"] == 6 + 1 + 1


def test_an_honour_is_typed_and_points_are_added_up_apart_from_requisition(phone, demo):
    form = Form(phone, demo("army"), "orders", "The harm to The Clerks")
    form.pick("/do/0/choice", "Scar")
    form.tap("/do/1/choice/other")
    form.type("/do/1/choice", "Kept a copy")
    form.roll("The Clerks", "scar", 1)
    form.tap("/do/add/mend", "/do/2/mend/The Clerks", "/do/2/scar/Under strength")
    form.tap("/do/add/recruit")
    form.type("/do/3/recruit", "The Copyists")
    form.type("/do/3/points", 100)
    assert (
        form.totals
        == "Colm Harrowgate: Requisition spent 2 of 6; Colm Harrowgate: points 970 of 1000"
    )
    clerks = form.file()["players"]["colm"]["units"]["The Clerks"]
    assert (clerks["honours"][-1], clerks["scars"]) == ("Kept a copy", ["Badly supplied", "Shaken"])


GAMBLING = """
luck:
  text: Players gamble.
  report: {side.stake: {required: true}}
  after_battle: {each: side, earn: {player.gold: side.stake}}
  actions:
    gamble: {roll: {luck: d6}, earn: {player.gold: rolled.luck}}
rest:
  text: Players rest.
  counters: {player.gold: 0}
  actions:
    rest: {earn: {player.gold: 1}}
"""


def test_two_actions_each_take_a_roll_of_the_players(phone, tmp_path):
    form = Form(phone, write(tmp_path / "war", files_of(GAMBLING)), "orders", "ana")
    for place, face in enumerate((2, 5)):
        form.tap("/do/add/gamble")
        form.roll("ana", "luck", face, number=place)
    assert form.file()["players"]["ana"]["gold"] == 7


def test_what_an_amendment_removed_is_neither_offered_nor_asked_for(phone, tmp_path):
    amendment = "kind: amendment, reason: No more., house_rules: {game.luck: removed}"
    folder = write(tmp_path / "war", files_of(GAMBLING, amendment))
    form = Form(phone, folder, "orders", "ana")
    assert form.at("/do/add/rest").count() == 1 and not form.at("/do/add/gamble").count()
    form = Form(phone, folder, "battle")
    assert not form.at("/sides/ana/stake").count()
    form.tap("/draw/yes")
    assert len(form.file()["battles"]) == 1
