"""A tournament: twenty rounds against four computer rivals, for chips of its own."""
