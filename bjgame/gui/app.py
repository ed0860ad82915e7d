"""The fixed-timestep loop."""

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import pygame

from bjgame import language
from bjgame.gui import commands, routes, sdl
from bjgame.gui.felt import cloth
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.host import Host, Sheet
from bjgame.gui.phases.flow import GameFlow
from bjgame.gui.reader.link import ReaderLink
from bjgame.gui.router import screen_for
from bjgame.gui.services import Services
from bjgame.gui.ui.canvas import Point
from bjgame.gui.ui.fields import ClipboardError
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.keyboard import Keyboard
from bjgame.gui.ui.stage import Scene, Stage
from bjgame.gui.window import arrange, open_window, remember, toggle_full_screen
from bjgame.language import _
from bjgame.play.arrival import Arrival
from bjgame.play.rooms import place_of
from bjgame.play.sitting import Sitting
from bjgame.rules import Rules
from bjgame.storage import stored
from bjgame.storage.players import Player
from bjgame.storage.save import Backlog
from bjgame.storage.tables import Table, built_in

if TYPE_CHECKING:
    from bjgame.gui.pad.pilot import Pilot

STEP = 1 / 60
_LONGEST_FRAME = 0.25
_BETWEEN_TRIES_TO_SAVE = 2
_UNCOVERED = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class App:
    """Feeds input and time to the stage, and draws only when something has changed."""

    def __init__(self, sitting: Sitting, folder: Path, player: Player | None) -> None:
        self.stage = Stage()
        self._backlog, self._last_try_to_save = Backlog(), 0.0
        self._serve(Services(sitting, folder, player))
        if chosen := self.services.settings.language:
            language.speak(chosen)
        self.window = open_window(self.services.settings)
        self.frames = 0
        self.reader = ReaderLink(self.window, self.stage)
        # What the command line asked for, while it is not yet known who is playing.
        self._awaited: Arrival | None = None
        self._routes: WeakKeyDictionary[Scene, routes.Route] = WeakKeyDictionary()
        self._keyboard = Keyboard()
        self.pilot: Pilot | None = None
        self._unspent = self._last_stir = 0.0
        self._is_minimised = self._is_typing = False
        self._last_kind = ""
        pygame.key.stop_text_input()
        # A worker keeps the interpreter for this long each time that a frame wants it back.
        sys.setswitchinterval(0.0005)

    def take_seat(self) -> None:
        """Show the sitting's table where the player left it, or begin a round there."""
        self._fit_canvas()
        self.stage.clear()
        self._flow = GameFlow(self._host, self.services.sitting)
        self.stage.push(self._flow.begin())
        self.services.prepare_company()
        self.window.title = _("Blackjack · {table}").format(
            table=self.services.sitting.table.rules.title
        )
        self._return_to_contest()

    def _return_to_contest(self) -> None:
        """Go back to it if the player was there, unless they have asked for another table."""
        save = self.services.save
        if (left := save.get(stored.LEFT_FOR_CONTEST)) is None:
            return
        sheet = save.get(stored.CONTESTS[save.get(stored.LAST_CONTEST)])
        if sheet and left == self.services.sitting.table.key:
            self._open(routes.ContestTable(sheet))
        else:
            save.put(stored.LEFT_FOR_CONTEST, None)

    def ask_who(self, name: str, arrival: Arrival) -> None:
        """Offer to make a player of a name that nobody has, over the list of those there are."""
        self._awaited = arrival
        self._open(routes.Players())
        self._open(routes.NewPlayer(name))

    def close(self) -> None:
        """Stop the present player's background work, and let go of every save."""
        self.reader.close()
        self.services.stop()
        self.services.save.close()
        self._backlog.close()

    def run(self) -> None:
        """Loop until the player quits."""
        clock = pygame.Clock()
        try:
            self.frame(STEP)
            gc.enable()  # a launch puts it off until now
            clock.tick()
            while self.stage.is_running:
                # Left alone, it looks for input a third as often.
                self.frame(clock.tick(60 if self.stage.time - self._last_stir < 1 else 20) / 1000)
        finally:
            self.close()

    def frame(self, elapsed: float) -> None:
        """One turn of the loop, after `elapsed` seconds: input, fixed updates, drawing."""
        stage, elapsed = self.stage, min(elapsed, _LONGEST_FRAME)
        if self.frames:
            self._mind_pads(elapsed)
        for event in pygame.event.get():
            self._take(event)
        for given in self._keyboard.repeats(elapsed):
            self._give(given)
        for given in self.reader.inputs():
            self._give(given)
        self._unspent += elapsed
        while self._unspent >= STEP:
            self._unspent -= STEP
            stage.update(STEP)
        stage.is_stale |= self.services.collect()
        self._mind_unsaved_play()
        if (notices := self.services.save.notices) and not self._is_showing(routes.Notice):
            self._open(routes.Notice(notices.pop(0), offers_quit=True))
        frames = self.frames
        if (stage.is_stale or stage.top.is_moving) and not self._is_minimised:
            self._draw()
        if frames:  # the first frame waits for nothing
            is_wanted = self.services.settings.screen_reader
            self.reader.end_frame(is_wanted=is_wanted, was_drawn=self.frames > frames)

    def _mind_pads(self, elapsed: float) -> None:
        if not self.pilot:
            from bjgame.gui.pad.pilot import Pilot

            self.pilot = Pilot(self.stage, self._give, self._compose)
        self.pilot.update(elapsed)

    def _mind_unsaved_play(self) -> None:
        """Try again to write what the disk has refused, and ask before a quit would lose it."""
        stage, save = self.stage, self.services.save
        if stage.is_running and stage.time < self._last_try_to_save + _BETWEEN_TRIES_TO_SAVE:
            return
        self._last_try_to_save, was_behind = stage.time, save.is_behind
        trouble = self._backlog.catch_up(save)
        stage.is_stale |= was_behind != save.is_behind
        if self._is_showing(routes.QuitUnsaved):
            if not trouble:
                stage.quit()
        elif trouble and not stage.is_running:
            stage.is_running = True
            self._open(routes.QuitUnsaved(trouble))

    def _open(self, route: routes.Route) -> None:
        screen = screen_for(route, self._host)
        self._routes[screen] = route
        self.stage.push(screen)

    def _is_showing(self, kind: type[routes.Route]) -> bool:
        return isinstance(self._routes.get(self.stage.top), kind)

    def _sit(self, table: Table) -> None:
        self.services.sitting.sit(table)
        self.take_seat()

    def _serve(self, services: Services) -> None:
        self.services = services
        self._host = Host(
            self.stage,
            services,
            self._backlog,
            self._open,
            self._sit,
            self._switch,
            self._toggle_full_screen,
            self._speak,
            self._play_for_chips,
        )

    def _switch(self, player: Player) -> None:
        if self.services.is_playing(player) and self.services.save.path:
            self._sit(self.services.sitting.table)
        else:
            if player.folder not in self._backlog:
                player.check_free()
            self._seat(player)

    def _seat(self, player: Player) -> None:
        before, arrival, self._awaited = self.services, self._awaited or Arrival(), None
        self.stage.clear()
        before.stop()
        self._backlog.put_down(before.save)
        sitting = arrival.sit_down(self._backlog.take_up(player.folder), before.folder)
        self._serve(Services(sitting, before.folder, player))
        settings = self.services.settings
        if settings.language != before.settings.language:
            self._take_up_language()
        if self.reader.is_heard:  # or the game would fall silent
            self._want_reader()
        arrange(self.window, before.settings, settings)
        self.stage.say("")
        self.take_seat()
        if self.frames:
            self.services.start()
        if self.services.whose and not self.stage.toast:
            self.stage.say(_("Your seat, {name}.").format(name=self.services.whose))

    def _take_up_language(self) -> None:
        """Speak the player's, and drop the images that hold words in the last."""
        language.speak(self.services.settings.language or sdl.system_language())
        self.stage.canvas.resize(self.stage.canvas.pixels)

    def _speak(self, code: str) -> None:
        """Change the language, and make each open screen anew, since they hold words."""
        self.services.settings.language = code
        self.services.keep_settings()
        self._take_up_language()
        stage, focus = self.stage, self.stage.top.ui.focus
        opened = [self._routes[scene] for scene in stage.stack if scene in self._routes]
        stage.say("")
        self.take_seat()
        for route in opened[len(stage.stack) - 1 :]:
            self._open(route)
        stage.top.ui.focus = focus

    def _play_for_chips(self) -> None:
        self._sit(built_in("vegas"))
        if self.services.sitting.round and self._flow.phase.takes_bets:
            self._flow.phase.open_bet()

    def _want_reader(self) -> None:
        if not self.services.settings.screen_reader:
            self.services.settings.screen_reader = True
            self.services.keep_settings()

    def _toggle_full_screen(self) -> None:
        toggle_full_screen(self.window, self.services.settings)
        self.services.keep_settings()

    def _draw(self) -> None:
        self._compose()
        if patches := self.stage.canvas.paint(self.window.get_surface()):
            sdl.show(self.window, patches)
        self.stage.is_stale, self._last_stir = False, self.stage.time
        self.frames += 1
        if self.frames == 1:
            self.services.start()

    def _fit_canvas(self) -> None:
        canvas, pixels = self.stage.canvas, self.window.get_surface().get_size()
        if pixels != canvas.pixels:
            canvas.resize(pixels)
        canvas.text_scale = self.services.settings.text_size / 100
        canvas.jumbo_cards = self.services.settings.jumbo_cards

    def _rules_on_felt(self) -> Rules:
        """Those of the game in view, or under the panels in view."""
        if isinstance(top := self.stage.top, Sheet) and top.set_at:
            return top.set_at
        games = [
            each.game for each in self.stage.stack if isinstance(each, FeltScene) and each.game
        ]
        return games[-1].rules if games else self.services.sitting.rules

    def _compose(self) -> None:
        self._fit_canvas()
        canvas, rules = self.stage.canvas, self._rules_on_felt()
        canvas.hue, canvas.card_back = rules.felt, self.services.settings.card_back
        backdrop, lag = cloth.backdrop(place_of(rules)), STEP - self._unspent
        self.stage.compose(backdrop, lag)
        if self.pilot:
            if self.pilot.settle():
                self.stage.compose(backdrop, lag)
            self.pilot.draw()
        # While text input is on an input method takes the letters, so it is on only when needed.
        is_typing = self.stage.top.typing is not Typing.NOTHING
        if is_typing != self._is_typing:
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
            self._is_typing, canvas.composing = is_typing, ""
        if is_typing and (field := self.stage.top.ui.focused):
            # An input method shows its candidates beside this.
            zoom = self.window.size[0] / canvas.width
            place = field.rect.move(0, -canvas.top)
            pygame.key.set_text_input_rect([round(side * zoom) for side in place])

    def _take(self, event: pygame.Event) -> None:
        stage, kind = self.stage, event.type
        if self.pilot:
            self.pilot.take(event)
        remember(self.window, event, self.services.settings)
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            stage.quit()
        elif kind in _UNCOVERED:
            self._is_minimised = False
            stage.canvas.forget_window()
            stage.redraw()
        elif kind == pygame.WINDOWMINIMIZED:
            self._is_minimised = True
        elif kind in (pygame.MOUSEMOTION, pygame.WINDOWLEAVE):
            stage.mouse = self._on_page(event.pos) if kind == pygame.MOUSEMOTION else None
            if stage.mouse and getattr(event, "buttons", (0,))[0]:
                stage.top.ui.drag(stage.mouse)
            stage.redraw()
        elif kind in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            stage.canvas.composing = event.text if kind == pygame.TEXTEDITING else ""
            stage.redraw()
        elif kind == pygame.MOUSEWHEEL and event.y:
            self._give(Input("wheel", turn=1 if event.y > 0 else -1))
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            stage.mouse, stage.is_touched = self._on_page(event.pos), getattr(event, "touch", False)
            self._give(Input("down" if kind == pygame.MOUSEBUTTONDOWN else "up", "", stage.mouse))
        for given in self._keyboard.take(event):
            self._give(given)

    def _on_page(self, at: Point) -> Point:
        # On a dense screen the mouse counts in larger pixels than the surface has.
        (width, height), canvas = self.window.size, self.stage.canvas
        return canvas.on_page(at[0] / width, at[1] / height)

    def _give(self, given: Input) -> None:
        stage, settings = self.stage, self.services.settings
        # An earlier input in this frame may have changed what can be pressed, unless it only
        # began this click.
        if stage.is_stale and (self._last_kind, given.kind) != ("down", "up"):
            self._compose()
        self._last_kind = given.kind
        self.reader.note_input(asks_to_read=given.pressed in commands.READ_OUT.keys)
        if given.pressed in commands.FULL_SCREEN.keys:
            self._toggle_full_screen()
        elif given.pressed in commands.READ_OUT.keys:
            self._want_reader()
        elif given.pressed in commands.HELP.keys:
            stage.pop() if self._is_showing(routes.Help) else self._open(routes.Help())
        elif given.pressed in commands.MUTE.keys and not stage.top.wants_letters:
            settings.muted = not settings.muted
            self.services.keep_settings()
            stage.say(_("Sound off") if settings.muted else _("Sound on"))
        else:
            try:
                stage.give(given)
            except ClipboardError as error:
                self._open(routes.Notice(str(error)))
        if self._awaited and len(stage.stack) == 1:  # nobody was chosen, so it is as any launch
            self._seat(self.services.players.last())
        stage.redraw()
