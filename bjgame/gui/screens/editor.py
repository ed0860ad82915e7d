"""The editor of a table's rules, which saves a rule file in the player's data folder."""

from __future__ import annotations

import dataclasses
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from bjgame.gui import odds_jobs
from bjgame.gui.ui import theme
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.controls import Control
from bjgame.gui.ui.scene import Panel
from bjgame.gui.ui.widgets import Button, stepped
from bjgame.play.jobs import Task
from bjgame.rules import Rules, table
from bjgame.rules.files import BUILT_IN, usual_shuffle_point
from bjgame.rules.ruleset import ALLOWED, HIGHEST_BET, LONGEST_NAME, RuleError
from bjgame.storage.tables import Table, save_table
from bjgame.text import figures

if TYPE_CHECKING:
    from bjgame.gui.app import App

LABELS = {
    "pack": "Pack of cards",
    "decks": "Number of decks",
    "shuffle_below": "Shuffle below (cards left)",
    "burn": "Cards burnt",
    "stakes": "Play for",
    "min_bet": "Smallest bet",
    "max_bet": "Largest bet",
    "ties": "Ties go to",
    "blackjack_pays": "Blackjack pays",
    "hits_soft_17": "Dealer hits soft 17",
    "hole_card": "Hole card",
    "insurance": "Insurance",
    "stand_on_21": "21 stands by itself",
    "double_on": "Double on",
    "double_after_split": "Double after a split",
    "max_hands": "Most hands (by splitting)",
    "resplit_aces": "Resplit aces",
    "surrender": "Surrender",
}
_BETS = [
    first * 10**power
    for power in range(7)
    for first in (1, 2, 5)
    if first * 10**power <= HIGHEST_BET
]
_TYPED = {"shuffle_below": list(ALLOWED["shuffle_below"])[::13], "min_bet": _BETS, "max_bet": _BETS}
_UNUSED_WITH = {
    "shuffle_below": "endless",
    "burn": "endless",
    "min_bet": "points",
    "max_bet": "points",
}
_SHOWN = {"True": "Yes", "False": "No", "push": "Nobody (push)", "any": "Any two cards"}


class Editor(Panel):
    """Every key of a rule file, with the house edge worked out as they change."""

    title = "Your own table"

    def __init__(self, app: App, start: Table) -> None:
        super().__init__(app)
        self._replacing = start if start.is_own else None
        self._base = start.key if start.key in BUILT_IN else ""
        self._keys: dict[str, Any] = dataclasses.asdict(start.rules)
        self._name_is_selected = not start.is_own
        if not start.is_own:
            self._keys["name"] = f"My {start.rules.name}"[:LONGEST_NAME]
        self._typing_in = self._fault = ""
        self._rules: Rules | None = None
        self._edge: Task[float] | None = None
        self._change()

    def _change(self, **changes: object) -> None:
        self._keys.update(changes)
        try:
            rules = Rules(**{**self._keys, "name": " ".join(self._keys["name"].split())})
        except RuleError as error:
            self._rules, self._edge, self._fault = None, None, str(error)
            return
        if not self._edge or set(changes) != {"name"}:
            self._edge = self.services.quick.ask(partial(odds_jobs.edge, rules))
        self._rules, self._fault = rules, ""

    def _rebase(self, step: int) -> None:
        self._base = stepped(BUILT_IN, self._base or "vegas", step if self._base else 0)
        self._change(**{**dataclasses.asdict(table(self._base)), "name": self._keys["name"]})

    def _adjust(self, key: str, step: int) -> None:
        now, self._typing_in = self._keys[key], ""
        if key in _TYPED:
            ahead = [value for value in _TYPED[key][::step] if (value - now) * step > 0]
            self._change(**{key: ahead[0] if ahead else now})
            return
        value = stepped(ALLOWED[key], now, step)
        changes: dict[str, object] = {key: value}
        if key == "decks" and isinstance(value, int):
            changes |= {"shuffle_below": usual_shuffle_point(value), "pack": "standard"}
        elif value == "one-to-ten":
            changes["decks"] = "endless"
        elif value == "late":
            changes["hole_card"] = "peek"
        elif key == "hole_card" and value != "peek":
            changes["surrender"] = "none"
        self._change(**changes)

    def _type_number(self, key: str, typed: str) -> None:
        now = self._keys[key]
        if typed == "backspace":
            self._change(**{key: now // 10})
        elif typed.isdigit():
            self._change(
                **{key: min(now * 10 * (self._typing_in == key) + int(typed), HIGHEST_BET)}
            )
        self._typing_in = key

    def _type_name(self, typed: str) -> None:
        name = "" if self._name_is_selected else self._keys["name"]
        self._name_is_selected = False
        if typed == "backspace":
            self._change(name=name[:-1])
        elif typed.isprintable():
            self._change(name=(name + typed)[:LONGEST_NAME])

    def _save(self, rules: Rules) -> None:
        try:
            saved = save_table(rules, self.services.folder, self._replacing)
        except OSError as error:
            self._fault = (
                f"The table could not be saved in {self.services.folder}: {error.strerror}"
            )
            return
        self.app.sit(saved)
        if self.services.session.rules != rules:
            self.app.say("The new rules begin after this hand.")

    def fill(self, canvas: Canvas, body: FRect) -> None:
        width = body.width / 2 - 10
        spots = [
            FRect(body.left + column * (width + 20), body.top + 50 * row, width, 44)
            for column in range(2)
            for row in range(10)
        ]
        self._draw_name(canvas, spots[0])
        base = table(self._base).name if self._base else "This table"
        self.ui.choice(spots[1], "Start from", base, self._rebase)
        for spot, (key, label) in zip(spots[2:], LABELS.items(), strict=True):
            value = self._keys[key]
            shown = f"{value:,}" if type(value) is int else _SHOWN.get(str(value))
            shown = shown or value.replace(":", " to ").replace("-to-", "-").replace("-", " to ")
            if _UNUSED_WITH.get(key) in (self._keys["decks"], self._keys["stakes"]):
                shown += " (not used)"
            edit = partial(self._type_number, key) if key in _TYPED else None
            self.ui.choice(spot, label, shown.capitalize(), partial(self._adjust, key), edit)
        y = body.bottom - 28
        if self._fault:
            canvas.paragraph(
                self._fault, FRect(body.left, y - 14, body.width - 290, 46), 18, theme.LOSS
            )
        elif self._edge and self._edge.result is not None:
            canvas.text(
                figures.edge(self._edge.result).capitalize(), (body.left, y), 26, face="slab"
            )
        else:
            canvas.text("Working out the house edge…", (body.left, y), 18, theme.MUTED)
        save = partial(self._save, self._rules) if self._rules else None
        self.ui.button(
            FRect(body.right - 270, y - 26, 270, 52),
            Button("Save and sit", save, "enter", "default"),
        )

    def _draw_name(self, canvas: Canvas, rect: FRect) -> None:
        look = self.ui.tile(Control("Name", rect, lambda: None, edit=self._type_name, is_text=True))
        canvas.text("Name", (rect.left + 14, rect.centery))
        field = FRect(rect.left + 90, rect.top + 5, rect.width - 95, rect.height - 10)
        canvas.box(
            field, theme.HOVER if look.focused and self._name_is_selected else theme.PANEL, 6
        )
        at = (field.left + 10, field.centery)
        used = canvas.text(self._keys["name"], at, 17, theme.GOLD, "bold", width=field.width - 24)
        if look.focused:
            canvas.box(FRect(at[0] + used + 1, field.top + 7, 2, field.height - 14), theme.CREAM, 0)
