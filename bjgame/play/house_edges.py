"""What the tables on the screen cost: house edges, worked out in the background."""

from collections.abc import Callable
from functools import partial

from bjgame.jobs import Task, Worker
from bjgame.language import _
from bjgame.odds.side_bets import edge_off_the_top
from bjgame.rules import Rules, side_bets
from bjgame.text import figures, table_terms

_KEPT = 600


def side_bet_terms(rules: Rules) -> list[str]:
    """For each side bet, what it pays and its house edge."""
    terms = []
    for kind in side_bets.offered(rules):
        edge = edge_off_the_top(rules, kind)
        whose = _("House edge {size}.") if edge >= 0 else _("Player edge {size}.")
        cost = whose.format(size=figures.percentage(abs(edge), 2))
        terms.append(f"{table_terms.sentence(rules, kind)} {cost}")
    return terms


def _house_edge(rules: Rules) -> float:
    from bjgame.odds.edge import house_edge  # on the worker, since it brings NumPy

    return house_edge(rules)


class HouseEdges:
    """Whatever was asked for last is worked out first, and ahead of the worker's other tasks."""

    def __init__(self, worker: Worker, work_out: Callable[[Rules], float] = _house_edge) -> None:
        self._worker, self._work_out = worker, work_out
        self._tasks: dict[Rules, Task[float]] = {}
        self._known: dict[Rules, float | None] = {}
        self._on_screen: set[Rules] = set()

    def of(self, rules: Rules) -> float | None:
        """A table's house edge; None until it has been worked out, or if it cannot be."""
        self._on_screen.add(rules)
        if rules in self._known:
            return self._known[rules]
        if rules not in self._tasks:
            self._tasks[rules] = self._worker.ask(partial(self._work_out, rules), first=True)
        if not self._tasks[rules].is_finished:
            return None
        if len(self._known) == _KEPT:
            del self._known[next(iter(self._known))]
        self._known[rules] = self._tasks.pop(rules).result
        return self._known[rules]

    def words(self, rules: Rules) -> str:
        """A table's house edge in words; empty until it has been worked out."""
        if (edge := self.of(rules)) is not None:
            return figures.edge(edge)
        return _("house edge unknown") if rules in self._known else ""

    def drop_unseen(self) -> None:
        """Between frames: give up the unfinished edges that the last drawing did not ask for."""
        if not self._on_screen:
            return  # nothing has been drawn, so the screen is as it was
        for rules in self._tasks.keys() - self._on_screen:
            self._tasks.pop(rules).cancel()
        self._on_screen.clear()
