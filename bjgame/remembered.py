"""Slow figures, kept on disk from one run to the next. Losing any of them costs only time.

They are kept in the folder that `BJGAME_CACHE` names, and nowhere if it names none. So a program
that calls the library writes nothing unasked, and a worker process follows its parent.
"""

import functools
import hashlib
import json
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from bjgame import __version__

T = TypeVar("T")

VARIABLE = "BJGAME_CACHE"
MOST_BYTES = 20_000_000  # about sixty tables with their indices
_ENDING = ".bjfigures"
_PARTS_THAT_WORK_THEM_OUT = ("rules", "odds", "counting")


def remembered(
    question: object,
    work: Callable[[], T],
    as_data: Callable[[T], Any],
    from_data: Callable[[Any], T],
) -> T:
    """What `work` returns, or did in an earlier run. It is kept as the JSON of `as_data`.

    The question's `repr` must hold all that the answer depends on.
    """
    if not (folder := os.environ.get(VARIABLE)):
        return work()
    path = Path(folder, _digest(f"{_edition()}{question!r}".encode()) + _ENDING)
    with suppress(OSError):
        seal, _, kept = path.read_bytes().partition(b"\n")
        if seal == _seal(path, kept):
            return from_data(json.loads(kept))
    answer = work()
    with suppress(OSError):
        _keep(path, json.dumps(as_data(answer), separators=(",", ":")).encode())
        _forget_the_oldest(path.parent)
    return answer


@functools.cache
def _edition() -> str:
    """What changes with any change to the game, between releases too. An app has no sources."""
    package = Path(__file__).parent
    sources = [path for part in _PARTS_THAT_WORK_THEM_OUT for path in package.glob(f"{part}/*.py")]
    stats = [path.stat() for path in sorted(sources) or [Path(sys.executable)]]
    return f"{__version__}{[(each.st_size, each.st_mtime_ns) for each in stats]}"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _seal(path: Path, data: bytes) -> bytes:
    """A file's first line, which no longer fits if the rest is damaged or is another file's."""
    return _digest(path.name.encode() + data).encode()


def _keep(path: Path, data: bytes) -> None:
    """Another process finds the whole file or none. A draft that a kill leaves is forgotten too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=_ENDING, delete=False) as draft:
        draft.write(_seal(path, data) + b"\n" + data)
    os.replace(draft.name, path)


def _forget_the_oldest(folder: Path) -> None:
    files, total = {path: path.stat() for path in folder.glob(f"*{_ENDING}")}, 0
    for path in sorted(files, key=lambda path: -files[path].st_mtime_ns):
        total += files[path].st_size
        if total > MOST_BYTES:
            path.unlink(missing_ok=True)
