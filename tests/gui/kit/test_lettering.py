"""Text in any script: which font draws it, and where its lines break."""

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from bjgame.gui import names
from bjgame.gui.ui import fonts, lettering

THAI = "ก"


@pytest.fixture
def systems_fonts(monkeypatch):
    """The files of the fonts that the system has; at first, none."""
    pygame.font.init()
    files = []
    monkeypatch.setattr(fonts, "_systems_files", lambda: iter(files))
    monkeypatch.setattr(fonts, "_have_served", {})
    forget_which_fonts_have_what()
    yield files
    forget_which_fonts_have_what()


def forget_which_fonts_have_what():
    fonts._systems_file.cache_clear()
    fonts._way_to_draw.cache_clear()


def font_of_one_block(path):
    """A font whose one letter is a square of 0.6 em, standing on the line."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 600), (600, 600), (600, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block"])
    builder.setupCharacterMap({ord(THAI): "block"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "block": (600, 0)})
    builder.setupHorizontalHeader(ascent=1400, descent=-300)
    builder.setupNameTable({"familyName": "Block", "styleName": "Regular"})
    builder.setupPost()
    builder.save(path)
    return path


def test_a_letter_that_no_font_has_is_spelt_out(systems_fonts):
    assert names.shown(f"Zoé Ж {THAI} 🐱") == "Zoé Ж [E01] [cat face]"


def test_a_letter_that_we_lack_is_drawn_from_the_systems_fonts_on_the_same_line(
    systems_fonts, tmp_path
):
    (tmp_path / "broken.ttf").write_text("no font")
    systems_fonts += [tmp_path / "broken.ttf", font_of_one_block(tmp_path / "block.ttf")]
    assert names.shown(THAI) == THAI
    line = lettering.render(f"H{THAI}", "bold", 100, "white")
    letter, block = (
        line.subsurface(left, 0, 30, line.height).get_bounding_rect()
        for left in (0, line.width - 30)
    )
    assert (block.bottom, block.height) == (letter.bottom, 60)


def test_chinese_breaks_at_any_character_but_not_before_a_stop():
    pygame.font.init()
    assert lettering.wrapped("简体中文。简体", "regular", 20, 85) == ("简体中", "文。简体")


@pytest.mark.parametrize("face", fonts.FACES)
def test_a_space_between_chinese_sentences_is_blank(systems_fonts, face):
    (run,) = fonts.runs("。 你", face, 20)
    assert run.font.render(" ", True, "white").get_bounding_rect().width == 0


def test_a_no_break_space_is_drawn_and_holds_its_words_together():
    pygame.font.init()
    width = lettering.width_of("Mise : 1 0", "regular", 20)
    assert lettering.wrapped("Mise\u00a0: 1\u202f000", "regular", 20, width) == (
        "Mise\u00a0:",
        "1\u202f000",
    )
    assert fonts.is_our_own("\u202f", "slab")
