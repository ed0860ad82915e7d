"""The terminal game at the Classic table, and the three functions that it runs on.

Its wording is fixed, "a eight" included, and is never translated.
"""

import random
from collections.abc import Iterable, Sequence

from bjgame.rules import Action, Card, Round, Shoe, table
from bjgame.rules.cards import Hand, names, parse_cards
from bjgame.rules.shoe import fisher_yates
from bjgame.terminal.game import Coach, coach_for
from bjgame.terminal.prompts import YES_OR_NO, ask

__all__ = ["handValue", "playRound", "shuffledDeck"]


def shuffledDeck(rng: random.Random | None = None) -> list[Card]:
    """Print "Shuffling" and return two full decks in random order."""
    print("Shuffling")
    deck = list(table("classic").cards)
    fisher_yates(deck, rng or random.SystemRandom())
    return deck


def handValue(hand: Iterable[Card | str]) -> int:
    """The value of a list of cards."""
    return Hand(parse_cards(hand)).total


def playRound(
    deck: list[Card], *, seen: list[Card] | None = None, coach: Coach | None = None
) -> int:
    """Play one round from the front of the list, remove the cards dealt, and return 1, 0 or -1.

    Given `seen`, the cards shown since the shuffle, the coach advises and this round's are added.
    """
    shoe = Shoe.stacked([*(seen or ()), *deck])
    for _ in seen or ():
        shoe.draw()
    try:
        round_ = Round(table("classic"), shoe)
        _tell(round_, None if seen is None else coach or coach_for(None))
    finally:
        del deck[: len(deck) - len(shoe)]
    if seen is not None:
        seen += round_.hand.cards + round_.dealer.cards
    return int(round_.net)


def _tell(round_: Round, coach: Coach | None) -> None:
    hand, dealer = round_.hand, round_.dealer
    print(f"The dealer has a {round_.upcard.long_name} showing.")
    while not round_.is_over:
        print(f"\nYour hand: {names(hand.cards)}")
        if coach:
            coach(round_)
        action = ask("Would you like to (H)it or (S)tand?", {"h": Action.HIT, "s": Action.STAND})
        round_.apply(action)
        if action is Action.HIT:
            print(f"You drew the {hand.cards[-1].long_name}")
    if hand.is_bust:
        print(f"\nBUST Your hand has a value of {handValue(hand.cards)}")
    else:
        print(f"Your hand has a value of {handValue(hand.cards)}")
        print(f"\nThe dealer has: {names(dealer.cards[:2])}")
        for card in dealer.cards[2:]:
            print(f"The dealer drew the {card.long_name}")
        bust = "BUST " if dealer.is_bust else ""
        print(f"{bust}The dealer's hand has a value of {handValue(dealer.cards)}")
    print({1: "You win a point.", 0: "Push", -1: "You lose a point."}[int(round_.net)])


def play(rng: random.Random | None, stack: Sequence[Card], coach: Coach | None) -> None:
    """Play rounds until the player stops, with `stack` on top of the first deck."""
    deck, score = shuffledDeck(rng), 0
    seen: list[Card] = []
    for card in stack:
        deck.remove(card)
    deck[:0] = stack
    while True:
        score += playRound(deck, seen=seen, coach=coach) if coach else playRound(deck)
        print(f"\nYour score is {score:,}")
        if not ask("Would you like to continue (Y/N)?", YES_OR_NO):
            return
        print()
        if table("classic").is_due_a_shuffle(len(deck)):
            deck, seen = shuffledDeck(rng), []
