"""The earlier names of what is now in `plans`."""

from bjgame.counting.plan import Plan
from bjgame.counting.plan import first_plan as first_plan
from bjgame.play import plans
from bjgame.play.plans import keep_plan as keep_plan
from bjgame.play.plans import plan_under as plan_under
from bjgame.rules import Rules
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.tables import Table


def kept_plan(save: Save, table_key: str, rules: Rules | None = None) -> Plan | None:
    """As `plan_at`."""
    if rules is None:
        return save.get(stored.PLANS[table_key])
    return plans.plan_at(save, Table(table_key, rules))
