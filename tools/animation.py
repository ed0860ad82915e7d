"""Film a round of the real game for the README: `python -m tools.animation`."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from tests.gui.driver import Driver

_FILE = Path(__file__).parent.parent / "docs/images/round.gif"
_FRAME = 1 / 15
# In dealing order, among two other players. The player doubles 11, and the dealer busts.
_CARDS = "10C 6S 9D 6H 8H 5H KS QD KH 9C"
# Each key, and the seconds that are filmed after it.
_SCRIPT = (("", 1.0), ("space", 3.5), ("d", 5.5))


def _frames(folder: Path) -> Iterator[Image.Image]:
    with closing(Driver(folder, "harbour", _CARDS, others=2, size=(960, 540), hint=False)) as game:
        game.catch_up()
        for key, seconds in _SCRIPT:
            if key:
                game.post_key(key)
            for _ in range(round(seconds / _FRAME)):
                game.app.frame(_FRAME)
                window = game.app.window.get_surface()
                yield Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))


def main() -> None:
    """Every frame has one palette, so that only what moves is stored."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as folder:
        frames = list(_frames(Path(folder)))
    palette = frames[-1].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=20)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(_FILE, save_all=True, append_images=rest, duration=1000 * _FRAME, loop=0)


if __name__ == "__main__":
    main()
