"""The player's games side by side: the list, and what the background has found of each."""

import os
import sys
from collections import deque
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bjgame.counting import games, ranking
from bjgame.counting.games import Game, Outcome
from bjgame.counting.plan import USUAL_SPREAD, first_plan, plays_alike
from bjgame.counting.planning import Findings
from bjgame.counting.systems import CountSystem
from bjgame.jobs import Reporter, Task, Worker
from bjgame.language import _
from bjgame.play.plans import rules_to_plan_for
from bjgame.rules import Rules
from bjgame.rules.option import RuleError
from bjgame.simulation.run import cores
from bjgame.simulation.workers import as_finished
from bjgame.storage import stored
from bjgame.storage.listings import Listing, brief_name, name_of
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, shorthand_key, table_with_key

_MOST_WORKERS = 4
_REMEMBERED = 120


def listed_rules(table: Table, listing: Listing) -> Rules:
    """The rules to plan for, within the listing's limits if it has its own."""
    rules = rules_to_plan_for(table)
    if not (listing.limits and rules.plays_for_chips):
        return rules
    return replace(rules, min_bet=listing.limits[0], max_bet=listing.limits[1])


class Row(NamedTuple):
    """One of the list, by its `number` there. It has a `fault` if its table cannot be read."""

    number: int
    name: str
    game: Game | None
    fault: str = ""


class Comparison:
    """The `listings`, `bankroll` and `risk` are in the save. Nothing runs but by `work`."""

    def __init__(self, save: Save, worker: Worker, folder: Path, system: CountSystem) -> None:
        self._save, self._worker, self._folder, self.system = save, worker, folder, system
        self.listings = save.get(stored.COMPARED)[: games.MOST_GAMES]
        usual = games.USUAL_BANKROLL, games.USUAL_RISK
        self.bankroll, self.risk = save.get(stored.COMPARED_AT) or usual
        self._tables: dict[str, Table] = {}
        self._outcomes: dict[Game, Outcome] = {}
        self._found: dict[Rules, Findings] = {}
        self._arrivals = deque[Outcome]()
        self._run: tuple[list[Game], Task[None]] | None = None
        self._list_rows()

    def add(self, listings: list[Listing]) -> None:
        """Add to the list, or raise `RuleError` and add none if it would be too long."""
        every = list(dict.fromkeys((*self.listings, *listings)))
        if len(every) > games.MOST_GAMES:
            words = _("At most {most} tables can be compared, not {number}.")
            raise RuleError(words.format(most=games.MOST_GAMES, number=len(every)))
        self.listings = every
        self._keep()

    def change(self, number: int, listing: Listing | None) -> None:
        """Put another listing in the place of one, or none."""
        self.listings[number : number + 1] = [listing] if listing else []
        self._keep()

    def compare_at(self, bankroll: int, risk: float) -> None:
        """Change what every game is played with."""
        self.bankroll, self.risk = bankroll, risk
        self._keep()

    def _keep(self) -> None:
        self._save.put(stored.COMPARED, list(self.listings))
        self._save.put(stored.COMPARED_AT, (self.bankroll, self.risk))
        self._save.commit()
        self._list_rows()

    def _list_rows(self) -> None:
        self._rows = [self._row(*each) for each in enumerate(self.listings)]
        self._rank()

    def _row(self, number: int, listing: Listing) -> Row:
        try:
            if listing.key not in self._tables:
                self._tables[listing.key] = table_with_key(listing.key, self._folder)
            table = self._tables[listing.key]
            rules = listed_rules(table, listing)
        except RuleError as error:
            return Row(number, Path(listing.key).stem, None, str(error))
        plan = replace(
            first_plan(rules),
            system=self.system,
            bankroll=self.bankroll,
            is_own_bankroll=True,
            risk=self.risk,
            spread=listing.spread or USUAL_SPREAD,
            rounds_per_hour=listing.pace,
        )
        return Row(number, brief_name(table), Game(name_of(table, listing), rules, plan))

    def _rank(self) -> None:
        self.in_order = ranking.ranked(filter(None, (self.outcome(row.game) for row in self._rows)))
        order = [each.game for each in self.in_order]
        self.places = dict(zip(order, ranking.places(self.in_order), strict=True))
        self.rows = sorted(
            self._rows,
            key=lambda row: order.index(row.game) if row.game in order else len(order),
        )

    def table_of(self, row: Row) -> Table | None:
        """Where a row's game is played: with other limits, in shorthand if that can say it."""
        if not row.game:
            return None
        listing, rules = self.listings[row.number], row.game.rules
        table = self._tables[listing.key]
        if not listing.limits or (rules == table.rules and table.states_limits):
            return table
        within_limits = table_with_key(shorthand_key(rules, limits=True))
        return within_limits if plays_alike(within_limits.rules, rules) else None

    def outcome(self, game: Game | None) -> Outcome | None:
        """What a game wins, once that is known."""
        return self._outcomes.get(game) if game else None

    @property
    def unknown(self) -> list[Game]:
        """The games of the list that have yet to be worked out."""
        return [row.game for row in self._rows if row.game and row.game not in self._outcomes]

    @property
    def has_failed(self) -> bool:
        """Whether the background work ended in an error, which is in the log."""
        return bool(self._run and self._run[1].failed)

    def work(self, also: list[Game]) -> None:
        """Work on the list and then `also` on some other games, and on nothing else."""
        wanted = self.unknown or [game for game in also if game not in self._outcomes]
        if self._run and wanted == [game for game in self._run[0] if game not in self._outcomes]:
            return
        self.stop()
        if wanted:
            # Only the list's games have a head start: the others are played by other indices.
            found = self._found if self.unknown else {}
            started = [replace(game, found=found.get(game.rules, game.found)) for game in wanted]
            self._run = wanted, self._worker.ask_with_progress(partial(self._gather, started))

    def stop(self) -> None:
        """Leave nothing running."""
        if self._run:
            self._run[1].cancel()
        self._run = None

    def advance(self) -> bool:
        """Take in what the background has found; say whether there was anything."""
        if not self._arrivals:
            return False
        outcome = self._arrivals.popleft()
        self._outcomes[outcome.game] = replace(outcome, found=Findings())
        if not outcome.plan.is_own_ramp:
            self._found[outcome.game.rules] = outcome.found
        listed = [row.game for row in self._rows]
        for game in [each for each in list(self._outcomes)[:-_REMEMBERED] if each not in listed]:
            del self._outcomes[game]
        for rules in list(self._found)[: -2 * games.MOST_GAMES]:
            del self._found[rules]
        self._rank()
        return True

    def _gather(self, wanted: list[Game], report: Reporter) -> None:
        """On the worker's thread."""
        jobs = min(cores(), _MOST_WORKERS)
        with closing(as_finished(_out_of_the_way, wanted, jobs, partial(report, 0))) as arrivals:
            for _game, outcome in arrivals:
                self._arrivals.append(outcome)


def _out_of_the_way(game: Game) -> Outcome:
    """In a worker, which gives way to the window."""
    if sys.platform != "win32":
        os.nice(10)
    return games.worked_out(game)
