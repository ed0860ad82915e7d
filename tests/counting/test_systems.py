"""Count systems, a player's own files of them, and the count that each gives."""

import re
from fractions import Fraction

import pytest

from bjgame.counting.keeping_count import (
    Rounding,
    count_lines,
    decks_unseen,
    playing_count,
    running_count,
    why_unbalanced,
)
from bjgame.counting.systems import BUILT_IN, HI_LO, CountError, read_system
from bjgame.rules import table
from bjgame.rules.cards import count_values
from bjgame.storage.systems import find_system, survey_systems
from tests.odds.tables import counts
from tests.support import reference

VEGAS, KO, HALVES = table("vegas"), BUILT_IN["KO"], BUILT_IN["Halves"]
ACE_FIVE = (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0)
TAGS = "tags = [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]"


def written(folder, text, name="mine.toml"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_bytes(text.encode())
    return folder / name


@pytest.mark.parametrize("row", reference("count_systems.csv"), ids=lambda row: row["system"])
def test_a_built_in_system_is_the_published_one(row):
    system = BUILT_IN[row["system"]]
    assert system.tags == tuple(Fraction(row[rank]) for rank in "A23456789T")
    assert system.is_balanced_at(VEGAS) == (row["system"] != "KO")
    for name in ("betting_correlation", "insurance_correlation"):
        assert getattr(system, f"{name}_at")(VEGAS) == pytest.approx(float(row[name]), abs=0.005)


def test_tags_are_told_in_groups():
    assert HI_LO.groups == ((1, "2 to 6"), (0, "7 to 9"), (-1, "10, ace"))
    assert BUILT_IN["Zen"].groups[:2] == ((2, "4 to 6"), (1, "2, 3, 7"))


def test_ko_starts_low_and_ends_a_shoe_at_four():
    assert running_count(KO, VEGAS, (0,) * 10) == -20
    assert running_count(KO, VEGAS, count_values(VEGAS.cards)) == 4
    assert playing_count(KO, VEGAS, counts("7 7 2 K"), Rounding.HALF) == -18
    lines = count_lines(KO, VEGAS, counts("7 7 2 K"), Rounding.HALF)
    assert lines == ("KO: running count −18", "Starts at −20")


@pytest.mark.parametrize(
    ("rounding", "above", "below"), [("exact", 2, -3), ("half", 3, -3), ("whole", 2, -3)]
)
def test_a_true_count_is_floored(rounding, above, below):
    # 187 cards are unseen: 3.6 decks, or 3.5, or 4. The running counts are 10.5 and -10.5.
    rich, poor = (0, 21, 0, 0, 0, 0, 0, 104, 0, 0), (0, 0, 0, 0, 0, 0, 0, 104, 21, 0)
    assert playing_count(HALVES, VEGAS, rich, Rounding(rounding)) == above
    assert playing_count(HALVES, VEGAS, poor, Rounding(rounding)) == below


def test_the_felt_shows_the_exact_count_and_the_one_to_play_by():
    lines = count_lines(HALVES, VEGAS, (0, 21, 0, 0, 0, 0, 0, 104, 0, 0), Rounding.HALF)
    assert lines == ("Halves: running count +10.5", "True count +2.9", "Play as +3")


@pytest.mark.parametrize(
    "text",
    [
        TAGS,
        f'\ufeffName = " mine "\r\n{TAGS.title()}\r\n',
        'tags = "−1, +.5, +1, +1, 3/2, 1, 1/2, 0, –0.5, -1"',
        "[tags]\n2=0.5\n3=1\n4=1\n5=1.5\n6=1\n7=0.5\n8=0\n9=-0.5\nT=-1\nK=-1\na=-1",
    ],
)
def test_a_system_reads_as_people_type_it(tmp_path, text):
    system = read_system(written(tmp_path, text))
    assert (system.name, system.tags) == ("mine", HALVES.tags)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "tags is not given"),
        ("tags = [1, 2]", "ten numbers, for A and 2 to 10, not 2"),
        ("tags = 3", "ten numbers"),
        (TAGS.replace("1.5", "1.3"), "the tag for 5 must be a whole number or a half"),
        (TAGS.replace("1.5", "21"), "from -20 to 20"),
        (TAGS.replace("1.5", "nan"), "a tag must be a number"),
        (TAGS.replace("1.5", "true"), "a tag must be a number"),
        (f"tags = {[1] * 10}", "all the same"),
        (f"{TAGS}\nlevel = 3", "no key .level."),
        (f"{TAGS}\nname = 3", "name must be text"),
        (f"{TAGS}\nname = Mine", "is not TOML"),
        ("[tags]\nA = 1", "the tag for 2 is not given"),
        ("[tags]\nK = 1\nQ = 2", "10 is given two tags"),
    ],
)
def test_a_fault_in_a_system_is_named(tmp_path, text, cause):
    with pytest.raises(CountError, match=cause):
        read_system(written(tmp_path, text))


