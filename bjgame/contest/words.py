"""A contest's terms and standings in words."""

from datetime import date

from bjgame import characters
from bjgame.contest.standings import CLOSING_ROUNDS, Standings
from bjgame.contest.terms import Scoresheet, Terms
from bjgame.language import _, ngettext
from bjgame.text import figures
from bjgame.text.results import in_stakes


def name_of(terms: Terms, seat: int) -> str:
    """What a seat is called."""
    entrant = terms.seats[seat]
    return entrant.name or _("You") if entrant.is_person else str(characters.RIVALS[entrant.face])


def day_of(sheet: Scoresheet) -> str:
    """Which tournament it is: "26 December", or "Fresh shuffles"."""
    return figures.day(date.fromisoformat(sheet.day)) if sheet.day else _("Fresh shuffles")


def aim(terms: Terms) -> str:
    """What wins."""
    if terms.targets:
        words = _("Reach {target} chips within {rounds} rounds.")
        return words.format(target=figures.amount(terms.targets[0]), rounds=terms.rounds)
    if terms.rules.plays_for_chips:
        return _("After {rounds} rounds, the most chips wins.").format(rounds=terms.rounds)
    return _("After {rounds} rounds, the most points wins.").format(rounds=terms.rounds)


def small_print(terms: Terms) -> str:
    """How it is played."""
    has_rivals, rules = len(terms.people) < len(terms.seats), terms.rules
    if not rules.plays_for_chips:
        return ""
    sentences = [
        _("Each stack starts at {chips}, and bets are {least} to {most}."),
        _("Your bankroll is not touched."),
        len(terms.seats) > 1 and _("You take turns to bet first."),
        terms.secret_last_bet and _("The last bet is made in secret."),
        terms.knock_out_every
        and ngettext(
            "The lowest stack leaves after every round.",
            "The lowest stack leaves after every {every} rounds.",
            terms.knock_out_every,
        ),
        has_rivals
        and terms.watchful_rounds
        and ngettext(
            "In the last round the rivals drop their habits and bet to win.",
            "In the last {last} rounds the rivals drop their habits and bet to win.",
            terms.watchful_rounds,
        ),
    ]
    return " ".join(map(str, filter(None, sentences))).format(
        chips=figures.amount(terms.chips),
        least=figures.amount(rules.min_bet),
        most=figures.amount(rules.max_bet),
        every=terms.knock_out_every,
        last=terms.watchful_rounds,
    )


def gap(standings: Standings, seat: int) -> str:
    """Where a person stands against the best of the others, or against the next target."""
    terms, lead = standings.terms, standings.lead(seat)
    if terms.targets:
        target = min((each for each in terms.targets if each > standings.chips[seat]), default=0)
        words = _("You are {gap} short of {target}.") if target else _("You have met the target.")
        gap = figures.chips(target - standings.chips[seat])
        return words.format(gap=gap, target=figures.amount(target))
    if len(set(standings.chips)) == 1:
        return _("All level.")
    if lead > 0:
        words, named = _("You are {gap} ahead of {rival}."), _("{name} is {gap} ahead of {rival}.")
    elif lead < 0:
        words, named = _("You are {gap} behind {rival}."), _("{name} is {gap} behind {rival}.")
    else:
        words, named = _("You are level with {rival}."), _("{name} is level with {rival}.")
    name, rival = terms.seats[seat].name, name_of(terms, standings.best_other(seat))
    return (named if name else words).format(
        name=name, gap=in_stakes(terms.rules, lead), rival=rival
    )


def news(standings: Standings, before: Standings) -> str:
    """After a round, what people should know of the next; usually nothing."""
    terms, left = standings.terms, standings.rounds_left
    if not left:
        return _("That was the last round.")
    if standings.is_final:
        return _("That settles it.")
    if not any(map(standings.is_in, terms.people)):
        return _("You are out. The rivals will play the rest at once.")
    if gone := [seat for seat in before.order if not standings.is_in(seat)]:
        return " ".join(_("{name} is out.").format(name=name_of(terms, seat)) for seat in gone)
    if terms.knock_out_every and left > 1 and not standings.number % terms.knock_out_every:
        return _("After the next round the lowest stack leaves.")
    if left <= CLOSING_ROUNDS:
        to_go = ngettext("{rounds} round to go.", "{rounds} rounds to go.", left)
        sentences = [to_go.format(rounds=left), gap(standings, _spoken_of(standings))]
        if left == CLOSING_ROUNDS and terms.rules.plays_for_chips:
            sentences.append(_("Hint now gives your chances."))
        return " ".join(sentences)
    return ""


def _spoken_of(standings: Standings) -> int:
    """The best placed of the people."""
    return next(seat for seat in standings.ranking if standings.terms.seats[seat].is_person)


def placing(standings: Standings) -> tuple[str, str]:
    """How a contest ended for the player, or else who won; then by how much."""
    terms, seat = standings.terms, _spoken_of(standings)
    if len(terms.people) > 1:
        first, second, *_rest = standings.ranking
        if standings.place(second) == 1:
            return _("First place is shared"), gap(standings, seat)
        return _("{name} wins").format(name=name_of(terms, first)), gap(standings, seat)
    place, detail = standings.place(seat), gap(standings, seat)
    if terms.targets:
        is_met = place <= len(terms.targets)
        headline = _("You finish with {chips}") if is_met else _("You fall short, with {chips}")
    elif sum(standings.place(other) == place for other in standings.seats) > 1:
        headline = _("You share {place} place")
    else:
        headline = _("You win") if place == 1 else _("You finish {place}")
    if seat in standings.knocked_out:
        detail = _("You were knocked out, with the lowest stack.")
    elif not standings.is_in(seat):
        detail = _("You went out, with less than the smallest bet of {least}.")
        detail = detail.format(least=figures.amount(terms.rules.min_bet))
    chips = figures.chips(standings.chips[seat])
    return headline.format(place=figures.ordinal(place), chips=chips), detail
