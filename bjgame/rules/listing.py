"""A casino's rules as listings and people write them, turned into the words of shorthand.

"6 decks, no DAS (1.5 cut), $25-$2,000." becomes 6D, NDAS, 1.5CUT and $25-$2000. What is not
recognised is left as it was typed, for `shorthand` to refuse.
"""

import re
import unicodedata
from collections.abc import Callable

from bjgame.rules import amounts

# How the cards are handled, and side bets that come with no pay table.
CHANGE_NO_ODDS = {"PV", "SC", "ASM", "SHOE", "PITCH", "HANDHELD", "FACEUP", "FACEDOWN"}
CHANGE_NO_ODDS |= {"21+3", "LL", "PP", "RM", "MTD"}
_FILLERS = {"AND", "WITH", "ALLOWED", "OFFERED", "GAME", "TABLE", "RULES", "LIMITS", "BJ"}
_FILLERS |= {"BLACKJACK", "W", "-", "·", "•", "&", ""}
_PLAINLY = str.maketrans({"½": ".5", "¼": ".25", "¾": ".75"} | dict.fromkeys("–—−", "-"))
_NAMED_DECKS = {"single": 1, "one": 1, "double": 2, "two": 2, "four": 4, "six": 6, "eight": 8}
_FIGURE = r"(?:\d{1,3}(?:,\d{3})+(?![\d%])|\d+(?:\.\d+)?)k?"
_MONEY = rf"[$€£]? ?({_FIGURE})[$€£]?"
_DECKS = r"(\d(?:[.,]\d{1,3})?|\.\d{1,3})"
_BET = r"(?:imum)?(?: bet)?"
_PEN = r"pen(?:etration)?"
_SOFT_17 = r"(?: on)?(?: a)? (?:soft[ -]?17s?|all 17s?)"


def _chips(figure: str) -> str:
    return f"${amounts.read_chips(figure) or figure}"


def _limits(found: re.Match[str]) -> str:
    is_money = re.search("[$€£]", found[0]) or (amounts.read(found[2]) or 0) > 21
    return f"{_chips(found[1])}-{_chips(found[2])}" if is_money else found[0]


# Each is tried in turn, on whole words.
_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"(spanish|sp)[ -]21", r"\g<1>21"),
    (r"free[ -]bet", "FreeBet"),
    (r"bb ?\+ ?1", "BB+1"),
    (r"(face|hand)[ -](up|down|held)", r"\1\2"),
    (r"insurance(?: pays)? 2 ?(?::|to) ?1", ""),
    (r"(?:(?:bj|blackjack)(?: pays)?|pays):? ([12367]) ?(?:[:/-]|to|-to-) ?([125])", r"\1:\2"),
    (r"([12367]) ?(?::|to|-to-) ?([125])", r"\1:\2"),
    (r"(?:bj|blackjack) pays even(?: money)?", "1:1"),
    (rf"(?:dealer )?hits?{_SOFT_17}|h[ -]17", "H17"),
    (rf"(?:dealer )?(?:stands?|stays?){_SOFT_17}|s[ -]17", "S17"),
    (r"doubl(?:e|ing)(?: down)? after(?: a)? split(?:s|ting)?|ds", "DAS"),
    (r"nds", "NDAS"),
    (r"double(?: down)?(?: on)? any(?: first)?(?: two| 2)?(?: cards)?|da", "DOA"),
    (r"(?:do?|double(?: down)?(?: on)? )(8|9|10)(?: ?(?:-|to) ?11)?(?: only)?", r"D\1"),
    (r"re-?split(?:ting)?(?: of)? aces", "RSA"),
    (r"(?:hit|draw to) split aces", "HSA"),
    (r"(?:re-?)?split(?: up)? to ([2-4])(?: hands)?", r"SP\1"),
    (r"no re-?split(?:s|ting)?|nrs", "SP2"),
    (r"late surr(?:ender)?|lsr", "LS"),
    (r"early surr(?:ender)?", "ES"),
    (r"es (?:vs?\.?|against)(?: a)? (?:10|ten)", "ES10"),
    (r"(?:european )?no[ -]hole[ -]card|nhc", "ENHC"),
    (r"no mid[ -]?(?:shoe|deck)(?: entry)?|nmse?", "NM"),
    (r"continuous shuffl(?:er?|ing)(?: machine)?", "CSM"),
    (r"(?:dealer )?peeks?", "PEEK"),
    (r"no[ -]?(das|rsa|hsa)", r"N\1"),
    (r"no[ -](?:ls|surr(?:ender)?)", "NS"),
    (rf"{_MONEY} ?(?:-|to|/(?= ?[$€£])) ?{_MONEY}", _limits),
    (rf"{_MONEY} min{_BET}[ ,/]+{_MONEY} max{_BET}", _limits),
    (rf"(min|max){_BET}:? ?{_MONEY}", lambda found: f"{found[1]}{_chips(found[2])}"),
    (rf"{_MONEY} (min|max){_BET}", lambda found: f"{found[2]}{_chips(found[1])}"),
    (r"(?:(\d) )?1/2(?: decks?)? cut", r"\1.5 cut"),
    (r"([\d.,]+) (?:%|percent)", r"\1%"),
    (rf"{_DECKS}(?: ?/ ?| of | out of )([1-8]) decks?|{_DECKS}(?: / | of | out of )([1-8])",
     r"\1\3/\2\4"),
    (r"([\d.]+%) cut", r"\1CUT"),
    (rf"{_DECKS} ?cut(?:[ -]?off)?", r"\1CUT"),
    (rf"cuts?(?:[ -]?off)?:? ?{_DECKS}(?: decks?)?", r"\1CUT"),
    (rf"{_DECKS} decks? cut(?:[ -]?off)?", r"\1CUT"),
    (rf"{_DECKS}(?: decks?)? dealt", r"\1DEALT"),
    (rf"([\d.]+(?:%|/\d)) ?(?:{_PEN}|dealt)|{_PEN}[:=]? ?([\d.,]+(?:%|/\d))", r"\1\2"),
    (rf"([1-9]\d) ?{_PEN}|{_PEN}[:=]? ?([1-9]\d)", r"\1\2%"),
    (rf"{_PEN}[:=]? ?{_DECKS}|{_DECKS}(?: decks?)? ?{_PEN}", r"\1\2"),
    (r"(\d+)[ -]?(?:decks?|dks?)", r"\1D"),
    (rf"({'|'.join(_NAMED_DECKS)})[ -]decks?", lambda found: f"{_NAMED_DECKS[found[1].lower()]}D"),
)  # fmt: skip
# A comma or a slash parts words, but for those of "66,7%", "1,5CUT" and "4,5/6".
_WORD = re.compile(
    r"\d+,\d%|\d,\d+(?:CUT|DEALT)|(?:\d+,\d|[\d.]+)/\d+(?![\w:%]|\.\d)|[^\s,;/|()\[\]{}]+"
)


def words(text: str) -> list[str]:
    """The words of shorthand that a listing comes to."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_PLAINLY)).split())
    for phrase, word in _PHRASES:
        text = re.sub(rf"(?i)(?<![\w.:$€£])(?:{phrase})(?![\w%]|[.:]\d)", word, text)
    text = re.sub(r"(?i)(?<=\w)-(?=[a-z])|(?<=[a-z])-(?=\d)", " ", text)
    found = (word.rstrip(".:") for word in _WORD.findall(text))
    return [word for word in found if word.upper() not in _FILLERS]
