"""Contests: a few rounds for chips of their own, against rivals, friends or a target."""
