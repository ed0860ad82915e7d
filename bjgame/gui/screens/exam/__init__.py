"""The counter's test: what it is, the table where it is taken, and its report."""
