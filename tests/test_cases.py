"""Every ruleset's YAML cases, the starter's among them."""

import pytest
from jsonschema import validate

from support import RULESETS as NAMES
from warledger.bundled import RULESETS, STARTERS
from warledger.write.cases import Case, cases_of, rulebook_of, untested_rules
from warledger.write.schemas import rulebook_schema

FOLDERS = [*(RULESETS / name for name in NAMES), *sorted(STARTERS.glob("*ruleset/rules"))]
CASES = [case for folder in FOLDERS for case in cases_of(folder)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.ruleset.name}: {case.name}")
def test_case(case):
    assert case.faults() == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_every_rule_has_a_case_and_the_rulebook_fits_its_schema(folder):
    assert untested_rules(folder) == []
    validate(rulebook_of(folder).data, rulebook_schema())


@pytest.mark.parametrize(
    "wish",
    [{"state": {"finished": True}}, {"refused": "core.funds"}, {"warned": "core.turn"}, {}],
    ids=str,
)
def test_a_case_that_is_wrong_fails(wish):
    model = next(cases_of(FOLDERS[-1]))
    assert Case(model.ruleset, model.suite, {"name": "wrong", **wish}).faults()
