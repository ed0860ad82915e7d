"""A face, and what each mood does to its eyes, brows and mouth."""

from dataclasses import dataclass
from typing import Literal

from bjgame.characters import Mood
from tools.art.palette import OUTLINE, WHITE, mixed
from tools.art.people.parts import darker, lighter, oval
from tools.art.svg import at, dots, flat, flipped, group, line, mirrored, shape

SLIM = "M-33-22C-33-56 33-56 33-22V2C33 26 15 44 0 44C-15 44-33 26-33 2Z"
ROUND = "M-35-22C-35-56 35-56 35-22L36 6C36 32 18 44 0 44C-18 44-36 32-36 6Z"
SQUARE = "M-34-22C-34-56 34-56 34-22V14Q33 32 16 43Q0 48-16 43Q-33 32-34 14Z"
WIDE = "M-35-22C-35-56 35-56 35-22L39 12C40 38 20 48 0 48C-20 48-40 38-39 12Z"
_THROAT, _TONGUE, _INK = "#5c1420", "#e2666a", "#2a0e12"

Expression = Literal["smile", "smirk", "laugh", "beam", "wink", "droop", "wince", "gasp"]
_Eye = Literal["open", "wide", "cool", "low", "merry", "shut"]


@dataclass(frozen=True, kw_only=True)
class Person:
    """Somebody's looks. In order: `behind`, `clothes`, the skin, `hair`, the features, `over`."""

    backdrop: str
    skin: str
    clothes: str
    hair: str
    brows: str
    behind: str = ""
    over: str = ""
    outline: str = ROUND
    ears: float = 36  # how far out they are; 0 if they are hidden
    nose: float = 5.5  # half its width; 0 if it is among what is `over`
    iris: str = "#4a2c1a"
    brow_width: float = 2.8
    has_lashes: bool = False
    lipstick: str = ""
    mouth_at: float = 26
    tilt: float = 0
    calm: Expression = "smile"
    glad: Expression = "laugh"
    sad: Expression = "droop"


# The left eye and the right, and then their brows.
_LEVEL, _HIGH, _WORRIED = "M8-16Q16-21 26-16", "M8-19Q16-26 26-19", "M6-22Q13-16 26-13"
_LOOKS: dict[Expression, tuple[_Eye, _Eye, str, str]] = {
    "smile": ("open", "open", _LEVEL, _LEVEL),
    "smirk": ("cool", "cool", "M8-14Q16-17 26-14", "M8-16Q17-23 26-16"),
    "laugh": ("merry", "merry", _HIGH, _HIGH),
    "beam": ("open", "open", _HIGH, _HIGH),
    "wink": ("merry", "open", "M8-13Q16-18 26-13", _HIGH),
    "droop": ("low", "low", _WORRIED, _WORRIED),
    "wince": ("shut", "shut", _WORRIED, _WORRIED),
    "gasp": ("wide", "wide", "M6-25Q14-19 26-16", "M6-25Q14-19 26-16"),
}
# An open eye's upper lid and its lower, and the height of its iris.
_LIDS = {
    "open": ("M7-1C9-12 21-13 25-3", "Q17 6 7-1Z", -3.6),
    "wide": ("M7-1C8-14 23-15 25-2", "C22 5 10 5 7-1Z", -3.8),
    "cool": ("M7-2C9-11 21-12 25-3", "Q17 6 7-2Z", -3),
    "low": ("M7-2C8-13 21-11 25 0", "Q16 7 7-2Z", -2),
}
_HOODS = {
    "cool": ("M6-3.5Q15-7 26-4", "C22-14 8-13 6-3.5Z"),
    "low": ("M7-8Q18-9 26-1", "C23-12 11-14 7-8Z"),
}


def _eye(person: Person, kind: _Eye, side: int) -> str:
    """The right eye; or, for a `side` of -1, what is the left one once it is flipped."""
    if kind == "merry":
        lash = "M24-1L28-4" if person.has_lashes else ""
        return line(f"M8 0Q16-11 24-1{lash}", OUTLINE, 2.9)
    if kind == "shut":
        return line("M24-8L9-2L24 2", OUTLINE, 2.8)
    upper, lower, y = _LIDS[kind]
    eye = (
        shape(upper + lower, WHITE, stroke_width=0.7)
        + dots([(15.6, y)], 5, person.iris)
        + dots([(15.6, y)], 2.8, "#120c10")
        + dots([(15.6 - 1.8 * side, y - (0.4 if kind in _HOODS else 1.8))], 1.5, "#fff")
    )
    if kind in _HOODS:
        upper, hood = _HOODS[kind]
        eye += flat(upper + hood, darker(person.skin, 0.14))
    lash = "M24-1L29-2" if kind == "low" else "M24-4L29-7"
    return eye + line(upper + (lash if person.has_lashes else ""), OUTLINE, 2.3)


