"""The questions about a player: their name, portrait and bankroll, starting over and removal."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from bjgame.characters import PORTRAITS
from bjgame.gui import names, routes
from bjgame.gui.host import Host, Sheet
from bjgame.gui.screens.players.faces import FACES, draw_faces
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, around, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.fields import AmountField, TextField
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.widgets import BUTTON_HEIGHT, GAP, Button, Choice, Widgets, next_stop, stepped
from bjgame.language import _, lazy
from bjgame.play import bankrolls
from bjgame.play.arrival import new_player
from bjgame.storage.damage import SaveError
from bjgame.storage.players import LONGEST_NAME, Player, PlayerError, unlike
from bjgame.storage.stored import FRESH_BANKROLL
from bjgame.text import figures

NAME, _SUGGEST = Command("name", lazy("Name")), Command("suggest", lazy("Pick a name"))
BANKROLL = Command("bankroll", lazy("Starting bankroll"))
_READY_NAMES = (
    *(lazy("Sunny"), lazy("Lucky"), lazy("Sparky"), lazy("Jinx")),
    *(lazy("Domino"), lazy("Maverick"), lazy("Pip"), lazy("Joker")),
)
_BANKROLLS = (100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000)


def fault_of(attempt: Callable[[], object]) -> str:
    """Do something; if it is refused, say why."""
    try:
        attempt()
    except (ValueError, SaveError) as error:
        return str(error)
    return ""


def show_players(host: Host, news: str) -> None:
    """Close the screens about players, and open the list afresh."""
    while isinstance(host.stage.top, Sheet):
        host.stage.pop()
    host.open(routes.Players(news))


class NameEntry:
    """A name, and its `fault` by `check`. With none to begin from, it is a ready one."""

    def __init__(self, name: str, taken: list[str], check: Callable[[str], object]) -> None:
        ready = [each for each in map(str, _READY_NAMES) if unlike(each, taken) == each]
        self._ready = ready or [unlike(str(each), taken) for each in _READY_NAMES]
        # It takes more than a name may have, so that a long one is refused and never cut short.
        self._field = TextField(name or self._ready[0], 2 * LONGEST_NAME)
        self._check = check
        self._look_over()

    @property
    def text(self) -> str:
        """The name as it stands."""
        return self._field.text

    def _look_over(self) -> None:
        self.fault = fault_of(lambda: self._check(self.text))

    def _type(self, given: Input) -> None:
        self._field.take(given)
        self._look_over()

    def _suggest(self) -> None:
        now = self.text if self.text in self._ready else self._ready[-1]
        self._field.set(stepped(self._ready, now, 1))
        self._look_over()

    def draw_field(self, ui: Widgets, rect: FRect) -> None:
        """The line to type on."""
        ui.text_field(rect, NAME, self._field, self._type)

    def draw_button(self, ui: Widgets, rect: FRect) -> None:
        """The button that gives the next ready name, for a player with only a mouse."""
        ui.button(rect, Button(_SUGGEST, self._suggest, "quiet"))


class BankrollEntry:
    """A starting bankroll, stepped or typed."""

    def __init__(self, chips: int) -> None:
        self._field = AmountField(figures.number(chips))

    @property
    def fault(self) -> str:
        """Why what is typed will not do, if it will not."""
        return fault_of(lambda: self.chips)

    @property
    def chips(self) -> int:
        """The bankroll, or `ValueError`."""
        return bankrolls.check(self._field.whole)

    def _step(self, step: int) -> None:
        self._field.set(figures.number(next_stop(_BANKROLLS, self._field.whole or 0, step)))

    def _type(self, given: Input) -> None:
        if given.kind == "key" and self._field.is_selected:
            self._field.set("")  # rubbing out one digit would leave a comma astray
        self._field.take(given)

    def draw(self, ui: Widgets, rect: FRect) -> None:
        """The figure between its arrows."""
        ui.choice(rect, Choice(BANKROLL, self._field.text, self._step, self._type))


_BEGIN, _SAVE = (
    Command("begin", lazy("Sit down"), ("enter",)),
    Command("save", lazy("Rename"), ("enter",)),
)
_LINE, _BUTTON = 47, 170


class _Naming(Sheet):
    """A name that has the focus, and `_refusal` for what the disk says to it."""

    def __init__(self, host: Host, name: str, own: Player | None) -> None:
        super().__init__(host)
        players = self.services.players
        taken = [each.name for each in players.listed()]
        self._name = NameEntry(name, taken, partial(players.free_name, own=own))
        self._refusal = ""
        self.ui.focus = NAME.id

    def handle(self, given: Input) -> None:
        self._refusal = ""
        super().handle(given)

    def _do(self) -> None:
        raise NotImplementedError

    def _try(self) -> None:
        self._refusal = fault_of(self._do)

    def _draw_foot(self, area: FRect, command: Command, fault: str, note: str) -> None:
        line, foot = rows(area, REST, BUTTON_HEIGHT, gap=6)
        said = fault or self._refusal
        colour = theme.LOSS if said else theme.MUTED
        self.stage.canvas.text(said or note, line.midleft, 17, colour, width=line.width)
        button = Button(command, None if fault else self._try, "default")
        self.ui.button(around(foot.center, 260, foot.height), button)


class NewPlayer(_Naming):
    """Makes nobody until it is answered. `asked_for` is a name that `--player` did not find."""

    title = lazy("New player")
    size = (760, 630)

    def __init__(self, host: Host, asked_for: str = "") -> None:
        super().__init__(host, asked_for, None)
        self._bankroll = BankrollEntry(FRESH_BANKROLL)
        taken = {each.face for each in self.services.household()}
        self._face = min(PORTRAITS, key=lambda face: face in taken)
        self._opening = lazy("A new player has their own chips, hands, statistics and settings.")
        if self.services.players.was_removed(asked_for):
            self._opening = lazy(
                "A player of that name was removed. Go Back to find them under Removed."
            )
        elif asked_for:
            self._opening = lazy(
                "Nobody here has that name yet. Sit down as new, or go Back to choose."
            )

    def _do(self) -> None:
        services, chips = self.services, self._bankroll.chips
        made = new_player(services.players, self._name.text, chips, services.settings, self._face)
        self.host.switch(made)
        self.host.open(routes.Lobby(is_new=True))

    def _choose(self, face: str) -> None:
        self._face = face

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, name, chips, faces, foot = rows(body, 40, _LINE, _LINE, 218, REST, gap=GAP)
        canvas.text(self._opening, opening.midleft, 19, width=opening.width)
        field, suggest = columns(name, REST, _BUTTON, gap=GAP)
        self._name.draw_field(self.ui, field)
        self._bankroll.draw(self.ui, chips)
        draw_faces(self.ui, faces, self._face, self._choose)
        self._name.draw_button(self.ui, suggest)
        note = _("They are pretend chips. If they run out, you can have this many again.")
        self._draw_foot(foot, _BEGIN, self._name.fault or self._bankroll.fault, note)


class Renaming(_Naming):
    """Changes a name, and nothing else."""

    title = lazy("Rename")
    size = (760, 340)

    def __init__(self, host: Host, player: Player) -> None:
        super().__init__(host, player.name, player)
        self._player = player

    def _do(self) -> None:
        renamed = self.services.players.rename(self._player, self._name.text)
        news = _("{old} is now {new}.").format(old=self._player.name, new=renamed.name)
        show_players(self.host, news)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, name, foot = rows(body, 40, _LINE, REST, gap=GAP)
        canvas.text(_("Type a name, or pick one."), opening.midleft, 19)
        field, suggest = columns(name, REST, _BUTTON, gap=GAP)
        self._name.draw_field(self.ui, field)
        self._name.draw_button(self.ui, suggest)
        self._draw_foot(foot, _SAVE, self._name.fault, _("Chips, history and settings all stay."))


_DONE = Command("done", lazy("Done"), ("enter",))


class PortraitChoice(Sheet):
    """The present player's portrait. Like any setting, it changes at once."""

    title = lazy("Portrait")
    size = (900, 560)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.ui.focus = FACES.id

    def _choose(self, face: str) -> None:
        self.services.settings.portrait = face
        self.services.keep_settings()
        self.ui.focus = FACES.id

    def fill(self, canvas: Canvas, body: FRect) -> None:
        opening, faces, foot = rows(body, 40, REST, BUTTON_HEIGHT, gap=16)
        canvas.text(_("Choose how you look at the table."), opening.midleft, 19)
        draw_faces(self.ui, faces, self.services.settings.portrait, self._choose)
        done = Button(_DONE, self.stage.pop, "default")
        self.ui.button(around(foot.center, 260, foot.height), done)


