"""What the player has copied elsewhere."""

import pygame

PASTE = "paste"  # the name of Ctrl-V and Cmd-V


def copied_line() -> str:
    """The clipboard's text, on one line."""
    return " ".join(pygame.scrap.get_text().split())
