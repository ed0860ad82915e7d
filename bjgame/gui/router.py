"""Makes the screen that a route names. Each is imported when first wanted, to start sooner."""

from bjgame.gui import routes
from bjgame.gui.host import Host
from bjgame.gui.phases.flow import GameFlow
from bjgame.gui.ui.stage import Scene


def screen_for(route: routes.Route, host: Host) -> Scene:
    """A new screen, not yet on the stage."""
    match route:
        case routes.Play():
            return GameFlow(host, route.game, route.ending).begin()
        case routes.Lobby():
            from bjgame.gui.screens.lobby.screen import Lobby

            return Lobby(host, from_contest=route.from_contest, is_new=route.is_new)
        case routes.Calculator():
            from bjgame.gui.screens.calculator.screen import Calculator

            return Calculator(host)
        case routes.Study():
            from bjgame.gui.screens.study import Study

            return Study(host)
        case routes.Compare():
            from bjgame.gui.screens.compare.screen import Compare

            return Compare(host)
        case routes.Notice():
            from bjgame.gui.screens.notice import Notice

            return Notice(host, route.text, offers_quit=route.offers_quit)
        case routes.Help():
            from bjgame.gui.screens.help import Help

            return Help(host)
        case routes.Learn():
            from bjgame.training.learn import Learn
            from bjgame.training.lessons import GUIDES

            return GameFlow(host, Learn(GUIDES[route.table]), routes.Learnt(route)).begin()
        case routes.Learnt():
            from bjgame.gui.screens.learn import Learnt

            return Learnt(host, route.lessons)
        case routes.Settings():
            from bjgame.gui.screens.settings import SettingsScreen

            return SettingsScreen(host)
        case routes.Seats():
            from bjgame.gui.screens.seats import Seats

            return Seats(host)
        case routes.Practice():
            from bjgame.gui.screens.practice import PracticeSeat

            return PracticeSeat(host, route.table)
        case routes.Players():
            from bjgame.gui.screens.players.screen import PlayerList

            return PlayerList(host, route.news)
        case routes.NewPlayer():
            from bjgame.gui.screens.players.forms import NewPlayer

            return NewPlayer(host, route.asked_for)
        case routes.RenamePlayer():
            from bjgame.gui.screens.players.forms import Renaming

            return Renaming(host, route.player)
        case routes.Portrait():
            from bjgame.gui.screens.players.forms import PortraitChoice

            return PortraitChoice(host)
        case routes.RemovePlayer():
            from bjgame.gui.screens.players.forms import PlayerRemoval

            return PlayerRemoval(host, route.player)
        case routes.Restore():
            from bjgame.gui.screens.players.backups import Restoring

            return Restoring(host)
        case routes.QuitUnsaved():
            from bjgame.gui.screens.players.backups import QuitUnsaved

            return QuitUnsaved(host, route.trouble)
        case routes.StartOver():
            from bjgame.gui.screens.players.forms import StartOver

            return StartOver(host)
        case routes.Tables():
            from bjgame.gui.screens.tables.chooser import Tables

            return Tables(host, route.at, route.news)
        case routes.EditTable():
            from bjgame.gui.screens.tables.editor import Editor

            return Editor(host, route.start, route.as_copy)
        case routes.RemoveTable():
            from bjgame.gui.screens.tables.chooser import Removal

            return Removal(host, route.table)
        case routes.Strategy():
            from bjgame.gui.screens.strategy.screen import Strategy

            return Strategy(host, route.page, route.table)
        case routes.Cabinet():
            from bjgame.gui.screens.cabinet.screen import Cabinet

            return Cabinet(host, route.at)
        case routes.Stats():
            from bjgame.gui.screens.stats.screen import Stats

            return Stats(host)
        case routes.CasinoLog():
            from bjgame.gui.screens.casino_log.screen import CasinoLog

            return CasinoLog(host, route.news, route.at)
        case routes.LogVisit():
            from bjgame.gui.screens.casino_log.forms import VisitForm

            return VisitForm(host, route.name)
        case routes.RemoveVisit():
            from bjgame.gui.screens.casino_log.forms import VisitRemoval

            return VisitRemoval(host, route.name)
        case routes.ImportVisits():
            from bjgame.gui.screens.casino_log.choosers import VisitImport

            return VisitImport(host)
        case routes.AttachPlan():
            from bjgame.gui.screens.casino_log.choosers import PlanAttachment

            return PlanAttachment(host)
        case routes.Review():
            from bjgame.gui.screens.review import Review

            return Review(host, route.played, route.decision, route.yardstick, route.at_result)
        case routes.Train():
            from bjgame.gui.screens.train import Train

            return Train(host)
        case routes.AboutExam():
            from bjgame.gui.screens.exam.about import AboutExam

            return AboutExam(host, route.table)
        case routes.ExamReport():
            from bjgame.gui.screens.exam.report import ExamReport

            return ExamReport(host, route.table, route.exam)
        case routes.Tour():
            from bjgame.gui.screens.tour.screen import Tour

            return Tour(host, route.at)
        case routes.Finale():
            from bjgame.gui.screens.tour.finale import Finale

            return Finale(host)
        case routes.Together():
            from bjgame.gui.screens.together import Together

            return Together(host)
        case routes.Tournaments():
            from bjgame.gui.screens.tournament import Tournaments

            return Tournaments(host)
        case routes.ContestTable():
            from bjgame.play.entry import Entry

            entry = Entry(host.services.save, route.sheet)
            if len(route.sheet.terms.people) < len(route.sheet.terms.seats):
                host.services.prepare_chart(entry.rules)
            return GameFlow(host, entry, routes.ContestEnding(route.sheet.kind)).begin()
        case routes.AbandonContest():
            from bjgame.gui.screens.tournament import Abandon

            return Abandon(host, route.sheet)
        case routes.ContestEnding():
            from bjgame.gui.screens.ending import Ending

            return Ending(host, route.kind)
        case routes.HandDrill():
            from bjgame.gui.screens.drills.hands_and_bets import HandDrill

            return HandDrill(host, route.table, route.key)
        case routes.BetDrill():
            from bjgame.gui.screens.drills.hands_and_bets import BetDrill

            return BetDrill(host, route.table, route.key)
        case routes.CountingDrill():
            from bjgame.gui.screens.drills.counts import CountingDrill

            return CountingDrill(host, route.table, route.key)
        case routes.AceDrill():
            from bjgame.gui.screens.drills.aces import AceDrill

            return AceDrill(host, route.table, route.key)
        case routes.AdjustingDrill():
            from bjgame.gui.screens.drills.aces import AdjustingDrill

            return AdjustingDrill(host, route.table, route.key)
        case routes.TrayDrill():
            from bjgame.gui.screens.drills.counts import TrayDrill

            return TrayDrill(host, route.table, route.key)
    raise LookupError(route)
