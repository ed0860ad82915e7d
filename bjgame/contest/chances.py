"""The coach for a contest's last rounds: the chance of winning with each bet, or with each play.

It is given a `View`, and its own cards have a fixed seed, so a question has only one answer. It is
slow, and brings NumPy.
"""

import collections
import functools
from collections.abc import Callable, Mapping

import numpy as np

from bjgame.contest import habits
from bjgame.contest.futures import CHIP, Futures, Tenths, tenths
from bjgame.contest.standings import CLOSING_ROUNDS, Standings
from bjgame.contest.terms import Terms
from bjgame.contest.view import SeenHand, SeenSpot, View
from bjgame.game import Chances, Choice
from bjgame.odds.chart import basic_strategy
from bjgame.odds.unseen import draw_chances, unseen
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, count_values
from bjgame.rules.position import Position
from bjgame.rules.wagers import INSURANCE_PAYS, INSURANCE_STAKE
from bjgame.simulation.endings import Endings, Play, Played, Unplayed, prices_of
from bjgame.simulation.states import NO_CARDS, Held
from bjgame.simulation.tables import CODES, Floats, RuleTables

_LANES, _LANES_IN_THE_LAST_HAND = 4096, 8192
_SPARE_BETS = (0, 1, 99)  # chips for two more bets are taken to be chips for any number
_SPARE_FOR_TWO_HANDS = 3  # bets: a split and two doubles
_NOTHING_SEEN = count_values(())
_HOPELESS = 0.005  # which would be shown as 0%
_PLACES, _BETS_SHOWN = 3, 5


def chances(view: View, also: Choice | None = None) -> Chances:
    """The chances of first place; or, if that is out of reach, of the best place that is not.

    Any bet that is `also` asked about is among them.
    """
    terms = view.standings.terms
    places = len(terms.targets) or min(_PLACES, len(terms.seats) - 1)
    answers = []
    for place in range(1, places + 1):
        if view.position:
            answers.append(_of_plays(view, view.position, place))
        else:
            answers.append(_of_bets(view, place, also))
        if max(answers[-1].shares.values()) >= _HOPELESS:
            return answers[-1]
    return answers[0]


def _answer(view: View, place: int, shares: Mapping[Choice, float], best: Choice) -> Chances:
    terms, now = view.standings.terms, view.standings
    has_people = any(seat != view.seat and now.is_in(seat) for seat in terms.people)
    return Chances(
        shares, best, place, terms.targets[place - 1] if terms.targets else 0, has_people
    )


def by_the_chart(position: Position) -> Action:
    """Basic strategy, which never insures."""
    return basic_strategy(position.rules).play(position)


def for_two_bets(position: Position) -> Action:
    """When winning one bet would not do: split, or double unless it is likely to bust."""
    hand, is_first_play = position.hand, position.hands == 1
    if is_first_play and hand.doubles:  # a rescue would give up the two bets
        return Action.STAND
    if is_first_play and Action.SPLIT in position.legal:
        return Action.SPLIT
    if is_first_play and Action.DOUBLE in position.legal and hand.hard < 17:
        return Action.DOUBLE
    return by_the_chart(position)


def _play_of(terms: Terms, seat: int) -> Play:
    is_careless = terms.careless_rivals and not terms.seats[seat].is_person
    return habits.as_the_dealer if is_careless else by_the_chart


def _card_chances(rules: Rules, seen: tuple[int, ...]) -> Floats:
    drawn: Floats = draw_chances(rules, unseen(rules, seen)[None])[0]
    return drawn


def _in_tenths(bets: Floats) -> Tenths:
    return np.rint(bets * CHIP).astype(np.int32)


# Bets.


@functools.lru_cache(maxsize=64)
def _bank(rules: Rules, seen: tuple[int, ...], rounds_left: int, seat: int, play: Play) -> Tenths:
    """What a seat wins for each chip bet: by `_SPARE_BETS`, then lane. Seats share the dealer."""
    endings = Endings(rules, _card_chances(rules, seen), _LANES, seed=rounds_left)
    cards = endings.cards(seat)
    played = [endings.played(Unplayed(NO_CARDS, spare), play, cards) for spare in _SPARE_BETS]
    return _in_tenths(np.array([endings.net((), each) for each in played]))


