"""The house's token for a free bet: oblong and lettered, so that it is never taken for a chip."""

from functools import partial

from pygame import Surface

from bjgame.gui.felt.layout import Pose
from bjgame.gui.ui import lettering, shapes, theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.gradients import defined, down
from bjgame.language import pgettext

_WIDTH, _HEIGHT = 58, 30  # with its shadow


def draw_token(canvas: Canvas, pose: Pose) -> None:
    """One token, seen from above."""
    look = (pgettext("on a free bet’s token", "FREE"), canvas.px(_WIDTH * round(pose.scale, 1)))
    canvas.image(canvas.cached(("token", look), partial(_token, *look)), pose[:2])


def _token(word: str, width: int) -> Surface:
    """A ticket of pale enamel, with a notch in each end."""
    unit = width / _WIDTH
    ticket = 'd="M2 3H56V11A4 4 0 0 0 56 19V27H2V19A4 4 0 0 0 2 11Z" stroke-linejoin="round"'
    body = (
        f'<g transform="scale({unit})"><path {ticket} transform="translate(0 2.5)" opacity=".4"/>'
        f'<path {ticket} fill="{down("#d9fbff", "#6fdbe8")}" stroke="#0b4a57" stroke-width="1.2"/>'
        '<path d="M7 6H51M7 24H51" stroke="#0b4a57" stroke-opacity=".5" stroke-width=".8"/></g>'
    )
    image = shapes.from_svg(width, round(_HEIGHT * unit), defined(body))
    size = round(16 * unit)
    size = min(size, int(size * 42 * unit / lettering.width_of(word, "bold", size)))
    letters = lettering.render(word, "bold", size, theme.INK)
    letters = letters.subsurface(letters.get_bounding_rect())
    image.blit(letters, letters.get_rect(center=image.get_rect().center))
    return image
