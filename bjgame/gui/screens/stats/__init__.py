"""Stats: the results, the skill behind them, and every past round."""
