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

from bjgame.language import _, lazy, ngettext
from bjgame.odds.chart import Chart, chart_notes, key_to, notes_on_doubling, play_letter
from bjgame.rules import Action, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cells import DOUBLED, Row, card_key, line_heading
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
# By whether the house has the edge, and whether the pack is endless.
_RESULTS = {
    (True, False): lazy("With best play from a fresh shoe you lose on average {rate}."),
    (False, False): lazy("With best play from a fresh shoe you win on average {rate}."),
    (True, True): lazy("With best play you lose on average {rate}."),
    (False, True): lazy("With best play you win on average {rate}."),
}


def show_odds(position: Position, answer: Mapping[str, Any]) -> None:
    """A hand's plays from best to worst, then the chances."""
    console, rules, cards = plain_console(), position.rules, " ".join(answer["hand"])
    total = labels.total(rules, position.hand, inline=True)
    if position.is_free or position.doubles:
        total = labels.row(Row.of(position.hand, may_split=False), inline=True)
    title = _("{cards} ({total}) against {upcard}").format(
        cards=cards, total=total, upcard=answer["upcard"]
    )
    console.print(f"{rules.title}: {title}", style="bold")
    if answer["assumed"]:
        console.print(_("Assuming that your cards are {cards}.").format(cards=cards))
    console.print()
    values, best = answer["values"], answer["best"]
    plays = figures_table(_("Play"), _("Per unit bet"), "")
    for play in sorted(values, key=lambda play: (play is not best, -values[play])):
        row = (
            labels.answer(play, position),
            f"{values[play]:+.4f}",
            _("best") if play is best else "",
        )
        plays.add_row(*row, style="bold green" if play is best else "")
    console.print(plays)
    if position.doubles:
        console.print("\n" + _("These are for the whole stake, in units of the first bet."))
    if Action.HIT in values or Action.DOUBLE in values:
        busts = _("One more card busts the hand {chance} of the time.")
        console.print("\n" + busts.format(chance=figures.percentage(answer["bust_chance"], 1)))
    _show_dealer(console, position, answer["dealer"])
    if insurance := answer["insurance"]:
        if insurance["value"] > 1e-12:
            advice = _(
                "{wager} wins {chance} of the time and is worth {value:+.4f} per unit bet: take it."
            )
        else:
            advice = _(
                "{wager} wins {chance} of the time and is worth {value:+.4f} per unit bet: "
                "decline it."
            )
        kind = WagerKind.EVEN_MONEY if is_even_money(rules, position.hand) else WagerKind.INSURANCE
        wager, chance = labels.wager(kind), figures.percentage(insurance["blackjack_chance"], 1)
        console.print("\n" + advice.format(wager=wager, chance=chance, value=insurance["value"]))


def _show_dealer(console: Console, position: Position, endings: Mapping[str, float]) -> None:
    may_have_it = position.rules.may_make_blackjack(position.upcard)
    is_early = position.phase is Phase.EARLY_SURRENDER
    peeked = may_have_it and position.rules.peeks and not is_early
    bust = _("23 or more") if position.rules.dealer_22_pushes else _("bust")
    names = {"blackjack": _("blackjack"), "bust": bust}
    chances = {
        names.get(ending, ending): figures.percentage(chance, 1)
        for ending, chance in endings.items()
        if ending != "blackjack" or (may_have_it and not peeked)
    }
    dealer = figures_table(_("Dealer ends on"), *chances)
    dealer.add_row(_("Chance"), *chances.values())
    console.print()
    console.print(dealer)
    if peeked:
        console.print(
            "\n" + _("These figures are for after the dealer has peeked and found no blackjack.")
        )
    if is_early:
        console.print("\n" + _("These figures are for before the peek, when surrender is offered."))


def show_chart(rules: Rules, chart: Chart, rows: Mapping[Row, Sequence[str]]) -> None:
    """The chart, a block for each kind of hand, and what its codes mean."""
    console, title = plain_console(), _("{table}: basic strategy, by the dealer's upcard")
    console.print(title.format(table=rules.title), style="bold")
    names = {row: _line_name(line) for row, line in chart.lines(rows).items()}
    width = 1 + max(map(len, names.values()))
    heading = " " * width + "".join(f" {card_key(up):3}" for up in chart.upcards)
    blocks = itertools.groupby(
        names, lambda row: (row.is_free, row.doubles or row.cards or row.kind)
    )
    for _kind, block in blocks:
        console.print("\n" + heading, style="bold")
        for row in block:
            console.print(Text.assemble(names[row].ljust(width), *map(_coloured, rows[row])))
    console.print()
    for code, meaning in key_to(itertools.chain(*rows.values()), inline=True).items():
        console.print(Text.assemble(_coloured(code), f" {meaning}"))
    notes = chart_notes(rules) + notes_on_doubling(rules)
    notes += (_("Decline insurance."),) * rules.offers_insurance
    if notes:
        console.print("", *notes, sep="\n")


def _line_name(rows: tuple[Row, ...]) -> str:
    row = rows[0]
    return f"{row.kind} {line_heading(rows)} {DOUBLED[row.doubles]}" if row.doubles else row.key


def _coloured(code: str) -> tuple[str, str]:
    return f" {code:3}", _COLOURS[play_letter(code)]


def show_edge(rules: Rules, edge: float, side_bets: Mapping[WagerKind, float]) -> None:
    """Whose the edge is and what it comes to, then the same of each side bet."""
    console = plain_console()
    console.print(f"{rules.title}: {figures.edge(edge, 4)}", style="bold")
    rate = (
        _("{number} for every 100 you bet")
        if rules.plays_for_chips
        else _("{number} points in 100 rounds")
    )
    result = _RESULTS[edge >= 0, rules.is_endless]
    console.print(result.format(rate=rate.format(number=figures.number(abs(edge) * 100, 2))))
    for kind, cost in side_bets.items():
        bet = _("{bet}, paying {pays}").format(bet=labels.wager(kind), pays=getattr(rules, kind))
        console.print(f"{bet}: {figures.edge(cost, 4)}")


def show_simulation(rules: Rules, found: Sample, asked: int, seed: int) -> None:
    """What was played, and its mean."""
    console = plain_console()
    title = ngettext(
        "{number} round of basic strategy, seed {seed}",
        "{number} rounds of basic strategy, seed {seed}",
        found.rounds,
    ).format(number=figures.number(found.rounds), seed=seed)
    console.print(f"{rules.title}: {title}", style="bold")
    if found.rounds < asked:
        console.print(
            _("Stopped early: {number} were asked for.").format(number=figures.number(asked))
        )
    if found.mean is not None:
        console.print(_("Mean per unit bet  {mean:+9.3%}").format(mean=found.mean))
    if found.standard_error is not None:
        console.print(_("Standard error     {error:9.3%}").format(error=found.standard_error))
        console.print(_("A round’s swing    {swing:8.3f} bets").format(swing=found.sd))


@contextlib.contextmanager
def progress_bar(rounds: int, *, hidden: bool) -> Iterator[Callable[[int], None]]:
    """A bar on the terminal, if there is one, and the function that moves it on."""
    if hidden or not (sys.stdout.isatty() and sys.stderr.isatty()):
        yield lambda played: None
        return
    count = _("{done} of {all} rounds").format(done="{task.completed:,}", all="{task.total:,}")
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
