"""The window: the loop, the scene stack and all that is drawn. Nothing here is public."""
