"""The commands that read the data folder: `tables`, `history` and `stats`."""

import csv
import io
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from bjgame.coach import luck
from bjgame.coach.tally import Tally
from bjgame.play.statistics import ALL_CHIPS, Statistics
from bjgame.storage.history import Entry
from bjgame.storage.save import Save
from bjgame.storage.tables import list_tables
from bjgame.text import figures, table_terms
from bjgame.text.actions import recorded_actions

_COLUMNS = ("round", "time", "table", "stakes", "bet", "player", "dealer", "actions", "net")
_NO_ROUNDS = "No rounds yet: run `bjgame` and play one."


def tables(folder: Path) -> int:
    """List every table in plain words, and each broken rule file with its fault."""
    found, faults = list_tables(folder)
    width = max(20, min(shutil.get_terminal_size().columns, 100) - 4)
    for table in found:
        print(f"{table.short_name}: {table.rules.name}")
        description = textwrap.fill(" ".join(table_terms.description(table.rules)), width)
        print(textwrap.indent(description, "    "))
    print(f"\nYour own tables are the .toml files in {folder / 'tables'}")
    for fault in faults:
        print(f"bjgame: {fault}", file=sys.stderr)
    return 0


def history(folder: Path, as_csv: bool) -> int:
    """Print every round, oldest first, a line at a time."""
    with Save.reading(folder) as save:
        if as_csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8")
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerow(_COLUMNS)
            writer.writerows(_csv_row(entry) for entry in save.entries())
        else:
            for line in _history_lines(save):
                print(line)
    return 0


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize() + 0:f}"


def _actions(entry: Entry) -> str:
    return " ".join(decision.action for decision in entry.played.record.decisions)


def _csv_row(entry: Entry) -> tuple[object, ...]:
    played, record = entry.played, entry.played.record
    name = record.rules.name
    # A spreadsheet would take these for a formula, a number or a date.
    if name.lstrip()[0] in "=+-@" or not any(letter.isalpha() for letter in name):
        name = f"'{name}"
    return (
        *(played.number, entry.time, name, record.rules.stakes, record.bet),
        *(entry.player, entry.dealer, _actions(entry), _plain(played.net)),
    )


def _history_lines(save: Save) -> Iterator[str]:
    rebuys = save.rebuys()
    row = "{:>6}  {:<16}  {:<16} {:>5} {:>7}  {:<18}  {:<14}  {}".format
    number = 0
    for number, entry in enumerate(save.entries(), 1):
        if number == 1:
            yield row("Round", "Time", "Table", "Bet", "Net", "Player", "Dealer", "Actions")
        played, record = entry.played, entry.played.record
        time = f"{datetime.fromisoformat(entry.time).astimezone():%Y-%m-%d %H:%M}"
        stake = (record.rules.name, record.bet, figures.signed(played.net).replace("−", "-"))
        taken = " ".join(recorded_actions(record))
        yield row(played.number, time, *stake, entry.player, entry.dealer, taken).rstrip()
        while rebuys and rebuys[0].after_round <= played.number:
            yield f"{'':8}Rebuy of {figures.amount(rebuys.pop(0).chips)} chips"
    if not number:
        yield _NO_ROUNDS


def stats(folder: Path, as_json: bool) -> int:
    """Print the results by table, grading in memory any rounds that the game has not."""
    with Save.reading(folder) as save:
        statistics = Statistics(save)
        while rounds := statistics.ungraded():
            from bjgame.coach.grading import grade

            statistics.add(map(grade, rounds))
        scopes = [(scope, statistics.tally(scope.key)) for scope in statistics.scopes()]
    by_table = [(scope, tally) for scope, tally in scopes if scope.key != ALL_CHIPS]
    if as_json:
        listed = [{"table": s.name, "stakes": s.rules.stakes, **_figures(t)} for s, t in by_table]
        added = (
            "rounds",
            "net",
            "house_edge_cost",
            "mistake_cost",
            "luck",
            "decisions",
            "mistakes",
        )
        totals = {key: sum(table[key] for table in listed) for key in added}
        print(json.dumps({**totals, "tables": listed}, indent=2, default=float))
        return 0
    if sum(scope.rules.plays_for_chips for scope, _ in by_table) > 1:
        by_table = scopes
    reports = [_report(scope.name, scope.rules.stakes, tally) for scope, tally in by_table]
    print("\n\n".join(reports) or _NO_ROUNDS)
    return 0


def _figures(tally: Tally) -> dict[str, Any]:
    return {
        "rounds": tally.rounds,
        "net": tally.net,
        "house_edge_cost": tally.edge_cost,
        "mistake_cost": tally.mistake_cost,
        "luck": tally.luck,
        "luck_in_standard_deviations": luck.deviations(tally),
        "decisions": tally.decisions,
        "mistakes": tally.mistakes,
    }


def _report(name: str, stakes: str, tally: Tally) -> str:
    lines = [f"{name}: {figures.counted(tally.rounds, 'round')}, in {stakes}"]
    lines += [f"{luck.summary(tally)}.", luck.how_unusual(tally), luck.accuracy(tally)]
    for mistake in tally.costliest[:3]:
        what = f"{mistake.situation}: {mistake.action} instead of {mistake.play}"
        lines.append(f"  Round {mistake.round_number}, {what}, cost {mistake.cost:,.2f}")
    return "\n  ".join(lines)
