"""The present table, explained to someone who has never played; and the keys."""

from collections.abc import Iterator
from dataclasses import replace

from pygame import FRect

from bjgame import language
from bjgame.gui import commands, routes
from bjgame.gui.felt.own_table import has_ways_in
from bjgame.gui.felt.scene import FeltScene
from bjgame.gui.felt.table_plan import plan_here
from bjgame.gui.host import Host, Sheet
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import REST, columns, rows
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command, key_cap
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.pad_glyphs import Make, draw_glyph, glyph_width
from bjgame.gui.ui.scrolling import Paragraph, TextPage
from bjgame.language import _, lazy, ngettext
from bjgame.odds.side_bets import edge_off_the_top
from bjgame.play.rooms import variant_of
from bjgame.play.sitting import Sitting
from bjgame.rules import Action, Rules, side_bets
from bjgame.rules.bets import MOST_SPOTS
from bjgame.rules.choices import BlackjackTakes, Bonuses, Pack
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels, table_terms

_MEANINGS = {
    Action.HIT: lazy("Hit takes another card."),
    Action.STAND: lazy("Stand keeps what you have."),
    Action.DOUBLE: lazy("Double bets as much again, for exactly one more card."),
    Action.SPLIT: lazy("Split makes two hands of a pair, with a bet on each."),
    Action.SURRENDER: lazy("Surrender gives up at once, and saves half the bet."),
}
_SIDE_BETS = {
    WagerKind.PERFECT_PAIRS: lazy(
        "Perfect Pairs is a side bet that your first two cards are of one rank, settled straight "
        "after the deal. For each chip it pays: {prizes}. {edge}."
    ),
    WagerKind.TWENTY_ONE_PLUS_THREE: lazy(
        "21+3 is a side bet that your two cards and the dealer’s make a poker hand, settled "
        "straight after the deal. For each chip it pays: {prizes}. {edge}."
    ),
    WagerKind.MATCH_THE_DEALER: lazy(
        "Match the Dealer is a side bet that either of your first two cards has the rank of the "
        "dealer’s. J, Q and K differ. For each chip it pays: {prizes}. {edge}."
    ),
    WagerKind.LUCKY_LADIES: lazy(
        "Lucky Ladies is a side bet that your first two cards make 20. Two queens of hearts wait "
        "for the dealer’s second card. For each chip it pays: {prizes}. {edge}."
    ),
    WagerKind.PUSH_22: lazy(
        "Push 22 is a side bet that the dealer ends on 22. While it is out, the dealer draws even "
        "if no hand is left. For each chip it pays: {prizes}. {edge}."
    ),
}
_REFUNDS = {
    BlackjackTakes.ORIGINAL: lazy(
        "If the dealer has blackjack, what you added to double or split comes back."
    ),
    BlackjackTakes.BUSTED_PLUS_ONE: lazy(
        "If the dealer has blackjack, bust hands stay lost and one more bet is taken. The rest "
        "comes back."
    ),
    BlackjackTakes.ORIGINAL_AND_BUSTED: lazy(
        "If the dealer has blackjack, bust hands stay lost and one bet is taken from each other "
        "hand. What you added to double those comes back."
    ),
}


def _how_to_play(rules: Rules) -> Iterator[str]:
    yield _("Get closer to 21 than the dealer. Go over 21 and you bust, and lose at once.")
    if rules.has_aces:
        yield _(
            "Cards count their number, and J, Q and K count 10. An ace is 11 if that fits, "
            "which makes the hand “soft”, and otherwise 1."
        )
    else:
        yield _("Cards count their number. A 1 is always 1.")
    yield " ".join(str(_MEANINGS[play]) for play in rules.offered_plays)
    if rules.ties_push:
        winner = _("The higher hand wins, and a tie is a “push”: nobody wins.")
    else:
        winner = _("The higher hand wins, and the dealer wins a tie.")
    yield " ".join((_("Then the dealer draws to 17 or more."), winner))
    if rules.has_blackjack:
        yield _("An ace and a ten-value as your first two cards is a blackjack, the best hand.")
    if rules.offers_insurance:
        yield _("Insurance, offered against an ace, is a side bet that the dealer has one.")


