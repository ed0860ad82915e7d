"""Gradients for SVG, whose names say what they are, so a drawing need keep no list of them.

The colours are evenly spaced. One of eight digits ends in its opacity.
"""

import re

_KINDS = {
    "down": ("linearGradient", 'x1="0%" y1="0%" x2="0%" y2="100%"'),
    "across": ("linearGradient", 'x1="0%" y1="0%" x2="100%" y2="0%"'),
    "outward": ("radialGradient", 'cx="50%" cy="50%" r="50%"'),
}
_NAME = re.compile(rf"url\(#((?:{'|'.join(_KINDS)})-[-0-9a-f]+)\)")


def down(*colours: str) -> str:
    """A paint that runs from a shape's top to its bottom."""
    return _paint("down", colours)


def across(*colours: str) -> str:
    """A paint that runs from a shape's left to its right."""
    return _paint("across", colours)


def outward(*colours: str) -> str:
    """A paint that runs from the middle of a circle to its edge."""
    return _paint("outward", colours)


def defined(body: str) -> str:
    """SVG elements, after the definitions of these gradients that they use."""
    return f"<defs>{''.join(map(_definition, dict.fromkeys(_NAME.findall(body))))}</defs>{body}"


def _paint(kind: str, colours: tuple[str, ...]) -> str:
    return f"url(#{kind}{''.join(colours).replace('#', '-')})"


def _definition(name: str) -> str:
    kind, *colours = name.split("-")
    tag, course = _KINDS[kind]
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1):.3f}" stop-color="#{colour[:6]}"'
        f' stop-opacity="{int(colour[6:] or "ff", 16) / 255:.3f}"/>'
        for place, colour in enumerate(colours)
    )
    return f'<{tag} id="{name}" {course}>{stops}</{tag}>'
