"""The narrator, kept in step with the cards on the felt."""

from collections.abc import Iterator

from bjgame.gui.felt.live_table import LiveTable
from bjgame.rules import Round
from bjgame.text import results
from bjgame.text.narration import Narrator


class Commentary:
    """Tells each event once it has been shown, so it gives away nothing that the felt does not."""

    def __init__(self) -> None:
        self._round: Round | None = None
        self._narrator: Narrator | None = None
        self._told = 0
        self._last_stop: object = None
        self.verdict = ""  # of the round on the felt, once it has been told

    def follow(self, table: LiveTable) -> Iterator[str]:
        """What has been shown since it last looked; then the hand to play, or the verdict."""
        round_ = table.game.round
        if round_ is not self._round:
            self._round, self._told, self._last_stop, self.verdict = round_, 0, None, ""
            self._narrator = Narrator(round_, aloud=True) if round_ else None
        if not (round_ and self._narrator):
            return
        playback = table.playback
        unseen = {id(each) for each in playback.pending} if playback.has_news else set()
        for event in round_.events[self._told :]:
            if id(event) in unseen:
                return
            self._told += 1
            yield from self._narrator.narrate(event)
        # Standing is no event, and neither is declining an offer.
        stop = self._told, round_.is_over or (round_.phase, round_.spot.number, round_.active)
        if playback.has_news or stop == self._last_stop:
            return
        self._last_stop = stop
        if round_.is_over:
            verdict = results.Verdict(*(table.game.verdict or results.announcement(round_)))
            self.verdict = " ".join(verdict)
            yield from verdict
        else:
            yield from self._narrator.turn()
