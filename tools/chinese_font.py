"""Cut Noto Sans CJK down to the Chinese catalogue: `python -m tools.chinese_font [FOLDER]`.

The folder holds NotoSansCJK-Regular.ttc and -Bold.ttc, as Debian's fonts-noto-cjk does.
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from bjgame.language import CATALOGUES, NAMES

_FONTS = Path(__file__).parent.parent / "assets/fonts"
_DEBIANS = Path("/usr/share/fonts/opentype/noto")
_SIMPLIFIED = 2  # its place in the collection


def main(source: Path = _DEBIANS) -> None:
    """Write both weights."""
    text = (CATALOGUES / "zh.po").read_text("utf-8") + NAMES["zh"]
    # A space between two of a font's letters is drawn by that font.
    letters = " " + "".join(letter for letter in text if not letter.isascii())
    for weight in ("Regular", "Bold"):
        whole = source / f"NotoSansCJK-{weight}.ttc"
        font = TTFont(whole, fontNumber=_SIMPLIFIED, recalcTimestamp=False)
        subsetter = Subsetter(Options(layout_features=[], notdef_outline=True, name_IDs=["*"]))
        subsetter.populate(text=letters)
        subsetter.subset(font)
        font.save(_FONTS / f"Chinese-{weight}.otf")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
