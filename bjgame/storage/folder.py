"""Where the player's data lives."""

from pathlib import Path


def data_folder(given: Path | None = None) -> Path:
    """The folder that was asked for, or else the platform's own."""
    if given:
        return given.absolute()
    import platformdirs  # here, so that the terminal game needs nothing installed

    return platformdirs.user_data_path("bjgame", appauthor=False)
