"""The value of a split, resplits included.

Every split hand is played by one strategy: the best for its own cards, from the shoe as it is at
the split. Its value then does not depend on what the other hands draw by hitting or doubling, only
on how many second cards were pair cards and how many were not.

An example: 8,8 at a table that allows three hands. After j eights and n other cards have gone as
second cards, let U(j, n) be what the next hand wins by drawing no eight, and P(j, n) what it wins
by drawing one and keeping it. Both are multiplied by the chance of getting there. The split is
worth

    U(0, 0)                     the first hand draws no eight
    + U(0, 1)                   nor does the second
    + 2 × (U + P)(1, 1)         or the second does, and becomes two hands that cannot resplit
    + 3 × (U + P)(1, 0)         or the first does, and there are three such hands

which is the sum that `_SplitHands.value` makes. A card is an eight or it is not, so U(0, 1) is
U(0, 0) − U(1, 0), and so on: only shoes with eights gone have to be worked out.
"""

import functools
from collections.abc import Sequence

import numpy as np

from bjgame.odds.dealer import LOWEST_STAND, Dealer
from bjgame.odds.hands import TIE, HandValues, best_play
from bjgame.odds.suits import Suited, Suits
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, Flags, Floats, card_worth, without
from bjgame.rules import Action, Card, Rules
from bjgame.rules.cards import PACKS, SUITS, Hand, count_values
from bjgame.rules.choices import BlackjackTakes

_PIPS_ACE_HIGH = np.array([11, *VALUES[1:]])


def split_value(
    dealer: Dealer,
    shoe: Counts,
    pair: int,
    hands: int = 1,
    waiting: int = 0,
    *,
    always_resplit: bool = False,
    is_exact: bool = True,
    is_free: bool = False,
    another_stands: bool = False,
    suits: Suits | None = None,
    cards: Sequence[Card] = (),
) -> float:
    """The value of splitting a pair of this value, and then resplitting as often as is best.

    With `always_resplit`, it is resplit whenever the table allows, as a chart would have it.
    The player has `hands` now, of which `waiting` have yet to get a second card. What those lose,
    by having one resplit fewer, is charged to this split.

    Unless it `is_exact`, each further pair card that goes is taken to change a hand's value by as
    much as the first did. That saves a third of the time.

    The pair `is_free` if the house put up its bet, and `cards` are its own, for their suits.
    `another_stands` if an earlier hand of the spot is waiting for the dealer.
    """
    rules = dealer.rules
    spare = _spare_hands(rules, pair, hands)
    resplits = max(spare - 1, 0)
    most_dealt = max(_most_second_cards(waiting + 2, resplits), _most_second_cards(waiting, spare))
    if _will_run_out(dealer, shoe, pair, waiting + 2 + min(resplits, int(shoe[pair - 1]))):
        one_suit = np.array(count_values(PACKS[rules.pack]), dtype=np.int16) // len(SUITS)
        shoe = shoe + one_suit
    suits = suits or Suits(rules)
    suited = [suits.dealt(pair, value, is_split=True, pair=cards) for value in VALUES]
    first = later = _Strategy(_one_card(dealer, shoe, pair), pair, suited)
    if rules.is_free(Action.SPLIT, Hand([card_worth(rules, pair)] * 2)):
        later = _Strategy(first.solved.as_free(), pair, suited)
        first = later if is_free else first
    others = _SplitHands(later, most_dealt, is_exact)
    own = others if first is later else _SplitHands(first, most_dealt, is_exact)
    at_stake = 0.0
    if shares_one_loss(dealer) and not another_stands:
        at_stake = float(dealer.blackjack_chances(shoe[None])[0])

    def value(leader: _SplitHands, hands: int, most: int) -> float:
        return max(
            leader.value(others, hands, limit)
            - (at_stake and at_stake * (1 - later.all_bust(hands, limit)))
            for limit in range(most if always_resplit else 0, most + 1)
        )

    return value(own, waiting + 2, resplits) - value(others, waiting, spare)


