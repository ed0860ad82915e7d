"""What a finished contest has won the player: a cup of the Tour, or the day's medal."""

from dataclasses import dataclass

from bjgame.contest.game import Contest
from bjgame.language import _, lazy
from bjgame.play import tour
from bjgame.play.tour import Progress, Stop
from bjgame.storage import stored
from bjgame.storage.contests import DayResult
from bjgame.storage.save import Save

_CUPS = {
    0: lazy("No cup this time."),
    1: lazy("The gold cup is yours."),
    2: lazy("The silver cup is yours."),
    3: lazy("The bronze cup is yours."),
}
_MEDALS = {
    1: lazy("The day’s gold medal is yours."),
    2: lazy("The day’s silver medal is yours."),
    3: lazy("The day’s bronze medal is yours."),
}


@dataclass(frozen=True)
class Prize:
    """A `rank` of 1 is gold, and 0 nothing."""

    rank: int = 0

    @property
    def news(self) -> str:
        """What has come of the contest."""
        return str(_MEDALS.get(self.rank, ""))


@dataclass(frozen=True, kw_only=True)
class Cup(Prize):
    """What a try at a stop won, with the Tour as it was `before` and is `now`."""

    stop: Stop
    before: Progress
    now: Progress

    @property
    def ends_the_tour(self) -> bool:
        """Whether it was the last one wanted."""
        return self.now.is_complete and not self.before.is_complete

    @property
    def news(self) -> str:
        before, now = self.before, self.now
        news = [str(_CUPS[self.rank])]
        if now.cups.get(self.stop.id, 0) != self.rank:
            news.append(_("You keep the one that you won here before."))
        if now.open_rooms != before.open_rooms:
            room = tour.name_of(now.open_rooms[-1])
            news.append(_("A new room is open: {room}.").format(room=room))
        if now.rooms_won != before.rooms_won:
            news.append(_("You have won this room’s card back."))
        if self.ends_the_tour:
            news.append(_("That completes the Tour."))
        elif len(news) == 1 and not now.is_complete:
            news.append(now.what_is_next(self.stop))
        return " ".join(news)


def prize_for(save: Save, contest: Contest) -> Prize:
    """Of a contest whose result is already in the save."""
    sheet, final, player = contest.sheet, contest.standings, contest.terms.player
    if stop := tour.stop_called(sheet.stop):
        finishes = save.get(stored.FINISHES)
        rank = next((stop.cup_for(each) for each in finishes if each.seed == sheet.seed), 0)
        before = Progress(each for each in finishes if each.seed != sheet.seed)
        return Cup(rank, stop=stop, before=before, now=Progress(finishes))
    result = DayResult(sheet.day, final.place(player), final.chips[player])
    is_first_try = result == save.get(stored.TOURNAMENT_RECORD).on(sheet.day)
    return Prize(result.medal if is_first_try else 0)
