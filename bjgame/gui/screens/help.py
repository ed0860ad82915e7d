"""The present table, explained to someone who has never played; and the keys."""

from pygame import FRect

from bjgame.gui import commands, routes
from bjgame.gui.felt.own_table import has_ways_in
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.felt.table_plan import plan_here
from bjgame.gui.host import Host
from bjgame.gui.phases.phase import TablePhase
from bjgame.gui.rules_page import side_edge
from bjgame.gui.sheet import Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.scrolling import Paragraph, TextPage
from bjgame.play.session import Session
from bjgame.rules import Action, Rules, side_bets
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels, table_terms

_MEANINGS = {
    Action.HIT: "Hit takes another card.",
    Action.STAND: "Stand keeps what you have.",
    Action.DOUBLE: "Double bets as much again, for exactly one more card.",
    Action.SPLIT: "Split makes two hands of a pair, with a bet on each.",
    Action.SURRENDER: "Surrender gives up at once, and saves half the bet.",
}
_HELP_AT_HAND = (
    "Not sure what to do? Hint tells you the best play for one hand. "
    "Learn, in the menu, takes you through five easy hands."
)
_WINS_ON = {
    WagerKind.PERFECT_PAIRS: "your first two cards are of one rank",
    WagerKind.TWENTY_ONE_PLUS_THREE: "your two cards and the dealer’s make a poker hand",
}


def _how_to_play(rules: Rules) -> list[str]:
    lines = ["Get closer to 21 than the dealer. Go over 21 and you bust, and lose at once."]
    if rules.has_aces:
        lines.append(
            "Cards count their number, and J, Q and K count 10. An ace is 11 if that fits, "
            "which makes the hand “soft”, and otherwise 1."
        )
    else:
        lines.append("Cards count their number. A 1 is always 1.")
    lines.append(" ".join(_MEANINGS[play] for play in rules.offered_plays))
    tie = "a tie is a “push”: nobody wins" if rules.ties_push else "the dealer wins a tie"
    lines.append(f"Then the dealer draws to 17 or more. The higher hand wins, and {tie}.")
    if rules.has_blackjack:
        lines.append(
            "An ace and a ten-value as your first two cards is a blackjack, the best hand."
        )
    if rules.offers_insurance:
        lines.append("Insurance, offered against an ace, is a side bet that the dealer has one.")
    return [*lines, *_rarer_rules(rules)]


def _rarer_rules(rules: Rules) -> list[str]:
    lines = []
    if rules.surrenders_early and rules.has_blackjack:
        when = (
            "You are asked before the dealer looks for blackjack, and it" if rules.peeks else "It"
        )
        lines.append(
            f"Surrender is early here. {when} saves half the bet even against a blackjack."
        )
    if rules.double_any_cards and rules.offers_double:
        lines.append("You may still double after you have hit.")
    if rules.hit_split_aces and rules.has_aces and rules.offers_split:
        lines.append("Split aces are not held to one card each: play them like any hand.")
    if cards := rules.charlie_cards:
        unless = ", unless the dealer has blackjack" if rules.has_blackjack else ""
        lines.append(f"{cards} cards without a bust are a “Charlie”, which wins{unless}.")
    if rules.takes_original_bets_only:
        lines.append("If the dealer has blackjack, what you added to double or split comes back.")
    if not (rules.has_count or rules.is_endless):
        lines.append("The cards go back into a shuffler after every round, so there is no count.")
    return lines


def _side_bet(rules: Rules, kind: WagerKind) -> str:
    pays = side_bets.pay_table(rules, kind).items()
    edge = figures.edge(side_edge(rules, kind))
    listed = ", ".join(f"{labels.line_name(line)} {prize:,}" for line, prize in pays)
    return (
        f"{labels.name(kind)} is a side bet that {_WINS_ON[kind]}, settled straight after the "
        f"deal. For each chip it pays: {listed}. {edge.capitalize()}."
    )


