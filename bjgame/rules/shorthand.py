"""A table in a line, as players write it: "6D H17 DAS LS RSA 75%".

The words are in the rules' declarations. What is not named is as at `vegas`, or at the
variant that a word such as "SP21" starts from.
"""

import dataclasses
import re
import textwrap
from typing import Any

from bjgame.language import _
from bjgame.rules import penetration
from bjgame.rules.choices import Pack, Shuffler
from bjgame.rules.files import GAMES, built_in, changed
from bjgame.rules.option import RuleError, Value
from bjgame.rules.penetration import Penetration
from bjgame.rules.ruleset import LONGEST_NAME, OPTIONS, Rules, option

EXAMPLE = "6D H17 DAS LS RSA 75%"
_USUAL_ORDER = ["decks", "hits_soft_17", "double_after_split", "double_on", "surrender"]
_USUAL_ORDER += ["resplit_aces", "hit_split_aces", "max_hands", "hole_card", "blackjack_takes"]
_OPTIONS = [
    *map(option, _USUAL_ORDER),
    *(each for each in OPTIONS if each.shorthand and each.key not in _USUAL_ORDER),
]
_WORDS = {word for each in _OPTIONS for word in each.shorthand} | GAMES.keys()
# People write these with spaces or a hyphen inside.
_ONE_WORD = re.compile(r"(?i)\b(?:(?:spanish|sp)[\s-]21|free[\s-]bet|bb\s?\+\s?1)\b")
# Words of shorthand, and wrong ones that can only have been meant as that: 9D, SP5, 120%.
_LOOKS_LIKE_A_WORD = re.compile(r"\d+D|(D|SP|H|S|ES)\d+|\d+:\d+|[\d.,]+%|[\d.,]+/\d+")
# Alone, 3/4 may be three quarters of the usual shoe as well as three decks of four.
_PLAIN_FRACTION = re.compile(r"\d/[2-5]")
_DEPTH, _BASE = "penetration", "base"


def is_shorthand(text: str) -> bool:
    """Whether the text was meant as shorthand, even if a word of it is wrong."""
    if text.strip().lower().endswith((".toml", ".txt")):
        return False
    words = [word.upper() for word in _words(text)]
    return any(word in _WORDS or _LOOKS_LIKE_A_WORD.fullmatch(word) for word in words)


def read(text: str) -> Rules:
    """The table that the shorthand describes, named after it.

    Raises `RuleError` with a line that names an unknown word, or two that contradict each other.
    """
    keys = _keys(text)
    rules = changed(built_in(keys.pop(_BASE, "vegas")), keys)
    return dataclasses.replace(rules, name=_name(rules))


def assumed(text: str) -> str:
    """A sentence that lists each rule that matters and is not named; none for a whole shorthand."""
    rules, keys = read(text), _keys(text)
    if set(_said(rules)) <= {word.upper() for word in _words(text)}:
        return ""
    named = {
        *keys,
        *(n.key for each in _OPTIONS for n in each.needs if keys.get(each.key) == n.when),
    }
    # Any two cards go without saying beside any number, and only there is redoubling looked for.
    named.add("double_on" if rules.double_any_cards else "max_doubles")
    unnamed = [each for each in dict.fromkeys((*_OPTIONS, *OPTIONS)) if each.key not in named]
    said = [each.assumed.get(getattr(rules, each.key)) for each in unnamed if each.matters(rules)]
    depth = _("75% of the shoe dealt") if rules.has_count and _DEPTH not in keys else ""
    listed = ", ".join(str(each) for each in (*said, depth) if each)
    return listed and _("Not named, so assumed: {rules}.").format(rules=listed)


def write(rules: Rules) -> str:
    """The whole shorthand of a table. A rule that has no word for its value is left out."""
    return " ".join(_said(rules))


def implied_by(rules: Rules) -> dict[str, Value]:
    """The rules that the word for a table's game stands for; none for blackjack."""
    return _differences(_game(rules))


