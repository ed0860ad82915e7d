"""Drawing a playback: its hands, its bets and what they have won, and the words for them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from bjgame.gui.felt import celebrations
from bjgame.gui.felt.banner import EVEN, LOST, WON, draw_banner
from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.chips import RADIUS, draw_chips, in_piles, in_stack
from bjgame.gui.felt.crowded_layout import ContestLayout, CrowdedLayout
from bjgame.gui.felt.free_token import draw_token
from bjgame.gui.felt.in_words import describe_hands
from bjgame.gui.felt.layout import FEW_SIDE_BETS, Pose
from bjgame.gui.felt.playback import SHUFFLE, Playback
from bjgame.gui.felt.sprites import ChipSprite, HandSprite, SpotSprite, Stake
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, rows
from bjgame.gui.ui.canvas import Align, Canvas
from bjgame.gui.ui.theme import Colour
from bjgame.language import _
from bjgame.rules.cards import Hand
from bjgame.rules.seats import SEATS
from bjgame.rules.settlement import payout
from bjgame.rules.side_bets import offered
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels

_MOST_PILES = 6
_BETWEEN_PILES = 0.04  # seconds


def draw_round(canvas: Canvas, playback: Playback, lag: float) -> None:
    """Everything on the felt that belongs to the round."""
    time = playback.now - lag
    hands = [hand for spot in playback.spots for hand in spot.hands]
    chosen = playback.active if len(hands) > 1 and not playback.is_sweeping else None
    if not playback.is_sweeping:
        if type(playback.layout) is CrowdedLayout:  # nobody will join a contest
            _draw_empty_seats(canvas, playback.layout, playback.spots)
        celebrations.draw_glows(canvas, hands, time)
        if chosen:
            frame = chosen.place.frame
            ring = around(chosen.carried(frame.center, time), frame.width + 12, frame.height + 12)
            canvas.box(ring, "#e6c47922", 14, theme.GOLD, 2)
        _draw_total(canvas, playback, playback.dealer, time, is_chosen=False)
        for spot in playback.spots:
            for hand in spot.hands:
                _draw_total(canvas, playback, hand, time, is_chosen=hand is chosen)
                _draw_bet(canvas, playback, spot, hand, time)
        _draw_wager_notes(canvas, playback)
    _draw_stakes(canvas, playback, time, in_flight=False)
    _draw_cards(canvas, playback, hands, chosen, time)
    _draw_stakes(canvas, playback, time, in_flight=True)
    describe_hands(canvas, playback)
    celebrations.draw_bursts(canvas, playback, hands, time)
    if playback.shuffling_since is not None:
        _draw_shuffle(canvas, playback, (time - playback.shuffling_since) / SHUFFLE)


def _draw_cards(
    canvas: Canvas,
    playback: Playback,
    hands: list[HandSprite],
    chosen: HandSprite | None,
    time: float,
) -> None:
    # A lone player's waiting hands are dimmed. With company a counter must read them all.
    dims = chosen is not None and not playback.layout.is_crowded
    cards = [
        (
            sprite,
            celebrations.shake(hand, time),
            dims and hand is not chosen and hand is not playback.dealer and hand.cheered_at is None,
        )
        for hand in (playback.dealer, *hands)
        for sprite in hand.cards
    ]
    # The newest card is in flight, and passes over the others.
    cards.sort(key=lambda each: each[0] is playback.newest)
    for sprite, shake, dimmed in cards:
        pose = sprite.mover.at(time)
        draw_card(
            canvas,
            sprite.card,
            pose._replace(x=pose.x + shake),
            sprite.mover.rest,
            four_colours=playback.settings.four_colours,
            dimmed=dimmed,
        )


def _draw_empty_seats(canvas: Canvas, layout: CrowdedLayout, spots: list[SpotSprite]) -> None:
    taken = [hand.place for spot in spots for hand in spot.hands]
    for seat in set(range(SEATS)) - {spot.seat for spot in spots}:
        circle = layout.seat(seat)
        if all(abs(place.chips.x - circle.x) > place.room / 2 + RADIUS for place in taken):
            canvas.box(around(circle[:2], 46, 46), None, 23, "#e6c47950", 2)


def _short_total(hand: Hand, has_blackjack: bool) -> str:
    if has_blackjack or hand.is_bust:
        return _("BJ") if has_blackjack else _("Bust")
    return f"{hand.hard}/{hand.total}" if hand.is_soft else str(hand.total)


def _draw_total(
    canvas: Canvas, playback: Playback, hand: HandSprite, time: float, *, is_chosen: bool
) -> None:
    landed, room = hand.landed, hand.place.room
    has_blackjack = playback.rules.is_blackjack(landed)
    if not landed.cards or not (playback.settings.totals or landed.is_bust or has_blackjack):
        return
    is_crowded = playback.layout.is_crowded
    size, height = (17, canvas.roomy(26, 32)) if is_crowded else (19, canvas.roomy(32, 39))
    widest = canvas.roomy(118, 170)
    if canvas.has_largest_text and hand.place.is_alone:
        room = _room_beside(playback, hand)
    text = labels.total(playback.rules, landed)
    is_push = hand is playback.dealer and playback.rules.pushes_every_hand(landed.total)
    if is_push:
        text = _("{total} · Push").format(total=landed.total)
    elif canvas.measure(text, size, "bold") + 16 > room:
        text = _short_total(landed, has_blackjack)
    width = min(room, widest, max(height + 20, canvas.measure(text, size, "bold") + height - 6))
    pill = around(hand.carried(hand.place.total, time), width, height)
    if hand.place.is_alone:
        pill.x += width / 2
    elif not is_crowded:
        pill.x -= max(0, width - 118) / 2  # clear of the bet on its right
    fill, ink = (
        EVEN if is_push else LOST if landed.is_bust else WON if is_chosen or has_blackjack else EVEN
    )
    canvas.box(pill, fill, height / 2)
    canvas.text(text, pill.center, size, ink, "bold", "center", pill.width - 10)


def _room_beside(playback: Playback, hand: HandSprite) -> float:
    """The width that a total has on a lone hand's right, before the coach or the shoe."""
    layout, (x, y) = playback.layout, hand.place.total
    panels = [*layout.coach * layout.has_coach, around(layout.shoe[:2], 110, 150)]
    ends = [each.left - 4 for each in panels if each.top < y < each.bottom and each.right > x]
    return max(100, min([layout.width, *ends]) - x)


