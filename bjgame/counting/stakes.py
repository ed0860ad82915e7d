"""What a plan does before a deal: bet on so many spots, sit the round out, or leave the shoe."""

from typing import NamedTuple

from bjgame.counting.plan import Plan
from bjgame.counting.ramps import Counts, spans_from
from bjgame.language import _
from bjgame.text import figures


class Stake(NamedTuple):
    """So many chips on each of so many spots. On none, the player watches or else leaves."""

    spots: int
    chips: int
    stays: bool = True

    @property
    def total(self) -> int:
        """All the chips that go down."""
        return self.spots * self.chips

    def label(self, plan: Plan) -> str:
        """In a table of bets: "60", "Sit out", "Leave", or "2×75" where spots go by the count."""
        if not self.chips:
            return _("Sit out") if self.stays else _("Leave")
        if self.spots > 1 and plan.ramp.spots:
            return _("{spots}×{chips}").format(spots=self.spots, chips=figures.number(self.chips))
        return figures.number(self.chips)


SIT_OUT, LEAVE = Stake(0, 0), Stake(0, 0, stays=False)


def stake_at(plan: Plan, count: int, is_in: bool = True) -> Stake:
    """What a plan does at a betting count. The player is in if they played the last round."""
    if plan.leaves_at(count):
        return LEAVE
    chips = plan.bet(count, is_in)
    return Stake(plan.spots_at(count, is_in), chips) if chips else SIT_OUT


def stake_spans(plan: Plan, is_in: bool = True) -> tuple[Counts, ...]:
    """The runs of counts that have one stake."""
    turns = {*dict(plan.ramp.steps), plan.sit_out_below, plan.enter_at, plan.leave_below}
    return spans_from(
        [
            count
            for count in sorted(each for each in turns if each is not None)
            if stake_at(plan, count, is_in) != stake_at(plan, count - 1, is_in)
        ]
    )
