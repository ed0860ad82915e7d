"""The earlier name of the planner."""

from bjgame.play.planner import Planner

Study = Planner
