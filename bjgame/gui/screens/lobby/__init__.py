"""The lobby, from which every other screen is reached."""
