"""The card to print, read back as a browser would read it."""

import errno
import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest

from bjgame import language
from bjgame.counting.indices import Index
from bjgame.counting.plan import Plan
from bjgame.counting.printed_card import card_html, write_card
from bjgame.counting.ramps import Ramp
from bjgame.counting.systems import BUILT_IN, HI_LO
from bjgame.odds.chart import basic_strategy
from bjgame.rules import Action, table
from bjgame.rules.cells import INSURANCE, Cell, Kind, Row
from tests.pseudo_language import PseudoLanguage

VEGAS = table("vegas")
INDICES = (
    Index(Cell(Row(Kind.HARD, 13), 2), -1, Action.STAND, Action.HIT),
    Index(INSURANCE, 3, Action.INSURE, Action.DECLINE),
)
PLAN = Plan(HI_LO, Ramp.parse("1:15 2:60 4:180"), 15, 15_000, indices=INDICES, sit_out_below=-1)


class Page(HTMLParser):
    """The tags of a page, its text, and the cells of each row of its tables."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text, self.rows = set(), set(), "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        """Note a tag, and begin a row."""
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}
        self.rows += [[]] * (tag == "tr")

    def handle_data(self, data):
        """Note some text."""
        self.text += data
        if self.rows and self.lasttag in ("td", "th", "b") and data.strip():
            self.rows[-1].append(data)


def test_with_no_plan_it_has_the_rules_and_the_chart():
    page = Page(card_html(VEGAS, None))
    assert "Blackjack pays 3 to 2." in page.text
    assert "Decline insurance." in page.text
    assert ["12", *"HHSSSHHHHH"] in page.rows
    assert ["9,9", *"PPPPPSPPSS"] in page.rows
    assert len(page.rows) == 3 + 16 + 8 + 10


def test_a_plan_adds_its_tags_bets_and_indices():
    page = Page(card_html(VEGAS, PLAN))
    assert ["Count", "−1", *["+1"] * 5, "0", "0", "0", "−1"] in page.rows
    assert ["True count", "−2 down", "−1 to +1", "+2 to +3", "+4 up"] in page.rows
    assert ["Bet", "Sit out", "15", "60", "180"] in page.rows
    assert page.rows[-2:] == [["Insure", "+3", "Yes", "No"], ["13 v 2", "−1", "S", "H"]]
    assert "Decline insurance." not in page.text


def test_an_unbalanced_system_says_where_it_starts():
    assert "Start each shoe at −20" in card_html(VEGAS, replace(PLAN, system=BUILT_IN["KO"]))


@pytest.mark.parametrize(
    "name", ["<script>alert(1)</script>", "</title><img src=x>", "A&amp;B {x}"]
)
def test_names_stay_text_and_nothing_is_fetched(name):
    plan = replace(PLAN, system=replace(HI_LO, name=name))
    page = Page(card_html(replace(VEGAS, name=name), plan))
    assert page.text.count(name) == 3
    assert page.tags == Page(card_html(VEGAS, PLAN)).tags
    assert page.attributes <= {"lang", "charset", "class", "style"}


def test_a_charlie_has_its_longer_rows_and_notes():
    rules = replace(VEGAS, charlie=5)
    page = Page(card_html(rules, None))
    chart = basic_strategy(rules)
    headings = [row for row in page.rows if row[1] == "2"]
    assert len(page.rows) - len(headings) == len(chart.rows) + len(chart.longer_rows())
    assert "4 cards" in [row[0] for row in headings]
    assert "5 cards without a bust win." in page.text


def test_an_index_for_standing_is_not_made_to_overrule_a_surrender():
    sixteen = Index(Cell(Row(Kind.HARD, 16), 10), 0, Action.STAND, Action.HIT)
    plan, note = replace(PLAN, indices=(sixteen,)), "* Only for a hand that you do not surrender."
    with_surrender = Page(card_html(table("atlantic"), plan))
    without = Page(card_html(VEGAS, plan))
    assert (with_surrender.rows[-1][0], without.rows[-1][0]) == ("16 v 10*", "16 v 10")
    assert (note in with_surrender.text, note in without.text) == (True, False)


def test_only_a_card_is_replaced(tmp_path):
    card, notes = tmp_path / "card.html", tmp_path / "notes.html"
    notes.write_text("<!DOCTYPE html>My notes")
    with pytest.raises(OSError, match="not a card"):
        write_card(notes, VEGAS)
    write_card(card, VEGAS)
    write_card(card, VEGAS, PLAN)
    assert notes.read_text() == "<!DOCTYPE html>My notes"
    assert card.read_text(encoding="utf-8") == card_html(VEGAS, PLAN)


def test_a_full_disk_leaves_the_old_card_whole(tmp_path, monkeypatch):
    def write_half(path, text, **_):
        path.write_bytes(text[:500].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    write_card(card := tmp_path / "card.html", VEGAS)
    monkeypatch.setattr(Path, "write_text", write_half)
    with pytest.raises(OSError, match="No space"):
        write_card(card, VEGAS, PLAN)
    assert list(tmp_path.iterdir()) == [card]
    assert card.read_text(encoding="utf-8") == card_html(VEGAS)


def test_every_word_is_translated(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", PseudoLanguage())
    plan = replace(PLAN, system=replace(HI_LO, name="X"), spots=2)
    body = card_html(replace(VEGAS, name="X"), plan).partition("<body>")[2]
    assert set(re.findall("[A-Za-z]{2,}", re.sub("<.*?>", " ", body))) == {"Dh", "Ds"}


def test_the_card_has_every_kind_of_plan():
    plan = replace(PLAN, system=BUILT_IN["Hi-Opt II"], counts_aces=True, shared_counts=1)
    plan = replace(plan, enter_at=2, sit_out_below=0, leave_below=-3)
    insurance = Index(INSURANCE, 5, Action.INSURE, Action.DECLINE)
    tens = Index(Cell(Row(Kind.PAIR, 10), 6), 7, Action.SPLIT, Action.STAND)
    plan = replace(plan, indices=(insurance,), switched_off=(tens,))
    page = card_html(VEGAS, plan.with_own_ramp(Ramp.parse("0:25 3:2x75")))
    for words in (
        "<td>Leave</td><td>Sit out</td><td>25</td><td>2×75</td>",
        "until the count is +2. Play until it is below 0",
        "Below −3, leave",
        "4 are due in each deck dealt. For bets alone, add 2 ",
        "rounded to +5.",
        "switched off: 10,10 v 6.",
    ):
        assert words in page
    red_7 = card_html(VEGAS, replace(PLAN, system=BUILT_IN["Red 7"]))
    assert "<td>+1/0</td>" in red_7
    assert "Start each shoe at −12" in red_7
