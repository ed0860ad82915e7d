"""The phases of a round, which replace each other at the foot of the scene stack."""
