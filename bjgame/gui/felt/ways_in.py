"""What a newcomer is offered at a points table: lessons, chips, and a word on their first 21."""

from functools import partial

from pygame import FRect

from bjgame.gui import commands
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.host import Screen
from bjgame.gui.ui.boxes import REST, columns
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.widgets import Button
from bjgame.rules import Round

PLAIN_21 = (
    "No blackjack here: this table keeps things simple, so that is a plain 21. "
    "Play for chips, and it pays 3 to 2."
)
_WIDTH, _HEIGHT, _SCORE_ENDS = 304, 40, 120


def _area(scene: FeltScene) -> FRect:
    hit = scene.rail.before
    return FRect(hit.left - 16 - _WIDTH, hit.centery - _HEIGHT / 2, _WIDTH, _HEIGHT)


def has_ways_in(scene: FeltScene) -> bool:
    """Whether this is a points table whose plays leave room for the two buttons."""
    return not scene.playback.rules.plays_for_chips and _area(scene).left >= _SCORE_ENDS


def draw_ways_in(scene: FeltScene) -> None:
    """Learn and Play for chips, between the score and the plays."""
    if not has_ways_in(scene):
        return
    area, host = _area(scene), scene.host
    ways: dict[Command, Press] = {
        commands.LEARN: partial(host.open, Screen.LEARN),
        commands.PLAY_FOR_CHIPS: host.play_for_chips,
    }
    buttons = [
        Button(commands.unless_taken(command, scene.services.settings), press, "quiet")
        for command, press in ways.items()
    ]
    scene.draw_rail(list(zip(columns(area, 116, REST, gap=8), buttons, strict=True)))


def has_plain_21(round_: Round) -> bool:
    """Whether the player was dealt, at a points table, what is a blackjack in a casino."""
    if round_.rules.plays_for_chips or round_.rules.has_blackjack:
        return False
    hands = (spot.hands for spot in round_.spots_of())
    return any(len(hand.cards) == 2 and hand.total == 21 and not split for hand, *split in hands)
