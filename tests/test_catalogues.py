"""Each language has every message, with the right fields, in letters that our fonts can draw."""

import functools

import pygame
import pytest

from bjgame import language
from bjgame.cli import main
from bjgame.gui.ui import fonts
from bjgame.text import figures
from tests.test_messages import fields
from tools import messages

CODES = list(language.NAMES)[1:]
template = functools.cache(messages.template)
catalogue = functools.cache(messages.read)


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


def translations(code):
    return {(each.context, each.id): forms(each.string) for each in catalogue(code) if each.id}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_and_compiled(code):
    """If this fails, run `python -m tools.messages`, and translate what is new."""
    translated = {key for key, words in translations(code).items() if all(words)}
    assert translated == {(each.context, each.id) for each in template() if each.id}
    assert (language.CATALOGUES / f"{code}.mo").read_bytes() == messages.compiled(catalogue(code))


@pytest.mark.parametrize("code", CODES)
def test_a_translation_has_the_fields_of_its_english(code):
    for (_context, english), words in translations(code).items():
        given = set().union(*map(fields, forms(english)))
        assert all(fields(form) <= given for form in words), english
        # A singular may spell its number out.
        assert fields(words[-1]) >= fields(forms(english)[-1]), english


@pytest.mark.parametrize("code", CODES)
def test_our_own_fonts_have_every_letter(code):
    pygame.font.init()
    letters = {each for words in translations(code).values() for each in "".join(words)}
    letters |= set(language.NAMES[code])
    missing = {each for each in letters for face in fonts.FACES if not fonts.is_our_own(each, face)}
    assert missing == set()


@pytest.mark.parametrize(
    ("code", "written", "share"),
    [
        ("es", "12\u00a0345.50", "42%"),
        ("de", "12.345,50", "42\u00a0%"),
        ("fr", "12\u00a0345,50", "42\u202f%"),
        ("zh", "12,345.50", "42%"),
    ],
)
def test_numbers_are_written_and_read_in_the_languages_own_way(code, written, share):
    language.speak(code)
    assert figures.amount(12345.5) == written
    assert figures.percentage(0.42).split() == share.split()
    assert figures.read_amount(written.replace("\u00a0", " ")) == 12345.5
    assert figures.read_whole(written[:-3]) == 12345
    assert figures.read_whole(f"1{written[-3]}000") is None


@pytest.mark.parametrize("output", [["edge", "--json"], ["chart", "--csv"]])
def test_what_a_program_reads_is_never_translated(capsys, output):
    main(output)
    in_english = capsys.readouterr().out
    main([*output, "--language", "de"])
    assert capsys.readouterr().out == in_english


def test_a_command_is_translated_only_when_asked(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    main(["edge"])
    assert "house edge" in capsys.readouterr().out
    main(["edge", "--language", "ES"])
    assert "ventaja" in capsys.readouterr().out
