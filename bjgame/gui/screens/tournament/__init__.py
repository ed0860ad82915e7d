"""A tournament: its lobby, its table and its ending."""
