"""The people at a table: who is there, how each looks, and what was last said."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from bjgame.characters import DEALERS, RIVALS, Mood
from bjgame.game import Standing
from bjgame.gui import names
from bjgame.gui.felt.crowded_layout import ContestLayout, CrowdedLayout
from bjgame.gui.felt.live_table import LiveTable
from bjgame.gui.felt.plates import Plate, draw_bet_down, draw_bubble, draw_dealer, draw_plate
from bjgame.gui.felt.playback import Item, Seated
from bjgame.gui.felt.sprites import SpotSprite
from bjgame.gui.portraits import draw_portrait
from bjgame.gui.services import Services
from bjgame.gui.ui.canvas import Canvas
from bjgame.language import _
from bjgame.play.company import face_at
from bjgame.play.rooms import place_of
from bjgame.play.talk import Remark, Sitter, Talk
from bjgame.rules import events
from bjgame.rules.seats import SEATS, seating
from bjgame.text import figures

_BEFORE_GREETING, _REMARK_LASTS = 1.0, 3.5  # seconds
_OWN_PLACE = SEATS // 2


class _Seated(NamedTuple):
    """Somebody at the rail, and their spots while a round lies on the felt."""

    sitter: Sitter
    spots: list[SpotSprite]
    standing: Standing | None = None


class People:
    """Follows what the playback has shown, so that no face or word gives a card away."""

    def __init__(self, services: Services, table: LiveTable) -> None:
        self._services, self._table, self._playback = services, table, table.playback
        self._talk = Talk(table.game, self._dealer, services.settings)
        self._remark: Remark | None = None
        self._seconds = self._said_at = 0.0
        self._last_company = 0
        self._playback.on_shown = self._see

    def update(self, step: float) -> bool:
        """Let time pass, and say whether the greeting has come or a remark has gone."""
        before = self._remark
        self._seconds += step
        if self._seconds - step < _BEFORE_GREETING <= self._seconds:
            self._say(self._talk.greet([each.sitter for each in self._seated()]))
        if self._seconds > self._said_at + _REMARK_LASTS:
            self._remark = None
        return self._remark is not before

    def _see(self, item: Item, aloud: bool) -> None:
        if isinstance(item, Seated):
            self._talk.seat([self._sitter(*spot) for spot in item.spots])
            self._last_company = sum(not is_person for place, is_person in item.spots)
            self._remark = None
        elif isinstance(item, events.Event):
            self._say(self._talk.see(item, aloud))

    def _say(self, remark: Remark | None) -> None:
        if remark:
            self._remark, self._said_at = remark, self._seconds

    # Who is there.

    @property
    def _dealer(self) -> str:
        return DEALERS[place_of(self._playback.rules)]

    @property
    def _spots(self) -> list[SpotSprite]:
        """Those of the round on the felt: none from the sweep until the next bets go down."""
        playback = self._playback
        is_laid = playback.layout.is_crowded or playback.dealer.cards
        return playback.spots if is_laid and not playback.is_sweeping else []

    def _sitter(self, place: int, is_person: bool) -> Sitter:
        """Outside a contest the player is one person, however many spots they play."""
        own = self._services.settings.portrait
        for each in self._table.standings:
            if each.place == place:
                return Sitter(each.face or own, place, each.is_person)
        if is_person:
            return Sitter(own, _OWN_PLACE, is_person=True)
        return Sitter(face_at(self._playback.rules, place), place)

    def _seated(self) -> list[_Seated]:
        """Everybody but the dealer, from the left."""
        table, spots = self._table, self._spots
        standings = {each.place: each for each in table.standings}
        if standings:
            seats = [(each.place, each.is_person) for each in standings.values()]
        elif spots:
            seats = [(spot.seat, spot.is_players) for spot in spots]
        else:
            others = self._services.sitting.others if table.is_own else self._last_company
            seats = seating(table.slip.spots, others)
        held: dict[Sitter, list[SpotSprite]] = {self._sitter(*seat): [] for seat in seats}
        for spot in spots:
            held[self._sitter(spot.seat, spot.is_players)].append(spot)
        row = sorted(held, key=lambda sitter: -sitter.place)
        return [_Seated(each, held[each], standings.get(each.place)) for each in row]

    @property
    def line_the_rail(self) -> bool:
        """Whether there are plates along the near rail."""
        return self._are_many(self._seated())

    @staticmethod
    def _are_many(seated: Sequence[_Seated]) -> bool:
        return len(seated) > 1 or any(not each.sitter.is_person for each in seated)

    def _mood(self, place: int | None) -> Mood:
        return self._talk.mood(place) if self._spots else "calm"

    # Drawing.

    def _layout(self, canvas: Canvas) -> CrowdedLayout:
        kind = ContestLayout if self._table.standings else CrowdedLayout
        return kind(canvas.width, canvas.height)

    def draw(self, canvas: Canvas, lag: float) -> None:
        """The dealer behind the rack, and everybody else at the rail."""
        layout, seated = self._layout(canvas), self._seated()
        draw_dealer(canvas, layout, self._dealer, self._mood(None))
        if not self._are_many(seated):
            square, face = layout.own_portrait, self._services.settings.portrait
            draw_portrait(canvas, face, square.center, square.width, self._mood(_OWN_PLACE))
            return
        for each, x in zip(seated, self._middles(layout, seated, lag), strict=True):
            draw_plate(canvas, layout, x, self._plate(each))
            standing = each.standing
            if standing and standing.bet and not (self._spots or standing.is_secret):
                draw_bet_down(canvas, layout, standing.place, standing.bet)

    def draw_remark(self, canvas: Canvas, lag: float) -> None:
        """What was just said, in a bubble by whoever said it."""
        if not self._remark:
            return
        layout, seated = self._layout(canvas), self._seated()
        place, words = self._remark
        if place is None:
            draw_bubble(canvas, layout.dealers_bubble, words, "left")
        for each, x in zip(seated, self._middles(layout, seated, lag), strict=True):
            if each.sitter.place == place:
                draw_bubble(canvas, layout.bubble(x), words, "left" if each.standing else "down")

    def _middles(self, layout: CrowdedLayout, seated: Sequence[_Seated], lag: float) -> list[float]:
        """Where the plates are: each follows its hands, as far as its neighbours allow."""
        time, wishes = self._playback.now - lag, []
        for each in seated:
            hands = [hand for spot in each.spots for hand in spot.hands]
            under = [hand.carried(hand.place.frame.center, time)[0] for hand in hands]
            wishes.append(sum(under) / len(under) if under else layout.seat(each.sitter.place).x)
        return layout.plates_near(wishes)

    def _plate(self, seated: _Seated) -> Plate:
        sitter, spots, standing = seated
        hands = [hand for spot in spots for hand in spot.hands]
        nets = [hand.settled.net for hand in hands if hand.settled]
        net = sum(nets, Decimal(0)) if hands and len(nets) == len(hands) else None
        bet = sum((hand.bet for hand in hands), Decimal(0))
        plate = Plate(sitter.face, self._mood(sitter.place), "", net=net)
        if standing:
            return plate._replace(
                name=names.shown(standing.name),
                figure=figures.balance(standing.chips),
                rank=standing.rank,
                note=self._note(standing, bet),
                is_up=standing.is_up and not self._playback.has_news,
                is_out=not (standing.is_in or hands),
            )
        if sitter.is_person:
            return plate._replace(name=names.shown(self._services.whose) or _("You"), net=None)
        is_staked = bet and net is None and self._playback.rules.plays_for_chips
        figure = _("Bet {chips}").format(chips=figures.amount(bet)) if is_staked else ""
        return plate._replace(name=str(RIVALS[sitter.face]), figure=figure)

    def _note(self, standing: Standing, on_the_felt: Decimal) -> str:
        """What is known of a contestant's bet: this round's or, once that is over, the next."""
        if not self._playback.rules.plays_for_chips:
            return ""
        game = self._table.game
        if game.in_round or (game.round and self._playback.has_news):
            if on_the_felt:
                return _("Bet {chips}").format(chips=figures.amount(on_the_felt))
            return "" if standing.is_in else _("is out")
        if game.is_over:
            return ""
        if not standing.is_in:
            return _("is out")
        if standing.is_secret:
            return _("bets in secret")
        bet = standing.bet
        if game.round and standing.is_person and game.same_bets:
            bet = bet or game.same_bets.total
        if standing.bets_first:
            words = _("bets first: {chips}") if bet else _("bets first")
        elif bet:
            words = _("next bet {chips}") if game.round else _("bets {chips}")
        else:
            words = _("to bet")
        return words.format(chips=figures.amount(bet))
