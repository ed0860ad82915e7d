"""Every rule, declared once. Files, saves, the editor and a table's description follow from this.

A new rule goes last and has a default, so that programs and saves from before it keep working.
"""

import dataclasses
import typing
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from bjgame.rules import sentences
from bjgame.rules.cards import PACKS, Card
from bjgame.rules.choices import (
    BlackjackPays,
    Decks,
    DoubleOn,
    HoleCard,
    Pack,
    Stakes,
    Surrender,
    Ties,
)
from bjgame.rules.option import SWITCH, Group, Needs, Option, YesOrNo

HIGHEST_BET = 1_000_000
INSURANCE_PAYS = 2
_BETS = range(1, HIGHEST_BET + 1)
_ROUND_BETS = (*(first * 10**power for power in range(6) for first in (1, 2, 5)), HIGHEST_BET)


@dataclass(frozen=True)
class Declared:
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
        ),
    ]
    shuffle_below: Annotated[
        int,
        Option(
            "Shuffle below (cards left)",
            Group.CARDS,
            values=range(8 * 52 + 1),
            steps=range(0, 8 * 52 + 1, 13),
            matters=lambda rules: not rules.is_endless,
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
            matters=lambda rules: not rules.is_endless,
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
                DoubleOn.NINE_TO_ELEVEN: "9 to 11",
                DoubleOn.TEN_TO_ELEVEN: "10 to 11",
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
            other_names="maximum_hands max_split_hands split_to",
        ),
    ]
    surrender: Annotated[
        Surrender,
        Option(
            "Surrender",
            Group.PLAYS,
            {Surrender.LATE: "You may surrender for half the bet."},
            needs=Needs(Surrender.LATE, "hole_card", HoleCard.PEEK, otherwise=Surrender.NONE),
            switches=(
                YesOrNo("ls late_surrender", yes=Surrender.LATE, no=Surrender.NONE),
                YesOrNo("ns no_surrender", yes=Surrender.NONE, no=None),
            ),
        ),
    ]

    @cached_property
    def is_endless(self) -> bool:
        """Whether every draw is from a whole pack."""
        return self.decks is Decks.ENDLESS

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card of a full shoe; of an endless pack, each card once."""
        return PACKS[self.pack] * (self.decks if isinstance(self.decks, int) else 1)

    @cached_property
    def has_aces(self) -> bool:
        """Whether the lowest card is an ace, which may count 11."""
        return any(card.rank == "A" for card in PACKS[self.pack])

    @cached_property
    def has_blackjack(self) -> bool:
        """Whether a two-card 21 can be dealt and is more than an ordinary 21."""
        return self.has_aces and self.blackjack_pays is not BlackjackPays.NONE

    @cached_property
    def plays_for_chips(self) -> bool:
        """Whether the player bets; otherwise a round is worth a point."""
        return self.stakes is Stakes.CHIPS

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

    @cached_property
    def offers_surrender(self) -> bool:
        """Whether a hand may be given up."""
        return self.surrender is not Surrender.NONE


def _completed(field: "dataclasses.Field[object]") -> Option:
    """A field's option, with what the field itself says: its key, default and type's values."""
    kind, declared = typing.get_args(field.type)
    values = declared.values or (SWITCH if kind is bool else tuple(kind))
    default = None if field.default is dataclasses.MISSING else field.default
    completed: Option = dataclasses.replace(
        declared, key=field.name, values=values, default=default
    )
    return completed


_BY_KEY = {field.name: _completed(field) for field in dataclasses.fields(Declared)[1:]}
OPTIONS = tuple(each for group in Group for each in _BY_KEY.values() if each.group is group)


def option(key: str) -> Option:
    """The rule with this key."""
    return _BY_KEY[key]
