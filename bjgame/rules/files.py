"""Rule files: reading them as people type them, and writing them. What is unclear is refused."""

import dataclasses
import functools
import os
import re
import tomllib
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from bjgame.language import _
from bjgame.rules import amounts, penetration
from bjgame.rules.choices import NO_SIDE_BET
from bjgame.rules.option import SWITCH, Group, Option, RuleError, YesOrNo, quoted, spelled
from bjgame.rules.ruleset import LONGEST_NAME, OPTIONS, Rules

FOR_POINTS = ("classic", "tens")
MAIN_FLOOR = ("vegas", "atlantic", "downtown", "european", "single")
HIGHER_ROOMS = ("harbour", "high-limit", "salon")
VARIANTS = ("spanish", "free-bet")
BUILT_IN = (*FOR_POINTS, *MAIN_FLOOR, *HIGHER_ROOMS, *VARIANTS)
# The variants' words in shorthand. Of two for one table, the first is the one written.
GAMES = {"SP21": "spanish", "SPANISH": "spanish", "SPANISH21": "spanish"}
GAMES |= {"FB": "free-bet", "FREEBET": "free-bet"}
LARGEST_FILE = 64 * 1024
# The TOML reader's time grows with the square of a key's dotted parts.
_MOST_DOTS_IN_A_LINE = 200
_ANSWERS = dict.fromkeys(("true", "yes", "y", "on", "1"), True)
_ANSWERS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)
# Words that add nothing to a key of that group: `dealer_hits_soft_17`, `allow_surrender`.
_FORMS = {Group.DEALER: ("dealer_{}",), Group.PLAYS: ("allow_{}", "{}_allowed")}
_FORMS[Group.VARIANTS] = _FORMS[Group.DEALER] + _FORMS[Group.PLAYS]
_RATIO = r"([0-9]{1,3}(?:[.,][0-9]{1,2})?)(?: ?(?:[:/–-]|to|-to-) ?([1-9][0-9]{0,2}))?"
_SHORTEST_GUESS = 5  # one letter turns a shorter name into another rule's: rsa, hsa


def read_rules(path: Path) -> Rules:
    """The rules in a file. A `RuleError` gives the cause alone, without the path."""
    keys: dict[str, Any] = {}
    for written in read_keys(path).items():
        key, value = understood(*written)
        if key in keys:
            fault = _("{key} is given twice, the second time as {written!r}")
            raise RuleError(fault.format(key=key, written=written[0][:60]))
        keys[key] = value
    base = _base(keys.pop("base", "vegas"))
    if "penetration" in keys and "shuffle_below" in keys:
        raise RuleError(_("penetration and shuffle_below say the same thing; give only one"))
    return changed(base, {"name": bare_name(path)[:LONGEST_NAME], **keys})


def _base(name: object) -> Rules:
    tables = {_letters(word): GAMES.get(word, word) for word in (*BUILT_IN, *GAMES)}
    if not isinstance(name, str) or _letters(name) not in tables:
        fault = _("base must be one of {tables}, not {value}")
        raise RuleError(fault.format(tables=", ".join(BUILT_IN), value=quoted(name)))
    return built_in(tables[_letters(name)])


def bare_name(path: Path) -> str:
    """A rule file's name without its ending, which Notepad makes ".toml.txt"."""
    return re.sub(r"(?i)(?<=.)\.toml$", "", path.stem)


def usual_shuffle_point(rules: Rules) -> int:
    """Where a shoe is shuffled unless its table says otherwise: at its last quarter."""
    return len(rules.cards) // 4


def changed(base: Rules, changes: Mapping[str, Any]) -> Rules:
    """These rules with some keys replaced, of which "penetration" may be one."""
    keys = dict(changes)
    depth = keys.pop("penetration", None)
    # The base's cut card may lie beyond a smaller shoe.
    shoe = dataclasses.replace(base, **{**keys, "shuffle_below": 0})
    is_cut = isinstance(shoe.decks, int)
    if is_cut and depth:
        keys["shuffle_below"] = depth.shuffle_below(shoe)
    elif is_cut and (shoe.pack, shoe.decks) != (base.pack, base.decks):
        keys.setdefault("shuffle_below", usual_shuffle_point(shoe))
    return dataclasses.replace(base, **keys)


