"""Run the benchmarks, or those named, and print their figures as Markdown tables."""

import argparse
import importlib
import os
import sys

from benchmarks.figures import TINY

PARTS = (
    "window",
    "saves",
    "coach",
    "odds",
    "indices",
    "simulation",
    "plan",
    "strategy_screen",
    "compare",
    "exam",
    "tournament",
    "tour",
    "play_outs",
    "wear",
)


def main() -> int:
    """Exit with 1 if any target is missed."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument(
        "--tiny", action="store_true", help="only check that they run: no display, and no targets"
    )
    args = parser.parse_args()
    parts = args.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no benchmark is called {unknown.pop()}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["BJGAME_CACHE"] = ""  # what is timed is worked out, not remembered
    # A player's Python keeps its bytecode between launches.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if args.tiny:
        os.environ.update({TINY: "1", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"})
    missed = False
    for part in parts:
        title = part.replace("_", " ").capitalize()
        print(f"\n## {title}\n\n| what | measured | target | |\n|---|---|---|---|")
        for figure in importlib.import_module(f"benchmarks.{part}").measure():
            print(figure, flush=True)
            missed |= figure.met is False
    return int(missed and not args.tiny)


if __name__ == "__main__":
    sys.exit(main())
