"""The player's statistics and drill progress, kept up to date in the save."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bjgame.coach.records import Records, Run, TrophyRecord
from bjgame.coach.tally import GradedRound, Tally
from bjgame.coach.yardstick import Misplays, Yardstick
from bjgame.counting.plan import Plan
from bjgame.language import _
from bjgame.play.plans import plan_under
from bjgame.rules import Rules
from bjgame.rules.record import PlayedRound
from bjgame.storage import stored
from bjgame.storage.history import KeptGrade
from bjgame.storage.save import Save
from bjgame.storage.tables import Table
from bjgame.training.drills.progress import Progress, lessons


class RecordBook:
    """Takes each round but practice once, in order. `Statistics` goes back for any it lacks."""

    def __init__(self, save: Save) -> None:
        self._save = save
        self.records: Records = save.get(stored.RECORDS)

    def add(self, rounds: Sequence[GradedRound], through: int) -> None:
        """Count the rounds that follow the last one counted, and all there are up to `through`."""
        if through <= self.records.through:
            return
        taken = [rebuy.after_round for rebuy in self._save.rebuys()]
        for graded in rounds:
            number = graded.played.number
            if number > self.records.through and not graded.played.record.notes.is_practice:
                self.records.add(graded, max((n for n in taken if n < number), default=0))
        self.records.through = through
        self._save.put(stored.RECORDS, self.records)

    def present_run(self) -> Run:
        """The run of the bankroll that the player has now."""
        taken = max((rebuy.after_round for rebuy in self._save.rebuys()), default=0)
        return self.records.run if self.records.run.after == taken else Run(taken)


class TrophyBook:
    """Takes each round once, in order, as the records do.

    `news` has the ids of the trophies won since this launch, until somebody takes them to tell.
    """

    def __init__(self, save: Save) -> None:
        self._save, self._before_sitting = save, save.get(stored.ROUNDS_PLAYED)
        self.record: TrophyRecord = save.get(stored.TROPHIES)
        self.news: list[str] = []

    def add(self, rounds: Sequence[GradedRound], through: int) -> None:
        """Judge the rounds that follow the last one judged, and all there are up to `through`."""
        from bjgame.coach.trophies import award  # the first frame has no need of it

        if through <= self.record.through:
            return
        for graded in rounds:
            number = graded.played.number
            if number > self.record.through and not graded.played.record.notes.is_practice:
                won = award(self.record, graded)
                self.news += won if number > self._before_sitting else []
        self.record.through = through
        self._save.put(stored.TROPHIES, self.record)


ALL_CHIPS = "all"
_PRACTICE = "practice"
_BATCH = 40


@dataclass(frozen=True, slots=True)
class Scope:
    """Rounds that are added up together: one table's, its practice, or all for the bankroll."""

    key: str
    rules: Rules

    @property
    def is_practice(self) -> bool:
        """Whether its rounds were played from a practice bankroll."""
        return self.key.startswith(f"{_PRACTICE}:")

    @property
    def name(self) -> str:
        """What the player knows it as."""
        if self.is_practice:
            return _("Practice: {table}").format(table=self.rules.title)
        return _("All casino tables") if self.key == ALL_CHIPS else self.rules.title


def scope_key(table: Table, *, is_practice: bool = False) -> str:
    """A table's scope. Its stakes are part of it, so that chips and points never mix."""
    return f"{_PRACTICE if is_practice else table.rules.stakes}:{table.key}"


def _scopes_of(played: PlayedRound) -> list[str]:
    if played.record.was_sat_out and not played.record.notes.plan:
        return []
    record = played.record
    own = scope_key(Table(played.table, record.rules), is_practice=record.notes.is_practice)
    return [own, ALL_CHIPS] if record.moves_bankroll else [own]


