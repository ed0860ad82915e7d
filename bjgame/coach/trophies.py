"""Trophies for remarkable hands and for good play.

None asks for a bet of any size, or for a side bet. One for good play asks for a decision that was
right at the first try, with no hint or advice. Each has a picture, assets/trophies/<id>.svg.
"""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from bjgame.coach.records import TrophyRecord
from bjgame.coach.tally import GradedRound
from bjgame.language import Message, lazy
from bjgame.rules import Action
from bjgame.rules.cells import ACE, Kind
from bjgame.rules.events import PlayerDealt
from bjgame.rules.seats import PlayerHand, Spot
from bjgame.rules.settlement import BONUSES, Outcome, payout
from bjgame.rules.side_bets import winning_line
from bjgame.rules.wagers import Line, WagerKind

_ANY = range(32)  # total or upcard
_STRONG = (7, 8, 9, 10, ACE)  # upcards


class Showing:
    """What the player did in a finished round. The company's hands are no part of it.

    `streak` is the longest that their run of right plays was during it.
    """

    def __init__(self, graded: GradedRound, streak: int, follows_blackjack: bool) -> None:
        self.streak, self.follows_blackjack = streak, follows_blackjack
        self._graded, self._round = graded, graded.played.record.replay()
        dealt = [event for event in self._round.events if isinstance(event, PlayerDealt)]
        self.dealer, self.spots = self._round.dealer, self._round.spots_of()
        self._first_cards = [
            [event.card for event in dealt if event.spot == spot.number][:2] for spot in self.spots
        ]
        self.hands = [hand for spot in self.spots for hand in spot.hands]
        self.winners = [hand for hand in self.hands if self.has_won(hand)]
        self.has_blackjack = any(map(self._round.rules.is_blackjack, self.hands))

    def has_won(self, hand: PlayerHand) -> bool:
        """Whether a hand was paid."""
        return hand.outcome is not None and payout(self._round.rules, hand.outcome) > 0

    def was_dealt(self, kind: WagerKind, line: Line) -> bool:
        """Whether a spot's first cards made a side bet's line, with or without the bet."""
        upcard = self._round.upcard
        return any(
            winning_line(self._round.rules, kind, a, b, upcard) == line
            for a, b in self._first_cards
        )

    def chose_well(
        self,
        action: Action,
        kind: Kind,
        totals: Container[int] = _ANY,
        against: Container[int] = _ANY,
    ) -> list[Spot]:
        """The spots on which the player, unaided, rightly took an action in some of the chart."""
        decisions = self._graded.played.record.decisions
        return [
            self._round.spots[decisions[grade.decision].spot]
            for grade in self._graded.unaided
            if grade.was_right_first_time
            and (grade.action, grade.cell.row.kind) == (action, kind)
            and grade.cell.row.number in totals
            and grade.cell.upcard in against
        ]

    def paid_off(self, spots: list[Spot]) -> bool:
        """Whether every hand won on one of some spots."""
        return any(all(map(self.has_won, spot.hands)) for spot in spots)


class Trophy(NamedTuple):
    """`about` says how it is won."""

    id: str
    name: Message
    about: Message
    is_won: Callable[[Showing], object]


def _ranks(hand: PlayerHand) -> list[str]:
    return sorted(card.rank for card in hand.cards)


def _is_the_black_jack(hand: PlayerHand) -> bool:
    return sorted(map(str, hand.cards)) in (["AS", "JS"], ["AS", "JC"])


def _is_a_royal_couple(hand: PlayerHand) -> bool:
    return _ranks(hand) == ["K", "Q"] and hand.cards[0].suit == hand.cards[1].suit


def _doubled_hands(shown: Showing) -> Iterator[PlayerHand]:
    return (hand for hand in shown.hands if hand.doubles)


def _has_a_free_double(spot: Spot) -> bool:
    return any(hand.doubles and hand.stake.free > spot.bet * hand.is_free for hand in spot.hands)


