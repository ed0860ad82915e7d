"""Which indices to learn, and at what counts."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from bjgame.counting.index_files import left_out_words, own_indices
from bjgame.counting.index_search import LEAST_GAIN
from bjgame.counting.indices import Index, lengths_words, share_of_gain
from bjgame.counting.keeping_count import why_no_count
from bjgame.counting.systems import CountError
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import ScrollingList
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import _, lazy, ngettext
from bjgame.play.planner import Planner
from bjgame.text import figures, labels

_HOW_MANY = Command("how many", lazy("Indices to learn"))
_SOURCE = Command("source", lazy("Take from"))
_FOLDER = "indices"
_FARTHEST, _MOST_NAMED = 99, 4
_ROUND_NUMBERS = (1, 3, 6, 12, 18, 30, 50)


class IndicesTab(PlanTab):
    """The plan's indices, most gainful first. Each count can be changed to match a book."""

    def __init__(self, sheet: Sheet, planner: Planner) -> None:
        super().__init__(sheet, planner)
        self._folder = self.services.folder / _FOLDER
        self._sources: list[Path | None] = [None, *sorted(self._folder.glob("*.[cC][sS][vV]"))]
        self._source: Path | None = None
        self._left_out: dict[int, Index] = {}
        self._list = ScrollingList("indices", 0, fits=11)

    def fit(self, canvas: Canvas) -> None:
        self._list.count = len(self.planner.plan.indices)
        self._list.scroll(0)

    def handle(self, given: Input) -> bool:
        super().handle(given)
        kind, *row = self.ui.focus.split(" ")
        if given.turn:
            return self._list.handle(given)
        if kind != "index" or not self._list.stride(given.pressed):
            return False
        self._list.choose(int(row[0]))
        self._list.handle(given)
        self.ui.focus = f"index {self._list.chosen}"
        return True

    def _learn(self, count: int) -> None:
        """Drop the last, or add the best of those not yet known."""
        known = self.planner.plan.indices
        keys = {index.key for index in known}
        more = [index for index in self.planner.every_index or () if index.key not in keys]
        self.planner.take_indices((*known, *more)[: max(0, count)])

    def _take_from(self, step: int) -> None:
        planner = self.planner
        self._source, self._left_out = stepped(self._sources, self._source, step), {}
        if not self._source:
            planner.take_best_indices()
            return
        try:
            own = own_indices(self._source, planner.rules, planner.plan.system)
        except CountError as error:
            planner.fault = str(error)
            return
        planner.take_indices(own.indices, written=own.indices)
        self._left_out = own.left_out

    def _set(self, row: int, count: int) -> None:
        indices = list(self.planner.plan.indices)
        indices[row] = replace(indices[row], count=max(-_FARTHEST, min(count, _FARTHEST)))
        self.planner.take_indices(indices, written=[indices[row]])

    def fill(self, canvas: Canvas, body: FRect) -> None:
        planner, every = self.planner, self.planner.every_index
        plan, rules = planner.plan, planner.table.rules
        if not rules.has_count:
            self.sheet.explain(canvas, body, why_no_count(rules), _("So it has no indices either."))
            return
        if every is None:
            waiting = (
                _("Working out the indices… {done}").format(
                    done=figures.percentage(planner.progress)
                ),
                _("For {system} at {table}.").format(system=plan.system.name, table=rules.name),
            )
            self.sheet.explain(canvas, body, *(FAILED if planner.has_failed else waiting))
            return
        known = len(plan.indices)
        left, right = columns(self.lead_with(canvas, body, *self._lead(every)), 360, REST, gap=24)
        many, source, shares, note = rows(left, 42, 42, 230, REST, gap=8)
        choice = self.number(
            _HOW_MANY, str(known), lambda step: self._learn(known + step), self._learn
        )
        self.ui.choice(many, choice, room=110)
        name = self._source.name if self._source else _("Our figures")
        self.ui.choice(source, Choice(_SOURCE, name, self._take_from), room=160)
        text, ink = self._note()
        canvas.paragraph(text, note.inflate(-8, -12), 16, ink)
        _draw_shares(canvas, shares.inflate(-8, -20), every)
        self._draw_list(canvas, right, every)

    def _lead(self, every: tuple[Index, ...]) -> tuple[str, str]:
        plan, rules = self.planner.plan, self.planner.table.rules
        sentence = ngettext(
            "Learn {known} and you keep {share} of what the {every} index gains",
            "Learn {known} and you keep {share} of what all {every} indices gain",
            len(every),
        )
        share = figures.percentage(share_of_gain(every, plan.indices))
        detail = [
            _("{system} at {table}.").format(system=plan.system.name, table=rules.name),
            _("An index is the true count at which a play changes.")
            if plan.system.is_balanced_at(rules)
            else _("An index is the running count at which a play changes."),
            _("Surrender is decided first.") if rules.offers_surrender else "",
        ]
        headline = sentence.format(known=len(plan.indices), share=share, every=len(every))
        return headline, " ".join(detail).strip()

    def _note(self) -> tuple[str, theme.Colour]:
        if self._left_out:
            return left_out_words(self._left_out, _MOST_NAMED), theme.LOSS
        how = _(
            "Change any count to match your book. To bring your own list, put a CSV file with the "
            "columns hand, upcard, index, at_or_above and below in {folder}"
        )
        words = (lengths_words(self.planner.rules), how.format(folder=self._folder))
        return " ".join(words).strip(), theme.MUTED

    def _draw_list(self, canvas: Canvas, area: FRect, every: tuple[Index, ...]) -> None:
        heading, listed = rows(area, 22, REST, gap=4)
        indices, ours = self.planner.plan.indices, {index.key: index.count for index in every}
        if not indices:
            canvas.text(_("With none, you play by the chart."), listed.center, 18, align="center")
        for row, place in self._list.show(self.ui, listed, gap=4):
            index = indices[row]
            choice, gain = columns(place, REST, 150, gap=8)
            command = Command(f"index {row}", _words(index))
            adjust = partial(self._step, row)
            shown = figures.signed(index.count)
            self.ui.choice(choice, self.number(command, shown, adjust, partial(self._set, row)), 56)
            note = figures.percentage(share_of_gain(every, [index]), 1)
            if ours.get(index.key, index.count) != index.count:
                note = _("Ours is {count}").format(count=figures.signed(ours[index.key]))
            loses = index.gain <= -LEAST_GAIN
            note, ink = (_("Worse than the chart"), theme.LOSS) if loses else (note, theme.MUTED)
            canvas.label(note, gain, 16, ink, align="right")
            if row == self._list.first:
                at = (gain.right, heading.centery)
                canvas.text(_("Share of the gain"), at, 15, theme.MUTED, align="right")

    def _step(self, row: int, step: int) -> None:
        self._set(row, self.planner.plan.indices[row].count + step)


def _draw_shares(canvas: Canvas, area: FRect, every: tuple[Index, ...]) -> None:
    """How quickly the gain comes with the first few."""
    counts = [count for count in _ROUND_NUMBERS if count < len(every)]
    for count, line in zip(counts, rows(area, *[REST] * len(_ROUND_NUMBERS)), strict=False):
        name, track, figure = columns(line, 104, REST, 48, gap=8)
        share = share_of_gain(every, every[:count])
        canvas.text(
            _("The best {number}").format(number=count),
            name.midleft,
            16,
            theme.MUTED,
            width=name.width,
        )
        canvas.box(FRect(track.left, line.centery - 6, track.width, 12), theme.RAISED, 3)
        canvas.box(FRect(track.left, line.centery - 6, track.width * share, 12), theme.SAGE, 3)
        canvas.text(figures.percentage(share), figure.midright, 16, align="right")


def _words(index: Index) -> str:
    return _("{hand}: {below}, but {above} from").format(
        hand=labels.cell(index.cell),
        below=labels.action(index.below, inline=True),
        above=labels.action(index.at_or_above, inline=True),
    )
