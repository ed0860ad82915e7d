"""The cabinet: cups, medals, trophies, records and card backs."""
