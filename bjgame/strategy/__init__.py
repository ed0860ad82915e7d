"""What to bet and play from what can be seen. Nothing here is public."""
