"""Working on a plan: a change is answered at once, and what is slow sharpens in the background."""

from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from bjgame.counting import planning
from bjgame.counting.best_bets import with_bets
from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_INDICES, Plan, check_plan, first_plan, fitted
from bjgame.counting.planning import Findings
from bjgame.counting.systems import CountSystem
from bjgame.jobs import Reporter, Task, Worker
from bjgame.language import _
from bjgame.play import plans
from bjgame.rules import Rules
from bjgame.simulation.run import cores, samples
from bjgame.simulation.setup import Setup
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

# By then a six-deck win rate is good to well under 1%, and the processor is let go.
ENOUGH_ROUNDS = 20_000_000
_SETUPS_REMEMBERED = 64
# What goes with the player to a table that has no plan yet. The rest is worked out for the table.
_CHOICES = (
    *("system", "rounding", "smallest_bet", "spread", "bankroll", "is_own_bankroll"),
    *("sit_out_below", "spots", "others", "rounds_per_hour", "trip_hours"),
)


class Planner:
    """The plan being worked on for one `table`, under its `rules`, and all that is known of it.

    Each table's changed plan is remembered while the game runs, but is in the save only once it is
    kept. `fault` says why the last change was refused.
    """

    def __init__(self, save: Save, worker: Worker, table: Table, system: CountSystem) -> None:
        self._upkeep, self._save, self._worker = plans.PlanUpkeep(save, worker), save, worker
        self.forecast: Forecast | None = None
        self.other_game: tuple[Table, Forecast] | None = None
        # These are as the player chose them, whatever a table on the way has made of them.
        self._choices: dict[str, Any] = {"system": system}
        self._indices_chosen = USUAL_INDICES
        self._drafts: dict[Table, tuple[Plan, int | None]] = {}
        self._findings = defaultdict[Setup, Findings](Findings)
        self._arrivals = deque[tuple[Setup, Findings]]()
        self._is_working = False
        self._search: tuple[Rules, CountSystem, Task[tuple[Index, ...]]] | None = None
        self._run: tuple[Setup, Task[None]] | None = None
        self.open(table)

    def open(self, table: Table) -> None:
        """Start at a table. Other tables are then tried with the choices in its kept plan."""
        self._take_up(table)
        if self.is_kept and table.rules.has_count:
            self._choices = {name: getattr(self.plan, name) for name in _CHOICES}
            self._indices_chosen = len(self.plan.indices)

    def move_to(self, table: Table) -> None:
        """Go on to another table, and compare it with this one."""
        if self.forecast and self.plan.has_bets:
            self.other_game = self.table, self.forecast
        self._take_up(table)

    def _take_up(self, table: Table) -> None:
        self.table, self.rules, self.fault = table, plans.rules_to_plan_for(table), ""
        self._awaits_upkeep = plans.is_outdated(self._save, table)
        # How many of the best indices the plan is to take, once they are known.
        self._takes_best: int | None = None
        if table in self._drafts:
            plan, self._takes_best = self._drafts[table]
        elif kept := plans.stored_plan(self._save, table):
            plan = kept
        else:
            plan = replace(first_plan(table.rules), **self._choices)
            self._takes_best = self._indices_chosen
        self.plan = fitted(plan, self.rules)
        self._refresh()

    def work_on(self, *, is_working: bool) -> None:
        """Say whether the plan is being looked at. If not, nothing is left running."""
        self._is_working = is_working
        self._refresh()

    def change(self, **changes: Any) -> None:
        """Change the plan, unless that makes nonsense of it."""
        if self._adopt(replace(self.plan, **changes), self._takes_best):
            self._choices |= {name: changes[name] for name in _CHOICES if name in changes}

    def count_by(self, system: CountSystem) -> None:
        """Change the system, and with it every figure that is a count."""
        if self._adopt(self.plan.counted_by(system), self.indices_wanted):
            self._choices |= {"system": system, "sit_out_below": None}

    def take_indices(self, indices: Iterable[Index], *, written: Iterable[Index] = ()) -> None:
        """Make these the plan's indices. Only once `every_index` is known.

        Those that the player has `written`, now or before, are theirs to keep under new rules.
        """
        from bjgame.counting.index_search import with_gains

        own = self.plan.own_indices
        if own is None:
            own = planning.written_among(self.plan.indices, self.every_index or ())
        keys = {index.key for index in (*own, *written)}
        indices = with_gains(self.rules, self.plan.system, indices)
        own = tuple(index for index in indices if index.key in keys)
        if self._adopt(replace(self.plan, indices=indices, own_indices=own), None):
            self._indices_chosen = len(indices)

    def take_best_indices(self) -> None:
        """Put as many of ours in place of the player's own."""
        self._adopt(replace(self.plan, own_indices=()), self.indices_wanted)

    def _adopt(self, plan: Plan, takes_best: int | None) -> bool:
        self.fault = check_plan(self.rules, plan)
        if self._awaits_upkeep:
            self.fault = _("Your plan is being worked out again, for this table's new rules.")
        if not self.fault:
            self.plan, self._takes_best = self._drafts[self.table] = plan, takes_best
            self._refresh()
        return not self.fault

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
        task = self._search[2] if self._search else self._upkeep.task_at(self.table)
        return task.progress if task else 0

    @property
    def has_failed(self) -> bool:
        """Whether the background work ended in an error, which is in the log."""
        tasks = (job[-1] for job in (self._search, self._run) if job)
        return any(task and task.failed for task in (*tasks, self._upkeep.task_at(self.table)))

    @property
    def is_sharpening(self) -> bool:
        """Whether rounds are being simulated."""
        return bool(self._run and not self._run[1].is_finished)

    @property
    def kept(self) -> Plan | None:
        """The plan that the player goes by at this table."""
        return plans.plan_at(self._save, self.table)

    @property
    def is_kept(self) -> bool:
        """Whether the plan is that one."""
        return self.plan == self.kept

    @property
    def is_ready(self) -> bool:
        """Whether the plan has its indices and its bets."""
        return self.is_kept or (self.forecast is not None and self.plan.has_bets)

    def keep(self) -> None:
        """Make this the player's plan at the table, once it `is_ready`."""
        sample = self._findings[planning.setup_of(self.rules, self.plan)].sample
        plan = planning.as_simulated(self.plan, self.rules, sample)
        plans.keep_plan(self._save, self.table.key, plan)
        self._drafts.pop(self.table, None)

    def forget(self) -> None:
        """Leave the table with no plan."""
        plans.keep_plan(self._save, self.table.key, None)
        self._refresh()

    def advance(self) -> bool:
        """Take in what the background has found; say whether there was anything."""
        if self._awaits_upkeep:
            self._upkeep.advance(self.table)
            if not plans.is_outdated(self._save, self.table):
                self.open(self.table)
            return not self._awaits_upkeep
        has_indices = self._takes_best is not None and self.every_index is not None
        has_news = has_indices or bool(self._arrivals)
        while self._arrivals:
            setup, found = self._arrivals.popleft()
            self._findings[setup] = max(self._findings.pop(setup, found), found, key=_batches)
        while len(self._findings) > _SETUPS_REMEMBERED:
            del self._findings[next(iter(self._findings))]
        if has_news:
            self._refresh()
        return has_news

    def _refresh(self) -> None:
        is_working = self._is_working and not self._awaits_upkeep
        self._search_for_indices(is_working=is_working)
        if self._takes_best is not None and (every := self.every_index) is not None:
            self.plan, self._takes_best = (
                replace(self.plan, indices=every[: self._takes_best]),
                None,
            )
        setup, self.forecast = planning.setup_of(self.rules, self.plan), None
        if self._takes_best is not None or self._awaits_upkeep:
            self._simulate(None)
            return
        found = self._findings[setup]
        if found.for_bets:
            # A plan that has been kept stays as it is until the player changes it.
            if not self.is_kept:
                self.plan = with_bets(self.plan, self.rules, found.for_bets)
            self.forecast = forecast(found.sample, self.plan, self.rules)
        self._simulate(setup if is_working and found.sample.rounds < ENOUGH_ROUNDS else None)

    def _search_for_indices(self, *, is_working: bool) -> None:
        wanted = self.rules, self.plan.system
        if self._search and (self._search[:2] != wanted or not (is_working or self.every_index)):
            self._search[2].cancel()
            self._search = None
        if is_working and not self._search:
            self._simulate(None)
            self._search = *wanted, self._worker.ask_with_progress(partial(_find_indices, *wanted))

    def _simulate(self, setup: Setup | None) -> None:
        if self._run and self._run[0] != setup:
            self._run[1].cancel()
            self._run = None
        if setup and not self._run:
            work = partial(self._gather, setup, self._findings[setup])
            self._run = setup, self._worker.ask_with_progress(work)

    def _gather(self, setup: Setup, found: Findings, report: Reporter) -> None:
        """On the worker's thread, from where the last run stopped. It ends by being cancelled."""
        # One core is left to the window, and a third worker would take it past 250 MB.
        jobs, wait = max(1, min(cores() - 1, 2)), partial(report, 0)
        batches = samples(setup, planning.SEED, jobs=jobs, first=found.batches, while_waiting=wait)
        with closing(batches):
            for batch in batches:
                found = found.plus(batch)
                self._arrivals.append((setup, found))
                report(0)


def _batches(found: Findings) -> int:
    return found.batches


def _find_indices(rules: Rules, system: CountSystem, report: Reporter) -> tuple[Index, ...]:
    from bjgame.counting.index_search import find_indices

    return find_indices(rules, system, report)
