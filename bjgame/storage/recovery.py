"""Replacing a damaged file with one that has all that is intact, however often it is killed.

The new file is finished under the name `<stamp>.ready` before the old one is touched. From then on
it is the save, and whoever finds it there completes the exchange.
"""

import itertools
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from bjgame.contest.terms import Kind
from bjgame.language import _, lazy, ngettext
from bjgame.storage import connections, copies, formats, history, stored, values
from bjgame.storage.copies import Copy
from bjgame.storage.damage import FAILURES
from bjgame.storage.history import Addition
from bjgame.storage.values import State
from bjgame.text import figures

SIDE_FILES = ("-journal", "-wal", "-shm")
_DAMAGED = "damaged"
_GRADING = (stored.GRADED, stored.LEFT_OUT, stored.ALREADY_COUNTED, stored.ALREADY_TAUGHT)


@dataclass(frozen=True, slots=True)
class Known:
    """What a running game knows without its file: the values, and the latest of the history."""

    texts: Mapping[str, str]
    since_the_copy: Sequence[Addition]
    unwritten: Sequence[Addition] = ()


def mend(path: Path, known: Known | None = None) -> None:
    """Put a sound file in place of a damaged one, which no connection may have open."""
    aside = free_path(path.parent, _DAMAGED)
    with closing(salvage(path, aside, known)) as mended:
        connections.copy_to_file(mended, path.with_name(_ready_name(aside)))
    finish_exchange(path)


def ready_file(folder: Path) -> Path | None:
    """The mended file that is waiting to take a save's place, if there is one."""
    return next(folder.glob("bjgame-*.ready"), None)


def _ready_name(aside: Path) -> str:
    return f"{aside.stem.replace(f'-{_DAMAGED}', '')}.ready"


def finish_exchange(path: Path) -> None:
    """If a mended file is waiting, move the damaged one aside and put that in its place."""
    if ready := ready_file(path.parent):
        aside = path.with_stem(ready.stem.replace("-", f"-{_DAMAGED}-", 1))
        move_aside(path, ("", *SIDE_FILES), None if aside.exists() and path.exists() else aside)
        ready.replace(path)


def move_aside(path: Path, endings: Sequence[str], aside: Path | None = None) -> None:
    """Rename a save's files that have these endings: to the name given, or to a free one."""
    aside = aside or free_path(path.parent, _DAMAGED)
    for ending in endings:
        if not (file := Path(f"{path}{ending}")).exists():
            continue
        if ending == "-shm" or (ending and not file.stat().st_size):
            file.unlink()  # it holds no play
        else:
            file.replace(f"{aside}{ending}")


