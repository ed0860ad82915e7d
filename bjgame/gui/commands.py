"""The commands that work at the table. Buttons, the help and the choice of keys all read these."""

from dataclasses import replace

from bjgame.gui import routes
from bjgame.gui.ui.commands import Command
from bjgame.rules import Action
from bjgame.settings import Settings

PLAYS = {
    # A card with a plus on it.
    Action.HIT: "M7 2H17Q19.5 2 19.5 4.5V19.5Q19.5 22 17 22H7Q4.5 22 4.5 19.5V4.5Q4.5 2 7 2Z"
    "M12 8.5V15.5M8.5 12H15.5",
    # A raised hand.
    Action.STAND: "M8.5 11V4M12.5 10V2M16.5 10.5V3.5M20.5 7V15Q20.5 22 13.5 22Q9.5 22 7.5 19L3 12.5"
    "M8.5 11V15.5",
    # Times two.
    Action.DOUBLE: "M2 10.5L9 17.5M9 10.5L2 17.5M13 8.5Q13.5 4.5 17.5 4.5Q22 4.5 22 8.7"
    "Q22 11.5 18.5 14.2L13 19.5H22.5",
    # A road that forks.
    Action.SPLIT: "M12 22V13L3.5 4.5M12 13L20.5 4.5M3 10V4H9M21 10V4H15",
    # A flag.
    Action.SURRENDER: "M4.5 22V2.5M4.5 4Q8.5 1.5 12.5 4T20.5 4V14Q16.5 16.5 12.5 14T4.5 14",
}


DEAL = Command("deal", "Deal", ("space",))
CONTINUE = Command("continue", "Continue", ("space", "y"))
LEAVE = Command("leave", "Leave", ("n",))
CHANGE_BET = Command("change bet", "Change bet", ("delete",))
CLEAR = Command("clear", "Clear", ("delete",))
DOUBLE_BET = Command("double bet", "Double", ("x",))
HALVE_BET = Command("halve bet", "Halve", ("z",))
UNDO = Command("undo", "Undo", ("u",))
SEATS = Command("seats", "Spots and company", ("o",))
SIT_OUT = Command("sit out", "Sit this one out", ("w",))
REBUY = Command("rebuy", "Rebuy", ("y",))
RETHINK = Command("rethink", "Rethink", ("space",))
PLAY_ANYWAY = Command("play anyway", "Play anyway", ("a",))
BET_ANYWAY = replace(PLAY_ANYWAY, words="Bet anyway")
SIT_OUT_ANYWAY = replace(PLAY_ANYWAY, words="Sit out")
PLANS_BET = Command("plan's bet", "Plan’s bet", ("g",))
SKIP = Command("skip", "Skip", ("n",))
HINT = Command("hint", "Hint", ("i",))
LEARN = Command("learn", "Learn", ("e",))
PLAY_FOR_CHIPS = Command("play for chips", "Play for chips", ("v",))
COACH = Command("coach", "Coach", ("c",))
COUNT = Command("count", "Card count", ("k",))
LAST_ROUND = Command("last round", "Review last round", ("l",))
MENU = Command("menu", "Menu", ("escape",))
QUIT = Command("quit", "Quit", ("q",))
MUTE = Command("mute", "Mute", ("m",))
FULL_SCREEN = Command("full screen", "Full screen", ("alt enter", "f11"))
HELP = Command("help", "Rules and keys", ("f1",))
SCREENS = {
    routes.Strategy(): Command("strategy", "Strategy", ("b",)),
    routes.Train(): Command("train", "Train", ("f2",)),
    routes.Stats(): Command("stats", "Stats", ("f3",)),
    routes.Tables(): Command("tables", "Tables", ("f4",)),
}
_ANSWERS = {
    Action.INSURE: Command(Action.INSURE, "Yes", ("y",)),
    Action.DECLINE: Command(Action.DECLINE, "No", ("n",)),
}
# These have their keys at every table, so no play may be given one.
FIXED = (
    *_ANSWERS.values(),
    PLAY_ANYWAY,
    PLANS_BET,
    COACH,
    COUNT,
    LAST_ROUND,
    *SCREENS.values(),
    FULL_SCREEN,
    MUTE,
    MENU,
)


def for_action(action: Action, settings: Settings) -> Command:
    """The command that takes an action, with the player's own key for a play."""
    if action in _ANSWERS:
        return replace(_ANSWERS[action], words=action.title())
    return Command(action, action.title(), (settings.keys[action],), PLAYS[action])


def unless_taken(command: Command, settings: Settings) -> Command:
    """A command without any key that an older save has given to a play."""
    keys = tuple(key for key in command.keys if key not in settings.keys.values())
    return replace(command, keys=keys)


def rebind(play: Action, key: str, settings: Settings) -> None:
    """Give a play a key, or raise `ValueError` with the reason why not."""
    if not (len(key) == 1 and key.isalpha()):
        raise ValueError("Choose a letter.")
    others = [for_action(Action(other), settings) for other in settings.keys if other != play]
    for command in (*FIXED, *others):
        if key in command.keys:
            raise ValueError(f"{key.upper()} is already the key for {command.label}.")
    settings.keys[play] = key
