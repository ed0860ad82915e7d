"""A player's records."""

from bjgame.coach.records import Best, Records, Run
from bjgame.storage.codec.shapes import AMOUNT, WHOLE, Field, Fields, in_a_row
from bjgame.storage.codec.statistics import TALLY

_BEST = in_a_row(Fields(Best, amount=Field("amount", AMOUNT), round_number=Field("round", WHOLE)))
_RUN = Fields(
    Run, after=Field("after", WHOLE), peak=Field("peak", AMOUNT), tally=Field("tally", TALLY)
)

RECORDS = Fields(
    Records,
    through=Field("through", WHOLE),
    highest_bankroll=Field("highest_bankroll", _BEST),
    biggest_win=Field("biggest_win", _BEST),
    longest_streak=Field("longest_streak", _BEST),
    blackjacks=Field("blackjacks", WHOLE),
    streak=Field("streak", WHOLE),
    run=Field("run", _RUN),
)
