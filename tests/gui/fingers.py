"""Whether each control has a square of 44 pixels in which every touch presses it."""

from itertools import product

SIDE = 44


def _starts(low, high, side):
    """Where a square may begin: over the middle, or at any of a few steps from end to end."""
    first, last = sorted((low, high - side))
    return [first + (last - first) * step / 8 for step in (4, 0, 8, 1, 2, 3, 5, 6, 7)]


def suits_a_finger(ui, control, side):
    rect, steps = control.rect, (0.5, side / 2, side - 0.5)
    corners = product(_starts(rect.left, rect.right, side), _starts(rect.top, rect.bottom, side))
    return any(
        all(ui.at((x + across, y + down)) is control for across, down in product(steps, steps))
        for x, y in corners
    )


def too_small(game):
    ui, side = game.app.stage.top.ui, SIDE / game.app.stage.canvas.scale
    for control in ui.all.values():
        is_bar = control.id.endswith((" up", " down")) and ui.scrollers  # the list is dragged
        is_group = control.adjust and f"{control.id} ›" not in ui.all  # tabs or portraits, as one
        if control.press and not (is_bar or is_group) and not suits_a_finger(ui, control, side):
            yield f"{control.id} {control.rect.width:.0f}x{control.rect.height:.0f}"
