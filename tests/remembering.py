"""Slow figures that many tests lean on are worked out once in a run, by the real code.

The game remembers a few tables' figures, and the tests come back to many, in several processes.
"""

import functools
import hashlib
import importlib
import inspect
import pickle
import tempfile
from pathlib import Path

from bjgame.odds.modelled import essentials

# Where the processes of this run leave their figures for each other, if there are several.
folder: Path | None = None


def for_the_run(work, key=lambda *arguments: arguments):
    """Remember what `work` returns. The `repr` of the key must tell its arguments apart."""
    known = {}

    @functools.wraps(work)
    def remembered(*arguments):
        if (asked := key(*arguments)) not in known:
            known[asked] = _shared(f"{work.__name__}{asked!r}", lambda: work(*arguments))
        return known[asked]

    return remembered


def _shared(question, answer):
    if not folder:
        return answer()
    path = folder / hashlib.sha256(question.encode()).hexdigest()
    if path.exists():
        return pickle.loads(path.read_bytes())
    found = answer()
    # Another process must never find half a file.
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
        pickle.dump(found, draft)
    Path(draft.name).replace(path)
    return found


def _odds_in_a_shoe(rules, typical, shoe, upcard, splits):
    table = essentials(rules), rules.offers_insurance
    return table, tuple(typical._system.tags), shoe.tobytes(), upcard, tuple(sorted(splits))


# For what is too large to keep all of.
_for_a_while = functools.lru_cache(maxsize=32)

_SLOW = {
    "odds.starting_hands._split_off_the_top": for_the_run,
    "odds.edge._house_edge": for_the_run,
    "odds.chart.column": for_the_run,
    "odds.chart._chart": functools.cache,
    "counting.typical_shoes._in_shoe": functools.partial(for_the_run, key=_odds_in_a_shoe),
    "counting.index_search._columns_done": functools.cache,
    "counting.index_search._gains_against": functools.cache,
    "simulation.batch._tables": _for_a_while,
    "counting.planning.sample_for_bets": for_the_run,
    "counting.planning._pricing": for_the_run,
    "contest.chances._bank": functools.lru_cache(maxsize=512),
    "training.drills.syllabus._odds_by_cell": functools.partial(for_the_run, key=essentials),
    "training.drills.syllabus.syllabus": functools.cache,
}


def begin():
    """Put a longer memory in place of the game's own, before any test imports these."""
    for path, remembering in _SLOW.items():
        place, _, name = path.rpartition(".")
        module = importlib.import_module(f"bjgame.{place}")
        setattr(module, name, remembering(inspect.unwrap(getattr(module, name))))
