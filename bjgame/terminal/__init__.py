"""The game as text: events in, lines out. Nothing here is public."""
