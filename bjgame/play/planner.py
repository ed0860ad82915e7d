"""Working on a plan: a change is answered at once, and what is slow sharpens in the background."""

import math
from collections import defaultdict, deque
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from bjgame.counting import planning
from bjgame.counting.best_bets import with_bets, with_spots
from bjgame.counting.forecast import Forecast, forecast
from bjgame.counting.indices import Index
from bjgame.counting.plan import USUAL_INDICES, Plan, check_plan, first_plan, fitted
from bjgame.counting.planning import Findings
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import CountError, CountSystem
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
_COUNTS = ("sit_out_below", "enter_at", "leave_below")
# What goes with the player to a table that has no plan yet. The rest is worked out for the table.
_CHOICES = (
    *("system", "rounding", "smallest_bet", "spread", "bankroll", "is_own_bankroll"),
    *("spots", "others", "rounds_per_hour", "trip_hours", "risk", "is_own_smallest_bet"),
    *("counts_aces", "shared_counts", *_COUNTS),
)
_ToRound = tuple[Rules, CountSystem, tuple[Index, ...], int]


class Planner:
    """The plan being worked on for one `table`, under its `rules`, and all that is known of it.

    Each table's changed plan is remembered while the game runs, but is in the save only once it is
    kept. `fault` says why the last change was refused.
    """

    def __init__(self, save: Save, worker: Worker, table: Table, system: CountSystem) -> None:
        self._upkeep, self._save, self._worker = plans.PlanUpkeep(save, worker), save, worker
        self.forecast: Forecast | None = None
        # These are as the player chose them, whatever a table on the way has made of them.
        self._choices: dict[str, Any] = {"system": system}
        self._indices_chosen = USUAL_INDICES
        self._drafts: dict[Table, tuple[Plan, int | None]] = {}
        self._findings = defaultdict[Setup, Findings](Findings)
        self._arrivals = deque[tuple[Setup, Findings]]()
        self._is_working = False
        self._search: tuple[Rules, CountSystem, Task[tuple[Index, ...]]] | None = None
        self._rounding: tuple[_ToRound, Task[tuple[Index, ...]]] | None = None
        self._run: tuple[Setup, Task[None]] | None = None
        # The plan as it was when its bets were last chosen, and what is simulated for it.
        self._settled: tuple[Plan, Setup] | None = None
        self.open(table)

    def open(self, table: Table) -> None:
        """Start at a table. Other tables are then tried with the choices in its kept plan."""
        self.move_to(table)
        if self.is_kept and table.rules.has_count:
            self._choices = {name: getattr(self.plan, name) for name in _CHOICES}
            self._indices_chosen = len(self.plan.exact_indices)

    def move_to(self, table: Table) -> None:
        """Go on to another table, with the choices made so far."""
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
        if is_working != self._is_working:
            self._is_working = is_working
            self._refresh()

    def change(self, **changes: Any) -> None:
        """Change the plan, unless that makes nonsense of it."""
        plan = replace(self.plan, **changes)
        if plan.watches and not plan.others and "others" not in changes:
            # With nobody else at the table, no cards would be dealt while the player watched.
            plan, changes = replace(plan, others=1), changes | {"others": 1}
        if self._adopt(plan, self._takes_best):
            self._choices |= {name: changes[name] for name in _CHOICES if name in changes}

    def take_best_bets(self, **changes: Any) -> None:
        """Put ours in place of the player's own bets, with any other changes."""
        self.change(is_own_ramp=False, ramp=Ramp.flat(self.plan.smallest_bet), **changes)

    def take_ramp(self, ramp: Ramp, **changes: Any) -> None:
        """Make these the player's own bets, with any other changes."""
        spots = max(ramp.spots, default=self.plan.spots)
        self.change(ramp=ramp, is_own_ramp=True, risk=None, spots=spots, **changes)

    def play_spots(self, most: int) -> None:
        """Play up to so many spots. The player's own ramp keeps the counts at which it has one."""
        ramp = self.plan.ramp
        by_count = tuple(most if many > 1 else 1 for many in ramp.spots)
        self.change(
            spots=most, ramp=replace(ramp, spots=by_count if max(by_count, default=1) > 1 else ())
        )

    def bet_for_risk(self, risk: float | None) -> None:
        """Bet for a risk of losing the bankroll as it stands; or with None, as usual."""
        plan = self.plan
        if risk is not None:
            self.take_best_bets(risk=risk, bankroll=plan.bankroll, is_own_bankroll=True)
        elif plan.is_own_smallest_bet:
            self.take_best_bets(risk=None)
        else:
            self.take_best_bets(risk=None, smallest_bet=first_plan(self.table.rules).smallest_bet)

    def start_at(self, count: int) -> None:
        """Begin an unbalanced count elsewhere. Every count in the plan moves with it."""
        plan = self.plan
        try:
            system = plan.system.starting_at(count, self.rules)
        except CountError as error:
            self.fault = str(error)
            return
        by = count - math.floor(plan.system.start_at(self.rules))
        if self._adopt(replace(_moved(plan, by), system=system), self._takes_best):
            self._choices |= {name: getattr(self.plan, name) for name in ("system", *_COUNTS)}

    def count_by(self, system: CountSystem) -> None:
        """Change the system, and with it every figure that is a count."""
        if self._adopt(self.plan.counted_by(system), self.indices_wanted):
            reset = ("system", "counts_aces", *_COUNTS)
            self._choices |= {name: getattr(self.plan, name) for name in reset}

    def take_indices(
        self, indices: Iterable[Index], *, written: Iterable[Index] = (), **changes: Any
    ) -> None:
        """Make these the plan's indices, rounded as it says. Only once `every_index` is known.

        Those that the player has `written`, now or before, are theirs to keep under new rules.
        """
        from bjgame.counting.index_search import with_gains

        plan = replace(self.plan, **changes)
        own = plan.own_indices
        if own is None:
            own = planning.written_among(plan.indices, self.every_index or ())
        keys = {index.key for index in (*own, *written)}
        indices = with_gains(self.rules, plan.system, indices)
        own = tuple(index for index in (*indices, *plan.switched_off) if index.key in keys)
        if self._adopt(replace(plan, indices=indices, unrounded=(), own_indices=own), None):
            self._indices_chosen = len(indices) + len(plan.switched_off)
            self._choices["shared_counts"] = plan.shared_counts

    def take_list(self, indices: tuple[Index, ...]) -> None:
        """Play by the player's own list, just as it is."""
        self.take_indices(indices, written=indices, switched_off=(), shared_counts=0)

    def take_best_indices(self) -> None:
        """Put as many of ours in place of the player's own."""
        wanted = self.indices_wanted
        self._adopt(replace(self.plan, own_indices=(), switched_off=()), wanted)

    def switch(self, index: Index) -> None:
        """Switch one of `listed_indices` off, or on again."""
        off = {each.key for each in self.plan.switched_off} ^ {index.key}
        listed = self.listed_indices
        self.take_indices(
            (each for each in listed if each.key not in off),
            switched_off=tuple(each for each in listed if each.key in off),
        )

    def round_indices(self, shared_counts: int) -> None:
        """Round the indices to so many counts; or with 0, give each its own again."""
        self.take_indices(self.plan.exact_indices, shared_counts=shared_counts)

    @property
    def is_rounding(self) -> bool:
        """Whether the indices have yet to be moved to their shared counts."""
        return self.plan.awaits_rounding

    @property
    def listed_indices(self) -> list[Index]:
        """Those and the ones that are switched off, in the order of `every_index`."""
        ranks = {index.key: rank for rank, index in enumerate(self.every_index or ())}
        listed = (*self.plan.exact_indices, *self.plan.switched_off)
        return sorted(listed, key=lambda index: ranks.get(index.key, len(ranks)))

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
        """How many indices the plan lists, or will have."""
        return len(self.listed_indices) if self._takes_best is None else self._takes_best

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
        tasks = (job[-1] for job in (self._search, self._rounding, self._run) if job)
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
        sample = self._findings[self._setup()[0]].sample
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
        is_rounded = self._rounding is not None and self._rounding[1].result is not None
        has_news = has_indices or is_rounded or bool(self._arrivals)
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
            self.plan = replace(self.plan, indices=every[: self._takes_best], unrounded=())
            self._takes_best = None
        self._round(is_working=is_working)
        self.forecast = None
        if self._takes_best is not None or self._awaits_upkeep or self.is_rounding:
            self._simulate(None)
            return
        setup, plan = self._setup()
        found = self._findings[setup]
        if plan and found.for_bets:
            # A plan that has been kept stays as it is until the player changes it.
            if not (self.is_kept or self._is_settled):
                self.plan = with_bets(plan, self.rules, found.for_bets)
                self._settled = self.plan, setup
            self.forecast = forecast(found.sample, self.plan, self.rules)
        self._simulate(setup if is_working and found.sample.rounds < ENOUGH_ROUNDS else None)

    @property
    def _is_settled(self) -> bool:
        return self._settled is not None and self._settled[0] is self.plan

    def _setup(self) -> tuple[Setup, Plan | None]:
        """What to simulate now, and the plan with its spots: None while one spot is tried."""
        plan, rules = self.plan, self.rules
        if self._settled and self._is_settled:
            return self._settled[1], plan
        if not self.is_kept and (trial := planning.trial_setup(rules, plan)):
            if not (on_one_spot := self._findings[trial].for_bets):
                return trial, None
            plan = with_spots(plan, rules, on_one_spot)
        return planning.setup_of(rules, plan), plan

    def _search_for_indices(self, *, is_working: bool) -> None:
        wanted = self.rules, self.plan.system
        if self._search and (self._search[:2] != wanted or not (is_working or self.every_index)):
            self._search[2].cancel()
            self._search = None
        if is_working and not self._search:
            self._simulate(None)
            self._search = *wanted, self._worker.ask_with_progress(partial(_find_indices, *wanted))

    def _round(self, *, is_working: bool) -> None:
        """Rounding takes longer than a frame, so it is the worker's."""
        plan = self.plan
        wanted = self.rules, plan.system, plan.indices, plan.shared_counts
        if self._rounding and self._rounding[0] != wanted:
            self._rounding[1].cancel()
            self._rounding = None
        if self._rounding and (rounded := self._rounding[1].result) is not None:
            self.plan, self._rounding = plan.with_rounded(rounded), None
        elif self.is_rounding and is_working and not self._rounding:
            self._rounding = wanted, self._worker.ask(partial(_rounded, wanted))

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


def _moved(plan: Plan, by: int) -> Plan:
    """The same way of playing, for a count that runs so much higher."""

    def moved(indices: tuple[Index, ...]) -> tuple[Index, ...]:
        return tuple(replace(index, count=index.count + by) for index in indices)

    counts = {name: getattr(plan, name) for name in _COUNTS}
    steps = tuple((count + by, chips) for count, chips in plan.ramp.steps)
    return replace(
        plan,
        ramp=replace(plan.ramp, steps=steps),
        indices=moved(plan.indices),
        unrounded=moved(plan.unrounded),
        switched_off=moved(plan.switched_off),
        own_indices=plan.own_indices and moved(plan.own_indices),
        edges=None,
        **{name: count + by for name, count in counts.items() if count is not None},
    )


def _batches(found: Findings) -> int:
    return found.batches


def _rounded(wanted: _ToRound) -> tuple[Index, ...]:
    from bjgame.counting.shared_counts import rounded_indices

    return rounded_indices(*wanted).indices


def _find_indices(rules: Rules, system: CountSystem, report: Reporter) -> tuple[Index, ...]:
    from bjgame.counting.index_search import find_indices

    return find_indices(rules, system, report)
