"""A table's description, as the chooser and the editor show it."""

import functools

from bjgame.gui.ui.scrolling import Paragraph
from bjgame.odds.side_bets import side_bet_edge
from bjgame.rules import Rules, side_bets
from bjgame.rules.declarations import option
from bjgame.rules.wagers import WagerKind
from bjgame.text import figures, table_terms


@functools.lru_cache(maxsize=16)
def side_edge(rules: Rules, kind: WagerKind) -> float:
    """A side bet's house edge off the top, kept from frame to frame."""
    return side_bet_edge(rules, kind)


def described(rules: Rules) -> list[Paragraph]:
    """A sentence to a rule, and what each side bet costs."""
    costs = {
        option(kind).sentence(rules): f" {figures.edge(side_edge(rules, kind)).capitalize()}."
        for kind in side_bets.offered(rules)
    }
    return [Paragraph(line + costs.get(line, "")) for line in table_terms.description(rules)]
