"""A table in a line, as players write it: "6D H17 DAS LS RSA 75%".

The words are in the rules' declarations, and other ways to write them are in `listing`. What is
not named is as at `vegas`, or at the variant that a word such as "SP21" starts from.
"""

import dataclasses
import re
import textwrap
from fractions import Fraction
from typing import Any

from bjgame.language import _, number
from bjgame.rules import listing, penetration
from bjgame.rules.choices import HoleCard, Pack, Shuffler
from bjgame.rules.declarations import HIGHEST_BET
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
# Words of shorthand, and wrong ones that can only have been meant as that: 9D, SP5, 120%.
_LOOKS_LIKE_A_WORD = re.compile(r"\d+D|(D|SP|H|S|ES)\d+|\d+:\d+|[\d.,]+%|[\d.,]+/\d+")
# Alone, 3/4 may be three quarters of the usual shoe as well as three decks of four.
_PLAIN_FRACTION = re.compile(r"\d/[2-5]")
_DEPTH, _BASE = "penetration", "base"
_DECKS_OF_THE_SHOE = re.compile(r"(\d?[.,]\d+|\d)(CUT|DEALT)")
_LIMITS = re.compile(r"\$(\d{1,9})-\$(\d{1,9})|MIN\$(\d{1,9})|MAX\$(\d{1,9})")
LIMITS = ("min_bet", "max_bet")
_USUAL_SPREAD_OF_LIMITS = 100
_LONGEST = 1000


def is_shorthand(text: str) -> bool:
    """Whether the text was meant as shorthand, even if a word of it is wrong."""
    if text.strip().lower().endswith((".toml", ".txt")) or len(text) > _LONGEST:
        return False
    words = [word.upper() for word in listing.words(text)]
    return any(word in _WORDS or _LOOKS_LIKE_A_WORD.fullmatch(word) for word in words)


def read(text: str) -> Rules:
    """The table that the shorthand describes, named after it.

    Raises `RuleError` with a line that names an unknown word, or two that contradict each other.
    """
    keys = _keys(text)
    if "min_bet" in keys:
        keys.setdefault("max_bet", min(_USUAL_SPREAD_OF_LIMITS * keys["min_bet"], HIGHEST_BET))
    rules = changed(built_in(keys.pop(_BASE, "vegas")), keys)
    return dataclasses.replace(rules, name=_name(rules))


def states_limits(text: str) -> bool:
    """Whether the words give a smallest or a largest bet."""
    return any(_LIMITS.fullmatch(word.upper()) for word in listing.words(text))


def understood(text: str) -> str:
    """The whole shorthand of what the words say, with the limits if they give any."""
    return write(read(text), limits=states_limits(text))


def read_back(text: str) -> str:
    """What to tell whoever wrote this: how a listing's words were taken, and what was assumed."""
    is_plain = [*map(str.upper, listing.words(text))] == re.findall(r"[^\s,;]+", text.upper())
    said = _("Understood: {shorthand}").format(shorthand=understood(text))
    return "\n".join(filter(None, ("" if is_plain else said, assumed(text))))


def assumed(text: str) -> str:
    """Sentences that list what was passed over, and each rule that matters and is not named."""
    passed = ", ".join(w for w in listing.words(text) if w.upper() in listing.CHANGE_NO_ODDS)
    said = passed and _("Passed over, as no change to the odds: {words}.").format(words=passed)
    return f"{said} {_unnamed(text)}".strip()


def _unnamed(text: str) -> str:
    rules, keys = read(text), _keys(text)
    if set(_said(rules)) <= {word.upper() for word in listing.words(text)}:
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
    limits = _("bets of {least} to {most}").format(
        least=number(rules.min_bet), most=number(rules.max_bet)
    )
    has_one_limit = len(keys.keys() & LIMITS) == 1
    listed = ", ".join(str(each) for each in (*said, depth, has_one_limit and limits) if each)
    return listed and _("Not named, so assumed: {rules}.").format(rules=listed)


def write(rules: Rules, *, limits: bool = False) -> str:
    """The whole shorthand of a table. A rule that has no word for its value is left out."""
    return " ".join([*_said(rules), *[f"${rules.min_bet}-${rules.max_bet}"] * limits])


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
    if len(text) > _LONGEST or not listing.words(text):
        raise RuleError(_("write a table as {example}").format(example=EXAMPLE))
    # The decks that are cut off mean nothing until those of the shoe are known.
    for typed in sorted(listing.words(text), key=lambda word: bool(_DECKS_OF_THE_SHOE.match(word))):
        word = typed.upper()
        for key, value in _meanings(typed, keys).items():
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


def _meanings(typed: str, so_far: dict[str, Any]) -> dict[str, Any]:
    word = typed.upper()
    if word in GAMES:
        return {_BASE: GAMES[word]}
    if word in _WORDS or word in listing.CHANGE_NO_ODDS:
        return {each.key: each.shorthand[word] for each in _OPTIONS if word in each.shorthand}
    if word == "PEEK":
        return {"hole_card": HoleCard.PEEK}
    if found := _LIMITS.fullmatch(word):
        ends = zip(LIMITS, (found[1] or found[3], found[2] or found[4]), strict=True)
        return {key: int(chips) for key, chips in ends if chips}
    if found := _DECKS_OF_THE_SHOE.fullmatch(word):
        decks = so_far.get("decks", built_in(so_far.get(_BASE, "vegas")).decks)
        share = Fraction(found[1].replace(",", ".")) / decks
        depth = 1 - share if found[2] == "CUT" else share
        if not 0 < depth <= 1:
            fault = _("{word} does not fit a shoe of {decks}D")
            raise RuleError(fault.format(word=word, decks=decks))
        return {_DEPTH: Penetration(depth), "shuffler": Shuffler.CUT_CARD}
    return _penetration(typed)


def _refusal(word: str) -> RuleError:
    """The fault of a word that is not shorthand. One that may mean two things is given both."""
    if re.fullmatch(r"\d?\.\d+|[1-8]", word):
        fault = _(
            "{word} may be decks cut off or dealt: write {word} cut, {word} dealt, or a percentage"
        )
    elif word.upper().endswith("%CUT"):
        word, fault = word[:-3], _("{word} cut may be cut off or dealt: give the share dealt alone")
    elif re.fullmatch(r"[$€£]\d+", word):
        fault = _("{word} may be the smallest bet or the largest: write {word} min or {word} max")
    elif word.upper() in ("SURRENDER", "SURR", "SUR"):
        fault = _("{word} may be late or early: write LS or ES")
    else:
        fault = _("unknown word {word!r} in shorthand; write a table as {example}")
    return RuleError(fault.format(word=word[:30], example=EXAMPLE))


def _penetration(word: str) -> dict[str, Any]:
    depth = penetration.read(word) if "%" in word or "/" in word else None
    if not depth:
        raise _refusal(word)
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
