"""Photograph the real game: `python -m tools.screenshots` renews the pictures in the docs."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from bjgame import language
from tests.gui.tour import tour
from tests.pseudo_language import PseudoLanguage

_IN_THE_DOCS = (
    "classic",
    "tournament-play",
    "full-table",
    "bets",
    "tables",
    "editor",
    "stats",
    "train",
)


def main() -> None:
    """Walk through every screen, and save the docs' ones or all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="save every screen in this folder")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720), metavar=("W", "H"))
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--pseudo-language", action="store_true", help="with --all: longer words")
    args = parser.parse_args()
    if args.pseudo_language:
        if not args.all:
            parser.error("the docs' pictures are in English: give --all DIR too")
        language.use(PseudoLanguage())
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    out = args.all or Path(__file__).parent.parent / "docs" / "images"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        for name, game in tour(Path(folder), size=args.size, large_text=args.large_text):
            if args.all or name in _IN_THE_DOCS:
                pygame.image.save(game.app.window.get_surface(), out / f"{name}.png")


if __name__ == "__main__":
    main()
