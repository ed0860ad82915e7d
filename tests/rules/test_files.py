"""Rule files, clean and as people save them."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings

from bjgame.rules import table
from bjgame.rules.files import as_toml
from bjgame.rules.ruleset import OPTIONS
from tests.support import rule_sets

CLEAN = 'name = "Café"\ndecks = 8\nhole_card = "peek"\nblackjack_pays = "6:5"\ndouble_on = "9-11"\n'


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return table(path)

    return read


@pytest.mark.parametrize(
    "row",
    [
        ("vegas", 6, False, "any", True, 4, "none", "peek", "3:2", 78),
        ("atlantic", 8, False, "any", True, 4, "late", "peek", "3:2", 104),
        ("downtown", 2, True, "any", True, 4, "none", "peek", "3:2", 35),
        ("european", 6, False, "9-11", True, 2, "none", "none", "3:2", 78),
        ("single", 1, True, "any", False, 4, "none", "peek", "6:5", 26),
    ],
)
def test_casino_tables(row):
    r = table(row[0].upper())
    assert (r.decks, r.hits_soft_17, r.double_on, r.double_after_split, r.max_hands) == row[1:6]
    assert (r.surrender, r.hole_card, r.blackjack_pays, r.shuffle_below) == row[6:]
    assert (r.insurance, r.burn, r.stand_on_21, r.resplit_aces) == (True, 1, True, False)
    assert (r.min_bet, r.max_bet) == (5, 500)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.replace("peek", " Peek ").replace("6:5", "6 to 5").replace("9-11", "9–11"),
        CLEAN.replace("decks = 8", 'Decks = "8"').replace("hole_card", "Hole-Card"),
        CLEAN + 'base = "Vegas"\ninsurance = "Yes"\nburn = 1.0',
    ],
)
def test_files_as_people_save_them(read, content):
    changes = {"decks": 8, "shuffle_below": 104, "blackjack_pays": "6:5", "double_on": "9-11"}
    assert read(content) == replace(table("vegas"), name="Café", **changes)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("deks = 2", "unknown key 'deks'; did you mean 'decks'"),
        ("decks = 9", 'decks must be .* 8 or "endless", not 9'),
        ("decks = true", "decks must be"),
        ("decks = [1]", "decks must be"),
        ("burn = 6", "from 0 to 5"),
        ("insurance = 2", "true or false"),
        ('s17 = "soft"', 's17 must be true or false, not "soft"'),
        ("peek = false", 'peek = false is unclear; set hole_card to "peek", "hidden" or "none"'),
        ("surrender = true", 'surrender must be "late", "early", .* or "none"'),
        ("s17 = true\nh17 = true", "hits_soft_17 is given twice"),
        ("max_bet = 1.000", "whole number .* not 1.000"),
        ('max_bet = "1,00"', "whole number"),
        ("max_bet = nan", "whole number"),
        ("max_bet = 1e99999999999999999999", "not TOML"),
        ("blackjack_pays = 1.3", "not 1.3"),
        ('blackjack_pays = "2:3"', 'not "2:3"'),
        ("[rules]\ndecks = 2", "no .heading."),
        ("decks.a.b = 2", "not a group of keys"),
        pytest.param("a." * 3000 + "a = 1", "line 1 has over 200 dots", id="a long key"),
        pytest.param("\n[decks" + ".a" * 30000 + "]", "line 2 has over", id="a long heading"),
        pytest.param("base = {" + "a." * 3000 + "a = 1}", "200 dots", id="a long inner key"),
        pytest.param(f"[{'x' * 9000}]\n" * 2, "not TOML.{,250}$", id="a long heading twice"),
        ('blackjack_pays = "8:5"', 'not "8:5"'),
        ('penetration = "75%"\nshuffle_below = 78', "penetration and shuffle_below"),
        ('penetration = "4.5/6"\ndecks = 8', "out of 6 decks, but the shoe has 8"),
        ("penetration = 4.5", "penetration must be .* not 4.5"),
        ("penetration = 1", "penetration must be .* not 1"),
        ('penetration = "101%"', "penetration must be"),
        ("penetration = true", "penetration must be"),
        ('perfect_pairs = "25-12"', 'perfect_pairs must be "none", 3 payouts .* not "25-12"'),
        ('perfect_pairs = "25-12-0"', "perfect_pairs must be"),
        ('perfect_pairs = "25-12,5"', 'not "25-12,5"'),
        ('twenty_one_plus_three = "1,100 40 30 10"', "5 payouts"),
        ('perfect_pairs = "6-12-25"', "write its best line first"),
        ('min_bet = "12,5"', 'whole number .* not "12,5"'),
        ('max_bet = "0,500"', 'whole number .* not "0,500"'),
        (CLEAN.encode("cp1252"), "save it as UTF-8"),
        ("perfect_pairs = true", "perfect_pairs must be"),
        ('twenty_one_plus_three = "25-12-6"', "5 payouts"),
        ("charlie = 4", 'charlie must be "none", 5, 6 or 7'),
        ('blackjack_pays = "3.2"', 'not "3.2"'),
        ('pack = "one-to-ten"', 'needs decks = "endless"'),
        ('base = "european"\nsurrender = "late"', 'needs hole_card = "peek"'),
        ("min_bet = 600", r"min_bet \(600\) is more than the largest bet \(500\)"),
        ("decks = 1\nshuffle_below = 53", "52 cards"),
        ('base = "reno"', "base must be one of classic"),
        (f'name = "{"x" * 41}"', "1 to 40 characters"),
        ('name = "\\u001b[2J"', "control characters"),
        ("decks = 2\nDECKS = 4", "given twice"),
        ("decks: 2", "not TOML.*line 1"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        pytest.param("decks = 0x" + "f" * 4000, "digits", id="too many digits"),
        pytest.param("#" * 65537, "64 KB", id="too large"),
        pytest.param("decks = " + "[" * 5000, "not TOML", id="too deep"),
    ],
)
def test_a_bad_file_gets_a_line_with_its_name_and_the_cause(read, content, cause):
    with pytest.raises(ValueError, match=rf"mine\.toml: .*{cause}") as caught:
        read(content)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("content", "key", "value"),
    [
        ('base = "downtown"\nstands_soft_17 = true', "hits_soft_17", False),
        ('base = "downtown"\nS17 = true', "hits_soft_17", False),
        ("dealer_stands_on_soft_17 = false", "hits_soft_17", True),
        ("dealerHitsSoft17 = 1", "hits_soft_17", True),
        ("hits_soft_17 = 1", "hits_soft_17", True),
        ("das = false", "double_after_split", False),
        ("no_double_after_split = true", "double_after_split", False),
        ('rsa = "on"', "resplit_aces", True),
        ("ls = true", "surrender", "late"),
        ('base = "atlantic"\nsurrender_allowed = false', "surrender", "none"),
        ('base = "european"\npeek = true', "hole_card", "peek"),
        ("enhc = true", "hole_card", "none"),
        ('max_bet = "1,000"', "max_bet", 1000),
        ('max_bet = "$2 500.00"', "max_bet", 2500),
        ("max_bet = 1000.0", "max_bet", 1000),
        ("max_bet = 1e3", "max_bet", 1000),
        ('base = "single"\nblackjack_pays = 1.5', "blackjack_pays", "3:2"),
        ('blackjack_pays = "1,2"', "blackjack_pays", "6:5"),
        ('blackjack_pays = "6/5"', "blackjack_pays", "6:5"),
        ("blackjack_pays = 2", "blackjack_pays", "2:1"),
        ('blackjack_pays = "Even money"', "blackjack_pays", "1:1"),
        ('decks = "Infinite"', "decks", "endless"),
        ("blackjack_pays = 1.4", "blackjack_pays", "7:5"),
        *(
            (f"penetration = {typed}", "shuffle_below", 78)
            for typed in ('"75%"', '"75 %"', "75", "75.0", "0.75", '"0,75"', '"4.5/6"', '"4,5/6"')
        ),
        ('Penetration = "80%"\ndecks = 8', "shuffle_below", 83),
        ('penetration = "50%"\ndecks = "endless"', "decks", "endless"),
        *(
            (f"perfect_pairs = {typed}", "perfect_pairs", "35-11-1")
            for typed in ('"35-11-1"', '"35/11/1"', '"35, 11, 1"', '"35:1 11:1 1:1"', "[35, 11, 1]")
        ),
        ("perfect_pairs = false", "perfect_pairs", "none"),
        ('perfect_pairs = "None"', "perfect_pairs", "none"),
        ("twenty_one_plus_three = 9", "twenty_one_plus_three", "9"),
        ('"21+3" = "9 to 1"', "twenty_one_plus_three", "9"),
        ('surrender = "Early except ace"', "surrender", "early-except-ace"),
        ('charlie = "5"', "charlie", 5),
        ("charlie = false", "charlie", "none"),
        ("obo = true", "blackjack_takes", "original"),
        ("csm = true", "shuffler", "continuous"),
        ("name = 21", "name", "21"),
        ("decks = 6\n# " + "." * 300, "name", "mine"),
    ],
)
def test_rules_as_people_type_them(read, content, key, value):
    assert getattr(read(content), key) == value


@pytest.mark.parametrize(
    ("key", "guess"),
    [
        ("hits_sotf_17", "hits_soft_17"),
        ("stands_sof_17", "stands_soft_17"),
        ("surender", "surrender"),
        *((key, None) for key in ("players", "xsa", "ez", "hit_split_tens", "stand_on_20")),
        *((key, None) for key in ("mix_bet", "min_hands", "not_hits_soft_17")),
    ],
)
def test_an_unknown_key_is_guessed_only_from_a_slip_of_the_finger(read, key, guess):
    with pytest.raises(ValueError, match="unknown key") as caught:
        read(f"{key} = true")
    assert str(caught.value).endswith(f"did you mean {guess!r}?" if guess else f"key {key!r}")


def test_no_name_belongs_to_two_rules():
    names = [
        name.replace("_", "")
        for option in OPTIONS
        for listed in (option.key, option.other_names, *(each.names for each in option.switches))
        for name in listed.split()
    ]
    assert len(names) == len(set(names))


def test_a_key_without_effect_is_no_error(read):
    assert read('base = "tens"\nburn = 3\nmin_bet = 900\nresplit_aces = true').name == "mine"


def test_the_base_keeps_its_shuffle_point_unless_decks_change(read):
    assert read('base = "downtown"\ndecks = 2').shuffle_below == 35


def test_an_unknown_table_names_the_known():
    with pytest.raises(ValueError, match="unknown table 'reno': choose classic, tens, vegas"):
        table("reno")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(rule_sets())
def test_any_rules_survive_a_file(read, rules):
    rules = replace(rules, name='Joe\'s "\\" 🂡')
    assert read(as_toml(rules)) == rules


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ('base = "Free Bet"', "free_bets", True),
        ('base = "SP21"\nredouble = "yes"', "max_doubles", 3),
        ('pack = "Spanish"', "shuffle_below", 72),
        ('enhc = true\nblackjack_takes = "BB+1"', "blackjack_takes", "busted-plus-one"),
        ("enhc = true\nobbo = true", "blackjack_takes", "original-and-busted"),
        ('lucky_ladies = "1,000/125/19/9/4"', "lucky_ladies", "1000-125-19-9-4"),
        ('push_22 = "11 to 1"', "push_22", "11"),
    ],
)
def test_the_variants_rules_are_read_as_people_write_them(tmp_path, text, key, value):
    (tmp_path / "t.toml").write_text(text)
    assert getattr(table(tmp_path / "t.toml"), key) == value


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ('base = "free-bet"\nrdd = true', "free_bets = true needs max_doubles = 1"),
        ('bonuses = "spanish"', 'bonuses = "spanish" needs player_21_wins = true'),
        ('base = "european"\nrescue = true', 'rescue = true needs hole_card = "peek"'),
        ("obbo = true", 'blackjack_takes = "original-and-busted" needs hole_card = "none"'),
    ],
)
def test_a_combination_that_is_not_modelled_is_named(tmp_path, text, line):
    (tmp_path / "t.toml").write_text(text)
    with pytest.raises(ValueError, match=f"t.toml: {line}$"):
        table(tmp_path / "t.toml")
