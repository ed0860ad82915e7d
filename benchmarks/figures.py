"""A measured figure beside its target, and how much work it is measured on."""

import os
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")
# In the environment, so that the processes which a benchmark starts are tiny too.
TINY = "BJGAME_TINY_BENCHMARKS"


def sized(full: T, *, tiny: T) -> T:
    """An amount of work: in full, or under `--tiny` just enough to show that the benchmark runs."""
    return tiny if TINY in os.environ else full


@dataclass(frozen=True)
class Figure:
    """One row of the benchmark's table. `met` is None for a figure that has no target."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"
