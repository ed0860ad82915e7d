"""Learn, the drills, the course through them and the test. Nothing here is public."""
