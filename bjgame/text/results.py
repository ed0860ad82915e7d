"""Who won a round, how much and why."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple
from unicodedata import east_asian_width

from bjgame import language
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Round, Rules, events
from bjgame.rules.choices import BlackjackTakes
from bjgame.rules.seats import PlayerHand, Seat, Spot
from bjgame.rules.settlement import BONUSES, Outcome, payout
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, labels
from bjgame.text.table_terms import blackjack_pays

_LONGEST_REASON = 80
_MOST_TOTALS = 4
_WITHOUT_A_TOTAL = {
    Outcome.BUST: lazy("bust"),
    Outcome.BLACKJACK: lazy("blackjack"),
    Outcome.CHARLIE: lazy("Charlie"),
    Outcome.SURRENDERED: lazy("surrender", "how a hand ended"),
    Outcome.RESCUED: lazy("rescue", "how a hand ended"),
    Outcome.TWENTY_ONE: lazy("21"),
}
_BLACKJACK_TAKES = {
    BlackjackTakes.ORIGINAL: lazy("The dealer’s blackjack takes original bets only"),
    BlackjackTakes.BUSTED_PLUS_ONE: lazy("The dealer’s blackjack takes only busted bets plus one"),
    BlackjackTakes.ORIGINAL_AND_BUSTED: lazy(
        "The dealer’s blackjack takes only original and busted bets"
    ),
}
# Each pair is said to you, then of somebody by name.
_WHY = {
    Outcome.CHARLIE: (
        lazy("Your {cards}-card Charlie wins"),
        lazy("{name}’s {cards}-card Charlie wins"),
    ),
    Outcome.HIGHER: (
        lazy("Your {total} beats the dealer’s {dealer}"),
        lazy("{name}’s {total} beats the dealer’s {dealer}"),
    ),
    Outcome.PUSH: (lazy("You both have {total}"), lazy("Both have {total}")),
    Outcome.TIE_LOST: (
        lazy("You both have {total}, and the dealer wins ties"),
        lazy("Both have {total}, and the dealer wins ties"),
    ),
    Outcome.LOWER: (
        lazy("The dealer’s {dealer} beats your {total}"),
        lazy("The dealer’s {dealer} beats {name}’s {total}"),
    ),
    Outcome.BUST: (lazy("You bust with {total}"), lazy("{name} busts with {total}")),
    Outcome.SURRENDERED: (
        lazy("You surrendered half your bet"),
        lazy("{name} surrendered half the bet"),
    ),
    Outcome.RESCUED: (
        lazy("You rescued half of your doubled bet"),
        lazy("{name} rescued half of the doubled bet"),
    ),
    Outcome.TWENTY_ONE: (lazy("Your 21 wins at once"), lazy("{name}’s 21 wins at once")),
}


class Verdict(NamedTuple):
    """Who won and how much, then why. Each stands alone, as on a banner."""

    headline: str
    reason: str

    @property
    def sentences(self) -> str:
        """Both, as running text."""
        return _("{headline}. {reason}.").format(headline=self.headline, reason=self.reason)


def in_stakes(rules: Rules, value: Decimal) -> str:
    """An amount, without its sign, in what the table plays for: "20 chips", "a point"."""
    return figures.chips(value) if rules.plays_for_chips else figures.points(value)


def name_of(round_: Round, seat: Seat | None) -> str:
    """What a seat is called: its own name, "Player 2" for company, or nothing for "you"."""
    if seat is None or seat.name or seat.is_person:
        return seat.name if seat else ""
    company = [each for each in round_.seats if not each.is_person]
    return _("Player {number}").format(number=company.index(seat) + 1)


def verdict(round_: Round, seat: Seat | None = None) -> Verdict:
    """What a finished round came to for a seat, or else the player, over all spots and wagers."""
    spots, name = round_.spots_of(seat), name_of(round_, seat)
    if not spots:
        sat_out = _("{name} sat this round out") if name else _("You sat this round out")
        return Verdict(sat_out.format(name=name), _dealers_hand(round_))
    own = {spot.number for spot in spots}
    settled = [e for e in round_.events if isinstance(e, events.WagerSettled) and e.spot in own]
    hands = [hand for spot in spots for hand in spot.hands]
    headline = _headline(round_.rules, name, round_.net_of(seat), len(hands) + len(settled))
    if len(spots) == 1 and any(each.wager is WagerKind.EVEN_MONEY for each in settled):
        took = _("{name} took even money") if name else _("You took even money for your blackjack")
        reason = took.format(name=name)
        settled = [each for each in settled if each.wager is not WagerKind.EVEN_MONEY]
    elif any(isinstance(e, events.Refunded) and e.spot in own for e in round_.events):
        reason = str(_BLACKJACK_TAKES[round_.rules.blackjack_takes])
    elif len(hands) == 1:
        reason = _one_hand(round_, name, hands[0])
    else:
        reason = _several_hands(round_, name, spots)
    reason = _with_wagers(round_.rules, reason, settled)
    return Verdict(headline, _with_free_bets(round_.rules, reason, hands))


def announcement(round_: Round, seat: Seat | None = None) -> Verdict:
    """The verdict as a banner has it, where a blackjack comes first."""
    net, name, spots = round_.net_of(seat), name_of(round_, seat), round_.spots_of(seat)
    if net <= 0 or not blackjack_spots(round_, seat):
        return verdict(round_, seat)
    won = in_stakes(round_.rules, net)
    if len(spots) == 1 and spots[0].staked == spots[0].bet:
        paid = (
            _("{name} wins {amount}, at {pays} to {staked}")
            if name
            else _("You win {amount}, at {pays} to {staked}")
        )
        pays, staked = round_.rules.blackjack_pays.split(":")
        return Verdict(
            _("Blackjack!"), paid.format(name=name, amount=won, pays=pays, staked=staked)
        )
    headline = _("Blackjack! {name} wins {amount}") if name else _("Blackjack! You win {amount}")
    return Verdict(headline.format(name=name, amount=won), verdict(round_, seat).reason)


def side_bet_call(wins: Sequence[events.WagerSettled]) -> Verdict:
    """Side bets as they land: the line that pays the most, then what each kind of bet has won."""
    best = max(wins, key=lambda each: each.net / each.amount)
    assert best.line
    pays = figures.amount(best.net / best.amount)
    nets: dict[WagerKind, Decimal] = defaultdict(Decimal)
    for each in wins:
        nets[each.wager] += each.net
    paid = (
        _("{wager} pays {amount}").format(wager=labels.wager(kind), amount=figures.chips(net))
        for kind, net in nets.items()
    )
    call = _("{line}! {pays} to 1").format(line=labels.line(best.line), pays=pays)
    return Verdict(call, " · ".join(paid))


def bonus_call(rules: Rules, settled: events.HandSettled) -> Verdict:
    """A 21 as it is paid at once: "Five-card 21! 3 to 2", then what it wins."""
    won = in_stakes(rules, settled.net)
    if settled.outcome is Outcome.TWENTY_ONE:
        return Verdict(_("Twenty-one!"), _("It wins {amount} at once").format(amount=won))
    call = _("{hand}! {odds}").format(
        hand=labels.outcome(settled.outcome), odds=odds(rules, settled.outcome)
    )
    return Verdict(call, _("It pays {amount}").format(amount=won))


def odds(rules: Rules, outcome: Outcome) -> str:
    """What a winning hand pays: "3 to 2"."""
    wins, stake = payout(rules, outcome).as_integer_ratio()
    return _("{wins} to {stake}").format(wins=wins, stake=stake)


def blackjack_spots(round_: Round, seat: Seat | None = None) -> list[Spot]:
    """Those of a seat's spots, or of the player's, that won with a blackjack."""
    return [spot for spot in round_.spots_of(seat) if spot.hands[0].outcome is Outcome.BLACKJACK]


def _headline(rules: Rules, name: str, net: Decimal, bets: int) -> str:
    if net > 0:
        told = _("{name} wins {amount}") if name else _("You win {amount}")
    elif net and name:
        told = _("{name} loses {amount}")
    elif net:
        told = _("You lose {amount}") if rules.plays_for_chips else _("The dealer wins {amount}")
    elif name:
        told = _("{name} pushes") if bets == 1 else _("{name} breaks even")
    else:
        told = _("Push") if bets == 1 else _("You break even")
    return told.format(name=name, amount=in_stakes(rules, net))


def _dealers_hand(round_: Round) -> str:
    dealer = round_.dealer
    if round_.rules.is_blackjack(dealer):
        return _("The dealer has blackjack")
    if round_.rules.pushes_every_hand(dealer.total):
        return _("At this table a dealer’s 22 is a push")
    if dealer.is_bust:
        return _("The dealer busts with {total}").format(total=dealer.total)
    if round_.rules.dealer_draws(dealer.total, dealer.is_soft):
        return _("The dealer had no need to draw")
    return _("The dealer has {total}").format(total=dealer.total)


def _one_hand(round_: Round, name: str, hand: PlayerHand) -> str:
    if hand.outcome is Outcome.BLACKJACK:
        if round_.rules.is_blackjack(round_.dealer):
            return _("At this table a blackjack beats the dealer’s")
        return blackjack_pays(round_.rules)
    if hand.outcome in BONUSES:
        return _("{hand} pays {odds}").format(
            hand=labels.outcome(hand.outcome), odds=odds(round_.rules, hand.outcome)
        )
    if hand.outcome is None or hand.outcome not in _WHY:
        return _dealers_hand(round_)
    total = _("blackjack") if round_.rules.is_blackjack(hand) else hand.total
    why = _WHY[hand.outcome][bool(name)]
    return why.format(name=name, total=total, dealer=round_.dealer.total, cards=len(hand.cards))


def _several_hands(round_: Round, name: str, spots: list[Spot]) -> str:
    outcomes = [(hand.outcome, hand.total) for s in spots for hand in s.hands if hand.outcome]
    kinds = {outcome for outcome, _total in outcomes}
    have_totals = bool(kinds - _WITHOUT_A_TOTAL.keys() - BONUSES.keys())
    if kinds == {Outcome.BUST}:
        return _("Every hand is bust")
    if Outcome.DEALER_22 in kinds or (round_.rules.is_blackjack(round_.dealer) and have_totals):
        return _dealers_hand(round_)
    if Outcome.DEALER_BUST in kinds and (len(spots) == 1 or len(kinds) == 1):
        return _dealers_hand(round_)
    told = _("{name}’s hands: {hands}") if name else _("Your hands: {hands}")
    hands = [_in_a_list(outcome, total) for outcome, total in outcomes]
    is_long = len(outcomes) + sum(outcome in BONUSES for outcome, _total in outcomes) > _MOST_TOTALS
    if is_long or Outcome.DEALER_BUST in kinds:
        hands = _tally([payout(round_.rules, outcome) for outcome, _total in outcomes])
    elif have_totals and name:
        told = _("{name}’s {hands} against the dealer’s {dealer}")
    elif have_totals:
        told = _("Your {hands} against the dealer’s {dealer}")
    return told.format(name=name, hands=language.listed(hands), dealer=round_.dealer.total)


def _in_a_list(outcome: Outcome, total: int) -> str:
    if outcome in BONUSES:
        return labels.outcome(outcome, inline=True)
    return str(_WITHOUT_A_TOTAL.get(outcome, total))


def _tally(payouts: list[Decimal]) -> list[str]:
    won, lost = sum(each > 0 for each in payouts), sum(each < 0 for each in payouts)
    pushed = len(payouts) - won - lost
    tally = (
        (won, ngettext("{number} won", "{number} won", won)),
        (lost, ngettext("{number} lost", "{number} lost", lost)),
        (pushed, ngettext("{number} pushed", "{number} pushed", pushed)),
    )
    return [label.format(number=number) for number, label in tally if number]


def _with_wagers(rules: Rules, reason: str, settled: list[events.WagerSettled]) -> str:
    """The reason with what each kind of wager came to or, where that is too long, their sum."""
    nets: dict[WagerKind, Decimal] = defaultdict(Decimal)
    for each in settled:
        # On one spot of several, even money is insurance like any other.
        nets[WagerKind.INSURANCE if each.wager is WagerKind.EVEN_MONEY else each.wager] += each.net
    parts = [reason]
    for kind, net in nets.items():
        told = _("{wager} pays {amount}") if net > 0 else _("{wager} loses {amount}")
        told = told if net else _("{wager} breaks even")
        parts.append(
            told.format(wager=labels.wager(kind, inline=True), amount=in_stakes(rules, net))
        )
    if len(nets) > 1 and _width(" · ".join(parts)) > _LONGEST_REASON:
        net = sum(nets.values(), Decimal(0))
        told = _("other bets pay {amount}") if net > 0 else _("other bets lose {amount}")
        told = told if net else _("other bets break even")
        parts[1:] = [told.format(amount=in_stakes(rules, net))]
    return " · ".join(parts)


def _with_free_bets(rules: Rules, reason: str, hands: list[PlayerHand]) -> str:
    """The reason with what the house's stakes came to, where there is room."""
    free = [(h.stake.free, payout(rules, h.outcome)) for h in hands if h.stake.free and h.outcome]
    if won := sum((stake * pays for stake, pays in free if pays > 0), Decimal(0)):
        winners = sum(pays > 0 for _stake, pays in free)
        told = ngettext("the free bet wins {amount}", "free bets win {amount}", winners)
    elif any(pays for _stake, pays in free):
        told = ngettext("the free bet costs nothing", "the free bets cost nothing", len(free))
    else:
        return reason
    longer = " · ".join([reason, told.format(amount=in_stakes(rules, won))])
    return longer if _width(longer) <= _LONGEST_REASON else reason


def _width(text: str) -> int:
    """A line's length in letters, where a Chinese character is as wide as two."""
    return sum(2 if east_asian_width(letter) in ("W", "F") else 1 for letter in text)
