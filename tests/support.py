"""What several test files share: reference rows, random rule sets and ways to play."""

import csv
import os
import random
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

from bjgame.play.sitting import Sitting
from bjgame.rules import Action, Round, Rules, Shoe, table
from bjgame.rules.cards import PACKS, parse_cards
from bjgame.rules.files import changed
from bjgame.rules.ruleset import OPTIONS, option
from bjgame.storage.tables import Table, find_table

ROOT = Path(__file__).parent.parent


def reference(name):
    """The rows of a file in tests/reference."""
    with (ROOT / "tests/reference" / name).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


_VALUES = {option.key: st.sampled_from(option.values) for option in OPTIONS}


@st.composite
def rule_sets(draw):
    """Any rules that a rule file can state."""
    keys = {key: draw(values) for key, values in _VALUES.items()}
    if keys["free_bets"] and draw(st.booleans()):  # or what it cannot go with would crowd it out
        keys |= {"hole_card": "peek", "bonuses": "none", "rescue": False, "max_doubles": 1}
    while unmet := [(each.key, needs) for each in OPTIONS if (needs := each.unmet(keys))]:
        key, needs = unmet[0]
        keys[key] = needs.otherwise
    if keys["decks"] != "endless":
        keys["shuffle_below"] = draw(st.integers(0, keys["decks"] * len(PACKS[keys["pack"]])))
    keys["min_bet"] = draw(st.integers(1, 25))
    keys["max_bet"] = draw(st.integers(25, 2000))
    return Rules(name="Random", **keys)


def table_with(text):
    """The rules of a reference row's "base=spanish max_doubles=3"; with no base, Vegas changed."""
    keys = keys_of(text)
    base = table(keys.pop("base", "vegas"))
    return changed(base, {key: str(v) if option(key).lines else v for key, v in keys.items()})


def run_bjgame(*arguments, typed="", python=("main.py",), **environment):
    """Run the command in a process of its own; a variable of None is unset."""
    merged = {**os.environ, "PYTHONUTF8": "1", **environment}
    return subprocess.run(
        [sys.executable, *python, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env={name: value for name, value in merged.items() if value is not None},
        timeout=60,
        check=False,
    )


def played(rules, cards, actions="", bet=10, funds=None):
    """A round of just these cards, with or without suits, after these actions."""
    round_ = Round(rules, Shoe.stacked(parse_cards(cards, suits_optional=True)), bet, funds)
    for action in actions.split():
        round_.apply(action)
    return round_


def key_for(action):
    """The letter that takes an action, in the window and the terminal alike."""
    return {"split": "p", "surrender": "r", "insure": "y", "decline": "n"}.get(action, action[0])


def seated(save, table, cards, actions="", bet=10, others=None):
    """A sitting that has dealt these cards and taken these actions, at a table or by its rules."""
    table = Table("mine", table) if isinstance(table, Rules) else find_table(str(table))
    sitting = Sitting.open(save, table, random.Random(1), parse_cards(cards), others)
    sitting.prepare()
    sitting.deal(bet)
    for action in actions.split():
        sitting.apply(Action(action))
    return sitting


def chips_by_history(save):
    """The bankroll as the history alone gives it."""
    rounds = [entry.played for entry in save.entries()]
    won = sum(each.net for each in rounds if each.record.moves_bankroll)
    return 1000 + won + sum(rebuy.chips for rebuy in save.rebuys())


def keys_of(text):
    """The keys in a reference row's "charlie=5 hit_split_aces=true surrender=early"."""
    keys = dict(pair.split("=") for pair in text.split())
    words = {"true": True, "false": False}
    return {key: int(v) if v.isdigit() else words.get(v, v) for key, v in keys.items()}
