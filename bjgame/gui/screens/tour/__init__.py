"""The Tour: a house of four rooms, a card for the chosen stop, and the finale."""
