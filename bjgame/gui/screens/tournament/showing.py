"""A tournament's rounds on the felt, where the first card goes to another seat each time."""

from dataclasses import replace
from decimal import Decimal
from typing import Any, cast

from bjgame.gui.screens.tournament.standings import FELT_SEATS
from bjgame.gui.table.playback import Playback, Seated
from bjgame.gui.table.sprites import SpotSprite
from bjgame.play.tournament.game import Tournament
from bjgame.play.tournament.terms import PLAYER, SEATS
from bjgame.rules.events import Event
from bjgame.rules.spot import Owner


class Showing:
    """A round numbers its spots in dealing order, and a playback from the player's right."""

    def __init__(self, game: Tournament, playback: Playback) -> None:
        self._game, self._playback = game, playback
        self._shown = 0

    @property
    def seats(self) -> list[int]:
        """The seats that were dealt in, as the playback has them."""
        return sorted(self._game.dealt_at.order)

    def begin_round(self) -> None:
        """Queue the round that has just been dealt."""
        owners = [Owner.PLAYER if seat == PLAYER else Owner.OTHER for seat in self.seats]
        spots = zip((FELT_SEATS[seat] for seat in self.seats), owners, strict=True)
        self._playback.play([Seated(list(spots))])
        self._shown = 0
        self.go_on()

    def go_on(self) -> None:
        """Queue what has happened in it since."""
        assert self._game.round
        events = self._game.round.events
        self._playback.play(map(self._by_seat, events[self._shown :]))
        self._shown = len(events)

    def _by_seat(self, event: Event) -> Event:
        if not hasattr(event, "spot"):
            return event
        place = self.seats.index(self._game.dealt_at.order[event.spot])
        moved: Event = replace(cast(Any, event), spot=place)
        return moved

    def _spot(self, seat: int) -> SpotSprite | None:
        """None for a seat that is out, and while the last round's cards are still there."""
        if any(isinstance(item, Seated) for item in self._playback.pending):
            return None
        return next((s for s in self._playback.spots if s.seat == FELT_SEATS[seat]), None)

    def point_at_turn(self) -> None:
        """Mark the hand that the player is asked about."""
        if self._game.round and (spot := self._spot(PLAYER)):
            self._playback.active = spot.hands[self._game.round.active]

    @property
    def stakes(self) -> list[Decimal]:
        """Each seat's bet, with the doubles and splits that have been shown."""
        shown = (sum(hand.bet for hand in s.hands) if (s := self._spot(n)) else 0 for n in SEATS)
        return [Decimal(max(each)) for each in zip(shown, self._game.dealt_at.bets, strict=True)]
