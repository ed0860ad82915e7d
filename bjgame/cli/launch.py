"""Starting a game, in the window or in the terminal."""

import os
import random
import shutil
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from bjgame.counting.plan import Plan
from bjgame.language import _, speak
from bjgame.play.arrival import Arrival, last_table
from bjgame.play.plans import bring_up_to_date, plan_at
from bjgame.play.sitting import Sitting
from bjgame.rules import Card, shorthand
from bjgame.rules.cards import parse_cards
from bjgame.rules.shoe import check_in_pack
from bjgame.storage import stored
from bjgame.storage.folder import data_folder
from bjgame.storage.players import Player, Players
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, find_table

_INSTALL = "python -m pip install pygame-ce numpy platformdirs rich"


def asked_table(name: str, folder: Path | None) -> Table:
    """The table that `--table` names. What shorthand left unsaid is told apart from the output."""
    table = find_table(name, folder)
    if table.typed_shorthand and (said := shorthand.read_back(table.typed_shorthand)):
        print(said, file=sys.stderr)
    return table


def play_in_terminal(args: Namespace) -> int:
    """Play as text, with no save."""
    from bjgame import classic
    from bjgame.terminal import game

    table = asked_table(args.table or "classic", args.data_dir)
    stack = _stack(args, table)
    player = Players(data_folder(args.data_dir)).named(args.player) if args.player else None
    save = _practice_save(player)
    if player:
        told = _("Playing as {name}. Nothing in the terminal game is saved.")
        print(told.format(name=player.name))
    coach = None
    if args.coach:
        coach = game.coach_for(_plan(player or Players(data_folder(args.data_dir)).last(), table))
    try:
        if table.key == "classic" and not args.others:
            classic.play(_rng(args), stack, coach)
        else:
            game.play(Sitting.open(save, table, _rng(args), stack, args.others), coach)
    except (EOFError, KeyboardInterrupt):  # both are ways to leave
        print()
    print(_("Thanks for playing. Goodbye."))
    return 0


def _plan(player: Player, table: Table) -> Plan | None:
    """The plan that a player keeps at a table. They are told that the coach will follow it."""
    with Save.reading(player.folder) as save:
        if news := bring_up_to_date(save, table):
            print(news)
        plan = plan_at(save, table)
    if plan:
        print(_("The coach follows {name}'s plan for this table.").format(name=player.name))
    return plan


def play_in_window(args: Namespace) -> int:
    """Open the window at the table that was asked for, or where the player left off."""
    asked = asked_table(args.table, args.data_dir) if args.table else None
    parse_cards(args.stack or "")  # refuses a bad card before the display or the save is opened
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from bjgame.gui.sdl import StartError, start_display, system_language

    speak(args.language or system_language())
    try:
        start_display()
    except StartError as error:
        return _tell(str(error))
    from bjgame.gui.main import run

    folder = data_folder(args.data_dir)
    is_practice = (args.seed is not None or args.stack) and not args.data_dir
    players = Players(folder)
    if is_practice:
        save = _practice_save(players.named(args.player) if args.player else None)
        player, unknown_name = None, ""
    elif player := players.find(args.player) if args.player else players.last():
        save, unknown_name = Save.open(player.folder), ""
    else:  # a slip of the finger must neither make a player nor open somebody else's save
        save, unknown_name = Save(), args.player
    with closing(save):
        if args.language:
            save.put(stored.SETTINGS, replace(save.get(stored.SETTINGS), language=args.language))
        # Stacked cards suit one pack, so they settle the table before it is known whose it is.
        table = asked or (last_table(save, folder) if args.stack else None)
        arrival = Arrival(table, args.seed, _stack(args, table) if table else (), args.others)
        return run(arrival, save, folder, player, unknown_name)


def _practice_save(player: Player | None) -> Save:
    """A save in memory, with the bankroll of any player who was named."""
    practice = Save()
    if player:
        with Save.reading(player.folder) as save:
            practice.put(stored.BANKROLL, save.get(stored.BANKROLL))
            practice.put(stored.STARTS, save.get(stored.STARTS))
    return practice


def tell_missing(module: str) -> int:
    """Say what to install."""
    name = "pygame-ce" if module == "pygame" else module
    told = _("bjgame needs {name}: run `{install}`, or play with `bjgame terminal`.")
    return _tell(told.format(name=name, install=_INSTALL))


def _tell(sentence: str) -> int:
    """Print a sentence, and show it too where a double-click leaves no console to read."""
    print(sentence, file=sys.stderr)
    if sys.platform == "win32":
        import ctypes

        alone = ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_uint * 4)(), 4) <= 2
        if alone and (sys.stderr is None or sys.stderr.isatty()):
            ctypes.windll.user32.MessageBoxW(None, sentence, "Blackjack", 0x10)
    elif not sys.stderr.isatty() and (notify := shutil.which("notify-send")):
        import subprocess

        subprocess.Popen([notify, "Blackjack", sentence], stderr=subprocess.DEVNULL)
    return 1


def _rng(args: Namespace) -> random.Random | None:
    return None if args.seed is None else random.Random(args.seed)


def _stack(args: Namespace, table: Table) -> list[Card]:
    cards = parse_cards(args.stack or "")
    check_in_pack(table.rules, cards)
    return cards