def as_toml(rules: Rules) -> str:
    """A rule file that states every key."""
    return "".join(f"{key} = {spelled(value)}\n" for key, value in rules.as_keys().items())


@functools.cache
def built_in(name: str) -> Rules:
    """One of the game's own tables."""
    path = Path(__file__).with_name("builtin") / f"{name}.toml"
    return Rules.from_keys(read_keys(path)) if name == "vegas" else read_rules(path)


def read_keys(path: Path) -> dict[str, Any]:
    """The keys of a small TOML file. A `RuleError` gives the cause alone, without the path."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RuleError(_("the file is larger than 64 KB"))
        # Text pasted from a web page has no-break spaces.
        lines = data.decode("utf-8-sig").replace("\N{NO-BREAK SPACE}", " ").splitlines()
        for number, line in enumerate(lines, 1):
            if line.count(".") > _MOST_DOTS_IN_A_LINE and not line.lstrip().startswith("#"):
                fault = _("line {line} has over {most} dots")
                raise RuleError(fault.format(line=number, most=_MOST_DOTS_IN_A_LINE))
        # A Decimal remembers its places, which tells 1.000 from 1.0.
        return tomllib.loads("\n".join(lines), parse_float=Decimal)
    except OSError as error:
        fault = _("cannot be read: {cause}")
        if os.path.isfile(f"{path}.txt") and isinstance(error, FileNotFoundError):
            fault = _("cannot be read: {cause}, but there is {name}.txt")
        raise RuleError(fault.format(cause=error.strerror, name=path.name)) from None
    except RuleError:
        raise
    except UnicodeDecodeError:
        raise RuleError(_("is not UTF-8 text; save it as UTF-8")) from None
    except (ValueError, ArithmeticError, RecursionError) as error:
        fault = _(
            "is not TOML: {cause}; write key = value, with text in straight quotes "
            "and true and false in lower case"
        )
        raise RuleError(fault.format(cause=str(error)[:120])) from None


class _Name(NamedTuple):
    """One way to write a key. It has no option for `name`, `base` and `penetration`."""

    written: str
    option: Option | None = None
    switch: YesOrNo | None = None


def _letters(key: str) -> str:
    return "".join(key.lower().split()).replace("_", "").replace("-", "")


def _every_name() -> dict[str, _Name]:
    names = [_Name("name"), _Name("base"), _Name("penetration")]
    for option in OPTIONS:
        stems: list[tuple[str, YesOrNo | None]] = [(option.key, None)]
        stems += [(name, None) for name in option.other_names.split()]
        stems += [(name, switch) for switch in option.switches for name in switch.names.split()]
        forms = ("{}", *_FORMS.get(option.group, ()))
        names += [_Name(form.format(s), option, switch) for s, switch in stems for form in forms]
    return {_letters(name.written): name for name in names}


_NAMES = _every_name()


def understood(key: str, value: object) -> tuple[str, object]:
    """The real key and the value that a line of a file means.

    A value that is not understood comes back as it was, for `Rules` to refuse.
    """
    name = _NAMES.get(_letters(key))
    if not name:
        raise RuleError(_unknown(key, value))
    if name.written == "penetration":
        if not (depth := penetration.read(_word(value))):
            fault = _(
                'penetration must be a share of the shoe such as "75%" or "4.5/6", not {value}'
            )
            raise RuleError(fault.format(value=quoted(value)))
        return name.written, depth
    if not name.option:
        is_text = isinstance(value, str) or (type(value) is int and abs(value) < 10**9)
        return name.written, " ".join(str(value).split()) if is_text else value
    if name.switch:
        return name.option.key, _switched(name.written, name.option, name.switch, value)
    return name.option.key, _value(name.option, value)


def _unknown(key: str, value: object) -> str:
    if isinstance(value, dict):
        fault = _("unknown key {key!r}; write each rule as key = value, with no [heading] or dot")
        return fault.format(key=key[:60])
    typed = _letters(key)
    near = {name.written for letters, name in _NAMES.items() if _is_one_slip(typed, letters)}
    meant = {(each.option, each.switch) for each in (_NAMES[_letters(name)] for name in near)}
    if len(meant) == 1:
        return _("unknown key {key!r}; did you mean {near!r}?").format(key=key[:60], near=min(near))
    return _("unknown key {key!r}").format(key=key[:60])


def _is_one_slip(typed: str, name: str) -> bool:
    """Whether one letter was added, left out, changed, or swapped with the next."""
    if len(name) < _SHORTEST_GUESS or abs(len(typed) - len(name)) > 1:
        return False
    wrong, right = typed, name
    while wrong and right and wrong[0] == right[0]:
        wrong, right = wrong[1:], right[1:]
    while wrong and right and wrong[-1] == right[-1]:
        wrong, right = wrong[:-1], right[:-1]
    if not (wrong + right).isalpha():
        return False
    return max(len(wrong), len(right)) == 1 or (len(wrong) == 2 and wrong == right[::-1])


def _word(value: object) -> str:
    """A value as plain lower-case text; nothing for a list, a date or an absurd number."""
    if isinstance(value, Decimal) and value.is_finite() and 0 < value.adjusted() < 9:
        return f"{value:f}"  # 1e3 as 1000
    if isinstance(value, str | Decimal) or (isinstance(value, int) and abs(value) < 10**9):
        return " ".join(str(value).lower().split())
    return ""


def _switched(written: str, option: Option, switch: YesOrNo, value: object) -> object:
    answer = _ANSWERS.get(_word(value))
    if answer is None:
        fault = _("{key} must be true or false, not {value}")
        raise RuleError(fault.format(key=written, value=quoted(value)))
    meant = switch.yes if answer else switch.no
    if meant is None:
        fault = _("{key} = {answer} is unclear; set {rule} to {others} or {last}")
        raise option.error(fault, key=written, answer=quoted(answer), **option.listed)
    return meant


def _value(option: Option, value: object) -> object:
    if option.lines:
        return _pay_table(option, value)
    if option.typed(value) is not None:
        return value
    word = _word(value)
    if option.values == SWITCH:
        return _ANSWERS.get(word, value)
    if word in option.other_words:
        return option.other_words[word]
    choices = () if isinstance(option.values, range) else option.values
    for choice in (each for each in choices if isinstance(each, str)):
        is_same_ratio = ":" in choice and _ratio(choice) == _ratio(word)
        is_declined = choice == "none" and _ANSWERS.get(word) is False
        if is_same_ratio or is_declined or _parts(choice) == _parts(word):
            return choice
    # "1.000" is left alone: it is one to some people and a thousand to others.
    number = amounts.read_chips(word)
    return value if number is None else number


def _pay_table(option: Option, value: object) -> object:
    """The figures of "25/12/6", "25, 12, 6", "9 to 1" or "25:1 12:1 6:1", joined by hyphens."""
    word = "-".join(map(_word, value)) if isinstance(value, list) else _word(value)
    if not _ANSWERS.get(word, word != NO_SIDE_BET):
        return NO_SIDE_BET
    word = re.sub(r" ?(?::|to) ?1(?![0-9:])", "", word)
    if re.search(r"[^\d,]", word):
        word = re.sub(r"\b([1-9]),([0-9]{3})\b", r"\1\2", word)
    figures = re.split(r" ?[-–—/,;:] ?| ", word)
    # Among other separators, the comma of "25-12,5" is part of a number.
    has_comma_in_a_number = re.search(r"\d,\d", word) and re.search(r"[^\d,]", word)
    if has_comma_in_a_number or not option.typed("-".join(figures)):
        raise option.refusal(value)
    if int(figures[0]) < int(figures[-1]):
        fault = _('{rule} is unclear: write its best line first, as in "{example}"')
        raise option.error(fault, example=option.values[1])
    return "-".join(figures)


def _ratio(word: str) -> Fraction | None:
    """What "3:2", "3 to 2", "3/2" or "1.5" pays for each chip."""
    ratio = re.fullmatch(_RATIO, word)
    return ratio and Fraction(ratio[1].replace(",", ".")) / int(ratio[2] or 1)


def _parts(text: str) -> list[str]:
    return [part for part in re.findall(r"[0-9.]+|[^\W\d_]+", text) if part != "to"]
