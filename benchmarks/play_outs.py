"""The chances that the coach gives, against playing the same positions out through `Round`."""

import itertools
import random
import time
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from benchmarks.figures import Figure, sized
from bjgame.contest.chances import by_the_chart, chances, for_two_bets, get_ready
from bjgame.contest.game import Contest
from bjgame.contest.habits import to_finish_ahead
from bjgame.contest.standings import CLOSING_ROUNDS, Standings
from bjgame.contest.terms import YOU, Entrant, Scoresheet, Terms, tournament
from bjgame.contest.view import View, view_of
from bjgame.game import Choice
from bjgame.play.tour import stops
from bjgame.rules import Action, Card, Shoe
from bjgame.rules.events import DealerDealt, PlayerDealt
from bjgame.simulation.faces import faces_of

PLAY_OUTS = sized(4000, tiny=2)
_ENOUGH_CARDS = 48


def taken_up(standings: Standings, seed: int = 0, cards: Sequence[Card] = ()) -> Contest:
    """A contest at these standings. Any cards are all that its next round is dealt from."""
    contest = Contest(Scoresheet(seed, own_terms=standings.terms))
    contest.standings = replace(standings, bets=(0,) * len(standings.seats))
    if cards:
        contest.shoe = Shoe.stacked(cards)
    return contest


