"""Many rounds at speed. Nothing here is public."""
