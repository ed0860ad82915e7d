"""The plans in a save: the one plan at each table, and keeping it true to that table's rules."""

import functools
from dataclasses import replace
from functools import partial

from bjgame.counting.plan import Plan, fitted, suits
from bjgame.jobs import Reporter, Task, Worker
from bjgame.language import _, ngettext
from bjgame.rules import Rules
from bjgame.rules.declarations import HIGHEST_BET
from bjgame.storage import stored
from bjgame.storage.save import Save
from bjgame.storage.stored import Key
from bjgame.storage.tables import Table, shorthand_key
from bjgame.storage.values import State

# The window asks at every frame, and none of these values can be changed.
_remembered = functools.lru_cache(maxsize=16)


def plan_at(save: Save, table: Table) -> Plan | None:
    """The plan to play by at a table. There is none while it waits to be worked out again."""
    text, rules = save.texts.get(_key_at(save, table).name), rules_to_plan_for(table)
    plan = _within(text, rules) if _suits(text, rules) else None
    return plan if plan and plan.has_bets else None


def stored_plan(save: Save, table: Table) -> Plan | None:
    """A table's plan as it was kept, though it may be for other rules or have no bets."""
    return plan_under(save, _key_at(save, table))


def plan_under(save: Save, key: Key[Plan | None], rules: Rules | None = None) -> Plan | None:
    """Any plan in the save; given the rules of a round that was played by it, within those."""
    text = save.texts.get(key.name)
    return _within(text, rules) if rules else _read(text)


def note_plan(save: Save, table: Table) -> str:
    """Copy the plan at a table among those played by, and give its name there; "" if none."""
    return save.keep_copy(_key_at(save, table), stored.PLAYED_PLANS) if plan_at(save, table) else ""


def keep_plan(save: Save, table_key: str, plan: Plan | None) -> None:
    """Make this the plan for a table, or with None have none, and write the save."""
    save.put(stored.PLANS[table_key], plan)
    save.commit()


@_remembered
def rules_to_plan_for(table: Table) -> Rules:
    """A table's rules, with no limits on a plan's bets unless the table states some."""
    if table.states_limits:
        return table.rules
    return replace(table.rules, min_bet=1, max_bet=HIGHEST_BET)


def is_outdated(save: Save, table: Table) -> bool:
    """Whether a table's plan was made for other rules, or is still its shorthand's."""
    text = save.texts.get(_key_at(save, table).name)
    is_borrowed = stored.PLANS[table.key].name not in save.texts
    return bool(_read(text)) and (is_borrowed or not _suits(text, rules_to_plan_for(table)))


def bring_up_to_date(save: Save, table: Table) -> str:
    """Work an outdated plan out again, which takes seconds. Returns what to tell the player."""
    if not ((plan := stored_plan(save, table)) and is_outdated(save, table)):
        return ""
    plan, news = _up_to_date(plan, rules_to_plan_for(table))
    keep_plan(save, table.key, plan)
    return news


class PlanUpkeep:
    """Does the same on a worker, and tells the player through the save's notices."""

    def __init__(self, save: Save, worker: Worker) -> None:
        self._save, self._worker = save, worker
        self._work: dict[tuple[Table, Plan], Task[tuple[Plan, str]]] = {}

    def advance(self, table: Table) -> bool:
        """Start on a table's plan if it is outdated; say whether it has just been mended."""
        if not ((plan := stored_plan(self._save, table)) and is_outdated(self._save, table)):
            return False
        if (table, plan) not in self._work:
            work = partial(_up_to_date, plan, rules_to_plan_for(table))
            self._work[table, plan] = self._worker.ask_with_progress(work)
        if not (result := self._work[table, plan].result):
            return False
        del self._work[table, plan]
        plan, news = result
        keep_plan(self._save, table.key, plan)
        self._save.notices += [news] if news else []
        return True

    def task_at(self, table: Table) -> Task[tuple[Plan, str]] | None:
        """The work on a table's plan, if there is any."""
        return next((task for key, task in self._work.items() if table in key), None)


def _up_to_date(plan: Plan, rules: Rules, report: Reporter | None = None) -> tuple[Plan, str]:
    if suits(plan, rules):
        return plan, ""
    from bjgame.counting.planning import reworked  # here, since few launches need it

    plan = reworked(plan, rules, report)
    news = [_("Your plan at {table} was made for other rules, and has been worked out again.")]
    own = plan.own_indices or ()
    if plan.is_own_ramp:
        news.append(_("Your own bets are kept, within the limits: check that they still suit."))
    if any(index.is_legal(rules) for index in own):
        news.append(_("Your own indices are kept."))
    if barred := sum(not index.is_legal(rules) for index in own):
        words = ngettext(
            "{number} index that you wrote cannot be played here, and is left out.",
            "{number} indices that you wrote cannot be played here, and are left out.",
            barred,
        )
        news.append(words.format(number=barred))
    if not plan.has_bets:
        news.append(
            _("Its bankroll cannot play this game, so it is set aside until you change it.")
        )
    return plan, " ".join(news).format(table=rules.title)


def _key_at(save: Save, table: Table) -> Key[Plan | None]:
    """A table of the player's that has never had a plan takes the one kept at its shorthand."""
    key = stored.PLANS[table.key]
    if table.is_own and key.name not in save.texts:
        limited = stored.PLANS[_shorthand_key(table.rules, limits=True)]
        return limited if limited.name in save.texts else stored.PLANS[_shorthand_key(table.rules)]
    return key


_shorthand_key = _remembered(shorthand_key)


@_remembered
def _read(text: str | None) -> Plan | None:
    key = stored.PLANS[""]
    return State({key.name: text}).get(key) if text else None


@_remembered
def _within(text: str | None, rules: Rules) -> Plan | None:
    plan = _read(text)
    return plan and fitted(plan, rules)


@_remembered
def _suits(text: str | None, rules: Rules) -> bool:
    plan = _read(text)
    return plan is not None and suits(plan, rules)