def _bet_to_win(seen: Standings, seat: int, place: int) -> int:
    """What the coach takes the player's later bets to be."""
    terms, least = seen.terms, seen.terms.rules.min_bet
    if terms.targets:
        return -int((seen.chips[seat] - terms.targets[place - 1]) // 1 // least) * least
    if seen.rounds_left == 1 and seen.lead(seat) < 0:
        return terms.rules.max_bet
    return to_finish_ahead(seen, seat)


def _needs_two_bets(dealt: Standings, seat: int, place: int) -> bool:
    others = (dealt.chips[each] + dealt.bets[each] + 1 for each in dealt.order if each != seat)
    aim = dealt.terms.targets[place - 1] if dealt.terms.targets else max(others)
    return dealt.rounds_left == 1 and 1 < (aim - dealt.chips[seat]) / dealt.bets[seat] <= 2


def after_a_bet(view: View, bet: int, place: int, times: int) -> float:
    """The share of play-outs that reach a place, played as the coach assumes."""
    reached, seat = 0, view.seat
    for seed in range(times):
        contest = taken_up(view.standings, seed)
        while (turn := contest.turn) is not None:
            if contest.round and contest.in_round:
                is_bold = turn == seat and _needs_two_bets(contest.dealt_at, seat, place)
                contest.apply((for_two_bets if is_bold else by_the_chart)(contest.round.position()))
                continue
            seen = contest.before_the_bet()
            is_asked = seen.number == view.standings.number
            if turn == seat:
                wish = bet if is_asked else _bet_to_win(seen, seat, place)
            else:
                wish = is_asked * view.standings.bets[turn] or to_finish_ahead(seen, turn)
            contest.deal(seen.allowed(turn, wish))
        contest.play_out()
        reached += contest.standings.place(seat) <= place
    return reached / times


def after_a_play(asked: Contest, play: Action, place: int, times: int) -> float:
    """The same for a lone person's last hand, with a new hole card and the coach's later plays."""
    assert asked.round
    rules, seat, rng = asked.terms.rules, asked.terms.player, random.Random(0)
    shown = [
        each.card for each in asked.round.events if isinstance(each, PlayerDealt | DealerDealt)
    ]
    unseen = list((Counter(rules.cards) - Counter(shown)).elements())
    before_the_hole, moves = 2 * len(asked.round.spots) + 1, asked.sheet.rounds[-1]
    advice: dict[Hashable, Choice] = {}
    reached: list[bool] = []
    while len(reached) < times:
        drawn = rng.sample(unseen, min(len(unseen), _ENOUGH_CARDS))
        hole = [drawn.pop()] if rules.deals_hole_card else []
        cards = [*shown[:before_the_hole], *hole, *shown[before_the_hole:], *drawn]
        contest = taken_up(asked.dealt_at, cards=cards)
        contest.deal(moves.bets[seat])
        while contest.in_round and (left := moves.actions[len(contest.sheet.rounds[-1].actions) :]):
            contest.apply(left[0])
        if not contest.in_round:
            continue  # the peek would have found this hole card
        contest.apply(play)
        while view := view_of(contest):
            known = tuple(
                (hand._replace(cards=()), *sorted(map(faces_of(rules).of, hand.cards)))
                for spot in view.spots
                for hand in spot.hands
            )
            if known not in advice:
                advice[known] = chances(view).best
            contest.apply(Action(str(advice[known])))
        reached.append(contest.standings.place(seat) <= place)
    return sum(reached) / times


def _kinds() -> dict[str, Terms]:
    usual = tournament()._replace(rounds=6)
    one_deck = replace(usual.rules, decks=1, shuffle_below=15)
    friend = Entrant(is_person=True, name="Friend")
    return {
        "the tournament's table": usual,
        "a duel with one deck": usual._replace(rules=one_deck, seats=(YOU, Entrant("ace"))),
        "knock-outs": usual._replace(knock_out_every=2, watchful_rounds=1, careless_rivals=True),
        "secret bets": usual._replace(seats=(YOU, friend, Entrant("rocket")), secret_last_bet=True),
        "a target": usual._replace(seats=(YOU,), targets=(1800, 1500, 1200)),
        **{
            str(stop.name): stop.terms._replace(rounds=usual.rounds)
            for stop in stops()
            if stop.terms.rules.free_bets or stop.terms.rules.rescue
        },
    }


def _decisions(terms: Terms, seed: int) -> Iterator[tuple[Contest, View]]:
    """The player's closing decisions in one contest, each with a copy of the contest as it was."""
    contest = Contest(Scoresheet(seed, own_terms=terms))
    while (turn := contest.turn) is not None:
        view = view_of(contest)
        if view and turn == terms.player:
            yield Contest(contest.sheet), view
        if contest.round and contest.in_round:
            contest.apply(by_the_chart(contest.round.position()))
        else:
            contest.deal(contest.standings.allowed(turn, terms.chips // 4))


def _questions(terms: Terms) -> list[tuple[Contest, View]]:
    """A bet in each closing round and a last hand. Each is the first that is truly in doubt."""
    found: dict[tuple[int, bool], tuple[Contest, View]] = {}
    has_friends = len(terms.people) > 1
    for seed in itertools.count():
        if len(found) == CLOSING_ROUNDS + (not has_friends):
            break
        for asked, view in _decisions(terms, seed):
            kind = view.standings.rounds_left, bool(view.position)
            if kind in found or (has_friends and view.position):
                continue
            if 0.2 < max(chances(view).shares.values()) < 0.8:
                found[kind] = asked, view
    return list(found.values())


def measure() -> Iterator[Figure]:
    """For each kind of contest, the widest gap at its best choices; then the longest wait."""
    slowest = 0.0
    for name, terms in _kinds().items():
        get_ready(terms)
        gaps = []
        for asked, view in _questions(terms):
            began = time.perf_counter()
            shares, best, place, *_rest = chances(view)
            slowest = max(slowest, time.perf_counter() - began)
            if not isinstance(best, Action):
                gaps.append(shares[best] - after_a_bet(view, best, place, PLAY_OUTS))
            else:
                gaps.append(shares[best] - after_a_play(asked, best, place, PLAY_OUTS))
        widest = 100 * max(map(abs, gaps))
        shown = f"{widest:.1f} points at most, in {len(gaps)} positions"
        yield Figure(f"Chances against play-outs: {name}", shown, "3 points", widest <= 3)
    yield Figure("The slowest answer", f"{1000 * slowest:.0f} ms", "1 s", slowest < 1)
