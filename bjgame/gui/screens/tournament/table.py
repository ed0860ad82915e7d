"""The tournament's table: the bet, the plays and the result of each round."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from bjgame.coach.yardstick import BY_THE_CHART
from bjgame.gui import commands, odds_jobs, routes
from bjgame.gui.felt import cloth
from bjgame.gui.felt.banner import draw_banner, tone
from bjgame.gui.felt.bet_circle import draw_lone_bet, draw_rack
from bjgame.gui.felt.cards import draw_pile
from bjgame.gui.felt.celebrations import celebrate
from bjgame.gui.felt.drawing import draw_round
from bjgame.gui.felt.hint import HintButton
from bjgame.gui.felt.layout import Layout, Pose
from bjgame.gui.felt.rail import draw_figure
from bjgame.gui.felt.scene import FeltScene, new_playback
from bjgame.gui.felt.standings import draw_bets_so_far, draw_names, draw_standings
from bjgame.gui.host import Host
from bjgame.gui.screens.tournament.showing import Showing
from bjgame.gui.ui import theme
from bjgame.gui.ui.boxes import around
from bjgame.gui.ui.canvas import Canvas
from bjgame.gui.ui.commands import Command
from bjgame.gui.ui.inputs import Input, Typing
from bjgame.gui.ui.widgets import GAP, Button
from bjgame.play.tournament import words
from bjgame.play.tournament.entry import KeptTournament
from bjgame.play.tournament.standings import PLAYER, ROUNDS, RULES
from bjgame.rules import Action, Round
from bjgame.rules.actions import INSURANCE_ANSWERS, Phase
from bjgame.storage import stored
from bjgame.storage.tournament import Scoresheet
from bjgame.text import figures, results

_LEAVE = Command("leave", "Leave for now", ("escape",))
_SHOE_THICKNESS = 10


class TournamentTable(FeltScene):
    """Continue deals the same bet again; before the last round it opens the bet."""

    def __init__(self, host: Host, sheet: Scoresheet) -> None:
        super().__init__(host, new_playback(host, RULES))
        self.game = KeptTournament(self.services.save, sheet)
        self._showing = Showing(self.game, self.services, self.playback)
        self.slip = self._showing.slip
        self._chart = self.services.quick.ask(partial(odds_jobs.chart, RULES))
        self._hint = self._new_hint()
        self.is_betting = not self.game.round
        self._is_seated, self._is_result_told = False, not self.game.in_round
        if self.game.round:
            self._showing.begin_round()
            self.playback.finish()
        else:
            self._showing.open_bet()

    @property
    def _round(self) -> Round:
        assert self.game.round
        return self.game.round

    @property
    def _has_result(self) -> bool:
        """Whether the round is over, as far as the player can see."""
        return not (self.is_betting or self.game.in_round or self.playback.has_news)

    def _new_hint(self) -> HintButton:
        ask = self.services.quick.ask
        return HintButton(
            self, lambda: ask(partial(odds_jobs.hint, self._round.position(), BY_THE_CHART))
        )

    def update(self, step: float) -> None:
        if not self._is_seated:
            self._sit_down()
        super().update(step)
        self._showing.catch_up()
        if self._has_result and not self._is_result_told:
            self._is_result_told = True
            celebrate(self.playback, self.services.sounds, self._round)

    def _sit_down(self) -> None:
        self._is_seated, save = True, self.services.save
        save.put(stored.TOURNAMENT, self.game.sheet)
        save.put(stored.LEFT_FOR_TOURNAMENT, self.services.session.table.key)
        save.commit()

    def _get_up(self) -> None:
        self.services.save.put(stored.LEFT_FOR_TOURNAMENT, None)
        self.services.save.commit()
        self.stage.pop()

    def _leave(self) -> None:
        if self.game.in_round or self.game.wants_bet:
            self._get_up()
            self.stage.say("The tournament will wait for you. It is in the menu.")
        else:
            self._end()

    def _end(self) -> None:
        self.game.play_out()
        self._get_up()
        if self.game.standings.place(PLAYER) == 1:
            self.services.sounds.play("fanfare")
        self.host.open(routes.TournamentEnding(self.game.sheet))

    @property
    def _same_bet(self) -> int:
        """The player's last bet, if Continue is to place it again; else 0."""
        now = self.game.standings
        bet = now.last_bets[PLAYER]
        return bet if now.rounds_left > 1 and bet <= now.chips[PLAYER] else 0

    def _continue(self) -> None:
        if not self.game.wants_bet:
            self._end()
        elif self._same_bet:
            self.playback.sweep()
            self._deal(self._same_bet)
        else:
            self._open_bet()

    def _open_bet(self) -> None:
        if not self.is_betting:
            self.is_betting = True
            self.finish_moving()
            self._showing.open_bet()

    def _add_chip(self, chip: int, origin: Pose) -> None:
        self._open_bet()
        self.slip.add(chip, origin)

    def _deal(self, bet: int) -> None:
        self.game.deal(bet)
        self.is_betting = self._is_result_told = False
        self.ui.focus = ""
        self._showing.begin_round()

    def _play(self, action: Action) -> None:
        self.game.apply(action)
        self._hint = self._new_hint()
        self._showing.go_on()
        self.playback.look_again()

    @property
    def _takes_bets(self) -> bool:
        return self.is_betting or (self._has_result and self.game.wants_bet)

    @property
    def typing(self) -> Typing:
        return Typing.NUMBER if self._takes_bets else Typing.NOTHING

    def handle(self, given: Input) -> None:
        if self._takes_bets and self.slip.wants(given):
            self._open_bet()
            self.ui.focus = ""
            self.slip.take(given)
        elif self.is_betting and given.turn:
            self.slip.step(given.turn)
        else:
            super().handle(given)

    def draw(self, canvas: Canvas, lag: float) -> None:
        draw_pile(canvas, self.playback.layout.shoe, _SHOE_THICKNESS)
        if self.is_betting:
            self._draw_bet(canvas)
        elif self._has_result:
            self._draw_result(canvas)
        else:
            self._draw_plays(canvas)
        if not self.is_betting or self.playback.is_sweeping:
            draw_round(canvas, self.playback, lag)
        if not (self.is_betting or self.playback.is_sweeping):
            draw_names(canvas, self.playback, lag)
        self._draw_standings(canvas)
        if trouble := self.services.save.trouble:
            self.draw_line(canvas, f"Not being saved: {trouble}.", theme.RED)
        elif self._has_result and (news := words.news(self.game.standings)):
            self.draw_line(canvas, news)
        elif self._hint.words:
            self.draw_line(canvas, self._hint.words)
        limits = f"{RULES.min_bet} to {RULES.max_bet}"
        detail = f"{words.title(self.game.sheet)} · {limits} · the most chips wins"
        rules = Button(commands.HELP, partial(self.host.open, routes.Help()))
        self.draw_bar(canvas, RULES.name, detail, [rules, Button(_LEAVE, self._leave)])

    def _draw_standings(self, canvas: Canvas) -> None:
        game = self.game
        if not (self.is_betting or self._has_result):
            draw_standings(canvas, game.dealt_at, self._showing.stakes, "BET")
        else:
            now = game.before_the_bet() if game.wants_bet else game.standings
            bets = list(now.bets)
            heading = "BET" if self.is_betting else "NEXT BET" if game.wants_bet else ""
            if heading:
                bets[PLAYER] = self.slip.amount if self.is_betting else self._same_bet
            draw_standings(canvas, now, bets, heading)
        number = game.standings.number if self.is_betting else game.dealt_at.number
        draw_figure(canvas, "TOURNAMENT CHIPS", figures.amount(self._showing.chips))
        draw_figure(canvas, "ROUND", f"{number} of {ROUNDS}", on_right=True)

    def _draw_bet(self, canvas: Canvas) -> None:
        layout, slip, now = Layout(canvas.width, canvas.height), self.slip, self.game.standings
        if not self.playback.is_sweeping:
            x, y = layout.middle[0], layout.dealer_y
            heading = "Last round" if now.rounds_left == 1 else "Place your bet"
            canvas.text(heading, (x, y), 40, theme.CREAM, "slab", "center", 520)
            canvas.text(words.gap(now), (x, y + 50), 19, align="center", width=520)
            fault = slip.fault.replace("your bankroll", "you have") if slip.amount else ""
            canvas.text(fault, (x, y + 84), 18, theme.PALE_GOLD, "bold", "center", 520)
            draw_bets_so_far(canvas, self.game.before_the_bet())
        rack = around((layout.circle.x, layout.circle.y + 108), 480, 59)
        draw_rack(self.ui, rack, RULES, slip, slip.add)
        draw_lone_bet(self.ui, slip, layout.circle)
        deal = None if slip.fault else partial(self._deal, slip.amount)
        clear = partial(slip.set, 0) if slip.shown(0) != "0" else None
        self.draw_rail(
            [
                (self.rail.before, Button(commands.CLEAR, clear)),
                (self.rail.safe, Button(commands.DEAL, deal, "default")),
            ]
        )

    def _draw_plays(self, canvas: Canvas) -> None:
        round_, playback = self._round, self.playback
        legal = round_.legal_actions() if playback.is_seen else ()
        is_offer = round_.phase is Phase.INSURANCE and not playback.has_news
        offered = INSURANCE_ANSWERS if is_offer else RULES.offered_plays
        settings = self.services.settings
        buttons = self.rail.actions(offered, legal, self._play, settings, self._hint.play)
        if not is_offer:
            cloth.draw_words(canvas, RULES, playback.layout.middle)
        else:
            draw_banner(canvas, playback.layout, *results.insurance_offer(round_), widest=540)
            if round_.offers_even_money:
                place, yes = buttons[0]
                yes = yes._replace(command=replace(yes.command, words="Even money"))
                buttons[0] = place.inflate(10, 0), yes
        self.draw_rail(buttons)
        if self.game.in_round:
            self._hint.draw()

    def _draw_result(self, canvas: Canvas) -> None:
        look = tone(float(self._round.net))
        draw_banner(canvas, self.playback.layout, *results.announcement(self._round), look, 540)
        is_seen = self.playback.is_seen
        go_on = Button(commands.CONTINUE, self._continue if is_seen else None, "default")
        buttons = [(self.rail.safe, go_on)]
        if self.game.wants_bet:
            change = Button(commands.CHANGE_BET, self._open_bet if is_seen else None, "quiet")
            buttons.append((self.rail.after, change))
            if is_seen:
                beside = FRect(self.rail.after.right + GAP / 2, self.rail.after.y + 7, 200, 38)
                draw_rack(self.ui, beside, RULES, self.slip, self._add_chip)
        self.draw_rail(buttons)
