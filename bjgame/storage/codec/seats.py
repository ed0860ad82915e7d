"""A table as the player left it."""

import dataclasses
from typing import Any

from bjgame.storage.codec.rounds import COUNT_ANSWERS, RECORD, SIDE_BETS
from bjgame.storage.codec.rules import RULES
from bjgame.storage.codec.shapes import (
    AMOUNT,
    WHOLE,
    Codec,
    Converted,
    Field,
    Fields,
    in_a_row,
    list_of,
    optional,
    plain,
)
from bjgame.storage.seat import Score, Seat

_SCORE = Fields(
    Score,
    points=Field("points", AMOUNT),
    won=Field("won", WHOLE),
    lost=Field("lost", WHOLE),
    pushed=Field("pushed", WHOLE),
)

_ALL_BUT_THE_ROUND = Fields(
    Seat,
    rules=Field("rules", RULES),
    shoe=Field("shoe", plain(dict)),
    record=None,
    staked=Field("staked", optional(AMOUNT)),
    last_bet=Field("bet", WHOLE),
    score=Field("score", in_a_row(_SCORE)),
    further_bets=Field("further_bets", list_of(WHOLE, tuple), default=[], is_rare=True),
    side_bets=Field("side_bets", SIDE_BETS, default={}, is_rare=True),
    others=Field("others", WHOLE, default=0, is_rare=True),
    count_answers=Field("counts", COUNT_ANSWERS, default=[], is_rare=True),
)


def _write(seat: Seat) -> dict[str, Any]:
    return {**_ALL_BUT_THE_ROUND.write(seat), "round": seat.record and RECORD.write(seat.record)}


def _read(data: dict[str, Any]) -> Seat:
    seat = _ALL_BUT_THE_ROUND.read(data, record=None)
    if not data["round"]:
        return seat
    return dataclasses.replace(seat, record=RECORD.read(data["round"], rules=seat.rules))


SEAT: Codec[Seat] = Converted(_write, _read)
