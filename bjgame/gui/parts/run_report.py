"""How a bankroll that is gone went: its plot, its luck and its mistakes."""

from pygame import FRect

from bjgame.coach import reports
from bjgame.coach.records import Run
from bjgame.gui.parts.results_plot import draw_plot
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.text import figures

SIZE = (860, 500)


def draw_run(canvas: Canvas, area: FRect, run: Run, headline: str, offer: str) -> None:
    """A panel on the felt, for a run of one round or more."""
    tally = run.tally
    canvas.box(area, theme.PANEL, 18, theme.LINE)
    title, lasted, summary, middle, foot = rows(
        area.inflate(-52, -36), 40, 26, 30, REST, 30, gap=10
    )
    canvas.text(headline, title.midleft, 30, theme.CREAM, "slab", width=title.width)
    rounds, peak = figures.counted(tally.rounds, "round"), figures.amount(run.peak)
    story = f"This bankroll lasted {rounds}, and at its height was {peak}."
    canvas.text(story, lasted.midleft, 19, width=lasted.width)
    canvas.paragraph(
        f"{reports.summary(tally)}.", summary.inflate(0, 8), 19, theme.PALE_GOLD, "bold"
    )
    plot, notes = columns(middle, 460, REST, gap=22)
    draw_plot(canvas, plot, tally.points())
    played = reports.accuracy(tally)
    if tally.costliest:
        played += f" The costliest: y{tally.costliest[0].words[1:]}"
    is_too_short = reports.deviations(tally) is None
    lucky = (
        "Too few rounds to say how unusual it was." if is_too_short else reports.how_unusual(tally)
    )
    parts = (("Your luck", lucky), ("Your play", played))
    for (heading, words), place in zip(parts, rows(notes, REST, REST, gap=6), strict=True):
        head, text = rows(place, 28, REST, gap=2)
        canvas.text(heading, head.midleft, 19, theme.CREAM, "slab")
        canvas.paragraph(words, text, 17, theme.MUTED)
    canvas.text(offer, foot.midleft, 19, theme.CREAM, "bold", width=foot.width)
