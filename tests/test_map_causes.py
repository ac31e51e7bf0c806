"""What changes on a map cites its own battle or order, and the turn's pages tell of it."""

import re
from collections import Counter
from html import unescape

import pytest

from benchmarks.game import Game
from benchmarks.players import arcadia, sfb, territory
from support import DEMOS, pages_of, run, site_of, step_by_step, write
from warledger import pipeline
from warledger.kit.addresses import address
from warledger.load.files import Folder
from warledger.names import fold
from warledger.recorder import discord
from warledger.site.contents import file_of
from warledger.views.ledger import Ledger
from warledger.views.statements import statements


def changes_with(replay, key):
    return [each for each in replay.journal.changes if each.key == key]


def section(page, title):
    return unescape(page.partition(f"<h2>{title}")[2].partition("</section>")[0])


def rows(page, title):
    return section(page, title).split("<tr>")[2:]


def links(html):
    return re.findall(r'href="([^"#]+)', html)


@pytest.fixture(scope="module", params=["demo", *range(4)])
def replay(request):
    if request.param == "demo":
        return pipeline.run(Folder(DEMOS["arcadia"])).replay
    return arcadia.play(8, request.param, {"unplayed": "dice"} if request.param % 2 else {}).replay


def who_is_where(war):
    found = {}
    for each in (each for player in war.players for each in player.afield):
        found.setdefault(each.at.name, set()).add(each)
    return found


def alone(there, player):
    camps = {each.parent.camp for each in there}
    return camps == {player.camp} and any(each.parent is player for each in there)


def names_in(orders, *keys):
    values = (action.get(key) for action in orders["do"] for key in keys)
    return {fold(each.rpartition("/")[2]) for each in values if each}


def test_a_place_of_arcadia_cites_the_entry_that_left_its_taker_alone_there(replay):
    """The positions before and after each entry say which that was, without the journal."""
    war, outcomes = step_by_step(replay)
    steps, before, kinds = [], {}, Counter()
    for outcome in outcomes:
        after = who_is_where(war)
        steps.append((outcome.entry, before, after))
        before = after
        for change in (
            c for c in outcome.changes if c.key == "holder" and " took " in c.cause.text
        ):
            name, taker, cited = change.holder.name, change.new, change.cause.cited
            decisive, had, has = next(
                (entry, was.get(name, set()), now.get(name, set()))
                for entry, was, now in reversed(steps)
                if not alone(was.get(name, ()), taker)
            )
            kinds[cited.kind] += 1
            if cited.kind != "orders":
                assert cited is decisive, change.cause.text
                continue
            assert (decisive.kind, decisive["turn"]) == ("advance", cited["turn"])
            # It names the place, or something that came to it or left it.
            named = names_in(cited, "to", "at", "move", "airlift", "bombard")
            assert named & {fold(name), *(fold(each.name) for each in had ^ has)}, change.cause.text
    assert kinds["orders"] > kinds["advance"]


def test_whatever_an_order_of_arcadia_names_cites_that_order(replay):
    ordered = r" (moved|airlifted) (?!.*too small)|guns of|mines at|refitted|split from.*with \D"
    ordered += "|fortified|razed|built a|was raised|was bought|arrived at"
    causes = {c.cause for c in replay.journal.changes if c.cause.entry}
    found = [c for c in causes if c.entry.kind == "advance" and re.search(ordered, c.text)]
    assert found
    for cause in found:
        assert cause.cited.kind == "orders", cause.text
    for change in changes_with(replay, "superior"):
        cited, sector = change.cause.cited, change.holder
        assert cited.kind != "battle" or cited["at"] in [
            p.name for p in (sector, *sector.neighbours)
        ]
    revenue = [each for each in causes if each.rule == "arcadia.revenue"]
    assert {each.cited.kind for each in revenue} == {"advance"}