def _draw_shuffle(canvas: Canvas, playback: Playback, part: float) -> None:
    """Two halves part and riffle together; over a round in play, the word alone."""
    layout = playback.layout
    if not playback.settings.reduced_motion and not playback.dealer.cards:
        rest = Pose(layout.width / 2, layout.dealer_y + 20, 0.9 * layout.zoom)
        for place in range(12):
            side = 1 if place % 2 else -1
            apart = min(1.0, max(0.0, part / 0.22))
            together = min(1.0, max(0.0, (part - 0.3 - place * 0.042) / 0.2))
            spread = math.sin(apart * math.pi / 2) * math.cos(together * math.pi / 2)
            x, y = rest.x + side * 104 * spread, rest.y - place * 1.2
            draw_card(canvas, None, Pose(x, y, rest.scale, -side * 9 * spread), rest)
    draw_banner(canvas, layout, _("Shuffling"), "")


def _draw_stakes(canvas: Canvas, playback: Playback, time: float, *, in_flight: bool) -> None:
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
    for hand in (hand for spot in playback.spots for hand in spot.hands):
        for token in hand.tokens:
            is_flying = (pose := token.at(time)) != token.rest
            if is_flying == in_flight and (is_flying or not hand.settled):
                draw_token(canvas, pose)


def _spread(stack: ChipSprite, span: float) -> tuple[list[list[int]], float]:
    """The piles that fit in a span, and how far apart they lie: they may overlap by half."""
    radius = RADIUS * stack.mover.rest.scale
    piles = in_piles(stack.amount, min(_MOST_PILES, 1 + int(span / radius))) if span else []
    return piles or [in_stack(stack.amount)], min(2 * radius, span / max(1, len(piles) - 1))


def _draw_bet(
    canvas: Canvas, playback: Playback, spot: SpotSprite, hand: HandSprite, time: float
) -> None:
    """A hand's circle, and the words for its bet and for what came of it."""
    place, net = hand.place, hand.settled.net if hand.settled else None
    at, for_chips = hand.carried(place.words, time), playback.rules.plays_for_chips
    bet, came_to, rim = (
        _in_words(hand.bet, hand.free),
        _came_to(playback, hand),
        6 if place.is_alone else 4,
    )
    side = 2 * (RADIUS + rim) * place.chips.scale
    circle = around(hand.carried(place.chips[:2], time), side, side)
    if playback.layout.is_crowded or (place.is_alone and hand.stake):
        canvas.box(circle, "#00000022", side / 2, theme.GOLD if spot.is_players else "#e6c47950", 2)
    if playback.layout.is_crowded:
        if net is not None and not (hand.stake and hand.stake.chips.amount):
            mark = "−" if _has_lost(playback, hand) else "+" if net else "="
            canvas.text(mark, circle.center, 22, theme.CREAM, "bold", "center")
        if spot.is_players and not isinstance(playback.layout, ContestLayout):
            if hand.bet and hand.free and canvas.measure(bet, 15, "bold") > place.room - 8:
                bet = f"{figures.amount(hand.bet)} + {figures.amount(hand.free)}"
            label = came_to or (bet if for_chips and (hand.bet or hand.free) else _("You"))
            # The words for a split's hands may lie across somebody's portrait.
            width = min(place.room - 8, canvas.measure(label, 15, "bold") + 1)
            canvas.box(around(at, width + 10, canvas.roomy(20, 25)), theme.PANEL, 10)
            canvas.text(label, at, 15, theme.CREAM, "bold", "center", width)
    elif place.is_alone and hand.stake:
        # Insurance that has won lies where the hand's own amount would be.
        is_insured = any(_is_on_right(stake, hand) for stake in spot.wagers.values())
        lines = [bet, came_to] if is_insured and net is not None else [bet]
        if hand.free:
            lines[:1] = _in_words(hand.bet, Decimal(0)), _in_words(Decimal(0), hand.free)
        block = around(at, canvas.roomy(120, 140), canvas.roomy(21, 27) * len(lines))
        block.right = at[0] + 60  # wider words grow away from the chips
        places = rows(block, *[REST] * len(lines))
        for words, line in zip(lines, places, strict=True):
            canvas.text(words, line.midright, 17, theme.CREAM, "bold", "right", line.width)
        _draw_wager_amounts(canvas, playback, spot, hand)
        if not is_insured:
            _draw_amount(canvas, hand.stake, *playback.layout.winnings(place))
    elif (staked := hand.bet + hand.free) and (for_chips or len(spot.hands) > 1 or staked > 1):
        at = hand.carried(place.chips[:2], time) if place.is_alone else at
        if place.is_alone and hand.tokens:
            at = (at[0] - 130, at[1])
        label = came_to if hand.free and came_to else " · ".join(filter(None, (bet, came_to)))
        canvas.text(label, at, 16, theme.CREAM, "bold", "center", place.room if came_to else 160)


