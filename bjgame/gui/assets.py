"""Where the cards, fonts and sounds are: inside an installed package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
