"""Who says what at a table, and how each face looks, as a round's events are shown."""

import random
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from bjgame.characters import Mood, Occasion
from bjgame.game import Game
from bjgame.language import Message
from bjgame.rules import events
from bjgame.rules.cards import Card, Hand
from bjgame.rules.settlement import Outcome
from bjgame.settings import Settings

# How often an occasion is remarked on, when nobody has spoken lately.
_CHANCES: dict[Occasion, float] = {
    "greeting": 1,
    "blackjack": 0.7,
    "good_hand": 0.6,
    "pair": 0.3,
    "shuffle": 0.25,
    "bust": 0.15,
    "win": 0.06,
    "loss": 0.05,
}
_QUIET_ROUNDS = 1  # after a round in which somebody spoke
_Speakers = dict[int | None, str]  # the faces that may speak, by place
_Cue = tuple[Occasion, _Speakers]


class Sitter(NamedTuple):
    """Somebody in one of the table's seven places. People speak for themselves."""

    face: str
    place: int
    is_person: bool = False


class Remark(NamedTuple):
    """A few words from whoever is in a place. The dealer's place is None."""

    place: int | None
    words: Message


class Talk:
    """One sitting's talk. It knows only what it has been shown, so it gives nothing away."""

    def __init__(
        self, game: Game, dealer: str, settings: Settings, rng: random.Random | None = None
    ) -> None:
        self._game, self._dealer, self._settings = game, dealer, settings
        self._rng = rng or random.Random()
        self._said: set[Message] = set()
        self._has_greeted = False
        self._rounds = self._quiet_until = 0
        self.seat(())

    def seat(self, sitters: Sequence[Sitter]) -> None:
        """Start a round with these people: one for each spot, in dealing order."""
        self._sitters = sitters
        self._rounds += 1
        self._hands = [[Hand()] for _ in sitters]
        self._dealers_hand = Hand()
        self._nets: dict[int | None, Decimal] = defaultdict(Decimal)
        self._moods: dict[int | None, Mood] = {}

    def mood(self, place: int | None) -> Mood:
        """How whoever is in a place looks. The dealer, at None, is on the people's side."""
        return "calm" if self._game.aids.paced else self._moods.get(place, "calm")

    def greet(self, sitters: Sequence[Sitter] = ()) -> Remark | None:
        """A welcome from the dealer or a rival. It comes once, and nobody speaks before it."""
        if self._has_greeted:
            return None
        self._has_greeted = True
        return self._say("greeting", self._onlookers(sitters))

    def see(self, event: events.Event, aloud: bool = True) -> Remark | None:
        """Take in an event that has just been shown. One that was hurried past is not `aloud`."""
        occasion, speakers = self._follow(event) or (None, {})
        if occasion and aloud and self._has_greeted and self._rounds > self._quiet_until:
            return self._say(occasion, speakers)
        return None

    def _say(self, occasion: Occasion, speakers: _Speakers) -> Remark | None:
        is_wanted = self._settings.talk and self._game.aids.hints  # not in a lesson or the test
        if not is_wanted or self._rng.random() >= _CHANCES[occasion]:
            return None
        from bjgame.play.voices import VOICES  # not needed for the first frame

        unsaid = [
            Remark(place, words)
            for place, face in speakers.items()
            if face in VOICES
            for words in VOICES[face][occasion]
            if words not in self._said
        ]
        if not unsaid:
            return None
        remark = self._rng.choice(unsaid)
        self._said.add(remark.words)
        self._quiet_until = self._rounds + (0 if occasion == "greeting" else _QUIET_ROUNDS)
        return remark

    def _onlookers(self, sitters: Sequence[Sitter]) -> _Speakers:
        """The dealer, and the rivals who have nothing on their minds."""
        rivals = (each for each in sitters if not each.is_person)
        at_ease = (each for each in rivals if self.mood(each.place) != "sad")
        return {None: self._dealer, **{each.place: each.face for each in at_ease}}

    def _follow(self, event: events.Event) -> _Cue | None:
        """Keep up with the cards and the moods, and find what there is to remark on."""
        match event:
            case events.Shuffled():
                return "shuffle", self._onlookers(self._sitters)
            case events.PlayerDealt(spot, hand, card):
                self._hands[spot][hand].add(card)
                return self._on_card(self._sitters[spot], self._hands[spot][hand])
            case events.DealerDealt(card) | events.HoleShown(card):
                return self._on_dealers_card(card)
            case events.Split(spot, hand):
                halves = [Hand([card], is_split=True) for card in self._hands[spot][hand].cards]
                self._hands[spot][hand : hand + 1] = halves
            case events.WagerSettled(spot=spot, net=net):
                self._count(self._sitters[spot], net, shows=net > 0)
            case events.HandSettled():
                self._count(self._sitters[event.spot], event.net)
                return self._on_result(self._sitters[event.spot], event.outcome)
        return None

    def _on_card(self, sitter: Sitter, hand: Hand) -> _Cue | None:
        rules, own = self._game.rules, self._voice_of(sitter)
        if hand.is_bust:
            self._moods[sitter.place] = "sad"
            return "bust", own
        if rules.is_blackjack(hand) and not sitter.is_person:
            self._moods[sitter.place] = "glad"
            return "blackjack", own
        if not sitter.is_person:
            return None
        if hand.total == 21 or rules.is_charlie(hand):
            self._moods[sitter.place] = self._moods[None] = "glad"
            return "good_hand", self._onlookers(self._sitters)
        if hand.is_pair and hand.cards[0].rank == hand.cards[1].rank:
            return "pair", self._onlookers(self._sitters)
        return None

    def _on_dealers_card(self, card: Card) -> _Cue | None:
        self._dealers_hand.add(card)
        is_push = self._game.rules.pushes_every_hand(self._dealers_hand.total)
        if self._dealers_hand.is_bust and not is_push:
            return "bust", {None: self._dealer}
        if self._game.rules.is_blackjack(self._dealers_hand):
            return "blackjack", {None: self._dealer}
        return None

    def _on_result(self, sitter: Sitter, outcome: Outcome) -> _Cue | None:
        """Only a plain win or loss: a bust and a blackjack have had their turn."""
        spots = zip(self._sitters, self._hands, strict=True)
        if sum(len(hands) for each, hands in spots if each == sitter) > 1:
            return None
        speakers = self._voice_of(sitter)
        if [each for each in self._sitters if each.is_person] == [sitter]:
            speakers = {None: self._dealer}
        if outcome in (Outcome.HIGHER, Outcome.DEALER_BUST):
            return "win", speakers
        return ("loss", speakers) if outcome is Outcome.LOWER else None

    def _count(self, sitter: Sitter, net: Decimal, shows: bool = True) -> None:
        """Add to a round's takings. A lost side bet counts, but nobody frowns at it."""
        for place in (sitter.place, None) if sitter.is_person else (sitter.place,):
            total = self._nets[place] = self._nets[place] + net
            if shows:
                self._moods[place] = "glad" if total > 0 else "sad" if total < 0 else "calm"

    @staticmethod
    def _voice_of(sitter: Sitter) -> _Speakers:
        return {} if sitter.is_person else {sitter.place: sitter.face}
