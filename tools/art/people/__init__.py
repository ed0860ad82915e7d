"""The portraits: everybody in each of three moods, in a round brass frame."""

from bjgame.characters import MOODS, Mood
from tools.art.palette import OUTLINE, mixed
from tools.art.people import dealers, players, rivals
from tools.art.people.faces import Person, head
from tools.art.people.parts import darker, lighter
from tools.art.svg import at, disc, document, flat, group, linear, polygon, radial, ring, sparkle

_SIDE = 250
_HEAD_SCALE = 1.27
# How far the head is lowered and turned.
_POSES: dict[Mood, tuple[float, float]] = {"calm": (-4, 0), "glad": (-6, 5), "sad": (1, -8)}


def _backdrop(colour: str, mood: Mood) -> str:
    """Rays that brighten with the mood, and go out when it is low."""
    if mood == "sad":
        colour = mixed(colour, "#66769c", 0.3)
    glow = lighter(colour, 0.65 if mood == "glad" else 0.35)
    tips = ring(36, 100)
    rays = "".join(polygon([(0, 0), *tips[start : start + 2]]) for start in range(0, 36, 2))
    return (
        radial("wall", (0, -12), 112, glow, darker(colour, 0.12))
        + disc(0, 0, 101, "url(#wall)")
        + ("" if mood == "sad" else flat(rays, "#fff", opacity=0.26 if mood == "glad" else 0.12))
    )


def _frame() -> str:
    stops = ((0, "#fbe9ae"), (0.35, "#dcae4e"), (0.7, "#9a6c22"), (1, "#e0b85e"))
    return (
        linear("brass", (-76, -76), (76, 76), *stops)
        + disc(0, 0, 104, "none", stroke="#3a240a", stroke_width=12.5)
        + disc(0, 0, 104, "none", stroke="url(#brass)", stroke_width=9)
        + disc(0, 0, 105.5, "none", stroke="#fff6d8", stroke_width=1.2, opacity=0.45)
    )


def _inked(*parts: str) -> str:
    return group(
        *parts, stroke=OUTLINE, stroke_width=1.6, stroke_linejoin="round", stroke_linecap="round"
    )


def portrait(person: Person, mood: Mood) -> str:
    """One picture. The head is drawn over the frame, so that a hat can stand above it."""
    drop, turn = _POSES[mood]

    def posed(part: str) -> str:
        return at(0, drop, _inked(part), scale=_HEAD_SCALE, turn=turn + person.tilt)

    shadow = (disc(0, 4, 108, "none", stroke="#000", stroke_width=w, opacity=0.14) for w in (8, 16))
    sparkles = sparkle(-80, -22, 12) + sparkle(81, 14, 10) + sparkle(-76, 22, 7)
    picture = at(
        _SIDE / 2,
        _SIDE / 2,
        *shadow,
        _backdrop(person.backdrop, mood),
        sparkles if mood == "glad" else "",
        posed(person.behind),
        _inked(person.clothes),
        _frame(),
        posed(head(person, mood)),
    )
    return document((_SIDE, _SIDE), picture)


def portraits() -> dict[str, str]:
    """Every portrait, by its path under assets/."""
    everybody = [draw for each in (rivals, dealers, players) for draw in each.EVERYBODY]
    return {
        f"portraits/{draw.__name__}-{mood}.svg": portrait(draw(), mood)
        for draw in everybody
        for mood in MOODS
    }
