"""What must hold of any campaign of any ruleset, tried on seeded random ones."""

import importlib
from collections import Counter, defaultdict
from functools import cache
from itertools import chain
from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from support import DEMOS, NO_DICE, RULESETS, crews, files_in, run, site_of, step_by_step
from warledger import pipeline
from warledger.kit.addresses import address
from warledger.load.files import Folder
from warledger.replay.records import state_of
from warledger.replay.totals import is_number
from warledger.site.contents import file_of
from warledger.views.ledger import Ledger
from warledger.views.statements import statements
from warledger.write.yamltext import dump

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)
WITHOUT_DICE = ("league", "territory", "armada", "sfb")
LAST_DAY = "2030-01-01"
ODD_VALUES = [
    None,
    "",
    0,
    -1,
    7,
    10**8,
    True,
    "x",
    "3x y",
    "a/b",
    [],
    ["x"],
    [1, 2],
    [[1]],
    {},
    {"x": 1},
    [{"x": {}}],
]


@cache
def played(ruleset, seed):
    player = importlib.import_module(f"benchmarks.players.{ruleset}")
    return player.play(player.SIZES["small"] // 2, seed).folder()


@cache
def demo(ruleset):
    files = {name: data for name, data in files_in(DEMOS[ruleset]).items() if name != "state.yaml"}
    return Folder(DEMOS[ruleset], files, overlay_only=True)


def ledger(result):
    changes = result.replay.journal.changes
    return [
        (c.cause.entry and c.cause.entry.id, c.cause.text, c.key, str(c.new)[:40])
        for c in changes
        if is_number(c.new)
    ]


def places_in(node, path=()):
    children = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node)
        if isinstance(node, list)
        else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from places_in(child, (*path, key))


def mutated(data, folder, names):
    """One file with one value dropped, doubled, or replaced by an odd one or another of its own."""
    name = data.draw(st.sampled_from(names))
    document = yaml.safe_load(folder.read(name))
    places = [each for each in places_in(document) if each[0][0] not in ("story", "title", "date")]
    (*above, key), value = data.draw(st.sampled_from(places))
    holder = document
    for step in above:
        holder = holder[step]
    others = [yaml.safe_load(dump(each)) for _, each in places] + [path[-1] for path, _ in places]
    how = data.draw(st.sampled_from(["drop", "double", "odd", "other", "other"]))
    if how == "drop":
        del holder[key]
    elif how == "double" and isinstance(holder, list):
        holder.append(value)
    else:
        holder[key] = data.draw(st.sampled_from(ODD_VALUES if how == "odd" else others))
    return name, folder.plus({name: dump(document).encode()})


def fights(seed):
    """Random fights for the starter, with the lines that its rulebook gives each crew's credits."""
    random, files = Random(seed), {"log/fight.yaml": None}
    lines = {
        name: [
            (100, "tunnels.crew", name),
            (-first, "tunnels.crew", name),
            (-15, "tunnels.crew", name),
        ]
        for name, first in (("ana", 40), ("ben", 30))
    }
    for day in range(10, 20):
        winner, dice = random.choice([*lines]), {name: random.randint(1, 6) for name in lines}
        files[f"log/{day}.yaml"] = {
            "kind": "battle",
            "date": f"2026-01-{day}",
            "winner": winner,
            "sides": {"ana": {"units": {"Moll": "ok"}}, "ben": {"units": {"Fuse": "ok"}}},
            "rolls": {name: {"income": face} for name, face in dice.items()},
        }
        for name, face in dice.items():
            lines[name].append((5 * face, "tunnels.income", str(day)))
        lines[winner].append((10, "tunnels.income", str(day)))
    return files, lines


def with_pages(campaign):
    return [campaign, *(each for each in campaign.descendants() if each.noun)]


def numbers_changed(replay):
    """By how much each entry moved each stored number, found without the journal."""
    campaign, outcomes = step_by_step(replay)
    known, moved = {}, defaultdict(Counter)
    for outcome in chain([None], outcomes):
        for record in with_pages(campaign):
            for name in record.value_fields():
                key, value = (address(record), name), getattr(record, name)
                if is_number(value) and value != known.get(key, 0):
                    moved[key][outcome and outcome.entry.id] += value - known.get(key, 0)
                    known[key] = value
    return moved


@pytest.mark.parametrize("seed", range(3))
def test_a_statement_has_the_amounts_rules_and_entries_that_the_rulebook_gives(tmp_path, seed):
    files, wanted = fights(seed)
    result = run(crews(tmp_path, files))
    assert not result.errors
    ledger = Ledger(result.replay)
    for name, lines in wanted.items():
        crew = ledger.campaign.player(name)
        (credits,) = (each for each in statements(ledger, crew) if each.name == "credits")
        found = [(amount, rule, cause.entry.id) for _, amount, _, rule, cause, _ in credits.lines]
        assert found == lines
        assert credits.value == sum(amount for amount, _, _ in lines)


@each_ruleset
@pytest.mark.parametrize("seed", range(3))
def test_every_statement_sums_to_its_figure(ruleset, seed):
    result = run(played(ruleset, seed) if seed else demo(ruleset))
    assert not result.errors
    ledger, counted = Ledger(result.replay), 0
    for record in (ledger.campaign, *ledger.records):
        for each in statements(ledger, record):
            amounts = [amount for _, amount, *_ in each.lines]
            if is_number(each.value) and None not in amounts:
                assert sum(amounts) == each.value, (record, each.name)
                counted += 1
            elif isinstance(each.value, dict) and each.lines and amounts[-1] is not None:
                # A line for each number that changed, with that number alone.
                latest = {key: n for _, _, after, *_ in each.lines for key, n in after.items()}
                assert +Counter(latest) == +Counter(each.value)
            elif each.lines:
                _, _, after, *_ = each.lines[-1]
                assert after == each.value
    assert counted > 10