def _company(session: Session) -> list[str]:
    lines = []
    if len(session.usual_bets.spots) > 1:
        lines.append(
            f"You may hold up to {MOST_SPOTS} spots. Each is a hand; the right one plays first."
        )
    if session.others:
        lines.append(
            "The other players follow the chart, and play against the dealer, not you. Their cards "
            "count as seen. You may sit a round out and watch."
        )
    return lines


class Help(Sheet):
    """The game and this table on the left, and the keys on the right."""

    title = "Rules and keys"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        in_view = [scene for scene in self.stage.stack if isinstance(scene, FeltScene)][-1]
        self._rules, self._page = in_view.playback.rules, TextPage("rules", 19)
        self._is_own_table = in_view is self.stage.stack[0]
        self._game = in_view.game if isinstance(in_view, TablePhase) else None
        self._has_ways_in = self._is_own_table and has_ways_in(in_view)
        self._company = _company(self.services.session) if self._is_own_table else []

    @property
    def _sides(self) -> list[FRect]:
        return columns(self.body, REST, 330, gap=30)

    def handle(self, given: Input) -> None:
        if not self._page.handle(given):
            super().handle(given)

    def fit(self, canvas: Canvas) -> None:
        paragraphs = [
            *map(Paragraph, filter(None, [self._game and self._game.about])),
            Paragraph("How to play", is_heading=True),
            *map(Paragraph, _how_to_play(self._rules)),
            *(Paragraph(_side_bet(self._rules, kind)) for kind in side_bets.offered(self._rules)),
            *map(Paragraph, self._company),
            *[Paragraph(_HELP_AT_HAND)] * self._is_own_table,
            Paragraph(self._rules.name, is_heading=True),
            Paragraph(" ".join(table_terms.description(self._rules))),
        ]
        self._page.fit(canvas, self._sides[0], paragraphs)

    def _lines(self, *listed: Command) -> list[tuple[str, str]]:
        free = (commands.unless_taken(each, self.services.settings) for each in listed)
        return [(key_cap(command.keys[0]), command.label) for command in free if command.keys]

    def _keys(self) -> list[tuple[str, str]]:
        """Only those that work on the felt in view."""
        rules, settings = self._rules, self.services.settings
        plays = [commands.for_action(play, settings) for play in rules.offered_plays]
        keys = [(key_cap(play.keys[0]), play.label) for play in plays]
        keys += self._lines(commands.CONTINUE)
        if self._game and self._game.aids.hints:
            if rules.offers_insurance or rules.surrenders_early:
                keys.append(("Y  N", "Yes, no"))
            if rules.plays_for_chips:
                keys.append(("↑ ↓  0–9", commands.CHANGE_BET.label))
                keys.append(("X  Z  U", "Double, halve, undo"))
            keys += self._lines(commands.HINT)
        if self._is_own_table:
            keys += self._lines(*self._at_own_table())
            keys.append(("F2  F3  F4", "Train, Stats, Tables"))
        keys += self._lines(commands.FULL_SCREEN, commands.MUTE)
        leave = commands.MENU.label if self._is_own_table else "Leave"
        return [*keys, ("Esc", leave), ("Tab", "Move the focus")]

    def _at_own_table(self) -> list[Command]:
        has_plan = self._rules.plays_for_chips and bool(plan_here(self.services))
        return [
            *[commands.LEARN, commands.PLAY_FOR_CHIPS] * self._has_ways_in,
            commands.COACH,
            *[commands.PLAY_ANYWAY] * (self.services.settings.coach == "check"),
            *[commands.PLANS_BET] * has_plan,
            commands.COUNT,
            commands.LAST_ROUND,
            commands.SCREENS[routes.Strategy()],
        ]

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._page.draw(self.ui)
        keys = self._keys()
        line = min(32, (body.height - 32) / len(keys))
        heading, *lines = rows(self._sides[1], 32, *[line] * len(keys))
        canvas.text("Keys", heading.midleft, 21, theme.GOLD, "slab")
        for place, (key, does) in zip(lines, keys, strict=True):
            left, right = columns(place, 112, REST, gap=10)
            canvas.text(key, left.midleft, 17, theme.GOLD, "bold", width=left.width)
            canvas.text(does, right.midleft, 17, width=right.width)