_KEEP = Command("keep", lazy("Not now"), ("space",))
_START = Command("start over", lazy("Start over"), ("y",))
_FINISH = Command("finish", lazy("Go to the hand"), ("g",))
_REMOVE = Command("remove", lazy("Remove"), ("y",))


class StartOver(Sheet):
    """Replaces the present player's bankroll, but never while chips are on a hand."""

    title = lazy("Start over?")
    size = (760, 350)

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._waiting = self.services.sitting.waiting_for_chips()
        self._bankroll = BankrollEntry(bankrolls.chosen(self.services.save))
        self.ui.focus = BANKROLL.id
        if self._waiting:
            self.size = (760, 250)

    def _start(self) -> None:
        sitting = self.services.sitting
        sitting.start_over(self._bankroll.chips)
        self.host.sit(sitting.table)
        chips = figures.chips(sitting.bankroll)
        self.stage.say(_("You have a fresh bankroll of {chips}.").format(chips=chips))

    def _finish(self) -> None:
        self.services.sitting.leave_practice()
        self.host.sit(self._waiting[0].table)

    def fill(self, canvas: Canvas, body: FRect) -> None:
        text, foot = rows(body.inflate(0, -8), REST, BUTTON_HEIGHT, gap=8)
        if self._waiting:
            table = self._waiting[0].table
            words = _(
                "You have chips on a hand at {table}. Finish it, and then you can start over."
            ).format(table=table.rules.title)
            go_on = Button(_FINISH, self._finish)
        else:
            text, chips, line = rows(text, REST, 47, 30, gap=8)
            words = _(
                "A fresh bankroll takes the place of your {chips}."
                " Your history, statistics, records and settings all stay."
            ).format(chips=figures.chips(self.services.sitting.bankroll))
            self._bankroll.draw(self.ui, chips)
            fault = self._bankroll.fault
            canvas.text(fault, line.midleft, 17, theme.LOSS, width=line.width)
            go_on = Button(_START, None if fault else self._start)
        canvas.paragraph(words, text, 19)
        self.ui.row(foot.inflate(-200, 0), [go_on, Button(_KEEP, self.stage.pop, "default")])


