"""A table's rules in words: its description, the lines on its felt, and short labels."""

from bjgame import language
from bjgame.language import _, lazy, ngettext
from bjgame.rules import Rules
from bjgame.rules.choices import NO_SIDE_BET, BlackjackTakes, DoubleOn, HoleCard, Pack, Surrender
from bjgame.rules.ruleset import FREE_DOUBLE_TOTALS, OPTIONS, option
from bjgame.rules.wagers import INSURANCE_PAYS
from bjgame.text import figures

_ROOM_ON_THE_FELT = 3
_TAKES_ON_THE_FELT = {
    BlackjackTakes.ORIGINAL: lazy("ORIGINAL BETS ONLY"),
    BlackjackTakes.BUSTED_PLUS_ONE: lazy("BUSTED BETS PLUS ONE"),
    BlackjackTakes.ORIGINAL_AND_BUSTED: lazy("ORIGINAL AND BUSTED BETS"),
}
_WITH_NO_HOLE_CARD = {
    BlackjackTakes.ALL: lazy("No hole card: a dealer blackjack takes every bet."),
    BlackjackTakes.ORIGINAL: lazy("No hole card: a dealer blackjack takes original bets only."),
    BlackjackTakes.BUSTED_PLUS_ONE: lazy(
        "No hole card: a dealer blackjack takes busted bets, plus one bet."
    ),
    BlackjackTakes.ORIGINAL_AND_BUSTED: lazy(
        "No hole card: a dealer blackjack takes busted bets, and one bet from each hand left."
    ),
}


def pack(rules: Rules, *, inline: bool = True) -> str:
    """The cards in use: "6 decks", "endless pack"."""
    if isinstance(rules.decks, int):
        decks = _decks(rules.pack, rules.decks)
        return decks if rules.has_count else _("{decks}, continuous").format(decks=decks)
    if rules.pack is Pack.SPANISH:
        return _("endless Spanish pack") if inline else _("Endless Spanish pack")
    if rules.has_aces:
        return _("endless pack") if inline else _("Endless pack")
    return _("endless pack of 1 to 10") if inline else _("Endless pack of 1 to 10")


def limits(rules: Rules) -> str:
    """The smallest and largest bets: "5 to 500"."""
    least, most = figures.number(rules.min_bet), figures.number(rules.max_bet)
    return _("{least} to {most}").format(least=least, most=most)


def blackjack_pays(rules: Rules) -> str:
    """What a blackjack wins: "Blackjack pays 3 to 2"."""
    return _("Blackjack pays {odds}").format(odds=_shown(rules, "blackjack_pays"))


def felt(rules: Rules) -> tuple[str, str]:
    """The two lines printed on the table."""
    terms = [_("DEALER HITS SOFT 17") if rules.hits_soft_17 else _("DEALER STANDS ON ALL 17s")]
    if rules.player_21_wins:
        terms.append(_("PLAYER 21 ALWAYS WINS"))
    if rules.dealer_22_pushes:
        terms.append(_("DEALER 22 PUSHES"))
    if rules.offers_insurance:
        terms.append(_("INSURANCE PAYS {wins} TO 1").format(wins=INSURANCE_PAYS))
    if not rules.ties_push:
        terms.append(_("DEALER WINS TIES"))
    elif not rules.offers_insurance:
        terms.append(_("TIES PUSH"))
    if rules.charlie_cards:
        terms.append(_("{cards}-CARD CHARLIE WINS").format(cards=rules.charlie_cards))
    elif rules.refunds_after_blackjack:
        terms.append(str(_TAKES_ON_THE_FELT[rules.blackjack_takes]))
    title = _("CLOSEST TO 21 WINS")
    if rules.has_blackjack:
        wins, stake = rules.blackjack_pays.split(":")
        title = _("BLACKJACK PAYS {wins} TO {stake}").format(wins=wins, stake=stake)
    return title, "  ·  ".join(terms[:_ROOM_ON_THE_FELT])


def description(rules: Rules, *, limits: bool = True, side_bets: bool = True) -> list[str]:
    """How a table plays, a sentence to a rule."""
    keys = [each.key for each in OPTIONS if side_bets or not each.lines]
    if rules.plays_for_chips and not limits:
        keys.remove("stakes")
    return [said for key in keys if (said := sentence(rules, key))]


def sentence(rules: Rules, key: str) -> str:
    """What a table's description says of one rule; nothing where it has no effect."""
    rule, value = option(key), getattr(rules, key)
    if not rule.matters(rules):
        return ""
    if key in _OF_SEVERAL_RULES:
        return _OF_SEVERAL_RULES[key](rules)
    if rule.lines and value != NO_SIDE_BET:
        *others, last = value.split("-")
        pays = _("{bet} pays {others} or {last} to 1.") if others else _("{bet} pays {last} to 1.")
        return pays.format(bet=rule.label, others=language.listed(others), last=last)
    return rule.says.get(value, "").format(value=value)