@pytest.mark.parametrize("tags", [*(each.tags for each in BUILT_IN.values()), ACE_FIVE])
def test_tags_with_the_ace_last_are_refused_with_a_way_to_write_either(tmp_path, tags):
    ace_last = (*tags[1:], tags[0])
    with pytest.raises(CountError, match="ambiguous") as refusal:
        read_system(written(tmp_path, f"tags = {list(map(float, ace_last))}"))
    ways = re.findall("tags = {.*?}", str(refusal.value))
    assert [read_system(written(tmp_path, way)).tags for way in ways] == [tags, ace_last]


@pytest.mark.parametrize(
    "tags", [ACE_FIVE, (0, 0, 0, 0, 1, 0, 0, 0, 0, 0), (*[4] * 9, -9), [-t for t in HI_LO.tags]]
)
def test_an_odd_system_with_the_ace_first_is_taken(tmp_path, tags):
    assert read_system(written(tmp_path, f"tags = {list(map(int, tags))}")).tags == tuple(tags)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_a_system_in_another_encoding_is_to_be_saved_as_utf_8(tmp_path, encoding):
    (tmp_path / "mine.toml").write_text(f'name = "Café"\n{TAGS}', encoding=encoding)
    with pytest.raises(CountError, match="save it as UTF-8"):
        read_system(tmp_path / "mine.toml")


def test_a_system_is_found_by_its_name_its_file_or_its_path(tmp_path):
    path = written(tmp_path / "systems", f'name = "My halves"\n{TAGS}')
    for name in ("my halves", "mine", "mine.toml", str(path)):
        assert find_system(name, tmp_path).name == "My halves"
    assert find_system("hiopt2", tmp_path).name == "Hi-Opt II"
    with pytest.raises(CountError, match=r"system 'red 8': choose Hi-Lo, .*My halves"):
        find_system("red 8", tmp_path)


def test_a_broken_system_is_listed_and_hides_no_other(tmp_path):
    written(tmp_path / "systems", "tags = []", "empty.toml")
    written(tmp_path / "systems", f'name = "hi lo"\n{TAGS}')
    systems, broken = survey_systems(tmp_path)
    assert systems == list(BUILT_IN.values())
    assert [each.path.name for each in broken] == ["empty.toml", "mine.toml"]
    with pytest.raises(CountError, match=r"empty\.toml: tags must be ten"):
        find_system("empty", tmp_path)


@pytest.mark.parametrize(("cards", "decks"), [(91, 2), (116, 2), (117, 2.5), (169, 3.5), (5, 0.5)])
def test_decks_half_way_between_two_halves_are_taken_as_the_larger(cards, decks):
    assert decks_unseen(VEGAS, cards, Rounding.HALF) == decks


def test_a_system_is_balanced_or_not_by_the_pack_in_use():
    spanish = table("spanish")
    assert (HI_LO.imbalance_at(spanish), HI_LO.start_at(spanish)) == (4, -20)
    assert playing_count(HI_LO, spanish, counts("2 3 K"), Rounding.HALF) == -19
    assert "adds up to +4 in Hi-Lo" in why_unbalanced(HI_LO, spanish)
    assert why_unbalanced(KO, spanish) == why_unbalanced(HI_LO, VEGAS) == ""


def test_a_spanish_true_count_is_for_each_48_cards(tmp_path):
    system = read_system(written(tmp_path, "tags = [-2, 1, 1, 1, 1, 1, 0, 0, 0, -1]"))
    seen = (0, 24, 24, 0, 0, 0, 0, 0, 0, 0)  # +48, with five decks of 48 unseen
    running, true = count_lines(system, table("spanish"), seen)
    assert (running.split()[-1], true) == ("+48", "True count +9.6")
    assert not system.is_balanced_at(VEGAS)
