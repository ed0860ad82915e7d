"""The analysis commands' answers as a person reads them. Colour only repeats what the text says."""

import contextlib
import itertools
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from bjgame.odds.chart import chart_notes
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import Row, card_key
from bjgame.rules.position import Position
from bjgame.rules.wagers import WagerKind, is_even_money
from bjgame.simulation.sample import Sample
from bjgame.text import figures, labels

_COLOURS = {
    "H": "",
    "S": "black on yellow",
    "D": "black on green",
    "P": "black on cyan",
    "R": "bright_white on red",
}


def show_odds(position: Position, answer: Mapping[str, Any]) -> None:
    """A hand's plays from best to worst, then the chances."""
    console, rules = plain_console(), position.rules
    cards, total = " ".join(answer["hand"]), labels.total(rules, position.hand).lower()
    console.print(f"{rules.name}: {cards} ({total}) against {answer['upcard']}", style="bold")
    if answer["assumed"]:
        console.print(f"Assuming that your cards are {cards}.")
    console.print()
    values, best = answer["values"], answer["best"]
    plays = figures_table("Play", "Per unit bet", "")
    for play in sorted(values, key=lambda play: (play is not best, -values[play])):
        row = (play.capitalize(), f"{values[play]:+.4f}", "best" if play is best else "")
        plays.add_row(*row, style="bold green" if play is best else "")
    console.print(plays)
    if Action.HIT in values:
        console.print(f"\nOne more card busts the hand {answer['bust_chance']:.1%} of the time.")
    may_have_it = rules.may_make_blackjack(position.upcard)
    is_early = position.phase is Phase.EARLY_SURRENDER
    peeked = may_have_it and rules.peeks and not is_early
    chances = {
        ending: f"{chance:.1%}"
        for ending, chance in answer["dealer"].items()
        if ending != "blackjack" or (may_have_it and not peeked)
    }
    dealer = figures_table("Dealer ends on", *chances)
    dealer.add_row("Chance", *chances.values())
    console.print()
    console.print(dealer)
    if peeked:
        console.print("\nThese figures are for after the dealer has peeked and found no blackjack.")
    if is_early:
        console.print("\nThese figures are for before the peek, when surrender is offered.")
    if insurance := answer["insurance"]:
        advice = "take it" if insurance["value"] > 1e-12 else "decline it"
        name = "Even money" if is_even_money(rules, position.hand) else "Insurance"
        console.print(
            f"\n{name} wins {insurance['blackjack_chance']:.1%} of the time and is worth "
            f"{insurance['value']:+.4f} per unit bet: {advice}."
        )


def show_chart(rules: Rules, upcards: Sequence[int], rows: Mapping[Row, Sequence[str]]) -> None:
    """The chart, a block for each kind of hand, and what its codes mean."""
    console = plain_console()
    console.print(f"{rules.name}: basic strategy, by the dealer's upcard", style="bold")
    width = 1 + max(len(row.key) for row in rows)
    heading = " " * width + "".join(f" {card_key(up):3}" for up in upcards)
    for _, block in itertools.groupby(rows, lambda row: row.cards or row.kind):
        console.print("\n" + heading, style="bold")
        for row in block:
            cells = ((f" {code:3}", _COLOURS[code[0]]) for code in rows[row])
            console.print(Text.assemble(row.key.ljust(width), *cells))
    console.print()
    used = {code for codes in rows.values() for code in codes}
    for code, meaning in labels.CHART_CODES.items():
        if code in used:
            console.print(Text.assemble((f" {code:3}", _COLOURS[code[0]]), f" {meaning}"))
    if notes := chart_notes(rules) + ("Decline insurance.",) * rules.offers_insurance:
        console.print("", *notes, sep="\n")


def show_edge(rules: Rules, edge: float, side_bets: Mapping[WagerKind, float]) -> None:
    """Whose the edge is and what it comes to, then the same of each side bet."""
    console = plain_console()
    side, result = ("house", "lose") if edge >= 0 else ("player", "win")
    console.print(f"{rules.name}: {side} edge {abs(edge):.4%}", style="bold")
    start = "" if rules.is_endless else " from a fresh shoe"
    per = "for every 100 you bet" if rules.plays_for_chips else "points in 100 rounds"
    console.print(f"With best play{start} you {result} on average {abs(edge) * 100:.2f} {per}.")
    for kind, cost in side_bets.items():
        whose = "house" if cost >= 0 else "player"
        console.print(
            f"{labels.name(kind)}, paying {getattr(rules, kind)}: {whose} edge {abs(cost):.4%}"
        )


def show_simulation(rules: Rules, found: Sample, asked: int, seed: int) -> None:
    """What was played, and its mean."""
    console = plain_console()
    played = figures.counted(found.rounds, "round")
    console.print(f"{rules.name}: {played} of basic strategy, seed {seed}", style="bold")
    if found.rounds < asked:
        console.print(f"Stopped early: {asked:,} were asked for.")
    if found.mean is not None:
        console.print(f"Mean per unit bet  {found.mean:+9.3%}")
    if found.standard_error is not None:
        console.print(f"Standard error     {found.standard_error:9.3%}")
        console.print(f"A round’s swing    {found.sd:8.3f} bets")


@contextlib.contextmanager
def progress_bar(rounds: int, *, hidden: bool) -> Iterator[Callable[[int], None]]:
    """A bar on the terminal, if there is one, and the function that moves it on."""
    if hidden or not (sys.stdout.isatty() and sys.stderr.isatty()):
        yield lambda _: None
        return
    count = "{task.completed:,} of {task.total:,} rounds"
    columns = (BarColumn(), TaskProgressColumn(), count, TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=rounds)
        yield lambda played: bar.advance(task, played)


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with 1


def plain_console() -> Console:
    """Standard output, where text comes out as it is given."""
    # A table's name is the user's text, and must come out as it was written.
    console = _Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    console.width = max(console.width, 80)  # any narrower, and rich cuts the figures short
    return console


def figures_table(first: str, *figures: str) -> Table:
    """A table with no rules, whose columns after the first are set to the right."""
    table = Table(first, box=None, pad_edge=False)
    for heading in figures:
        table.add_column(heading, justify="right")
    return table
