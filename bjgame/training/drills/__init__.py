"""What each drill asks, and what the player has yet to learn."""
