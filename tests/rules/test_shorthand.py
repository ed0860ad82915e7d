"""A table in a line."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bjgame.rules import penetration, shorthand, table
from bjgame.storage.tables import find_table, save_table

GROUPS = [
    "1D 2D 3D 4D 5D 6D 7D 8D SD DD",
    "H17 S17",
    "DAS NDAS",
    "DOA DA2 D8 D9 D10",
    "ES ES10 NS",
    "RSA NRSA",
    "HSA NHSA",
    "SP2 SP3 SP4",
    "ENHC OBO BB+1 OBBO RDD SP21 FB",
    "3:2 6:5 7:5",
    "CSM 50% 66.7% 83% 100%",
]
LINES = st.tuples(*(st.sampled_from(["", *group.split()]) for group in GROUPS)).filter(any)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("6D H17 DAS LS RSA 75%", {"hits_soft_17": True, "surrender": "late",
                                   "resplit_aces": True}),
        ("dd,h17, ndas", {"decks": 2, "shuffle_below": 26, "hits_soft_17": True,
                          "double_after_split": False}),
        ("6:5 SD\N{NO-BREAK SPACE}50 %", {"decks": 1, "shuffle_below": 26,
                                          "blackjack_pays": "6:5"}),
        ("ENHC D9 SP2", {"hole_card": "none", "double_on": "9-11", "max_hands": 2}),
        ("OBO ES10", {"hole_card": "none", "blackjack_takes": "original",
                      "surrender": "early-except-ace"}),
        ("ENHC OBO", {"hole_card": "none", "blackjack_takes": "original"}),
        ("csm es hsa d8 7:5", {"shuffler": "continuous", "surrender": "early",
                               "hit_split_aces": True, "double_on": "8-11",
                               "blackjack_pays": "7:5"}),
        ("5/6", {"shuffle_below": 52}),
        ("1/2 DD", {"decks": 2, "shuffle_below": 52}),
        ("6.5/8", {"decks": 8, "shuffle_below": 78}),
        ("6D 4.5/6 75% DOA DA2", {}),
        ("87.5% 8D", {"decks": 8, "shuffle_below": 52}),
    ],
)  # fmt: skip
def test_what_is_not_named_is_as_at_vegas(text, keys):
    assert replace(table(text), name="Any") == replace(table("vegas"), name="Any", **keys)


@pytest.mark.parametrize(
    ("text", "base", "keys"),
    [
        ("SP21", "spanish", {}),
        ("s17, Spanish 21, rdd", "spanish", {"hits_soft_17": False, "max_doubles": 3}),
        ("Spanish 8D NHSA", "spanish", {"decks": 8, "shuffle_below": 96, "hit_split_aces": False}),
        ("sp21 5/6", "spanish", {"shuffle_below": 48}),
        ("FreeBet", "free-bet", {}),
        ("free bet NRSA", "free-bet", {"resplit_aces": False}),
        ("BB + 1", "vegas", {"hole_card": "none", "blackjack_takes": "busted-plus-one"}),
        ("obbo", "vegas", {"hole_card": "none", "blackjack_takes": "original-and-busted"}),
    ],
)
def test_a_games_word_starts_from_its_table_and_is_written_back(text, base, keys):
    rules = table(text)
    assert replace(rules, name="Any") == replace(table(base), name="Any", **keys)
    assert table(shorthand.write(rules)) == rules


def test_the_whole_of_what_was_understood_is_the_name():
    assert table("rsa, ls, h17").name == "6D H17 DAS DOA LS RSA SP4 3:2 75%"
    assert table("ndas es10 obo hsa").name == "6D NDAS ES10 HSA ENHC OBO"
    assert table("rdd spanish").name == "SP21 6D RDD"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6D H17 surrender", "late or early: write LS or ES"),
        ("6D 1.5 pen", "write 1.5 cut, 1.5 dealt"),
        ("DD pen 0.75", "write 0.75 cut, 0.75 dealt"),
        ("6D 25% cut", "may be cut off or dealt"),
        ("6D $25", "smallest bet or the largest"),
        ("6D $500-$25", "more than the largest bet"),
        ("DD 2 cut", "does not fit"),
        ("6D 1 cut 75%", "contradict"),
        ("6D DAS not allowed", "unknown word 'not'"),
        ("6D no H17", "unknown word 'no'"),
        ("9D", "unknown word '9D'"),
        ("6D SP5", "unknown word 'SP5'"),
        ("6D 120%", "unknown word '120%'"),
        ("6D 75", "unknown word '75'"),
        ("6D 7/6", "unknown word '7/6'"),
        ("H17 3/4", "3/4 is unclear"),
        ("h17 s17", "H17 and S17 contradict"),
        ("SD 2D", "SD and 2D contradict"),
        ("LS ENHC", "LS and ENHC cannot be played together"),
        ("OBO LS", "LS and OBO cannot be played together"),
        ("SP21 ENHC", "SP21 and ENHC cannot be played together"),
        ("fb rdd", "FB and RDD cannot be played together"),
        ("RDD OBBO", "RDD and OBBO cannot be played together"),
        ("SP21 FB", "SP21 and FB contradict"),
        ("OBO BB+1", "OBO and BB.1 contradict"),
        ("75% CSM", "75% and CSM contradict"),
        ("4.5/6 2D", "4.5/6 and 2D contradict"),
        ("75% 80%", "75% and 80% contradict"),
    ],
)
def test_a_wrong_word_or_a_contradiction_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        table(text)


@given(LINES, st.randoms())
def test_shorthand_survives_any_order_and_being_written(words, rng):
    rules = shorthand.read(" ".join(words))
    assert shorthand.read(",".join(rng.sample(words, len(words))).lower()) == rules
    assert shorthand.read(shorthand.write(rules)) == rules


def test_shorthand_says_all_of_a_casino_table_and_nothing_untrue_of_another():
    downtown = table("downtown")
    again = shorthand.read(shorthand.write(downtown))
    assert replace(again, name=downtown.name, felt=downtown.felt) == downtown
    hidden = replace(table("vegas"), hole_card="hidden", blackjack_takes="original")
    assert "OBO" not in shorthand.write(hidden)


def test_every_place_of_the_cut_card_has_a_percentage():
    for decks in range(1, 9):
        for pack in ("standard", "spanish"):
            shoe = replace(table("vegas"), pack=pack, decks=decks, shuffle_below=0)
            for left in range(len(shoe.cards) + 1):
                assert penetration.read(penetration.write(shoe, left)).shuffle_below(shoe) == left


def test_a_table_is_found_again_by_its_key_and_an_own_table_of_that_name_wins(tmp_path):
    written = find_table("h17 83.3%", tmp_path)
    assert find_table("6D 5/6 DAS H17", tmp_path) == written
    assert find_table(written.short_name, tmp_path) == written
    own = save_table(replace(table("single"), name=written.rules.name), tmp_path)
    assert find_table(written.rules.name, tmp_path) == own
    assert find_table(written.key, tmp_path) == written


def test_a_file_wins_and_a_missing_one_is_not_taken_for_shorthand(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "H17").write_text("decks = 3")
    assert table("H17").decks == find_table("H17", tmp_path).rules.decks == 3
    with pytest.raises(ValueError, match="cannot be read"):
        table("6D H17.toml")


@pytest.mark.parametrize(
    ("text", "said", "unsaid"),
    [
        ("H17", ["6 decks", "75% of the shoe", "a peek"], ["soft 17", "every bet"]),
        ("6.5/8 NDAS LS", ["a stand on soft 17"], ["decks", "75%", "DAS", "surrender", "peek"]),
        ("ENHC SP2 CSM", ["every bet lost"], ["peek", "resplitting", "75%"]),
        ("FB", ["a hit on soft 17", ", resplitting"], ["a stand", "no resplitting", "rescue"]),
        ("SP21 S17", ["late surrender", "no redoubling", "rescue"], ["soft 17", "any two cards"]),
    ],
)
def test_a_rule_is_assumed_only_if_it_matters_and_is_not_named(text, said, unsaid):
    assumed = shorthand.assumed(text)
    assert [words for words in (*said, *unsaid) if words in assumed] == said


@pytest.mark.parametrize(
    ("text", "left"), [("6D 66,7%", 104), ("6D,4,5/6", 78), ("SP4,50%", 156), ("3:2,50%", 156)]
)
def test_a_decimal_comma_is_told_from_one_between_words(text, left):
    assert shorthand.read(text).shuffle_below == left


@pytest.mark.parametrize(
    ("listed", "meant"),
    [
        ("6D h17,ds,ls,nm 1.25 cut", "6D H17 DAS LS NM 4.75/6"),
        ("6D/H17/DAS/4.5/6/3:2/SP3", "6D H17 75% SP3"),
        ("4 decks (H17, no DAS) [DO9] pen 80%.", "4D H17 NDAS D9 80%"),
        ("8-deck shoe; BJ pays 6 to 5; pv; 75 pen", "8D 6:5"),
        ("0.5 cut, double deck, 2:1", "2D 2:1 75%"),
        ("6 decks cut 1,5 | insurance pays 2:1 | s17", "6D"),
        ("H17 1 deck cut off", "H17 5/6"),
        ("6.5 of 8 decks dealt, double 10-11 only", "6.5/8 D10"),
        ("Dealer hits soft 17, no double after split, late surrender", "H17 NDAS LS"),
        ("Single deck. Blackjack pays 3/2. No resplit aces. Split to 3 hands.", "1D SP3"),
        ("6D-H17-DAS 1½ cut", "H17"),
        ("DD, 1/2 deck cut", "2D"),
        ("SP21 1 cut", "SP21 5/6"),
    ],
)
def test_a_listing_is_read_as_a_reader_would(listed, meant):
    assert table(listed) == table(meant)


@pytest.mark.parametrize(
    "limits",
    ["$25-$2,000", "25–2000", "($25 to $2k)", "$25/$2000", "$25 min $2,000 max", "min 25 max 2000"],
)
def test_a_shorthand_with_limits_states_them(limits, tmp_path):
    found = find_table(f"6D H17 {limits},75%", tmp_path)
    assert (found.rules.min_bet, found.rules.max_bet, found.states_limits) == (25, 2000, True)
    assert find_table(found.key, tmp_path) == found
    assert not find_table("6D H17", tmp_path).states_limits


def test_a_listing_is_read_back():
    said = shorthand.read_back("6D h17,ds,pv 1.5 cut $10 min")
    assert "Understood: 6D H17 DAS DOA NS NRSA SP4 3:2 75% $10-$1000" in said
    assert "odds: pv." in said and "bets of 10 to 1,000" in said
