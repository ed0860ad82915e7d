"""A table: every rule, declared once as an `Option`, and then what the rules allow.

Files, saves, shorthand, the editor and a table's description follow from the declarations. A new
rule has a default, which is how every table played before it, so that older saves keep opening.
"""

import dataclasses
import typing
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Annotated, Any

from bjgame.language import _, lazy
from bjgame.rules.actions import Action
from bjgame.rules.cards import PACKS, Card, Hand
from bjgame.rules.choices import (
    NO_SIDE_BET,
    BlackjackPays,
    BlackjackTakes,
    Bonuses,
    Charlie,
    Choice,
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
    SWITCH,
    BadRuleError,
    Group,
    Needs,
    Option,
    RuleError,
    Value,
    YesOrNo,
    quoted,
    spelled,
)

HIGHEST_BET = 1_000_000
LONGEST_NAME = 40
_BETS = range(1, HIGHEST_BET + 1)
_ROUND_BETS = (*(first * 10**power for power in range(6) for first in (1, 2, 5)), HIGHEST_BET)
_DOUBLE_TOTALS = {
    DoubleOn.EIGHT_TO_ELEVEN: (8, 9, 10, 11),
    DoubleOn.NINE_TO_ELEVEN: (9, 10, 11),
    DoubleOn.TEN_TO_ELEVEN: (10, 11),
    DoubleOn.NONE: (),
}
FREE_DOUBLE_TOTALS = (9, 10, 11)
_NEEDS_A_PEEK = Needs(True, "hole_card", HoleCard.PEEK, otherwise=False)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A table. The fields are the keys of a rule file; an impossible one raises `ValueError`.

    A choice may be given as its plain word: "peek" becomes `HoleCard.PEEK`.
    """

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
                lazy("{rule} ({value:,}) is more than the shoe's {most} cards"),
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
                lazy("{rule} ({value:,}) is more than the largest bet ({most:,})"),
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
            lazy("Surrender"),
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

    def __post_init__(self) -> None:
        _check_name(self.name)
        for each in OPTIONS:
            value = getattr(self, each.key)
            if (typed := each.typed(value)) is None:
                raise each.refusal(value)
            object.__setattr__(self, each.key, typed)
        for each in OPTIONS:
            self._check_beside_the_others(each)

    def _check_beside_the_others(self, rule: Option) -> None:
        value = getattr(self, rule.key)
        if needs := rule.unmet(vars(self)):
            given, needed = (
                f"{rule.key} = {spelled(value)}",
                f"{needs.key} = {spelled(needs.value)}",
            )
            raise RuleError(_("{given} needs {needed}").format(given=given, needed=needed))
        if rule.at_most and rule.matters(self):
            limit, message = rule.at_most
            if value > limit(self):
                raise rule.error(str(message), value=value, most=limit(self))

    def as_keys(self) -> dict[str, Value]:
        """Every key with its value, as plain data."""
        keys = {field.name: getattr(self, field.name) for field in fields(self)}
        return {key: str(v) if isinstance(v, Choice) else v for key, v in keys.items()}

    @classmethod
    def from_keys(cls, keys: Mapping[str, Any]) -> "Rules":
        """The table that `as_keys` described. A rule newer than those keys has its default."""
        if unknown := keys.keys() - {field.name for field in fields(cls)}:
            raise RuleError(_("there is no rule {key}").format(key=quoted(min(unknown))))
        required = ["name", *(each.key for each in OPTIONS if each.default is None)]
        if missing := [key for key in required if key not in keys]:
            raise RuleError(_("{key} is not given").format(key=missing[0]))
        return cls(**keys)

    @property
    def is_endless(self) -> bool:
        """Whether every draw is from a whole pack."""
        return self.decks is Decks.ENDLESS

    @property
    def has_count(self) -> bool:
        """Whether cards stay out of the shoe from round to round, so that they can be counted."""
        return not self.is_endless and self.shuffler is Shuffler.CUT_CARD

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card of a full shoe; of an endless pack, each card once."""
        return PACKS[self.pack] * (self.decks if isinstance(self.decks, int) else 1)

    @property
    def deck_size(self) -> int:
        """How many cards make a deck: for penetration, the tray and a true count."""
        return len(PACKS[self.pack])

    @property
    def has_aces(self) -> bool:
        """Whether the lowest card is an ace, which may count 11."""
        return PACKS[self.pack][0].rank == "A"

    @property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 can be dealt and is more than an ordinary 21."""
        return self.has_aces and self.blackjack_pays is not BlackjackPays.NONE

    @property
    def plays_for_chips(self) -> bool:
        """Whether the player bets; otherwise a round is worth a point."""
        return self.stakes is Stakes.CHIPS

    @property
    def can_have_side_bets(self) -> bool:
        """Whether there are chips to bet, and the ranks that the pay tables are made for."""
        return self.plays_for_chips and self.has_aces

    @property
    def can_lose_more_to_blackjack(self) -> bool:
        """Whether a spot may double or split before a dealer blackjack is known."""
        is_unchecked = self.has_blackjack and self.hole_card is not HoleCard.PEEK
        return is_unchecked and (self.offers_double or self.offers_split)

    @property
    def offers_double(self) -> bool:
        """Whether any hand may be doubled."""
        return self.double_on is not DoubleOn.NONE

    @property
    def offers_split(self) -> bool:
        """Whether a pair may be split."""
        return self.max_hands > 1

    @property
    def has_room_to_resplit_aces(self) -> bool:
        """Whether there are aces, and hands enough, for `resplit_aces` to matter."""
        return self.has_aces and self.max_hands > 2

    @property
    def offers_surrender(self) -> bool:
        """Whether a hand may be given up."""
        return self.surrender is not Surrender.NONE

    @property
    def deals_hole_card(self) -> bool:
        """Whether the dealer's second card is dealt before the player acts."""
        return self.hole_card is not HoleCard.NONE

    @property
    def peeks(self) -> bool:
        """Whether the dealer looks at the hole card, under an upcard that may make a blackjack."""
        return self.hole_card is HoleCard.PEEK

    @property
    def takes_original_bets_only(self) -> bool:
        """Whether doubles and splits come back when a dealer who did not peek has blackjack."""
        return self.blackjack_takes is BlackjackTakes.ORIGINAL and self.can_lose_more_to_blackjack

    @property
    def refunds_after_blackjack(self) -> bool:
        """Whether any of them may: by original bets only, BB+1 or OBBO."""
        return self.blackjack_takes is not BlackjackTakes.ALL and self.can_lose_more_to_blackjack

    @property
    def surrenders_early(self) -> bool:
        """Whether a surrender stands even against a blackjack."""
        return self.surrender in (Surrender.EARLY, Surrender.EARLY_EXCEPT_ACE)

    @property
    def charlie_cards(self) -> int | None:
        """How many cards make a Charlie, if any number does."""
        return self.charlie if isinstance(self.charlie, int) else None

    @property
    def ties_push(self) -> bool:
        """Whether a tie returns the bet; otherwise the dealer wins it."""
        return self.ties is Ties.PUSH

    @property
    def offers_insurance(self) -> bool:
        """Whether insurance is offered against an ace."""
        return self.insurance and self.has_blackjack

    @property
    def blackjack_payout(self) -> Decimal:
        """What a blackjack wins for each chip bet."""
        if self.blackjack_pays is BlackjackPays.NONE:
            return Decimal(1)
        wins, stake = self.blackjack_pays.split(":")
        return Decimal(wins) / Decimal(stake)

    def is_due_a_shuffle(self, cards_left: int) -> bool:
        """Whether a shoe with this many cards left is shuffled before the next round."""
        return cards_left < self.shuffle_below

    def is_blackjack(self, hand: Hand) -> bool:
        """Whether the hand is a blackjack at this table."""
        return (
            hand.total == 21 and len(hand.cards) == 2 and not hand.is_split and self.has_blackjack
        )

    def is_charlie(self, hand: Hand) -> bool:
        """Whether the hand has won by its number of cards, unless the dealer has blackjack."""
        return len(hand.cards) == self.charlie_cards and not hand.is_bust

    def wins_at_once(self, hand: Hand) -> bool:
        """Whether the hand is a 21 that wins whatever the dealer has."""
        return self.player_21_wins and hand.total == 21

    def needs_dealers_total(self, hand: Hand) -> bool:
        """Whether the dealer must draw out against a hand that stands."""
        return not (self.is_charlie(hand) or self.is_blackjack(hand) or self.wins_at_once(hand))

    def is_free(self, action: Action, hand: Hand) -> bool:
        """Whether the house puts up the stake for this play, where the hand may make it."""
        if not self.free_bets or len(hand.cards) != 2:
            return False
        if action == Action.SPLIT:
            return hand.is_pair and hand.cards[0].value != 10
        return action == Action.DOUBLE and not hand.is_soft and hand.total in FREE_DOUBLE_TOTALS

    def may_surrender(self, upcard: Card) -> bool:
        """Whether a hand may be given up against this card, early or late."""
        is_barred = upcard.rank == "A" and self.surrender is Surrender.EARLY_EXCEPT_ACE
        return self.offers_surrender and not is_barred

    def asks_early_surrender(self, upcard: Card) -> bool:
        """Whether surrender against this card is a question before the peek, and not a play."""
        if not (self.surrenders_early and self.peeks):
            return False
        return self.may_make_blackjack(upcard) and self.may_surrender(upcard)

    def may_make_blackjack(self, upcard: Card) -> bool:
        """Whether a dealer who shows this card could have a blackjack."""
        return upcard.value in (1, 10) and self.has_blackjack

    def dealer_draws(self, total: int, soft: bool) -> bool:
        """Whether the dealer takes a card on this total."""
        return total < 17 or (total == 17 and soft and self.hits_soft_17)

    def pushes_every_hand(self, dealers_total: int) -> bool:
        """Whether the dealer's bust on this total is a push for each hand that stands."""
        return self.dealer_22_pushes and dealers_total == 22

    def may_double(self, total: int, soft: bool, is_split: bool) -> bool:
        """Whether a hand with this total may be doubled."""
        if is_split and not self.double_after_split:
            return False
        if self.double_on is DoubleOn.ANY:
            return True
        return not soft and total in _DOUBLE_TOTALS[self.double_on]

    def plays(self, hand: Hand, hands: int = 1, upcard: Card | None = None) -> frozenset[Action]:
        """The plays open to one of a spot's `hands`; none if it is finished.

        Without an upcard, surrender is among them if the table has it against any.
        """
        if self._is_finished(hand):
            return frozenset()
        if hand.doubles:
            return self._plays_once_doubled(hand)
        is_first_play = len(hand.cards) <= 2
        may_split = hands < self.max_hands and hand.is_pair
        if is_first_play and hand.is_split and hand.cards[0].rank == "A":
            may_split = may_split and self.resplit_aces
            if not self.hit_split_aces:
                return frozenset({Action.SPLIT, Action.STAND} if may_split else ())
        plays = {Action.HIT, Action.STAND}
        has_few_enough = is_first_play or self.double_any_cards
        if has_few_enough and self.may_double(hand.total, hand.is_soft, hand.is_split):
            plays.add(Action.DOUBLE)
        if may_split:
            plays.add(Action.SPLIT)
        if is_first_play and not hand.is_split and self._is_surrender_a_play(upcard):
            plays.add(Action.SURRENDER)
        return frozenset(plays)

    def _plays_once_doubled(self, hand: Hand) -> frozenset[Action]:
        offered = {Action.DOUBLE: hand.doubles < self.max_doubles, Action.RESCUE: self.rescue}
        plays = [play for play, is_offered in offered.items() if is_offered and hand.total < 21]
        return frozenset([Action.STAND, *plays] if plays else ())

    def _is_finished(self, hand: Hand) -> bool:
        # No card can bust a soft 21, so one card short of a Charlie it is sure to make one.
        may_make_charlie = hand.is_soft and len(hand.cards) + 1 == self.charlie_cards
        stands = hand.total == 21 and self.stand_on_21 and not may_make_charlie
        return hand.is_bust or stands or not self.needs_dealers_total(hand)

    def _is_surrender_a_play(self, upcard: Card | None) -> bool:
        if upcard is None:
            return self.offers_surrender
        return self.may_surrender(upcard) and not self.asks_early_surrender(upcard)

    @property
    def offered_plays(self) -> tuple[Action, ...]:
        """The plays that this table ever offers to a hand that has not been doubled."""
        offered = {
            Action.HIT: True,
            Action.STAND: True,
            Action.DOUBLE: self.offers_double,
            Action.SPLIT: self.offers_split,
            Action.SURRENDER: self.offers_surrender,
        }
        return tuple(play for play, is_offered in offered.items() if is_offered)


def _check_name(name: object) -> None:
    if not isinstance(name, str) or not 1 <= len(name.strip()) <= LONGEST_NAME:
        message = _("{rule} must be text of 1 to {most} characters")
        raise BadRuleError(message, "name", _("Name"), most=LONGEST_NAME)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadRuleError(_("{rule} must not hold control characters"), "name", _("Name"))


def _completed(field: "dataclasses.Field[object]") -> Option:
    """A field's option, with what the field itself says: its key, default and type's values."""
    kind, declared = typing.get_args(field.type)
    values = declared.values or (SWITCH if kind is bool else tuple(kind))
    default = None if field.default is dataclasses.MISSING else field.default
    completed: Option = dataclasses.replace(
        declared, key=field.name, values=values, default=default
    )
    return completed


_BY_KEY = {field.name: _completed(field) for field in fields(Rules)[1:]}
OPTIONS = tuple(each for group in Group for each in _BY_KEY.values() if each.group is group)


def option(key: str) -> Option:
    """The rule with this key."""
    return _BY_KEY[key]