def test_every_page_that_tells_of_a_capture_cites_the_same_entry():
    pages = pages_of(DEMOS["arcadia"])
    replay = pipeline.run(Folder(DEMOS["arcadia"]), for_a_site=True).replay
    taken = [each for each in changes_with(replay, "holder") if each.cause.entry.kind != "roster"]
    assert sum(each.cause.cited is not each.cause.entry for each in taken) > 20
    for change in taken:
        place, cause = change.holder, change.cause
        cited, turn = address(cause.cited), cause.entry["turn"]
        wanted = [address(each) for each in (place, change.new, change.old) if each] + [cited]
        for name in (f"map-turn-{turn}.html", f"digest-turn-{turn}.html"):
            assert wanted in [*map(links, rows(pages[name], "Changed hands"))]
        items = unescape(pages[address(place)]).split("<li>")
        told = [links(item.partition("</li>")[0]) for item in items if cause.text in item]
        assert sum(cited in each for each in told) >= 2
        assert cause.text in unescape(pages[cited])
        if cause.entry.kind == "battle" and cause.entry is not cause.cited:
            assert cause.text not in unescape(pages[address(cause.entry)])
    for player in replay.campaign.players:
        (regions,) = (s for s in statements(Ledger(replay), player) if s.name == "territory")
        for *_, shares, region in regions.lines:
            last = [each for each in changes_with(replay, "holder") if each.holder is region][-1]
            assert shares[-1].entry is last.cause.cited


def test_each_force_that_is_gone_is_on_the_page_of_one_turn():
    game = arcadia.play(8, 1)
    site = site_of(game.folder())
    listed = [
        row for turn in range(1, 9) for row in rows(file_of(site, f"map-turn-{turn}.html"), "Lost")
    ]
    units = [u for p in game.campaign.players for u in (*p.forces, *p.fleets, *p.units) if u.gone]
    assert {each.status for each in units} == {"merged", "destroyed"}
    assert sorted(links(row)[0] for row in listed) == sorted(map(address, units))
    for unit in units:
        (found,) = (links(row) for row in listed if links(row)[0] == address(unit))
        assert found[-1] == address(unit.lost_in)
        assert len(found) == (4 if unit.status == "merged" else 3)


def test_the_troops_gained_and_lost_in_the_digests_add_up_to_those_that_are_left():
    pages, war = pages_of(DEMOS["arcadia"]), pipeline.run(Folder(DEMOS["arcadia"])).replay.campaign
    digests = (page for name, page in pages.items() if re.fullmatch(r"digest-[^.]+\.html", name))
    found = [row.replace("−", "-") for page in digests for row in rows(page, "Gains and losses")]
    for player in war.players:
        own = "".join(row for row in found if links(row)[0] == address(player))
        amounts = [*map(int, re.findall(r"Troops ([+-]\d+)", own))]
        assert min(amounts) < 0
        assert sum(amounts) == player.troops


def test_discord_is_told_of_the_captures_of_a_turn():
    replay = pipeline.run(Folder(DEMOS["arcadia"])).replay
    last = changes_with(replay, "holder")[-1].cause
    outcome = Ledger(replay).outcome[last.entry]
    text = discord.news(replay, [outcome], "https://club.example/", last.entry.when)
    (line,) = (each for each in text.splitlines() if last.text in each)
    assert line.endswith(f"{address(last.cited)}>")


@pytest.mark.parametrize("seed", range(3))
def test_what_follows_from_a_zone_cites_its_battle_or_the_order_that_went_there(seed):
    game = sfb.play(60, seed)
    seen = Counter()
    for change in game.replay.journal.changes:
        cause, cited = change.cause, change.cause.cited
        if won := re.search(r"(?:^|winning )Zone (\w+) (?:went to .*)?in turn (\d+)", cause.text):
            zone = next(z for z in game.campaign.front(int(won[2])) if z.title == f"Zone {won[1]}")
            (side, *_), seen[cited.kind] = zone.winners, 1
            assert cited["turn"] == int(won[2])
            if zone.fight:
                assert cited.id == zone.fight.name
            elif cited.kind == "orders":
                assert cited["side"] == side.name
                assert zone.number in [each.get("to") for each in cited["do"]]
            else:
                assert zone.number == side.base_zone
        elif change.key == "base" and change.old:
            assert cited["sides"][change.holder.name]["base_destroyed"]
        elif change.key == "status" and cause.entry.kind == "battle":
            report = cited["sides"][change.holder.parent.name]
            assert change.holder.name in [*report["lost"], *report["captured"]]
            seen["flotilla"] = 1
    assert {*seen} == {"battle", "orders", "advance", "flotilla"}


