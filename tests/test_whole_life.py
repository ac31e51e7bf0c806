"""Each game is played to a winner on GitHub, although a player falls silent and no organiser acts.

Its survivors then start a second season.
"""

import pytest
import yaml

from support import RULESETS, git, run, state, warledger, write
from warledger.replay.records import exported
from warledger.views import summary
from warledger.views.ledger import Ledger
from warledger.write.yamltext import dump

# Two rounds of a week, or two turns: Ben plays the first, and is not heard from again.
WEEKLY = {"days": 7, "unplayed": "forfeit"}
ENDING = WEEKLY | {"ends": "2026-11-18"}
SET_UP = {
    "league": {"rules": {"pairings": "round-robin", "meetings": 2, "playoff_places": 2}},
    "gothic": {"rules": {"rounds": 2, "playoff_places": 2}},
    "sfb": {"rules": {"turns": 2}, "calendar": {"unplayed": "forfeit"}},
    "arcadia": {"rules": {"turns": 2}, "calendar": {}},
}
SET_UP["league"]["calendar"] = SET_UP["gothic"]["calendar"] = WEEKLY
FIRST_ORDERS = {
    "sfb": {"ana": [{"deploy": "First", "to": 3}], "ben": [{"deploy": "Claws", "to": 3}]},
    "arcadia": {"ana": [{"move": "First Army", "to": "Red Hills"}], "ben": []},
}
WON_BY_ANA = {
    "armada": {
        "objective": "Most Wanted",
        "sides": {
            "ana": {"flagship": "Swift", "objective_points": 30, "units": {"Swift": "damaged"}},
            "ben": {"units": {"Fang": "ok"}},
        },
    },
    "gothic": {
        "points": 500,
        "sides": {
            "ana": {"vp": 400, "units": {"Forge": "ok"}},
            "ben": {"vp": 0, "units": {"Gore": "ok"}},
        },
    },
    "xwing": {
        "result": "major-victory",
        "sides": {
            "ana": {"units": {"Kira": {"kills": ["Academy Pilot"]}}},
            "ben": {"units": {"Tam": {}}},
        },
    },
    "sfb": {"sides": {"coalition": {"vp": 90}, "alliance": {"vp": 10}}},
    "army": {
        "winner": "ana",
        "sides": {"ana": {"units": ["Colonel Ash"]}, "ben": {"units": ["The Levy"]}},
    },
    "warband": {
        "winner": "ana",
        "sides": {
            "ana": {"units": ["Captain Orrel", "Hask", "Wick"]},
            "ben": {"units": ["Waders"]},
        },
    },
    "territory": {"winner": "ana", "at": "Crow Wood", "sides": ["ana", "ben"]},
    "league": {"winner": "ana"},
}


class Players:
    def __init__(self, club, time, ruleset):
        self.club, self.time, self.ruleset = club, time, ruleset

    def send(self, player, kind, keys, confirmed_by=None):
        self.time.advance(minutes=5)
        entry = {"kind": kind, **keys, "date": str(self.time.now.date())}
        number = self.club.issue(f"{player}-gh", dump(entry))
        if confirmed_by:
            self.club.confirm(number, f"{confirmed_by}-gh")
        else:
            self.club.record()
            assert self.club.is_accepted(number), self.club.github.reply_to(number)

    def tasks(self, kind):
        agenda = summary.agenda(Ledger(run(self.club.main()).replay))
        return [each for each in agenda if each.kind == kind]

    def give_orders(self, player, do):
        for task in (t for t in self.tasks("orders") if player in [p.name for p in t.players]):
            self.send(player, "orders", exported(dict(task.draft)) | {"do": do})
            return

    def wait(self, **span):
        self.time.advance(**span)
        self.club.record()

    def play_the_first_half(self):
        for player, do in FIRST_ORDERS.get(self.ruleset, {}).items():
            self.give_orders(player, do)
        self.wait(hours=2)
        if self.ruleset in WON_BY_ANA:
            draft = exported(dict(self.tasks("battle")[0].draft))
            self.send("ana", "battle", draft | WON_BY_ANA[self.ruleset], confirmed_by="ben")

    def go_on_without_ben(self):
        if self.ruleset in FIRST_ORDERS:
            self.give_orders("ana", [])
        for _ in range(20):
            if state(self.club.main())["finished"]:
                return
            if any("Due by" in each["title"] for each in self.club.notices()):
                self.send(
                    "ana",
                    "evening",
                    {"player": "ana", "with": "ben", "draft_id": self.time.now.isoformat()},
                )
            self.wait(days=2, minutes=1)


def found(club, ruleset):
    """Gives the two players' rosters."""
    warledger("init", club.own, "--ruleset", ruleset, "--campaign-only", "--organiser", "olga")
    config = yaml.safe_load((club.own / "campaign.yaml").read_bytes())
    config["players"] = {n: config["players"][n] | {"github": f"{n}-gh"} for n in ("ana", "ben")}
    config |= {"dice": "recorder", "calendar": ENDING} | SET_UP.get(ruleset, {})
    config |= {"sealed_orders": False, "deadline_days": 5} if ruleset in FIRST_ORDERS else {}
    write(club.own, {"campaign.yaml": config})
    if (places := club.own / "map.yaml").exists():
        places.write_text(places.read_text().replace("home: cal", "").replace("home: dee", ""))
    warledger("record", club.own)
    club.push()
    rosters = (yaml.safe_load(each.read_bytes()) for each in sorted(club.own.glob("examples/*")))
    sides = {"coalition": "ana", "alliance": "ben"}
    return {sides.get(each.get("side")) or each["player"]: each for each in rosters}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_from_the_first_roster_to_a_second_season(club, time, ruleset):
    club.builds_the_site, players = False, Players(club, time, ruleset)
    rosters, set_up = found(club, ruleset), club.head()
    for player, other in (("ana", "ben"), ("ben", "ana")) if rosters else ():
        players.send(player, "roster", rosters[player], confirmed_by=other)
    players.play_the_first_half()
    players.go_on_without_ben()

    end = club.state()
    assert end["finished"] and end["winner"] in ("ana", "coalition")
    assert "Test" not in git(club.origin, "log", "--format=%an", f"{set_up}..main")
    assert all(each["user"]["login"] != "olga" for each in club.github.items.values())

    warledger("new", "season", second := club.folder / "second", "--from", club.main())
    warledger("build", second, "--out", club.site)
    assert "Ana" in (club.site / "hall-of-fame.html").read_text("utf-8").partition("Champions")[2]
    before, after = end["players"]["ana"], state(second)["players"]["ana"]
    assert after["units"].keys() == {
        n for n, u in before["units"].items() if u["status"] == "active"
    }
    owed = [each.kind for each in summary.agenda(Ledger(run(second).replay))]
    assert "roster" not in owed and {"battle", "orders"} & {*owed}
