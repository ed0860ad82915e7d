"""The hand that a sitting is remembered by."""

from dataclasses import dataclass
from decimal import Decimal

from bjgame.rules import Card, Round, Rules, events
from bjgame.rules.cards import Hand
from bjgame.rules.settlement import BONUSES, at_once, payout
from bjgame.rules.side_bets import offered
from bjgame.rules.wagers import Line, WagerKind
from bjgame.text import labels

_WITH_THE_UPCARD = (WagerKind.TWENTY_ONE_PLUS_THREE, WagerKind.MATCH_THE_DEALER)


@dataclass(frozen=True, slots=True)
class BestHand:
    """A hand, and what its spot `won`. It has a `line` if a side bet won the most of that."""

    rules: Rules
    hand: Hand
    won: Decimal
    line: Line | None
    cards: tuple[Card, ...]

    @property
    def name(self) -> str:
        """What the dealer called it: "Blackjack", "20", "Five-card 21" or "Suited trips"."""
        if self.line:
            return labels.line(self.line)
        outcome = at_once(self.rules, self.hand)
        return (
            labels.outcome(outcome) if outcome in BONUSES else labels.total(self.rules, self.hand)
        )

    @property
    def merit(self) -> tuple[Decimal, int, int]:
        """Of hands that won as much, the higher is the better, and then the longer."""
        return self.won, 0 if self.hand.is_bust else self.hand.total, len(self.cards)


def best_after(round_: Round, best: BestHand | None) -> BestHand | None:
    """The best hand so far, after one more finished round. One that is only equalled stands."""
    rules, hands = round_.rules, [best] if best else []
    side_bets = [
        each
        for each in round_.events
        if isinstance(each, events.WagerSettled) and each.wager in offered(rules)
    ]
    for spot in round_.spots_of():
        if spot.net <= 0:
            continue
        hand = max(spot.hands, key=lambda each: payout(rules, each.outcome) if each.outcome else 0)
        line, cards = None, tuple(hand.cards)
        side = [each for each in side_bets if each.spot == spot.number]
        if side and 2 * (most := max(side, key=lambda each: each.net)).net > spot.net:
            line, cards = most.line, _cards_of(round_, most)
        hands.append(BestHand(rules, hand, spot.net, line, cards))
    return max(hands, key=lambda each: each.merit, default=None)


def _cards_of(round_: Round, won: events.WagerSettled) -> tuple[Card, ...]:
    if won.wager is WagerKind.PUSH_22:
        return tuple(round_.dealer.cards)
    dealt = (e for e in round_.events if isinstance(e, events.PlayerDealt) and e.spot == won.spot)
    pair = (next(dealt).card, next(dealt).card)
    return (*pair, round_.upcard) if won.wager in _WITH_THE_UPCARD else pair