def _nets(futures: Futures, seat: int, seen: tuple[int, ...], play: Play) -> Tenths:
    """What a seat's bet wins in this round, with the doubles and splits that it can afford."""
    chips, bet = futures.chips[seat], futures.bets[seat]
    none, one, any_number = _bank(futures.terms.rules, seen, futures.rounds_left, seat, play)
    won = none + (one - none) * (chips >= 2 * bet) + (any_number - one) * (chips >= 3 * bet)
    nets: Tenths = won * (bet // CHIP)
    return nets


def get_ready(terms: Terms) -> None:
    """Work out what every question at a table needs, so that the first need not wait for it."""
    for left in range(1, CLOSING_ROUNDS + 1):
        for seat in range(len(terms.seats)):
            _bank(terms.rules, _NOTHING_SEEN, left, seat, _play_of(terms, seat))
    _bank(terms.rules, _NOTHING_SEEN, 1, terms.player, for_two_bets)


def _aim(futures: Futures, seat: int, place: int) -> Tenths | int:
    """The chips to go for: the target's, or more than anybody has if the whole table wins."""
    targets = futures.terms.targets
    return tenths(targets[place - 1]) if targets else futures.best_if_all_win(seat) + CHIP


def _later_bet(futures: Futures, seat: int, place: int) -> Tenths:
    """What it takes to reach the aim; or from behind in the last round, the most allowed."""
    wish = futures.in_round_figures(_aim(futures, seat, place) - futures.chips[seat])
    if futures.rounds_left > 1:
        return wish
    is_behind = futures.chips[seat] < (futures.chips * futures.playing).max(axis=0)
    return np.where(is_behind, futures.most, wish)


def chance_with(view: View, bet: int, place: int = 1) -> float:
    """The chance of a place or better after this bet, for one who goes on betting to win.

    They play by the chart, or in the last hand `for_two_bets` if two would do and one would not.
    """
    seat, terms, seats, seen = view.seat, view.standings.terms, view.standings.seats, view.seen
    futures = Futures(view.standings, _LANES)
    futures.take_bets(seat, lambda _futures, _seat: np.array(tenths(bet), np.int32))
    while True:
        nets = np.array([_nets(futures, each, seen, _play_of(terms, each)) for each in seats])
        if futures.rounds_left == 1:
            break
        futures.settle(nets)
        futures.take_bets(seat, functools.partial(_later_bet, place=place))
        seen = _NOTHING_SEEN
    lacking, last_bet = _aim(futures, seat, place) - futures.chips[seat], futures.bets[seat]
    needs_two = (last_bet < lacking) & (lacking <= 2 * last_bet)
    nets[seat] = np.where(needs_two, _nets(futures, seat, seen, for_two_bets), nets[seat])
    futures.chips += nets
    merit = futures.merit(seat, futures.chips[seat])
    return float(np.mean(merit >= futures.merit_needed(seat, place)))


def _sensible_bets(now: Standings, seat: int, place: int) -> set[int]:
    """Even steps up to the most allowed, and the bets that just pass a stack or stay above it."""
    rules, targets, chips = now.terms.rules, now.terms.targets, now.chips[seat]
    least, most = rules.min_bet, now.allowed(seat, rules.max_bet)
    steps = 10 if now.rounds_left == 1 else 5
    wishes = [least, most, int(chips / 2)]
    wishes += [round(most * step / steps / least) * least for step in range(1, steps)]
    if targets:
        lacking = targets[place - 1] - chips
        wishes += [-int(-lacking // parts) for parts in (1, 2, 3)]
    else:
        others = [each for each in now.ranking if each != seat and now.is_in(each)]
        wishes.append(habits.to_finish_ahead(now, seat))
        for other in others[: place + (now.rounds_left == 1)]:
            gap, bet = now.chips[other] - chips, now.bets[other]
            for theirs in {-bet, 0, bet}:
                past = gap + theirs
                wishes.append(int(past) + 1 if past >= 0 else -int(past) - 1)
    return {now.allowed(seat, wish) for wish in wishes}


def _of_bets(view: View, place: int, also: Choice | None) -> Chances:
    bets = sorted(_sensible_bets(view.standings, view.seat, place))
    shares = {bet: chance_with(view, bet, place) for bet in bets}
    best = max(bets, key=shares.__getitem__)
    shown = {bets[0], best, bets[-1]}
    while len(shown) < min(_BETS_SHOWN, len(bets)):
        shown.add(max(bets, key=lambda bet: min(abs(bet - other) for other in shown)))
    if isinstance(also, int):
        shown.add(also)
        shares[also] = chance_with(view, also, place)
    return _answer(view, place, {bet: shares[bet] for bet in sorted(shown)}, best)


# The last hand.

Finished = tuple[int, ...]  # the state of each finished hand


def _state(tables: RuleTables, seen: SeenHand, is_split: bool) -> int:
    hand = Hand(seen.cards, is_split=is_split, is_free=seen.is_free, doubles=seen.doubles)
    return tables.player.state_of(Held(hand, seen.stake, seen.outcome))


def _read(
    view: View, seat: int, spot: SeenSpot, tables: RuleTables
) -> tuple[Finished, Unplayed | None]:
    """A spot's finished hands, and what it has yet to play."""
    now, is_split = view.standings, len(spot.hands) > 1
    states = [(_state(tables, hand, is_split), hand) for hand in spot.hands]
    finished = tuple(state for state, hand in states if hand.is_finished)
    unplayed = [state for state, hand in states if not hand.is_finished]
    if not unplayed:
        return finished, None
    spare = _SPARE_BETS[-1]
    if now.terms.rules.plays_for_chips:
        staked = int(sum(hand.stake.own for hand in spot.hands))
        spare = int((now.chips[seat] - spot.insurance) // now.bets[seat]) - staked
        spare += int(tables.paid_back[list(finished)].sum())
    return finished, Unplayed(unplayed[0], spare, len(states), tuple(unplayed[1:]))


def _won_by_insurance(endings: Endings, spot: SeenSpot) -> Tenths:
    return tenths(spot.insurance) * np.where(endings.has_blackjack, INSURANCE_PAYS, -1)


class _BestPlay:
    """Finds the best way to play out a spot. `chance` is that with all its hands finished."""

    def __init__(self, endings: Endings, upcard: Card, chance: Callable[[Finished], float]) -> None:
        self._rules, self._player, self._upcard = endings.rules, endings.tables.player, upcard
        self._paid_back = endings.tables.paid_back
        self._odds: list[float] = endings.face_chances.tolist()
        self._prices = prices_of(endings.rules)
        # Hands that are paid alike are one, which spares most of the work after a split.
        tables, firsts = endings.tables, dict[bytes, int]()
        rows = np.column_stack([tables.pays[:, np.unique(endings.dealer)], tables.tallies])
        self._alike = [firsts.setdefault(row.tobytes(), state) for state, row in enumerate(rows)]
        self.best: Callable[[Finished, Unplayed], float] = functools.cache(self._best)
        self._ended = functools.cache(chance)
        self._plays = functools.cache(self._open_plays)
        self._draws = functools.cache(self._drawn)

    def _open_plays(self, state: int, spare: int) -> list[Action]:
        hand, prices = self._player.held[state].hand, self._prices[state]
        if len(hand.cards) < 2:
            return [Action.HIT]
        legal = self._player.plays[state] and self._rules.plays(hand, 1, self._upcard)
        if hand.is_split:  # the rare gain from splitting again is not worth seconds of work
            legal -= {Action.SPLIT}
        return [play for play in legal if prices.get(play, 0) <= max(spare, 0)] or [Action.STAND]

    def _drawn(self, play: Action, state: int) -> list[tuple[int, float]]:
        """Each state that one more card may lead to, and its chance."""
        odds = collections.defaultdict[int, float](float)
        for drawn, each in zip(self._player.after[CODES[play], state], self._odds, strict=True):
            odds[int(drawn)] += each
        return list(odds.items())

    def _best(self, finished: Finished, spot: Unplayed) -> float:
        return max(self.after(play, finished, spot) for play in self._plays(spot.state, spot.spare))

    def after(self, play: Action, finished: Finished, spot: Unplayed) -> float:
        """The chance after a play or an answer, if the plays that follow are the best."""
        state, spare, hands, waiting = spot
        spare -= self._prices[state].get(play, 0)
        match play:
            case Action.STAND:
                return self._next_hand(finished, state, spot)
            case Action.SURRENDER | Action.RESCUE:
                return self._next_hand(finished, self._player.given_up[state], spot)
            case Action.SPLIT:
                kept, half = int(self._player.half[state]), int(self._player.new_half[state])
                return self.best(finished, Unplayed(kept, spare, hands + 1, (half, *waiting)))
            case Action.HIT | Action.DOUBLE:
                return sum(
                    odds * self.best(finished, Unplayed(drawn, spare, hands, waiting))
                    for drawn, odds in self._draws(play, state)
                )
        return self.best(finished, spot)

    def _next_hand(self, finished: Finished, state: int, spot: Unplayed) -> float:
        finished = tuple(sorted((*finished, self._alike[state])))
        _state, spare, hands, waiting = spot
        if not waiting:
            return self._ended(finished)
        spare += int(self._paid_back[state])
        return self.best(finished, Unplayed(waiting[0], spare, hands, waiting[1:]))


class _LastHand:
    """The ways in which the last round may end for the others, and what a seat needs in each."""

    def __init__(self, view: View, position: Position, place: int) -> None:
        now, rules = view.standings, position.rules
        self._view, self._upcard = view, position.upcard
        self._spots = dict(zip(now.order, view.spots, strict=True))
        self._endings = Endings(
            rules,
            _card_chances(rules, view.seen),
            _LANES_IN_THE_LAST_HAND,
            up=position.upcard.value - 1,
            has_peeked=rules.peeks and position.phase is Phase.PLAY,
        )
        self._futures = Futures(now, _LANES_IN_THE_LAST_HAND)
        for other in self._spots.keys() - {view.seat}:
            finished, unplayed = _read(view, other, self._spots[other], self._endings.tables)
            won = self._endings.net(finished, unplayed and self._played_as_usual(other, unplayed))
            self._futures.chips[other] += _in_tenths(won) * now.bets[other]
            self._futures.chips[other] += _won_by_insurance(self._endings, self._spots[other])
        self._needed = self._futures.merit_needed(view.seat, place)

    def _played_as_usual(self, seat: int, spot: Unplayed) -> Played:
        """What becomes of a seat's unplayed hands, if it pays the standings no heed."""
        endings, play = self._endings, _play_of(self._view.standings.terms, seat)
        return endings.played(spot, play, endings.cards(seat))

    def chance_after(self, play: Action) -> float:
        """With the best play of two hands. Any more, of a second split, go by the chart."""
        view, endings, seat = self._view, self._endings, self._view.seat
        spot, bet = self._spots[seat], view.standings.bets[seat]
        if play is Action.INSURE:
            spot = spot._replace(insurance=bet * INSURANCE_STAKE)
        finished, unplayed = _read(view, seat, spot, endings.tables)
        assert unplayed
        chips = self._futures.chips[seat] + _won_by_insurance(endings, spot)
        rest, second_hands = None, 0 if play is Action.SPLIT else 1
        if more := unplayed.waiting[second_hands:]:
            spare = unplayed.spare - _SPARE_FOR_TWO_HANDS
            others = Unplayed(more[0], spare, endings.rules.max_hands, more[1:])
            rest = self._played_as_usual(seat, others)
            unplayed = unplayed._replace(waiting=unplayed.waiting[:second_hands])
        is_cut_short = endings.ends_at_the_peek & (play is not Action.SURRENDER)
        as_dealt = endings.net([unplayed.state])

        def chance(hands: Finished) -> float:
            won = endings.net(hands, rest)
            total = chips + _in_tenths(np.where(is_cut_short, as_dealt, won)) * bet
            return float(np.mean(self._futures.merit(seat, total) >= self._needed))

        return _BestPlay(endings, self._upcard, chance).after(play, finished, unplayed)


def _of_plays(view: View, position: Position, place: int) -> Chances:
    hand, charts = _LastHand(view, position, place), by_the_chart(position)
    legal = [play for play in Action if play in position.legal]
    shares: dict[Choice, float] = {play: hand.chance_after(play) for play in legal}
    best = max(legal, key=lambda play: (round(shares[play], 9), play is charts))
    return _answer(view, place, shares, best)
