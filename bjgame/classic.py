"""The terminal game at the Classic table, and the three functions that it runs on."""

import random
from collections.abc import Iterable, Sequence

from bjgame.rules import Card, Round, Shoe, table
from bjgame.rules.cards import parse_cards
from bjgame.rules.hand import Hand
from bjgame.rules.shoe import fisher_yates
from bjgame.terminal.game import show_score
from bjgame.terminal.narration import Narrator
from bjgame.terminal.prompts import ask_yes_or_no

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


def playRound(deck: list[Card], *, seen: list[Card] | None = None) -> int:
    """Play one round from the front of the list, remove the cards dealt, and return 1, 0 or -1.

    Given `seen`, the cards shown since the shuffle, the coach advises and this round's are added.
    """
    shoe = Shoe.stacked([*(seen or ()), *deck])
    for _ in seen or ():
        shoe.draw()
    try:
        round_ = Round(table("classic"), shoe)
        _ClassicNarrator(round_, coach=seen is not None).play(round_.apply)
    finally:
        del deck[: len(deck) - len(shoe)]
    if seen is not None:
        seen += round_.hand.cards + round_.dealer.cards
    return int(round_.net)


class _ClassicNarrator(Narrator):
    def value(self, cards: list[Card]) -> int:
        return handValue(cards)

    def showing(self, upcard: Card) -> str:
        return f"a {upcard.long_name}"  # "a eight" too: this table's text is fixed

    def result(self) -> str:
        return {1: "You win a point.", 0: "Push", -1: "You lose a point."}[int(self.round.net)]


def play(rng: random.Random | None, stack: Sequence[Card], *, coach: bool) -> None:
    """Play rounds until the player stops, with `stack` on top of the first deck."""
    deck, score = shuffledDeck(rng), 0
    seen: list[Card] = []
    for card in stack:
        deck.remove(card)
    deck[:0] = stack
    while True:
        score += playRound(deck, seen=seen) if coach else playRound(deck)
        show_score(score)
        if not ask_yes_or_no("continue"):
            return
        print()
        if table("classic").is_due_a_shuffle(len(deck)):
            deck, seen = shuffledDeck(rng), []
