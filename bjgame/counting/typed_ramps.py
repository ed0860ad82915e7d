"""The steps of a ramp as people write them: "0:25 2:2x75", or "TC<=0: $25, TC 2+: 2 x 3 units"."""

import itertools
import re
import unicodedata
from typing import NamedTuple

from bjgame.counting import typed_counts
from bjgame.language import _, number
from bjgame.rules import amounts
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.option import quoted
from bjgame.text.figures import signed

_LONGEST = 20_000
_MANY = range(1, MOST_SPOTS + 1)
# A comma is in a number only before three digits that are not the next step's count.
_FIGURE = r"\d+(?:[,_]\d{3}(?!\d|\ ?:))*(?:\.\d+)?k?"
_SPOTS = r"(?:hands?|spots?|boxes)"
_STEP = re.compile(
    rf"""{typed_counts.COUNTS}
    (?:\ ?(?::|=>?|->|→)\ ?|\ ?[,-]?\ ?(?=bet|[$€£])|\ ?,\ ?|\ )(?:bet\ )?
    (?:(?P<out>sit[ -]?out|wong[ -]?out|no\ bet|watch)
    |(?:(?P<spots>\d{{1,3}})\ ?(?:x|{_SPOTS}\ (?:of|at|x))\ ?(?=[\d$€£]))?
    (?P<chips>[$€£+]?{_FIGURE}[$€£]?)(?:\ chips)?(?P<units>\ ?(?:units?|u)|x(?!\ ?\d))?
    (?:\ ?(?:x\ ?|on\ )(?P<spots_after>\d)(?:\ {_SPOTS})?)?(?:\ each)?)
    (?=[ ;]|[,.](?!\d)|,\d+\ ?:|$)""",
    re.VERBOSE,
)
_BETWEEN = re.compile(r"[ ;,]*(?:\.(?!\d)[ ;]*)?")
_UNIT = re.compile(rf"\(?(?:1 |one )?unit ?(?:=|:|is|of) ?([$€£]?{_FIGURE})\)?")
_IN_UNITS = re.compile(r"\(?\bin units\b\)?:?|\(units\)")
_HEADING = re.compile(r"(?:tc|rc|true|running|count|bets?|units|chips|ramp|[-:=,()$ ])*")


class RampError(ValueError):
    """Words that are no ramp. The message names the cause."""


class Step(NamedTuple):
    """What is bet from a count up. `spots` is None where they are not given."""

    chips: int
    spots: int | None


def steps_in(text: str, unit: int | None) -> dict[int, Step]:
    """Each step by its count, in rising order. `unit` is in chips, unless the text gives one."""
    if len(text) > _LONGEST:
        raise RampError(_("A ramp is at most {most} characters.").format(most=number(_LONGEST)))
    if re.fullmatch(r"[$\d]+(?:[ ,-]+[$\d]+)+", text.strip()):
        fault = _("{text} may be bets alone, or counts and bets: write each step as count:bet.")
        raise RampError(fault.format(text=quoted(text)))
    words, is_in_units = _IN_UNITS.sub(" ", _rows(text)), speaks_of_units(text)
    if given := _UNIT.search(words):
        unit, words = amounts.read_chips(given[1]), words.replace(given[0], " ")
    if is_in_units and not unit:
        raise RampError(_('The ramp is in units: say what one is, as in "unit = 25".'))
    spans = [
        (typed_counts.span(found), _step(found, unit if is_in_units else None))
        for found in _found_in(" ".join(words.split()))
    ]
    if not spans:
        raise RampError(_('The ramp is empty: write it as "1:15 2:60 3:120".'))
    spans.sort(key=lambda each: each[0].named)
    steps = {spans[0][0].named: spans[0][1]}
    for (before, _bet), (span, step) in itertools.pairwise(spans):
        last = before.named if before.highest is None else before.highest
        start = last + 1 if span.lowest is None and span.named > last else span.named
        if start <= last:
            fault = _("The ramp gives the count {count} twice.")
            raise RampError(fault.format(count=signed(start)))
        steps[start] = step
    return steps


def speaks_of_units(text: str) -> bool:
    """Whether a ramp's bets are written in units, and not in chips."""
    return bool(re.search(r"(?i)unit|\d ?u\b|\dx(?! ?[\d$€£])", text))


def _rows(text: str) -> str:
    """The text on one line, without a table's headings and rules."""
    plain = re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text).lower())
    plain = re.sub(r"(?<=[\w)]) ?\* ?(?=[\d$€£])|×", "x", plain)
    lines = (" ".join(re.sub(r'[|*"]', " ", line).split()) for line in plain.splitlines())
    return " ".join(line for line in lines if not _HEADING.fullmatch(line))


def _found_in(words: str) -> list[re.Match[str]]:
    steps, rest = [], words
    while rest := _BETWEEN.sub("", rest, 1):
        if not (found := _STEP.match(rest)):
            raise _not_a_step(re.split(r", |;| (?=\S+:)", rest)[0])
        steps.append(found)
        rest = rest[found.end() :]
    return steps


def _step(found: re.Match[str], unit: int | None) -> Step:
    if found["out"]:
        return Step(0, None)
    if unclear := amounts.why_unclear(found["chips"]):
        raise RampError(f"{quoted(found[0])}: {unclear}")
    is_money = re.search("[$€£]", found["chips"])
    size, spots = amounts.read(found["chips"]), found["spots"] or found["spots_after"]
    if found["spots"] and size in _MANY and int(spots) not in _MANY and not is_money:  # "75x2"
        size, spots = amounts.read(spots), size
    chips = size and size * (unit if unit and not is_money else 1)
    if chips is None or chips != int(chips) or (found["spots"] and found["spots_after"]):
        raise _not_a_step(found[0])
    return Step(int(chips), int(spots) if spots else None)


def _not_a_step(words: str) -> RampError:
    fault = _("{step} is not a whole count and a bet in whole chips, such as 2:60.")
    return RampError(fault.format(step=quoted(words)))
