"""The engine in real Chromium gives the verdict that a terminal gives."""

import json
import shutil
from copy import deepcopy
from datetime import UTC, datetime
from itertools import takewhile
from random import Random

import pytest
import yaml

from forms import Form
from support import DEMOS, ROOT, RULESETS, run, warledger, write
from warledger.intake.accepting import Arrival, take_in
from warledger.libraries import parsed
from warledger.load import syntax
from warledger.load.files import Folder
from warledger.load.nodes import plain
from warledger.load.rulebook import FORM_KINDS
from warledger.load.scanning import _tokens
from warledger.replay.dice import MISSING
from warledger.write.yamltext import dump

NOW = datetime(2028, 1, 1, tzinfo=UTC)
ASK = "([text, now]) => engine.ask('verdict', {text, now})"


def places(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in items:
        yield value, key
        if isinstance(each, dict | list):
            yield from places(each)


def slipped(entry, words, random):
    """The entry with one thing left out, doubled, or changed to another number or word."""
    entry = deepcopy(entry)
    fixed = ("kind", "date", "story", "title", "draft_id")
    holder, key = random.choice([each for each in places(entry) if each[1] not in fixed])
    value, how = holder[key], random.random()
    if how < 0.25:
        del holder[key]
    elif isinstance(holder, list) and how < 0.5:
        holder.append(value)
    elif isinstance(value, int):
        holder[key] = random.choice([-1, 0, 1, 7, 5000])
    elif isinstance(value, str):
        holder[key] = random.choice(words)
    elif isinstance(holder, dict):
        holder[random.choice(words)] = holder.pop(key)
    return entry


def said(problems):
    """The site does not carry the army lists that Arcadia shows, so the form cannot find one."""
    problems = (each for each in problems if "The army list" not in each["message"])
    return sorted({(p["severity"], p["rule"], p["message"], p["hint"]) for p in problems})


def at_a_terminal(before, text):
    """Dice that are missing can be rolled on acceptance, so the form does not count them."""
    name = f"log/draft-{yaml.safe_load(text)['draft_id']}.yaml"
    decision = take_in(before, Arrival(text.encode(), NOW, name), None)
    return said(vars(each) for each in decision.problems if each.rule != MISSING)


def from_forms(entries):
    """The first few entries, as far as forms could have sent them in the clear."""
    return [*takewhile(lambda e: e.kind in FORM_KINDS and not e.data.get("sealed"), entries[:5])]


@pytest.mark.parametrize("stage", ["start", "middle"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_legal_and_illegal_entries_get_the_same_words(phone, tmp_path, ruleset, stage):
    """The site has part of a demo. Each later entry is tried with slips, and then followed."""
    folder = shutil.copytree(DEMOS[ruleset], tmp_path / "war")
    entries = run(folder).replay.source.entries
    (folder / "state.yaml").unlink()
    starts = range(4) if stage == "start" else range(len(entries) // 3, len(entries))

    def variety(start):
        found = from_forms(entries[start:])
        return bool(found), stage == "middle" and (len({each.kind for each in found}), len(found))

    later = from_forms(entries[(start := max(starts, key=variety)) :])
    for entry in entries[start:]:
        (folder / entry.file).unlink()
    Form(phone, folder, "battle").settle()
    random, sent, files, verdicts = Random(1), [], {}, set()
    words = [each[key] for e in later for each, key in places(plain(e.data)) if key != "story"]
    words = sorted({each for each in words if isinstance(each, str) and len(each) < 40})
    for number, entry in enumerate(later):
        data = {k: v for k, v in plain(entry.data).items() if k not in ("accepted", "photos")}
        data["draft_id"] = f"d{number}"
        before = run(Folder(folder).plus(files))
        for tried in [*(slipped(data, words, random) for _ in range(40 // len(later))), data]:
            text = dump(tried)
            found = said(phone.evaluate(ASK, [text, NOW.isoformat()])["problems"])
            assert found == at_a_terminal(before, text), text
            verdicts.add(max((each[1] != "core.schema" for each in found), default="legal"))
        decision = take_in(before, Arrival(text.encode(), NOW, f"log/draft-d{number}.yaml"), None)
        assert not decision.errors
        files[decision.name] = decision.data
        sent.append(text)
        followed = phone.evaluate(
            "([texts, now]) => engine.ask('follow', {texts, now})", [sent, NOW.isoformat()]
        )
        assert followed["left_out"] == [""] * len(sent)
    assert verdicts == {"legal", True, False}, "legal, against a rule, and against the schema"


ODD = """\
name: Who?   # Only libyaml takes these two.
tab:\t“Curly”
flow: {name: Who?, 1: 007, no: yes, quoted: "yes", day: 2027-01-09, none: ~, empty: ""}
"""
SET_UP_FILES = [*ROOT.glob("rulesets/*/*.yaml"), *ROOT.glob("schemas/**/*.yaml")]


def test_a_parsed_file_reads_as_its_yaml_does():
    for data in [ODD.encode(), *(path.read_bytes() for path in SET_UP_FILES)]:
        published = parsed.as_json(data).encode()
        assert parsed.typed(published) == yaml.load(data, yaml.CSafeLoader)
        if b": *" not in data:
            read = syntax.document(_tokens(parsed.events(published), {}), "file")
            assert read == syntax.parse(data, "file")


def test_the_site_has_no_comments_drafts_or_logins(tmp_path, fresh):
    folder = fresh("armada", rosters=True)
    config = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    config["players"]["ana"]["github"] = "private-login"
    entry = next(folder.glob("log/*.yaml"))
    write(
        folder,
        {
            "campaign.yaml": dump(config) + "# private comment\n",
            "catalog.yaml": "# private comment\n",
            "drafts/plan.yaml": "kind: news\ntitle: private draft\n",
            f"log/{entry.name}": entry.read_text("utf-8") + "# private comment\n",
        },
    )
    warledger("build", folder, "--out", tmp_path / "site")
    published = (tmp_path / "site/campaign.json").read_text("utf-8")
    assert f"log/{entry.name}" in json.loads(published)["files"]
    assert "private" not in published
