"""From cards as a person types them to a decision that could arise at the table."""

from bjgame.odds.hands import first_plays
from bjgame.odds.unseen import VALUES, card_worth, full_shoe
from bjgame.rules import Action, Card, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, Phase
from bjgame.rules.cards import PACKS, RANKS, CardError, Cards, count_values, parse_cards
from bjgame.rules.hand import Hand
from bjgame.rules.position import Position

_PACK_RANKS = {name: dict.fromkeys(card.rank for card in pack) for name, pack in PACKS.items()}


def position_of(rules: Rules, hand: Cards, upcard: Cards | Card, seen: Cards = "") -> Position:
    """The decision on an unsplit hand, after any peek. A finished hand can only stand.

    Where the hand may first be surrendered early, the decision is that one, before the peek.
    Raises `CardError` with a line that names the cause.
    """
    cards, upcards, others = (_read(rules, each) for each in (hand, upcard, seen))
    if len(cards) < 2:
        raise CardError(f"a hand is two cards or more, like A7 or '10 6', not {len(cards)}")
    if len(upcards) != 1:
        raise CardError(f"the dealer shows one card, not {len(upcards)}")
    counts = count_values([*cards, *upcards, *others])
    if not rules.is_endless:
        _check_counts(rules, counts)
    held = Hand(cards)
    if held.is_bust:
        raise CardError(f"the hand is bust at {held.total}: there is nothing to decide")
    if rules.charlie_cards and len(cards) > rules.charlie_cards:
        raise CardError(f"a hand here is finished at {rules.charlie_cards} cards, not {len(cards)}")
    legal = rules.plays(held, 1, upcards[0])
    if legal != first_plays(rules, held, upcards[0]):
        answers = frozenset(EARLY_SURRENDER_ANSWERS)
        return Position(
            rules, tuple(cards), upcards[0], answers, counts, phase=Phase.EARLY_SURRENDER
        )
    if not rules.is_endless:
        _check_hole_card(rules, upcards[0], counts)
    legal = legal or frozenset({Action.STAND})
    return Position(rules, tuple(cards), upcards[0], legal, counts)


def _read(rules: Rules, cards: Cards | Card) -> list[Card]:
    found = parse_cards([cards] if isinstance(cards, Card) else cards, suits_optional=True)
    ranks = _PACK_RANKS[rules.pack]
    for card in found:
        if card.rank not in ranks:
            name = "card 1" if card.rank == "1" else RANKS[card.rank]
            raise CardError(
                f"there is no {name} at {rules.name}: "
                f"name each card, as in '10 6', from {', '.join(ranks)}"
            )
    return found


def _check_counts(rules: Rules, counts: tuple[int, ...]) -> None:
    for value, named, held in zip(VALUES, counts, full_shoe(rules), strict=True):
        if named > held:
            name = RANKS[card_worth(rules, value).rank]
            plural = {"six": "sixes", "ten": "ten-value cards"}.get(name, name + "s")
            shoe = "one deck holds" if rules.decks == 1 else f"{rules.decks} decks hold"
            raise CardError(f"{named} {plural} are named, but {shoe} only {held}")


def _check_hole_card(rules: Rules, upcard: Card, counts: tuple[int, ...]) -> None:
    if not rules.peeks or not rules.may_make_blackjack(upcard):
        return
    left = [held - named for held, named in zip(full_shoe(rules), counts, strict=True)]
    if 0 < sum(left) == left[10 - upcard.value]:
        raise CardError("every unseen card gives the dealer blackjack: there is nothing to decide")
