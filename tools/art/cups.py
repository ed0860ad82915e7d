"""Cups and medals in gold, silver and bronze, and the outlines of those not yet won."""

from typing import NamedTuple

from tools.art.palette import PALE_GOLD, RED, WINE
from tools.art.suits import pip
from tools.art.svg import at, disc, document, element, flat, group, line, linear, mirrored, shape


class Metal(NamedTuple):
    """From the highlight to the outline."""

    light: str
    body: str
    shade: str
    edge: str


METALS = {
    1: Metal("#fff2bd", "#f0c050", "#a5701a", "#48300f"),
    2: Metal("#ffffff", "#cbd4df", "#76839a", "#353742"),
    3: Metal("#ffd2a8", "#cf8248", "#7e4120", "#381d12"),
}
_SQUARE = (100, 100)
_FADED = "#9a8560"
_ROUNDED = {"stroke_linecap": "round", "stroke_linejoin": "round"}
_BOWL = "M-27-42H27C27-12 18 4 5 9V20Q6 27 17 30V34H-17V30Q-6 27-5 20V9C-18 4-27-12-27-42Z"
_HANDLE = "M25-33H41C43-13 32-4 17-2"
_NUMERALS = {
    1: "M-3-3.6L.4-5.5V5.5M-3 5.5H3.6",
    2: "M-3.5-2.8C-3.2-6.8 3.7-6.4 3.4-2.2C3.2 .4-1.6 2.4-3.6 5.5H3.8",
    3: "M-3.3-3.7C-1.6-7 3.9-5.6 3-2.2Q2.4-.4-.6-.3C5.2-.4 4.4 5.8-.2 5.7Q-2.8 5.6-3.7 3.6",
}


def bar(width: float, top: float, height: float, fill: str, **style: str | float) -> str:
    """A level bar with soft corners, centred on x = 0."""
    box = {"x": -width / 2, "y": top, "width": width, "height": height}
    return element("rect", **box, rx=min(3, height / 2.5), fill=fill, **style)


def _cup(metal: Metal) -> str:
    light, body, shade, edge = metal
    sheen = ((0, shade), (0.14, body), (0.32, light), (0.55, body), (1, shade))
    return group(
        linear("sheen", (-28, 0), (28, 0), *sheen),
        linear("wood", (0, 34), (0, 47), (0, "#6a3c26"), (1, "#2a150d")),
        mirrored(line(_HANDLE, edge, 9), line(_HANDLE, body, 5.5), line("M29-34H39", light, 1.6)),
        shape(_BOWL, "url(#sheen)", stroke=edge, stroke_width=1.8),
        bar(60, -46, 7, "url(#sheen)", stroke=edge, stroke_width=1.6),
        bar(18, 11, 4.5, body, stroke=edge),
        pip("S", 0.7, -19.2, 23, light),
        pip("S", 0, -20, 23, shade),
        bar(46, 34, 13, "url(#wood)", stroke="#160a06", stroke_width=1.2),
        bar(22, 38, 5, body),
        **_ROUNDED,
    )


def _empty_cup() -> str:
    return group(
        mirrored(line(_HANDLE, _FADED, 3)),
        shape(_BOWL, "#000", fill_opacity=0.45, stroke=_FADED, stroke_width=3),
        bar(44, 35, 11, "#000", fill_opacity=0.45, stroke=_FADED, stroke_width=3),
        **_ROUNDED,
    )


def _medal(rank: int) -> str:
    light, body, shade, edge = METALS[rank]
    return group(
        linear("face", (-12, -12), (12, 12), (0, light), (0.5, body), (1, shade)),
        flat("M-11-27H-2L5-12H-4Z", WINE),
        flat("M11-27H2L-5-12H4Z", RED),
        disc(0, 1.5, 15, "#000", fill_opacity=0.35),
        disc(0, 0, 15, "url(#face)", stroke=edge, stroke_width=0.8),
        disc(0, 0, 11.5, "none", stroke=shade, stroke_width=0.9),
        line(_NUMERALS[rank], edge, 2.1),
        **_ROUNDED,
    )


def _empty_medal() -> str:
    return disc(0, 0, 14, "#000", fill_opacity=0.3, stroke=PALE_GOLD, stroke_opacity=0.45)


def cups() -> dict[str, str]:
    """Each drawing, in a square, by its path under assets/. A rank of 0 is the outline."""
    drawn = {}
    for rank in (0, *METALS):
        cup = _cup(METALS[rank]) if rank else _empty_cup()
        medal = _medal(rank) if rank else _empty_medal()
        drawn[f"cups/cup-{rank}.svg"] = document(_SQUARE, at(50, 49.5, cup, scale=1.04))
        drawn[f"cups/medal-{rank}.svg"] = document(_SQUARE, at(50, 62, medal, scale=2.26))
    return drawn
