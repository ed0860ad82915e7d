"""A queue of things to show, each taking its time, which the player can hurry."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from bjgame.gui.felt.layout import Pose
from bjgame.gui.felt.sprites import Mover
from bjgame.gui.sound import Sounds
from bjgame.gui.ui.stage import GLANCE
from bjgame.settings import SPEEDS, Settings

Item = TypeVar("Item")
Script = Iterator[float]  # does something, then yields the seconds until its next step
TRAVEL = 0.27
_LONGER_THAN_ANY_MOVE = 3


class Timeline(Generic[Item]):
    """Runs a script for each item in turn. An item leaves `pending` when its script has ended."""

    def __init__(self, settings: Settings, sounds: Sounds) -> None:
        self.settings, self._sounds = settings, sounds
        self.pending: deque[Item] = deque()
        self.now = self._resumes = self._glance = self._calms = 0.0
        self._script: Script | None = None
        self._is_hurrying = False

    def _show(self, item: Item) -> Script:
        raise NotImplementedError

    def _is_news(self, item: Item) -> bool:
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        """Whether anything is still to be shown."""
        return self._script is not None

    @property
    def has_news(self) -> bool:
        """Whether something that the player needs to know is still to be shown."""
        return any(map(self._is_news, self.pending))

    @property
    def is_seen(self) -> bool:
        """Whether the player has had the time to see all that they would be acting on."""
        return self._glance <= 0 and not self.has_news

    def look_again(self) -> None:
        """Something has appeared all at once: it is not seen until a glance has passed."""
        self._glance = GLANCE

    def play(self, items: Iterable[Item]) -> None:
        """Queue things to show."""
        was_idle = not self.pending
        self.pending += items
        if self.pending and was_idle:
            self._start()

    def linger(self, seconds: float) -> bool:
        """Stay busy for a flourish that holds nothing up, and say whether it is to be shown."""
        settings = self.settings
        if self._is_hurrying or settings.reduced_motion or SPEEDS[settings.speed] is None:
            return False
        self._calms = max(self._calms, self.now + seconds)
        if not self._script:
            self._start()
        return True

    def _start(self) -> None:
        self._script, self._resumes = self._show_pending(), self.now

    def update(self, step: float) -> None:
        """Let time pass, at the player's chosen speed."""
        self._glance -= step
        speed = SPEEDS[self.settings.speed]
        if speed is None:
            if self.is_busy:
                self._sounds.play("deal")
                self.finish()
            return
        self.now += step * speed
        while self._script and self.now >= self._resumes:
            self._advance()

    def finish(self) -> None:
        """Go straight to the end, in silence."""
        if self.has_news:
            self.look_again()
        self._is_hurrying, self._calms = True, 0
        while self._script:
            self._advance()
        self._is_hurrying = False
        self.now += _LONGER_THAN_ANY_MOVE

    def _show_pending(self) -> Script:
        while self.pending:
            yield from self._show(self.pending[0])
            self.pending.popleft()
        while self.now < self._calms:
            yield self._calms - self.now

    def _advance(self) -> None:
        assert self._script
        wait = next(self._script, None)
        if wait is None:
            self._script = None
            self.now += TRAVEL  # so that a frame drawn a little behind shows all at rest
        else:
            self._resumes = self.now + wait

    def _sound(self, name: str) -> None:
        if not self._is_hurrying:
            self._sounds.play(name)

    def _send(self, mover: Mover, rest: Pose, seconds: float = TRAVEL) -> None:
        mover.send(rest, self.now, 0 if self.settings.reduced_motion else seconds)
