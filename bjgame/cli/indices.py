"""The `indices` command: the counts at which a play changes, at one table and by one system."""

import sys
from collections.abc import Sequence
from pathlib import Path

from bjgame.counting.index_files import write_indices
from bjgame.counting.index_search import find_indices
from bjgame.counting.indices import Index, lengths_words, share_of_gain
from bjgame.counting.keeping_count import why_unbalanced
from bjgame.counting.shared_counts import rounded_indices
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.counting.typical_shoes import SPREAD
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.storage.systems import find_system
from bjgame.text import figures, labels

_ALIGNMENTS = "><><<>>"


def show(
    rules: Rules,
    name: str | None,
    folder: Path | None,
    top: int | None,
    as_csv: bool,
    shared_counts: int = 0,
    start: int | None = None,
) -> int:
    """Print the indices, or the `top` that gain most, rounded if asked; return the exit code."""
    system = HI_LO if name is None else find_system(name, folder)
    if start is not None:
        system = system.starting_at(start, rules)
    every = find_indices(rules, system)
    shown = rounded_indices(rules, system, every[:top], shared_counts)
    if as_csv:
        write_indices(sys.stdout, shown.indices)
        if not every:
            print(_why_none(rules, system), file=sys.stderr)
    elif every:
        lines = _listing(rules, system, every, shown.indices)
        print("\n".join([*lines, shown.words] if shown.words else lines))
    else:
        print(_why_none(rules, system))
    return 0


def _why_none(rules: Rules, system: CountSystem) -> str:
    if rules.has_count:
        return _("At this table {system} changes no play, so there are no indices.").format(
            system=system.name
        )
    if rules.is_endless:
        return _("An endless pack has no count, so there are no indices.")
    return _("A continuous shuffler has no count, so there are no indices.")


def _listing(
    rules: Rules, system: CountSystem, every: Sequence[Index], shown: Sequence[Index]
) -> list[str]:
    title = _("{table}: {system} indices, by the floored running count, which starts at {start:g}")
    if system.is_balanced_at(rules):
        title = _("{table}: {system} indices, by the floored true count")
    start = float(system.start_at(rules))
    headings = ("", _("Hand"), _("From"), _("Play"), _("Below"), _("Gain"), _("So far"))
    rows = [
        (
            str(rank),
            labels.cell(index.cell),
            f"{index.count:+}" if index.count else "0",
            labels.action(index.at_or_above),
            labels.action(index.below),
            figures.number(100 * index.gain, 4),
            figures.percentage(share_of_gain(every, shown[:rank]), 1),
        )
        for rank, index in enumerate(shown, 1)
    ]
    gain = _("Gain is what an index wins in 100 rounds, in points.")
    if rules.plays_for_chips:
        gain = _(
            "Gain is what an index wins in 100 rounds, in smallest bets, spreading 1 to {most}."
        )
    return [
        title.format(table=rules.title, system=system.name, start=start),
        *filter(None, [why_unbalanced(system, rules)]),
        _("Betting correlation {betting}, insurance correlation {insurance}").format(
            betting=figures.number(system.betting_correlation_at(rules), 2),
            insurance=figures.number(system.insurance_correlation_at(rules), 2),
        ),
        "",
        *_aligned([headings, *rows]),
        "",
        *filter(None, [lengths_words(rules)]),
        gain.format(most=SPREAD),
        _("Knowing {known} of the {every} keeps {share} of the gain.").format(
            known=len(shown), every=len(every), share=figures.percent(share_of_gain(every, shown))
        ),
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{side}{width}" for side, width in zip(_ALIGNMENTS, widths, strict=True)]
    return ["  ".join(map(format, row, formats)) for row in rows]
