"""Every screen in the pseudo-language and in each real one: it is translated, and it fits."""

import gettext
import os
import re

import pytest

from bjgame import language
from bjgame.counting.systems import BUILT_IN as SYSTEMS
from bjgame.rules import table
from bjgame.rules.files import BUILT_IN as TABLES
from tests.gui.test_looks import faults
from tests.gui.tour import LONG_NAME, WALKS, tour
from tests.pseudo_language import PseudoLanguage

_NAMES = [*(table(key).name for key in TABLES), *SYSTEMS, "Harbour Club", "One deck"]
_NEVER_TRANSLATED = [
    *map(re.escape, sorted(_NAMES, key=len, reverse=True)),
    language.NAMES["en"],  # each language goes by its own name for itself
    LONG_NAME[:9] + "[A-Za-z ]*",  # which may be cut short
    r"\b(N?DAS|DOA|[NEL]S|N?RSA|SP\d|CSM|NM|spread 1-\d+)\b",  # shorthand
    r"\b([DRP][hspr]\d?|F[DP])\b",  # a chart's codes
    r"\b([LR][BT]|Z[LR])\b",  # a gamepad's buttons
    r"\bXYZ\b|'dec?ks'",  # what the tour mistypes, and the key that it meant
    r"\S+\.(toml|csv|bjgame)\b|tables/removed",
]


def english_in(lines, folder):
    """The words on a screen that no translator could reach. A lone letter is a key or a rank."""
    path, text = re.escape(str(folder)[:8]) + r"\S*", ""
    for line in lines:
        # A path that is longer than its line runs on into the next.
        text += line if re.search(path + "$", text) else f" {line}"
    return re.findall("[A-Za-z]{2,}", re.sub("|".join([path, *_NEVER_TRANSLATED]), " ", text))


def test_english_is_told_from_names_and_paths():
    lines = ["[Áţ Las Vegas", "Strip: 6D H17 DAS]", "COACH", "/home/player/sa", "ves H", "Hit me"]
    assert english_in(lines, "/home/player") == ["COACH", "Hit", "me"]


@pytest.fixture
def pseudo_language():
    """In force from the launch, so that words which are made early and kept are seen too."""
    language.use(PseudoLanguage())
    yield
    language.use(gettext.NullTranslations())


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__.strip("_"))
def test_every_screen_is_translated_and_fits(tmp_path, pseudo_language, walk):
    found = {}
    for name, game in tour(tmp_path, [walk], size=(960, 540), large_text=True):
        english = [f"{word!r} is English" for word in english_in(game.texts, tmp_path)]
        found = dict.fromkeys([*english, *faults(game)], name) | found
    assert [f"{name}: {fault}" for fault, name in found.items()] == []


# A translator names their own language, to be done sooner.
@pytest.mark.parametrize("code", os.environ.get("LANGUAGES", "es de fr zh").split())
@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.__name__.strip("_"))
def test_every_screen_fits_in_each_real_language(tmp_path, walk, code):
    found = {}
    for name, game in tour(tmp_path, [walk], size=(960, 540), language=code):
        found = dict.fromkeys(faults(game), name) | found
    assert [f"{name}: {fault}" for fault, name in found.items()] == []