def _game(rules: Rules) -> str:
    """The built-in table that a table's shorthand starts from."""
    if rules.pack is Pack.SPANISH and rules.player_21_wins:
        return "spanish"
    return "free-bet" if rules.free_bets and rules.dealer_22_pushes else "vegas"


def _differences(game: str) -> dict[str, Value]:
    usual = built_in("vegas").as_keys()
    return {key: value for key, value in built_in(game).as_keys().items() if value != usual[key]}


def _keys(text: str) -> dict[str, Any]:
    """What the words say, as a rule file's keys."""
    keys: dict[str, Any] = {}
    said_by: dict[str, str] = {}
    if not _words(text):
        raise RuleError(_("write a table as {example}").format(example=EXAMPLE))
    for typed in _words(text):
        word = typed.upper()
        meanings = {each.key: each.shorthand[word] for each in _OPTIONS if word in each.shorthand}
        meanings |= {_BASE: GAMES[word]} if word in GAMES else {}
        for key, value in (meanings or _penetration(typed)).items():
            if keys.setdefault(key, value) != value:
                raise _contradiction(said_by[key], word)
            if key not in said_by or word in _WORDS:
                said_by[key] = word
    implied = _differences(keys.get(_BASE, "vegas"))
    _check_needs(implied | keys, dict.fromkeys(implied, said_by.get(_BASE, "")) | said_by)
    if _PLAIN_FRACTION.fullmatch(said_by.get("decks", "")):
        fault = _("{word} is unclear; name the decks, or give a percentage")
        raise RuleError(fault.format(word=said_by["decks"]))
    return keys


def _words(text: str) -> list[str]:
    """A comma parts words, but for the decimal one of "66,7%" or "4,5/6"."""
    text = _ONE_WORD.sub(lambda found: re.sub(r"[\s-]", "", found[0]), text)
    return re.findall(r"\d+,\d[%/][^\s,;]*|[^\s,;]+", re.sub(r"(?<=\d)\s(?=%)", "", text))


def _penetration(word: str) -> dict[str, Any]:
    depth = penetration.read(word) if "%" in word or "/" in word else None
    if not depth:
        fault = _("unknown word {word!r} in shorthand; write a table as {example}")
        raise RuleError(fault.format(word=word[:30], example=EXAMPLE))
    keys = {_DEPTH: Penetration(depth.share), "shuffler": Shuffler.CUT_CARD}
    return {**keys, "decks": depth.decks} if depth.decks else keys


def _contradiction(first: str, second: str) -> RuleError:
    fault = _("{first} and {second} contradict each other")
    return RuleError(fault.format(first=first, second=second))


def _check_needs(keys: dict[str, Value], said_by: dict[str, str]) -> None:
    for each in OPTIONS:
        if needs := each.unmet(keys):
            fault = _("{first} and {second} cannot be played together")
            raise RuleError(fault.format(first=said_by[each.key], second=said_by[needs.key]))


def _said(rules: Rules) -> list[str]:
    game = _game(rules)
    words = [word for word, named in GAMES.items() if named == game][:1]
    for each in _OPTIONS:
        value = getattr(rules, each.key)
        if value == each.default == getattr(built_in(game), each.key):
            continue
        # OBO also says that there is no hole card, so it is wrong at a table that has one.
        true = (word for word, own in each.shorthand.items() if own == value)
        words += [word for word in true if _is_true(word, rules)][:1]
    if rules.has_count and isinstance(rules.decks, int):
        words.append(penetration.write(rules, rules.shuffle_below))
    return words


def _is_true(word: str, rules: Rules) -> bool:
    speaks_of = (each for each in _OPTIONS if word in each.shorthand)
    return all(getattr(rules, each.key) == each.shorthand[word] for each in speaks_of)


def _name(rules: Rules) -> str:
    """The whole shorthand or, where that is too long, the game, the decks and what is unusual."""
    if len(write(rules)) <= LONGEST_NAME:
        return write(rules)
    usual = {*_said(built_in(_game(rules)))} - GAMES.keys() - option("decks").shorthand.keys()
    differences = " ".join(word for word in _said(rules) if word not in usual)
    return textwrap.shorten(differences, LONGEST_NAME, placeholder=" …")