class Statistics:
    """Adds each round to the tallies exactly once, however long after it was played.

    Grading is slow and is left to the caller: grade what `ungraded` gives, and `add` it. The
    round's mistakes are then kept, and are part of its yardstick ever after.

    A mere reader that shows no trophies can spare itself going back through the history for them.
    """

    def __init__(self, save: Save, *, seeks_trophies: bool = True) -> None:
        self._save = save
        self._before_sitting = save.get(stored.ROUNDS_PLAYED)
        self._sitting: defaultdict[str, Tally] = defaultdict(Tally)
        self._all_time: dict[str, Tally] = {}
        self.book, self.trophies = RecordBook(save), TrophyBook(save)
        if save.path and save.get(stored.GRADES_TO_KEEP):  # a mere reader could keep none
            save.put(stored.GRADES_TO_KEEP, False)
            self._go_back_to(0)
        self._go_back_to(self.book.records.through)
        if seeks_trophies:
            self._go_back_to(self.trophies.record.through)
        self.graded = save.get(stored.GRADED)
        self._left_out = set(save.get(stored.LEFT_OUT))
        self._to_retry = set(self._left_out)
        self._none_after = self.graded
        self._already_counted = save.get(stored.ALREADY_COUNTED)
        self._already_taught = save.get(stored.ALREADY_TAUGHT)
        self.latest: GradedRound | None = None

    def _go_back_to(self, number: int) -> None:
        """Go through the history again from after a round, adding none to a tally twice."""
        save, graded = self._save, self._save.get(stored.GRADED)
        if number < graded:
            counted, scopes = save.get(stored.ALREADY_COUNTED), save.members(stored.SCOPES)
            save.put(
                stored.ALREADY_COUNTED, {key: max(graded, counted.get(key, 0)) for key in scopes}
            )
            save.put(stored.ALREADY_TAUGHT, max(graded, save.get(stored.ALREADY_TAUGHT)))
            save.put(stored.GRADED, number)

    @property
    def records(self) -> Records:
        """The player's records, as far as the rounds have been graded."""
        return self.book.records

    @property
    def rounds_waiting(self) -> int:
        """How many rounds have yet to be graded. While there are some, the tallies are partial."""
        return self._rounds_unread + len(self._to_retry)

    @property
    def rounds_left_out(self) -> int:
        """How many rounds are in no tally because grading them failed. Each launch tries again."""
        return len(self._left_out - self._to_retry)

    @property
    def _rounds_unread(self) -> int:
        return max(0, self._save.get(stored.ROUNDS_PLAYED) - max(self.graded, self._none_after))

    def ungraded(self) -> list[PlayedRound]:
        """The next few rounds that are in no tally yet."""
        if self._rounds_unread:
            if rounds := self._save.rounds_after(self.graded, _BATCH):
                return rounds
            self._none_after = self._save.get(stored.ROUNDS_PLAYED)  # the history has lost them
        rounds = []
        for number in sorted(self._to_retry):
            if found := self._save.round_numbered(number):
                rounds.append(found)
            else:
                self._to_retry.remove(number)
            if len(rounds) == _BATCH:
                break
        return rounds

    def plan_of(self, played: PlayedRound) -> Plan | None:
        """The plan that the player had when a round was dealt."""
        record = played.record
        return plan_under(self._save, stored.PLAYED_PLANS[record.notes.plan], record.rules)

    def teach(self, table_key: str, plan: Plan) -> None:
        """Note that the drill teaches a plan's indices at a table, from the next round on."""
        played = self._save.get(stored.ROUNDS_PLAYED)
        if plan != self._save.get(self._taught_before(played + 1, table_key)):
            self._save.put(stored.TAUGHT[f"{played}:{table_key}"], plan)

    def _taught_before(self, number: int, table_key: str) -> stored.Key[Plan | None]:
        members = (each.partition(":") for each in stored.TAUGHT.members_among(self._save.texts))
        times = [int(after) for after, _colon, table in members if table == table_key]
        return stored.TAUGHT[f"{max((n for n in times if n < number), default=0)}:{table_key}"]

    def yardstick_of(self, played: PlayedRound) -> Yardstick:
        """What a round is judged by: the plan, and what had been taught, when it was played."""
        taught = self._taught_before(played.number, played.table)
        return Yardstick(self.plan_of(played), plan_under(self._save, taught, played.record.rules))

    def kept_misplays(self, rounds: Sequence[PlayedRound]) -> dict[int, Misplays]:
        """The mistakes that are kept of some finished rounds, oldest first, by their numbers."""
        kept = self._save.grades(rounds[0].number - 1, rounds[-1].number) if rounds else []
        return {each.number: each.misplays for each in kept}

    def yardsticks(self, rounds: Sequence[PlayedRound]) -> dict[int, Yardstick]:
        """For some finished rounds, oldest first: each one's yardstick, with any grade it has."""
        kept = self.kept_misplays(rounds)
        return {
            each.number: replace(self.yardstick_of(each), kept=kept.get(each.number))
            for each in rounds
        }

    def add(self, rounds: Sequence[GradedRound], failed: Iterable[int] = ()) -> None:
        """Count graded rounds, oldest first, and pass over the numbered ones that `failed`."""
        latest_rules = {}
        for graded in rounds:
            played = graded.played
            if self._save.path:
                self._save.add(KeptGrade(played.number, graded.misplays))
            is_new = played.number in self._left_out or played.number > self._already_taught
            for key in _scopes_of(played):
                if not is_new and played.number <= self._already_counted.get(key, 0):
                    continue  # the history is being gone through again, for something else
                latest_rules[key] = played.record.rules
                self.tally(key).add(graded)
                if played.number > self._before_sitting:
                    self._sitting[key].add(graded)
            if is_new:
                self._teach_mistakes(graded)
            if played.number > self._before_sitting:
                self.latest = graded
            self._left_out.discard(played.number)
            self._move_past(played.number)
        for number in failed:
            if number > self._already_taught:  # an earlier one is in the tallies that were kept
                self._left_out.add(number)
            self._move_past(number)
        self.book.add(rounds, self.graded)
        self.trophies.add(rounds, self.graded)
        for key, rules in latest_rules.items():
            self._save.put(stored.TALLIES[key], self.tally(key))
            self._save.put(stored.SCOPES[key], rules)
        self._save.put(stored.GRADED, self.graded)
        self._save.put(stored.LEFT_OUT, sorted(self._left_out))

    def _move_past(self, number: int) -> None:
        self.graded = max(self.graded, number)
        self._to_retry.discard(number)

    def _teach_mistakes(self, graded: GradedRound) -> None:
        """Put a round's mistakes into its table's drills."""
        table = graded.played.table
        for drill, note in lessons(graded, self.plan_of(graded.played)):
            progress = self.progress(drill, table)
            note(progress)
            self.keep_progress(drill, table, progress)

    def tally(self, key: str, *, sitting: bool = False) -> Tally:
        """A scope's tally, for all time or since this launch."""
        if sitting:
            return self._sitting[key]
        if key not in self._all_time:
            self._all_time[key] = self._save.get(stored.TALLIES[key])
        return self._all_time[key]

    def scopes(self) -> list[Scope]:
        """Every scope that has a round, with the rules of its latest."""
        latest = self._save.members(stored.SCOPES)
        return [Scope(key, rules) for key, rules in latest.items() if rules]

    def progress(self, drill: str, table_key: str) -> Progress:
        """A copy of the progress in one drill at one table."""
        return self._save.get(stored.DRILLS[f"{drill}:{table_key}"])

    def keep_progress(self, drill: str, table_key: str, progress: Progress) -> None:
        """Store progress, to be written by the save's next commit."""
        self._save.put(stored.DRILLS[f"{drill}:{table_key}"], progress)