def _aces_made_21(spot: Spot) -> int:
    return sum(hand.cards[0].rank == "A" and hand.total == 21 for hand in spot.hands)


FOR_HANDS = (
    Trophy(
        "natural",
        lazy("A Natural"),
        lazy("Be dealt a blackjack."),
        lambda shown: shown.has_blackjack,
    ),
    Trophy(
        "black-jack",
        lazy("The Black Jack"),
        lazy("Hold the ace of spades with a black jack."),
        lambda shown: any(map(_is_the_black_jack, shown.hands)),
    ),
    Trophy(
        "lightning",
        lazy("Lightning Twice"),
        lazy("Be dealt a blackjack in two rounds running."),
        lambda shown: shown.has_blackjack and shown.follows_blackjack,
    ),
    Trophy(
        "whisker",
        lazy("By a Whisker"),
        lazy("Draw to 21, and beat the dealer’s 20."),
        lambda shown: (
            shown.dealer.total == 20
            and any(hand.total == 21 and len(hand.cards) > 2 for hand in shown.winners)
        ),
    ),
    Trophy(
        "royal-couple",
        lazy("Royal Couple"),
        lazy("Win with the king and queen of one suit."),
        lambda shown: any(map(_is_a_royal_couple, shown.winners)),
    ),
    Trophy(
        "twins",
        lazy("Twins"),
        lazy("Be dealt the very same card twice."),
        lambda shown: shown.was_dealt(WagerKind.PERFECT_PAIRS, Line.PERFECT_PAIR),
    ),
    Trophy(
        "staircase",
        lazy("The Staircase"),
        lazy("Make 21 with a six, a seven and an eight."),
        lambda shown: any(_ranks(hand) == ["6", "7", "8"] for hand in shown.hands),
    ),
    Trophy(
        "sevens",
        lazy("Three Sevens"),
        lazy("Make 21 with three sevens."),
        lambda shown: any(_ranks(hand) == ["7", "7", "7"] for hand in shown.hands),
    ),
    Trophy(
        "handful",
        lazy("A Handful"),
        lazy("Win with five cards or more."),
        lambda shown: any(len(hand.cards) >= 5 for hand in shown.winners),
    ),
    Trophy(
        "long-way",
        lazy("The Long Way"),
        lazy("Make 21 with six cards or more."),
        lambda shown: any(hand.total == 21 and len(hand.cards) >= 6 for hand in shown.hands),
    ),
    Trophy(
        "house-of-cards",
        lazy("House of Cards"),
        lazy("Win when the dealer busts with six cards or more."),
        lambda shown: (
            len(shown.dealer.cards) >= 6
            and any(hand.outcome is Outcome.DEALER_BUST for hand in shown.hands)
        ),
    ),
    Trophy(
        "bullseye",
        lazy("Bullseye"),
        lazy("Double, and draw the card that makes 21."),
        lambda shown: any(hand.total == 21 for hand in _doubled_hands(shown)),
    ),
    Trophy(
        "two-summits",
        lazy("Two Summits"),
        lazy("Split aces, and make 21 on two of them."),
        lambda shown: any(_aces_made_21(spot) >= 2 for spot in shown.spots),
    ),
    Trophy(
        "clean-sweep",
        lazy("Clean Sweep"),
        lazy("Split into three hands or more, and win them all."),
        lambda shown: shown.paid_off([spot for spot in shown.spots if len(spot.hands) >= 3]),
    ),
    Trophy(
        "shooting-star",
        lazy("Shooting Star"),
        lazy("Make a run in one suit with your first two cards and the dealer’s first."),
        lambda shown: shown.was_dealt(WagerKind.TWENTY_ONE_PLUS_THREE, Line.STRAIGHT_FLUSH),
    ),
    Trophy(
        "jackpot",
        lazy("The Jackpot"),
        lazy("Be dealt the very same card twice, while the dealer shows a third."),
        lambda shown: shown.was_dealt(WagerKind.TWENTY_ONE_PLUS_THREE, Line.SUITED_TRIPS),
    ),
    Trophy(
        "ole",
        lazy("Olé!"),
        lazy("At Spanish 21, win a bonus for your 21."),
        lambda shown: any(hand.outcome in BONUSES for hand in shown.hands),
    ),
    Trophy(
        "free-lunch",
        lazy("Free Lunch"),
        lazy("At Free Bet, win with a hand that was both split and doubled for free."),
        lambda shown: any(hand.doubles and not hand.stake.own for hand in shown.winners),
    ),
)

