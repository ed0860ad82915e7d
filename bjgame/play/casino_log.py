"""A player's casino log beside their kept plans: which plan a visit gets, and what is imported."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from bjgame.casino_log.csv_files import Spreadsheet
from bjgame.casino_log.visits import Changes, Expectation, Visit, Visits, check_length
from bjgame.counting import planning
from bjgame.counting.plan import Plan
from bjgame.counting.verdict import summary
from bjgame.language import _, ngettext
from bjgame.play.plans import plan_at, rules_to_plan_for
from bjgame.rules import Rules, shorthand
from bjgame.rules.option import RuleError
from bjgame.storage import stored
from bjgame.storage.own_files import folded
from bjgame.storage.save import Save
from bjgame.storage.tables import Table, shorthand_key, survey_tables, table_with_key
from bjgame.storage.visits import new_id
from bjgame.text import figures


class KeptPlans:
    """The tables that a visit can name, and their plans as they are now.

    Once made it reads no save, so any thread may ask it.
    """

    def __init__(self, save: Save, folder: Path, also: Table | None = None) -> None:
        tables = [*([also] if also else []), *survey_tables(folder).playable]
        for key in stored.PLANS.members_among(save.texts):
            with suppress(RuleError):  # its file may have gone
                tables.append(table_with_key(key, folder))
        plans = {table: plan_at(save, table) for table in tables}
        self.tables = sorted(plans, key=lambda table: plans[table] is None)
        self._expectations: dict[Table, Callable[[], Expectation]] = {
            table: cache(partial(_expectation, plan, rules_to_plan_for(table)))
            for table, plan in plans.items()
            if plan
        }
        by_title = {_spelling(table.rules.title): table for table in reversed(self.tables)}
        self._by_name = by_title | {
            _spelling(name): table
            for table in reversed(self.tables)
            for name in (table.key, table.short_name, table.rules.name)
        }

    def named(self, name: str) -> Table | None:
        """The table of this name or shorthand; of several, one that has a plan."""
        return self._by_name.get(_spelling(name)) or self._by_name.get(_as_shorthand(name))

    def has_plan(self, table: Table | None) -> bool:
        """Whether a plan is kept there."""
        return table in self._expectations

    def expectation(self, table: Table | None) -> Expectation | None:
        """What a table's plan expects. For one that an earlier release kept, it takes seconds."""
        return self._expectations[table]() if table in self._expectations else None

    def with_plan(self, visit: Visit, otherwise: Table | None = None) -> Visit:
        """A visit with the plan that it has, or else its table's, or else that at `otherwise`."""
        table = self.named(visit.table)
        if visit.expectation:
            return visit
        return visit._replace(expectation=self.expectation(table) or self.expectation(otherwise))


def _spelling(name: str) -> str:
    return folded(unicodedata.normalize("NFKC", name)).removesuffix(".")


@lru_cache(maxsize=256)
def _as_shorthand(name: str) -> str:
    with suppress(RuleError):
        if shorthand.is_shorthand(name):
            return _spelling(shorthand_key(shorthand.read(name)))
    return ""


def _expectation(plan: Plan, rules: Rules) -> Expectation:
    edges = plan.edges
    if not (edges and edges.sd):
        sample = planning.sample_for_bets(planning.setup_of(rules, plan))
        edges = planning.as_simulated(plan, rules, sample).edges
    assert edges
    words = _("{plan}, bets {ramp}").format(plan=summary(plan), ramp=plan.ramp)
    return Expectation(words, round(edges.win, 4), round(edges.sd, 4))


def added(log: Visits, visits: Iterable[Visit]) -> Changes:
    """These visits as new ones, in their order; or `LogError` if the log would be too long."""
    batch = new_id()
    changes: Changes = {f"{batch}{number:05}": visit for number, visit in enumerate(visits)}
    check_length(len(log) + len(changes))
    return changes


def attached(log: Visits, plans: KeptPlans, otherwise: Table | None) -> tuple[Changes, str]:
    """Today's plans for the visits that have none, and a sentence on how many those are."""
    planned = {name: plans.with_plan(visit, otherwise) for name, visit in log.items()}
    changes: Changes = {name: visit for name, visit in planned.items() if visit != log[name]}
    words = ngettext(
        "{number} visit was given a plan.", "{number} visits were given a plan.", len(changes)
    )
    return changes, words.format(number=figures.number(len(changes)))


def imported(
    log: Visits, sheet: Spreadsheet, plans: KeptPlans, otherwise: Table | None = None
) -> tuple[Changes, str]:
    """A file's visits that the log lacks, and what to tell the player.

    Each visit in the log stands for one row, so that two like visits in a file both count.
    """
    # An export has the visits as they now are, and any other file as they were imported.
    now = [(visit.likeness, name) for name, visit in log.items()]
    then = [(visit.imported_as, name) for name, visit in log.items()]
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for likeness, name in now + then if sheet.states_plans else then + now:
        alike[likeness].append(name)
    new, matched = [], set[str]()
    for row in sheet.visits:
        table = plans.named(row.table) if row.table else otherwise
        visit = row._replace(table=table.rules.name) if table and not sheet.states_plans else row
        names = (name for each in (row, visit) for name in alike[each.likeness])
        if match := next((name for name in names if name not in matched), None):
            matched.add(match)
            continue
        visit = visit._replace(imported_as=row.likeness)
        new.append(visit if sheet.states_plans else plans.with_plan(visit, otherwise))
    words = ngettext("{number} visit was imported.", "{number} visits were imported.", len(new))
    told = [words.format(number=figures.number(len(new)))]
    if matched:
        words = ngettext(
            "{number} was in the log already.", "{number} were in the log already.", len(matched)
        )
        told.append(words.format(number=figures.number(len(matched))))
    return added(log, new), " ".join(told)
