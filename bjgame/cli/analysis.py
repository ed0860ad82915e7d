"""The commands that study tables: `tables`, `odds`, `chart`, `edge` and `simulate`.

Each prints its answer and returns an exit code.
"""

import contextlib
import csv
import json
import secrets
import shutil
import sys
import textwrap
from pathlib import Path

from bjgame.cli import INTERRUPTED, reports, streams
from bjgame.language import _
from bjgame.odds import house_edge
from bjgame.odds.chart import basic_strategy
from bjgame.odds.hands import best_play
from bjgame.odds.modelled import check_modelled
from bjgame.odds.side_bets import side_bet_edge
from bjgame.odds.typed_hands import assumed_cards, position_of
from bjgame.odds.values import (
    blackjack_chance,
    bust_chance,
    dealer_chances,
    insurance_value,
    play_values,
)
from bjgame.rules import Rules, side_bets
from bjgame.rules.cards import parse_cards
from bjgame.rules.cells import Cell, card_key
from bjgame.simulation import run as simulation
from bjgame.simulation.sample import Sample
from bjgame.simulation.setup import Setup
from bjgame.simulation.workers import WorkerError
from bjgame.storage.tables import survey_tables
from bjgame.text import table_terms
from bjgame.text.hands import read_stake


def tables(folder: Path) -> int:
    """List every table in plain words, and each broken rule file with its fault."""
    found, broken = survey_tables(folder)
    width = max(20, min(shutil.get_terminal_size().columns, 100) - 4)
    for table in found:
        print(f"{table.short_name}: {table.rules.name}")
        description = textwrap.fill(" ".join(table_terms.description(table.rules)), width)
        print(textwrap.indent(description, "    "))
    print(
        "\n" + _("Your own tables are the .toml files in {folder}").format(folder=folder / "tables")
    )
    for path, cause in broken:
        streams.complain(f"{path}: {cause}")
    return 0


def odds(rules: Rules, hand: str, upcard: str, seen: str, as_json: bool) -> int:
    """The value of each play of a hand, and the chances behind them."""
    cards, is_free, doubles = read_stake(hand, rules)
    others = parse_cards([upcard, seen], suits_optional=True)
    assumed = assumed_cards(rules, cards, others, doubles)
    if assumed:
        # A free hand is led by the card that was split, and a split ace may not be played on.
        ordered = sorted(assumed, key=lambda card: is_free and card.value in (1, 10))
        cards = " ".join(card.rank for card in ordered)
    position = position_of(rules, cards, upcard, seen, is_free=is_free, doubles=doubles)
    values = play_values(position)
    insurance = None
    is_as_dealt = len(position.cards) == 2 and not is_free
    if rules.offers_insurance and position.upcard.rank == "A" and is_as_dealt:
        insurance = {
            "blackjack_chance": blackjack_chance(position),
            "value": insurance_value(position),
        }
    answer = {
        "table": rules.name,
        "hand": [card.rank for card in position.cards],
        "assumed": assumed is not None,
        "upcard": position.upcard.rank,
        "total": position.hand.total,
        "soft": position.hand.is_soft,
        "free": is_free,
        "doubles": doubles,
        "best": best_play(values),
        "values": values,
        "bust_chance": bust_chance(position),
        "dealer": dealer_chances(position),
        "insurance": insurance,
    }
    if as_json:
        print(json.dumps(answer))
    else:
        reports.show_odds(position, answer)
    return 0


def chart(rules: Rules, as_csv: bool) -> int:
    """The table's basic strategy."""
    strategy = basic_strategy(rules)
    rows = {
        row: [strategy.code(Cell(row, upcard)) for upcard in strategy.upcards]
        for row in strategy.every_row()
    }
    if as_csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(["hand", *map(card_key, strategy.upcards)])
        writer.writerows([row.key, *codes] for row, codes in rows.items())
    else:
        reports.show_chart(rules, strategy, rows)
    return 0


def edge(rules: Rules, as_json: bool) -> int:
    """The table's house edge, and that of each side bet."""
    main = house_edge(rules)
    side = {kind: side_bet_edge(rules, kind) for kind in side_bets.offered(rules)}
    if as_json:
        print(json.dumps({"table": rules.name, "house_edge": main, "side_bets": side}))
    else:
        reports.show_edge(rules, main, side)
    return 0


def simulate(rules: Rules, rounds: int, seed: int | None, jobs: int | None, as_json: bool) -> int:
    """Play many rounds. Ctrl-C ends it early, with the result so far."""
    check_modelled(rules)  # here, where a refusal is one line and not a worker's death
    seed = secrets.randbelow(10**9) if seed is None else seed
    found, code = Sample(), 0
    try:
        with (
            reports.progress_bar(rounds, hidden=as_json) as advance,
            contextlib.closing(simulation.samples(Setup(rules), seed, rounds, jobs)) as batches,
        ):
            for batch in batches:
                found += batch
                advance(batch.rounds)
    except KeyboardInterrupt:
        code = INTERRUPTED
    except WorkerError as error:
        streams.complain(error)
        code = 1
    if as_json:
        answer = {
            "table": rules.name,
            "rounds": found.rounds,
            "mean": found.mean,
            "standard_error": found.standard_error,
            "sd": found.sd,
            "seed": seed,
            "complete": found.rounds == rounds,
        }
        print(json.dumps(answer))
    else:
        reports.show_simulation(rules, found, rounds, seed)
    return code
