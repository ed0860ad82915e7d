"""The choice of a count system."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.counting.keeping_count import (
    Rounding,
    count_words,
    tag_words,
    why_no_count,
    why_unbalanced,
)
from bjgame.counting.systems import RANKS, CountSystem
from bjgame.gui.host import Sheet
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import _, lazy
from bjgame.play.planner import Planner
from bjgame.rules import Rules
from bjgame.storage.systems import OWN, survey_systems
from bjgame.text import figures

_ROUNDING = Command("rounding", lazy("Judge the decks left"))
_ROUNDINGS = {
    Rounding.WHOLE: lazy("To the whole deck"),
    Rounding.HALF: lazy("To the half deck"),
    Rounding.EXACT: lazy("Exactly"),
}
_COLUMNS = (REST, *[58] * len(RANKS), 30, 110, 110)
_IN_ORDER = (*range(1, len(RANKS)), 0)  # the ace comes last, as players list their tags


class CountTab(PlanTab):
    """Every system with its tags, and how well it does its two jobs."""

    def __init__(self, sheet: Sheet, planner: Planner) -> None:
        super().__init__(sheet, planner)
        systems, self._broken = survey_systems(self.services.folder)
        # The plan's system may be one of these, from a start of its own.
        own = planner.plan.system
        alike = (own if replace(each, own_start=own.own_start) == own else each for each in systems)
        self._systems = list(dict.fromkeys([*alike, own]))
        self._list = ScrollingList("systems", len(self._systems), fits=min(8, len(self._systems)))
        self._list.choose(self._systems.index(planner.plan.system))

    def handle(self, given: Input) -> bool:
        if not self._list.handle(given):
            return False
        self.ui.focus = ""
        self._choose(self._list.chosen)
        return True

    def _choose(self, row: int) -> None:
        self._list.chosen, system = row, self._systems[row]
        if system != self.planner.plan.system:
            self.planner.count_by(system)
            self.services.count_and_plans.count_by(system)
            self.services.keep_settings()

    def _round(self, step: int) -> None:
        self.planner.change(rounding=stepped(list(_ROUNDINGS), self.planner.plan.rounding, step))

    def fill(self, canvas: Canvas, body: FRect) -> None:
        rest = self.lead_with(canvas, body, *self._words())
        heading, listed, foot = rows(rest, 28, REST, 76, gap=8)
        places = self._list.show(self.ui, listed, gap=5)
        titles = (
            _("System"),
            *(RANKS[place] for place in _IN_ORDER),
            "",
            _("Betting"),
            _("Insurance"),
        )
        _draw_line(canvas, columns(heading, places[0][1].width)[0], titles, theme.MUTED)
        for row, place in places:
            system = self._systems[row]
            command, is_chosen = Command(f"system {row}", system.name), row == self._list.chosen
            control = Control(command, place, partial(self._choose, row), takes_focus=False)
            self.ui.tile(control, chosen=is_chosen)
            cells = _cells(system, self.planner.rules)
            _draw_line(canvas, place, cells, theme.GOLD if is_chosen else theme.CREAM)
        choice, note = columns(foot.inflate(0, -8), 480, REST, gap=24)
        if self.planner.plan.system.is_balanced_at(self.planner.rules):
            shown = _ROUNDINGS[self.planner.plan.rounding]
            self.ui.choice(rows(choice, 44)[0], Choice(_ROUNDING, shown, self._round), room=190)
        elif why := why_unbalanced(self.planner.plan.system, self.planner.rules):
            canvas.paragraph(why, choice, 16, theme.CREAM)
        if self._broken:
            path, cause = self._broken[0]
            canvas.paragraph(f"{path.name}: {cause}", note, 16, theme.LOSS)
        else:
            own = _(
                "A correlation of 1 would be perfect. Your own are .toml files of a name and ten "
                "tags, in {folder}"
            )
            canvas.paragraph(own.format(folder=self.services.folder / OWN), note, 16, theme.MUTED)

    def _words(self) -> tuple[str, str]:
        system, rules = self.planner.plan.system, self.planner.table.rules
        if not rules.has_count:
            return why_no_count(rules), _("The system that you choose is used at the other tables.")
        sentence = _("With {system}, add up these tags for every card that you see")
        if system.is_balanced_at(rules):
            how = _("Start at 0. Divide by the decks left, and round down, for the true count.")
        else:
            how = _("Start at {count}, and play by the running count.")
            how = how.format(count=count_words(system.start_at(rules)))
        colours = _("Of two tags, the first is for red cards.") if system.counts_colours else ""
        said = filter(None, (how, colours, _("K shows it on the felt.")))
        return sentence.format(system=system.name), " ".join(said)


def _cells(system: CountSystem, rules: Rules) -> tuple[str, ...]:
    words = tag_words(system)
    tags = (words[place] for place in _IN_ORDER)
    correlations = (system.betting_correlation_at(rules), system.insurance_correlation_at(rules))
    return system.name, *tags, "", *(figures.number(each, 2) for each in correlations)


def _draw_line(canvas: Canvas, line: FRect, cells: tuple[str, ...], ink: theme.Colour) -> None:
    name, *places = columns(line.inflate(-28, 0), *_COLUMNS)
    canvas.text(cells[0], name.midleft, 17, ink, "bold", width=name.width - 8)
    for cell, place in zip(cells[1:], places, strict=True):
        canvas.text(cell, place.center, 17, ink, align="center", width=place.width - 2)
