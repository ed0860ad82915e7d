"""Where the window writes a card, and how it opens it."""

import subprocess
import sys

import pytest

from bjgame.gui.screens.strategy import screen
from bjgame.rules import table
from bjgame.storage.tables import Table


def test_each_table_has_a_card_of_its_own_among_the_documents(tmp_path, monkeypatch):
    monkeypatch.setattr(screen, "open_in_browser", lambda _: None)
    keys = ["vegas", "tables/St. Louis.toml", "tables/St. Kitts.toml", "tables/Vegas.toml"]
    keys += ["tables/St. Louis.toml.txt", "/a/x.toml", "/b/x.toml", "shorthand: 6D 6:5 4.5/6"]
    for key in keys:
        assert screen.print_card(Table(key, table("vegas")), None).startswith("Print it")
    names = {path.name.lower() for path in (tmp_path / "documents/bjgame").iterdir()}
    assert len(names) == len(keys)
    assert {"vegas.html", "st. louis.html", "st. kitts.html"} < names
    cards = (tmp_path / "documents/bjgame").iterdir()
    without_limits = [card.name[:2] for card in cards if b"5 to 500" not in card.read_bytes()]
    assert without_limits == ["6D"]


@pytest.mark.parametrize("own", ["/home/me/lib", None])
def test_the_built_app_gives_the_browser_the_users_own_libraries(tmp_path, monkeypatch, own):
    environments = []
    monkeypatch.setattr(subprocess, "run", lambda *_, env, **__: environments.append(env))
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/opt/bjgame/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", own or "")
    screen.open_in_browser(tmp_path / "card.html")
    assert [each.get("LD_LIBRARY_PATH") for each in environments] == [own]
