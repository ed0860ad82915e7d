"""The `log` command: showing the casino log, and changing it."""

import io
import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from bjgame.casino_log import cells, csv_files, totals
from bjgame.casino_log.cells import AmbiguousDateError, DateOrder
from bjgame.casino_log.visits import Changes, LogError, Visit, Visits
from bjgame.cli.launch import asked_table
from bjgame.language import _, in_english
from bjgame.play import casino_log
from bjgame.play.casino_log import KeptPlans
from bjgame.play.plans import bring_up_to_date
from bjgame.rules.ruleset import title_of
from bjgame.storage import visits
from bjgame.storage.players import Player
from bjgame.storage.tables import Table
from bjgame.text import figures

T = TypeVar("T")
_line = "{:>5}  {:<10}  {:<20} {:>6} {:>10} {:>10}  {}".format


def log(args: Namespace, player: Player, folder: Path) -> int:
    """Print the log, or change it as a command such as "log add" asks, even during play."""
    table = asked_table(args.table, folder) if getattr(args, "table", None) else None
    with visits.reading(player.folder) as save:
        logged = visits.logged(save)
        if args.command == "log":
            return _show(list(logged.values()), args)
        if table and (news := bring_up_to_date(save, table)):
            print(news, file=sys.stderr)
        plans = KeptPlans(save, folder, table)
    changes, told = _changes(args, logged, plans, table)
    if changes:
        visits.hand_in(player.folder, changes)
    print(told)
    return 0


def _changes(
    args: Namespace, logged: Visits, plans: KeptPlans, table: Table | None
) -> tuple[Changes, str]:
    if args.command in ("log import", "log attach") and table and not plans.has_plan(table):
        print(_no_plan(table.rules.title), file=sys.stderr)
    if args.command == "log attach":
        return casino_log.attached(logged, plans, table)
    if args.command == "log import":
        sheet = _asking(partial(csv_files.read_visits, args.spreadsheet), args.dates)
        return casino_log.imported(logged, sheet, plans, table)
    if args.command == "log add":
        fields: dict[str, Any] = {"day": date.today(), **_given(args, plans, table)}
        visit = Visit(**fields)
        told = _("Logged: {visit}.").format(visit=totals.visit_words(visit))
        if not visit.expectation:
            told = f"{told} {_no_plan(title_of(visit.table))}"
        return casino_log.added(logged, [visit]), told
    if args.visit > len(logged):
        words = _("There is no visit {number}. `bjgame log` numbers them.")
        raise LogError(words.format(number=args.visit))
    name, visit = list(logged.items())[args.visit - 1]
    if args.command == "log remove":
        return {name: None}, _("Removed: {visit}.").format(visit=totals.visit_words(visit))
    if not (given := _given(args, plans, table)):
        raise LogError(_("Say what to change: --date, --table, --hours, --result or --note."))
    if visit.expectation and given.get("table") == visit.table:
        del given["expectation"]  # it keeps its plan as that then was
    visit = visit._replace(**given)
    return {name: visit}, _("Changed to: {visit}.").format(visit=totals.visit_words(visit))


def _given(args: Namespace, plans: KeptPlans, table: Table | None) -> dict[str, Any]:
    """The fields of a visit that the options give."""
    readers: dict[str, Callable[[str], object]]
    readers = {"hours": cells.read_hours, "result": cells.read_result, "note": cells.read_text}
    given: dict[str, Any] = {
        name: read(text) for name, read in readers.items() if (text := vars(args)[name]) is not None
    }
    if args.date is not None:
        given["day"] = _asking(partial(cells.read_date, args.date), args.dates)
    if table:
        given |= {"table": table.rules.name, "expectation": plans.expectation(table)}
    return given


def _asking(read: Callable[[DateOrder | None], T], order: str | None) -> T:
    """Read something with dates in it. If they are ambiguous, ask whoever is at the terminal."""
    try:
        return read(DateOrder(order) if order else None)
    except AmbiguousDateError as doubt:
        answers = dict(zip("12", doubt.readings, strict=True))
        while sys.stdin.isatty():
            question = _("Type 1 for the first, or 2 for the second:")
            print(doubt, question, end=" ", file=sys.stderr, flush=True)
            if not (line := sys.stdin.readline()):
                break
            if line.strip() in answers:
                return read(answers[line.strip()])
        how = _("Say which with --dates day-first or --dates month-first.")
        raise LogError(f"{doubt} {how}") from None


def _no_plan(table: str) -> str:
    return _(
        "No plan is kept for {table}, so nothing is expected there. After `bjgame plan --keep`,"
        " `bjgame log attach` gives it to the visits that have none."
    ).format(table=table)


def _show(logged: list[Visit], args: Namespace) -> int:
    if args.csv and args.json:
        raise LogError(_("Choose --csv or --json, not both."))
    if args.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        csv_files.write_visits(sys.stdout, logged)
    elif args.json:
        print(json.dumps(_as_data(logged), allow_nan=False))
    elif logged:
        print(*_lines(logged), "", totals.headline(logged), totals.verdict(logged), sep="\n")
    else:
        print(_("No visits yet: `bjgame log add --table T --hours H --result N` logs one."))
    return 0


def _lines(logged: list[Visit]) -> Iterator[str]:
    yield _line("", _("Date"), _("Table"), _("Hours"), _("Result"), _("Expected"), _("Note"))
    for number, visit in enumerate(logged, 1):
        expected = _("No plan") if visit.expected is None else figures.signed(round(visit.expected))
        amounts = (totals.hours_figure(visit.hours), figures.signed(visit.result), expected)
        yield _line(number, str(visit.day), title_of(visit.table), *amounts, visit.note).rstrip()


@in_english()
def _as_data(logged: list[Visit]) -> dict[str, Any]:
    planned = totals.running_totals(logged)[-1]
    return {
        "visits": len(logged),
        "hours": float(sum(visit.hours for visit in logged)),
        "result": float(sum(visit.result for visit in logged)),
        "expected": planned.expected,
        "sd": planned.sd,
        "visits_without_plan": sum(not visit.expectation for visit in logged),
        "luck_in_standard_deviations": planned.luck,
        "hours_to_know": planned.hours_to_know,
        "verdict": totals.verdict(logged),
        "by_visit": [
            {
                "date": str(visit.day),
                "table": visit.table,
                "hours": float(visit.hours),
                "result": float(visit.result),
                "expected": visit.expected,
                "note": visit.note,
            }
            for visit in logged
        ],
    }
