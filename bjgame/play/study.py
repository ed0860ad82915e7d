"""Working on a plan: a change is answered at once, and what is slow sharpens in the background."""

import random
from collections import deque
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_INDICES, Outlook, Plan
from bjgame.counting.systems import CountSystem
from bjgame.jobs import Reporter, Task, Worker
from bjgame.play import planning
from bjgame.play.tuning import long_work
from bjgame.rules import Rules
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

# By then a six-deck win rate is good to well under 1%, and the processor is let go.
ENOUGH_ROUNDS = 20_000_000


class Study:
    """The plan being worked on for one `table`, and all that is known of it so far.

    Each table's plan is remembered while the study lasts, but is in the save only once it is kept.
    `fault` says why the last change was refused.
    """

    def __init__(self, save: Save, worker: Worker, table: Table, system: CountSystem) -> None:
        self._save, self._worker = save, worker
        self.table = table
        self.plan = replace(planning.first_plan(table.rules), system=system)
        self.fault = ""
        self.forecast: Forecast | None = None
        self.other_game: tuple[Table, Forecast] | None = None
        self._drafts: dict[str, tuple[Plan, int | None]] = {}
        self._samples, self._arrivals = planning.KnownSamples(), deque[tuple[Setup, Sample]]()
        self._is_working = False
        self._search: tuple[Rules, CountSystem, Task[tuple[Index, ...]]] | None = None
        self._run: tuple[Setup, Task[bool]] | None = None
        # How many of the best indices the plan is to take, once they are known.
        self._takes_best: int | None = USUAL_INDICES
        self._take_up_plan()

    def move_to(self, table: Table) -> None:
        """Work on another table. One with no plan yet starts from this one, to compare the two."""
        if table != self.table:
            self._drafts[self.table.key] = self.plan, self._takes_best
            self.other_game = (self.table, self.forecast) if self.forecast else self.other_game
            self.table, self._takes_best = table, self.indices_wanted
            self.plan = replace(self.plan, indices=(), is_own_ramp=False)
            self._take_up_plan()

    def _take_up_plan(self) -> None:
        if self.table.key in self._drafts:
            self.plan, self._takes_best = self._drafts[self.table.key]
        elif kept := self.kept:
            self.plan, self._takes_best = kept, None
        self.plan, self.fault = planning.fitted(self.plan, self.table.rules), ""
        self._refresh()

    def work_on(self, *, is_working: bool) -> None:
        """Say whether the plan is being looked at. If not, nothing is left running."""
        self._is_working = is_working
        self._refresh()

    def change(self, **changes: Any) -> None:
        """Change the plan, unless that makes nonsense of it."""
        changed = replace(self.plan, **changes)
        fault = planning.check_plan(self.table.rules, changed)
        self.fault = fault and f"{fault[0].upper()}{fault[1:]}."
        if not fault:
            self.plan = changed
            self._takes_best = None if "indices" in changes else self._takes_best
            self._refresh()

    def count_by(self, system: CountSystem) -> None:
        """Change the system, and with it every figure that is a count."""
        self._takes_best = self.indices_wanted
        self.plan = replace(
            self.plan, system=system, indices=(), is_own_ramp=False, sit_out_below=None
        )
        self._refresh()

    def take_indices(self, indices: Iterable[Index]) -> None:
        """Make these the plan's indices, each with its gain. Only once `every_index` is known."""
        from bjgame.counting.index_search import with_gains

        self.change(indices=with_gains(self.table.rules, self.plan.system, indices))

    @property
    def indices_wanted(self) -> int:
        """How many indices the plan has, or will have."""
        return len(self.plan.indices) if self._takes_best is None else self._takes_best

    @property
    def every_index(self) -> tuple[Index, ...] | None:
        """All the indices of this table and system, best first; None until they are known."""
        return self._search[2].result if self._search else None

    @property
    def progress(self) -> float:
        """How much of the search for indices is done."""
        return self._search[2].progress if self._search else 0

    @property
    def has_failed(self) -> bool:
        """Whether the background work ended in an error, which is in the log."""
        return any(job[-1].failed for job in (self._search, self._run) if job)

    @property
    def is_sharpening(self) -> bool:
        """Whether rounds are being simulated."""
        return bool(self._run and not self._run[1].is_finished)

    @property
    def kept(self) -> Plan | None:
        """The plan that the save has for this table."""
        return planning.kept_plan(self._save, self.table.key, self.table.rules)

    @property
    def is_ready(self) -> bool:
        """Whether the plan has its indices and its bets."""
        return self._takes_best is None and (self.forecast is not None or self.plan.is_own_ramp)

    @property
    def is_kept(self) -> bool:
        """Whether the plan is the one in the save."""
        return self.plan == self._kept

    def keep(self) -> None:
        """Make this the player's plan at the table."""
        sample = self._samples.get(planning.setup_of(self.table.rules, self.plan))
        outlook = Outlook.of(sample, self.table.rules, self.plan.plays_at) if sample else None
        planning.keep_plan(self._save, self.table.key, self.plan, outlook)
        self._refresh()

    def forget(self) -> None:
        """Leave the table with no plan."""
        planning.keep_plan(self._save, self.table.key, None)
        self._refresh()

    def advance(self) -> bool:
        """Take in what the background has found; say whether there was anything."""
        has_indices = self._takes_best is not None and self.every_index is not None
        has_news = has_indices or bool(self._arrivals)
        while self._arrivals:
            self._samples.add(*self._arrivals.popleft())
        if has_news:
            self._refresh(is_sharper=not has_indices)
        return has_news

    def _refresh(self, *, is_sharper: bool = False) -> None:
        rules, self._kept = self.table.rules, self.kept
        self._search_for_indices()
        if self._takes_best is not None and (every := self.every_index) is not None:
            self.plan = replace(self.plan, indices=every[: self._takes_best])
            self._takes_best = None
        setup = planning.setup_of(rules, self.plan) if self._takes_best is None else None
        sample = self._samples.get(setup) if setup else None
        # A plan that has been kept stays as it is until the player changes it.
        if sample and not self.is_kept:
            self.plan = planning.with_best_ramp(sample, self.plan, rules, steady=is_sharper)
        self.forecast = forecast(sample, self.plan, rules) if sample else None
        done = self.forecast.rounds_simulated if self.forecast else 0
        self._simulate(setup if self._is_working and done < ENOUGH_ROUNDS else None)

    def _search_for_indices(self) -> None:
        wanted = self.table.rules, self.plan.system
        if self._search and (
            self._search[:2] != wanted or not (self._is_working or self.every_index)
        ):
            self._search[2].cancel()
            self._search = None
        if self._is_working and not self._search:
            self._simulate(None)
            self._search = *wanted, self._worker.ask_with_progress(partial(_find_indices, *wanted))

    def _simulate(self, setup: Setup | None) -> None:
        if self._run and self._run[0] != setup:
            self._run[1].cancel()
            self._run = None
        if setup and not self._run:
            self._run = setup, self._worker.ask_with_progress(partial(self._gather, setup))

    @long_work()
    def _gather(self, setup: Setup, report: Reporter) -> bool:
        """On the worker's thread. It ends by being cancelled."""
        from bjgame.simulation.run import cores, samples

        # One core is left to the window, and a third worker would take it past 250 MB.
        jobs = max(1, min(cores() - 1, 2))
        batches = samples(setup, random.getrandbits(60), jobs=jobs, while_waiting=lambda: report(0))
        with closing(batches):
            for batch in batches:
                self._arrivals.append((setup, batch))
                report(0)
        return True


@long_work()
def _find_indices(rules: Rules, system: CountSystem, report: Reporter) -> tuple[Index, ...]:
    from bjgame.counting.index_search import find_indices

    return find_indices(rules, system, report) if rules.has_count else ()
