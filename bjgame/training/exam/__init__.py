"""The test: two shoes with no help, and a report on what the plan wins as it was played."""
