"""Going through the open roll again, so that a correction is exact."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.core.refusal import Refused
from zontorn.core.state import ASKED, OPEN_ROLL, TRACKS, as_saved

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.core.table import Table
    from zontorn.core.types import Json, Pool

    Change = tuple[Pool, int]  # as it was asked for, before any cap
    Action = tuple[str, Json, list[Change]]  # verb and facts first
    Course = list[list[tuple[Pool, int, int]]]  # for each step: pool, before and after


class Replay:
    """The table as it was before the open roll, and what has been done since.

    A fix goes through `actions`. It works out the roll's own changes afresh, passes over earlier
    fixes, and repeats every other change as it was asked for. Then it calls `book`.
    """

    def __init__(self, table: Table, rolls: tuple[str, ...]) -> None:
        """`rolls` are the verbs that open a roll."""
        self._table = table
        self._levels: dict[Pool, int] = {}
        self.before = dict(table.ledger.state)
        self.actions: list[Action] = []  # from the roll on
        self.course: Course = []  # how the pools would have moved, for the report
        self._settled: set[Pool] = set()  # given a value since, which owes nothing to the roll
        self._touched: set[Pool] = set()
        theirs: list[Pool] = []  # those of a later player or track, which start as they were given
        self._first_moves: Course = []  # of those, in each action
        for (verb, facts, moves), undo, _ in table.ledger.steps():
            asked = ASKED in undo and self.before.get(ASKED)
            own = [(pool, new - old) for cause, pool, old, new in moves if cause != tracks.STEP]
            self._touched.update([pool for _, pool, _, _ in moves])
            self._settled.update([pool for cause, pool, _, _ in moves if cause in tracks.GIVEN])
            theirs += [
                cast("Pool", key) for key in undo if undo[key] is None and _is_pool(table, key)
            ]
            self.actions.insert(
                0, (verb, facts, [one for one in asked or own if one[0] not in theirs])
            )
            self._first_moves.insert(0, [move[1:] for move in moves if move[1] in theirs])
            self.before.update({key: old for key, old in undo.items() if key not in theirs})
            if verb in rolls and OPEN_ROLL in undo:
                return
        raise Refused("no.old_roll")

    def steps(self, fixes: tuple[str, ...]) -> Iterator[Action]:
        """The `actions`, but for those with these verbs. Each begins a list in `course`."""
        for action, first in zip(self.actions, self._first_moves):
            if action[0] not in fixes:
                self.course.append([move for move in first if move[0] not in self._levels])
                yield action

    def level(self, pool: Pool) -> int:
        return self._levels.get(pool, self.before.get(pool) or 0)

    def change(self, pool: Pool, change: int) -> None:
        """What was spent since stays spent, as far as the pool reaches."""
        if pool in self._table.state and pool not in self._settled:
            before = self.level(pool)
            after = self._levels[pool] = self._table.limited(pool, before, change)
            if self.course and (after != before or change > 0):  # a gain that was lost counts too
                self.course[-1].append(as_saved(pool, before, after))

    def advance(self) -> None:
        """Move the countdowns, if the roll as it now stands is a player's action roll."""
        for pool, _, _, step, _ in self.before.get(TRACKS) or ():
            if step:
                self.change(pool, step)

    def book(self, pools: list[Pool] | None = None) -> None:
        """Bring the table's pools, or only these, to where the replay has put them."""
        table = self._table
        every = self._touched | set(self._levels)
        for pool in sorted((every if pools is None else set(pools)) - self._settled):
            if pool in table.state:
                table.move(pool, self.level(pool) - table.state[pool], "fix")


def advance_afresh(table: Table, is_action_roll: bool) -> None:
    """For a game whose rolls move no pool, when a fix may have changed whose roll it is."""
    if countdowns := [pool for pool, _, _, step, _ in table.state.get(TRACKS) or () if step]:
        replay = Replay(table, table.game.THROWS)
        if is_action_roll:
            replay.advance()
        for _, _, changes in replay.steps(("fix",)):
            for pool, change in changes:
                replay.change(pool, change)
        replay.book(countdowns)


def _is_pool(table: Table, key: str) -> bool:
    counters = [prefix for _, prefix in table.game.counters(table)]
    if tracks.is_tracked(key) or key.partition(":")[0] in counters:
        return True
    return key in [pool for _, pool in table.game.pools(table)]
