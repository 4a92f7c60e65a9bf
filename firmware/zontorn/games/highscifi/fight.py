"""Initiative, and the actions that move through the turn order."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.state import FOES, as_saved
from zontorn.core.table import Table
from zontorn.games.highscifi import actions, order, rules
from zontorn.games.highscifi.order import KEYS
from zontorn.games.highscifi.rules import CALLING, TURN

MOST_EXTRA_ACTIONS = 3


def initiative(
    table: Table, side: rules.Side, extra: int, afresh: bool, waiting: list[int] | None = None
) -> rules.SavedRoll:
    """One fighter's test. It joins the order that stands, unless `afresh` starts a new one.

    `waiting` are those still to be called. To let the dead join is to say that they live.
    """
    (fighter, pool, _, _), state = side, table.state
    if fighter < rules.FIRST_FOE and afresh:
        actions.require_living(table, fighter)
    elif fighter < rules.FIRST_FOE:
        table.require_present(fighter)
    actions.check_side(side)
    within(extra, 0, MOST_EXTRA_ACTIONS, "no.scifi_extra")
    if afresh or not order.now(state):
        _clear(table)
        state[TURN] = as_saved(1, [])
    throw = actions.throw_side(table, side, rules.INITIATIVE, True)
    rank = 1 + max(rank for _, rank, _ in [state.get(key) or (0, 0, 0) for key in KEYS])
    state[KEYS[fighter]] = as_saved(throw.successes(), rank, extra)
    state[rules.REFLEXES.of(fighter)] = as_saved(pool, extra)
    state[CALLING], state[rules.KILLED.of(fighter)] = waiting or None, None
    return actions.keep(table, rules.Roll(rules.INITIATIVE, None, [throw]))


def turn(table: Table, step: int) -> tuple[int, int]:
    """On to the next action, or with -1 back to the one before."""
    number, in_round, index = _now(table)
    index += step
    if not 0 <= index < len(in_round):
        number += step
        in_round = order.actions_in(table.state, number)
        if number < 1 or not in_round:
            raise Refused("no.scifi_first")
        index = 0 if step > 0 else len(in_round) - 1
        if step > 0:
            order.end_dives(table)
    table.game.close_roll(table)
    position, fighter = in_round[index]
    table.state[TURN] = as_saved(number, position)
    return as_saved(number, fighter)


def ahead(table: Table, fighter: int) -> tuple[int, int]:
    """Swap with the fighter just before, who must have as many successes."""
    before = tied_before(table, fighter)
    if before is None:
        raise Refused("no.scifi_tie")
    successes, our_rank, our_extra = table.state[KEYS[fighter]]
    _, their_rank, their_extra = table.state[KEYS[before]]
    table.state[KEYS[fighter]] = as_saved(successes, their_rank, our_extra)
    table.state[KEYS[before]] = as_saved(successes, our_rank, their_extra)
    return as_saved(fighter, before)


def drop(table: Table, fighter: int) -> int:
    _require_fighter(table, fighter)
    table.state[KEYS[fighter]] = None
    order.settle_round(table)
    return fighter


def endfight(table: Table) -> None:
    """The tracker's foes go too."""
    if FOES in table.state:
        from zontorn.core.tracker import end_fight

        end_fight(table)
    else:
        _now(table)
    _clear(table)
    order.end_dives(table)
    table.game.close_roll(table)


def tied_before(table: Table, fighter: int) -> int | None:
    fighters = _require_fighter(table, fighter)
    index = fighters.index(fighter)
    before = fighters[index - 1]
    (theirs, _, _), (ours, _, _) = table.state[KEYS[before]], table.state[KEYS[fighter]]
    return before if index and theirs == ours else None


def _require_fighter(table: Table, fighter: int) -> list[int]:
    _now(table)
    fighters = order.fighters(table.state)
    if fighter not in fighters:
        raise Refused("no.scifi_fighter")
    return fighters


def _now(table: Table) -> tuple[int, list[rules.Action], int]:
    now = order.now(table.state)
    if not now:
        raise Refused("no.scifi_fight")
    return now


def _clear(table: Table) -> None:
    table.state[TURN] = table.state[CALLING] = None
    for key in KEYS:
        table.state[key] = None
