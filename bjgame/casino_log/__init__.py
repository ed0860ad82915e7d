"""Real visits to a casino, held against what the player's plans expected. No play chips come in."""
