"""The player's data folder: one SQLite save, and their own tables. Nothing here is public."""
