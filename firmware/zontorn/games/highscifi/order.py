"""The turn order of a fight. A fighter is a seat, or one of the GM's foes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import AWAY, as_saved
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi.rules import DIVING, FIRST_FOE, INITIATIVES, LAST_FOE, TURN

if TYPE_CHECKING:
    from zontorn.core.types import State
    from zontorn.games.highscifi.rules import Action

KEYS = [INITIATIVES.of(fighter) for fighter in range(LAST_FOE + 1)]
EVERY_FOE = list(range(FIRST_FOE, LAST_FOE + 1))


def fighters(state: State) -> list[int]:
    """Those who are here, the quickest first."""
    return [fighter for (extra, _, _), fighter in actions_in(state, 2) if not extra]


def foes(state: State) -> list[int]:
    return [fighter for fighter in fighters(state) if fighter >= FIRST_FOE]


def sitting_out(state: State, number: int) -> list[int]:
    """Those in the fight who have no action in this round."""
    return [one for one in fighters(state) if not state[KEYS[one]][0]] if number == 1 else []


def actions_in(state: State, number: int) -> list[Action]:
    """Every action of a round, in order. Without a success, a fighter has none in the first."""
    found = []
    for fighter, key in enumerate(KEYS):
        if state.get(key) and fighter not in state[AWAY]:
            successes, rank, extra = state[key]
            if successes or number > 1:
                found += [([turn, -successes, rank], fighter) for turn in range(extra + 1)]
    return sorted(found)


def now(state: State) -> tuple[int, list[Action], int] | None:
    """The round, its actions, and the index of the one that is due. None outside a fight."""
    if not state.get(TURN):
        return None
    number, due = state[TURN]
    actions = actions_in(state, number)
    for index, (position, _) in enumerate(actions):
        if position >= due:
            return number, actions, index
    actions = actions_in(state, number + 1)
    return (number + 1, actions, 0) if actions else None


def settle_round(table: Table) -> None:
    """Go on to the next round, if the last action of this one was that of somebody now gone."""
    if due := now(table.state):
        (number, _, _), (begun, _) = due, table.state[TURN]
        if number > begun:
            table.state[TURN] = as_saved(number, [])
            end_dives(table)


def end_dives(table: Table) -> None:
    for seat in range(GM_SEAT, FIRST_FOE):
        table.state[DIVING.of(seat)] = None
