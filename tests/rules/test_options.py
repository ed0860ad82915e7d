"""A rule's one declaration, and all that follows from it."""

import ast
import json
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given

from bjgame.rules import Rules, table
from bjgame.rules.choices import HoleCard
from tests.support import ROOT, rule_sets

NEW_RULE = """\
    free_drinks: Annotated[
        bool,
        Option(lazy("Free drinks"),
            Group.STAKES, {True: lazy("Drinks are free.")}, other_names="fd")
    ] = False
"""
WITH_THE_NEW_RULE = """
import json, pathlib, sys
from bjgame.odds import action_values, house_edge
from bjgame.rules import Rules, table
from bjgame.rules.draft import Draft
from bjgame.rules.ruleset import OPTIONS
from bjgame.rules.files import as_toml
from bjgame.simulation.run import samples
from bjgame.simulation.setup import Setup
from bjgame.text.table_terms import description

old_keys = json.loads(sys.argv[1])
assert Rules.from_keys(old_keys) == Rules(**old_keys) == table("vegas")
assert action_values(table("vegas"), "10 6", "10")

draft = Draft(table("vegas"))
assert [str(option.label) for option in OPTIONS][9] == "Free drinks"
assert (draft.shown("free_drinks"), draft.step("free_drinks", 1)) == ("No", "")
rules = draft.rules
assert rules.free_drinks and Rules.from_keys(rules.as_keys()) == rules
assert set(description(rules)) - set(description(table("vegas"))) == {"Drinks are free."}
for text in (as_toml(rules), 'name = "Las Vegas Strip"\\nFree-Drinks = "yes"'):
    pathlib.Path("mine.toml").write_text(text)
    assert table("mine.toml") == rules

simulate = lambda r: next(samples(Setup(r), 1, 9))
for work in (house_edge, lambda r: action_values(r, "10 6", "10"), simulate):
    try:
        work(rules)
    except ValueError as error:
        print(error)
"""


def test_a_declaration_alone_puts_a_rule_everywhere_and_the_odds_refuse_it(tmp_path):
    shutil.copytree(ROOT / "bjgame", tmp_path / "bjgame", ignore=shutil.ignore_patterns("gui"))
    path = tmp_path / "bjgame/rules/declarations.py"
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    (declared,) = (n for n in ast.parse("".join(lines)).body if isinstance(n, ast.ClassDef))
    lines.insert(max(n.end_lineno for n in declared.body if isinstance(n, ast.AnnAssign)), NEW_RULE)
    path.write_text("".join(lines), encoding="utf-8")
    command = [sys.executable, "-c", WITH_THE_NEW_RULE, json.dumps(table("vegas").as_keys())]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.stderr == ""
    assert run.stdout == "the odds cannot be worked out with free_drinks = true\n" * 3


def test_a_plain_word_becomes_a_typed_value_that_still_reads_as_the_word():
    value = replace(table("vegas"), hole_card="hidden").hole_card
    assert value is HoleCard.HIDDEN
    assert (f"{value}", repr(value), json.dumps(value)) == ("hidden", "'hidden'", '"hidden"')
    assert {"hidden": 1}[value] == 1


@given(rule_sets())
def test_any_rules_survive_as_plain_data(rules):
    keys = rules.as_keys()
    assert {type(value) for value in keys.values()} == {str, int, bool}
    assert Rules.from_keys(json.loads(json.dumps(keys))) == rules
    assert pickle.loads(pickle.dumps(rules)) == rules


def test_keys_that_are_unknown_or_missing_are_named():
    keys = table("vegas").as_keys()
    with pytest.raises(ValueError, match='no rule "jokers"'):
        Rules.from_keys({**keys, "jokers": 2})
    del keys["burn"]
    with pytest.raises(ValueError, match="burn is not given"):
        Rules.from_keys(keys)