def _shown(rules: Rules, key: str) -> str:
    return option(key).show(getattr(rules, key))


def _decks(pack: Pack, number: int) -> str:
    if pack is Pack.SPANISH:
        decks = ngettext("{number} Spanish deck", "{number} Spanish decks", number)
    else:
        decks = ngettext("{number} deck", "{number} decks", number)
    return decks.format(number=number)


def _shoe(rules: Rules) -> str:
    if not isinstance(rules.decks, int):
        return _("An endless pack.") if rules.has_aces else _("An endless pack of 1 to 10.")
    decks = _decks(rules.pack, rules.decks)
    if not rules.has_count:
        return _("{decks} in a continuous shuffler.").format(decks=decks)
    if rules.shuffle_below < 2:
        return _("{decks}, dealt to the last card.").format(decks=decks)
    return ngettext(
        "{decks}, shuffled when fewer than {number} card is left.",
        "{decks}, shuffled when fewer than {number} cards are left.",
        rules.shuffle_below,
    ).format(decks=decks, number=rules.shuffle_below)


def _stakes(rules: Rules) -> str:
    if rules.plays_for_chips:
        return _("Bets are {limits}.").format(limits=limits(rules))
    return _("A round is worth a point.")


def _blackjack(rules: Rules) -> str:
    if rules.has_blackjack:
        return _("Blackjack pays {odds}.").format(odds=_shown(rules, "blackjack_pays"))
    return _("A two-card 21 is an ordinary 21.")


def _hole_card(rules: Rules) -> str:
    if not rules.has_blackjack:
        return ""
    if rules.peeks:
        return _("The dealer checks for blackjack before you play.")
    if rules.hole_card is HoleCard.HIDDEN:
        if rules.blackjack_takes is BlackjackTakes.ALL:
            return _("No check for blackjack: a dealer blackjack takes every bet.")
        return _("No check for blackjack: a dealer blackjack takes original bets only.")
    return str(_WITH_NO_HOLE_CARD[rules.blackjack_takes])


def _twenty_one(rules: Rules) -> str:
    if not rules.player_21_wins:
        return ""
    if rules.has_blackjack:
        return _("Your 21 wins at once, and your blackjack beats the dealer’s.")
    return _("Your 21 wins at once.")


def _free_bets(rules: Rules) -> str:
    if not rules.free_bets:
        return ""
    if not rules.offers_double:
        return _("You split free, except ten-values.")
    lowest = min(total for total in FREE_DOUBLE_TOTALS if rules.may_double(total, False, False))
    if rules.offers_split:
        free = _(
            "You split free, except ten-values, and double free on two-card hard {lowest} to 11."
        )
    else:
        free = _("You double free on two-card hard {lowest} to 11.")
    return free.format(lowest=lowest)


def _double(rules: Rules) -> str:
    if not rules.offers_double:
        has_more = rules.offers_split or rules.offers_surrender
        return _("No doubling.") if has_more else _("Hit or stand, nothing else.")
    if rules.double_on is DoubleOn.ANY:
        hands = _("any number of cards") if rules.double_any_cards else _("any two cards")
    else:
        hard = (
            _("hard {totals} in any number of cards")
            if rules.double_any_cards
            else _("hard {totals}")
        )
        hands = hard.format(totals=_shown(rules, "double_on"))
    if not rules.offers_split:
        return _("Double on {hands}.").format(hands=hands)
    if rules.double_after_split:
        return _("Double on {hands}, after a split too.").format(hands=hands)
    return _("Double on {hands}, but not after a split.").format(hands=hands)


def _split(rules: Rules) -> str:
    if not rules.offers_split:
        return ""
    if not rules.has_room_to_resplit_aces:
        return _("Split to {number} hands.").format(number=rules.max_hands)
    if rules.resplit_aces:
        return _("Split to {number} hands, aces again too.").format(number=rules.max_hands)
    return _("Split to {number} hands, aces only once.").format(number=rules.max_hands)


def _surrender(rules: Rules) -> str:
    if not rules.offers_surrender:
        return ""
    is_early = rules.surrenders_early and rules.has_blackjack
    if rules.surrender is Surrender.EARLY_EXCEPT_ACE and rules.has_aces:
        if is_early:
            return _("You may surrender early for half the bet, but not against an ace.")
        return _("You may surrender for half the bet, but not against an ace.")
    if is_early:
        return _("You may surrender early for half the bet.")
    return _("You may surrender for half the bet.")


# These sentences turn on more than their own rule's value. The others are with their rules.
_OF_SEVERAL_RULES = {
    "decks": _shoe,
    "stakes": _stakes,
    "blackjack_pays": _blackjack,
    "hole_card": _hole_card,
    "player_21_wins": _twenty_one,
    "free_bets": _free_bets,
    "double_on": _double,
    "max_hands": _split,
    "surrender": _surrender,
}
