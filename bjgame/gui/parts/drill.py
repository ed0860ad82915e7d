"""What the drills share: a table, progress that is kept, and the way back."""

from bjgame.coach.drills.progress import Progress
from bjgame.gui.host import Host
from bjgame.gui.table.felt_scene import FeltScene, new_playback
from bjgame.gui.table.rail import draw_figure
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import BACK, Command
from bjgame.gui.ui.controls import Press
from bjgame.gui.ui.widgets import Button
from bjgame.storage.tables import Table


class Drill(FeltScene):
    """One kind of drill, on a felt of its own."""

    def __init__(self, host: Host, table: Table, kind: str) -> None:
        super().__init__(host, new_playback(host, table.rules))
        self.table, self.kind = table, kind
        self.to_learn = self.progress.to_learn(table.rules)

    @property
    def progress(self) -> Progress:
        """The progress so far, real play's latest mistakes included."""
        return self.services.statistics.progress(self.kind, self.table.key)

    def keep(self, progress: Progress, is_right: bool) -> None:
        """Save the progress after an answer."""
        self.services.statistics.keep_progress(self.kind, self.table.key, progress)
        self.services.save.commit()
        self.to_learn = progress.to_learn(self.table.rules)
        self.services.sounds.play("win" if is_right else "lose")
        self.playback.look_again()

    def draw_way_on(self, command: Command, press: Press) -> None:
        """The one button that goes on, once what it would leave has been seen."""
        button = Button(command, press if self.playback.is_seen else None, "default")
        self.draw_rail([(self.rail.safe, button)])

    def draw_frame(self, canvas: Canvas, detail: str) -> None:
        """The bar and the score."""
        progress = self.progress
        draw_figure(canvas, "RIGHT", f"{progress.right:,} of {progress.asked:,}")
        draw_figure(canvas, "IN A ROW", f"{progress.streak:,}", on_right=True)
        self.draw_bar(canvas, f"{self.kind.title()} drill", detail, [Button(BACK, self.stage.pop)])
