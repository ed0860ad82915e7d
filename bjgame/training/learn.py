"""Five hands for somebody who has never played, and what to say at each step of them."""

from typing import NamedTuple

from bjgame.rules import Action, Round, Shoe, table

_BET = 10


class Move(NamedTuple):
    """The one play that is lit, why, and a kind word for any other."""

    play: Action
    words: str
    instead: str


class FirstHand(NamedTuple):
    """`cards` are in dealing order. The `ending` tells what the dealer did, and why."""

    title: str
    cards: str
    moves: tuple[Move, ...]
    ending: str

    def deal(self) -> Round:
        """The hand, dealt by the rules of the table where chips are first played for."""
        return Round(table("vegas"), Shoe.stacked(self.cards), _BET)


FIRST_HANDS = (
    FirstHand(
        "Hit: take a card",
        "5H 7S 3C 10D KH",
        (
            Move(
                Action.HIT,
                "Get closer to 21 than the dealer, without going over.\n"
                "Your cards are the bottom two. 5 and 3 make 8.\n"
                "That is a long way from 21, so take another card.",
                "8 is too small to keep.",
            ),
            Move(
                Action.STAND,
                "A king is worth 10, so now you have 18.\nThat is close to 21. Time to stop.",
                "Most cards would take 18 over 21.",
            ),
        ),
        "The dealer turned over the hidden card: 7 and 10 make 17.\n"
        "The dealer must always stop at 17 or more.\nYour 18 is closer to 21, so you win!",
    ),
    FirstHand(
        "Stand: stop there",
        "10C 6D 4H QS 9C",
        (
            Move(
                Action.STAND,
                "You have 14. A big card would take you over 21. That is a bust, and it loses.\n"
                "The dealer shows a 6, and often busts from there.\nSo stop, and wait.",
                "Let the dealer take the risk this time.",
            ),
        ),
        "The dealer had 16, and with less than 17 must always take a card.\n"
        "The 9 made 25. That is a bust, so you win!",
    ),
    FirstHand(
        "An ace is 11 or 1",
        "AS 9H 5D 10S 8C 6H",
        (
            Move(
                Action.HIT,
                "An ace is 11 when that fits. So ace and 5 make 16.\n"
                "This is called a soft hand. One card cannot bust it: the ace can become 1.",
                "A card cannot bust a soft hand.",
            ),
            Move(
                Action.HIT,
                "16 and 8 would be too many, so your ace turned into 1. You have 14.\n"
                "The dealer’s 9 is a strong card. You need more.",
                "14 will not often beat a 9.",
            ),
            Move(Action.STAND, "Now you have 20. That is very good!", "20 is worth keeping."),
        ),
        "The dealer had 19, and had to stop.\nYour 20 is closer to 21, so you win!",
    ),
    FirstHand(
        "Double: bet more",
        "6C 5S 5H 7D 9D 6S",
        (
            Move(
                Action.DOUBLE,
                "You have 11, a great start. The dealer’s 5 is a weak card.\n"
                "Double makes your bet twice as big. You get just one more card.",
                "11 is so good that it is worth a bigger bet.",
            ),
        ),
        "Your one card made 20.\nThe dealer had 12, so had to take a card, and stopped at 18.\n"
        "You doubled, so you win twice as much!",
    ),
    FirstHand(
        "Split: make two hands",
        "8S 7H 8D KC 10H AC",
        (
            Move(
                Action.SPLIT,
                "Two 8s make 16, which is a poor hand.\n"
                "When your two cards match, you may split them into two hands. "
                "Each has its own bet.",
                "Two 8s do better apart.",
            ),
            Move(
                Action.STAND,
                "Play the hand in the gold ring first.\nIt got a 10, and has 18. That is enough.",
                "18 is worth keeping.",
            ),
            Move(
                Action.STAND,
                "Your other hand got an ace, worth 11.\nThat makes 19. Keep it too.",
                "19 is worth keeping.",
            ),
        ),
        "The dealer had 17, and had to stop.\nYour 18 and your 19 both win!",
    ),
)
FAREWELL = (
    "That is all you need to play.\n"
    "An ace with a card worth 10, as your first two cards, is a blackjack. It wins extra chips.\n"
    "Even right plays sometimes lose. If you are not sure what to do, press Hint."
)
