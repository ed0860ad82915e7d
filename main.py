#!/usr/bin/env python3
"""Play blackjack. `python main.py --help` lists the commands."""

from bjgame.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
