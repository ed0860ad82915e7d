"""The `card` command."""

import os
from pathlib import Path

from bjgame.counting.printed_card import write_card
from bjgame.counting.verdict import summary
from bjgame.play.planning import kept_plan
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.tables import Table


def card(table: Table, file: str, player: Player) -> int:
    """Write a table's card, with the plan that is kept for it if there is one."""
    with Save.reading(player.folder) as save:
        plan = kept_plan(save, table.key, table.rules) if table.rules.has_count else None
    try:
        write_card(Path(os.path.expanduser(file)), table.rules, plan)
    except OSError as error:
        raise OSError(f"{file} cannot be written: {error.strerror}") from None
    holds = f"the chart and your plan, {summary(plan)}" if plan else "the chart"
    print(f"Wrote {file}: {holds}. Open it in a browser to print it.")
    return 0
