"""What must hold of any campaign of any ruleset, tried on seeded random ones."""

import importlib
from functools import cache

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from support import DEMOS, RULESETS, files_in, run, site_of
from warledger.load.files import Folder
from warledger.replay.records import state_of
from warledger.replay.totals import is_number
from warledger.site.contents import file_of
from warledger.views.ledger import Ledger
from warledger.views.statements import statements
from warledger.write.yamltext import dump

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)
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
        (c.cause.entry.id, c.cause.text, c.key, str(c.new)[:40])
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
            elif each.lines:
                _, _, after, *_ = each.lines[-1]
                assert after == each.value
    assert counted > 10


@settings(max_examples=12)
@given(data=st.data())
def test_a_void_equals_never_filed(ruleset, data):
    folder = played(ruleset, data.draw(st.integers(1, 2)))
    name = data.draw(st.sampled_from(folder.names("log")))
    ruling = {"kind": "ruling", "date": LAST_DAY, "reason": "Void.", "do": [{"void": name[4:-5]}]}
    voided = run(folder.plus({"log/ruling.yaml": dump(ruling).encode()}))
    never = run(folder.plus({name: None, "log/ruling.yaml": dump(ruling | {"do": []}).encode()}))
    assert state_of(voided.replay.campaign) == state_of(never.replay.campaign)
    assert [e.file for e in voided.errors] == [e.file for e in never.errors]


@settings(max_examples=50)
@given(data=st.data())
def test_a_mutated_entry_gives_a_result_or_changes_nothing(ruleset, data):
    whole = demo(ruleset)
    order = [entry.file for entry in run(whole).replay.source.entries]
    name, folder = mutated(data, whole, order)
    later = order[order.index(name) + 3 :]
    result = run(folder := folder.plus(dict.fromkeys(later)))
    assert [each for each in result.problems if each.rule == "core.bug"] == []
    if any(each.file == name for each in result.errors):
        without = run(folder.plus({name: None}))
        assert repr(state_of(result.replay.campaign)) == repr(state_of(without.replay.campaign))
        assert ledger(result) == ledger(without)
    elif not result.errors:
        site = site_of(folder)
        assert all(file_of(site, page) for page in ("index.html", "form-data.js", "state.json"))


@settings(max_examples=25)
@given(data=st.data())
def test_a_mutated_set_up_gives_a_result_or_problems(ruleset, data):
    whole = demo(ruleset)
    _, folder = mutated(
        data, whole, [name for name in ("campaign.yaml", "map.yaml") if whole.has(name)]
    )
    assert [each for each in run(folder).problems if each.rule == "core.bug"] == []


def test_adding_an_entry_changes_no_recorded_die_or_earlier_line(ruleset):
    def dice(result):
        return [(str(r), r.faces) for each in result.replay.outcomes for r in each.dice.made]

    folder = played(ruleset, 1)
    news = dump({"kind": "news", "date": "2001-01-03"}).encode()
    before, after = run(folder), run(folder.plus({"log/news.yaml": news}))
    assert (dice(before), ledger(before)) == (dice(after), ledger(after))
