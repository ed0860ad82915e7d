"""A round told in sentences, event by event, in the order in which it happens at the table."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import assert_never

from bjgame import language
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Card, Round, events
from bjgame.rules.actions import Phase
from bjgame.rules.cards import Hand, names
from bjgame.rules.choices import BlackjackTakes
from bjgame.rules.events import Event
from bjgame.rules.seats import Spot
from bjgame.rules.settlement import BONUSES, Outcome, payout
from bjgame.rules.side_bets import SIDE_BETS
from bjgame.rules.wagers import WagerKind
from bjgame.text import labels
from bjgame.text.results import in_stakes, name_of, odds, verdict

Lines = Iterator[str]
PAUSE = ""  # between one part of a round and the next

_SUITS = {"S": lazy("spades"), "H": lazy("hearts"), "D": lazy("diamonds"), "C": lazy("clubs")}
_RANKS = {
    "A": lazy("ace"), "1": lazy("one"), "2": lazy("two"), "3": lazy("three"), "4": lazy("four"),
    "5": lazy("five"), "6": lazy("six"), "7": lazy("seven"), "8": lazy("eight"), "9": lazy("nine"),
    "10": lazy("ten"), "J": lazy("jack"), "Q": lazy("queen"), "K": lazy("king"),
}  # fmt: skip
_REFUNDS = {
    BlackjackTakes.ORIGINAL: lazy("original bets only"),
    BlackjackTakes.BUSTED_PLUS_ONE: lazy("a blackjack takes only busted bets plus one"),
    BlackjackTakes.ORIGINAL_AND_BUSTED: lazy("a blackjack takes only original and busted bets"),
}


class Narrator:
    """Tells one round. It must be given every event, in order, since it follows the cards itself.

    Given `cards_left`, the shoe's before the deal, a table of several spots hears of the cut card.
    `aloud`, it names cards in full, and leaves a lone hand's result to the verdict.
    """

    def __init__(self, round_: Round, cards_left: int = 0, *, aloud: bool = False) -> None:
        self._round, self._rules, self._aloud = round_, round_.rules, aloud
        self._spots = [_SpotStory(round_, spot, aloud) for spot in round_.spots]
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

    def turn(self) -> Lines:
        """For a listener: the hands that have stood, and the total of the one to be played."""
        round_ = self._round
        if round_.phase is Phase.PLAY:
            yield from self._reach(round_.spot.number, round_.active)
        story = self._spots[round_.spot.number]
        if len(self._spots) > 1 or len(story.hands) > 1:
            yield story.in_full(round_.active, _("{name} to play: {cards}, {total}"))
        elif len(story.hands[0]) > 2:
            yield story.in_full(0, _("{name} has a value of {total}"))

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
            case events.WagerSettled(spot, wager):
                dealer = Hand(self._dealer)
                if wager in SIDE_BETS and not self._rules.dealer_draws(
                    dealer.total, dealer.is_soft
                ):
                    yield from self._dealers_total()
                yield from self._spots[spot].wager_settled(event)
            case events.Doubled(spot, hand):
                yield from self._reach(spot, hand)
                yield self._spots[spot].doubled(event)
            case events.Split(spot, hand):
                yield from self._reach(spot, hand)
                yield from self._spots[spot].split(event)
            case events.PlayerFinished() if self._aloud and len(self._spots) == 1:
                pass  # the verdict has the totals
            case events.PlayerFinished():
                if self._is_alone or not self._peek_ended_it:
                    yield from self._reach(len(self._spots))
            case events.HandSettled(spot, hand, outcome):
                if not (self._aloud and len(self._spots) == len(self._spots[0].hands) == 1):
                    yield from self._dealers_total()
                is_early = self._rules.asks_early_surrender(self._round.upcard)
                if outcome is Outcome.SURRENDERED and not is_early:
                    yield from self._reach(spot)
                if self._spots[spot].has_won_at_once(hand) and not self._peek_ended_it:
                    yield from self._reach(spot, hand)
                told = list(self._spots[spot].settled(event))
                yield from () if self._is_left_to_the_verdict(spot, outcome) else told
            case events.Refunded(spot, net):
                yield self._spots[spot].refunded(net)
            case events.BetPlaced() | events.WagerPlaced():
                pass  # the player has just asked for it
            case _:
                assert_never(event)

    def _is_left_to_the_verdict(self, spot: int, outcome: Outcome) -> bool:
        """A bust is not, while others have yet to play."""
        people = [story for story in self._spots if story.is_person]
        is_only_hand = people == [self._spots[spot]] and len(people[0].hands) == 1
        return self._aloud and is_only_hand and not (outcome is Outcome.BUST and self._spots[1:])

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
        yield told.format(card=spoken(card))

    def _dealers_cards(self) -> Lines:
        self._dealer_is_playing = True
        yield PAUSE
        cards = spoken(*self._dealer) if self._aloud else names(self._dealer)
        yield _("The dealer has: {cards}").format(cards=cards)

    def _dealers_total(self) -> Lines:
        if self._dealer_is_playing:
            self._dealer_is_playing, hand = False, Hand(self._dealer)
            if self._rules.pushes_every_hand(hand.total):
                yield _("The dealer’s hand has a value of 22, which pushes every standing hand")
            elif hand.is_bust:
                yield _("BUST The dealer’s hand has a value of {total}").format(total=hand.total)
            else:
                yield _("The dealer’s hand has a value of {total}").format(total=hand.total)


class _SpotStory:
    """What has been told of one spot. Its `name` is "Your spot 2", "Ann", or nothing for "you".

    Alone at the table it has the voice of the Classic game, and the verdict tells its result.
    The amounts of those who are not people are left out: they are nothing to the player.
    """

    def __init__(self, round_: Round, spot: Spot, aloud: bool) -> None:
        self.rules, self.is_person = round_.rules, spot.seat.is_person
        self.name = name_of(round_, spot.seat)
        if len(held := round_.spots_of(spot.seat)) > 1:
            label = _("{name}, spot {number}") if self.name else _("Your spot {number}")
            self.name = label.format(name=self.name, number=held.index(spot) + 1)
        self.is_alone = len(round_.spots) == 1 and not self.name and not aloud
        self._aloud = aloud
        self.hands: list[list[Card]] = [[]]
        self._is_free = [False]  # for each hand
        self._ended = 0  # the hands before this one have had their endings told
        self._shown: list[Card] = []
        self._even_money: Decimal | None = None

    @property
    def has_been_dealt(self) -> bool:
        return len(self.hands) > 1 or len(self.hands[0]) > 1

    def has_won_at_once(self, hand: int) -> bool:
        return self.rules.wins_at_once(Hand(self.hands[hand]))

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
            yield self._say(told, hand, card=spoken(card))
        elif len(cards) == 2 and not self.is_alone:
            yield self.in_full(hand, _("{name}: {cards}, {total}"))

    def in_full(self, hand: int, told: str) -> str:
        cards = self.hands[hand]
        total = labels.total(self.rules, Hand(cards, is_split=len(self.hands) > 1), inline=True)
        named = spoken(*cards) if self._aloud else names(cards)
        return self._say(told, hand, cards=named, total=total)

    def doubled(self, event: events.Doubled) -> str:
        hand, bet = event.hand, 2 * event.amount
        if event.free and self.is_alone:
            told, bet = _("You double for free: the house puts up {amount}."), event.free
        elif event.free:
            told = _("{name} doubles for free.")
        elif self._is_free[hand] and self.is_person:
            told, bet = _("{name} doubles, with {amount} beside the free bet."), event.amount
        elif self.is_alone:
            told = _("You double your bet to {amount}.")
        else:
            told = _("{name} doubles to {amount}.") if self.is_person else _("{name} doubles.")
        return self._say(told, hand, bet)

    def split(self, event: events.Split) -> Lines:
        hand = event.hand
        self._is_free.insert(hand + 1, bool(event.free))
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
        yield told.format(name=self.name, number=hands)
        if event.free:
            yield self._say(_("{name} has a free bet."), hand + 1)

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
        is_rescued, is_won = event.outcome is Outcome.RESCUED, self.has_won_at_once(hand)
        if self.is_alone and is_won:
            yield from self.end_hands(hand + 1)
        # Alone, a hand that is surrendered still has its value told.
        if is_bust or is_rescued or not self.is_alone:
            self._ended = max(self._ended, hand + 1)
        if self.is_alone:
            if is_bust:
                yield PAUSE
                yield self._say(_("BUST {name} has a value of {total}"), hand, total=total)
            if len(self.hands) == 1:
                return
        if event.outcome in BONUSES:
            yield self._bonus(event)
            return
        if not event.bet and payout(self.rules, event.outcome) < 0:
            told = (
                _("{name} busts with {total}, and loses only the free bet.")
                if is_bust and not self.is_alone
                else _("{name} loses only the free bet.")
            )
        elif is_rescued and self.is_person:
            told = _("{name} takes a rescue, and loses {amount}.")
        elif is_rescued:
            told = _("{name} takes a rescue, and loses.")
        elif is_won and self.is_person:
            told = _("{name} has {total}, and wins {amount} at once.")
        elif is_won:
            told = _("{name} has {total}, and wins at once.")
        elif self.is_alone:
            told = self._came_to(net)
        elif is_bust and self.is_person:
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
        called = _("blackjack") if event.outcome is Outcome.BLACKJACK else total
        yield self._say(told, hand, net, total=called)

    def _bonus(self, event: events.HandSettled) -> str:
        if self.is_person:
            told = _("{name} wins {amount}: {bonus}, at {odds}.")
        else:
            told = _("{name} wins: {bonus}, at {odds}.")
        bonus, pays = labels.outcome(event.outcome, inline=True), odds(self.rules, event.outcome)
        return self._say(told, event.hand, event.net, bonus=bonus, odds=pays)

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
        takes = self.rules.blackjack_takes
        if self.is_person and self.name:
            told = _("{name} gets back {amount}: {rule}.")
        elif self.is_person:
            told = _("You get back {amount}: {rule}.")
        elif takes is BlackjackTakes.ORIGINAL:
            told = _("{name} gets back all but the original bet.")
        else:
            told = _("{name} gets some chips back: {rule}.")
        return told.format(name=self.name, amount=in_stakes(self.rules, net), rule=_REFUNDS[takes])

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


def spoken(*cards: Card) -> str:
    """Cards as they are said: "ten of spades, ace of hearts"."""
    name = _("{rank} of {suit}")
    return language.listed(
        name.format(rank=_RANKS[each.rank], suit=_SUITS[each.suit]) for each in cards
    )
