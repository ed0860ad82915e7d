"""A contest's standings, and its rivals' bets before a deal."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from pygame import FRect

from bjgame.game import Standing
from bjgame.gui.felt.chips import draw_stack
from bjgame.gui.felt.crowded_layout import CrowdedLayout
from bjgame.gui.felt.layout import BAR
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.text import figures

_WIDTH, _LINE = 340, 29


def draw_standings(canvas: Canvas, table: LiveTable) -> None:
    """Everybody by their chips, with their bets and who bets first."""
    layout, (heading, bets) = CrowdedLayout(canvas.width, canvas.height), _bets(table)
    left, top = max(14, layout.tray.x - 114), max(BAR + 10, layout.dealer_y - 100)
    panel = FRect(left, top, _WIDTH, 12 + _LINE * (len(table.standings) + 1))
    canvas.box(panel, theme.PANEL, 14, theme.LINE)
    head, *lines = rows(panel.inflate(-12, -12), *[REST] * (len(table.standings) + 1))
    for caption, cell in zip((_("CHIPS"), heading), _cells(head)[-2:], strict=True):
        canvas.text(caption, cell.midright, 13, theme.MUTED, "bold", "right", cell.width - 4)
    canvas.text(_("STANDINGS"), head.move(8, 0).midleft, 13, theme.MUTED, "bold", width=160)
    for each, line in zip(table.standings, lines, strict=True):
        if each.is_person:
            canvas.box(line, theme.RAISED, 8)
        ink = theme.GOLD if each.is_person else theme.CREAM
        rank, name, first, chips, bet = _cells(line)
        canvas.text(str(each.rank), rank.midleft, 16, theme.MUTED, "bold")
        canvas.text(each.name, name.midleft, 16, ink, "bold", width=name.width)
        if each.bets_first:
            canvas.box(first.inflate(0, -8), theme.CREAM, 10)
            canvas.text(_("bets first"), first.center, 13, theme.INK, "bold", "center", first.w - 4)
        amount = figures.amount(each.chips)
        canvas.text(amount, chips.midright, 16, ink, "bold", "right", chips.width)
        chips_down = bets.get(each.place) or each.bet
        down = figures.amount(chips_down) if chips_down else heading and _("to bet")
        down = down if each.is_in else _("out")
        canvas.text(down, bet.midright, 16, ink, align="right", width=bet.width)


def _bets(table: LiveTable) -> tuple[str, Mapping[int, int | Decimal]]:
    """The heading of the bets, and by place those that the window knows better than the game."""
    game, playback = table.game, table.playback
    if game.in_round or (game.round and playback.has_news):
        spots = [] if playback.is_sweeping else playback.spots
        return _("BET"), {spot.seat: sum(hand.bet for hand in spot.hands) for spot in spots}
    if game.is_over:
        return "", {}
    own = game.same_bets if game.round else table.slip.bets
    bets = {each.place: own.total for each in table.standings if own and each.is_person}
    return _("NEXT BET") if game.round else _("BET"), bets


def _cells(line: FRect) -> list[FRect]:
    return columns(line.inflate(-16, 0), 20, REST, 80, 66, 76)


def draw_bets_so_far(canvas: Canvas, standings: Sequence[Standing]) -> None:
    """The rivals' circles before a deal, with the bets of those who have had their turn."""
    layout = CrowdedLayout(canvas.width, canvas.height)
    for rival in (each for each in standings if not each.is_person):
        circle = layout.seat(rival.place)
        circle = circle._replace(y=circle.y - 60)
        canvas.box(around(circle[:2], 64, 64), "#00000022", 32, "#e6c47950", 2)
        does = _("bets after you") if rival.is_in else _("is out")
        if rival.bet:
            draw_stack(canvas, rival.bet, circle)
            does = _("bets {chips}").format(chips=figures.amount(rival.bet))
        canvas.text(rival.name, (circle.x, circle.y + 52), 18, theme.CREAM, "bold", "center", 160)
        canvas.text(does, (circle.x, circle.y + 78), 16, align="center", width=160)
