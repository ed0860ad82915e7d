"""The earlier place of what is now in `counting.planning`."""

from bjgame.counting.planning import with_outlook as with_outlook