FOR_PLAY = (
    Trophy(
        "steady-nerve",
        lazy("Steady Nerve"),
        lazy("Rightly stand on 12 or 13 with no hint, and win."),
        lambda shown: shown.paid_off(shown.chose_well(Action.STAND, Kind.HARD, (12, 13))),
    ),
    Trophy(
        "brave-sixteen",
        lazy("Brave Sixteen"),
        lazy("Rightly hit a hard 16 with no hint, and win."),
        lambda shown: shown.paid_off(shown.chose_well(Action.HIT, Kind.HARD, (16,))),
    ),
    Trophy(
        "soft-touch",
        lazy("Soft Touch"),
        lazy("Rightly double a soft hand with no hint."),
        lambda shown: shown.chose_well(Action.DOUBLE, Kind.SOFT),
    ),
    Trophy(
        "aiming-higher",
        lazy("Aiming Higher"),
        lazy("Rightly hit a soft 18 with no hint."),
        lambda shown: shown.chose_well(Action.HIT, Kind.SOFT, (18,)),
    ),
    Trophy(
        "parting-ways",
        lazy("Parting Ways"),
        lazy("Rightly split eights against a 9, a 10 or an ace with no hint."),
        lambda shown: shown.chose_well(Action.SPLIT, Kind.PAIR, (8,), (9, 10, ACE)),
    ),
    Trophy(
        "another-day",
        lazy("Another Day"),
        lazy("Rightly surrender with no hint."),
        lambda shown: any(shown.chose_well(Action.SURRENDER, kind) for kind in Kind),
    ),
    Trophy(
        "gift-horse",
        lazy("Gift Horse"),
        lazy("At Free Bet, rightly take a free double on 9 against a 7 or higher with no hint."),
        lambda shown: any(
            map(_has_a_free_double, shown.chose_well(Action.DOUBLE, Kind.HARD, (9,), _STRONG))
        ),
    ),
    Trophy(
        "lifeline",
        lazy("Lifeline"),
        lazy("At Spanish 21, rightly rescue a doubled hand with no hint."),
        lambda shown: any(shown.chose_well(Action.RESCUE, kind) for kind in Kind),
    ),
    Trophy(
        "by-the-book",
        lazy("By the Book"),
        lazy("Make 15 right plays in a row with no hint."),
        lambda shown: shown.streak >= 15,
    ),
    Trophy(
        "flawless",
        lazy("Flawless"),
        lazy("Make 50 right plays in a row with no hint."),
        lambda shown: shown.streak >= 50,
    ),
)

TROPHIES = {trophy.id: trophy for trophy in (*FOR_HANDS, *FOR_PLAY)}


def award(record: TrophyRecord, graded: GradedRound) -> list[str]:
    """Judge the next round, and note what it is the first to win. Returns those trophies' ids."""
    if graded.played.record.was_sat_out:
        return []
    longest = 0
    for grade in graded.unaided:
        record.streak = record.streak + 1 if grade.was_right_first_time else 0
        longest = max(longest, record.streak)
    shown = Showing(graded, longest, record.had_blackjack)
    record.had_blackjack = shown.has_blackjack
    won = [id_ for id_, each in TROPHIES.items() if id_ not in record.won and each.is_won(shown)]
    record.won |= dict.fromkeys(won, graded.played.number)
    return won
