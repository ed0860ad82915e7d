"""Every screen. The phases of a round replace each other; panels are pushed on top."""