@each_ruleset
def test_a_statement_puts_each_amount_under_the_entry_that_caused_it(ruleset):
    replay = run(played(ruleset, 1)).replay
    ledger, moved, counted = Ledger(replay), numbers_changed(replay), 0
    for record in with_pages(ledger.campaign):
        for each in statements(ledger, record):
            amounts = [amount for _, amount, *_ in each.lines]
            if each.name in record.figures or None in amounts or not is_number(each.value):
                continue
            by_entry = Counter()
            for _, amount, _, _, cause, _ in each.lines:
                by_entry[cause and cause.entry and cause.entry.id] += amount
            assert by_entry == moved[address(record), each.name], (record, each.name)
            counted += len(amounts)
    assert counted > 10


@each_ruleset
@settings(max_examples=12)
@given(data=st.data())
def test_a_void_equals_never_filed(ruleset, data):
    folder = played(ruleset, data.draw(st.integers(1, 2)))
    name = data.draw(st.sampled_from(folder.names("log")))
    ruling = {"kind": "ruling", "date": LAST_DAY, "reason": "Void.", "do": [{"void": name[4:-5]}]}
    voided = run(folder.plus({"log/ruling.yaml": dump(ruling).encode()}))
    never = run(folder.plus({name: None, "log/ruling.yaml": dump(ruling | {"do": []}).encode()}))
    assert [each.entry.file for each in voided.replay.outcomes if each.status == "void"] == [name]
    assert state_of(voided.replay.campaign) == state_of(never.replay.campaign)
    assert [e.file for e in voided.errors] == [e.file for e in never.errors]


@each_ruleset
def test_a_mutated_entry_gives_a_result_or_changes_nothing(ruleset):
    whole, seen = demo(ruleset), set()
    order = [entry.file for entry in run(whole).replay.source.entries]

    @settings(max_examples=50)
    @given(data=st.data())
    def check(data):
        name, folder = mutated(data, whole, order)
        later = order[order.index(name) + 3 :]
        result = run(folder := folder.plus(dict.fromkeys(later)))
        assert [each for each in result.problems if each.rule == "core.bug"] == []
        if any(each.file == name for each in result.errors):
            seen.add("refused")
            without = run(folder.plus({name: None}))
            found, wanted = (state_of(each.replay.campaign) for each in (result, without))
            assert repr(found) == repr(wanted)
            assert ledger(result) == ledger(without)
        elif not result.errors:
            seen.add("applied")
            site = site_of(folder)
            assert all(file_of(site, page) for page in ("index.html", "form-data.js", "state.json"))

    check()
    assert seen == {"refused", "applied"}


@each_ruleset
def test_a_mutated_set_up_gives_a_result_or_problems(ruleset):
    whole, seen = demo(ruleset), set()
    names = [name for name in ("campaign.yaml", "map.yaml") if whole.has(name)]

    @settings(max_examples=25)
    @given(data=st.data())
    def check(data):
        _, folder = mutated(data, whole, names)
        result = run(folder)
        assert result.replay or result.errors
        seen.add("replayed" if result.replay else "unreadable")
        for each in result.problems:
            assert each.rule != "core.bug"
            assert each.message and each.hint
            assert 1 <= each.line <= len(folder.read(each.file).splitlines())

    assert run(whole).errors == []
    check()
    assert seen == {"replayed", "unreadable"}


def faces_in(written):
    if isinstance(written, dict | list):
        parts = written.values() if isinstance(written, dict) else written
        return [face for part in parts for face in faces_in(part)]
    return [str(written)]


def dice(result):
    """The faces that the rules were given in each entry that had any."""
    return {
        each.entry.file: Counter(str(face) for roll in each.dice.made for face in roll.faces)
        for each in result.replay.outcomes
        if each.dice.made
    }


@each_ruleset
def test_adding_an_entry_changes_no_recorded_die_or_earlier_line(ruleset):
    folder = played(ruleset, 1)
    rolls = {name: yaml.safe_load(folder.read(name)).get("rolls") for name in folder.names("log")}
    written = {name: Counter(faces_in(each)) for name, each in rolls.items() if each}
    if ruleset not in WITHOUT_DICE:
        assert len({face for faces in written.values() for face in faces}) > 2
    news = dump({"kind": "news", "date": "2001-01-03"}).encode()
    before, after = run(folder), run(folder.plus({"log/news.yaml": news}))
    assert len(after.replay.outcomes) == len(before.replay.outcomes) + 1
    used = dice(before)
    assert used == dice(after)
    for name in used | written:
        # An advance also uses the dice that were written in the orders that it carries out.
        assert written[name] <= used[name] if "advance" in name else written[name] == used[name]
    assert ledger(before) == ledger(after) != []


def test_a_rolled_die_shows_every_face_and_the_rules_use_that_face(tmp_path):
    fight = NO_DICE + "rolls:\n  Fuse: {injury: 6}\n  ana: {income: 4}\n"
    folder, faces = Folder(crews(tmp_path, {"log/fight.yaml": fight})), Counter()
    for seed in range(60):
        replay = pipeline.run(folder, {"log/fight.yaml": Random(seed)}).replay
        (((subject, purpose), face),) = replay.outcomes[-1].dice.rolled().items()
        assert (subject, purpose) == ("ben", "income")
        assert replay.campaign.player("ben").credits == 100 - 30 - 15 + 5 * face
        faces[face] += 1
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert max(faces.values()) < 20