def _open_mouth(outline: str, teeth: str, tongue: str, lipstick: str) -> str:
    edge = line(outline, darker(lipstick, 0.15), 2) if lipstick else line(outline, OUTLINE, 1.6)
    return flat(outline, _THROAT) + flat(tongue, _TONGUE) + flat(teeth, WHITE) + edge


def _closed_mouth(person: Person, is_down: bool) -> str:
    crease = "M-11 5Q0-4 11 5" if is_down else "M-14-3Q0 9 14-3"
    if not person.lipstick:
        lip = "M-5 6Q0 4 5 6" if is_down else "M-6 6Q0 9 6 6"
        return line(lip, lighter(person.skin, 0.3), 2.6) + line(crease, _INK, 2.8)
    lips = "M-13-2Q-6 0-3-1Q0 .5 3-1Q6 0 13-2Q8 8 0 8Q-8 8-13-2Z"
    if is_down:
        lips = "M-11 5Q-7-2-3-3Q0-1.5 3-3Q7-2 11 5Q0 6.5-11 5Z"
    return shape(lips, person.lipstick, stroke_width=0.8) + line(crease, _INK, 1.9)


def _mouth(person: Person, expression: Expression) -> str:
    match expression:
        case "smile" | "droop":
            return _closed_mouth(person, expression == "droop")
        case "smirk":
            return at(2, 0, _closed_mouth(person, is_down=False), scale=0.9, turn=-9)
        case "laugh" | "wink":
            outline = "M-16-4Q0-1 16-4C15 8 8 13 0 13C-8 13-15 8-16-4Z"
            teeth, tongue = "M-15-4Q0-1 15-4L13 2Q0 5-13 2Z", "M-8 11Q0 3 8 11Q0 15-8 11Z"
        case "beam":
            outline = "M-15-2Q0 0 16-5C14 6 7 10 0 10C-7 10-13 6-15-2Z"
            teeth, tongue = "M-14-2Q0 0 15-5L12 3Q0 8-12 3Z", "M-5 9Q0 6 5 9Q0 11-5 9Z"
        case "wince":
            outline = "M-13 8C-13-5 13-5 13 8Q0 5-13 8Z"
            teeth, tongue = "M-10 1Q0-5 10 1Q0 3-10 1Z", "M-6 7Q0 2 6 7Z"
        case "gasp":
            outline = "M-8 8C-9-5 9-5 8 8Q0 11-8 8Z"
            teeth, tongue = "M-5 0Q0-4 5 0Q0 2-5 0Z", "M-5 9Q0 3 5 9Z"
    return _open_mouth(outline, teeth, tongue, person.lipstick)


def _skin(person: Person) -> str:
    """The bare head, lit from the left."""
    skin, x = person.skin, person.ears
    ear = shape(oval(x, 3, 6, 9), skin) + line(f"M{x + 1} -1q3 3 0 8", darker(skin, 0.3), 1.2)
    return (
        (mirrored(ear) if x else "")
        + flat(person.outline, darker(skin, 0.14))
        + group(flat(person.outline, skin), transform="translate(-2.6 -2) scale(.92 .95)")
        + line(person.outline, OUTLINE, 1.6)
    )


def _nose(person: Person) -> str:
    w, skin = person.nose, person.skin
    tip = flat(oval(-0.5, 9.5, 2.4, 1.8), lighter(skin, 0.3))
    return tip + line(
        f"M{-w} 10Q{-w - 1} 14-2 14.5Q0 16 2 14.5Q{w + 1} 14 {w} 10", darker(skin, 0.5), 1.6
    )


def head(person: Person, mood: Mood) -> str:
    """The face in a mood, with its hair and hat."""
    expression = {"calm": person.calm, "glad": person.glad, "sad": person.sad}[mood]
    left_eye, right_eye, left_brow, right_brow = _LOOKS[expression]
    blush = mixed(person.skin, "#e2473c", {"calm": 0.24, "glad": 0.38, "sad": 0.12}[mood])
    return (
        _skin(person)
        + mirrored(flat(oval(22, 13, 8, 5.5), blush))
        + person.hair
        + flipped(_eye(person, left_eye, -1), line(left_brow, person.brows, person.brow_width))
        + _eye(person, right_eye, 1)
        + line(right_brow, person.brows, person.brow_width)
        + (_nose(person) if person.nose else "")
        + at(0, person.mouth_at, _mouth(person, expression))
        + person.over
    )
