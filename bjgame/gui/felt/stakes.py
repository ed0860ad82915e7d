"""Drawing the bets on the felt, what they have won, and the words for both."""

from decimal import Decimal

from bjgame.gui.felt.chips import RADIUS, draw_chips, in_chips, in_piles
from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.playback import Playback
from bjgame.gui.felt.sprites import ChipSprite, HandSprite, SpotSprite, Stake
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Align, Canvas
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels

_MOST_PILES = 6
_BETWEEN_PILES = 0.04  # seconds


def draw_stakes(canvas: Canvas, playback: Playback, time: float, *, in_flight: bool) -> None:
    """The chips at rest, which a card passes over; or those in flight, which pass over cards."""
    stacks: list[tuple[ChipSprite | None, float]] = [(playback.sliding, 0)]
    for spot in playback.spots:
        for stake in spot.wagers.values():
            stacks += [(stake.chips, 0), (stake.winnings, 0)]
        for hand in spot.hands:
            if hand.stake and (spot.is_players or not playback.is_sweeping):
                span = playback.layout.winnings(hand.place)[1]
                stacks += [(hand.stake.chips, 0), (hand.stake.winnings, span)]
    for stack, span in stacks:
        if not stack or not stack.amount:
            continue
        piles, pitch = _spread(stack, span)
        for place, pile in enumerate(piles):
            pose = stack.mover.at(time - place * _BETWEEN_PILES * (not playback.is_sweeping))
            if (pose != stack.mover.rest) == in_flight:
                draw_chips(canvas, pile, pose._replace(x=pose.x + place * pitch))


def _spread(stack: ChipSprite, span: float) -> tuple[list[list[int]], float]:
    """The piles that fit in a span, and how far apart they lie: they may overlap by half."""
    radius = RADIUS * stack.mover.rest.scale
    piles = in_piles(stack.amount, min(_MOST_PILES, 1 + int(span / radius))) if span else []
    return piles or [in_chips(stack.amount)], min(2 * radius, span / max(1, len(piles) - 1))


def draw_bet(
    canvas: Canvas, playback: Playback, spot: SpotSprite, hand: HandSprite, time: float
) -> None:
    """A hand's circle, and the words for its bet and for what came of it."""
    place, net = hand.place, hand.settled.net if hand.settled else None
    at, for_chips = hand.carried(place.words, time), playback.rules.plays_for_chips
    bet, rim = f"Bet {figures.amount(hand.bet)}", 6 if place.is_alone else 4
    side = 2 * (RADIUS + rim) * place.chips.scale
    circle = around(hand.carried(place.chips[:2], time), side, side)
    if playback.layout.is_crowded or (place.is_alone and hand.stake):
        canvas.box(circle, "#00000022", side / 2, theme.GOLD if spot.is_players else "#e6c47950", 2)
    if playback.layout.is_crowded:
        if net is not None and not (hand.stake and hand.stake.chips.amount):
            mark = "=" if not net else "+" if net > 0 else "−"
            canvas.text(mark, circle.center, 22, theme.CREAM, "bold", "center")
        if spot.is_players:
            label = bet if for_chips and hand.bet else "You"
            if net is not None:
                label = _came_to(net).capitalize()
            canvas.text(label, at, 16, theme.CREAM, "bold", "center", place.room - 6)
    elif place.is_alone and hand.stake:
        # Insurance that has won lies where the hand's own amount would be.
        is_insured = any(_is_on_right(stake, hand) for stake in spot.wagers.values())
        label = f"{bet} · {_came_to(net)}" if is_insured and net is not None else bet
        canvas.text(label, at, 16, theme.CREAM, "bold", "center", 150)
        _draw_wager_amounts(canvas, spot, hand)
        if not is_insured:
            _draw_amount(canvas, hand.stake, *playback.layout.winnings(place))
    elif hand.bet and (for_chips or len(spot.hands) > 1 or hand.bet > 1):
        label, room = (bet, 120) if net is None else (f"{bet} · {_came_to(net)}", place.room)
        canvas.text(label, at, 16, theme.CREAM, "bold", "center", room)


def _came_to(net: Decimal) -> str:
    return f"{'won' if net > 0 else 'lost'} {figures.amount(net)}" if net else "push"


def _is_on_right(wager: Stake, hand: HandSprite) -> bool:
    return bool(wager.winnings and wager.winnings.mover.rest.x > hand.place.chips.x)


def _draw_wager_amounts(canvas: Canvas, spot: SpotSprite, hand: HandSprite) -> None:
    for wager in spot.wagers.values():
        if wager.winnings and wager.net:
            pose, way = wager.winnings.mover.rest, 1 if _is_on_right(wager, hand) else -1
            at = (pose.x + way * (RADIUS * pose.scale + 9), pose.y)
            align: Align = "left" if way > 0 else "right"
            canvas.text(figures.signed(wager.net), at, 19, theme.GAIN, "bold", align)


def _draw_amount(canvas: Canvas, stake: Stake, first: Pose, span: float) -> None:
    """What a bet came to, after the piles that it won: the more of them, the larger."""
    if stake.net and stake.winnings:
        piles, pitch = _spread(stake.winnings, span)
        at = (first.x + pitch * (len(piles) - 1) + RADIUS + 12, first.y)
        canvas.text(
            figures.signed(stake.net), at, 22 + 2 * len(piles), theme.GAIN, "bold", width=220
        )
    elif stake.net:
        canvas.text(figures.signed(stake.net), (first.x - RADIUS + 4, first.y), 22, face="bold")


def draw_wager_notes(canvas: Canvas, playback: Playback) -> None:
    """A line for each kind of wager that the player has made, summed over their spots."""
    notes = []
    for kind in WagerKind:
        name = labels.name(kind)[0].upper() + labels.name(kind)[1:]
        lying = [spot.wagers[kind].chips.amount for spot in playback.spots if kind in spot.wagers]
        if settled := [each.net for each in playback.settled_wagers if each.wager is kind]:
            net = sum(settled)
            result = (
                f"{'won' if net > 0 else 'lost'} {figures.amount(net)}" if net else "broke even"
            )
            notes.append((f"{name} {result}", theme.PALE_GOLD if net > 0 else theme.CREAM))
        elif lying:
            notes.append((f"{name}: {figures.amount(sum(lying))}", theme.CREAM))
    if playback.refunded:
        notes.append((f"Extra bets returned: {figures.amount(playback.refunded)}", theme.CREAM))
    lines = rows(playback.layout.wager_notes, *[REST] * max(3, len(notes)))
    for (note, ink), line in zip(notes, lines, strict=False):
        canvas.text(note, line.center, 16, ink, "bold", "center", line.width)