def _in_words(own: Decimal, free: Decimal) -> str:
    words = (
        _("Bet {chips}") if not free else _("{chips} + {free} free") if own else _("Free {free}")
    )
    return words.format(chips=figures.amount(own), free=figures.amount(free))


def _has_lost(playback: Playback, hand: HandSprite) -> bool:
    """A free hand loses no chips, so its net cannot tell a loss from a push."""
    return hand.settled is not None and payout(playback.rules, hand.settled.outcome) < 0


def _came_to(playback: Playback, hand: HandSprite) -> str:
    """What a hand has won or lost; nothing until it is settled."""
    if not hand.settled:
        return ""
    net = hand.settled.net
    if not net and _has_lost(playback, hand):
        return _("No cost")
    words = _("Won {chips}") if net > 0 else _("Lost {chips}") if net else _("Push")
    return words.format(chips=figures.amount(net))


def _is_on_right(wager: Stake, hand: HandSprite) -> bool:
    return bool(wager.winnings and wager.winnings.mover.rest.x > hand.place.chips.x)


def _draw_wager_amounts(
    canvas: Canvas, playback: Playback, spot: SpotSprite, hand: HandSprite
) -> None:
    has_room = len(offered(playback.rules)) <= FEW_SIDE_BETS
    for wager in spot.wagers.values():
        if wager.winnings and wager.net and (has_room or _is_on_right(wager, hand)):
            pose, way = wager.winnings.mover.rest, 1 if _is_on_right(wager, hand) else -1
            at = (pose.x + way * (RADIUS * pose.scale + 20), pose.y)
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


def _wager_notes(playback: Playback) -> Iterator[tuple[str, Colour]]:
    """A line for each kind of wager, summed over the player's spots. Many side bets share two."""
    wagers = [each for spot in playback.spots for each in spot.wagers.items()]
    side_bets = {kind for kind, _stake in wagers if kind in offered(playback.rules)}
    lines: dict[tuple[WagerKind | None, bool], list[tuple[WagerKind, Stake]]] = defaultdict(list)
    for kind, stake in wagers:
        is_shared = kind in side_bets and len(side_bets) > FEW_SIDE_BETS
        lines[None if is_shared else kind, stake.net is None].append((kind, stake))
    for (_kind, is_out), line in lines.items():
        kind, *others = {kind for kind, _stake in line}
        chips = sum(stake.chips.amount if stake.net is None else stake.net for _kind, stake in line)
        if is_out:
            words = _("Side bets still out: {chips}") if others else _("{wager}: {chips}")
        elif chips > 0:
            words = _("Side bets won {chips}") if others else _("{wager} won {chips}")
        elif chips:
            words = _("Side bets lost {chips}") if others else _("{wager} lost {chips}")
        else:
            words = _("Side bets broke even") if others else _("{wager} broke even")
        note = words.format(wager=labels.wager(kind), chips=figures.amount(chips))
        yield note, theme.PALE_GOLD if chips > 0 and not is_out else theme.CREAM


def _draw_wager_notes(canvas: Canvas, playback: Playback) -> None:
    notes = list(_wager_notes(playback))
    if playback.refunded:
        notes.append(
            (
                _("Extra bets returned: {chips}").format(chips=figures.amount(playback.refunded)),
                theme.CREAM,
            )
        )
    area = playback.layout.wager_notes
    if any(area.colliderect(hand.place.frame) for spot in playback.spots for hand in spot.hands):
        return  # cards come first
    area.height = canvas.roomy(area.height, 72)
    lines = rows(area, *[REST] * max(3, len(notes)))
    for (note, ink), line in zip(notes, lines, strict=False):
        canvas.text(note, line.center, 16, ink, "bold", "center", line.width)
