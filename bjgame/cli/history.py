"""The `history` command: every round, as lines to read or as CSV."""

import csv
import functools
import io
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

from bjgame.coach.review import seen_before
from bjgame.counting.keeping_count import running_count, true_count
from bjgame.counting.systems import HI_LO, CountError, CountSystem
from bjgame.language import _, lazy, ngettext
from bjgame.play import bankrolls
from bjgame.play.background_grading import grade_each
from bjgame.play.statistics import Statistics
from bjgame.rules import Rules
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.record import PlayedRound, Record, SpotResult
from bjgame.rules.side_bets import SIDE_BETS
from bjgame.rules.wagers import WagerKind
from bjgame.storage import stored
from bjgame.storage.history import BETWEEN_SPOTS, Entry, Rebuy
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.start import Start
from bjgame.storage.systems import find_system
from bjgame.text import figures, labels
from bjgame.text.labels import recorded_actions
from bjgame.text.spreadsheets import as_text

NO_ROUNDS = lazy("No rounds yet: run `bjgame` and play one.")
_ROUNDS_AT_ONCE = 500
_SIDE_BETS = (WagerKind.PERFECT_PAIRS, WagerKind.TWENTY_ONE_PLUS_THREE)
_FOR_EACH_SPOT = ("bet", "net", *(f"{kind}_net" for kind in _SIDE_BETS))
_COLUMNS = (
    *("round", "time", "table", "stakes", "bet", "player", "dealer", "actions", "net"),
    *("spots", "others", *(f"{kind}_bet" for kind in _SIDE_BETS)),
    *(f"spot_{spot}_{name}" for spot in range(1, MOST_SPOTS + 1) for name in _FOR_EACH_SPOT),
)
_COACHS_COLUMNS = ("count_system", "running_count", "true_count", "mistake_cost")
# Columns keep their places, so those of any further side bet come last.
_FURTHER_BETS = tuple(kind for kind in SIDE_BETS if kind not in _SIDE_BETS)
_OF_A_FURTHER_BET = ("{}_bet", *(f"spot_{spot}_{{}}_net" for spot in range(1, MOST_SPOTS + 1)))
_LAST_COLUMNS = (
    "free_stakes",
    *(column.format(kind) for kind in _FURTHER_BETS for column in _OF_A_FURTHER_BET),
)
_line = "{:>6}  {:<16}  {:<16} {:>5} {:>7}  {:<18}  {:<14}  {}".format


def show(player: Player, folder: Path, as_csv: bool) -> int:
    """Print every round, oldest first, a line at a time."""
    with Save.reading(player.folder) as save:
        if as_csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", write_through=False)
            writer = csv.writer(sys.stdout, lineterminator="\n")
            writer.writerow(_COLUMNS + _COACHS_COLUMNS + _LAST_COLUMNS)
            writer.writerows(_csv_rows(save, folder))
        else:
            for line in _lines(save):
                print(line.rstrip())
    return 0


def _results(played: PlayedRound) -> list[SpotResult]:
    record = played.record
    if len(record.own_spots) > 1 or record.side_bets:
        return record.results()
    # The net is all one spot's, which spares a long history the replays.
    return [SpotResult(number, record.bet, played.net, {}) for number in record.own_spots]


def _by_spot(record: Record, names: Sequence[str]) -> list[str]:
    """The actions on each of the player's spots, given a name for every decision."""
    named = list(zip(names, record.decisions, strict=True))
    return [
        " ".join(name for name, decision in named if decision.spot == number)
        for number in record.own_spots
    ]


@functools.lru_cache(maxsize=256)
def _plain(amount: Decimal | None) -> str:
    return "" if amount is None else f"{amount.normalize() + 0:f}"


def _csv_rows(save: Save, folder: Path) -> Iterator[list[object]]:
    statistics, chosen = Statistics(save), HI_LO
    with suppress(CountError):  # its file may have gone
        chosen = find_system(save.get(stored.SETTINGS).system, folder)
    last = 0
    while entries := save.entries_after(last, _ROUNDS_AT_ONCE):
        rounds, last = [entry.played for entry in entries], entries[-1].played.number
        misplays = statistics.kept_misplays(rounds)
        if ungraded := [played for played in rounds if played.number not in misplays]:
            graded = grade_each(ungraded, folder, statistics.yardsticks(ungraded)).graded
            misplays |= {each.played.number: each.misplays for each in graded}
        for entry, played in zip(entries, rounds, strict=True):
            plan, made = statistics.plan_of(played), misplays.get(played.number)
            cost = "" if made is None else _figure(sum(each.cost for each in made.values()))
            record, results = played.record, _results(played)
            count = _count(record, plan.system if plan else chosen)
            yield [*_csv_row(entry, results), *count, cost, *_last_cells(record, results)]


