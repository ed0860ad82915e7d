"""The bankrolls that a player has started with."""

from bjgame.storage.codec.shapes import AMOUNT, TEXT, WHOLE, Field, Fields, in_a_row, list_of
from bjgame.storage.start import Start

_START = Fields(
    Start,
    after_round=Field("after_round", WHOLE),
    time=Field("time", TEXT),
    chips=Field("chips", AMOUNT),
    bankroll=Field("bankroll", WHOLE),
)

STARTS = list_of(in_a_row(_START))
