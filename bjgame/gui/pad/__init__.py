"""Gamepads: what they press, where their focus goes, and the keyboard that they type on."""
