"""What the wagers, and the lines of their pay tables, are called."""

from bjgame.rules.wagers import Line, WagerKind

_NAMES = {WagerKind.PERFECT_PAIRS: "Perfect Pairs", WagerKind.TWENTY_ONE_PLUS_THREE: "21+3"}


def name(kind: WagerKind) -> str:
    """A wager as it is named inside a sentence: "Perfect Pairs", "insurance"."""
    return _NAMES.get(kind, kind.value)


def line_name(line: Line) -> str:
    """What a wager won on, in lower case: "coloured pair"."""
    return line.value
