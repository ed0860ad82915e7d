"""What a player has practised, and the hands that they have yet to learn."""

from dataclasses import dataclass, field

from bjgame.rules import Action, Rules
from bjgame.rules.actions import EARLY_SURRENDER_ANSWERS, INSURANCE_ANSWERS
from bjgame.rules.cards import PACKS, count_values, names, parse_cards
from bjgame.rules.phase import Phase
from bjgame.rules.position import Position
from bjgame.text import figures
from bjgame.text.cells import INSURANCE, Cell

TIMES_TO_KNOW = 3


@dataclass
class MissedHand:
    """A hand that was misplayed, and how many right answers are still owed for it."""

    owed: int
    cards: str
    upcard: str
    legal: tuple[Action, ...]
    hands: int


@dataclass
class Progress:
    """One drill's score. `due` maps a missed topic to its hand."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    due: dict[str, MissedHand] = field(default_factory=dict)

    def miss(self, topic: str, position: Position) -> None:
        """Note a hand that was misplayed, in a drill or at the table."""
        cards, upcard = names(position.cards), position.upcard.short_name
        legal = tuple(sorted(position.legal))
        self.due[topic] = MissedHand(TIMES_TO_KNOW, cards, upcard, legal, position.hands)

    def score(self, is_right: bool) -> None:
        """Count an answer."""
        self.asked += 1
        self.right += is_right
        self.streak = self.streak + 1 if is_right else 0

    def answer(self, topic: str, position: Position, is_right: bool) -> None:
        """Count an answer about a hand, which is known once it is right three times running."""
        self.score(is_right)
        if not is_right:
            self.miss(topic, position)
        elif topic in self.due:
            self.due[topic].owed -= 1
            if not self.due[topic].owed:
                del self.due[topic]

    def missed_hands(self, rules: Rules) -> dict[str, Position]:
        """The due hands off the top of a fresh shoe, less any that edited rules no longer deal."""
        hands = {}
        for topic, missed in self.due.items():
            *cards, upcard = shown = parse_cards(f"{missed.cards} {missed.upcard}")
            legal = frozenset(missed.legal)
            phase = Phase.INSURANCE if topic in _INSURANCE_TOPICS else Phase.PLAY
            if legal == set(EARLY_SURRENDER_ANSWERS):
                phase = Phase.EARLY_SURRENDER
            position = Position(
                rules,
                tuple(cards),
                upcard,
                legal,
                count_values(shown),
                missed.hands,
                phase=phase,
            )
            if _can_be_asked(position) and set(shown) <= set(PACKS[rules.pack]):
                hands[topic] = position
        return hands

    def to_learn(self, rules: Rules) -> str:
        """How many hands will come back, in words; empty if none will."""
        hands = len(self.missed_hands(rules))
        return f"{figures.counted(hands, 'hand')} to learn" if hands else ""


def _can_be_asked(position: Position) -> bool:
    rules, hand = position.rules, position.hand
    if position.phase is Phase.INSURANCE:
        return rules.offers_insurance
    if position.phase is Phase.EARLY_SURRENDER:
        return rules.asks_early_surrender(position.upcard)
    if rules.charlie_cards and len(hand.cards) > rules.charlie_cards:
        return False
    return position.legal <= rules.plays(hand, position.hands, position.upcard)


def topic_of(cell: Cell, play: Action) -> str:
    """What is to be learnt: one play in one cell, since a third card can change a cell's play."""
    return f"{cell.key}|{play}"


_INSURANCE_TOPICS = {topic_of(INSURANCE, answer) for answer in INSURANCE_ANSWERS}
