"""How hard the Tour's stops are: a careless and a good player's cups, on the same seeds."""

import math
import random
import statistics
from collections.abc import Callable, Iterator
from decimal import Decimal

from benchmarks.figures import Figure, sized
from bjgame.contest.game import Contest
from bjgame.contest.habits import as_the_dealer
from bjgame.contest.standings import Standings
from bjgame.contest.terms import Scoresheet
from bjgame.play.company import Play, by_the_chart
from bjgame.play.tour import Stop, stops
from bjgame.rules.choices import BlackjackPays
from bjgame.storage.contests import Finish

TRIES = sized(250, tiny=2)
Betting = Callable[[Contest, random.Random], int]
_CHASING_ROUNDS = 6
_POINTS = {0: 0, 1: 3, 2: 2, 3: 1}  # by the cup


def careless_bet(game: Contest, rng: random.Random) -> int:
    """Whatever comes to hand, with no look at the standings."""
    return int(game.terms.rules.min_bet * (1, 2.5, 5, 10, 20)[int(rng.random() * 5)])


def good_bet(game: Contest, _: random.Random) -> int:
    """What the terms call for, and otherwise little, until it is time to get in front."""
    seen, terms = game.before_the_bet(), game.terms
    if terms.targets:
        return _for_a_target(seen)
    if seen.rounds_left <= _CHASING_ROUNDS:
        return _for_the_lead(seen)
    if terms.knock_out_every and -seen.number % terms.knock_out_every < 2:
        return _to_stay_in(seen)
    return terms.rules.min_bet * (8 if _has_the_edge(game) else 1)


def _for_a_target(seen: Standings) -> int:
    """Boldly for gold; but at the end, never at the risk of a cup in hand."""
    chips, targets = int(seen.chips[0]), seen.terms.targets
    in_hand = max((target for target in targets if target <= chips), default=0)
    return min(targets[0] - chips, chips - in_hand if seen.rounds_left <= 3 else chips)


def _for_the_lead(seen: Standings) -> int:
    """Enough to lead if all win, or else to pass the best rival who is within reach.

    A leader so covers the rivals' bets, and risks no more.
    """
    player = seen.terms.player
    chips, left = seen.chips[player], seen.rounds_left
    reach = seen.allowed(player, chips if left == 1 else chips / 2)
    gaps = [hope - chips + seen.terms.rules.min_bet for hope in _hopes(seen)]
    if left > 2 and seen.lead(player) > 0:
        return 0
    return int(max((gap for gap in gaps if gap <= reach), default=reach))


def _hopes(seen: Standings) -> list[Decimal]:
    """What each rival has if they win: at their last bet, until this one can be seen."""
    rivals = (seat for seat in seen.order if seat != seen.terms.player)
    return [seen.chips[seat] + (seen.bets[seat] or seen.last_bets[seat]) for seat in rivals]


def _to_stay_in(seen: Standings) -> int:
    """Enough to be above the lowest rival if all win."""
    return int(min(_hopes(seen)) - seen.chips[seen.terms.player]) + seen.terms.rules.min_bet


def _has_the_edge(game: Contest) -> bool:
    """With blackjack at 2 to 1; or in one deck, when more small cards than large have gone."""
    if game.shoe is None:
        return game.terms.rules.blackjack_pays is BlackjackPays.TWO_TO_ONE
    aces, *pips, tens = game.shoe.seen
    return not game.shoe.is_past_cut_card and sum(pips[:5]) > aces + tens


def cup_won(stop: Stop, betting: Betting, play: Play, seed: int) -> int:
    """Play a stop once. Gold is 1, and no cup 0."""
    game = Contest(Scoresheet(seed, own_terms=stop.terms, stop=stop.id))
    rng, player = random.Random(f"bets {seed}"), stop.terms.player
    while game.wants_bet:
        game.deal(game.standings.allowed(player, betting(game, rng)))
        while game.round and game.in_round:
            game.apply(play(game.round.position()))
    game.play_out()
    final = game.standings
    place, among = final.place(player), len(final.seats)
    return stop.cup_for(Finish(seed, stop.id, "", place, among, final.chips[player]))


def _shares(cups: list[int]) -> str:
    return f"{1 - cups.count(0) / len(cups):.0%} ({cups.count(1) / len(cups):.0%} gold)"


def compare(stop: Stop, seeds: range) -> Iterator[Figure]:
    """How often each takes a cup, and the good player's gain in points with its standard error."""
    careless = [cup_won(stop, careless_bet, as_the_dealer, seed) for seed in seeds]
    good = [cup_won(stop, good_bet, by_the_chart, seed) for seed in seeds]
    if stop.number == 1:
        share = 1 - careless.count(0) / len(careless)
        yield Figure("A careless cup at the first stop", f"{share:.0%}", "over 50%", share > 0.5)
    gains = [_POINTS[one] - _POINTS[other] for one, other in zip(good, careless, strict=True)]
    gain, error = statistics.mean(gains), statistics.stdev(gains) / math.sqrt(len(gains))
    shown = f"careless {_shares(careless)}, good {_shares(good)}, {gain:+.2f} ± {error:.2f} points"
    yield Figure(str(stop.name), shown, "ahead by 3 errors", gain > 3 * error)


def measure() -> Iterator[Figure]:
    """Every stop, each on seeds of its own."""
    for stop in stops()[: sized(None, tiny=2)]:
        yield from compare(stop, range(stop.number * 10_000, stop.number * 10_000 + TRIES))
