"""The English that the window and the terminal share. Nothing here is public."""
