"""The `card` command."""

import os
from pathlib import Path

from bjgame.counting.printed_card import write_card
from bjgame.counting.verdict import summary
from bjgame.language import _
from bjgame.play.plans import bring_up_to_date, plan_at
from bjgame.storage.players import Player
from bjgame.storage.save import Save
from bjgame.storage.tables import Table


def card(table: Table, file: str, player: Player) -> int:
    """Write a table's card, with the plan that is kept for it if there is one."""
    with Save.reading(player.folder) as save:
        if news := bring_up_to_date(save, table):
            print(news)
        plan = plan_at(save, table) if table.rules.has_count else None
    try:
        write_card(Path(os.path.expanduser(file)), table.rules, plan, limits=table.states_limits)
    except OSError as error:
        cause = _("{file} cannot be written: {cause}")
        raise OSError(cause.format(file=file, cause=error.strerror)) from None
    wrote = _("Wrote {file}: the chart.")
    if plan:
        wrote = _("Wrote {file}: the chart and your plan, {plan}.")
    print(
        wrote.format(file=file, plan=plan and summary(plan)), _("Open it in a browser to print it.")
    )
    return 0