def _variants(rules: Rules) -> Iterator[str]:
    if rules.pack is Pack.SPANISH:
        yield _("The four 10s are taken out of every deck. J, Q and K stay, and count 10.")
    if rules.player_21_wins:
        yield _("Any 21 of yours wins, and is paid at once, without waiting for the dealer.")
    if rules.bonuses is not Bonuses.NONE:
        unless = _("There is no bonus after a double or a split.")
        if rules.bonuses is Bonuses.SPANISH:
            unless = _("There is no bonus after a double.")
        bonuses = _(
            "Some 21s pay a bonus. Five cards pay 3 to 2, six 2 to 1, and seven or more 3 to 1. "
            "6-7-8 or 7-7-7 pays 3 to 2, in one suit 2 to 1, and in spades 3 to 1."
        )
        yield f"{bonuses} {unless}"
    if rules.rescue and rules.offers_double:
        yield _(
            "After a double you may Rescue: give the hand up, and save half of all that is on it."
        )
    if rules.max_doubles > 1 and rules.offers_double:
        yield ngettext(
            "A hand may be doubled {number} time, matching all that is on it.",
            "A hand may be doubled {number} times, each time matching all that is on it.",
            rules.max_doubles,
        ).format(number=rules.max_doubles)
    if rules.free_bets:
        yield _(
            "Doubling a two-card hard 9, 10 or 11 is free, and so is splitting any pair but "
            "ten-values. The dealer puts down a token marked FREE: it is paid in chips if the hand "
            "wins, and costs you nothing if it loses."
        )
    if rules.dealer_22_pushes:
        yield _(
            "A dealer’s 22 is no bust: it pushes every hand that is waiting. A hand that has bust "
            "has still lost."
        )


def _rarer_rules(rules: Rules) -> Iterator[str]:
    if rules.surrenders_early and rules.has_blackjack and rules.peeks:
        yield _(
            "Surrender is early here. You are asked before the dealer looks for blackjack, and it "
            "saves half the bet even against a blackjack."
        )
    elif rules.surrenders_early and rules.has_blackjack:
        yield _("Surrender is early here. It saves half the bet even against a blackjack.")
    if rules.double_any_cards and rules.offers_double:
        yield _("You may still double after you have hit.")
    if rules.hit_split_aces and rules.has_aces and rules.offers_split:
        yield _("Split aces are not held to one card each: play them like any hand.")
    if rules.charlie_cards:
        charlie = _("{number} cards without a bust are a “Charlie”, which wins.")
        if rules.has_blackjack:
            charlie = _(
                "{number} cards without a bust are a “Charlie”, which wins, unless the dealer has "
                "blackjack."
            )
        yield charlie.format(number=rules.charlie_cards)
    if rules.refunds_after_blackjack:
        yield str(_REFUNDS[rules.blackjack_takes])
    if not (rules.has_count or rules.is_endless):
        yield _("The cards go back into a shuffler after every round, so there is no count.")
    for kind in side_bets.offered(rules):
        pays = side_bets.pay_table(rules, kind).items()
        prizes = (f"{labels.line(line, inline=True)} {figures.amount(won)}" for line, won in pays)
        edge = figures.edge(edge_off_the_top(rules, kind), inline=False)
        yield _SIDE_BETS[kind].format(prizes=language.listed(prizes), edge=edge)


def _own_table(sitting: Sitting) -> Iterator[str]:
    if len(sitting.usual_bets.spots) > 1:
        spots = _("You may hold up to {most} spots. Each is a hand; the right one plays first.")
        yield spots.format(most=MOST_SPOTS)
    if sitting.others:
        yield _(
            "The other players follow the chart, and play against the dealer, not you. Their cards "
            "count as seen. You may sit a round out and watch."
        )
    yield _(
        "Not sure what to do? Hint tells you the best play for one hand. "
        "Learn, in the lobby, takes you through a few easy hands."
    )


def _key_lines(*listed: Command) -> list[tuple[str, str]]:
    return [(key_cap(command.keys[0]), command.label) for command in listed]


