"""Which indices to learn, and at what counts."""

from pathlib import Path

from pygame import FRect

from bjgame.counting import verdict
from bjgame.counting.index_files import OwnIndices, left_out_words, own_indices, pasted_indices
from bjgame.counting.indices import Index, lengths_words, share_of_gain
from bjgame.counting.keeping_count import why_no_count
from bjgame.counting.shared_counts import Rounded
from bjgame.counting.systems import CountError
from bjgame.gui.host import FAILED, Sheet
from bjgame.gui.screens.strategy.index_list import IndexList
from bjgame.gui.screens.strategy.tab import PlanTab
from bjgame.gui.screens.strategy.writing import Writing
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import Choice, stepped
from bjgame.language import _, lazy, ngettext
from bjgame.play.planner import Planner
from bjgame.text import figures

_HOW_MANY = Command("how many", lazy("Indices to learn"))
_SOURCE = Command("source", lazy("Take from"))
_ROUNDED, _LIST = Command("rounded", lazy("Round to")), Command("list", lazy("Your list"))
_FOLDER, _SUFFIXES = "indices", (".csv", ".tsv", ".md", ".txt")
_LONGEST, _MOST_NAMED = 20_000, 4
_ROUND_NUMBERS = (1, 3, 6, 12, 18, 30, 50)
_SHARED_COUNTS = (0, 1, 2)


class IndicesTab(PlanTab):
    """The plan's indices, and where they come from."""

    def __init__(self, sheet: Sheet, planner: Planner) -> None:
        super().__init__(sheet, planner)
        self._folder = self.services.folder / _FOLDER
        files = (each for each in self._folder.glob("*") if each.suffix.lower() in _SUFFIXES)
        self._sources: list[Path | None] = [None, *sorted(files)]
        self._source: Path | None = None
        self._left_out: dict[int, Index] = {}
        self._list, self._pasted = IndexList(self), Writing(_LIST, _LONGEST, self._read, self._use)

    def fit(self, canvas: Canvas) -> None:
        understood = self._pasted.understood
        self._list.fit(len(understood.indices if understood else self.planner.listed_indices))

    def handle(self, given: Input) -> bool:
        super().handle(given)
        if self.planner.every_index is None or not self.planner.rules.has_count:
            return False
        if self._pasted.handle(self.ui, given):
            return True
        return self._list.handle(given, is_read_only=bool(self._pasted.understood))

    def _learn(self, count: int) -> None:
        """Drop the last, or add the best of those not yet listed."""
        planner = self.planner
        keys = {index.key for index in planner.listed_indices}
        more = [index for index in planner.every_index or () if index.key not in keys]
        planner.take_indices((*planner.plan.exact_indices, *more)[: max(0, count)])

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
        planner.take_list(own.indices)
        self._left_out = own.left_out

    def _round(self, step: int) -> None:
        shared = stepped(_SHARED_COUNTS, self.planner.plan.shared_counts, step)
        self.planner.round_indices(shared)

    def _read(self, text: str) -> OwnIndices:
        return pasted_indices(text, self.planner.rules, self.planner.plan.system)

    def _use(self, own: OwnIndices) -> bool:
        self.planner.take_list(own.indices)
        self._source, self._left_out = None, own.left_out
        return not self.planner.fault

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
                _("For {system} at {table}.").format(system=plan.system.name, table=rules.title),
            )
            self.sheet.explain(canvas, body, *(FAILED if planner.has_failed else waiting))
            return
        left, right = columns(self.lead_with(canvas, body, *self._lead(every)), 360, REST, gap=24)
        *places, line, buttons, shares, note = rows(left, 40, 40, 40, 42, 34, 160, REST, gap=6)
        for place, choice in zip(places, self._choices(), strict=True):
            self.ui.choice(place, choice, room=140)
        self._pasted.draw_line(self.ui, line)
        self._pasted.draw_buttons(self.ui, buttons)
        text, ink = self._note()
        canvas.paragraph(text, note.inflate(-8, 0), 16, ink)
        _draw_shares(canvas, shares.inflate(-8, -4), every)
        if understood := self._pasted.understood:
            self._list.draw_understood(right, understood.indices, every)
        else:
            self._list.draw(right, every)

    def _choices(self) -> list[Choice]:
        planner, known = self.planner, len(self.planner.plan.exact_indices)
        shared = planner.plan.shared_counts
        rounding = ngettext("{number} count", "{number} counts", shared).format(number=shared)
        return [
            self.number(_HOW_MANY, str(known), lambda step: self._learn(known + step), self._learn),
            Choice(_ROUNDED, rounding if shared else _("Not rounded"), self._round),
            Choice(_SOURCE, self._source.name if self._source else self._own_name, self._take_from),
        ]

    @property
    def _own_name(self) -> str:
        plan = self.planner.plan
        is_all_own = plan.indices and len(plan.own_indices or ()) >= len(plan.indices)
        return _("Your list") if is_all_own else _("Our figures")

    def _lead(self, every: tuple[Index, ...]) -> tuple[str, str]:
        plan, rules = self.planner.plan, self.planner.table.rules
        sentence = ngettext(
            "Learn {known} and you keep {share} of what the {every} index gains",
            "Learn {known} and you keep {share} of what all {every} indices gain",
            len(every),
        )
        share = figures.percentage(share_of_gain(every, plan.indices))
        detail = [
            _("{system} at {table}.").format(system=plan.system.name, table=rules.title),
            _("An index is the true count at which a play changes.")
            if plan.system.is_balanced_at(rules)
            else _("An index is the running count at which a play changes."),
            _("Surrender is decided first.") if rules.offers_surrender else "",
        ]
        headline = sentence.format(known=len(plan.indices), share=share, every=len(every))
        return headline, " ".join(detail).strip()

    def _note(self) -> tuple[str, theme.Colour]:
        plan, understood = self.planner.plan, self._pasted.understood
        if self._pasted.fault:
            return self._pasted.fault, theme.LOSS
        if left_out := understood.left_out if understood else self._left_out:
            return left_out_words(left_out, _MOST_NAMED), theme.LOSS
        if understood:
            return _("This is how your list was read. Use it, or clear it."), theme.GOLD
        if self.planner.is_rounding:
            return _("Rounding…"), theme.GOLD
        if plan.shared_counts or plan.switched_off:
            counts = tuple(sorted({index.count for index in plan.indices}))
            share = share_of_gain(self.planner.plan.exact_indices, plan.indices)
            rounding = Rounded(plan.indices, counts, share).words if plan.shared_counts else ""
            return " ".join((rounding, verdict.cost_of_leaving_out(plan))).strip(), theme.GOLD
        how = _(
            "Change any count to match your book, or paste or type a list such as "
            "“16 vs 10, >= 0, Stand; Insurance, 3, Take”. Or put its file in {folder}"
        )
        words = (lengths_words(self.planner.rules), how.format(folder=self._folder))
        return " ".join(words).strip(), theme.MUTED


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