def shares_one_loss(dealer: Dealer) -> bool:
    """Whether a blackjack may come that takes one bet from all a spot's standing hands together."""
    is_shared = dealer.rules.blackjack_takes is BlackjackTakes.BUSTED_PLUS_ONE
    return is_shared and dealer.blackjack_card is not None


def all_bust_chance(dealer: Dealer, shoe: Counts, pair: int, hands: int, waiting: int) -> float:
    """The chance that every waiting hand of a split busts, if the dealer is to make a blackjack."""
    if not waiting:
        return 1.0
    strategy = _Strategy(_one_card(dealer, shoe, pair), pair, [[] for _ in VALUES])
    return strategy.all_bust(waiting, _spare_hands(dealer.rules, pair, hands))


def _spare_hands(rules: Rules, pair: int, hands: int) -> int:
    split_pair = Hand([card_worth(rules, pair)] * 2, is_split=True)
    return rules.max_hands - hands if Action.SPLIT in rules.plays(split_pair, hands=1) else 0


def _will_run_out(dealer: Dealer, shoe: Counts, pair: int, hands: int) -> bool:
    """Whether the shoe lacks the pips to bring these hands and the dealer to 17."""
    each = 1 if pair == 1 else LOWEST_STAND - pair  # a split ace may stop at one card
    wanted = hands * each + LOWEST_STAND - _PIPS_ACE_HIGH[dealer.upcard - 1]
    return bool(0 < shoe @ _PIPS_ACE_HIGH < wanted)


def _most_second_cards(waiting: int, resplits: int) -> int:
    """The most second cards that can be dealt while it still matters which are pair cards."""
    return waiting + 2 * resplits - 2 if waiting and resplits else 0


class _SplitHands:
    """One split hand's value, after each count of pair cards and others has gone to other hands."""

    def __init__(self, strategy: "_Strategy", most_dealt: int, is_exact: bool) -> None:
        solved, pair = strategy.solved, strategy.pair
        gone = np.arange(most_dealt + 1, dtype=np.int16)[:, None] * ONE_CARD[pair - 1]
        shoes = without(solved.shoes[0], gone)
        chances = solved.dealer.player_draws(shoes)
        values = strategy.values[None]
        if most_dealt:
            values = np.vstack([values, strategy.values_from(shoes[1 : None if is_exact else 2])])
        if len(values) < len(shoes):
            values = values[0] + np.outer(range(len(shoes)), values[1] - values[0])
        by_second_card = chances * values
        # Column j is for j pair cards in a row: their chance, and that times what the next hand
        # makes where its second card does not pair it, and where it does.
        in_a_row = np.cumprod([1, *chances[:, pair - 1]])
        paired = by_second_card[:, pair - 1]
        weighted = in_a_row[:-1] * np.stack([by_second_card.sum(axis=1) - paired, paired])
        # By other cards gone, then by pair cards gone: U and P of the example above.
        self._values_after: list[list[list[float]]] = []
        rules = solved.dealer.rules
        most_doubles = rules.max_doubles if rules.double_after_split else 0
        stake = max(np.abs(solved.payouts(each).standing).max() for each in {0, most_doubles})
        for _ in range(most_dealt + 1):
            # A card is a pair card or it is not, so one more of the others is a difference.
            then_another = in_a_row[:-1] - in_a_row[1:]
            # Only a shoe that runs out can break that, and must not make a hand win over its bet.
            limits = stake * np.maximum([then_another, in_a_row[1:]], 0)
            self._values_after.append(np.clip(weighted, -limits, limits).T.tolist())
            weighted, in_a_row = weighted[:, :-1] - weighted[:, 1:], then_another

    def value(
        self, later: "_SplitHands", waiting: int, resplits: int, pairs: int = 0, others: int = 0
    ) -> float:
        """The sum over `waiting` one-card hands, times the chance of the cards gone so far.

        The first is such a hand as this, and the rest are `later` ones, which may be free.
        """
        if not waiting:
            return 0.0
        unpaired, paired = self._values_after[others][pairs]
        if not resplits:
            return unpaired + paired + (waiting - 1) * sum(later._values_after[others][pairs])
        return (
            unpaired
            + later.value(later, waiting - 1, resplits, pairs, others + 1)
            + self.value(later, waiting + 1, resplits - 1, pairs + 1, others)
        )


