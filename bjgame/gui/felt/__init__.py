"""The playback of the table: its layout, its sprites, and a round's events played back on it."""
