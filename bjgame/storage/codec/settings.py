"""The player's settings. One that is missing, or makes no sense, is as on a first launch."""

from contextlib import suppress
from typing import Any

from bjgame.characters import DEALERS, PORTRAITS
from bjgame.language import NAMES
from bjgame.settings import COACH_MODES, PACES, SPEEDS, TEXT_SIZES, Settings
from bjgame.storage.codec.shapes import (
    NONSENSE,
    SWITCH,
    TEXT,
    Codec,
    Converted,
    Field,
    Fields,
    dict_of,
    plain,
    tuple_of,
)

_PIXELS = plain(int, range(1, 16_385))


def _read_keys(data: Any) -> dict[str, str]:
    keys = {**Settings().keys, **dict_of(TEXT).read(data)}
    letters = {key for key in keys.values() if len(key) == 1 and key.isalpha()}
    if len(letters) < len(keys):
        raise ValueError("each play needs a letter of its own")
    return keys


_SETTINGS = Fields(
    Settings,
    volume=Field("volume", plain(int, range(101))),
    muted=Field("muted", SWITCH),
    speed=Field("speed", plain(str, SPEEDS)),
    reduced_motion=Field("reduced_motion", SWITCH),
    four_colours=Field("four_colours", SWITCH),
    large_text=Field("large_text", SWITCH),
    large_size=Field("large_size", plain(int, TEXT_SIZES[1:])),
    jumbo_cards=Field("jumbo_cards", SWITCH),
    screen_reader=Field("screen_reader", SWITCH),
    totals=Field("totals", SWITCH),
    keys=Field("keys", Converted(dict_of(TEXT).write, _read_keys)),
    coach=Field("coach", plain(str, COACH_MODES)),
    count=Field("count", SWITCH),
    cards_left=Field("cards_left", SWITCH),
    count_questions=Field("count_questions", SWITCH),
    system=Field("system", TEXT),
    hint=Field("hint", SWITCH),
    explains_plain_21=Field("explains_plain_21", SWITCH),
    size=Field("size", tuple_of(_PIXELS, _PIXELS)),
    full_screen=Field("full_screen", SWITCH),
    maximised=Field("maximised", SWITCH),
    pace=Field("pace", plain(float, PACES)),
    portrait=Field("portrait", plain(str, PORTRAITS)),
    talk=Field("talk", SWITCH),
    language=Field("language", plain(str, ("", *NAMES))),
    card_back=Field("card_back", plain(str, ("", *DEALERS))),
)


def _read(data: Any) -> Settings:
    settings = Settings()
    for attribute, field in _SETTINGS.fields.items():
        with suppress(*NONSENSE):
            setattr(settings, attribute, field.codec.read(data[field.name]))
    return settings


SETTINGS: Codec[Settings] = Converted(_SETTINGS.write, _read)
