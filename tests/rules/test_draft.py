"""The editor's model of a table."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import table
from bjgame.rules.draft import Draft
from bjgame.rules.ruleset import OPTIONS
from tests.support import rule_sets


@pytest.mark.parametrize(
    ("name", "key", "value", "said"),
    [
        ("atlantic", "hole_card", "none", "“Surrender” is now None."),
        ("european", "surrender", "late", "“Hole card” is now Peek."),
        ("vegas", "pack", "one-to-ten", "“Number of decks” is now Endless."),
        ("vegas", "decks", 8, "“Shuffle below (cards left)” is now 104."),
        (
            "tens",
            "decks",
            1,
            "“Pack of cards” is now Standard. “Shuffle below (cards left)” is now 13.",
        ),
        ("downtown", "decks", 2, ""),
        ("vegas", "hole_card", "none", ""),
    ],
)
def test_a_rule_that_changes_with_another_is_named(name, key, value, said):
    draft = Draft(table(name))
    assert draft.set(key, value) == said
    assert getattr(draft.rules, key) == value


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("min_bet", 600, "Smallest bet (600) is more than the largest bet (500)"),
        ("max_bet", 0, "Largest bet must be a whole number from 1 to 1,000,000, not 0"),
        ("name", "  ", "Name must be text of 1 to 40 characters"),
    ],
)
def test_a_fault_is_told_in_the_editors_words(key, value, fault):
    draft = Draft(table("vegas"))
    draft.set(key, value)
    assert (draft.rules, draft.fault) == (None, fault)


@pytest.mark.parametrize(
    ("name", "key", "steps", "shown"),
    [
        ("vegas", "max_bet", [1], "1,000"),
        ("vegas", "min_bet", [-1] * 4, "1"),
        ("vegas", "blackjack_pays", [1], "6 to 5"),
        ("vegas", "double_on", [-1, 1], "Any two cards"),
        ("vegas", "hits_soft_17", [1], "Yes"),
        ("downtown", "shuffle_below", [1], "39"),
        ("vegas", "penetration", [1], "80%"),
        ("single", "penetration", [1] * 5, "75%"),
        ("tens", "penetration", [1], "(not used)"),
        ("vegas", "twenty_one_plus_three", [-1], "9"),
        ("tens", "burn", [1], "1 (not used)"),
        ("european", "resplit_aces", [], "No (not used)"),
    ],
)
def test_stepping_and_showing(name, key, steps, shown):
    draft = Draft(table(name))
    for step in steps:
        draft.step(key, step)
    assert draft.shown(key) == shown


@given(rule_sets(), st.lists(st.tuples(st.sampled_from(OPTIONS), st.sampled_from((1, -1)))))
def test_no_rule_changes_in_silence_and_only_a_number_can_be_at_fault(rules, steps):
    draft = Draft(rules)
    assert draft.rules == rules
    for option, step in steps:
        before = dict(draft.values)
        said = draft.step(option.key, step)
        for other in set(OPTIONS) - {option}:
            assert (f"“{other.label}”" in said) == (draft.values[other.key] != before[other.key])
        assert draft.rules or " is more than " in draft.fault


def test_the_arrows_go_on_from_a_pay_table_that_was_typed():
    draft = Draft(table("vegas"))
    draft.set("perfect_pairs", "40-9-3")
    draft.step("perfect_pairs", 1)
    assert draft.rules.perfect_pairs == "none"


@given(rule_sets())
def test_shorthand_gives_one_game_whatever_the_table_was(rules):
    draft = Draft(rules)
    draft.take_shorthand("2D H17 50%")
    own = ("name", "min_bet", "max_bet", "felt", "perfect_pairs", "twenty_one_plus_three")
    own += ("match_the_dealer", "lucky_ladies", "push_22")
    kept = {key: getattr(rules, key) for key in own}
    wanted = replace(table("vegas"), decks=2, hits_soft_17=True, shuffle_below=52, **kept)
    assert draft.values == Draft(wanted).values
