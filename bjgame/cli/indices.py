"""The `indices` command: the counts at which a play changes, at one table and by one system."""

import sys
from collections.abc import Sequence
from pathlib import Path

from bjgame.counting.index_files import write_indices
from bjgame.counting.index_search import find_indices
from bjgame.counting.indices import Index, share_of_gain
from bjgame.counting.keeping_count import why_no_count
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.counting.typical_shoes import SPREAD
from bjgame.rules import Rules
from bjgame.storage.systems import find_system
from bjgame.text import figures

_HEADINGS = ("", "Hand", "From", "Play", "Below", "Gain", "So far")
_ALIGNMENTS = "><><<>>"


def show(rules: Rules, name: str | None, folder: Path | None, top: int | None, as_csv: bool) -> int:
    """Print the indices, or the `top` that gain most; return the exit code."""
    system = HI_LO if name is None else find_system(name, folder)
    every = find_indices(rules, system)
    if as_csv:
        write_indices(sys.stdout, every[:top])
        if not every:
            print(_why_none(rules, system), file=sys.stderr)
    elif every:
        print("\n".join(_listing(rules, system, every, every[:top])))
    else:
        print(_why_none(rules, system))
    return 0


def _why_none(rules: Rules, system: CountSystem) -> str:
    cause = why_no_count(rules) or f"At this table {system.name} changes no play"
    return f"{cause}, so there are no indices."


def _listing(
    rules: Rules, system: CountSystem, every: Sequence[Index], shown: Sequence[Index]
) -> list[str]:
    start = float(system.start(int(rules.decks)))
    count = "true count" if system.is_balanced else f"running count, which starts at {start:g}"
    rows = [
        (
            str(rank),
            index.cell.words[0].upper() + index.cell.words[1:],
            f"{index.count:+}" if index.count else "0",
            index.at_or_above.title(),
            index.below.title(),
            f"{100 * index.gain:.4f}",
            f"{share_of_gain(every, shown[:rank]):.1%}",
        )
        for rank, index in enumerate(shown, 1)
    ]
    unit = f"smallest bets, spreading 1 to {SPREAD}" if rules.plays_for_chips else "points"
    share = figures.percent(share_of_gain(every, shown))
    return [
        f"{rules.name}: {system.name} indices, by the floored {count}",
        f"Betting correlation {system.betting_correlation:.2f}, "
        f"insurance correlation {system.insurance_correlation:.2f}",
        "",
        *_aligned([_HEADINGS, *rows]),
        "",
        f"Gain is what an index wins in 100 rounds, in {unit}.",
        f"Knowing {len(shown)} of the {len(every)} keeps {share} of the gain.",
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(_ALIGNMENTS, widths, strict=True)]
    return ["  ".join(map(format, row, formats)) for row in rows]
