"""The games that a player has side by side."""

from bjgame.storage.codec.shapes import (
    NUMBER,
    TEXT,
    WHOLE,
    Field,
    Fields,
    list_of,
    optional,
    tuple_of,
)
from bjgame.storage.listings import Listing

_LISTING = Fields(
    Listing,
    key=Field("table", TEXT),
    limits=Field("limits", optional(tuple_of(WHOLE, WHOLE))),
    spread=Field("spread", optional(WHOLE)),
    pace=Field("pace", optional(WHOLE)),
)
LISTINGS = list_of(_LISTING)
STAKE = optional(tuple_of(WHOLE, NUMBER))
