"""The drills, each a short set of questions on a felt of its own."""
