"""Drawing and simulating that tests would repeat are done once, by the real code, and reused."""

import functools
import itertools
from collections import OrderedDict
from random import Random

from pygame import FRect

from bjgame.counting.planning import ROUNDS_FOR_BETS
from bjgame.gui.felt import cloth
from bjgame.gui.ui import lettering, shapes
from bjgame.gui.ui.canvas import Canvas
from bjgame.simulation.batch import Batches
from bjgame.training.exam.paper import set_paper
from tests.remembering import for_the_run

_KEPT_PIXELS = 50_000_000


class Album:
    """Images by window size and key, of which those used longest ago are dropped."""

    def __init__(self):
        self._images, self._pixels = OrderedDict(), 0

    def get(self, key, make):
        if key not in self._images:
            image = self._images[key] = make()
            self._pixels += image.width * image.height
        self._images.move_to_end(key)
        while self._pixels > _KEPT_PIXELS:
            oldest = self._images.popitem(last=False)[1]
            self._pixels -= oldest.width * oldest.height
        return self._images[key]


_album = Album()
# Apart, since they are slow to make, and the same in windows of several sizes.
_rasterised = Album()
_widths = functools.cache(lettering._width)


def share_images(monkeypatch):
    """Each canvas keeps its own cache, but fills it with what earlier windows have made."""
    cached, backdrop, from_svg = Canvas.cached, cloth.backdrop, shapes.from_svg

    def shared(canvas, key, make):
        return cached(canvas, key, lambda: _album.get((canvas.pixels, key), make))

    @functools.cache
    def shared_backdrop(place):
        return lambda canvas: _album.get((canvas.pixels, place), lambda: backdrop(place)(canvas))

    def shared_svg(*svg):
        return _rasterised.get(svg, lambda: from_svg(*svg)).copy()

    monkeypatch.setattr(lettering, "_width", _widths)
    monkeypatch.setattr(shapes, "from_svg", shared_svg)
    monkeypatch.setattr(Canvas, "cached", shared)
    monkeypatch.setattr(cloth, "backdrop", shared_backdrop)


def replay_strokes(monkeypatch):
    """A box or some text that was in an earlier frame adds what it added then."""
    for name in ("box", "text", "label", "paragraph"):
        monkeypatch.setattr(Canvas, name, _replayed(getattr(Canvas, name)))


def _replayed(draw):
    known = {}

    def replay(canvas, first, *rest, **named):
        if canvas.transcript:
            return draw(canvas, first, *rest, **named)
        frozen = tuple(first) if isinstance(first, FRect) else str(first)
        second = rest[0] if rest else None
        key = (
            canvas.pixels,
            canvas.text_scale,
            (canvas._tints and canvas.hue) or None,
            frozen,
            tuple(second) if isinstance(second, FRect) else second,
            rest[1:],
            *named.items(),
        )
        if before := known.get(key):
            canvas._items += before[0]
            canvas.written += before[1]
            return before[2]
        items, lines = len(canvas._items), len(canvas.written)
        result = draw(canvas, first, *rest, **named)
        known[key] = canvas._items[items:], canvas.written[lines:], result
        return result

    return replay


@for_the_run
def _batch(setup, seed, number):
    return Batches(setup, seed).play(number)


def share_simulations(monkeypatch):
    """A plan's run is played once, here and not in a new process, and only until it has bets."""

    def samples(setup, seed, jobs, first, while_waiting):
        rounds = 0
        for number in itertools.count():
            if rounds >= ROUNDS_FOR_BETS:
                return
            rounds += (batch := _batch(setup, seed, number)).rounds
            if number >= first:
                yield batch

    monkeypatch.setattr("bjgame.play.planner.samples", samples)
    monkeypatch.setattr(
        "bjgame.gui.screens.exam.about.set_paper", lambda rules, plan, _: paper_for(rules, plan)
    )


@functools.cache
def paper_for(rules, plan):
    """One paper serves every test of the window that sits the test by a plan."""
    return set_paper(rules, plan, Random(3))
