"""The colours. Gold means "this one": the active hand, the default button, the best play."""

Colour = str

GOLD = "#e6c479"
PALE_GOLD = "#fbeec6"
CREAM = "#f7f2e6"
MUTED = "#bccfc3"
INK = "#1b1f27"
RED = "#8a2029"
GAIN = "#8fe0b0"
LOSS = "#ffaaa0"
LOSS_BAR = "#d9675c"
SAGE = "#7fb09a"
PANEL = "#0a281d"
RAISED = "#143d2e"
HOVER = "#1e523f"
LINE = "#35634f"
DIMMED = "#3a332e"
DIMMED_TEXT = "#aaa39b"

# The colours above are for a green backdrop. On another, a box takes these in their place.
_TINTED = (PANEL, RAISED, HOVER, LINE)
TINTS: dict[str, dict[Colour, Colour]] = {
    "green": {},
    "blue": dict(zip(_TINTED, ("#0a2033", "#14344f", "#1e476a", "#375d7d"), strict=True)),
    "red": dict(zip(_TINTED, ("#211315", "#40191e", "#5a232a", "#7d4449"), strict=True))
    | {RED: "#560d16"},
    "purple": dict(zip(_TINTED, ("#1d1330", "#32224f", "#45306b", "#5f4b85"), strict=True)),
}


def sign_colour(value: float) -> Colour:
    """The colour of a gain, a loss or neither."""
    return GAIN if value > 0 else LOSS if value < 0 else CREAM
