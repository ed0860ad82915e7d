"""A round told in sentences, event by event, in the order in which it happens at the table."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import assert_never

from bjgame.language import _, lazy, ngettext
from bjgame.rules import Card, Round, events
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, names
from bjgame.rules.events import Event
from bjgame.rules.seats import Spot
from bjgame.rules.settlement import Outcome
from bjgame.rules.wagers import WagerKind
from bjgame.text import labels
from bjgame.text.results import in_stakes, name_of, verdict

Lines = Iterator[str]
PAUSE = ""  # between one part of a round and the next

_SUITS = {"S": lazy("spades"), "H": lazy("hearts"), "D": lazy("diamonds"), "C": lazy("clubs")}
_RANKS = {
    "A": lazy("ace"), "1": lazy("one"), "2": lazy("two"), "3": lazy("three"), "4": lazy("four"),
    "5": lazy("five"), "6": lazy("six"), "7": lazy("seven"), "8": lazy("eight"), "9": lazy("nine"),
    "10": lazy("ten"), "J": lazy("jack"), "Q": lazy("queen"), "K": lazy("king"),
}  # fmt: skip


class Narrator:
    """Tells one round. It must be given every event, in order, since it follows the cards itself.

    Given `cards_left`, the shoe's before the deal, a table of several spots hears of the cut card.
    """

    def __init__(self, round_: Round, cards_left: int = 0) -> None:
        self._round, self._rules = round_, round_.rules
        self._spots = [_SpotStory(round_, spot) for spot in round_.spots]
        self._is_alone = self._spots[0].is_alone
        self._dealer: list[Card] = []
        self._dealer_is_playing = self._peek_ended_it = False
        self._cards_left = cards_left if self._rules.has_count and not self._is_alone else 0

    def tell(self, new_events: Iterable[Event]) -> Lines:
        """All that has just happened; then the hand that is asked about, or else the verdict."""
        for event in new_events:
            yield from self.narrate(event)
        yield from self._dealers_total()
        round_ = self._round
        if round_.is_over:
            verdicts = [verdict(round_, seat) for seat in round_.seats if seat.is_person]
            yield from (each.sentences for each in verdicts or [verdict(round_)])
            return
        if round_.phase is Phase.PLAY:
            yield from self._reach(round_.spot.number, round_.active)
        yield from self._spots[round_.spot.number].show(round_.active)

    def narrate(self, event: Event) -> Lines:
        """An event's sentence, if it needs one, after those of any hands that stood before it."""
        match event:
            case events.Shuffled():
                yield _("Shuffling")
            case events.PlayerDealt(spot, hand, card):
                if self._spots[spot].has_been_dealt:
                    yield from self._reach(spot, hand)
                yield from self._spots[spot].drew(hand, card)
                yield from self._count_card()
            case events.DealerDealt(card):
                yield from self._dealer_drew(card)
                yield from self._count_card()
            case events.HoleDealt():
                yield from self._count_card()
            case events.HoleShown(card):
                self._dealer.append(card)
                yield from self._dealers_cards()
            case events.Peeked() if self._rules.is_blackjack(self._round.dealer):
                self._peek_ended_it = True
                yield _("The dealer checks, and has a blackjack.")
            case events.Peeked():
                yield _("The dealer checks, and has no blackjack.")
            case events.WagerSettled(spot):
                yield from self._spots[spot].wager_settled(event)
            case events.Doubled(spot, hand, amount):
                yield from self._reach(spot, hand)
                yield self._spots[spot].doubled(hand, 2 * amount)
            case events.Split(spot, hand):
                yield from self._reach(spot, hand)
                yield self._spots[spot].split(hand)
            case events.PlayerFinished():
                if self._is_alone or not self._peek_ended_it:
                    yield from self._reach(len(self._spots))
            case events.HandSettled(spot, _hand, outcome):
                yield from self._dealers_total()
                is_early = self._rules.asks_early_surrender(self._round.upcard)
                if outcome is Outcome.SURRENDERED and not is_early:
                    yield from self._reach(spot)
                yield from self._spots[spot].settled(event)
            case events.Refunded(spot, net):
                yield self._spots[spot].refunded(net)
            case events.BetPlaced() | events.WagerPlaced():
                pass  # the player has just asked for it
            case _:
                assert_never(event)

    def _reach(self, spot: int, hand: int = 0) -> Lines:
        """Play has come to this hand. Standing is no event, so the ones before it are told now."""
        for number, story in enumerate(self._spots[: spot + 1]):
            yield from story.end_hands(hand if number == spot else len(story.hands))

    def _count_card(self) -> Lines:
        if self._cards_left:
            self._cards_left -= 1
            if self._rules.is_due_a_shuffle(self._cards_left):
                self._cards_left = 0
                yield _("The cut card comes out: this is the last round of the shoe.")

    def _dealer_drew(self, card: Card) -> Lines:
        if self._dealer:
            if not self._dealer_is_playing:
                yield from self._dealers_cards()
            told = _("The dealer drew the {card}")
        elif card.rank in ("A", "8"):
            told = _("The dealer has an {card} showing.")
        else:
            told = _("The dealer has a {card} showing.")
        self._dealer.append(card)
        yield told.format(card=_spoken(card))

    def _dealers_cards(self) -> Lines:
        self._dealer_is_playing = True
        yield PAUSE
        yield _("The dealer has: {cards}").format(cards=names(self._dealer))

    def _dealers_total(self) -> Lines:
        if self._dealer_is_playing:
            self._dealer_is_playing, hand = False, Hand(self._dealer)
            if hand.is_bust:
                yield _("BUST The dealer’s hand has a value of {total}").format(total=hand.total)
            else:
                yield _("The dealer’s hand has a value of {total}").format(total=hand.total)


