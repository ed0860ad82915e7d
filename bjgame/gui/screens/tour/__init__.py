"""The Tour: a house of four rooms, and a card for the chosen stop."""
