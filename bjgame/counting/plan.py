"""A counter's plan: what it holds, whether it makes sense, and which rules it suits."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace

from bjgame.counting.indices import Index
from bjgame.counting.keeping_count import Rounding
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import HI_LO, CountSystem
from bjgame.language import _
from bjgame.rules import Rules
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.seats import SEATS
from bjgame.rules.side_bets import SIDE_BETS
from bjgame.simulation.sample import CountRow, Sample
from bjgame.text.figures import number, percentage, signed

# How far a count's true edge is taken to stray from a straight line.
_STRAYS = 0.002
_FEWEST_ROUNDS = 30


@dataclass(frozen=True, slots=True)
class Edges:
    """At a table, from the `lowest` count up: each one's share of rounds, and the player's edge.

    `win` and `sd` are of an hour by the plan. Both are 0 in a plan from an earlier release.
    """

    rules: Rules
    lowest: int
    frequencies: tuple[float, ...]
    by_count: tuple[float, ...]
    win: float = 0.0
    sd: float = 0.0

    @classmethod
    def of(cls, sample: Sample, rules: Rules, plays_at: Callable[[int], bool]) -> "Edges":
        """A rare count's edge is drawn towards the line through all, and one sat out is on it."""
        rows, total = {row.count: row for row in sample.rows()}, sample.rounds
        known = {c: row for c, row in rows.items() if plays_at(c) and row.played >= _FEWEST_ROUNDS}
        line, counts = _line_through(list(known.values())), range(min(rows), max(rows) + 1)

        def edge(count: int) -> float:
            if count not in known:
                return line(count)
            trust = _STRAYS**2 / (_STRAYS**2 + known[count].edge_error ** 2)
            return trust * known[count].edge + (1 - trust) * line(count)

        frequencies = (rows[count].rounds / total if count in rows else 0 for count in counts)
        return cls(
            rules,
            counts.start,
            tuple(round(each, 7) for each in frequencies),
            tuple(round(edge(count), 6) for count in counts),
        )

    def edge(self, count: int) -> float:
        """The player's edge for each chip bet at a count."""
        return self.by_count[min(max(count - self.lowest, 0), len(self.by_count) - 1)]

    @property
    def frequency_by_count(self) -> dict[int, float]:
        """Each count's share of the rounds."""
        return dict(enumerate(self.frequencies, self.lowest))


def _line_through(rows: list[CountRow]) -> Callable[[int], float]:
    """The least-squares line of the edge, with every round weighing the same."""
    total = sum(row.played for row in rows) or 1
    middle = sum(row.played * row.count for row in rows) / total
    edge = sum(row.played * row.edge for row in rows) / total
    spread = sum(row.played * (row.count - middle) ** 2 for row in rows) or 1
    slope = sum(row.played * (row.count - middle) * row.edge for row in rows) / spread
    return lambda count: edge + slope * (count - middle)


USUAL_INDICES = 22  # as many as the Illustrious 18 and the Fab 4
USUAL_BANKROLL = 1000  # in smallest bets, where that is safe
USUAL_SPREAD = 12
USUAL_TRIP_HOURS = 20
LEAST_RISK, MOST_RISK = 0.0001, 0.5
# With one to seven spots in play, from Jim Kilby's Casino Operations Management.
_ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)
# The rules that change neither a play nor the edge at any count.
_BESIDE_THE_PLAY = {"name", "min_bet", "max_bet", "felt", "mid_shoe_entry", *SIDE_BETS}


