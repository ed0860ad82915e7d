"""The choice of drill, with the progress in each."""

from functools import partial

from pygame import FRect

from bjgame.gui.host import Host, Screen
from bjgame.gui.parts.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, Button, Choice, stepped
from bjgame.rules import Rules
from bjgame.storage.tables import survey_tables
from bjgame.strategy.published import deviations_at

_TABLE = Command("table", "Table")
_DRILLS = {
    "strategy": "Play hands by this table’s chart. Those that you miss, here or in real play, "
    "come back until you get them right three times running.",
    "counting": "Cards flash by at your own pace. Keep the Hi-Lo running count, then turn it into "
    "the true count from the look of the tray.",
    "deviations": "The Illustrious 18 and the Fab 4: the plays that change with the true count.",
}
_COUNTING = "Keep the Hi-Lo running count, then turn it into the true count."
_CHOOSE = "Choose Las Vegas Strip or Atlantic City above."
_NO_DEVIATIONS = (
    "The published indices are for blackjack with four decks or more, where the dealer stands on "
    f"soft 17. {_CHOOSE}"
)


def _about(drill: str, rules: Rules) -> tuple[str, bool]:
    """What a drill is at a table, and whether it can be done there."""
    if drill != "strategy" and not rules.has_count:
        cause = "An endless pack" if rules.is_endless else "A continuous shuffler"
        if drill == "counting":
            return f"{cause} has no count, so this drill deals from a shoe. {_COUNTING}", True
        return f"{cause} has no count, so no play changes with it. {_CHOOSE}", False
    if drill == "deviations" and not deviations_at(rules):
        return _NO_DEVIATIONS, False
    return _DRILLS[drill], True


class Train(Sheet):
    """Three drills for a chosen table. None touches the bankroll."""

    title = "Train"
    size = (1100, 520)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._table = self.services.session.table
        self._tables = list(
            dict.fromkeys([*survey_tables(self.services.folder).playable, self._table])
        )

    def _next_table(self, step: int) -> None:
        self._table = stepped(self._tables, self._table, step)

    def _start(self, drill: str) -> None:
        if drill == "counting":
            self.host.open(Screen.COUNTING_DRILL, self._table, "singles")
        else:
            self.host.open(Screen.HAND_DRILL, self._table, drill)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        chooser = Choice(_TABLE, self._table.rules.name, self._next_table)
        self.ui.choice(columns(self.toolbar, 500)[0], chooser, room=340)
        cards = columns(body.inflate(0, -12), *[REST] * len(_DRILLS), gap=20)
        for number, (card, drill) in enumerate(zip(cards, _DRILLS, strict=True), 1):
            canvas.box(card, theme.RAISED, 12)
            self._draw_drill(canvas, card.inflate(-40, -40), drill, number)

    def _draw_drill(self, canvas: Canvas, area: FRect, drill: str, number: int) -> None:
        heading, text, *lines, _, button = rows(area, 32, REST, 22, 22, 4, BUTTON_HEIGHT, gap=6)
        about, applies = _about(drill, self._table.rules)
        canvas.text(drill.title(), heading.midleft, 26, theme.CREAM, "slab")
        canvas.paragraph(about, text, 18)
        if applies:
            progress = self.services.statistics.progress(drill, self._table.key)
            score = f"{progress.right:,} right of {progress.asked:,}"
            news = (
                score if progress.asked else "Not tried yet",
                progress.to_learn(self._table.rules),
            )
            for line, words in zip(lines, news, strict=True):
                canvas.text(words, line.midleft, 17, theme.GOLD, "bold", width=line.width)
        start = partial(self._start, drill) if applies else None
        command = Command(drill, "Start", (str(number),))
        self.ui.button(button, Button(command, start, "default" if number == 1 else "plain"))
