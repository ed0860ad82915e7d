"""What goes into the app and its Debian package, short of running the real build."""

import configparser
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import numpy
import pygame
import pytest
import rich

from bjgame import __version__
from tools.installer import contents, debian, notices


def test_the_app_holds_every_kind_of_file_that_the_game_reads():
    places = {place.as_posix() for place in contents.data()}
    assert {
        "bjgame/assets/cards/AS.svg",
        "bjgame/assets/fonts/Lato-Bold.ttf",
        "bjgame/rules/builtin/vegas.toml",
        "bjgame/locale/zh.mo",
    } <= places
    assert sum(place.startswith("bjgame/contest/stops/") for place in places) == 12
    assert not [place for place in places if place.endswith((".py", ".pyc", ".po"))]


def test_the_licences_follow_what_is_in_the_app():
    text = notices.for_app(
        [
            ("rich", rich.__file__, "PYMODULE"),
            ("pygame", pygame.__file__, "PYMODULE"),
            ("configparser", configparser.__file__, "PYMODULE"),
            ("libSDL2_ttf-2.so", "/anywhere/libSDL2_ttf-2.so", "BINARY"),
        ]
    )
    for words in (
        "The bjgame authors",
        "SIL OPEN FONT LICENSE",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Will McGugan",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "The FreeType Project LICENSE",
    ):
        assert words in text
    assert f"numpy {numpy.__version__}" not in text


def test_a_file_with_no_known_licence_stops_the_build():
    strangers = [
        ("libreadline.so.8", "/lib/libreadline.so.8", "BINARY"),
        ("libgfortran.so.5", "/lib/libgfortran.so.5", "BINARY"),  # only NumPy's own is covered
        ("stray", "/elsewhere/stray.py", "PYMODULE"),
    ]
    with pytest.raises(
        notices.UnlicensedError, match=r"libreadline.so.8, libgfortran.so.5, stray\."
    ):
        notices.for_app(strangers)


def test_every_text_that_a_library_needs_is_kept():
    needed = {name for names in notices.LIBRARIES.values() for name in names}
    assert needed <= {path.stem for path in notices.KEPT.iterdir()}


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dpkg-deb"), reason="needs dpkg")
def test_the_package_gives_every_user_a_command_a_menu_entry_and_its_icon(tmp_path):
    app = tmp_path / "Blackjack"
    app.mkdir(mode=0o700)
    (app / "Blackjack").touch(mode=0o700)
    (app / "LICENCES.txt").write_text("All of them")
    package, root = debian.pack(tmp_path), tmp_path / "installed"
    subprocess.run(["dpkg-deb", "--extract", package, root], check=True)

    assert (
        subprocess.check_output(["dpkg-deb", "-f", package, "Version"], text=True).strip()
        == __version__
    )
    entries = configparser.ConfigParser()
    entries.read(root / "usr/share/applications/bjgame.desktop", encoding="utf-8")
    entry = entries["Desktop Entry"]
    command = (root / "usr/bin" / entry["Exec"]).resolve()
    assert command == (root / "usr/lib/bjgame/Blackjack").resolve()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (command, command.parent)] == [0o755] * 2
    assert Path(root, f"usr/share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists()
    assert (root / "usr/share/doc/bjgame/copyright").read_text() == "All of them"
