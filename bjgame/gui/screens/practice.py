"""The seat that a plan assumes, with a practice bankroll: taking it, restarting and leaving."""

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button
from bjgame.language import _, lazy
from bjgame.play import left_tables
from bjgame.play.plans import plan_at
from bjgame.storage import stored
from bjgame.storage.tables import Table
from bjgame.text import figures

_BEGIN = Command("take the seat", lazy("Take the seat"), ("space",))
_GO_ON = Command("go on", lazy("Go on"), ("space",))
_NOT_NOW = Command("not now", lazy("Not now"), ("n",))


class PracticeSeat(Sheet):
    """What the plan assumes, beside how any practice at its table stands."""

    title = lazy("Practise your plan")
    size = (820, 372)

    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host)
        save, sitting = self.services.save, self.services.sitting
        self._table, self._plan = table, plan_at(save, table)
        self._practice = save.get(stored.PRACTICES[table.key])
        self._has_hand = left_tables.has_practice_hand(save, table)
        if self._has_hand:
            self.size = (820, 400)
        self._is_seated = bool(sitting.practice) and sitting.table.key == table.key

    def _begin(self) -> None:
        assert self._plan
        self.services.sitting.begin_practice(self._table, self._plan.bankroll, self._plan.others)
        self.host.sit(self._table)

    def _go_on(self) -> None:
        self.services.sitting.resume_practice(self._table)
        self.host.sit(self._table)

    def _leave(self) -> None:
        self.services.sitting.leave_practice()
        self.host.sit(self._table)

    def _facts(self) -> list[tuple[str, str]]:
        facts = []
        if plan := self._plan:
            facts.append((_("Your plan’s bankroll"), figures.amount(plan.bankroll)))
            facts.append((_("Other players"), str(plan.others or _("None"))))
        if self._practice:
            facts.append((_("Your practice so far"), figures.amount(self._practice.chips)))
        return facts

    def _buttons(self) -> list[Button]:
        begin = self._begin if self._plan and not self._has_hand else None
        away = (
            Button(commands.LEAVE_PRACTICE, self._leave)
            if self._is_seated
            else Button(_NOT_NOW, self.stage.pop)
        )
        if not self._practice:
            return [away, Button(_BEGIN, begin, "default")]
        return [
            away,
            Button(commands.PRACTISE_AGAIN, begin),
            Button(_GO_ON, self._go_on, "default"),
        ]

    def fill(self, canvas: Canvas, body: FRect) -> None:
        top, text, foot = rows(body.inflate(0, -8), 92, REST, BUTTON_HEIGHT, gap=GAP)
        facts = self._facts()
        places = columns(top, *[REST] * len(facts), gap=GAP)
        for (caption, figure), place in zip(facts, places, strict=True):
            canvas.box(place, theme.RAISED, 12)
            above, below = rows(place.inflate(-20, -16), 28, REST)
            canvas.text(caption, above.center, 16, theme.MUTED, align="center", width=above.width)
            canvas.text(figure, below.center, 32, theme.GOLD, "slab", "center", below.width)
        words = _(
            "Sit at {table} as your plan assumes, with a practice bankroll. Your own {chips} and "
            "your records are not touched, and Stats grades these rounds apart."
        ).format(table=self._table.rules.title, chips=figures.chips(self.services.sitting.bankroll))
        if self._has_hand:
            words = " ".join([words, _("Finish your hand there before you start again.")])
        canvas.paragraph(words, text, 19)
        self.ui.row(foot, self._buttons())