class _SpotStory:
    """What has been told of one spot. Its `name` is "Your spot 2", "Ann", or nothing for "you".

    Alone at the table it has the voice of the Classic game, and the verdict tells its result.
    The amounts of those who are not people are left out: they are nothing to the player.
    """

    def __init__(self, round_: Round, spot: Spot) -> None:
        self.rules, self.is_person = round_.rules, spot.seat.is_person
        self.name = name_of(round_, spot.seat)
        if len(held := round_.spots_of(spot.seat)) > 1:
            label = _("{name}, spot {number}") if self.name else _("Your spot {number}")
            self.name = label.format(name=self.name, number=held.index(spot) + 1)
        self.is_alone = len(round_.spots) == 1 and not self.name
        self.hands: list[list[Card]] = [[]]
        self._ended = 0  # the hands before this one have had their endings told
        self._shown: list[Card] = []
        self._even_money: Decimal | None = None

    @property
    def has_been_dealt(self) -> bool:
        return len(self.hands) > 1 or len(self.hands[0]) > 1

    def show(self, hand: int) -> Lines:
        self._shown = list(self.hands[hand])
        yield PAUSE
        yield self._say(_("{name}: {cards}"), hand, cards=names(self._shown))

    def drew(self, hand: int, card: Card) -> Lines:
        cards = self.hands[hand]
        cards.append(card)
        if len(self.hands) > 1 or len(cards) > 2:
            is_you = not self.name and len(self.hands) == 1
            told = _("You drew the {card}") if is_you else _("{name} drew the {card}")
            yield self._say(told, hand, card=_spoken(card))
        elif len(cards) == 2 and not self.is_alone:
            total = labels.total(self.rules, Hand(cards), inline=True)
            yield self._say(_("{name}: {cards}, {total}"), hand, cards=names(cards), total=total)

    def doubled(self, hand: int, bet: Decimal) -> str:
        if self.is_alone:
            told = _("You double your bet to {amount}.")
        else:
            told = _("{name} doubles to {amount}.") if self.is_person else _("{name} doubles.")
        return self._say(told, hand, bet)

    def split(self, hand: int) -> str:
        self.hands.insert(hand + 1, [self.hands[hand].pop()])
        hands = len(self.hands)
        if self.name:
            told = ngettext(
                "{name} splits, and has {number} hand.",
                "{name} splits, and has {number} hands.",
                hands,
            )
        else:
            told = ngettext(
                "You split, and have {number} hand.", "You split, and have {number} hands.", hands
            )
        return told.format(name=self.name, number=hands)

    def end_hands(self, before: int) -> Lines:
        """How the hands before this one have ended, where that is yet to be told."""
        for hand in range(self._ended, before):
            self._ended = hand + 1
            ended = Hand(self.hands[hand], is_split=len(self.hands) > 1)
            if self.is_alone:
                if self.hands[hand] != self._shown:
                    yield from self.show(hand)
                told = _("{name} has a value of {total}")
            elif self.rules.is_blackjack(ended):
                told = _("{name} has blackjack.")
            elif self.rules.is_charlie(ended):
                told = _("{name} has a {cards}-card Charlie.")
            else:
                told = _("{name} stands on {total}.")
            yield self._say(told, hand, total=ended.total, cards=len(ended.cards))

    def settled(self, event: events.HandSettled) -> Lines:
        hand, net = event.hand, event.net + (self._even_money or 0)
        total, is_bust = Hand(self.hands[hand]).total, event.outcome is Outcome.BUST
        if is_bust or not self.is_alone:  # alone, a hand that is given up still has its value told
            self._ended = max(self._ended, hand + 1)
        if self.is_alone:
            if is_bust:
                yield PAUSE
                yield self._say(_("BUST {name} has a value of {total}"), hand, total=total)
            if len(self.hands) > 1:
                yield self._say(self._came_to(net), hand, net)
            return
        if is_bust and self.is_person:
            told = _("{name} busts with {total}, and loses {amount}.")
        elif is_bust:
            told = _("{name} busts with {total}, and loses.")
        elif event.outcome is Outcome.SURRENDERED and self.is_person:
            told = _("{name} surrenders, and loses {amount}.")
        elif event.outcome is Outcome.SURRENDERED:
            told = _("{name} surrenders, and loses.")
        elif self._even_money is not None and self.is_person:
            told = _("{name} wins {amount}, as even money.")
        else:
            told = self._came_to(net)
        yield self._say(told, hand, net, total=total)

    def wager_settled(self, event: events.WagerSettled) -> Lines:
        if event.wager is WagerKind.EVEN_MONEY:  # it is told with the hand's result
            self._even_money = event.net
            return
        if self.is_alone and not self._shown:
            yield from self.show(0)
        told, line = self._came_to(event.net), ""
        if event.wager is WagerKind.INSURANCE:
            label = _("{name}: insurance") if self.name else _("Your insurance")
        else:
            label = _("{name}: {wager} bet") if self.name else _("Your {wager} bet")
            if event.line:
                told, line = (
                    _("{name} wins {amount}: {line}."),
                    labels.line(event.line, inline=True),
                )
        name = label.format(name=self.name, wager=labels.wager(event.wager, inline=True))
        yield told.format(name=name, amount=in_stakes(self.rules, event.net), line=line)

    def refunded(self, net: Decimal) -> str:
        if not self.is_person:
            told = _("{name} gets back all but the original bet.")
        elif self.name:
            told = _("{name} gets back {amount}: original bets only.")
        else:
            told = _("You get back {amount}: original bets only.")
        return told.format(name=self.name, amount=in_stakes(self.rules, net))

    def _came_to(self, net: Decimal) -> str:
        if not net:
            return _("{name} pushes.")
        if net > 0:
            return _("{name} wins {amount}.") if self.is_person else _("{name} wins.")
        return _("{name} loses {amount}.") if self.is_person else _("{name} loses.")

    def _say(self, told: str, hand: int, amount: Decimal = Decimal(0), **fields: object) -> str:
        """A sentence about one of the hands, which is its `name`."""
        if len(self.hands) == 1:
            name = self.name or _("Your hand")
        elif self.name:
            name = _("{name}, hand {number}").format(name=self.name, number=hand + 1)
        else:
            label = _("Hand {number}") if self.is_alone else _("Your hand {number}")
            name = label.format(number=hand + 1)
        return told.format(name=name, amount=in_stakes(self.rules, amount), **fields)


def _spoken(card: Card) -> str:
    return _("{rank} of {suit}").format(rank=_RANKS[card.rank], suit=_SUITS[card.suit])
