"""What a variant prints on its cloth: Spanish 21's bonuses, or which bets are free."""

from pygame import FRect

from bjgame import language
from bjgame.gui.felt.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import LARGE, Canvas
from bjgame.language import _, lazy
from bjgame.rules import Rules
from bjgame.rules.choices import Bonuses
from bjgame.rules.ruleset import FREE_DOUBLE_TOTALS
from bjgame.rules.settlement import Outcome
from bjgame.text import results

# Each row pays alike: a long 21, and 6-7-8 or 7-7-7 in some suits.
_ROWS = {
    Outcome.FIVE_CARD_21: (lazy("5 cards"), lazy("Mixed")),
    Outcome.SIX_CARD_21: (lazy("6 cards"), lazy("Suited")),
    Outcome.SEVEN_CARD_21: (lazy("7+ cards"), lazy("Spades")),
}


def draw_placard(canvas: Canvas, playback: Playback) -> None:
    """Beside the tray while a round is out, unless cards or the coach need the room."""
    layout, rules = playback.layout, playback.rules
    has_terms = rules.free_bets or rules.bonuses is not Bonuses.NONE
    if not has_terms or not playback.dealer.cards or playback.is_sweeping:
        return
    area = FRect(layout.tray.x + 68, layout.felt.top + 12, 236, 106)
    if area.collidelist([playback.dealer.place.frame, *layout.coach * layout.has_coach]) < 0:
        canvas.box(area, "#00000030", 10, "#e6c47970")
        draw = _draw_free_bets if rules.free_bets else _draw_bonuses
        with canvas.text_up_to(LARGE):
            draw(canvas, area.inflate(-10, -6), rules)


def _draw_free_bets(canvas: Canvas, area: FRect, rules: Rules) -> None:
    totals = [str(total) for total in FREE_DOUBLE_TOTALS if rules.may_double(total, False, False)]
    doubles = _("Two-card hard {totals}").format(totals=language.listed(totals))
    offers = [
        *[(_("Free double"), doubles)] * bool(totals),
        *[(_("Free split"), _("Any pair but ten-values"))] * rules.offers_split,
    ]
    for (play, hands), place in zip(offers, rows(area, REST, REST), strict=False):
        heading, line = rows(place.inflate(0, -8), REST, REST)
        canvas.text(play, heading.center, 15, theme.PALE_GOLD, "bold", "center", heading.width)
        canvas.text(hands, line.center, 14, align="center", width=line.width)


def _draw_bonuses(canvas: Canvas, area: FRect, rules: Rules) -> None:
    *lines, foot = rows(area, *[REST] * (len(_ROWS) + 2))
    table: list[tuple[object, ...]] = [(_("Bonus"), _("21 in"), "6-7-8, 7-7-7")]
    for outcome, hands in _ROWS.items():
        table.append((results.odds(rules, outcome), *hands))
    for row, (line, cells) in enumerate(zip(lines, table, strict=True)):
        for column, (place, cell) in enumerate(
            zip(columns(line, 62, 76, REST), cells, strict=True)
        ):
            ink, face = (theme.CREAM, "regular") if row and column else (theme.PALE_GOLD, "bold")
            canvas.text(str(cell), place.center, 14, ink, face, "center", place.width - 2)
    is_after_split = rules.bonuses is Bonuses.SPANISH
    unless = _("Not after a double") if is_after_split else _("Not after a double or a split")
    canvas.text(unless, foot.center, 14, align="center", width=foot.width)
