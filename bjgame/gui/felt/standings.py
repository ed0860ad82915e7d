"""The standings and the rivals, as they are drawn on the felt."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import BAR
from bjgame.gui.felt.playback import Playback
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.play.tournament.rivals import RIVALS, name_of
from bjgame.play.tournament.standings import PLAYER, SEATS, Standings
from bjgame.text import figures

# Where each of the tournament's seats is among the felt's seven. The player has room to split.
FELT_SEATS = (0, 1, 3, 5, 6)
_SIZE = (340, 186)


def draw_standings(
    canvas: Canvas, standings: Standings, bets: Sequence[int | Decimal], heading: str
) -> None:
    """Everybody by their chips, with their bets under a heading, and who bets first."""
    layout = CrowdedLayout(canvas.width, canvas.height)
    left, top = max(14, layout.tray.x - 114), max(BAR + 10, layout.dealer_y - 100)
    panel = FRect((left, top), _SIZE)
    canvas.box(panel, theme.PANEL, 14, theme.LINE)
    head, *lines = rows(panel.inflate(-12, -12), *[REST] * (len(SEATS) + 1))
    _, _, _, chips, bet = _cells(head)
    for caption, at in (("CHIPS", chips.midright), (heading, bet.midright)):
        canvas.text(caption, at, 13, theme.MUTED, "bold", "right")
    canvas.text("STANDINGS", head.move(8, 0).midleft, 13, theme.MUTED, "bold")
    for seat, line in zip(standings.ranking, lines, strict=True):
        if seat == PLAYER:
            canvas.box(line, theme.RAISED, 8)
        ink = theme.GOLD if seat == PLAYER else theme.CREAM
        place, name, first, chips, bet = _cells(line)
        canvas.text(str(standings.place(seat)), place.midleft, 16, theme.MUTED, "bold")
        canvas.text(name_of(seat), name.midleft, 16, ink, "bold", width=name.width)
        if heading and seat == standings.order[0]:
            canvas.box(first.inflate(0, -8), theme.CREAM, 10)
            canvas.text(
                "bets first", first.center, 13, theme.INK, "bold", "center", first.width - 4
            )
        amount = figures.amount(standings.chips[seat])
        canvas.text(amount, chips.midright, 16, ink, "bold", "right", chips.width)
        down = figures.amount(bets[seat]) if bets[seat] else "to bet" if heading else ""
        down = down if standings.is_in(seat) else "out"
        canvas.text(down, bet.midright, 16, ink, align="right", width=bet.width)


def _cells(line: FRect) -> list[FRect]:
    return columns(line.inflate(-16, 0), 20, REST, 74, 70, 78)


def draw_names(canvas: Canvas, playback: Playback, lag: float) -> None:
    """Each rival's name under their spot, with what they won once it is settled."""
    names = {FELT_SEATS[seat]: rival.name for seat, rival in RIVALS.items()}
    for spot in playback.spots:
        if spot.seat in names:
            words = [hand.carried(hand.place.words, playback.now - lag) for hand in spot.hands]
            at = (sum(x for x, _ in words) / len(words), max(y for _, y in words))
            label, nets = names[spot.seat], [h.settled.net for h in spot.hands if h.settled]
            if len(nets) == len(spot.hands) and (net := sum(nets, Decimal(0))):
                label += f" {figures.signed(net)}"
            room = sum(hand.place.room for hand in spot.hands) + 10
            canvas.text(label, at, 16, theme.CREAM, "bold", "center", room)


def draw_bets_so_far(canvas: Canvas, standings: Standings) -> None:
    """The rivals' circles before a deal, with the bets of those who have had their turn."""
    layout = CrowdedLayout(canvas.width, canvas.height)
    for seat, rival in RIVALS.items():
        circle = layout.seat(FELT_SEATS[seat])
        circle, bet = circle._replace(y=circle.y - 60), standings.bets[seat]
        canvas.box(around(circle[:2], 64, 64), "#00000022", 32, "#e6c47950", 2)
        if bet:
            draw_stack(canvas, bet, circle)
        does = f"bets {bet:,}" if bet else "bets after you" if standings.is_in(seat) else "is out"
        canvas.text(rival.name, (circle.x, circle.y + 52), 18, theme.CREAM, "bold", "center")
        canvas.text(does, (circle.x, circle.y + 78), 16, align="center", width=160)