def test_a_zone_and_a_turn_show_every_pf_and_base_that_was_lost():
    pages, war = pages_of(DEMOS["sfb"]), pipeline.run(Folder(DEMOS["sfb"])).replay.campaign

    def count(html):
        tags = re.findall(r">(?:(\d+)x )?[^<>]*?\b(?:destroyed|captured)</span>", html)
        return sum(int(each or 1) for each in tags)

    def lost(zones):
        return sum(f.losses + f.base_destroyed for zone in zones for f in zone.forces.values())

    assert lost(war.record) > 30
    for number in range(1, 6):
        zones = (each for each in war.record if each.number == number)
        assert count(pages[f"zone-{number}.html"]) == lost(zones)
    for turn in range(1, war.turn):
        for page in (pages[f"map-{turn}.html"], pages[f"digest-turn-{turn}.html"]):
            assert count(section(page, "Losses")) == lost(war.front(turn))
            assert len(rows(page, "Zones won")) == sum(
                bool(zone.winners or zone.fight) for zone in war.front(turn)
            )


@pytest.mark.parametrize("seed", range(3))
def test_a_place_of_territory_cites_an_entry_that_names_it(seed):
    game = territory.play(300, seed)
    taken = [each for each in changes_with(game.replay, "holder") if each.cause.entry]
    assert any("gave no answer" in each.cause.text for each in taken)
    for change in taken:
        cited = change.cause.cited
        named = {fold(cited["at"])} if cited.kind == "battle" else None
        assert fold(change.holder.name) in (named or names_in(cited, "challenge_for", "foothold"))
    # Some of the many past maps are left out, but none of the changes.
    site = site_of(game.folder())
    maps = [name for name in site if re.fullmatch(r"map(-.*)?\.html", name)]
    told = [links(row) for name in maps for row in rows(file_of(site, name), "Changed hands")]
    assert len(maps) < len(taken)
    assert [(each[0], each[-1]) for each in told] == [
        (address(each.holder), address(each.cause.cited)) for each in taken
    ]


def test_what_a_leaver_gives_up_cites_no_entry_of_another_player():
    players = {"ana": {}, "ben": {"left": "2001-01-01"}}
    places = {"Ford": {"home": "ana"}, "Hill": {"home": "ben"}}
    config = {"ruleset": "territory", "players": players}
    game = Game(0, config, {"map.yaml": {"places": places}})
    do = [{"build_at": "Ford", "building": "Mine"}]
    game.must("orders", date="2001-02-01", player="ana", do=do)
    site = site_of(game.folder())
    assert "ben left the campaign" in file_of(site, "place-hill.html")
    assert "log-" not in file_of(site, "place-hill.html")
    assert "ben left" not in section(file_of(site, "log-00000-orders.html"), "What changed")
    assert "set-up" in section(file_of(site, "map-00000-orders.html"), "Changed hands")


def test_a_challenge_in_a_game_of_turns_cites_the_orders_that_made_it():
    players = {name: {"faction": "Orks"} for name in ("ana", "ben")}
    config = {"ruleset": "arcadia", "with": ["territory"], "players": players}
    regions = {"East": {"at": [0, 0]}, "West": {"at": [1, 0]}}
    places = {"Ford": {"home": "ana"}, "Hill": {"holder": "ben", "borders": "Ford"}}
    game = Game(0, config, {"map.yaml": {"planets": {"Arcadia": regions}, "places": places}})
    for name, region in zip(players, regions, strict=True):
        game.must("roster", player=name, forces={"Army": {"points": 1000, "at": region}})
    orders = game.must("orders", turn=1, player="ana", do=[{"challenge_for": "Hill"}]).entry
    game.must("advance", turn=1)
    game.must("advance", date="2001-03-01", turn=game.campaign.turn)
    site = site_of(game.folder())
    page = file_of(site, "territory-00004-advance.html")
    assert links(rows(page, "Changed hands")[0])[-1] == address(orders)


def test_a_player_whose_side_has_the_roster_can_challenge_for_a_place(fresh):
    folder = fresh("sfb", rosters=True)
    places = {"Home": {"home": "ana"}, "Field": {"borders": "Home"}, "Keep": {"home": "ben"}}
    day = {"date": "2025-01-02", "turn": 1}
    do = [{"challenge_for": "Field"}]
    files = {
        "campaign.yaml": (folder / "campaign.yaml").read_text("utf-8") + "with: [territory]\n",
        "map.yaml": {"places": places},
        "log/a.yaml": day | {"kind": "orders", "side": "coalition", "player": "ana", "do": do},
        "log/b.yaml": day | {"kind": "advance"},
    }
    result = run(write(folder, files))
    assert not result.errors
    assert result.replay.campaign.territory["Field"].defender.name == "ben"
