"""From a hand as a person types or describes it to a decision that could arise at the table."""

import dataclasses
import itertools

from bjgame.language import _, lazy, ngettext
from bjgame.odds.hands import first_plays
from bjgame.odds.unseen import VALUES, card_worth, full_shoe, unseen
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, Phase
from bjgame.rules.cards import (
    PACKS,
    SUITS,
    CardError,
    Cards,
    Hand,
    count_values,
    in_mixed_suits,
    typed_cards,
)
from bjgame.rules.cells import ACE, Kind, Row
from bjgame.rules.choices import Bonuses
from bjgame.rules.position import Position
from bjgame.rules.settlement import BONUS_CARDS
from bjgame.text import labels
from bjgame.text.hands import described_row

_OF_A_VALUE = (
    lazy("aces"), lazy("twos"), lazy("threes"), lazy("fours"), lazy("fives"), lazy("sixes"),
    lazy("sevens"), lazy("eights"), lazy("nines"), lazy("ten-value cards"),
)  # fmt: skip
_PACK_RANKS = {name: dict.fromkeys(card.rank for card in pack) for name, pack in PACKS.items()}


def position_of(
    rules: Rules,
    hand: Cards,
    upcard: Cards | Card,
    seen: Cards = "",
    *,
    is_free: bool = False,
    doubles: int = 0,
) -> Position:
    """The decision on a hand, after any peek. A finished hand can only stand.

    The hand is unsplit, unless it `is_free`. Cards without suits are of mixed suits.
    Where the hand may first be surrendered early, the decision is that one, before the peek.
    Raises `CardError` with a line that names the cause.
    """
    typed = [_read(rules, each) for each in (hand, upcard, seen)]
    cards, upcards, others = ([card for card, _has_suit in each] for each in typed)
    if len(cards) < 2:
        fault = _("a hand is two cards or more, like A7 or '10 6', not {number}")
        raise CardError(fault.format(number=len(cards)))
    if len(upcards) != 1:
        raise CardError(_("the dealer shows one card, not {number}").format(number=len(upcards)))
    counts = count_values([*cards, *upcards, *others])
    if not rules.is_endless:
        _check_counts(rules, counts)
    suits_seen: tuple[int, ...] = ()
    if rules.bonuses is not Bonuses.NONE:
        cards = _with_suits_mixed(typed[0])
        known = [card for each in typed for card, has_suit in each if has_suit]
        suits_seen = tuple(known.count(card) for card in BONUS_CARDS)
    held = Hand(cards, is_split=is_free, is_free=is_free, doubles=doubles)
    _check_stake(rules, held)
    if held.is_bust:
        fault = _("the hand is bust at {total}: there is nothing to decide")
        raise CardError(fault.format(total=held.total))
    if rules.charlie_cards and len(cards) > rules.charlie_cards:
        fault = _("a hand here is finished at {most} cards, not {number}")
        raise CardError(fault.format(most=rules.charlie_cards, number=len(cards)))
    hands = 2 if is_free else 1
    legal = rules.plays(held, hands, upcards[0])
    asked = Position(
        rules, tuple(cards), upcards[0], legal or frozenset({Action.STAND}), counts, hands,
        doubles=doubles, is_free=is_free, suits_seen=suits_seen,
    )  # fmt: skip
    if rules.surrenders_early and not is_free and legal != first_plays(rules, held, upcards[0]):
        answers = frozenset(EARLY_SURRENDER_ANSWERS)
        return dataclasses.replace(asked, legal=answers, phase=Phase.EARLY_SURRENDER)
    if not rules.is_endless:
        _check_hole_card(rules, upcards[0], counts)
    return asked


def _read(rules: Rules, cards: Cards | Card) -> list[tuple[Card, bool]]:
    """Each card, and whether its suit was given. With no suit, a 10 is any ten-value card."""
    found = [
        (card_worth(rules, 10) if card.rank == "10" and not has_suit else card, has_suit)
        for card, has_suit in typed_cards([cards] if isinstance(cards, Card) else cards)
    ]
    ranks = _PACK_RANKS[rules.pack]
    for card, _has_suit in found:
        if card.rank not in ranks:
            fault = _(
                "there is no card {rank} at {table}: name each card, as in '10 6', from {ranks}"
            )
            raise CardError(fault.format(rank=card.rank, table=rules.title, ranks=", ".join(ranks)))
    return found


