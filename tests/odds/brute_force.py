"""The odds by trying every card in turn: slow, plain, and sharing no code with the engine.

A shoe is ten counts, from aces to tens. The dealer's second card is drawn last. At a peek table the
rounds with a dealer blackjack count for nothing, and `values` divides by the chance of the rest.
Where they are yet to come and take one bet alone, it adds that loss instead.
"""

from functools import cache
from operator import mul

BLACKJACK, BUST = 22, 0
# The dealer's chances are a list, in this order.
ENDINGS = (17, 18, 19, 20, 21, BLACKJACK, BUST)
DOUBLES = {"8-11": (8, 9, 10, 11), "9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


class RanOutError(Exception):
    """The shoe is too short for some line of play."""


class BruteForce:
    def __init__(self, rules, upcard):
        self.rules, self.upcard = rules, upcard
        self.has_aces = rules.pack == "standard"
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

    def values(self, shoe, hand, plays, hands=1, waiting=0, *, before_the_peek=False):
        hand = tuple(sorted(hand))
        values = {
            play: self.value(shoe, hand, play, hands > 1) for play in plays if play != "split"
        }
        if "split" in plays:
            split = self.best_limit(shoe, hand[0], waiting + 1, hands + 1)
            unsplit = waiting and self.best_limit(shoe, hand[0], waiting - 1, hands)
            values["split"] = split - unsplit
        if self.peeks and not before_the_peek:
            return {play: value / self.weight(shoe) for play, value in values.items()}
        # The one bet that a blackjack takes is the first hand's.
        lost = (1 - self.weight(shoe)) * (waiting == hands - 1)
        return {
            play: -0.5 if play == "surrender" else value - lost for play, value in values.items()
        }

    def best_limit(self, shoe, first, waiting, hands):
        """Split hands' value to a player who stops resplitting at the best number of hands."""
        return max(
            self.play_out(shoe, shoe, first, (first,), waiting, as_if)[-1]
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
                stops[card] = ENDINGS.index(total if total <= 21 else BUST)
        return stops

    def weight(self, shoe):
        if not self.takes_one_bet:
            return 1
        return sum(chance for card, chance, _ in self.draws(shoe) if {card, self.upcard} != {1, 10})

    def pays(self, hand):
        total, tie = self.total(hand), self.tie
        if len(hand) == self.rules.charlie and total <= 21:
            return [-1 if dealer == BLACKJACK else 1 for dealer in ENDINGS]
        return [
            -1 if total > 21 or total < dealer else tie if total == dealer else 1
            for dealer in ENDINGS
        ]

    def settle(self, hand, endings):
        return sum(map(mul, self.pays(hand), endings))

    def stand(self, shoe, hand):
        return -self.weight(shoe) if sum(hand) > 21 else self.settle(hand, self.dealer(shoe))

    def best(self, shoe, hand, is_split):
        return max(self.value(shoe, hand, play, is_split) for play in self.plays(hand, is_split))

    def value(self, shoe, hand, play, is_split=False):
        if play == "double":
            return sum(
                2 * p * self.stand(left, with_card(hand, c)) for c, p, left in self.draws(shoe)
            )
        if play == "surrender":
            return -0.5 * self.weight(shoe)
        if play == "hit":
            return sum(
                p * self.best(left, with_card(hand, c), is_split) for c, p, left in self.draws(shoe)
            )
        return self.stand(shoe, hand)

    def plays(self, hand, is_split):
        """What is open to a split hand, or to any hand of three cards, short of splitting."""
        total, rules = self.total(hand), self.rules
        is_free_hit = total != sum(hand) and len(hand) + 1 == rules.charlie
        stands = total == 21 and rules.stand_on_21 and not is_free_hit
        if total > 21 or stands or len(hand) == rules.charlie:
            return ["stand"]
        on_this = rules.double_on == "any" or (
            total == sum(hand) and total in DOUBLES[rules.double_on]
        )
        on_these = len(hand) == 2 or rules.double_any_cards
        may_double = on_this and on_these and (rules.double_after_split or not is_split)
        return ["stand", "hit"] + ["double"] * may_double

    def split_play(self, at_split, first, hand):
        """A split hand's play: the best one, going by the shoe at the split and its own cards."""
        if first == 1 and self.has_aces and not self.rules.hit_split_aces:
            return "stand"
        drawn = [hand.count(card) - (card == first) for card in range(1, 11)]
        shoe = tuple(n - d for n, d in zip(at_split, drawn, strict=True))
        shoe = at_split if self.is_endless else shoe
        values = {play: self.value(shoe, hand, play, True) for play in self.plays(hand, True)}
        return next(play for play in values if values[play] > max(values.values()) - 1e-12)

    def play_out(self, at_split, shoe, first, hand, waiting, hands):
        """Play a split hand, those that wait, then the dealer: the endings, and last the value."""
        may_resplit = self.rules.resplit_aces or first != 1 or not self.has_aces
        if hand == (first, first) and hands < self.rules.max_hands and may_resplit:
            return self.play_out(at_split, shoe, first, (first,), waiting + 1, hands + 1)
        play = "hit" if len(hand) == 1 else self.split_play(at_split, first, hand)
        if play == "stand":
            return self.finish(at_split, shoe, first, hand, waiting, hands)
        if not shoe[first - 1] or (not waiting and len(hand) > 1):
            hands = self.rules.max_hands  # no resplit is to come, so these lines of play are one
        draws, after = self.draws(shoe), []
        for card, _, left in draws:
            then = (at_split, left, first, with_card(hand, card), waiting, hands)
            after.append(self.finish(*then, stake=2) if play == "double" else self.play_out(*then))
        return mean(draws, after)

    def finish(self, at_split, shoe, first, hand, waiting, hands, stake=1):
        if waiting:
            *endings, value = self.play_out(at_split, shoe, first, (first,), waiting - 1, hands)
        else:
            endings, value = self.dealer(shoe), 0
        return (*endings, value + stake * self.settle(hand, endings))


def without(shoe, card):
    return (*shoe[: card - 1], shoe[card - 1] - 1, *shoe[card:])


@cache
def with_card(hand, card):
    return tuple(sorted((*hand, card)))


def mean(draws, after):
    """The mean over some draws of the figures that follow each."""
    chances = [chance for _, chance, _ in draws]
    return tuple([sum(map(mul, chances, column)) for column in zip(*after, strict=True)])
