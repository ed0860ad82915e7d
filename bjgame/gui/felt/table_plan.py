"""The player's plan as it bears on this table: the next bet, and being asked for the count."""

import random
from fractions import Fraction

from bjgame.coach.count_quiz import CountQuestion, CountQuiz
from bjgame.coach.yardstick import BetVerdict, judge_bet, judge_leaving, planned_bets
from bjgame.counting.keeping_count import count_words
from bjgame.counting.plan import Plan
from bjgame.gui.services import Services
from bjgame.language import _, ngettext
from bjgame.play.plans import plan_at
from bjgame.rules.bets import Bets


def plan_here(services: Services) -> Plan | None:
    """The plan that is kept for the player's table."""
    return plan_at(services.save, services.sitting.table)


class TablePlan:
    """Follows whatever plan is kept now. With none, or in another game, it has nothing to say."""

    def __init__(self, services: Services, *, is_own_table: bool) -> None:
        self._services, self._sitting, self._applies = services, services.sitting, is_own_table
        self.quiz = CountQuiz(random.Random(self._sitting.rounds_played))

    @property
    def _plan(self) -> Plan:
        plan = plan_here(self._services)
        assert plan
        return plan

    @property
    def has_bets(self) -> bool:
        """Whether there is a plan to bet by."""
        return (
            self._applies
            and self._sitting.rules.plays_for_chips
            and bool(plan_here(self._services))
        )

    @property
    def counts(self) -> bool:
        """Whether there is a plan, and cards to count for it."""
        return self._applies and self._sitting.rules.has_count and bool(plan_here(self._services))

    @property
    def hides_cards_left(self) -> bool:
        """Whether the player has chosen to read the tray."""
        return not self._services.settings.cards_left and self.counts

    @property
    def bets(self) -> Bets:
        """The plan's bets on the cleared table."""
        sitting = self._sitting
        seen, funds = sitting.shoe.seen, sitting.available
        chosen = self._services.spots
        return planned_bets(
            self._plan, sitting.rules, seen, funds, sitting.others, chosen, sitting.last_round
        )

    def judge(self, bets: Bets) -> BetVerdict:
        """What the plan makes of some bets on the cleared table."""
        sitting = self._sitting
        seen, funds = sitting.shoe.seen, sitting.available
        return judge_bet(
            self._plan,
            sitting.rules,
            seen,
            bets.spots,
            funds,
            sitting.others,
            last_round=sitting.last_round,
        )

    @property
    def leaves(self) -> bool:
        """Whether the plan leaves the shoe now."""
        return self.has_bets and self._sitting.may_leave_shoe and self.judge(Bets(())).leaves

    @property
    def objection_to_leaving(self) -> str:
        """Why the player should stay, if the coach is checking and the plan does."""
        if self._services.settings.coach != "check" or not self.has_bets:
            return ""
        sitting = self._sitting
        slip = judge_leaving(self._plan, sitting.rules, sitting.shoe.seen, sitting.last_round)
        words = _("Your plan stays in this shoe. Press again to leave anyway.")
        return words if slip.is_wrong else ""

    @property
    def advice(self) -> str:
        """The plan's bet in words, for the spots on the felt, if the coach is advising."""
        is_advised = self._services.settings.coach == "advise" and self.has_bets
        least = Bets((self._sitting.rules.min_bet,) * self._services.spots)
        return self.judge(least).words if is_advised else ""

    def objection(self, bets: Bets) -> BetVerdict | None:
        """The verdict on bets that are wrong, if the coach is checking."""
        if self._services.settings.coach != "check" or not self.has_bets:
            return None
        verdict = self.judge(bets)
        return None if verdict.is_right else verdict

    @property
    def asks_for_counts(self) -> bool:
        """Whether the coach asks this player for the count at all."""
        settings = self._services.settings
        return settings.count_questions and settings.coach != "off" and self.counts

    @property
    def is_count_due(self) -> bool:
        """Whether the count is to be asked for before the finished round is cleared."""
        sitting = self._sitting
        is_due = self.quiz.is_due(before_a_shuffle=sitting.shoe.is_past_cut_card)
        return is_due and sitting.round is not None and self.asks_for_counts

    @property
    def question(self) -> CountQuestion:
        """The count now, and the cards behind it."""
        return self.quiz.question(self._plan.system, self._sitting.rules, self._sitting.shoe.seen)

    def answer(self, running: Fraction) -> None:
        """Write down the player's count, to be graded."""
        self._sitting.note_count(running)
        self.quiz.answered()

    @property
    def reminder(self) -> str:
        """The count, for a player who comes back in the middle of a shoe and will be asked."""
        if not (self.asks_for_counts and any(self._sitting.shoe.seen)):
            return ""
        count = count_words(self.question.count)
        aces, words = (
            self._sitting.shoe.seen[0],
            _("You left this shoe at a running count of {count}."),
        )
        if self._plan.counts_aces:
            words = ngettext(
                "You left this shoe at a running count of {count}, with {aces} ace seen.",
                "You left this shoe at a running count of {count}, with {aces} aces seen.",
                aces,
            )
        return words.format(count=count, aces=aces)
