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

import numpy as np

from bjgame.odds.dealer import LOWEST_STAND, Dealer
from bjgame.odds.hands import HandValues, best_play, bust_value
from bjgame.odds.unseen import ONE_CARD, VALUES, Counts, Flags, Floats, card_worth, without
from bjgame.rules import Action, Rules
from bjgame.rules.cards import Hand

_PIPS_ACE_HIGH = np.array([11, *VALUES[1:]])
_ONE_SUIT = np.array([1] * 9 + [4], dtype=np.int16)


def split_value(
    dealer: Dealer,
    shoe: Counts,
    pair: int,
    hands: int = 1,
    waiting: int = 0,
    *,
    always_resplit: bool = False,
    is_exact: bool = True,
) -> float:
    """The value of splitting a pair of this value, and then resplitting as often as is best.

    With `always_resplit`, it is resplit whenever the table allows, as a chart would have it.
    The player has `hands` now, of which `waiting` have yet to get a second card. What those lose,
    by having one resplit fewer, is charged to this split.

    Unless it `is_exact`, each further pair card that goes is taken to change a hand's value by as
    much as the first did. That saves a third of the time.
    """
    rules = dealer.rules
    card = card_worth(rules, pair)
    may_resplit = Action.SPLIT in rules.plays(Hand((card, card), is_split=True), hands=1)
    spare = rules.max_hands - hands if may_resplit else 0
    resplits = max(spare - 1, 0)
    most_dealt = max(_most_second_cards(waiting + 2, resplits), _most_second_cards(waiting, spare))
    if _will_run_out(dealer, shoe, pair, waiting + 2 + min(resplits, int(shoe[pair - 1]))):
        shoe = shoe + _ONE_SUIT
    split_hands = _SplitHands(dealer, shoe, pair, most_dealt, is_exact)
    value = split_hands.value if always_resplit else split_hands.best_value
    return value(waiting + 2, resplits) - value(waiting, spare)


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

    def __init__(
        self, dealer: Dealer, shoe: Counts, pair: int, most_dealt: int, is_exact: bool
    ) -> None:
        gone = np.arange(most_dealt + 1, dtype=np.int16)[:, None] * ONE_CARD[pair - 1]
        shoes = without(shoe, gone)
        chances = dealer.player_draws(shoes)
        values = _two_card_values(dealer, shoes if is_exact else shoes[:2], pair)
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
        stake = 2 if dealer.rules.double_after_split else 1
        for _ in range(most_dealt + 1):
            # A card is a pair card or it is not, so one more of the others is a difference.
            then_another = in_a_row[:-1] - in_a_row[1:]
            # Only a shoe that runs out can break that, and must not make a hand win over its bet.
            limits = stake * np.maximum([then_another, in_a_row[1:]], 0)
            self._values_after.append(np.clip(weighted, -limits, limits).T.tolist())
            weighted, in_a_row = weighted[:, :-1] - weighted[:, 1:], then_another

    def best_value(self, waiting: int, resplits: int) -> float:
        """The sum over `waiting` one-card hands, where only the resplits that pay are used."""
        return max(self.value(waiting, limit) for limit in range(resplits + 1))

    def value(self, waiting: int, resplits: int, pairs: int = 0, others: int = 0) -> float:
        """The sum over `waiting` one-card hands, times the chance of the cards gone so far."""
        if not waiting:
            return 0.0
        unpaired, paired = self._values_after[others][pairs]
        if not resplits:
            return waiting * (unpaired + paired)
        return (
            unpaired
            + self.value(waiting - 1, resplits, pairs, others + 1)
            + self.value(waiting + 1, resplits - 1, pairs + 1, others)
        )


@functools.lru_cache(maxsize=128)
def _plays_by_second_card(rules: Rules, pair: int) -> list[frozenset[Action]]:
    first = card_worth(rules, pair)
    hands = [Hand((first, card_worth(rules, value)), is_split=True) for value in VALUES]
    return [rules.plays(hand, rules.max_hands) or frozenset({Action.STAND}) for hand in hands]


def _two_card_values(dealer: Dealer, shoes: Counts, pair: int) -> Floats:
    """For each shoe and second card, a split hand's value by the first shoe's best strategy."""
    first = Hand((card_worth(dealer.rules, pair),), is_split=True)
    open_plays = _plays_by_second_card(dealer.rules, pair)
    must_stand = all(plays == {Action.STAND} for plays in open_plays)
    solved = HandValues(dealer, shoes[0], first, takes_one_card=must_stand)
    starts = solved.draws.after[0].tolist()
    values = [solved.of(place, plays) for place, plays in zip(starts, open_plays, strict=True)]
    chosen = [best_play(each) for each in values]
    best = np.array([[each[play] for each, play in zip(values, chosen, strict=True)]])
    if len(shoes) == 1:
        return best
    return np.concatenate([best, _same_plays_from(solved, chosen, shoes[1:])])


def _same_plays_from(solved: HandValues, chosen: list[Action], shoes: Counts) -> Floats:
    """The same plays from other shoes. Only the few hands that they lead to need the dealer."""
    dealer, starts = solved.dealer, solved.draws.after[0]
    hits, doubles = solved.best_to_hit(), solved.best_to_double()
    hits[starts] = [play is Action.HIT for play in chosen]
    doubles[starts] = [play is Action.DOUBLE for play in chosen]
    held, stood = _hands_reached(solved, hits, doubles)
    draws, hits, doubles = solved.draws.only(held), hits[held], doubles[held]
    left = without(shoes[:, None], draws.cards)
    chances = dealer.player_draws(left.reshape(-1, 10)).reshape(left.shape)
    stand = np.full((len(shoes), len(draws) + 1), bust_value(dealer.rules))
    stand[:, :-1][:, stood[held]] = dealer.stand_values(
        left[:, stood[held]].reshape(-1, 10), np.tile(solved.shown[stood], len(shoes))
    ).reshape(len(shoes), -1)

    def after_a_card(values: Floats, places: slice | Flags) -> Floats:
        drawn = values.take(draws.after[places], axis=1)
        means: Floats = np.einsum("sij,sij->si", chances[:, places], drawn)
        return means

    played = stand.copy()
    played[:, :-1][:, doubles] = 2 * after_a_card(stand, doubles)
    for level in reversed(draws.levels[1:]):
        if hits[level].any():
            np.copyto(played[:, level], after_a_card(played, level), where=hits[level])
    by_second_card: Floats = played.take(draws.after[0], axis=1)
    return by_second_card


def _hands_reached(solved: HandValues, hits: Flags, doubles: Flags) -> tuple[Flags, Flags]:
    """Which hands a strategy can hold, and which of them it can end on."""
    after = solved.draws.after
    held = np.zeros(len(after) + 1, dtype=np.bool_)
    held[0] = held[after[0]] = True
    for level in solved.draws.levels[1:]:
        held[after[level][held[level] & hits[level]]] = True
    stood = held & ~np.append(hits, True)
    stood[0] = False
    stood[after[held[:-1] & doubles]] = True
    return (held | stood)[:-1], stood[:-1]
