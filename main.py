#!/usr/bin/env python3
"""Play blackjack. `python main.py --help` lists the commands."""

try:
    from bjgame.cli import main
except KeyboardInterrupt:
    raise SystemExit(130) from None

if __name__ == "__main__":
    raise SystemExit(main())
