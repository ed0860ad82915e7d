"""The `stats` command: luck and skill at each table, in words or as JSON."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from bjgame.cli.history import NO_ROUNDS
from bjgame.cli.streams import complain
from bjgame.coach import reports
from bjgame.coach.tally import Tally
from bjgame.coach.yardstick import Skill
from bjgame.language import _, ngettext
from bjgame.play import tour
from bjgame.play.background_grading import grade_each
from bjgame.play.statistics import ALL_CHIPS, Scope, Statistics
from bjgame.storage.folder import LOG_NAME
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.text import figures

_WORTH_TELLING = 1000  # rounds to grade: about a second
_NOT_ADDED_UP = ("luck_in_standard_deviations", "errors")


def stats(player: Player, folder: Path, as_json: bool) -> int:
    """Print the results by table, grading in memory any rounds that the game has not."""
    with Save.reading(player.folder) as save:
        statistics = Statistics(save, seeks_trophies=as_json)
        _catch_up(statistics, folder)
        cups = tour.cups(save)
        scopes = [(scope, statistics.tally(scope.key)) for scope in statistics.scopes()]
    practice = [(scope, tally) for scope, tally in scopes if scope.is_practice]
    scopes = [(scope, tally) for scope, tally in scopes if not scope.is_practice]
    by_table = [(scope, tally) for scope, tally in scopes if scope.key != ALL_CHIPS]
    if as_json:
        listed = [{"table": s.name, "stakes": s.rules.stakes, **_figures(t)} for s, t in by_table]
        added = [key for key in _figures(Tally()) if key not in _NOT_ADDED_UP]
        totals = {key: sum(table[key] for table in listed) for key in added}
        kept = {
            "trophies": list(statistics.trophies.record.won),
            "cups": [stop.id for stop in tour.stops() if stop.id in cups],
        }
        apart = [{"table": scope.rules.name, **_figures(tally)} for scope, tally in practice]
        everything = {**totals, "tables": listed, **kept} | ({"practice": apart} if apart else {})
        print(json.dumps(everything, indent=2, default=float))
        return 0
    if sum(scope.rules.plays_for_chips for scope, _tally in by_table) > 1:
        by_table = scopes
    print("\n\n".join(_report(scope, tally) for scope, tally in by_table + practice) or NO_ROUNDS)
    return 0


def _catch_up(statistics: Statistics, folder: Path) -> None:
    with _grading_progress(statistics.rounds_waiting) as advance:
        while rounds := statistics.ungraded():
            batch = grade_each(rounds, folder, statistics.yardsticks(rounds))
            statistics.add(batch.graded, batch.failed)
            advance(len(rounds))
    if left_out := statistics.rounds_left_out:
        words = ngettext(
            "this leaves out {number} round that could not be graded; see {log}",
            "this leaves out {number} rounds that could not be graded; see {log}",
            left_out,
        ).format(number=figures.number(left_out), log=folder / LOG_NAME)
        complain(words)


@contextmanager
def _grading_progress(waiting: int) -> Iterator[Callable[[int], None]]:
    """For a long wait, a bar on a terminal and a line elsewhere; and what moves the bar on."""
    words = _("Grading {rounds} first").format(rounds=reports.rounds_words(waiting))
    if waiting >= _WORTH_TELLING and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            yield partial(bar.advance, bar.add_task(words, total=waiting))
        return
    if waiting >= _WORTH_TELLING:
        complain(words)
    yield lambda _rounds: None


def _figures(tally: Tally) -> dict[str, Any]:
    return {
        "rounds": tally.rounds,
        "net": tally.net,
        "counting_gain": tally.counting_gain,
        "house_edge_cost": tally.edge_cost,
        "all_in_cost": tally.all_in_cost,
        "mistake_cost": tally.mistake_cost,
        "side_bet_cost": tally.side_bet_cost,
        "luck": tally.luck,
        "luck_in_standard_deviations": reports.deviations(tally),
        "decisions": tally.decisions,
        "mistakes": tally.mistakes,
        "errors": {kind: tally.errors(kind)._asdict() for kind in Skill},
    }


def _report(scope: Scope, tally: Tally) -> str:
    lines = [f"{scope.name}: {reports.extent(tally, scope.rules)}"]
    lines += [reports.summary(tally), reports.how_unusual(tally), reports.accuracy(tally)]
    for kind, errors in reports.errors_by_skill(tally).items():
        words = _("{skill}: {errors}, cost {cost}.") if errors.wrong else _("{skill}: {errors}.")
        made, cost = reports.errors_words(errors), figures.number(errors.cost, 2)
        lines.append(words.format(skill=kind.label, errors=made, cost=cost))
    for mistake in tally.costliest[:3]:
        cost = figures.number(mistake.cost, 2)
        where = _("Round {number}, cost {cost}.").format(number=mistake.round_number, cost=cost)
        lines.append(f"  {where} {mistake.words}")
    return "\n  ".join(lines).replace("−", "-")
