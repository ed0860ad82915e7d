"""The test: two shoes in company, at a table of its own that touches nothing of the player's."""

import math
import random
from decimal import Decimal
from fractions import Fraction

from bjgame.counting.keeping_count import playing_count
from bjgame.counting.plan import Plan
from bjgame.game import Aids, Figure, Game, NumberQuestion
from bjgame.language import _
from bjgame.play.session import Session
from bjgame.rules import Action, Round, Rules, Shoe
from bjgame.rules.bets import Bets
from bjgame.rules.events import Event
from bjgame.rules.seats import SEATS
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table
from bjgame.training.exam.paper import (
    SECONDS_TO_BET,
    SECONDS_TO_COUNT,
    SECONDS_TO_PLAY,
    CountGiven,
    Paper,
)

_FEWEST_OTHERS = 2
# Two shoes of a single deck are over in half a dozen rounds, which show nothing.
_FEWEST_SHOES, _FEWEST_CARDS = 2, 330
_ROUNDS_BETWEEN_COUNTS = 4
_SHUFFLES_TRIED, _CARDS_A_ROUND, _FAIR_SHARE_RAISED = 30, 11, 1 / 3
_TOP_BETS_IN_HAND = 1000


def shoes_in_test(rules: Rules) -> int:
    """Two, or at a game of few decks as many as it takes to judge by."""
    dealt = max(len(rules.cards) - rules.shuffle_below, _CARDS_A_ROUND)
    return max(_FEWEST_SHOES, math.ceil(_FEWEST_CARDS / dealt))


def fair_seed(rules: Rules, plan: Plan, rng: random.Random) -> int:
    """A seed whose shoes call for the most of the plan's bets, and a raise a third of the time.

    In two shoes taken by chance the count often never rises, and a flat bettor would pass.
    """

    def fairness(seed: int) -> tuple[int, float]:
        bets = [plan.bet(count) for count in _counts_met(rules, plan, seed)]
        raised = sum(bet > plan.ramp.smallest for bet in bets) / len(bets)
        return len(set(bets)), -abs(raised - _FAIR_SHARE_RAISED)

    return max((rng.getrandbits(64) for _try in range(_SHUFFLES_TRIED)), key=fairness)


def _counts_met(rules: Rules, plan: Plan, seed: int) -> list[int]:
    shoe, counts = Shoe(rules, random.Random(seed)), []
    for _shoe in range(shoes_in_test(rules)):
        shoe.shuffle()
        while True:
            counts.append(playing_count(plan.system, rules, shoe.seen, plan.rounding))
            if rules.is_due_a_shuffle(len(shoe) - _CARDS_A_ROUND) or len(shoe) <= _CARDS_A_ROUND:
                break
            for _card in range(_CARDS_A_ROUND):
                shoe.draw()
    return counts


class Exam(Game):
    """The rounds are played through `session`. After each, the count is given if it is wanted."""

    round: Round | None
    aids = Aids(hints=False, totals=False, paced=True)

    def __init__(self, table: Table, plan: Plan, seed: int) -> None:
        save = Save()
        save.put(stored.BANKROLL, Decimal(_TOP_BETS_IN_HAND * plan.ramp.largest))
        save.put(stored.PLANS[table.key], plan)
        others = min(max(plan.others, _FEWEST_OTHERS), SEATS - plan.spots)
        self.session = Session.open(save, table, random.Random(seed), others=others)
        self.plan, self.shoes = plan, shoes_in_test(table.rules)
        self.paper, self.rules, self.round = Paper(table.rules, plan), table.rules, None

    @property
    def shoes_done(self) -> int:
        """How many shoes have been played to the end, and their count given."""
        return sum(given.ends_shoe for given in self.paper.counts)

    @property
    def is_over(self) -> bool:
        """Whether nothing is left to ask."""
        return self.shoes_done >= self.shoes

    @property
    def wants_count(self) -> bool:
        """Whether the running count is due: every few rounds, and at the end of a shoe."""
        session, counts = self.session, self.paper.counts
        since = session.rounds_played - (counts[-1].after if counts else 0)
        is_due = since >= _ROUNDS_BETWEEN_COUNTS or (since and session.shoe.is_past_cut_card)
        return bool(is_due) and not session.in_round

    def give_count(self, running: Fraction, seconds: float) -> None:
        """Write down the running count. Nothing says whether it is right."""
        shoe = self.session.shoe
        given = CountGiven(self.session.rounds_played, running, shoe.seen, shoe.is_past_cut_card)
        self.paper.counts.append(given)
        self.note_time(seconds, SECONDS_TO_COUNT)

    def note_time(self, seconds: float | None, allowed: float) -> None:
        """Write down whether an answer came in time."""
        self.paper.answers += 1
        self.paper.slow += (seconds or 0) > allowed

    def prepare(self) -> list[Event]:
        self.round = None
        return self.session.prepare()

    def deal(self, bets: Bets, seconds: float | None = None) -> list[Event]:
        self.note_time(seconds, SECONDS_TO_BET)
        dealt = self.session.deal(Bets(bets.spots * self.plan.spots))
        self.round = self.session.round
        return dealt

    def apply(self, action: Action, seconds: float | None = None) -> list[Event]:
        self.note_time(seconds, SECONDS_TO_PLAY)
        return self.session.apply(action, seconds)

    def leave(self) -> str:
        self.paper.rounds = self.session.save.rounds_after(0, self.session.rounds_played)
        return ""

    @property
    def question(self) -> NumberQuestion | None:
        words, step = _("What is the running count?"), self.plan.system.step
        asked = NumberQuestion(words, "", _("Running count"), self.give_count, step)
        return asked if self.wants_count else None

    @property
    def available(self) -> Decimal:
        return self.session.available

    @property
    def usual_bets(self) -> Bets:
        return Bets(self.session.usual_bets.spots[:1])

    @property
    def may_sit_out(self) -> bool:
        return self.plan.sit_out_below is not None

    @property
    def counted_shoe(self) -> Shoe:
        return self.session.shoe

    @property
    def title(self) -> tuple[str, str]:
        return _("The test"), f"{self.rules.name} · {self.plan.system.name}"

    @property
    def figures(self) -> list[Figure]:
        shoe = _("{number} of {all}").format(number=self.shoes_done + 1, all=self.shoes)
        return [Figure(_("SHOE"), shoe)]

    @property
    def way_out(self) -> tuple[str, str]:
        sure = _("Press Give up again to leave. The test will not be marked.")
        return _("Give up"), sure if self.session.rounds_played else ""
