"""Strategy: the chart for everyone, and three tabs that make a counter's plan."""
