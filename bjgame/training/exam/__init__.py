"""The counter's test: a paper of chosen hands, the game in which it is sat, and its marking."""
