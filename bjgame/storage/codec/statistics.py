"""A round's mistakes, a tally of graded rounds, and a player's records and trophies."""

import math
from typing import Any

from bjgame.coach.records import Best, Records, Run, TrophyRecord
from bjgame.coach.tally import Day, Errors, Mistake, Tally
from bjgame.coach.yardstick import Misplay
from bjgame.rules.cells import ACE, EVERY_ROW, Row, card_key
from bjgame.storage.codec.rounds import ACTION, by_decision
from bjgame.storage.codec.shapes import (
    AMOUNT,
    NUMBER,
    SWITCH,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    dict_of,
    in_a_row,
    list_of,
)

_ROWS = {row.key: row for row in EVERY_ROW}
_CARD_NUMBERS = {card_key(number): number for number in range(1, ACE + 1)}
_ROW: Codec[Row] = Converted(lambda row: row.key, _ROWS.__getitem__)
_CARD_NUMBER: Codec[int] = Converted(card_key, _CARD_NUMBERS.__getitem__)

_MISTAKE = Fields(
    Mistake,
    cost=Field("cost", NUMBER),
    round_number=Field("round", WHOLE),
    decision=Field("decision", WHOLE),
    chart_row=Field("row", _ROW),
    upcard=Field("upcard", _CARD_NUMBER),
    action=Field("action", ACTION),
    play=Field("play", ACTION),
    is_even_money=Field("even_money", SWITCH, default=False),
    free_plays=Field("free", list_of(ACTION, tuple), default=[], is_rare=True),
)

_ERRORS = Fields(
    Errors, asked=Field("asked", WHOLE), wrong=Field("wrong", WHOLE), cost=Field("cost", NUMBER)
)

_DAY = Fields(
    Day,
    decisions=Field("decisions", WHOLE),
    first_try_right=Field("right", WHOLE),
    timed=Field("timed", WHOLE),
    seconds=Field("seconds", NUMBER),
)

_TALLY = Fields(
    Tally,
    rounds=Field("rounds", WHOLE),
    net=Field("net", AMOUNT),
    edge_cost=Field("edge_cost", NUMBER),
    mistake_cost=Field("mistake_cost", NUMBER),
    luck_squared=Field("luck_squared", NUMBER),
    cells=Field("cells", dict_of(Converted(list, list)), default={}),
    costliest=Field("costliest", list_of(in_a_row(_MISTAKE)), default=[]),
    curve=Field("curve", list_of(Converted(list, tuple)), default=[]),
    stride=Field("stride", WHOLE, default=1),
    all_in_cost=Field("all_in_cost", NUMBER, default=0),
    side_bet_cost=Field("side_bet_cost", NUMBER, default=0),
    side_bet_luck=Field("side_bet_luck", NUMBER, default=0),
    level_luck=Field("level_luck", NUMBER, default=0),
    level_luck_squared=Field("level_luck_squared", NUMBER, default=0),
    counting_gain=Field("counting_gain", NUMBER, default=0),
    counters_errors=Field("errors", dict_of(in_a_row(_ERRORS)), default={}),
    days=Field("days", dict_of(in_a_row(_DAY)), default={}),
)
# The mean square of a round's net on a bet of 1, near enough at any table.
_ROUND_SQUARED = 1.3


def _read_tally(data: Any) -> Tally:
    tally = _TALLY.read(data)
    if "level_luck" not in data and tally.luck_squared:
        # An older tally kept no bets. Taking them to be level leaves its luck as unusual as it was.
        tally.level_luck_squared = _ROUND_SQUARED * tally.rounds
        bet = math.sqrt(tally.luck_squared / tally.level_luck_squared)
        tally.level_luck = tally.luck / bet
    return tally


MISPLAYS = by_decision(
    in_a_row(Fields(Misplay, play=Field("play", ACTION), cost=Field("cost", NUMBER)))
)
TALLY: Codec[Tally] = Converted(_TALLY.write, _read_tally)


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

TROPHIES = Fields(
    TrophyRecord,
    through=Field("through", WHOLE),
    won=Field("won", dict_of(WHOLE)),
    streak=Field("streak", WHOLE),
    had_blackjack=Field("had_blackjack", SWITCH),
)