@dataclass(frozen=True, slots=True)
class Plan:
    """How one table is to be played. Bets are in chips, on each of the player's spots.

    The ramp, the bankroll and the indices are worked out again when anything changes, unless the
    player wrote them. `own_indices` holds those that a table bars too, and is None in a plan from
    before they were noted. The `edges` are what the simulation had found when the plan was kept.

    `spots` is the most that are played, where the ramp gives spots by count. With a `risk` of ruin,
    the bets are those that win most at it. Indices that are `switched_off` are not among `indices`,
    and those are rounded to so many `shared_counts` unless that is 0. `unrounded` has them as they
    were before, with any that rounding left to the chart.
    """

    system: CountSystem
    ramp: Ramp
    smallest_bet: int
    bankroll: int
    rounding: Rounding = Rounding.HALF
    indices: tuple[Index, ...] = ()
    is_own_ramp: bool = False
    spread: int = USUAL_SPREAD
    sit_out_below: int | None = None
    spots: int = 1
    others: int = 0
    rounds_per_hour: int | None = None
    trip_hours: int = USUAL_TRIP_HOURS
    is_own_bankroll: bool = True
    own_indices: tuple[Index, ...] | None = ()
    enter_at: int | None = None
    leave_below: int | None = None
    counts_aces: bool = False
    risk: float | None = None
    is_own_smallest_bet: bool = False
    switched_off: tuple[Index, ...] = ()
    shared_counts: int = 0
    unrounded: tuple[Index, ...] = ()
    edges: Edges | None = field(default=None, compare=False)
    # With no bets, what would be safe for the game.
    bankroll_needed: int = field(default=0, compare=False)

    @property
    def made_for(self) -> Rules | None:
        """The rules that it was simulated under, if it has been."""
        return self.edges.rules if self.edges else None

    @property
    def exact_indices(self) -> tuple[Index, ...]:
        """The indices that are switched on, as they were before any rounding."""
        return self.unrounded or self.indices

    @property
    def awaits_rounding(self) -> bool:
        """Whether the indices have yet to be moved to their shared counts."""
        return 0 < self.shared_counts < len({index.count for index in self.indices})

    def with_rounded(self, rounded: tuple[Index, ...]) -> "Plan":
        """Playing by its indices as they have been rounded, and remembering the exact ones."""
        exact = self.exact_indices
        return replace(self, indices=rounded, unrounded=exact if self.shared_counts else ())

    @property
    def has_bets(self) -> bool:
        """False if its bankroll cannot play the game."""
        return self.ramp.largest > 0

    @property
    def usual_pace(self) -> int:
        """The rounds that are dealt in an hour to so many spots."""
        return self.usual_pace_for(self.edges.frequency_by_count if self.edges else {0: 1})

    def usual_pace_for(self, frequencies: Mapping[int, float]) -> int:
        """The same where counts come so often, since each may have its own number of spots."""
        hours = 0.0
        for count, frequency in frequencies.items():
            in_play = min((self.ramp.spots_at(count) or self.spots) + self.others, SEATS)
            hours += frequency / _ROUNDS_AN_HOUR[in_play - 1]
        return round(sum(frequencies.values()) / hours)

    @property
    def pace(self) -> int:
        """Rounds an hour, those that are sat out included: the player's figure, or the usual."""
        return self.rounds_per_hour or self.usual_pace

    @property
    def watches(self) -> bool:
        """Whether the player ever sits a round out."""
        return self.sit_out_below is not None or self.enter_at is not None or self.ramp.sits_out

    def plays_at(self, count: int, is_in: bool = True) -> bool:
        """Whether the player bets at a count. They are in if they played this shoe's last round."""
        least = self.sit_out_below if is_in or self.enter_at is None else self.enter_at
        is_a_bet = self.ramp.bet(count) > 0 or not self.has_bets
        return is_a_bet and (least is None or count >= least)

    def bet(self, count: int, is_in: bool = True) -> int:
        """The chips on each spot at a count; 0 while sitting out."""
        return self.ramp.bet(count) if self.plays_at(count, is_in) else 0

    def spots_at(self, count: int, is_in: bool = True) -> int:
        """The spots played at a count; 0 while sitting out."""
        return (self.ramp.spots_at(count) or self.spots) if self.plays_at(count, is_in) else 0

    def leaves_at(self, count: int) -> bool:
        """Whether the player goes to find a fresh shoe."""
        return self.leave_below is not None and count < self.leave_below

    def with_own_ramp(self, ramp: Ramp) -> "Plan":
        """With bets that the player wrote, which settle the smallest bet, spread and spots."""
        least = max(ramp.smallest, 1)
        return replace(
            self,
            ramp=ramp,
            is_own_ramp=True,
            risk=None,
            smallest_bet=least,
            spread=max(1, round(ramp.largest / least)),
            spots=max(ramp.spots, default=self.spots),
        )

    def top_of_spread(self, rules: Rules) -> int:
        """The largest bet that the spread and a table's limit allow."""
        return min(self.smallest_bet * self.spread, bet_limits(rules)[1])

    def counted_by(self, system: CountSystem) -> "Plan":
        """With another system. Its counts mean something else, so all that was set by them goes."""
        return replace(
            self,
            system=system,
            indices=(),
            own_indices=(),
            switched_off=(),
            unrounded=(),
            is_own_ramp=False,
            sit_out_below=None,
            enter_at=None,
            leave_below=None,
            counts_aces=self.counts_aces and may_count_aces(system),
        )


def may_count_aces(system: CountSystem) -> bool:
    """Whether a side count of aces adds to a system: it gives the ace no tag, and the ten one."""
    return not system.tags[0] and bool(system.tags[-1])


def first_plan(rules: Rules) -> Plan:
    """Where planning starts: Hi-Lo from the table's smallest bet, with nothing worked out yet."""
    least = bet_limits(rules)[0]
    return Plan(HI_LO, Ramp.flat(least), least, USUAL_BANKROLL * least, is_own_bankroll=False)


def bet_limits(rules: Rules) -> tuple[int, int]:
    """The least and the most that a spot may stake: a point, where there are no chips."""
    return (rules.min_bet, rules.max_bet) if rules.plays_for_chips else (1, 1)


def plays_alike(rules: Rules, other: Rules) -> bool:
    """Whether two tables have the same plays, indices and edges."""
    keys = {each.name for each in fields(Rules) if each.compare} - _BESIDE_THE_PLAY
    return all(getattr(rules, key) == getattr(other, key) for key in keys)


