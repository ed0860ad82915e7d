"""Keys and typed characters, on any layout."""

import pygame
import pytest

from bjgame.gui.ui.fields import (
    PASTE,
    AmountField,
    ClipboardError,
    LinesField,
    NumberField,
    TextField,
)
from bjgame.gui.ui.inputs import Input
from bjgame.gui.ui.keyboard import Keyboard, key_name


def down(key, scancode=0, mod=0):
    return pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


def typed(field, text):
    for character in text:
        field.take(Input("key", "backspace") if character == "\b" else Input("text", character))
    return field


@pytest.mark.parametrize(
    ("event", "name"),
    [
        (down(ord("р"), pygame.KSCAN_H), "h"),  # noqa: RUF001 - Russian
        (down(0x0E49, pygame.KSCAN_H), "h"),  # Thai has a tone mark there
        (down(ord("é"), pygame.KSCAN_W), ""),  # BÉPO
        (down(ord("²"), pygame.KSCAN_S), ""),
        (down(0, pygame.KSCAN_H), ""),
        (down(pygame.K_KP_8), "up"),
        (down(pygame.K_KP_5), ""),
        (down(pygame.K_KP_8, mod=pygame.KMOD_NUM), "8"),
        (down(pygame.K_RETURN, mod=pygame.KMOD_LALT), "alt enter"),
    ],
)
def test_a_key_is_understood_or_ignored_but_never_guessed(event, name, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    assert key_name(event) == name


@pytest.mark.parametrize(
    ("key", "repeats"),
    [(pygame.K_UP, True), (pygame.K_BACKSPACE, True), (pygame.K_h, False), (pygame.K_SPACE, False)],
)
@pytest.mark.parametrize("ending", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_only_keys_that_step_or_rub_out_repeat(key, repeats, ending):
    keyboard = Keyboard()
    keyboard.take(down(key))
    assert keyboard.repeats(0.3) == []
    assert sum(len(keyboard.repeats(0.1)) for _ in range(10)) == pytest.approx(10 * repeats, abs=1)
    keyboard.take(pygame.Event(ending, key=key))
    assert keyboard.repeats(1) == []


def test_a_held_digit_is_typed_once_but_two_presses_twice():
    five, let_go = pygame.Event(pygame.TEXTINPUT, text="5"), pygame.Event(pygame.KEYUP, key=53)
    keyboard, events = Keyboard(), [down(53), five, five, five, let_go, down(53), five]
    assert [i.key for e in events for i in keyboard.take(e) if i.kind == "text"] == ["5", "5"]


@pytest.mark.parametrize(
    ("text", "whole", "signed"),
    [
        ("45", 45, 45),
        ("12.5", None, 12.5),
        ("12,5", None, 12.5),
        ("-3", None, -3),
        ("−３", None, -3),  # noqa: RUF001 - as an input method types it
        ("٤٥", 45, 45),
        ("4é5²", 45, 45),
        ("45\b0", 40, 40),
        ("\b", 70, 70),
        ("-", None, None),
        ("3-", None, None),
    ],
)
def test_a_number_is_what_was_typed(text, whole, signed):
    field = typed(NumberField("700"), text)
    assert (field.whole, field.signed) == (whole, signed)


def test_thousands_may_be_grouped():
    assert typed(NumberField(), "1,000").whole == 1000


def test_text_replaces_what_is_selected_and_stops_at_its_limit():
    assert typed(TextField("Old", 5), "né\x07wer!\b").text == "néwe"


def test_an_amount_may_be_money_but_a_letter_alone_stays_a_shortcut():
    assert [typed(AmountField("7"), text).whole for text in ("$1,500", "2.5k", "k")] == [
        1500,
        2500,
        7,
    ]
    assert typed(AmountField(), "1-12").spread == 12


def test_a_paste_is_whole_or_refused(monkeypatch):
    def pasted(field, text):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
        field.take(Input("key", PASTE))
        return field

    assert pasted(TextField("Old", 9), " a\r\nb\t").text == "a b"
    assert pasted(TextField("Old", 9), "").text == "Old"
    assert pasted(LinesField("Old", 9), "a\tb\r\nc").text == "a\tb\nc"
    assert pasted(typed(AmountField(), "5"), "$10,000\n").whole == 10_000
    assert pasted(NumberField(), "1 or 2").whole is None
    with pytest.raises(ClipboardError, match="room here for 3"):
        pasted(TextField("Old", 3), "four")
