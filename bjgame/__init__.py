"""Desktop blackjack that knows the exact odds of every decision."""

__version__ = "2.0.0"