class PlayerRemoval(Sheet):
    """Takes a player off the list. If it is the one who is playing, another sits down first."""

    title = lazy("Remove this player?")
    size = (760, 380)

    def __init__(self, host: Host, player: Player) -> None:
        super().__init__(host)
        self._player, self._name, self._fault = player, names.shown(player.name), ""
        self._is_playing = self.services.is_playing(player)
        others = (each for each in self.services.players.listed() if each.folder != player.folder)
        self._heir = next((each for each in others if not each.is_at_a_window), None)

    def _remove(self) -> None:
        player, players = self._player, self.services.players
        if self._is_playing and not self._heir:
            raise PlayerError(_("Everybody else is playing in another window."))
        is_open_here = self._is_playing and self.services.save.path is not None
        players.remove(player, is_ours=is_open_here or player.folder in self.host.backlog)
        if self._is_playing and self._heir:
            self.host.switch(self._heir)
        news = _("{name} is under Removed, and can be brought back.")
        show_players(self.host, news.format(name=player.name))

    def _try(self) -> None:
        self._fault = fault_of(self._remove)

    @property
    def _explanation(self) -> str:
        said = [_("Nothing is destroyed: Removed, on the Players screen, brings them back whole.")]
        if self._is_playing and self._heir:
            said.append(_("{name} takes the seat.").format(name=names.shown(self._heir.name)))
        return " ".join([*said, _("Their save stays in {path}").format(path=self._player.folder)])

    def fill(self, canvas: Canvas, body: FRect) -> None:
        name, text, foot = rows(body.inflate(0, -8), 36, REST, BUTTON_HEIGHT, gap=10)
        canvas.text(self._name, name.midleft, 24, face="bold", width=name.width)
        colour = theme.LOSS if self._fault else theme.CREAM
        canvas.paragraph(self._fault or self._explanation, text, 19, colour)
        buttons = [Button(_REMOVE, self._try), Button(_KEEP, self.stage.pop, "default")]
        self.ui.row(foot.inflate(-200, 0), buttons)