def _with_suits_mixed(typed: list[tuple[Card, bool]]) -> list[Card]:
    """The cards, giving those without a suit ones that the others do not have, while any last."""
    given = {card.suit for card, has_suit in typed if has_suit}
    spare = itertools.cycle(sorted(SUITS, key=given.__contains__))
    return [card if has_suit else Card(card.rank, next(spare)) for card, has_suit in typed]


def _check_stake(rules: Rules, hand: Hand) -> None:
    if hand.is_free and not (rules.free_bets and rules.offers_split):
        raise CardError(_("there are no free hands at {table}").format(table=rules.title))
    if not hand.doubles:
        return
    if not rules.offers_double:
        raise CardError(_("no hand is doubled at {table}").format(table=rules.title))
    if hand.doubles > rules.max_doubles:
        fault = ngettext(
            "a hand here is doubled only once, not {number} times",
            "a hand here is doubled at most {most} times, not {number}",
            rules.max_doubles,
        )
        raise CardError(fault.format(most=rules.max_doubles, number=hand.doubles))
    if len(hand.cards) < 2 + hand.doubles:
        fault = _("a hand doubled so often has at least {least} cards, not {number}")
        raise CardError(fault.format(least=2 + hand.doubles, number=len(hand.cards)))
    if len(hand.cards) > 2 + hand.doubles and not rules.double_any_cards:
        fault = _("only two cards are doubled here, so that hand has {cards} cards, not {number}")
        raise CardError(fault.format(cards=2 + hand.doubles, number=len(hand.cards)))


def _check_counts(rules: Rules, counts: tuple[int, ...]) -> None:
    for value, named, held in zip(VALUES, counts, full_shoe(rules), strict=True):
        if named > held:
            fault = ngettext(
                "{named} {cards} are named, but one deck holds only {held}",
                "{named} {cards} are named, but {decks} decks hold only {held}",
                int(rules.decks),
            )
            cards = _OF_A_VALUE[value - 1]
            raise CardError(fault.format(named=named, cards=cards, decks=rules.decks, held=held))


def _check_hole_card(rules: Rules, upcard: Card, counts: tuple[int, ...]) -> None:
    if not rules.peeks or not rules.may_make_blackjack(upcard):
        return
    left = [held - named for held, named in zip(full_shoe(rules), counts, strict=True)]
    if 0 < sum(left) == left[10 - upcard.value]:
        raise CardError(
            _("every unseen card gives the dealer blackjack: there is nothing to decide")
        )


def assumed_cards(
    rules: Rules, text: str, others: list[Card], doubles: int = 0
) -> list[Card] | None:
    """Likely cards for a described hand, given the others seen; None if it is no description."""
    row = described_row(text, rules)
    if row and row.kind is Kind.PAIR:
        return in_mixed_suits([card_worth(rules, 1 if row.number == ACE else row.number)] * 2)
    return in_mixed_suits(_usual_cards(rules, row, others, 2 + doubles)) if row else None


def _usual_cards(rules: Rules, row: Row, others: list[Card], fewest: int) -> list[Card]:
    """Of the fewest cards that make the total, the usual ones: no pair, and a ten if any."""
    left = unseen(rules, count_values(others))
    # From the ace down, as a hand is spoken.
    one_of_each = [card_worth(rules, value) for value in (1, *reversed(VALUES[1:]))]

    def fits(hand: Hand) -> bool:
        is_left = rules.is_endless or all(left >= count_values(hand.cards))
        return is_left and Row.of(hand, may_split=False) == Row(row.kind, row.number)

    def preference(hand: Hand) -> tuple[bool, int, int]:
        values = [card.value for card in hand.cards]
        return not hand.is_pair, values.count(10), min(values)

    for size in row.cards[:2] or (fewest, fewest + 1):
        hands = map(Hand, itertools.combinations_with_replacement(one_of_each, size))
        if fitting := list(filter(fits, hands)):
            return max(fitting, key=preference).cards
    fault = _("the cards that are left make no {hand}")
    raise CardError(fault.format(hand=labels.row(row, inline=True)))
