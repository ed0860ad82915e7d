"""Every rule that a table has, declared once as an `Option`.

Files, saves, shorthand, the editor and a table's description follow from the declarations. A new
rule has a default, which is how every table played before it, so that older saves keep opening.
"""

from dataclasses import dataclass
from typing import Annotated

from bjgame.language import lazy
from bjgame.rules.choices import (
    NO_SIDE_BET,
    BlackjackPays,
    BlackjackTakes,
    Bonuses,
    Charlie,
    Decks,
    DoubleOn,
    Felt,
    HoleCard,
    Pack,
    Shuffler,
    Stakes,
    Surrender,
    Ties,
)
from bjgame.rules.option import (
    Group,
    Needs,
    Option,
    YesOrNo,
)

HIGHEST_BET = 1_000_000
_BETS = range(1, HIGHEST_BET + 1)
_ROUND_BETS = (*(first * 10**power for power in range(6) for first in (1, 2, 5)), HIGHEST_BET)
_NEEDS_A_PEEK = Needs(True, "hole_card", HoleCard.PEEK, otherwise=False)


@dataclass(frozen=True, kw_only=True)
class Declarations:
    """The keys of a rule file. `Rules` checks their values, and says what they allow."""

    name: str

    pack: Annotated[
        Pack,
        Option(
            lazy("Pack of cards"),
            Group.CARDS,
            {Pack.SPANISH: lazy("A Spanish deck has no 10s, but keeps J, Q and K.")},
            shown={
                Pack.STANDARD: lazy("Standard"),
                Pack.SPANISH: lazy("Spanish (no 10s)"),
                Pack.ONE_TO_TEN: lazy("One to ten"),
            },
            needs=(Needs(Pack.ONE_TO_TEN, "decks", Decks.ENDLESS, otherwise=Pack.STANDARD),),
            other_words=dict.fromkeys(("spanish 21", "48", "48 cards"), Pack.SPANISH),
        ),
    ]
    decks: Annotated[
        int | Decks,
        Option(
            lazy("Number of decks"),
            Group.CARDS,
            values=(*range(1, 9), Decks.ENDLESS),
            shown={Decks.ENDLESS: lazy("Endless")},
            other_names="number_of_decks num_decks deck_count",
            other_words={"infinite": Decks.ENDLESS, "single": 1, "double": 2},
            shorthand={f"{decks}D": decks for decks in range(1, 9)} | {"SD": 1, "DD": 2},
            assumed={6: lazy("6 decks")},
        ),
    ]
    shuffle_below: Annotated[
        int,
        Option(
            lazy("Shuffle below (cards left)"),
            Group.CARDS,
            values=range(8 * 52 + 1),
            steps=range(0, 8 * 52 + 1, 13),
            matters=lambda rules: rules.has_count,
            at_most=(
                lambda rules: len(rules.cards),
                lazy("{rule} ({value}) is more than the shoe's {most} cards"),
            ),
            other_names="reshuffle_below",
        ),
    ]
    burn: Annotated[
        int,
        Option(
            lazy("Cards burnt"),
            Group.CARDS,
            values=range(6),
            matters=lambda rules: rules.has_count,
            other_names="burn_cards cards_burnt cards_burned",
        ),
    ]
    shuffler: Annotated[
        Shuffler,
        Option(
            lazy("Shuffle"),
            Group.CARDS,
            shown={
                Shuffler.CUT_CARD: lazy("At the cut card"),
                Shuffler.CONTINUOUS: lazy("Continuous"),
            },
            matters=lambda rules: not rules.is_endless,
            switches=(
                YesOrNo("csm continuous_shuffler", yes=Shuffler.CONTINUOUS, no=Shuffler.CUT_CARD),
            ),
            shorthand={"CSM": Shuffler.CONTINUOUS},
            other_words={"csm": Shuffler.CONTINUOUS},
        ),
    ] = Shuffler.CUT_CARD
    mid_shoe_entry: Annotated[
        bool,
        Option(
            lazy("Joining in mid-shoe"),
            Group.CARDS,
            {False: lazy("Whoever sits a round out waits for the shuffle.")},
            matters=lambda rules: rules.has_count,
            shorthand={"NM": False},
            switches=(YesOrNo("nm nmse no_mid_shoe_entry", yes=False, no=True),),
        ),
    ] = True

    stakes: Annotated[
        Stakes,
        Option(
            lazy("Play for"),
            Group.STAKES,
            shown={Stakes.CHIPS: lazy("Chips"), Stakes.POINTS: lazy("Points")},
        ),
    ]
    min_bet: Annotated[
        int,
        Option(
            lazy("Smallest bet"),
            Group.STAKES,
            values=_BETS,
            steps=_ROUND_BETS,
            matters=lambda rules: rules.plays_for_chips,
            at_most=(
                lambda rules: rules.max_bet,
                lazy("{rule} ({value}) is more than the largest bet ({most})"),
            ),
            other_names="minimum_bet bet_min table_min table_minimum smallest_bet",
        ),
    ]
    max_bet: Annotated[
        int,
        Option(
            lazy("Largest bet"),
            Group.STAKES,
            values=_BETS,
            steps=_ROUND_BETS,
            matters=lambda rules: rules.plays_for_chips,
            other_names="maximum_bet bet_max table_max table_maximum largest_bet",
        ),
    ]

    hits_soft_17: Annotated[
        bool,
        Option(
            lazy("Dealer hits soft 17"),
            Group.DEALER,
            {True: lazy("The dealer hits soft 17."), False: lazy("The dealer stands on all 17s.")},
            shorthand={"H17": True, "S17": False},
            assumed={False: lazy("a stand on soft 17"), True: lazy("a hit on soft 17")},
            other_names="h17 hit_soft_17 hits_on_soft_17 hit_on_soft_17",
            switches=(
                YesOrNo("s17 stands_soft_17 stand_soft_17", yes=False, no=True),
                YesOrNo("stands_on_soft_17 stand_on_soft_17 stands_on_all_17s", yes=False, no=True),
            ),
        ),
    ]
    ties: Annotated[
        Ties,
        Option(
            lazy("Ties go to"),
            Group.DEALER,
            {Ties.DEALER: lazy("The dealer wins ties.")},
            shown={Ties.PUSH: lazy("Nobody (push)"), Ties.DEALER: lazy("Dealer")},
            switches=(YesOrNo("dealer_wins_ties", yes=Ties.DEALER, no=Ties.PUSH),),
        ),
    ]
    blackjack_pays: Annotated[
        BlackjackPays,
        Option(
            lazy("Blackjack pays"),
            Group.DEALER,
            matters=lambda rules: rules.has_aces,
            shorthand={
                "3:2": BlackjackPays.THREE_TO_TWO,
                "6:5": BlackjackPays.SIX_TO_FIVE,
                "7:5": BlackjackPays.SEVEN_TO_FIVE,
                "2:1": BlackjackPays.TWO_TO_ONE,
                "1:1": BlackjackPays.ONE_TO_ONE,
            },
            assumed={BlackjackPays.THREE_TO_TWO: lazy("blackjack at 3 to 2")},
            other_names="blackjack_payout bj_pays bj_payout",
            other_words={"even": BlackjackPays.ONE_TO_ONE, "even money": BlackjackPays.ONE_TO_ONE},
        ),
    ]
    hole_card: Annotated[
        HoleCard,
        Option(
            lazy("Hole card"),
            Group.DEALER,
            shown={HoleCard.PEEK: lazy("Peek"), HoleCard.HIDDEN: lazy("Hidden")},
            shorthand={"ENHC": HoleCard.NONE, "OBO": HoleCard.NONE}
            | dict.fromkeys(("BB+1", "OBBO"), HoleCard.NONE),
            assumed={HoleCard.PEEK: lazy("a peek for blackjack")},
            switches=(
                YesOrNo("peek peeks", yes=HoleCard.PEEK, no=None),
                YesOrNo("enhc no_hole_card", yes=HoleCard.NONE, no=None),
            ),
        ),
    ]
    blackjack_takes: Annotated[
        BlackjackTakes,
        Option(
            lazy("A dealer blackjack takes"),
            Group.DEALER,
            shown={
                BlackjackTakes.ALL: lazy("Every bet"),
                BlackjackTakes.ORIGINAL: lazy("Original bets only"),
                BlackjackTakes.BUSTED_PLUS_ONE: lazy("Busted bets plus one"),
                BlackjackTakes.ORIGINAL_AND_BUSTED: lazy("Original and busted bets"),
            },
            needs=tuple(
                Needs(takes, "hole_card", HoleCard.NONE, otherwise=BlackjackTakes.ALL)
                for takes in (BlackjackTakes.BUSTED_PLUS_ONE, BlackjackTakes.ORIGINAL_AND_BUSTED)
            ),
            matters=lambda rules: rules.can_lose_more_to_blackjack,
            shorthand={
                "OBO": BlackjackTakes.ORIGINAL,
                "BB+1": BlackjackTakes.BUSTED_PLUS_ONE,
                "OBBO": BlackjackTakes.ORIGINAL_AND_BUSTED,
            },
            assumed={BlackjackTakes.ALL: lazy("every bet lost to a dealer blackjack")},
            switches=(
                YesOrNo(
                    "obo original_bets_only", yes=BlackjackTakes.ORIGINAL, no=BlackjackTakes.ALL
                ),
                YesOrNo("bb+1 bb_plus_1", yes=BlackjackTakes.BUSTED_PLUS_ONE, no=None),
                YesOrNo("obbo", yes=BlackjackTakes.ORIGINAL_AND_BUSTED, no=None),
            ),
            other_words={
                "original bets only": BlackjackTakes.ORIGINAL,
                "obo": BlackjackTakes.ORIGINAL,
                "bb+1": BlackjackTakes.BUSTED_PLUS_ONE,
                "busted bets plus one": BlackjackTakes.BUSTED_PLUS_ONE,
                "obbo": BlackjackTakes.ORIGINAL_AND_BUSTED,
                "original and busted bets": BlackjackTakes.ORIGINAL_AND_BUSTED,
            },
        ),
    ] = BlackjackTakes.ALL

    stand_on_21: Annotated[
        bool,
        Option(
            lazy("21 stands by itself"),
            Group.PLAYS,
            {True: lazy("21 stands by itself."), False: lazy("You may still hit on 21.")},
            matters=lambda rules: not rules.player_21_wins,
            other_names="auto_stand auto_stand_on_21",
            switches=(YesOrNo("hit_on_21", yes=False, no=True),),
        ),
    ]
    insurance: Annotated[
        bool,
        Option(
            lazy("Insurance"),
            Group.PLAYS,
            {True: lazy("Insurance pays 2 to 1.")},
            matters=lambda rules: rules.has_blackjack,
            switches=(YesOrNo("no_insurance", yes=False, no=True),),
        ),
    ]
    double_on: Annotated[
        DoubleOn,
        Option(
            lazy("Double on"),
            Group.PLAYS,
            shown={
                DoubleOn.ANY: lazy("Any two cards"),
                DoubleOn.EIGHT_TO_ELEVEN: lazy("8 to 11"),
                DoubleOn.NINE_TO_ELEVEN: lazy("9 to 11"),
                DoubleOn.TEN_TO_ELEVEN: lazy("10 to 11"),
            },
            shorthand={
                "DOA": DoubleOn.ANY,
                "DA2": DoubleOn.ANY,
                "D8": DoubleOn.EIGHT_TO_ELEVEN,
                "D9": DoubleOn.NINE_TO_ELEVEN,
                "D10": DoubleOn.TEN_TO_ELEVEN,
            },
            assumed={DoubleOn.ANY: lazy("doubling on any two cards")},
            other_names="double doubling double_down",
            switches=(YesOrNo("doa da2", yes=DoubleOn.ANY, no=None),),
            other_words={"any two": DoubleOn.ANY, "any two cards": DoubleOn.ANY},
        ),
    ]
    double_after_split: Annotated[
        bool,
        Option(
            lazy("Double after a split"),
            Group.PLAYS,
            matters=lambda rules: rules.offers_double and rules.offers_split,
            shorthand={"DAS": True, "NDAS": False},
            assumed={True: lazy("doubling after a split (DAS)")},
            other_names="das double_after_a_split double_after_splitting",
            switches=(YesOrNo("ndas no_das no_double_after_split", yes=False, no=True),),
        ),
    ]
    resplit_aces: Annotated[
        bool,
        Option(
            lazy("Resplit aces"),
            Group.PLAYS,
            matters=lambda rules: rules.has_room_to_resplit_aces,
            shorthand={"RSA": True, "NRSA": False},
            assumed={False: lazy("no resplitting of aces"), True: lazy("resplitting of aces")},
            other_names="rsa",
            switches=(YesOrNo("nrsa no_rsa no_resplit_aces", yes=False, no=True),),
        ),
    ]
    max_hands: Annotated[
        int,
        Option(
            lazy("Most hands (by splitting)"),
            Group.PLAYS,
            values=range(1, 5),
            shorthand={"SP2": 2, "SP3": 3, "SP4": 4},
            assumed={4: lazy("splitting to 4 hands")},
            other_names="maximum_hands max_split_hands split_to",
        ),
    ]
    surrender: Annotated[
        Surrender,
        Option(
            lazy("Surrender", "a rule"),
            Group.PLAYS,
            shown={
                Surrender.LATE: lazy("Late"),
                Surrender.EARLY: lazy("Early"),
                Surrender.EARLY_EXCEPT_ACE: lazy("Early, not against an ace"),
            },
            shorthand={
                "LS": Surrender.LATE,
                "ES": Surrender.EARLY,
                "ES10": Surrender.EARLY_EXCEPT_ACE,
                "NS": Surrender.NONE,
            },
            assumed={Surrender.NONE: lazy("no surrender"), Surrender.LATE: lazy("late surrender")},
            needs=(Needs(Surrender.LATE, "hole_card", HoleCard.PEEK, otherwise=Surrender.NONE),),
            switches=(
                YesOrNo("ls late_surrender", yes=Surrender.LATE, no=Surrender.NONE),
                YesOrNo("ns no_surrender", yes=Surrender.NONE, no=None),
                YesOrNo("es early_surrender", yes=Surrender.EARLY, no=None),
                YesOrNo("es10", yes=Surrender.EARLY_EXCEPT_ACE, no=None),
            ),
        ),
    ]
    hit_split_aces: Annotated[
        bool,
        Option(
            lazy("Hit split aces"),
            Group.PLAYS,
            {True: lazy("Split aces are played like any split hand.")},
            matters=lambda rules: rules.has_aces and rules.offers_split,
            shorthand={"HSA": True, "NHSA": False},
            assumed={False: lazy("no hitting of split aces"), True: lazy("hitting of split aces")},
            other_names="hsa draw_to_split_aces",
        ),
    ] = False
    double_any_cards: Annotated[
        bool,
        Option(
            lazy("Double on any number of cards"),
            Group.PLAYS,
            matters=lambda rules: rules.offers_double,
            assumed={True: lazy("doubling on any number of cards")},
            other_names="double_any_number_of_cards double_on_any_number_of_cards",
        ),
    ] = False
    charlie: Annotated[
        int | Charlie,
        Option(
            lazy("Charlie"),
            Group.PLAYS,
            dict.fromkeys((5, 6, 7), lazy("{value} cards without a bust win.")),
            values=(Charlie.NONE, 5, 6, 7),
            shown=dict.fromkeys((5, 6, 7), lazy("{value} cards")),
            other_names="charlie_cards",
            other_words={f"{cards} cards": cards for cards in (5, 6, 7)},
        ),
    ] = Charlie.NONE

    player_21_wins: Annotated[
        bool,
        Option(
            lazy("Your 21 always wins"),
            Group.VARIANTS,
            other_names="player_21_always_wins 21_wins 21_always_wins",
            needs=(_NEEDS_A_PEEK,),
        ),
    ] = False
    bonuses: Annotated[
        Bonuses,
        Option(
            lazy("Bonuses for 21"),
            Group.VARIANTS,
            {
                Bonuses.SPANISH: lazy(
                    "21 in five or more cards, 6-7-8 and 7-7-7 pay a bonus, but not when doubled."
                ),
                Bonuses.SPANISH_UNSPLIT: lazy(
                    "21 in five or more cards, 6-7-8 and 7-7-7 pay a bonus, "
                    "but not when doubled or split."
                ),
            },
            shown={
                Bonuses.SPANISH: lazy("Spanish"),
                Bonuses.SPANISH_UNSPLIT: lazy("Spanish, unless split"),
            },
            needs=tuple(
                Needs(paid, "player_21_wins", True, otherwise=Bonuses.NONE)
                for paid in (Bonuses.SPANISH, Bonuses.SPANISH_UNSPLIT)
            ),
            assumed={Bonuses.SPANISH: lazy("bonuses after a split too")},
        ),
    ] = Bonuses.NONE
    rescue: Annotated[
        bool,
        Option(
            lazy("Rescue a double"),
            Group.VARIANTS,
            {True: lazy("A doubled hand may be rescued: given up for half its stake.")},
            assumed={True: lazy("rescue of a double")},
            other_names="double_down_rescue double_rescue ddr",
            matters=lambda rules: rules.offers_double,
            needs=(_NEEDS_A_PEEK,),
        ),
    ] = False
    max_doubles: Annotated[
        int,
        Option(
            lazy("Most doubles on a hand"),
            Group.VARIANTS,
            dict.fromkeys((2, 3), lazy("A hand may be doubled up to {value} times.")),
            values=range(1, 4),
            matters=lambda rules: rules.offers_double,
            needs=tuple(Needs(most, "hole_card", HoleCard.PEEK, otherwise=1) for most in (2, 3)),
            shorthand={"RDD": 3},
            assumed={1: lazy("no redoubling")},
            switches=(YesOrNo("rdd redouble redoubling", yes=3, no=1),),
        ),
    ] = 1
    free_bets: Annotated[
        bool,
        Option(
            lazy("Free doubles and splits"),
            Group.VARIANTS,
            other_names="free_bet free_doubles_and_splits",
            matters=lambda rules: rules.offers_double or rules.offers_split,
            needs=(
                _NEEDS_A_PEEK,
                Needs(True, "bonuses", Bonuses.NONE, otherwise=False),
                Needs(True, "rescue", False, otherwise=False),
                Needs(True, "max_doubles", 1, otherwise=False),
            ),
        ),
    ] = False
    dealer_22_pushes: Annotated[
        bool,
        Option(
            lazy("A dealer’s 22 pushes"),
            Group.VARIANTS,
            {True: lazy("A dealer’s 22 pushes every hand that stands.")},
            other_names="22_pushes push_on_22 pushes_on_22",
        ),
    ] = False

    perfect_pairs: Annotated[
        str,
        Option(
            lazy("Perfect Pairs"),
            Group.SIDE_BETS,
            values=(NO_SIDE_BET, "25-12-6", "30-10-5", "25-12-5", "25-15-5"),
            lines=3,
            matters=lambda rules: rules.can_have_side_bets,
        ),
    ] = NO_SIDE_BET
    twenty_one_plus_three: Annotated[
        str,
        Option(
            lazy("21+3"),
            Group.SIDE_BETS,
            values=(NO_SIDE_BET, "100-40-30-10-5", "9"),
            lines=5,
            matters=lambda rules: rules.can_have_side_bets,
            other_names="21+3 21_plus_3",
        ),
    ] = NO_SIDE_BET
    match_the_dealer: Annotated[
        str,
        Option(
            lazy("Match the Dealer"),
            Group.SIDE_BETS,
            values=(NO_SIDE_BET, "9-4", "11-4", "12-3", "14-3", "19-4"),
            lines=2,
            other_names="match_dealer",
            matters=lambda rules: rules.can_have_side_bets,
        ),
    ] = NO_SIDE_BET
    lucky_ladies: Annotated[
        str,
        Option(
            lazy("Lucky Ladies"),
            Group.SIDE_BETS,
            values=(NO_SIDE_BET, "1000-125-19-9-4", "1000-200-25-10-4"),
            lines=5,
            matters=lambda rules: rules.can_have_side_bets,
        ),
    ] = NO_SIDE_BET
    push_22: Annotated[
        str,
        Option(
            lazy("Push 22"),
            Group.SIDE_BETS,
            values=(NO_SIDE_BET, "11"),
            lines=1,
            matters=lambda rules: rules.can_have_side_bets,
        ),
    ] = NO_SIDE_BET

    felt: Annotated[
        Felt,
        Option(
            lazy("Felt"),
            Group.LOOK,
            shown={
                Felt.GREEN: lazy("Green"),
                Felt.BLUE: lazy("Blue"),
                Felt.RED: lazy("Red"),
                Felt.PURPLE: lazy("Purple"),
            },
            other_names="felt_colour felt_color",
        ),
    ] = Felt.GREEN