@functools.lru_cache(maxsize=128)
def _plays_by_second_card(rules: Rules, pair: int) -> list[frozenset[Action]]:
    first = card_worth(rules, pair)
    hands = [Hand((first, card_worth(rules, value)), is_split=True) for value in VALUES]
    return [rules.plays(hand, rules.max_hands) or frozenset({Action.STAND}) for hand in hands]


def _one_card(dealer: Dealer, shoe: Counts, pair: int) -> HandValues:
    first = Hand((card_worth(dealer.rules, pair),), is_split=True)
    must_stand = all(plays == {Action.STAND} for plays in _plays_by_second_card(dealer.rules, pair))
    return HandValues(dealer, shoe, first, takes_one_card=must_stand, alone=0.0)


class _Strategy:
    """The best plays of a split hand from one shoe, and its `values` by its second card.

    `suited` has, for each second card, the cases in which a suit adds to the value of a hit.
    """

    def __init__(self, solved: HandValues, pair: int, suited: list[list[Suited]]) -> None:
        self.solved, self.pair = solved, pair
        self._starts = starts = solved.draws.after[0].tolist()
        open_plays = _plays_by_second_card(solved.dealer.rules, pair)
        values = [solved.of(place, plays) for place, plays in zip(starts, open_plays, strict=True)]
        self._chosen = [best_play(each) for each in values]
        self.values = np.array(
            [each[play] for each, play in zip(values, self._chosen, strict=True)]
        )
        self._suited_hits: list[tuple[int, Suited]] = []
        for second, cases in enumerate(suited):
            best = self.values[second]
            for case in cases:
                chance = solved.chances[starts[second], case.needed - 1]
                gain = values[second][Action.HIT] + chance * case.extra - best
                if gain > TIE:
                    self.values[second] += case.how_often * gain
                    self._suited_hits.append((second, case))

    def _hits_and_doubles(self) -> tuple[Flags, Flags]:
        hits, doubles = self.solved.best_to_hit(), self.solved.best_to_double()
        hits[self._starts] = [play is Action.HIT for play in self._chosen]
        doubles[self._starts] = [play is Action.DOUBLE for play in self._chosen]
        return hits, doubles

    def values_from(self, shoes: Counts) -> Floats:
        """The same plays from other shoes. Only the few hands that they lead to need the dealer."""
        solved = self.solved
        hits, doubles = self._hits_and_doubles()
        doubled = {count: _best_of(plays) for count, plays in solved.doubled.items()}
        may_hit = hits.copy()
        may_hit[[self._starts[second] for second, _ in self._suited_hits]] = True
        held, stood = _hands_reached(solved, hits, may_hit, doubles, doubled)
        draws, classes = solved.draws.only(held), solved.classes[held]
        hits, doubles = hits[held], doubles[held]
        left = without(shoes[:, None], draws.cards)
        chances = solved.dealer.player_draws(left.reshape(-1, 10)).reshape(left.shape)
        endings = np.zeros((len(shoes), len(draws), len(solved.dealer.names)))
        ends = np.flatnonzero(stood[held])
        endings[:, ends] = solved.endings_for(
            left.take(ends, axis=1).reshape(-1, 10), np.tile(solved.classes[stood], len(shoes))
        ).reshape(len(shoes), -1, endings.shape[-1])

        def after_a_card(values: Floats, places: slice | Flags | list[int]) -> Floats:
            drawn = values.take(draws.after[places], axis=1)
            means: Floats = np.einsum("sij,sij->si", chances[:, places], drawn)
            return means

        played = solved.payouts().stand_values(endings, classes)
        if doubles.any():
            once_doubled = played
            for count, plays in doubled.items():  # from the most doubles down
                paid = solved.payouts(count)
                once_more, once_doubled = once_doubled, paid.stand_values(endings, classes)
                for play, is_best in plays.items():
                    where = is_best[held]
                    value = (
                        paid.rescued if play is Action.RESCUE else after_a_card(once_more, where)
                    )
                    once_doubled[:, :-1][:, where] = value
            played[:, :-1][:, doubles] = after_a_card(once_doubled, doubles)
        starts = draws.after[0].tolist()
        on_the_house = [
            place
            for place, solved_place in zip(starts, self._starts, strict=True)
            if doubles[place] and solved.doubles_free(solved_place)
        ]
        if on_the_house:
            once_doubled = solved.payouts(1, doubled_free=True).stand_values(endings, classes)
            played[:, on_the_house] = after_a_card(once_doubled, on_the_house)
        for level in reversed(draws.levels[1:]):
            if hits[level].any():
                np.copyto(played[:, level], after_a_card(played, level), where=hits[level])
        by_second_card: Floats = played.take(starts, axis=1)
        for second, case in self._suited_hits:
            place = starts[second]
            hit = (
                after_a_card(played, [place])[:, 0]
                + chances[:, place, case.needed - 1] * case.extra
            )
            by_second_card[:, second] += case.how_often * (hit - played[:, place])
        return by_second_card

    def all_bust(self, waiting: int, resplits: int) -> float:
        """The chance that so many hands all bust, if the dealer is to make a blackjack.

        Each is taken to draw from the same shoe, whatever the others have drawn.
        """
        pairs, busts_paired, busts_otherwise = self._busting
        if not (waiting and resplits):
            return (busts_paired + busts_otherwise) ** waiting
        unpaired = busts_otherwise * self.all_bust(waiting - 1, resplits)
        return unpaired + pairs * self.all_bust(waiting + 1, resplits - 1)

    @functools.cached_property
    def _busting(self) -> tuple[float, float, float]:
        """The chances of pairing, of pairing and busting, and of busting after another card."""
        solved, draws = self.solved, self.solved.draws
        hits, doubles = self._hits_and_doubles()
        makes_it = ONE_CARD[10 - solved.dealer.upcard]
        chances = solved.dealer.player_draws(without(solved.shoes, makes_it))
        busts = np.append(doubles * (chances * (draws.after == len(draws))).sum(axis=1), 1)
        for level in reversed(draws.levels[1:]):
            by_hitting = (chances[level] * busts[draws.after[level]]).sum(axis=1)
            np.copyto(busts[level], by_hitting, where=hits[level])
        by_second_card = chances[0] * busts[self._starts]
        paired = float(by_second_card[self.pair - 1])
        return float(chances[0, self.pair - 1]), paired, float(by_second_card.sum()) - paired


def _best_of(plays: dict[Action, Floats]) -> dict[Action, Flags]:
    """Where each of a doubled hand's plays is its best, but for standing."""
    if len(plays) == 1:
        return {}
    best = np.argmax(list(plays.values()), axis=0)[:-1]
    return {play: best == place for place, play in enumerate(plays) if play is not Action.STAND}


def _hands_reached(
    solved: HandValues,
    hits: Flags,
    may_hit: Flags,
    doubles: Flags,
    doubled: dict[int, dict[Action, Flags]],
) -> tuple[Flags, Flags]:
    """Which hands a strategy can hold, and which of them it can end on."""
    after = solved.draws.after
    held = np.zeros(len(after) + 1, dtype=np.bool_)
    held[0] = held[after[0]] = True
    for level in solved.draws.levels[1:]:
        held[after[level][held[level] & may_hit[level]]] = True
    stood = held & ~np.append(hits, True)
    stood[0] = False
    doubling = held[:-1] & doubles
    for count in sorted(doubled):
        drawn = np.zeros_like(held)
        drawn[after[doubling]] = True
        stood |= drawn
        doubling = drawn[:-1] & doubled[count].get(Action.DOUBLE, False)
    return (held | stood)[:-1], stood[:-1]
