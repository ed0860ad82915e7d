"""The commands that work at the table. Buttons, the help and the choice of keys all read these."""

from dataclasses import replace

from bjgame.gui import routes
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.language import _, lazy, pgettext
from bjgame.rules import Action
from bjgame.rules.bets import Bets
from bjgame.settings import Settings
from bjgame.text import figures, labels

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
    # A lifebelt.
    Action.RESCUE: "M12 2A10 10 0 1 0 12.01 2M12 7.5A4.5 4.5 0 1 0 12.01 7.5"
    "M5 5L8.8 8.8M19 5L15.2 8.8M5 19L8.8 15.2M19 19L15.2 15.2",
}

_BULB = "M8 17C8 13 5 12 5 8A7 6.5 0 0 1 19 8C19 12 16 13 16 17ZM9 21H15"
_DOORS = "M4 21V10A8 8 0 0 1 20 10V21M1.5 21H22.5M12 2V21M8.5 13V15M15.5 13V15"
_CHART = "M2 3H22V21H2ZM2 9H22M2 15H22M8.7 3V21M15.3 3V21"
_MORTARBOARD = "M1.5 9L12 4L22.5 9L12 14ZM6 11.5V17Q12 22 18 17V11.5M22.5 9V16"
_TARGET = "M12 2A10 10 0 1 0 12.01 2M12 7A5 5 0 1 0 12.01 7M12 11.9V12.1"
_GRAPH = "M2.5 2.5V21.5H21.5M7 16L11 10L15 13L21 5"
_LENS = "M10 2.5A7.5 7.5 0 1 0 10.01 2.5M15.5 15.5L21.5 21.5"
_QUERY = "M12 2A10 10 0 1 0 12.01 2M8.8 9.5A3.2 3 0 1 1 13.4 12.2Q12 12.8 12 14M12 17.4V17.6"

DEAL = Command("deal", lazy("Deal"), ("space",))
CONTINUE = Command("continue", lazy("Continue"), ("space", "y"))
LEAVE = Command("leave", lazy("Leave"), ("n",))
CHANGE_BET = Command("change bet", lazy("Change bet"), ("delete",), pad="up")
CLEAR = Command("clear", lazy("Clear"), ("delete",), pad="x")
DOUBLE_BET = Command("double bet", lazy("Bet ×2"), ("x",), pad="rb")
HALVE_BET = Command("halve bet", lazy("Bet ÷2"), ("z",), pad="lb")
UNDO = Command("undo", lazy("Undo"), ("u",))
SEATS = Command("seats", lazy("Spots and company"), ("o",))
SIT_OUT = Command("sit out", lazy("Sit this one out"), ("w",))
PRACTICE = Command("practice", lazy("Practice"), ("v",))
LEAVE_PRACTICE = Command("leave practice", lazy("Leave practice"), ("n",))
PRACTISE_AGAIN = Command("start again", lazy("Start again"), ("y",), pad="y")
LEAVE_SHOE = Command("leave shoe", lazy("Leave this shoe"), ("f",))
REBUY = Command("rebuy", lazy("Rebuy"), ("y",), pad="y")
RETHINK = Command("rethink", lazy("Rethink"), ("space",))
PLAY_ANYWAY = Command("play anyway", lazy("Play anyway"), ("a",), pad="rt")
PLANS_BET = Command("plan's bet", lazy("Plan’s bet"), ("g",), pad="y")
SKIP = Command("skip", lazy("Skip"), ("n",), pad="b")
HINT = Command("hint", lazy("Hint"), ("i",), _BULB, pad="lt")
LEARN = Command("learn", lazy("Learn"), ("e",), pad="lb")
LEARN_LINK = replace(
    LEARN, pad="", icon="M12 6Q7 2 1.5 4V19Q7 17 12 21Q17 17 22.5 19V4Q17 2 12 6V21"
)
PLAY_FOR_CHIPS = Command("play for chips", lazy("Play for chips"), ("v",), pad="rb")
COACH = Command("coach", lazy("Coach"), ("c",))
COUNT = Command("count", lazy("Card count"), ("k",))
LAST_ROUND = Command("last round", lazy("Review last round"), ("l",), _LENS)
STUDY = Command("study", lazy("Study"), icon=_MORTARBOARD)
LOBBY = Command("lobby", lazy("Lobby"), ("escape",), _DOORS)
QUIT = Command("quit", lazy("Quit"), ("q",))
MUTE = Command("mute", lazy("Mute"), ("m",))
READ_OUT = Command("read out", lazy("Read the screen out"), ("f5",))
FULL_SCREEN = Command("full screen", lazy("Full screen"), ("alt enter", "f11"))
HELP = Command("help", lazy("Rules and keys"), ("f1",), _QUERY)
SCREENS = {
    routes.Strategy(): Command("strategy", lazy("Strategy"), ("b",), _CHART),
    routes.Train(): Command("train", lazy("Train"), ("f2",), _TARGET),
    routes.Stats(): Command("stats", lazy("Stats"), ("f3",), _GRAPH),
    routes.Tables(): Command("tables", lazy("Tables"), ("f4",)),
}
# Away from the felt, where the plays have the letters, these need no F key.
STUDIES = {
    route: replace(SCREENS[route], keys=keys)
    for route, keys in (
        (routes.Strategy(), ("b",)),
        (routes.Train(), ("d", "f2")),
        (routes.Stats(), ("s", "f3")),
    )
}
_ANSWER_KEYS = {Action.INSURE: "y", Action.DECLINE: "n"}
# A deals and goes on, and is no play: pressed once too often, it costs nothing.
_ON_PAD = {
    Action.HIT: "x",
    Action.STAND: "b",
    Action.DOUBLE: "y",
    Action.SPLIT: "rb",
    Action.SURRENDER: "lb",
    Action.RESCUE: "lb",
    Action.INSURE: "y",
    Action.DECLINE: "b",
}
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
    LOBBY,
)


def for_action(action: Action, settings: Settings) -> Command:
    """The command that takes an action, with the player's own key for a play."""
    play = Action.SURRENDER if action is Action.RESCUE else action  # no hand may do both
    key = _ANSWER_KEYS.get(action) or settings.keys[play]
    return Command(
        action, labels.action(action), (key,), ICONS.get(action, ""), pad=_ON_PAD[action]
    )


def dealing(command: Command, bets: Bets, *, deals: bool = True) -> Command:
    """A command that bets and deals, saying how many chips it stakes if there are any."""
    words = _("Deal {chips}") if deals else pgettext("a command", "Bet {chips}")
    words = words.format(chips=figures.amount(bets.total))
    return replace(command, words=words) if bets.total else command


def fault_in_key(play: Action, key: str, settings: Settings) -> str:
    """Why a play cannot be given this key; nothing if it can."""
    if not (len(key) == 1 and key.isalpha()):
        return _("Choose a letter.")
    others = [for_action(other, settings) for other in Action if other not in (play, Action.RESCUE)]
    for command in (*FIXED, *others):
        if key in command.keys:
            taken = _("{key} is already the key for {command}.")
            return taken.format(key=key_cap(key), command=command.label)
    return ""
