"""The guided hands, and what to say at each step of them."""

from typing import NamedTuple

from bjgame.language import Message, lazy
from bjgame.rules import Action


class Move(NamedTuple):
    """The one play that is lit, why, and a kind word for any other."""

    play: Action
    words: Message
    instead: Message


class FirstHand(NamedTuple):
    """`cards` are in dealing order. The `ending` tells what the dealer did, and why.

    A hand that has words on `betting` waits for the newcomer's own bet.
    """

    title: Message
    cards: str
    moves: tuple[Move, ...]
    ending: Message
    betting: Message | None = None


FIRST_HANDS = (
    FirstHand(
        lazy("Hit: take a card"),
        "5H 7S 3C 10D KH",
        (
            Move(
                Action.HIT,
                lazy(
                    "Get closer to 21 than the dealer, without going over.\n"
                    "Your cards are the bottom two. 5 and 3 make 8.\n"
                    "That is a long way from 21, so take another card."
                ),
                lazy("8 is too small to keep."),
            ),
            Move(
                Action.STAND,
                lazy("A king is worth 10, so now you have 18.\nThat is close to 21. Time to stop."),
                lazy("Most cards would take 18 over 21."),
            ),
        ),
        lazy(
            "The dealer turned over the hidden card: 7 and 10 make 17.\n"
            "The dealer must always stop at 17 or more.\nYour 18 is closer to 21, so you win!"
        ),
    ),
    FirstHand(
        lazy("Stand: stop there"),
        "10C 6D 4H QS 9C",
        (
            Move(
                Action.STAND,
                lazy(
                    "You have 14. A big card would take you over 21. That is a bust, "
                    "and it loses.\n"
                    "The dealer shows a 6, and often busts from there.\nSo stop, and wait."
                ),
                lazy("Let the dealer take the risk this time."),
            ),
        ),
        lazy(
            "The dealer had 16, and with less than 17 must always take a card.\n"
            "The 9 made 25. That is a bust, so you win!"
        ),
    ),
    FirstHand(
        lazy("An ace is 11 or 1"),
        "AS 9H 5D 10S 8C 6H",
        (
            Move(
                Action.HIT,
                lazy(
                    "An ace is 11 when that fits. So ace and 5 make 16.\n"
                    "This is called a soft hand. One card cannot bust it: the ace can become 1."
                ),
                lazy("A card cannot bust a soft hand."),
            ),
            Move(
                Action.HIT,
                lazy(
                    "16 and 8 would be too many, so your ace turned into 1. You have 14.\n"
                    "The dealer’s 9 is a strong card. You need more."
                ),
                lazy("14 will not often beat a 9."),
            ),
            Move(
                Action.STAND,
                lazy("Now you have 20. That is very good!"),
                lazy("20 is worth keeping."),
            ),
        ),
        lazy("The dealer had 19, and had to stop.\nYour 20 is closer to 21, so you win!"),
    ),
    FirstHand(
        lazy("Double: bet more"),
        "6C 5S 5H 7D 9D 6S",
        (
            Move(
                Action.DOUBLE,
                lazy(
                    "You have 11, a great start. The dealer’s 5 is a weak card.\n"
                    "Double makes your bet twice as big. You get just one more card."
                ),
                lazy("11 is so good that it is worth a bigger bet."),
            ),
        ),
        lazy(
            "Your one card made 20.\nThe dealer had 12, so had to take a card, and stopped at 18.\n"
            "You doubled, so you win twice as much!"
        ),
    ),
    FirstHand(
        lazy("Split: make two hands"),
        "8S 7H 8D KC 10H AC",
        (
            Move(
                Action.SPLIT,
                lazy(
                    "Two 8s make 16, which is a poor hand.\n"
                    "When your two cards match, you may split them into two hands. "
                    "Each has its own bet."
                ),
                lazy("Two 8s do better apart."),
            ),
            Move(
                Action.STAND,
                lazy(
                    "Play the hand in the gold ring first.\n"
                    "It got a 10, and has 18. That is enough."
                ),
                lazy("18 is worth keeping."),
            ),
            Move(
                Action.STAND,
                lazy("Your other hand got an ace, worth 11.\nThat makes 19. Keep it too."),
                lazy("19 is worth keeping."),
            ),
        ),
        lazy("The dealer had 17, and had to stop.\nYour 18 and your 19 both win!"),
    ),
    FirstHand(
        lazy("Your own bet"),
        "AH 9S KS 8D",
        (),
        lazy(
            "An ace and a card worth 10, as your first two cards, make a blackjack.\n"
            "It is the best hand, and wins 3 chips for every 2 that you bet!"
        ),
        lazy(
            "Every round begins with a bet. This time you choose it.\n"
            "Win, and you get as much again. Lose, and the dealer takes it."
        ),
    ),
)
FAREWELL = lazy(
    "That is all you need to play.\n"
    "Small bets make your chips last. If they run out, you can always have more.\n"
    "Even right plays sometimes lose. If you are not sure what to do, press Hint."
)
