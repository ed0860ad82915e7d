"""Every rule, declared once. Files, saves, the editor and a table's description follow from this.

A new rule goes last and has a default, so that programs and saves from before it keep working.
"""

import dataclasses
import typing
from dataclasses import dataclass
from typing import Annotated

from bjgame.rules import sentences
from bjgame.rules.choices import (
    NO_SIDE_BET,
    BlackjackPays,
    BlackjackTakes,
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
from bjgame.rules.option import SWITCH, Group, Needs, Option, Pattern, YesOrNo

HIGHEST_BET = 1_000_000
INSURANCE_PAYS = 2
_BETS = range(1, HIGHEST_BET + 1)
_ROUND_BETS = (*(first * 10**power for power in range(6) for first in (1, 2, 5)), HIGHEST_BET)


def _pay_tables(lines: int, example: str) -> Pattern:
    """A figure for each of a side bet's lines, or one figure for them all."""
    figure = "[1-9][0-9]{0,3}"
    return Pattern(
        f"{figure}((-{figure}){{{lines - 1}}})?",
        f'"none", {lines} payouts of 1 to 9999 such as "{example}", or one for every line',
    )


@dataclass(frozen=True)
class Keys:
    """A table's keys, which may not yet make a playable table. `Rules` is one that does."""

    name: str
    pack: Annotated[
        Pack,
        Option(
            "Pack of cards",
            Group.CARDS,
            shown={Pack.ONE_TO_TEN: "One to ten"},
            needs=Needs(Pack.ONE_TO_TEN, "decks", Decks.ENDLESS, otherwise=Pack.STANDARD),
        ),
    ]
    decks: Annotated[
        int | Decks,
        Option(
            "Number of decks",
            Group.CARDS,
            sentences.shoe,
            values=(*range(1, 9), Decks.ENDLESS),
            other_names="number_of_decks num_decks deck_count",
            other_words={"infinite": Decks.ENDLESS, "single": 1, "double": 2},
            shorthand={f"{decks}D": decks for decks in range(1, 9)} | {"SD": 1, "DD": 2},
        ),
    ]
    shuffle_below: Annotated[
        int,
        Option(
            "Shuffle below (cards left)",
            Group.CARDS,
            values=range(8 * 52 + 1),
            steps=range(0, 8 * 52 + 1, 13),
            matters=lambda rules: rules.has_count,
            at_most=lambda rules: (len(rules.cards), f"the shoe's {len(rules.cards)} cards"),
            other_names="reshuffle_below",
        ),
    ]
    burn: Annotated[
        int,
        Option(
            "Cards burnt",
            Group.CARDS,
            values=range(6),
            matters=lambda rules: rules.has_count,
            other_names="burn_cards cards_burnt cards_burned",
        ),
    ]
    stakes: Annotated[Stakes, Option("Play for", Group.STAKES, sentences.stakes)]
    min_bet: Annotated[
        int,
        Option(
            "Smallest bet",
            Group.STAKES,
            values=_BETS,
            steps=_ROUND_BETS,
            matters=lambda rules: rules.plays_for_chips,
            at_most=lambda rules: (rules.max_bet, f"the largest bet ({rules.max_bet:,})"),
            other_names="minimum_bet bet_min table_min table_minimum smallest_bet",
        ),
    ]
    max_bet: Annotated[
        int,
        Option(
            "Largest bet",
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
            "Dealer hits soft 17",
            Group.DEALER,
            {True: "The dealer hits soft 17.", False: "The dealer stands on all 17s."},
            shorthand={"H17": True, "S17": False},
            other_names="h17 hit_soft_17 hits_on_soft_17 hit_on_soft_17",
            switches=(
                YesOrNo("s17 stands_soft_17 stand_soft_17", yes=False, no=True),
                YesOrNo("stands_on_soft_17 stand_on_soft_17 stands_on_all_17s", yes=False, no=True),
            ),
        ),
    ]
    stand_on_21: Annotated[
        bool,
        Option(
            "21 stands by itself",
            Group.PLAYS,
            {True: "21 stands by itself.", False: "You may still hit on 21."},
            other_names="auto_stand auto_stand_on_21",
            switches=(YesOrNo("hit_on_21", yes=False, no=True),),
        ),
    ]
    insurance: Annotated[
        bool,
        Option(
            "Insurance",
            Group.PLAYS,
            {True: f"Insurance pays {INSURANCE_PAYS} to 1."},
            matters=lambda rules: rules.has_blackjack,
            switches=(YesOrNo("no_insurance", yes=False, no=True),),
        ),
    ]
    ties: Annotated[
        Ties,
        Option(
            "Ties go to",
            Group.DEALER,
            {Ties.DEALER: "The dealer wins ties."},
            shown={Ties.PUSH: "Nobody (push)"},
            switches=(YesOrNo("dealer_wins_ties", yes=Ties.DEALER, no=Ties.PUSH),),
        ),
    ]
    blackjack_pays: Annotated[
        BlackjackPays,
        Option(
            "Blackjack pays",
            Group.DEALER,
            sentences.blackjack,
            matters=lambda rules: rules.has_aces,
            shorthand={
                "3:2": BlackjackPays.THREE_TO_TWO,
                "6:5": BlackjackPays.SIX_TO_FIVE,
                "7:5": BlackjackPays.SEVEN_TO_FIVE,
            },
            other_names="blackjack_payout bj_pays bj_payout",
            other_words={"even": BlackjackPays.ONE_TO_ONE, "even money": BlackjackPays.ONE_TO_ONE},
        ),
    ]
    hole_card: Annotated[
        HoleCard,
        Option(
            "Hole card",
            Group.DEALER,
            sentences.hole_card,
            shorthand={"ENHC": HoleCard.NONE, "OBO": HoleCard.NONE},
            switches=(
                YesOrNo("peek peeks", yes=HoleCard.PEEK, no=None),
                YesOrNo("enhc no_hole_card", yes=HoleCard.NONE, no=None),
            ),
        ),
    ]
    double_on: Annotated[
        DoubleOn,
        Option(
            "Double on",
            Group.PLAYS,
            sentences.double,
            shown={
                DoubleOn.ANY: "Any two cards",
                DoubleOn.EIGHT_TO_ELEVEN: "8 to 11",
                DoubleOn.NINE_TO_ELEVEN: "9 to 11",
                DoubleOn.TEN_TO_ELEVEN: "10 to 11",
            },
            shorthand={
                "DOA": DoubleOn.ANY,
                "DA2": DoubleOn.ANY,
                "D8": DoubleOn.EIGHT_TO_ELEVEN,
                "D9": DoubleOn.NINE_TO_ELEVEN,
                "D10": DoubleOn.TEN_TO_ELEVEN,
            },
            other_names="double doubling double_down",
            switches=(YesOrNo("doa da2", yes=DoubleOn.ANY, no=None),),
            other_words={"any two": DoubleOn.ANY, "any two cards": DoubleOn.ANY},
        ),
    ]
    double_after_split: Annotated[
        bool,
        Option(
            "Double after a split",
            Group.PLAYS,
            matters=lambda rules: rules.offers_double and rules.offers_split,
            shorthand={"DAS": True, "NDAS": False},
            other_names="das double_after_a_split double_after_splitting",
            switches=(YesOrNo("ndas no_das no_double_after_split", yes=False, no=True),),
        ),
    ]
    resplit_aces: Annotated[
        bool,
        Option(
            "Resplit aces",
            Group.PLAYS,
            matters=lambda rules: rules.has_room_to_resplit_aces,
            shorthand={"RSA": True, "NRSA": False},
            other_names="rsa",
            switches=(YesOrNo("nrsa no_rsa no_resplit_aces", yes=False, no=True),),
        ),
    ]
    max_hands: Annotated[
        int,
        Option(
            "Most hands (by splitting)",
            Group.PLAYS,
            sentences.split,
            values=range(1, 5),
            shorthand={"SP2": 2, "SP3": 3, "SP4": 4},
            other_names="maximum_hands max_split_hands split_to",
        ),
    ]
    surrender: Annotated[
        Surrender,
        Option(
            "Surrender",
            Group.PLAYS,
            sentences.surrender,
            shown={Surrender.EARLY_EXCEPT_ACE: "Early, not against an ace"},
            shorthand={
                "LS": Surrender.LATE,
                "ES": Surrender.EARLY,
                "ES10": Surrender.EARLY_EXCEPT_ACE,
                "NS": Surrender.NONE,
            },
            needs=Needs(Surrender.LATE, "hole_card", HoleCard.PEEK, otherwise=Surrender.NONE),
            switches=(
                YesOrNo("ls late_surrender", yes=Surrender.LATE, no=Surrender.NONE),
                YesOrNo("ns no_surrender", yes=Surrender.NONE, no=None),
                YesOrNo("es early_surrender", yes=Surrender.EARLY, no=None),
                YesOrNo("es10", yes=Surrender.EARLY_EXCEPT_ACE, no=None),
            ),
        ),
    ]
    blackjack_takes: Annotated[
        BlackjackTakes,
        Option(
            "A dealer blackjack takes",
            Group.DEALER,
            shown={BlackjackTakes.ALL: "Every bet", BlackjackTakes.ORIGINAL: "Original bets only"},
            matters=lambda rules: rules.can_lose_more_to_blackjack,
            shorthand={"OBO": BlackjackTakes.ORIGINAL},
            switches=(
                YesOrNo(
                    "obo original_bets_only", yes=BlackjackTakes.ORIGINAL, no=BlackjackTakes.ALL
                ),
            ),
            other_words={"original bets only": BlackjackTakes.ORIGINAL},
        ),
    ] = BlackjackTakes.ALL
    hit_split_aces: Annotated[
        bool,
        Option(
            "Hit split aces",
            Group.PLAYS,
            {True: "Split aces are played like any split hand."},
            matters=lambda rules: rules.has_aces and rules.offers_split,
            shorthand={"HSA": True},
            other_names="hsa draw_to_split_aces",
        ),
    ] = False
    double_any_cards: Annotated[
        bool,
        Option(
            "Double on any number of cards",
            Group.PLAYS,
            matters=lambda rules: rules.offers_double,
            other_names="double_any_number_of_cards double_on_any_number_of_cards",
        ),
    ] = False
    charlie: Annotated[
        int | Charlie,
        Option(
            "Charlie",
            Group.PLAYS,
            {cards: f"{cards} cards without a bust win." for cards in (5, 6, 7)},
            values=(Charlie.NONE, 5, 6, 7),
            shown={cards: f"{cards} cards" for cards in (5, 6, 7)},
            other_names="charlie_cards",
            other_words={f"{cards} cards": cards for cards in (5, 6, 7)},
        ),
    ] = Charlie.NONE
    shuffler: Annotated[
        Shuffler,
        Option(
            "Shuffle",
            Group.CARDS,
            shown={Shuffler.CUT_CARD: "At the cut card"},
            matters=lambda rules: not rules.is_endless,
            switches=(
                YesOrNo("csm continuous_shuffler", yes=Shuffler.CONTINUOUS, no=Shuffler.CUT_CARD),
            ),
            shorthand={"CSM": Shuffler.CONTINUOUS},
            other_words={"csm": Shuffler.CONTINUOUS},
        ),
    ] = Shuffler.CUT_CARD
    perfect_pairs: Annotated[
        str,
        Option(
            "Perfect Pairs",
            Group.SIDE_BETS,
            lambda rules: sentences.side_bet("Perfect Pairs", rules.perfect_pairs),
            values=(NO_SIDE_BET, "25-12-6", "30-10-5", "25-12-5", "25-15-5"),
            pattern=_pay_tables(3, "25-12-6"),
            matters=lambda rules: rules.can_have_side_bets,
        ),
    ] = NO_SIDE_BET
    twenty_one_plus_three: Annotated[
        str,
        Option(
            "21+3",
            Group.SIDE_BETS,
            lambda rules: sentences.side_bet("21+3", rules.twenty_one_plus_three),
            values=(NO_SIDE_BET, "100-40-30-10-5", "9"),
            pattern=_pay_tables(5, "100-40-30-10-5"),
            matters=lambda rules: rules.can_have_side_bets,
            other_names="21+3 21_plus_3",
        ),
    ] = NO_SIDE_BET
    felt: Annotated[Felt, Option("Felt", Group.LOOK, other_names="felt_colour felt_color")] = (
        Felt.GREEN
    )


def _completed(field: "dataclasses.Field[object]") -> Option:
    """A field's option, with what the field itself says: its key, default and type's values."""
    kind, declared = typing.get_args(field.type)
    values = declared.values or (SWITCH if kind is bool else tuple(kind))
    default = None if field.default is dataclasses.MISSING else field.default
    completed: Option = dataclasses.replace(
        declared, key=field.name, values=values, default=default
    )
    return completed


_BY_KEY = {field.name: _completed(field) for field in dataclasses.fields(Keys)[1:]}
OPTIONS = tuple(each for group in Group for each in _BY_KEY.values() if each.group is group)


def option(key: str) -> Option:
    """The rule with this key."""
    return _BY_KEY[key]
