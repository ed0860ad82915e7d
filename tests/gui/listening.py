"""What a screen reader would be given, without one."""

from bjgame.gui.reader.outline import outline
from bjgame.gui.ui.transcript import Transcript


def items_on(game):
    """The outline of the screen that is showing."""
    stage = game.app.stage
    was, stage.canvas.transcript = stage.canvas.transcript, Transcript()
    game.app._compose()
    items, stage.canvas.transcript = outline(stage), was and stage.canvas.transcript
    return items


def faults_by_ear(game):
    items, controls = items_on(game), game.app.stage.top.ui.all
    if {item.control for item in items if item.control} != set(controls):
        yield "a control is left out"
    for item in items:
        is_id = item.name == item.control and item.name.islower()
        if item.control and (is_id or not any(map(str.isalnum, item.name))):
            yield f"the control {item.control!r} has no name"


class Ear:
    """Stands where AccessKit would, and keeps what is announced."""

    visit = 1

    def __init__(self, game, monkeypatch):
        # By name, since importing it needs AccessKit, which does not load under Wine.
        monkeypatch.setattr("bjgame.gui.reader.speaker.Speaker._ask_orca", lambda _: None)
        self._news, self._taken, self.asked = {}, 0, []
        game.app.services.settings.screen_reader = True
        game.app.reader._bridge, game.app.reader._has_tried = self, True
        game.rest()

    def inputs(self):
        asked, self.asked = self.asked, []
        return asked

    def show(self, view):
        self.view = view
        self._news.update([view.news] if view.news[1] else [])

    def follow_window(self):
        pass

    def heard(self):
        """All that has been said since this was last asked."""
        new, self._taken = list(self._news.values())[self._taken :], len(self._news)
        return " ".join(new)