def free_path(folder: Path, why: str) -> Path:
    """A name for a save that is set aside, which says why and when."""
    now = time.strftime("%Y%m%d-%H%M%S")
    paths = (folder / f"bjgame-{why}-{now}-{number}.sqlite3" for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def salvage(path: Path, kept_at: Path, known: Known | None = None) -> sqlite3.Connection:
    """In memory, what is intact in a damaged file, and a notice of the rest."""
    copy = _copy_to_turn_to(path)
    new, lost, rebuys_are_whole = _intact_rows(copy.path if copy else path, known)
    state = State(values.read_present(new))
    told = [_("Your save was damaged. It is kept at {path}.").format(path=kept_at)]
    with new:
        if known:
            for addition in (*(known.since_the_copy if copy else ()), *known.unwritten):
                history.overwrite(new, addition)
        if not (state.texts or history.count(new)):
            told.append(_("Nothing in it could be read, so a new one has been started."))
        else:
            losses = [*_work_out_again(state, lost, new), *_forgotten(lost)]
            losses += [] if rebuys_are_whole else [_("The record of a rebuy may have been lost.")]
            if copy and not known:
                back = _("It could not be read, so you are back at the automatic copy of {day}.")
                told += [back.format(day=figures.day(copy.day)), *losses]
            else:
                told += [*losses, _("All else carries over.") if losses else _("Nothing was lost.")]
        state.put(stored.NOTICES, [*state.get(stored.NOTICES), " ".join(told)])
        values.replace_all(new, state.texts)
    return new


def rebuild(folder: Path, known: Known) -> sqlite3.Connection:
    """In memory, a save whose file is gone: its newest automatic copy, and what has come since."""
    new = formats.in_memory()
    with suppress(*FAILURES):
        for copy in copies.newest_first(folder)[:1]:
            new = _intact_rows(copy.path, known)[0]
    with new:
        values.replace_all(new, known.texts)
        for addition in known.since_the_copy:
            history.overwrite(new, addition)
    return new


def _copy_to_turn_to(path: Path) -> Copy | None:
    """The newest automatic copy that can be read, if the file has nothing that it lacks."""
    has_values, last = _what_is_left(path)
    for copy in () if has_values else copies.newest_first(path.parent):
        copy_has_values, copys_last = _what_is_left(copy.path)
        if copy_has_values:
            return copy if copys_last >= last else None
    return None


def _what_is_left(path: Path) -> tuple[bool, int]:
    """Whether any value in a file can be read, and the number of its last round if that can."""
    last = 0
    with closing(connections.connect_to_salvage(path)) as connection:
        with suppress(*FAILURES):
            last = history.last_number(connection)
        return bool(values.salvage(connection)[0]), last


def _intact_rows(path: Path, known: Known | None) -> tuple[sqlite3.Connection, set[str], bool]:
    """A new save of a file's intact rows; the keys that are lost; and whether no rebuy is."""
    new = connections.connect()
    with closing(connections.connect_to_salvage(path)) as damaged:
        # This lets SQLite read past a garbled line in its list of tables.
        damaged.execute("PRAGMA writable_schema = ON")
        texts, lost = (dict(known.texts), set()) if known else values.salvage(damaged)
        # Rows are copied in their own format, and then migrated like any others.
        formats.migrate(new, None if known else _format_of(damaged))
        with new:
            values.write(new, texts)
            played = int(texts.get(stored.ROUNDS_PLAYED.name, 0))
            rebuys_are_whole = history.salvage(damaged, new, played)
    formats.migrate(new)
    return new, lost, rebuys_are_whole


def _format_of(damaged: sqlite3.Connection) -> int | None:
    with suppress(*FAILURES):
        return max(1, formats.version_of(damaged))
    return None


_DRILL_LOST = lazy("The progress in a drill was lost.")
# What the player is told of a value that cannot be worked out again, by how its key begins.
_FORGOTTEN = {
    stored.STARTS.name: lazy("Your starting bankroll was forgotten, so a rebuy is of 1,000 chips."),
    stored.SEATS.prefix: lazy("The shoe, the score and any unfinished hand at {table} were lost."),
    stored.PRACTICES.prefix: lazy("Your practice bankroll at {table} was lost."),
    stored.PRACTICE_SEATS.prefix: lazy(
        "The shoe and any hand of your practice at {table} were lost."
    ),
    stored.PLANS.prefix: lazy("Your plan for {table} was lost."),
    stored.PLAYED_PLANS.prefix: lazy(
        "An earlier plan was lost, so its rounds are reviewed by the chart."
    ),
    stored.COMPARED.name: lazy("Your list of games side by side was lost."),
    stored.COMPARED_AT.name: lazy("The bankroll and risk of your games side by side were lost."),
    stored.EXAMS.prefix: lazy("The results of a test were lost."),
    stored.VISITS.prefix: lazy("At least one visit in your casino log was lost."),
    Kind.TOURNAMENT: lazy("Your latest tournament was lost."),
    Kind.TOUR: lazy("Your latest stop of the Tour was lost."),
    Kind.TOGETHER: lazy("Your latest game together was lost."),
    stored.FINISHES.name: lazy("Your cups, and the results of games together, were lost."),
    stored.OWED.name: lazy("A friend’s result in a game together may have been lost."),
    stored.TOURNAMENT_RECORD.name: lazy("Your record in tournaments was lost."),
    stored.INVITED.name: lazy("A room that has invited you may do so again."),
    stored.SETTINGS.name: lazy("Your settings were lost."),
    stored.DRILLS.prefix: _DRILL_LOST,
    stored.SETS.prefix: _DRILL_LOST,
    stored.TAUGHT.prefix: _DRILL_LOST,
}


def _forgotten(lost: set[str]) -> list[str]:
    parts = (name.partition(":") for name in sorted(lost))
    sentences = (
        _FORGOTTEN[kind + colon].format(table=member)
        for kind, colon, member in parts
        if kind + colon in _FORGOTTEN
    )
    return list(dict.fromkeys(sentences))


def _work_out_again(state: State, lost: set[str], kept: sqlite3.Connection) -> Iterator[str]:
    """Put back what the history that was `kept` can give, with a sentence for each such loss."""
    if stored.ROUNDS_PLAYED.name not in state.texts:
        state.put(stored.ROUNDS_PLAYED, max(history.last_number(kept), state.get(stored.GRADED)))
    if stored.LAST_TABLE.name not in state.texts:
        state.put(stored.LAST_TABLE, _likeliest_table(state))
    if stored.BANKROLL.name not in state.texts:
        state.put(stored.BANKROLL, _bankroll_by_history(state, kept))
        yield _("The bankroll was lost, and has been added up again from the history.")
    if _restart_grading(state, lost) or stored.RECORDS.name in lost:
        yield _("Statistics were lost, and are being added up again from the history.")
    if stored.TROPHIES.name in lost:
        yield _("Your trophies were lost, and are being found again in the history.")
    yield from note_gaps(state, history.count(kept))


def note_gaps(state: State, rounds_kept: int) -> list[str]:
    """Note how many rounds the history lacks; return a sentence if it lacks any."""
    played = state.get(stored.ROUNDS_PLAYED)
    missing = max(0, played - rounds_kept)
    state.put(stored.ROUNDS_LOST, missing)
    words = ngettext(
        "The history lacks {missing} of {played} round.",
        "The history lacks {missing} of {played} rounds.",
        played,
    )
    sentence = words.format(missing=figures.number(missing), played=figures.number(played))
    return [sentence] if missing else []


def _likeliest_table(state: State) -> str:
    seats = state.members(stored.SEATS)
    unfinished = [key for key, seat in seats.items() if seat and seat.staked is not None]
    return next(iter(unfinished or seats), "")


def _bankroll_by_history(state: State, kept: sqlite3.Connection) -> Decimal:
    rounds = (entry.played for entry in history.entries(kept, state.get(stored.ROUNDS_PLAYED)))
    won = sum(played.net for played in rounds if played.record.moves_bankroll)
    bought = sum(rebuy.chips for rebuy in history.rebuys(kept))
    staked = sum(seat.staked or 0 for seat in state.members(stored.SEATS).values() if seat)
    # A history with gaps can add up to less than the chips that are on the tables.
    return Decimal(max(stored.FRESH_BANKROLL + won + bought, staked))


def _restart_grading(state: State, lost: set[str]) -> bool:
    """Have the history graded again for the scopes that are lost; say whether any is."""
    scopes = set(stored.TALLIES.members_among(state.texts))
    spoilt = {*stored.TALLIES.members_among(lost), *stored.SCOPES.members_among(lost)}
    graded = state.get(stored.GRADED)
    if any(key.name in lost for key in _GRADING):  # what any tally includes is then unknown
        spoilt, graded = spoilt | scopes, state.get(stored.ROUNDS_PLAYED)
    if not spoilt:
        return False
    for scope in spoilt:
        state.texts.pop(stored.TALLIES[scope].name, None)
        state.texts.pop(stored.SCOPES[scope].name, None)
    counted = state.get(stored.ALREADY_COUNTED)
    intact = {scope: max(graded, counted.get(scope, 0)) for scope in scopes - spoilt}
    state.put(stored.ALREADY_COUNTED, intact)
    state.put(stored.ALREADY_TAUGHT, max(graded, state.get(stored.ALREADY_TAUGHT)))
    state.put(stored.GRADED, 0)
    return True
