"""The window for a screen reader: what is on the screen, what is new, and AccessKit."""
