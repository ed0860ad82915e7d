"""The sheet that holds the tabs of Stats."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.stats.rounds_tab import RoundsTab
from bjgame.gui.screens.stats.summary_tabs import ResultsTab, SkillTab
from bjgame.gui.screens.stats.tab import Selection, Tab
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.canvas import DENSE, Canvas
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import Tabs
from bjgame.language import lazy

_TAB_WIDTH = 150
_TABS = {
    "results": lazy("Results"),
    "skill": lazy("Skill"),
    "rounds": lazy("Rounds"),
}


class Stats(Sheet):
    """Luck and skill, at one table or all the casino tables; and the rounds behind the figures."""

    title = lazy("Stats")
    most_text_scale = DENSE

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._selection = Selection(self)
        self._tabs = Tabs("tabs", _TABS, self._open_tab)
        self._open_tab()

    def _open_tab(self) -> None:
        self.ui.focus = self._tabs.name if self.ui.focus == self._tabs.name else ""
        makers: dict[str, Callable[[], Tab]] = {
            "results": partial(ResultsTab, self, self._selection),
            "skill": partial(SkillTab, self, self._selection),
            "rounds": partial(RoundsTab, self),
        }
        self.tab = makers[self._tabs.chosen]()

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self._tabs.chosen == "rounds" else Typing.NOTHING

    def handle(self, given: Input) -> None:
        across = {"left": -1, "right": 1}.get(given.pressed)
        if across and not self.ui.focused:
            self._tabs.step(across)
        elif not self.tab.handle(given):
            super().handle(given)

    def fit(self, canvas: Canvas) -> None:
        self.tab.fit()

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._tabs.draw(self.ui, columns(self.toolbar, _TAB_WIDTH * len(_TABS), REST)[0])
        self.tab.draw(canvas, body)
