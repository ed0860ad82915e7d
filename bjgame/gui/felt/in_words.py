"""The hands on the felt, as a screen reader tells them. Only cards that have landed are named."""

from functools import partial

from bjgame import language
from bjgame.gui.felt.playback import Playback
from bjgame.gui.felt.sprites import HandSprite
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.text import figures, labels
from bjgame.text.narration import spoken


def describe_hands(canvas: Canvas, playback: Playback) -> None:
    """The dealer's hand, and then each spot's."""
    if not canvas.transcript or playback.is_sweeping:
        return
    named, spots = [(_("Dealer"), playback.dealer)], playback.spots
    for number, spot in enumerate(spots):
        name = playback.names[number] if playback.names else ""
        alike = [each for each in spots if each.is_players == spot.is_players]
        place = 1 + sum(each.is_players == spot.is_players for each in spots[:number])
        if not spot.is_players:
            name = name or _("Player {number}").format(number=place)
        elif not name:
            name = _("Your spot {number}").format(number=place) if alike[1:] else _("Your hand")
        for count, hand in enumerate(spot.hands, 1):
            one_of = _("{name}, hand {number}").format(name=name, number=count)
            named.append((one_of if spot.hands[1:] else name, hand))
    for name, hand in named:
        if hand.landed.cards:
            canvas.describe(hand.place.frame, partial(_hand, playback, name, hand))


def _hand(playback: Playback, name: str, hand: HandSprite) -> str:
    parts = [spoken(*hand.landed.cards)]
    if any(sprite.card is None for sprite in hand.cards):
        parts.append(_("a card face down"))
    if playback.settings.totals and len(hand.landed.cards) > 1:
        parts.append(labels.total(playback.rules, hand.landed, inline=True))
    sentences = [_("{name}: {cards}").format(name=name, cards=language.listed(parts))]
    if hand.bet and playback.rules.plays_for_chips:
        sentences.append(_("Bet {chips}").format(chips=figures.amount(hand.bet)))
    if hand is playback.active and sum(len(spot.hands) for spot in playback.spots) > 1:
        sentences.append(_("In play"))
    return " · ".join(sentences)
