"""Spanish 21's bonuses, as they are printed on the cloth."""

from pygame import FRect

from bjgame.gui.felt.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _, lazy
from bjgame.rules.choices import Bonuses
from bjgame.rules.settlement import Outcome
from bjgame.text import results

# Each row pays alike: a long 21, and 6-7-8 or 7-7-7 in some suits.
_ROWS = {
    Outcome.FIVE_CARD_21: (lazy("5 cards"), lazy("Mixed")),
    Outcome.SIX_CARD_21: (lazy("6 cards"), lazy("Suited")),
    Outcome.SEVEN_CARD_21: (lazy("7+ cards"), lazy("Spades")),
}


def draw_bonus_table(canvas: Canvas, playback: Playback) -> None:
    """Beside the tray while a round is out, unless cards or the coach need the room."""
    layout, bonuses = playback.layout, playback.rules.bonuses
    if bonuses is Bonuses.NONE or not playback.dealer.cards or playback.is_sweeping:
        return
    area = FRect(layout.tray.x + 68, layout.felt.top + 12, 236, 106)
    if area.collidelist([playback.dealer.place.frame, *layout.coach * layout.has_coach]) >= 0:
        return
    canvas.box(area, "#00000030", 10, "#e6c47970")
    *lines, foot = rows(area.inflate(-10, -6), *[REST] * (len(_ROWS) + 2))
    table: list[tuple[object, ...]] = [(_("Bonus"), _("21 in"), "6-7-8, 7-7-7")]
    for outcome, hands in _ROWS.items():
        table.append((results.odds(playback.rules, outcome), *hands))
    for row, (line, cells) in enumerate(zip(lines, table, strict=True)):
        for column, (place, cell) in enumerate(
            zip(columns(line, 62, 76, REST), cells, strict=True)
        ):
            ink, face = (theme.CREAM, "regular") if row and column else (theme.PALE_GOLD, "bold")
            canvas.text(str(cell), place.center, 14, ink, face, "center", place.width - 2)
    is_after_split = bonuses is Bonuses.SPANISH
    unless = _("Not after a double") if is_after_split else _("Not after a double or a split")
    canvas.text(unless, foot.center, 14, align="center", width=foot.width)