def suits(plan: Plan, rules: Rules) -> bool:
    """Whether a plan holds under these rules: the game that it was made for, and the same bets."""
    made_for = plan.made_for or rules
    has_same_top = plan.is_own_ramp or plan.top_of_spread(made_for) == plan.top_of_spread(rules)
    within = fitted(plan, rules)
    is_within = (within.ramp, within.watches) == (plan.ramp, plan.watches) and (
        plan.is_own_ramp or within.smallest_bet == plan.smallest_bet
    )
    return plays_alike(made_for, rules) and has_same_top and is_within


def fitted(plan: Plan, rules: Rules) -> Plan:
    """A plan within a table's limits and plays, with nothing worked out again."""
    least, most = bet_limits(rules)
    may_watch = rules.has_count and rules.mid_shoe_entry
    steps = tuple(
        (count, min(max(chips, least), most) if chips or not may_watch else 0)
        for count, chips in plan.ramp.steps
    )
    return replace(
        plan,
        indices=tuple(index for index in plan.indices if index.is_legal(rules)),
        unrounded=tuple(index for index in plan.unrounded if index.is_legal(rules)),
        ramp=replace(plan.ramp, steps=steps) if plan.has_bets else plan.ramp,
        smallest_bet=min(max(plan.smallest_bet, least), most),
        sit_out_below=plan.sit_out_below if may_watch else None,
        enter_at=plan.enter_at if may_watch else None,
        leave_below=plan.leave_below if rules.has_count else None,
        counts_aces=plan.counts_aces and rules.has_count,
        edges=plan.edges if plan.made_for and plays_alike(plan.made_for, rules) else None,
    )


def check_plan(rules: Rules, plan: Plan) -> str:
    """What makes no sense in a plan, in one sentence; or nothing."""
    if plan.bankroll <= 0:
        words = _("The bankroll must be more than 0, not {chips}.")
        return words.format(chips=signed(plan.bankroll))
    if fault := _check_bets(rules, plan):
        return fault
    if plan.spread < 1:
        return _("The spread must be at least 1, not {spread}.").format(spread=plan.spread)
    for spots in (plan.spots, *plan.ramp.spots):
        if not 1 <= spots <= MOST_SPOTS:
            words = _("You can play 1 to {most} spots, not {spots}.")
            return words.format(most=MOST_SPOTS, spots=spots)
    if not 0 <= plan.others <= SEATS - plan.spots:
        words = _("The seats beside yours hold 0 to {most} other players, not {others}.")
        return words.format(most=SEATS - plan.spots, others=plan.others)
    if plan.risk is not None and not LEAST_RISK <= plan.risk <= MOST_RISK:
        words = _("The risk of ruin must be from {least} to {most}.")
        return words.format(least=percentage(LEAST_RISK, 2), most=percentage(MOST_RISK))
    return _check_watching(rules, plan) or _check_counting(rules, plan)


def _check_watching(rules: Rules, plan: Plan) -> str:
    if not plan.watches:
        return ""
    if not rules.has_count:
        return _("There is no count to sit out by at this table.")
    if not rules.mid_shoe_entry:
        return _("Nobody may join this table in mid-shoe, so a plan can leave but not sit out.")
    if not plan.others:
        return _("Sitting out needs another player, or no cards would be dealt.")
    enter, out = plan.enter_at, plan.sit_out_below
    if enter is not None and out is not None and enter < out:
        words = _("You would go in at {enter}, which is below where you come out, {out}.")
        return words.format(enter=signed(enter), out=signed(out))
    return ""


def _check_counting(rules: Rules, plan: Plan) -> str:
    system = plan.system
    if (plan.leave_below is not None or plan.counts_aces) and not rules.has_count:
        return _("There is no count to go by at this table.")
    if plan.leaves_at(start := math.floor(system.start_at(rules))):
        words = _("Every shoe starts at {start}, so you would leave each before its first round.")
        return words.format(start=signed(start))
    if plan.counts_aces and not may_count_aces(system):
        words = _(
            "A side count of aces is for a system that counts tens and not aces, unlike {system}."
        )
        return words.format(system=system.name)
    return ""


def _check_bets(rules: Rules, plan: Plan) -> str:
    least, most = bet_limits(rules)
    for count, chips in plan.ramp.steps if plan.is_own_ramp else [(0, plan.smallest_bet)]:
        if least <= chips <= most or (plan.ramp.sits_out and not chips):
            continue
        if not rules.plays_for_chips:
            words = _("A round here is played for one point, so there is no bet of {bet}.")
        elif plan.is_own_ramp:
            words = _(
                "The bet of {bet} at {count} is outside the table's limits of {low} to {high}."
            )
        else:
            words = _("The smallest bet, {bet}, is outside the table's limits of {low} to {high}.")
        low, high = number(least), number(most)
        return words.format(bet=number(chips), count=signed(count), low=low, high=high)
    return ""