class Help(Sheet):
    """The game and this table on the left, and the keys on the right."""

    title = lazy("Rules and keys")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        in_view = [scene for scene in self.stage.stack if isinstance(scene, FeltScene)][-1]
        self._rules, self._page = in_view.playback.rules, TextPage("rules", 19)
        self._is_own_table = in_view is self.stage.stack[0]
        self._game = in_view.game
        self._has_ways_in = self._is_own_table and has_ways_in(in_view)

    @property
    def _sides(self) -> list[FRect]:
        return columns(self.body, REST, 330, gap=30)

    def handle(self, given: Input) -> None:
        if not self._page.handle(given):
            super().handle(given)

    def fit(self, canvas: Canvas) -> None:
        rules, about = self._rules, self._game and self._game.about
        how = [*_how_to_play(rules), *_variants(rules), *_rarer_rules(rules)]
        if self._is_own_table:
            how += _own_table(self.services.sitting)
        paragraphs = [
            *([Paragraph(about)] if about else []),
            Paragraph(_("How to play"), is_heading=True),
            *map(Paragraph, how),
            Paragraph(rules.title, is_heading=True),
            Paragraph(" ".join(table_terms.description(rules))),
        ]
        self._page.fit(canvas, self._sides[0], paragraphs)

    def _keys(self) -> list[tuple[str, str]]:
        """Only those that work on the felt in view."""
        rules, settings = self._rules, self.services.settings
        plays = [commands.for_action(play, settings) for play in rules.offered_plays]
        if rules.rescue and rules.offers_surrender:
            plays[-1] = replace(plays[-1], words=_("Surrender, rescue"))
        elif rules.rescue:
            plays.append(commands.for_action(Action.RESCUE, settings))
        keys = _key_lines(*plays, commands.CONTINUE)
        if self._game and self._game.aids.hints:
            if rules.offers_insurance or rules.surrenders_early:
                keys.append(("Y  N", _("Yes, no")))
            if rules.plays_for_chips:
                keys.append(("↑ ↓  0–9", commands.CHANGE_BET.label))
                keys.append(("X  Z  U", _("Double, halve, undo")))
            keys += _key_lines(commands.HINT)
        if self._is_own_table:
            keys += _key_lines(*self._at_own_table())
            keys.append(("F2  F3  F4", _("Train, Stats, Tables")))
        keys += _key_lines(commands.FULL_SCREEN, commands.MUTE)
        if self.stage.canvas.transcript:
            keys += _key_lines(commands.READ_OUT)
        leave = commands.LOBBY.label if self._is_own_table else commands.LEAVE.label
        return [*keys, (key_cap("escape"), leave), (key_cap("tab"), _("Move the focus"))]

    def _buttons(self) -> list[tuple[str, str]]:
        """A gamepad's, for the felt in view."""
        rules, settings = self._rules, self.services.settings
        listed = [commands.for_action(play, settings) for play in rules.offered_plays]
        listed += [commands.for_action(Action.RESCUE, settings)] * rules.rescue
        listed.append(replace(commands.CONTINUE, pad="a"))
        if rules.plays_for_chips:
            listed += [commands.CHANGE_BET, commands.HALVE_BET, commands.DOUBLE_BET]
        if self._game and self._game.aids.hints:
            listed.append(commands.HINT)
        leave = commands.LOBBY if self._is_own_table else commands.LEAVE
        return [
            *((command.pad, command.label) for command in listed),
            ("left", _("Move the focus")),
            ("start", leave.label),
            ("select", commands.HELP.label),
        ]

    def _draw_buttons(self, canvas: Canvas, make: Make) -> None:
        buttons = self._buttons()
        line = min(38, (self.body.height - 36) / len(buttons))
        heading, *lines = rows(self._sides[1], 36, *[line] * len(buttons))
        canvas.text(_("Gamepad"), heading.midleft, 21, theme.GOLD, "slab")
        for place, (button, does) in zip(lines, buttons, strict=True):
            left, right = columns(place, 44, REST, gap=14)
            draw_glyph(canvas, make, button, (left.centerx + glyph_width(button) / 2, left.centery))
            canvas.text(does, right.midleft, 17, width=right.width)

    def _at_own_table(self) -> list[Command]:
        has_plan = self._rules.plays_for_chips and bool(plan_here(self.services))
        is_counting = has_plan or self.services.settings.count
        return [
            *[commands.LEARN, commands.PLAY_FOR_CHIPS] * self._has_ways_in,
            *[commands.LEARN] * bool(variant_of(self._rules) and not self._has_ways_in),
            commands.COACH,
            *[commands.PLAY_ANYWAY] * (self.services.settings.coach == "check"),
            *[commands.PLANS_BET] * has_plan,
            commands.COUNT,
            *[commands.LEAVE_SHOE] * (self._rules.has_count and is_counting),
            commands.LAST_ROUND,
            commands.SCREENS[routes.Strategy()],
        ]

    def fill(self, canvas: Canvas, body: FRect) -> None:
        self._page.draw(self.ui)
        if self.ui.pad:
            self._draw_buttons(canvas, self.ui.pad)
            return
        keys = self._keys()
        line = min(32, (body.height - 32) / len(keys))
        heading, *lines = rows(self._sides[1], 32, *[line] * len(keys))
        canvas.text(_("Keys"), heading.midleft, 21, theme.GOLD, "slab")
        for place, (key, does) in zip(lines, keys, strict=True):
            left, right = columns(place, 112, REST, gap=10)
            canvas.text(key, left.midleft, 17, theme.GOLD, "bold", width=left.width)
            canvas.text(does, right.midleft, 17, width=right.width)
