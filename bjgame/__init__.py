"""Desktop blackjack that knows the exact odds of every decision."""

__version__ = "1.0.0"
