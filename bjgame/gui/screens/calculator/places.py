"""The calculator's three places for cards, and the keys that lay them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.gui.felt.cards import draw_card
from bjgame.gui.felt.layout import CARD, Pose
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, grid, rows
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.widgets import GAP, Widgets
from bjgame.language import _, lazy
from bjgame.odds.unseen import VALUES, card_worth
from bjgame.play.calculator import Laid, Place, Spread
from bjgame.rules import Card
from bjgame.rules.cards import SUITS
from bjgame.rules.cells import card_name, number_of
from bjgame.text import figures, labels
from bjgame.text.narration import spoken

PLACES = {
    Place.HAND: Command("hand", lazy("Your hand"), ("y",)),
    Place.UPCARD: Command("upcard", lazy("Upcard"), ("u",)),
    Place.SEEN: Command("seen", lazy("Other cards seen"), ("o",)),
}
_KEY_GAP = 6


class Places:
    """Draws a spread for one frame. `change` is given the spread that a click makes."""

    def __init__(self, ui: Widgets, spread: Spread, change: Callable[[Spread], object]) -> None:
        self._ui, self._canvas, self._spread, self._change = ui, ui.canvas, spread, change

    def draw_cards(self, area: FRect, *, shows_suits: bool, four_colours: bool) -> None:
        """The hand and the upcard. Where suits tell, a card without one shows only its rank."""
        spread = self._spread
        hand, upcard = columns(area, REST, 190, gap=GAP)
        total = labels.total(spread.rules, spread.hand) if len(spread.hand.cards) > 1 else ""
        for place, rect, note in ((Place.HAND, hand, total), (Place.UPCARD, upcard, "")):
            room, laid = self._draw_frame(place, rect, note), spread.at(place)
            is_next, scale = spread.place is place, min(1, (room.height - 10) / CARD[1])
            width, height = CARD[0] * scale, CARD[1] * scale
            slots = max(2 + spread.doubles, len(laid) + is_next) if place is Place.HAND else 1
            step = min(width + 10, (room.width - width) / max(1, slots - 1))
            first = room.centerx - step * (slots - 1) / 2
            spots = [around((first + step * n, room.centery), width, height) for n in range(slots)]
            for number, spot in enumerate(spots[len(laid) :]):
                ink = theme.GOLD if is_next and not number else theme.LINE
                self._canvas.box(spot, theme.PANEL, 8, ink, 2)
            for number, (each, spot) in enumerate(zip(laid, spots, strict=False)):
                is_hovered = self._take_back(f"{PLACES[place].id} {number}", each, spot)
                spot.y -= 4 * is_hovered
                if shows_suits and not each.has_suit:
                    self._draw_rank(each.card, spot)
                else:
                    suit = [*SUITS][(number + 3 * (place is Place.UPCARD)) % len(SUITS)]
                    card = each.card if each.has_suit else Card(each.card.rank, suit)
                    pose = Pose(*spot.center, scale, turn=1)
                    draw_card(self._canvas, card, pose, four_colours=four_colours)

    def draw_seen(self, area: FRect) -> None:
        """How many of each value have been seen. A click takes one back."""
        seen = self._spread.at(Place.SEEN)
        room = self._draw_frame(Place.SEEN, area, figures.number(len(seen)) if seen else "")
        for value, spot in zip(VALUES, grid(room, len(VALUES), 1, _KEY_GAP), strict=True):
            laid = [each for each in seen if each.card.value == value]
            is_hovered = laid and self._take_back(f"seen {value}", laid[-1], spot)
            self._canvas.box(spot, theme.HOVER if is_hovered else theme.PANEL, 6)
            rank, many = rows(spot.inflate(0, -6), REST, REST)
            ink = theme.CREAM if laid else theme.MUTED
            self._canvas.text(self._name(value), rank.center, 17, ink, "slab", "center")
            if laid:
                times = _("×{number}").format(number=len(laid))
                self._canvas.text(times, many.center, 16, theme.GOLD, "bold", "center", spot.width)

    def draw_keys(self, area: FRect, suit: str) -> None:
        """A key for each value, over how many are left. One that cannot be laid is dimmed."""
        spread, canvas = self._spread, self._canvas
        for value, spot in zip(VALUES, grid(area, len(VALUES), 1, _KEY_GAP), strict=True):
            has_suit = bool(suit) and value < 10  # this key stands for four ranks
            card = Card(card_worth(spread.rules, value).rank, suit or "S")
            lay = None if spread.why_not(card, has_suit) else partial(self._lay, card, has_suit)
            look = self._ui.area(Control(Command(f"lay {value}", self._name(value)), spot, lay), 8)
            fill = theme.PALE_GOLD if look.hovered else theme.CREAM if lay else theme.DIMMED
            ink = theme.RED if has_suit and card.is_red else theme.INK
            ink = ink if lay else theme.DIMMED_TEXT
            spot.y += 2 * look.pressed
            canvas.box(spot, fill, 8)
            rank, under = rows(spot.inflate(-6, -12), REST, 22)
            left = spread.left(value)
            middle = spot.center if left is None else rank.center
            canvas.text(self._name(value), middle, 30, ink, "slab", "center", rank.width)
            if left is not None:
                canvas.text(figures.number(left), under.center, 16, ink, align="center")

    def _name(self, value: int) -> str:
        return card_name(number_of(card_worth(self._spread.rules, value)))

    def _lay(self, card: Card, has_suit: bool) -> None:
        self._change(self._spread.with_card(card, has_suit))

    def _take_back(self, name: str, laid: Laid, rect: FRect) -> bool:
        """Let a click take a card back, and say whether the mouse is over it."""
        card = spoken(laid.card) if laid.has_suit else self._name(laid.card.value)
        control = Control(
            Command(name, name, spoken=_("Take back {card}").format(card=card)),
            rect.copy(),
            lambda: self._change(self._spread.without(laid)),
            takes_focus=False,
        )
        return self._ui.add(control).hovered

    def _draw_frame(self, place: Place, area: FRect, note: str) -> FRect:
        """A place's patch and heading. Returns the room for its cards."""
        command, is_next = PLACES[place], self._spread.place is place
        choose = partial(self._change, replace(self._spread, place=place))
        self._ui.tile(Control(command, area, choose), chosen=is_next)
        head, room = rows(area.inflate(-24, -20), 28, REST, gap=6)
        ink = theme.GOLD if is_next else theme.CREAM
        used = self._canvas.text(
            command.words, head.midleft, 19, ink, "slab", width=head.width - 34
        )
        if note:
            self._canvas.text(note, (head.left + used + 14, head.centery), 19, theme.MUTED, "bold")
        self._ui.cap(command.keys[0], head.midright, theme.MUTED)
        return room

    def _draw_rank(self, card: Card, spot: FRect) -> None:
        self._canvas.box(spot, theme.CREAM, 8, theme.DIMMED_TEXT)
        self._canvas.box(spot.inflate(-12, -12), None, 5, theme.GOLD, 2)
        for at, size in ((spot.move(22, 24).topleft, 18), (spot.center, 52)):
            self._canvas.text(card.rank, at, size, theme.INK, "slab", "center")
