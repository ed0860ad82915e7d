"""The odds by trying every card in turn: slow, plain, and sharing no code with the engine.

A shoe is ten counts, from aces to tens. The dealer's second card is drawn last. At a peek table the
rounds with a dealer blackjack count for nothing, and `values` divides by the chance of the rest.
Where they are yet to come and take one bet alone, it adds that loss instead.
"""

from functools import cache
from operator import mul
from typing import NamedTuple

BLACKJACK, BUST = 99, 0
# The dealer's chances are a list, in this order. A 22 is a bust, unless it pushes.
ENDINGS = (17, 18, 19, 20, 21, BLACKJACK, BUST, 22)
DOUBLES = {"8-11": (8, 9, 10, 11), "9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


class RanOutError(Exception):
    """The shoe is too short for some line of play."""


class Held(NamedTuple):
    """All but the values of a hand's cards. `suit` is the one that they share, if they do.

    `is_last_bet` is false once another hand stands to lose the one bet that BB+1 takes.
    """

    own: int = 1
    free: int = 0
    doubles: int = 0
    is_split: bool = False
    suit: str = ""
    is_last_bet: bool = True


PLAIN = Held()


class BruteForce:
    """`in_suit` has, by value, the share of the unseen cards that are of a suited hand's suit."""

    def __init__(self, rules, upcard, in_suit=None):
        self.rules, self.upcard, self.in_suit = rules, upcard, in_suit or {}
        self.has_aces = rules.pack != "one-to-ten"
        self.has_blackjack = self.has_aces and rules.blackjack_pays != "none"
        self.peeks = rules.hole_card == "peek"
        self.takes_one_bet = self.has_blackjack and (
            self.peeks or rules.blackjack_takes == "original"
        )
        # Looked up once: these are asked at every card.
        self.is_endless, self.hits_soft_17 = rules.decks == "endless", rules.hits_soft_17
        self.tie = 0 if rules.ties == "push" else -1
        cached = ("draws", "dealer", "pays", "stand", "best", "plays", "split_play", "play_out")
        for name in (*cached, "stops"):
            setattr(self, name, cache(getattr(self, name)))

    def values(self, shoe, hand, plays, hands=1, waiting=0, held=PLAIN, *, before_the_peek=False):
        hand, held = tuple(sorted(hand)), held._replace(is_split=hands > 1)
        values = {play: self.value(shoe, hand, play, held) for play in plays if play != "split"}
        if "split" in plays:
            split = self.best_limit(shoe, hand[0], waiting + 1, hands + 1, held)
            new = self.new_hand(hand[0])
            unsplit = waiting and self.best_limit(shoe, hand[0], waiting - 1, hands, new)
            values["split"] = split - unsplit
        if self.peeks and not before_the_peek:
            return {play: value / self.weight(shoe) for play, value in values.items()}
        # The one bet that a blackjack takes is the first hand's.
        lost = (1 - self.weight(shoe)) * (waiting == hands - 1)
        return {
            play: -0.5 if play == "surrender" else value - lost for play, value in values.items()
        }

    def best_limit(self, shoe, first, waiting, hands, held):
        """Split hands' value to a player who stops resplitting at the best number of hands."""
        return max(
            self.play_out(shoe, shoe, first, (first,), held._replace(suit=""), waiting, as_if)[-1]
            for as_if in range(hands, self.rules.max_hands + 1)
        )

    def draws(self, shoe):
        if not (size := sum(shoe)):
            raise RanOutError
        return [
            (card, count / size, shoe if self.is_endless else without(shoe, card))
            for card, count in enumerate(shoe, 1)
            if count
        ]

    def total(self, hand):
        soft = self.has_aces and 1 in hand and sum(hand) <= 11
        return sum(hand) + 10 * soft

    def dealer(self, shoe, drawn=0, drew_ace=False):
        """How the dealer ends, who has drawn so many pips and must draw again."""
        chances, stops = [0.0] * len(ENDINGS), self.stops(drawn, drew_ace)
        for card, chance, left in self.draws(shoe):
            if card not in stops:
                later = self.dealer(left, drawn + card, drew_ace or card == 1)
                chances = [each + chance * then for each, then in zip(chances, later, strict=True)]
            elif stops[card] is not None:
                chances[stops[card]] += chance
        return tuple(chances)

    def stops(self, drawn, drew_ace):
        """The next cards that end the dealer's hand, each with its ending's place, if it counts."""
        stops = {}
        for card in range(1, 11):
            pips = self.upcard + drawn + card
            soft = self.has_aces and (drew_ace or 1 in (card, self.upcard)) and pips <= 11
            total = pips + 10 * soft
            if total == 21 and not drawn and self.has_blackjack:
                stops[card] = None if self.takes_one_bet else ENDINGS.index(BLACKJACK)
            elif total > 17 or (total == 17 and not (soft and self.hits_soft_17)):
                counts = total <= 21 or (total == 22 and self.rules.dealer_22_pushes)
                stops[card] = ENDINGS.index(total if counts else BUST)
        return stops

    def weight(self, shoe):
        if not self.takes_one_bet:
            return 1
        return sum(chance for card, chance, _ in self.draws(shoe) if {card, self.upcard} != {1, 10})

    def bonus(self, hand, held):
        """What a 21 that wins at once is paid."""
        paid = self.rules.bonuses
        if paid == "none" or held.doubles or (held.is_split and paid == "spanish-unsplit"):
            return 1
        if hand in ((6, 7, 8), (7, 7, 7)):
            return {"": 1.5, "S": 3}.get(held.suit, 2)
        return 3 if len(hand) >= 7 else {5: 1.5, 6: 2}.get(len(hand), 1)

    def against(self, hand, held, dealer):
        """What each chip on a hand wins."""
        total = self.total(hand)
        if total > 21:
            return -1
        if total == 21 and self.rules.player_21_wins:
            return self.bonus(hand, held)
        if dealer == BLACKJACK:
            return -1
        if len(hand) == self.rules.charlie:
            return 1
        if dealer == 22:
            return 0
        return -1 if total < dealer else self.tie if total == dealer else 1

    def pays(self, hand, held):
        each = [self.against(hand, held, dealer) for dealer in ENDINGS]
        nets = [won * (held.own + held.free * (won > 0)) for won in each]
        if sum(hand) <= 21 and self.rules.blackjack_takes.count("busted"):
            nets[ENDINGS.index(BLACKJACK)] = -held.is_last_bet
        return nets

    def settle(self, hand, held, endings):
        return sum(map(mul, self.pays(hand, held), endings))

    def stand(self, shoe, hand, held):
        if sum(hand) > 21:
            return -held.own * self.weight(shoe)
        return self.settle(hand, held, self.dealer(shoe))

    def best(self, shoe, hand, held):
        return max(self.value(shoe, hand, play, held) for play in self.plays(hand, held))

    def value(self, shoe, hand, play, held=PLAIN):
        if play in ("surrender", "rescue"):
            return -0.5 * held.own * self.weight(shoe)
        if play == "stand":
            return self.stand(shoe, hand, held)
        held = self.doubled(hand, held) if play == "double" else held
        mixed, value = held._replace(suit="") if held.suit else held, 0
        for card, chance, left in self.draws(shoe):
            drawn, share = with_card(hand, card), self.in_suit.get(card, 0) if held.suit else 0
            value += chance * (1 - share) * self.best(left, drawn, mixed)
            value += share and chance * share * self.best(left, drawn, held)
        return value

    def doubled(self, hand, held):
        is_hard = self.total(hand) == sum(hand)
        is_free = self.rules.free_bets and len(hand) == 2 and is_hard and 9 <= sum(hand) <= 11
        stake = held.own + held.free
        own, free = (held.own, held.free + stake) if is_free else (held.own + stake, held.free)
        return held._replace(own=own, free=free, doubles=held.doubles + 1, suit="")

    def new_hand(self, first):
        """What a split makes, beside the hand that keeps the bet."""
        is_free = int(self.rules.free_bets and first != 10)
        return Held(1 - is_free, is_free, is_split=True)

    def plays(self, hand, held=PLAIN):
        """What is open to a split hand, or to any hand of three cards, short of splitting."""
        total, rules = self.total(hand), self.rules
        is_free_hit = total != sum(hand) and len(hand) + 1 == rules.charlie
        stands = total == 21 and (rules.player_21_wins or (rules.stand_on_21 and not is_free_hit))
        if total > 21 or stands or len(hand) == rules.charlie or (held.doubles and total == 21):
            return ["stand"]
        if held.doubles:
            again = held.doubles < rules.max_doubles
            return ["stand"] + ["double"] * again + ["rescue"] * rules.rescue
        on_this = rules.double_on == "any" or (
            total == sum(hand) and total in DOUBLES[rules.double_on]
        )
        on_these = len(hand) == 2 or rules.double_any_cards
        may_double = on_this and on_these and (rules.double_after_split or not held.is_split)
        return ["stand", "hit"] + ["double"] * may_double

    def split_play(self, at_split, first, hand, held):
        """A split hand's play: the best one, going by the shoe at the split and its own cards."""
        if first == 1 and self.has_aces and not self.rules.hit_split_aces:
            return "stand"
        drawn = [hand.count(card) - (card == first) for card in range(1, 11)]
        shoe = tuple(n - d for n, d in zip(at_split, drawn, strict=True))
        shoe = at_split if self.is_endless else shoe
        # At BB+1 it is played as though another hand will stand, and lose the one bet.
        held = held._replace(is_last_bet=self.rules.blackjack_takes != "busted-plus-one")
        values = {play: self.value(shoe, hand, play, held) for play in self.plays(hand, held)}
        return next(play for play in values if values[play] > max(values.values()) - 1e-12)

    def play_out(self, at_split, shoe, first, hand, held, waiting, hands):
        """Play a split hand, those that wait, then the dealer: the endings, and last the value."""
        held = held if held.is_split else held._replace(is_split=True)
        may_resplit = self.rules.resplit_aces or first != 1 or not self.has_aces
        if hand == (first, first) and hands < self.rules.max_hands and may_resplit:
            return self.play_out(at_split, shoe, first, (first,), held, waiting + 1, hands + 1)
        play = "hit" if len(hand) == 1 else self.split_play(at_split, first, hand, held)
        if play in ("stand", "rescue"):
            endings, value = self.after(at_split, shoe, first, hand, held, waiting, hands)
            if play == "rescue":
                return (*endings, value - 0.5 * held.own * sum(endings))
            return (*endings, value + self.settle(hand, held, endings))
        if not shoe[first - 1] or (not waiting and len(hand) > 1):
            hands = self.rules.max_hands  # no resplit is to come, so these lines of play are one
        draws, held = self.draws(shoe), self.doubled(hand, held) if play == "double" else held
        after = [
            self.play_out(at_split, left, first, with_card(hand, card), held, waiting, hands)
            for card, _, left in draws
        ]
        return mean(draws, after)

    def after(self, at_split, shoe, first, hand, held, waiting, hands):
        """The dealer's endings once a hand is finished, and the value of those that wait."""
        if not waiting:
            return self.dealer(shoe), 0
        new = self.new_hand(first)
        if self.rules.blackjack_takes == "busted-plus-one":
            new = new._replace(is_last_bet=held.is_last_bet and sum(hand) > 21)
        *endings, value = self.play_out(at_split, shoe, first, (first,), new, waiting - 1, hands)
        return endings, value


def without(shoe, card):
    return (*shoe[: card - 1], shoe[card - 1] - 1, *shoe[card:])


@cache
def with_card(hand, card):
    return tuple(sorted((*hand, card)))


def mean(draws, after):
    """The mean over some draws of the figures that follow each."""
    chances = [chance for _, chance, _ in draws]
    return tuple([sum(map(mul, chances, column)) for column in zip(*after, strict=True)])
