"""A tournament as it looks on the felt, which may be a moment behind the game."""

from decimal import Decimal

from bjgame.gui.felt.celebrations import uncounted
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.playback import Playback, Seated
from bjgame.gui.felt.standings import FELT_SEATS
from bjgame.gui.services import Services
from bjgame.play.session import Session
from bjgame.play.tournament.game import Tournament
from bjgame.play.tournament.standings import PLAYER, RULES, SEATS
from bjgame.storage.save import Save
from bjgame.storage.tables import Table

_FIRST_BET = 50


class Showing:
    """Queues what the game has done, and keeps figures that change as things land."""

    def __init__(self, game: Tournament, services: Services, playback: Playback) -> None:
        self._game, self._playback = game, playback
        self._shown = 0
        # The slip and the chips in hand read a session. This one deals nothing, and is not saved.
        self._mirror = Session(Save(), table=Table(RULES.name, RULES), rng=None)
        self._mirror.bankroll = game.standings.chips[PLAYER]
        self._table = LiveTable(services.aside(self._mirror, services.settings), playback)
        self.slip = self._table.slip

    def open_bet(self) -> None:
        """Clear the felt, and put the last bet on the slip as far as it can be afforded."""
        now = self._game.standings
        self._playback.sweep()
        self.slip.reset(now.allowed(PLAYER, now.last_bets[PLAYER] or _FIRST_BET))

    def begin_round(self) -> None:
        """Queue the round that has just been dealt."""
        assert self._game.round
        self._playback.play([Seated.at(self._game.round)])
        self._shown = 0
        self.go_on()

    def go_on(self) -> None:
        """Queue what has happened in it since."""
        game = self._game
        assert game.round
        self._mirror.round, self._mirror.bankroll = game.round, game.standings.chips[PLAYER]
        self._playback.play(game.round.events[self._shown :])
        self._shown = len(game.round.events)

    def catch_up(self) -> None:
        """Mark the hand that the player is asked about, once its cards have landed."""
        self._table.catch_up()

    @property
    def chips(self) -> Decimal:
        """The chips in the player's hand."""
        return self._table.bankroll - uncounted(self._playback)

    @property
    def stakes(self) -> list[Decimal]:
        """Each seat's bet, with the doubles and splits that have been shown."""
        spots = [] if self._playback.is_sweeping else self._playback.spots
        shown = {spot.seat: sum(hand.bet for hand in spot.hands) for spot in spots}
        bets = self._game.dealt_at.bets
        return [Decimal(max(shown.get(FELT_SEATS[seat], 0), bets[seat])) for seat in SEATS]
