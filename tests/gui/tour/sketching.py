"""Between the tour's stops nobody looks, so screens are laid out but nothing is put on them."""

from contextlib import contextmanager
from unittest.mock import patch

from bjgame.gui.ui import lettering
from bjgame.gui.ui.canvas import Canvas


def _width_alone(canvas, text, _at, size, _colour, face, _align):
    return lettering.width_of(text, face, size) / canvas.scale


def _nothing(*_given, **_named):
    return []


def _unless_heard(real, sketch):
    """A screen reader is told of every frame's words."""
    return lambda canvas, *given, **named: (real if canvas.transcript else sketch)(
        canvas, *given, **named
    )


@contextmanager
def sketching():
    """Meanwhile every scene draws and has its controls, but the canvas makes no box or word."""
    with patch.multiple(
        Canvas,
        box=_nothing,
        paint=_nothing,
        label=_unless_heard(Canvas.label, _nothing),
        _line=_unless_heard(Canvas._line, _width_alone),
    ):
        yield
