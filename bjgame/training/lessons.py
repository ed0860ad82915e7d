"""The guided hands of each game, and what to say at each step of them."""

from typing import NamedTuple

from bjgame.game import Crib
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


class Guide(NamedTuple):
    """A game's hands, by the rules of a built-in `table`, and the three lines of its `farewell`."""

    table: str
    title: Message
    about: Message
    hands: tuple[FirstHand, ...]
    crib: Crib
    farewell: Message


_BLACKJACK_HANDS = (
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
BLACKJACK = Guide(
    "vegas",
    lazy("Learn"),
    lazy("Six easy hands, with pretend chips"),
    _BLACKJACK_HANDS,
    Crib(
        lazy("What cards are worth"),
        (
            (lazy("2 to 10"), lazy("their number")),
            (lazy("J, Q, K"), "10"),
            (lazy("Ace"), lazy("11 or 1")),
        ),
    ),
    lazy(
        "That is all you need to play.\n"
        "Small bets make your chips last. If they run out, you can always have more.\n"
        "Even right plays sometimes lose. If you are not sure what to do, press Hint."
    ),
)

_THREE_HANDS = lazy("Three hands, with pretend chips")
_SPANISH_HANDS = (
    FirstHand(
        lazy("21 always wins"),
        "6H KS 7C QD 8D",
        (
            Move(
                Action.HIT,
                lazy(
                    "Spanish 21 has jacks, queens and kings, but no 10s. To make up for that, "
                    "your 21 always wins.\n"
                    "You have 13 against a king, so take a card."
                ),
                lazy("13 will not often beat a king."),
            ),
        ),
        lazy(
            "Your 21 won at once, whatever the dealer had.\n"
            "And 6, 7 and 8 earn a bonus: 15 chips for your bet of 10!"
        ),
    ),
    FirstHand(
        lazy("Double late"),
        "2C 6D 4H QS 5S 9D 2H",
        (
            Move(
                Action.HIT,
                lazy("You have only 6, so take a card."),
                lazy("6 is too small to keep, or to double."),
            ),
            Move(
                Action.DOUBLE,
                lazy(
                    "Now you have 11, and the dealer shows a weak 6.\n"
                    "Here you may double on any number of cards. A doubled hand earns no bonus, "
                    "but this one is worth it."
                ),
                lazy("11 is so good that it is worth a bigger bet."),
            ),
            Move(
                Action.STAND,
                lazy("After a double you may still back out.\nBut you have 20, so keep it."),
                lazy("20 is worth keeping."),
            ),
        ),
        lazy("The dealer stopped at 18.\nYou doubled on three cards, and win 20 chips!"),
    ),
    FirstHand(
        lazy("Rescue a double"),
        "7H 9S 4D KD 3C",
        (
            Move(
                Action.DOUBLE,
                lazy("You have 11. Even against a 9, that is worth a double."),
                lazy("11 is so good that it is worth a bigger bet."),
            ),
            Move(
                Action.RESCUE,
                lazy(
                    "Bad luck: you have 14, and a doubled hand cannot hit. "
                    "It wins only if the dealer busts.\n"
                    "Rescue gives the hand up, and hands you back half of your chips."
                ),
                lazy("A dealer who shows a 9 seldom busts."),
            ),
        ),
        lazy("The dealer had 19, which beats your 14.\nBy rescuing, you lost 10 chips and not 20."),
    ),
)
SPANISH = Guide(
    "spanish",
    lazy("Learn Spanish 21"),
    _THREE_HANDS,
    _SPANISH_HANDS,
    Crib(
        lazy("Bonuses for 21"),
        (
            (lazy("5 cards"), lazy("3 to 2")),
            (lazy("6 cards"), lazy("2 to 1")),
            (lazy("7 or more"), lazy("3 to 1")),
            ("6-7-8, 7-7-7", lazy("from 3 to 2")),
        ),
    ),
    lazy(
        "That is what is new in Spanish 21.\n"
        "With no 10s in the shoe, and a bonus for a long 21, it is right to hit more often "
        "than in blackjack.\n"
        "The right play can turn on how many cards you hold. If you are not sure, press Hint."
    ),
)

_FREE_BET_HANDS = (
    FirstHand(
        lazy("A free double"),
        "5C 8D 4H QS KD",
        (
            Move(
                Action.DOUBLE,
                lazy(
                    "In Free Bet, the house pays for your double when two cards make a hard "
                    "9, 10 or 11.\n"
                    "You have 9. Take the free double, even against an 8."
                ),
                lazy("This double costs you nothing."),
            ),
        ),
        lazy(
            "Your 19 beats the dealer’s 18.\n"
            "The free bet is paid as if it were yours: you risked 10 chips, and win 20!"
        ),
    ),
    FirstHand(
        lazy("A free split"),
        "9S 6H 9D QC KH 8C 2D",
        (
            Move(
                Action.SPLIT,
                lazy(
                    "Two 9s make 18, but they do better apart.\n"
                    "The house pays for the second hand of any pair except two cards worth 10."
                ),
                lazy("This split costs you nothing."),
            ),
            Move(
                Action.STAND,
                lazy("Your own chips are on this hand.\nIt has 19. That is enough."),
                lazy("19 is worth keeping."),
            ),
            Move(
                Action.STAND,
                lazy(
                    "This hand has the free bet.\nIt has 17, and the dealer’s 6 is weak, so stop."
                ),
                lazy("Let the dealer take the risk this time."),
            ),
        ),
        lazy(
            "The dealer made 18, so your 19 wins 10 chips.\n"
            "Your 17 lost, but that bet was free, and cost you nothing."
        ),
    ),
    FirstHand(
        lazy("The catch: 22"),
        "10S 5D 9H KC 7S",
        (
            Move(
                Action.STAND,
                lazy(
                    "Free bets have a price, and this hand shows it.\n"
                    "You have 19. Keep it, and watch the dealer."
                ),
                lazy("19 is worth keeping."),
            ),
        ),
        lazy(
            "The dealer made exactly 22. Here that is no bust, but a push: "
            "you keep your bet, and win nothing.\n"
            "With 23 or more, the dealer busts as usual."
        ),
    ),
)
FREE_BET = Guide(
    "free-bet",
    lazy("Learn Free Bet"),
    _THREE_HANDS,
    _FREE_BET_HANDS,
    Crib(
        lazy("What is free"),
        (
            (lazy("Double"), lazy("hard 9 to 11")),
            (lazy("Split"), lazy("all but tens")),
            (lazy("The catch"), lazy("a dealer’s 22")),
        ),
    ),
    lazy(
        "That is what is new in Free Bet.\n"
        "Take the doubles and splits that the house pays for. With two 5s you may do either, "
        "and the double is better.\n"
        "A free hand has nothing to lose, so it is played more boldly. "
        "If you are not sure, press Hint."
    ),
)

GUIDES = {guide.table: guide for guide in (BLACKJACK, SPANISH, FREE_BET)}
