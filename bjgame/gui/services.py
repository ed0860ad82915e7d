"""What every scene shares: the session, the settings, and the work done in the background."""

import functools
import random
from pathlib import Path

from bjgame.coach.tally import GradedRound
from bjgame.gui import odds_jobs
from bjgame.gui.sound import Sounds
from bjgame.play.jobs import Task, Worker, tune_for_workers
from bjgame.play.session import Session
from bjgame.play.statistics import Statistics
from bjgame.rules import Rules
from bjgame.storage import stored
from bjgame.text import figures


class Services:
    """The player's side of the window.

    `quick` is for what the player is waiting to see, so that it never queues behind the house
    edges and the grading on `slow`.
    """

    def __init__(self, session: Session, folder: Path) -> None:
        self.session, self.save, self.folder = session, session.save, folder
        self.settings = self.save.get(stored.SETTINGS)
        self.sounds = Sounds(self.settings)
        self.statistics = Statistics(self.save)
        self.rng = random.Random()
        self.quick, self.slow = Worker(), Worker()
        self._edge = functools.lru_cache(64)(lambda r: self.slow.ask(lambda: odds_jobs.edge(r)))
        self._grading: Task[list[GradedRound]] | None = None
        self._graded_at = -1
        self._checking: Task[bool] | None = self.slow.ask(self.save.is_sound)

    def start(self) -> None:
        """Begin what the first frame did not need."""
        self.sounds.start()
        tune_for_workers()
        self.quick.start()
        self.slow.start()

    def stop(self) -> None:
        """Save the settings and let the workers go."""
        self.keep_settings()
        self.quick.stop()
        self.slow.stop()

    def keep_settings(self) -> None:
        """Remember the settings as they now are."""
        self.save.put(stored.SETTINGS, self.settings)
        self.save.commit()

    def edge_words(self, rules: Rules) -> str:
        """A table's house edge in words; empty until it has been worked out."""
        edge = self._edge(rules).result
        return "" if edge is None else figures.edge(edge)

    @property
    def is_grading(self) -> bool:
        """Whether some finished rounds are not in the statistics yet."""
        return self._grading is not None

    def collect(self) -> bool:
        """Take in the background's results and give it more; say whether there were any."""
        news = self.quick.take_news() | self.slow.take_news()
        if self._checking and self._checking.result is not None:
            if not (self._checking.result or self.save.was_set_aside):
                self.save.set_aside()
            self._checking = None
        if self._grading and self._grading.result is not None:
            self.statistics.add(self._grading.result)
            self._grading, self._graded_at, news = None, -1, True
        if not self._grading and self._graded_at != self.session.rounds_played:
            self._graded_at = self.session.rounds_played
            if rounds := self.statistics.ungraded():
                self._grading = self.slow.ask(lambda: odds_jobs.grades(rounds))
        return news
