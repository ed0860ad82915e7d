"""Where a pad's focus can stand, and where the d-pad takes it. It reaches all that a click does."""

import math

from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.controls import ARROWS, Control, Controls, Scroller, nearest


def stops(ui: Controls) -> list[Control]:
    """The lit controls, less the parts of a choice or a scroll bar; and pages with only text."""
    lit = [each for each in ui.all.values() if each.press]
    wholes = [each.rect for each in lit if each.adjust] + [each.bar for each in ui.scrollers]
    found = [
        each
        for each in lit
        if each.takes_focus
        or each.adjust
        or not any(whole.collidepoint(each.rect.center) for whole in wholes)
    ]
    pages = [
        Control(Command(page.name, page.name), page.area.inflate(8, 0), lambda: None)
        for page in ui.scrollers
        if not any(_holds(page, each) for each in found)
    ]
    return pages + found


def focused(ui: Controls) -> Control | None:
    """The stop that has the focus."""
    return next((each for each in stops(ui) if each.id == ui.focus), None)


def first_stop(ui: Controls, last: Control | None = None) -> Control | None:
    """Where the focus `last` was; or on a gold button, near that place, or at the start."""
    found = stops(ui)
    for each in found:
        if last and each.id == last.id:
            return each
    if gold := [each for each in found if each.is_default or each.is_advised]:
        return max(gold, key=lambda each: each.is_default)
    found = [each for each in found if each.id != BACK.id] or found
    if last:
        centre = last.rect.center
        return min(found, key=lambda each: math.dist(each.rect.center, centre), default=None)
    if ui.is_at_table:  # on the rail
        return max(
            found, key=lambda each: (each.rect.centery, bool(each.command.pad)), default=None
        )
    return next(iter(found), None)


def beside(ui: Controls, start: Control, way: str) -> Control:
    """The next stop in a direction. ↑ and ↓ go round, so that nothing is a dead end."""
    found, (across, down) = stops(ui), ARROWS[way]
    ahead = nearest(start, found, across, down)
    ids = [each.id for each in found]
    if not down or start.id not in ids:
        return ahead
    in_order = found[(ids.index(start.id) + down) % len(found)]
    # ← and → turn a choice, so in a form ↑ and ↓ must also lead to what is beside it.
    is_in_form = start.adjust or start.edit
    is_inside = down > 0 and start.rect.collidepoint(in_order.rect.center)
    return in_order if is_in_form or is_inside or ahead is start else ahead


def list_to_scroll(ui: Controls, start: Control, way: str) -> Scroller | None:
    """The list that has more rows in this direction, if the focus is at its edge."""
    down = ARROWS[way][1]
    for each in ui.scrollers:
        if (
            down
            and _holds(each, start)
            and (each.has_more_below if down > 0 else each.has_more_above)
        ):
            inside = [stop for stop in stops(ui) if _holds(each, stop)]
            if nearest(start, inside, 0, down) is start:
                return each
    return None


def list_at(ui: Controls, start: Control | None) -> Scroller | None:
    """The list that the focus is in, or else the first."""
    inside = (each for each in ui.scrollers if start and _holds(each, start))
    return next(inside, next(iter(ui.scrollers), None))


def _holds(scroller: Scroller, control: Control) -> bool:
    return scroller.area.collidepoint(control.rect.center)
