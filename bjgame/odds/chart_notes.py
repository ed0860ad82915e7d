"""What a player must know to read the chart of a table with rarer rules."""

from bjgame.odds.long_hands import doubles_long_hands, length_matters
from bjgame.odds.unseen import card_worth
from bjgame.rules import Rules


def chart_notes(rules: Rules) -> tuple[str, ...]:
    """A sentence for each such rule; most tables have none."""
    notes = []
    if rules.asks_early_surrender(card_worth(rules, 10)):
        notes.append("Asked before the peek, surrender on an R and otherwise decline.")
    if rules.hit_split_aces and rules.has_aces and rules.offers_split:
        notes.append("Split aces follow the soft rows; a pair that cannot resplit is soft 12.")
    if doubles_long_hands(rules):
        notes.append("A D holds for any number of cards.")
    if rules.charlie_cards:
        notes.append(f"{rules.charlie_cards} cards without a bust win.")
    if length_matters(rules):
        notes.append("A row for a number of cards overrules its total's row.")
    return tuple(notes)
