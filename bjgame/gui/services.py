"""What every scene shares: the sitting, the settings, and the work done in the background."""

import random
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from bjgame.gui.chart_grid import whole_chart
from bjgame.gui.sound import Sounds
from bjgame.jobs import Worker
from bjgame.play.background_grading import BackgroundGrading
from bjgame.play.house_edges import HouseEdges
from bjgame.play.plans import PlanUpkeep
from bjgame.play.sitting import Sitting
from bjgame.play.statistics import Statistics
from bjgame.rules import Rules
from bjgame.storage import stored, visits
from bjgame.storage.folder import log_failure
from bjgame.storage.players import Player, Players

if TYPE_CHECKING:
    from bjgame.gui.count_and_plans import CountAndPlans
    from bjgame.play.household import Member


class Services:
    """The player's side of the window.

    `quick` is for what the player is waiting to see, so that it never queues behind the house
    edges and the grading on `slow`, or a plan's indices and simulation on `long`. `folder` is the
    data folder, which all the players share. In practice there is no `player`.
    """

    def __init__(self, sitting: Sitting, folder: Path, player: Player | None) -> None:
        self.sitting, self.save, self.folder = sitting, sitting.save, folder
        self.players, self._player = Players(folder), player
        self.read_players()
        self.settings = self.save.get(stored.SETTINGS)
        self.sounds = Sounds(self.settings)
        self.statistics = Statistics(self.save)
        self.rng = random.Random()
        on_failure = partial(log_failure, folder, "a background job failed")
        self.quick, self.slow, self.long = (Worker(on_failure) for _ in range(3))
        self._edges = HouseEdges(self.slow)
        self._plans = PlanUpkeep(self.save, self.long)
        self._grading = BackgroundGrading(self.save, self.statistics, self.slow, folder)

    def start(self) -> None:
        """Begin what the first frame did not need."""
        self.sounds.start()
        self.quick.start()
        self.slow.start()
        self.long.start()
        visits.take_in(self.save)
        self.pass_on_results()
        self._note_playing()

    def stop(self) -> None:
        """Save the settings and let the workers go."""
        self.keep_settings()
        visits.take_in(self.save)
        self.pass_on_results()
        self._note_playing()
        self.quick.stop()
        self.slow.stop()
        self.long.stop()

    def is_playing(self, player: Player) -> bool:
        """Whether this is the player at this window."""
        return self._player is not None and self._player.folder == player.folder

    def read_players(self) -> None:
        """Find out `whose` table this is: a name, but none for a lone player."""
        listed = self.players.listed()
        names = (each.name for each in listed if self.is_playing(each) and len(listed) > 1)
        self.whose = next(names, "")

    def household(self) -> "list[Member]":
        """Every saved player, this one first. In practice there is only this one."""
        from bjgame.play.household import member

        listed = self.players.listed()
        own = next(filter(self.is_playing, listed), listed[0])
        others = [each for each in listed if each != own and self.save.path]
        return [member(own, self.save), *map(member, others)]

    def pass_on_results(self) -> None:
        """Give the other players what a game together has left owing to them."""
        if self.save.get(stored.OWED):
            from bjgame.play.household import pass_on_results

            pass_on_results(self.save, self.folder)

    def _note_playing(self) -> None:
        if self._player and self.save.path:
            self.players.note_playing(self._player)

    def keep_settings(self) -> None:
        """Remember the settings as they now are."""
        self.save.put(stored.SETTINGS, self.settings)
        self.save.commit()

    @property
    def spots(self) -> int:
        """How many spots the player will bet on in the next round."""
        return len(self.sitting.usual_bets.spots)

    def prepare_company(self) -> None:
        """Get ready for the other players at the player's own table, if it has any."""
        if self.sitting.others:
            self.prepare_chart(self.sitting.table.rules)

    def prepare_chart(self, rules: Rules) -> None:
        """Work out the chart that other players follow, so that no deal has to wait for it."""
        self._chart = self.quick.ask(partial(whole_chart, rules))

    @cached_property
    def count_and_plans(self) -> "CountAndPlans":
        """What only a counter needs, which is not so much as imported until then."""
        from bjgame.gui.count_and_plans import CountAndPlans

        return CountAndPlans(self.sitting, self.settings, self.folder, self.long)

    def edge(self, rules: Rules) -> float | None:
        """A table's house edge, once it has been worked out."""
        return self._edges.of(rules)

    def edge_words(self, rules: Rules) -> str:
        """A table's house edge in words; empty until it has been worked out."""
        return self._edges.words(rules)

    @property
    def is_grading(self) -> bool:
        """Whether some finished rounds are not in the statistics yet."""
        return self._grading.is_grading

    def collect(self) -> bool:
        """Take in the background's results and give it more; say whether there were any."""
        self._edges.drop_unseen()
        return (
            self.quick.take_news()
            | self.slow.take_news()
            | self.long.take_news()
            | self._grading.advance()
            | self._plans.advance(self.sitting.table)
        )
