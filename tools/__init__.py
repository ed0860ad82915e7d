"""What makes the art, the sounds, the pictures in the docs and the built app."""