def _count(record: Record, system: CountSystem) -> tuple[str, str, str]:
    """The system, and its running and true count before the deal, as far as they are known."""
    seen = seen_before(record)
    if seen is None:
        return "", "", ""
    running, unseen = running_count(system, record.rules, seen), len(record.rules.cards) - sum(seen)
    true = _true_count(record.rules, running, unseen) if system.is_balanced_at(record.rules) else ""
    return as_text(system.name), _figure(running), true


def _true_count(rules: Rules, running: Fraction, unseen: int) -> str:
    return _figure(math.floor(true_count(rules, running, unseen) * 100) / 100)


def _figure(value: float | Fraction) -> str:
    return f"{float(value):.6f}".rstrip("0").removesuffix(".")


def _csv_row(entry: Entry, results: list[SpotResult]) -> list[object]:
    played, record = entry.played, entry.played.record
    actions = BETWEEN_SPOTS.join(_by_spot(record, [each.action for each in record.decisions]))
    row: list[object] = [played.number, entry.time, as_text(record.rules.name)]
    stakes = "practice" if record.notes.is_practice else record.rules.stakes
    row += [stakes, record.bet, entry.player, entry.dealer, actions]
    row += [_plain(played.net), len(results), len(record.all_spots) - len(results)]
    row += map(record.side_bets.get, _SIDE_BETS)
    for spot in results:
        row += [spot.bet, _plain(spot.net), *map(_plain, map(spot.side_nets.get, _SIDE_BETS))]
    return row + [""] * (len(_COLUMNS) - len(row))


def _last_cells(record: Record, results: list[SpotResult]) -> list[object]:
    cells: list[object] = [_plain(record.free_stakes()) if record.rules.free_bets else ""]
    for kind in _FURTHER_BETS:
        cells += [record.side_bets.get(kind), *(_plain(s.side_nets.get(kind)) for s in results)]
        cells += [""] * (MOST_SPOTS - len(results))
    return cells


def _lines(save: Save) -> Iterator[str]:
    taken = bankrolls.taken(save)
    number = 0
    for number, entry in enumerate(save.entries(), 1):
        if number == 1:
            yield _line(
                _("Round"),
                _("Time"),
                _("Table"),
                _("Bet"),
                _("Net"),
                _("Player"),
                _("Dealer"),
                _("Actions"),
            )
        while taken and taken[0].after_round < entry.played.number:
            yield _bankroll_line(taken.pop(0))
        yield from _round_lines(entry)
    yield from map(_bankroll_line, taken) if number else [str(NO_ROUNDS)]


def _bankroll_line(taken: Rebuy | Start) -> str:
    if isinstance(taken, Rebuy):
        words, chips = _("Rebuy of {chips}"), taken.chips
    else:
        words = _("Started over with {chips}") if taken.after_round else _("Started with {chips}")
        chips = Decimal(taken.bankroll)
    return " " * 8 + words.format(chips=figures.chips(chips))


def _signed(net: Decimal) -> str:
    return figures.signed(net).replace("−", "-")


def _round_lines(entry: Entry) -> Iterator[str]:
    """A line for the round; and where it had several bets, one beneath for each."""
    played, record = entry.played, entry.played.record
    time = f"{datetime.fromisoformat(entry.time).astimezone():%Y-%m-%d %H:%M}"
    table = _("Practice") if record.notes.is_practice else record.rules.title
    where = (played.number, time, table)
    if record.was_sat_out:
        yield _line(*where, "", "", _("Sat out"), entry.dealer, "")
        return
    results, actions = _results(played), _by_spot(record, recorded_actions(record))
    stake = (record.bet, _signed(played.net))
    if len(results) == 1 and not record.side_bets:
        yield _line(*where, *stake, entry.player, entry.dealer, actions[0])
        return
    many = ngettext("{number} spot", "{number} spots", len(results)).format(number=len(results))
    yield _line(*where, *stake, many, entry.dealer, "")
    spots = zip(results, entry.player.split(BETWEEN_SPOTS), actions, strict=True)
    for place, (spot, cards, taken) in enumerate(spots, 1):
        name = _("Spot {number}").format(number=place)
        yield _line("", "", f"  {name}", spot.bet, _signed(spot.net), cards, "", taken)
        for kind, net in spot.side_nets.items():
            name = f"  {labels.wager(kind)}"
            yield _line("", "", name, record.side_bets[kind], _signed(net), "", "", "")
