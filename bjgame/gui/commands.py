"""The commands that work at the table. Buttons, the help and the choice of keys all read these."""

from dataclasses import replace

from bjgame.gui import routes
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.language import _, lazy
from bjgame.rules import Action
from bjgame.settings import Settings
from bjgame.text import labels

ICONS = {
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


DEAL = Command("deal", lazy("Deal"), ("space",))
CONTINUE = Command("continue", lazy("Continue"), ("space", "y"))
LEAVE = Command("leave", lazy("Leave"), ("n",))
CHANGE_BET = Command("change bet", lazy("Change bet"), ("delete",))
CLEAR = Command("clear", lazy("Clear"), ("delete",))
DOUBLE_BET = Command("double bet", lazy("Double", "the bet"), ("x",))
HALVE_BET = Command("halve bet", lazy("Halve"), ("z",))
UNDO = Command("undo", lazy("Undo"), ("u",))
SEATS = Command("seats", lazy("Spots and company"), ("o",))
SIT_OUT = Command("sit out", lazy("Sit this one out"), ("w",))
REBUY = Command("rebuy", lazy("Rebuy"), ("y",))
RETHINK = Command("rethink", lazy("Rethink"), ("space",))
PLAY_ANYWAY = Command("play anyway", lazy("Play anyway"), ("a",))
BET_ANYWAY = replace(PLAY_ANYWAY, words=lazy("Bet anyway"))
SIT_OUT_ANYWAY = replace(PLAY_ANYWAY, words=lazy("Sit out"))
PLANS_BET = Command("plan's bet", lazy("Plan’s bet"), ("g",))
SKIP = Command("skip", lazy("Skip"), ("n",))
HINT = Command("hint", lazy("Hint"), ("i",))
LEARN = Command("learn", lazy("Learn"), ("e",))
PLAY_FOR_CHIPS = Command("play for chips", lazy("Play for chips"), ("v",))
COACH = Command("coach", lazy("Coach"), ("c",))
COUNT = Command("count", lazy("Card count"), ("k",))
LAST_ROUND = Command("last round", lazy("Review last round"), ("l",))
MENU = Command("menu", lazy("Menu"), ("escape",))
QUIT = Command("quit", lazy("Quit"), ("q",))
MUTE = Command("mute", lazy("Mute"), ("m",))
FULL_SCREEN = Command("full screen", lazy("Full screen"), ("alt enter", "f11"))
HELP = Command("help", lazy("Rules and keys"), ("f1",))
SCREENS = {
    routes.Strategy(): Command("strategy", lazy("Strategy"), ("b",)),
    routes.Train(): Command("train", lazy("Train"), ("f2",)),
    routes.Stats(): Command("stats", lazy("Stats"), ("f3",)),
    routes.Tables(): Command("tables", lazy("Tables"), ("f4",)),
}
_ANSWER_KEYS = {Action.INSURE: "y", Action.DECLINE: "n"}
# These have their keys on the felt, so no play may be given one.
FIXED = (
    HINT,
    LEARN,
    PLAY_FOR_CHIPS,
    DOUBLE_BET,
    HALVE_BET,
    UNDO,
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
    key = _ANSWER_KEYS.get(action) or settings.keys[action]
    return Command(action, labels.action(action), (key,), ICONS.get(action, ""))


def fault_in_key(play: Action, key: str, settings: Settings) -> str:
    """Why a play cannot be given this key; nothing if it can."""
    if not (len(key) == 1 and key.isalpha()):
        return _("Choose a letter.")
    others = [for_action(other, settings) for other in Action if other != play]
    for command in (*FIXED, *others):
        if key in command.keys:
            taken = _("{key} is already the key for {command}.")
            return taken.format(key=key_cap(key), command=command.label)
    return ""
