"""What a finished contest has won the player: a cup of the Tour, or the day's medal."""

from typing import NamedTuple

from bjgame.contest.game import Contest
from bjgame.language import Words, _, lazy
from bjgame.play import tour
from bjgame.play.tour import Progress, Stop
from bjgame.storage import stored
from bjgame.storage.contests import DayResult
from bjgame.storage.save import Save

_CUPS = {
    1: lazy("The gold cup is yours."),
    2: lazy("The silver cup is yours."),
    3: lazy("The bronze cup is yours."),
}
_MEDALS = {
    1: lazy("The day’s gold medal is yours."),
    2: lazy("The day’s silver medal is yours."),
    3: lazy("The day’s bronze medal is yours."),
}


class Prize(NamedTuple):
    """A `rank` of 1 is gold, and 0 nothing. `news` has sentences on what has come of it."""

    rank: int = 0
    news: tuple[Words, ...] = ()
    ends_the_tour: bool = False


def prize_for(save: Save, contest: Contest) -> Prize:
    """Of a contest whose result is already in the save."""
    sheet, final, player = contest.sheet, contest.standings, contest.terms.player
    if stop := tour.stop_called(sheet.stop):
        return _cup(save, stop, sheet.seed)
    result = DayResult(sheet.day, place := final.place(player), final.chips[player])
    if place in _MEDALS and save.get(stored.TOURNAMENT_RECORD).on(sheet.day) == result:
        return Prize(place, (_MEDALS[place],))
    return Prize()


def _cup(save: Save, stop: Stop, seed: int) -> Prize:
    finishes = save.get(stored.FINISHES)
    before, now = Progress(each for each in finishes if each.seed != seed), Progress(finishes)
    cup = next((stop.cup_for(each) for each in finishes if each.seed == seed), 0)
    news: list[Words] = [_CUPS[cup] if cup else _("No cup this time.")]
    if now.cups.get(stop.id, 0) != cup:
        news.append(_("You keep the one that you won here before."))
    if now.open_rooms != before.open_rooms:
        news.append(_("A new room is open: {room}.").format(room=tour.name_of(now.open_rooms[-1])))
    if now.rooms_won != before.rooms_won:
        news.append(_("You have won this room’s card back."))
    ends_the_tour = now.is_complete and not before.is_complete
    if ends_the_tour:
        news.append(_("That completes the Tour."))
    elif len(news) == 1 and not now.is_complete:
        news.append(now.what_is_next(stop))
    return Prize(cup, tuple(news), ends_the_tour)
