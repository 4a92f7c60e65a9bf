"""What play needs to know of the tracker: its tracks and foes, and whose turn it is.

A track's pool is its name after a mark, such as "#Alarm", or "#skill:2" for a player's own. So an
entry in the log says by itself what it changed, and whether that was secret.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.state import FOES, ORDER, SECRET, SHOWN, TRACKS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.core.types import Fighter, Move, Pool, Track

STEP = "step"  # the cause of a countdown's move
SET, NEW = GIVEN = "set", "new"  # of a value that owes nothing to the past, and of a first one
EDITS = ("track", "untrack", "nudge")  # the verbs whose facts are a pool, which may be secret
VERBS = EDITS + ("add_foes", "strike", "line_up", "pass_turn", "end_fight", "reveal")


def is_tracked(pool: str) -> bool:
    return pool.startswith((SHOWN, SECRET))


def is_secret(pool: str) -> bool:
    return pool.startswith(SECRET)


def is_secret_roll(moves: Sequence[Move]) -> bool:
    return SECRET in [pool for _, pool, _, _ in moves]


def name_of(pool: str) -> str:
    return pool[1:].partition(":")[0]


def own_name(table: Table, pool: Pool) -> str | None:
    """The name that the group or its game gave a pool, if the language files do not name it."""
    return name_of(pool) if is_tracked(pool) else table.game.pool_name(table, pool)


def of_seat(prefix: str, seat: int) -> Pool:
    return cast("Pool", f"{prefix}:{seat}")


def listed(table: Table) -> list[Track]:
    """Every track, and then every foe."""
    return list(table.state.get(TRACKS) or ()) + list(table.state.get(FOES) or ())


def shared(table: Table) -> list[Pool]:
    """The table's tracks, as against those that each player has."""
    return [pool for pool, _, _, _, start in table.state.get(TRACKS) or () if start is None]


def counters(table: Table) -> list[tuple[str, str]]:
    """Each one's name and the start of its key: the game's own, and then the table's."""
    each = [pool for pool, _, _, _, start in table.state.get(TRACKS) or () if start is not None]
    return table.game.counters(table) + [(name_of(pool), pool) for pool in each]


def foes(table: Table, name: str | None = None) -> list[Pool]:
    """All of them, or the one or the numbered group with this name."""
    pools = [pool for pool, _, _, _, _ in table.state.get(FOES) or ()]
    if name is None:
        return pools
    return [pool for pool in pools if name in pool and name in (pool[1:], group_of(pool))]


def group_of(foe: str) -> str:
    return foe[1:].rstrip("0123456789")


def advance(table: Table) -> None:
    """Move the countdowns. A game calls this for each of a player's action rolls."""
    for pool, _, _, step, _ in table.state.get(TRACKS) or ():
        if step and (change := table.limited(pool, table.state[pool], step) - table.state[pool]):
            table.move(pool, change, STEP)


def turn_after(
    table: Table, turn: tuple[int, Fighter] | None, way: int
) -> tuple[int, Fighter] | None:
    """The round and the fighter one turn on, or back. None if nobody can act."""
    fighters = [fighter for fighter, _ in table.state.get(ORDER) or ()]
    at = fighters.index(turn[1]) + (turn[0] - 1) * len(fighters) if turn else -1
    for _ in fighters:
        at += way
        rounds, place = divmod(at, len(fighters))
        if at >= 0 and can_act(table, fighters[place]):
            return rounds + 1, fighters[place]
    return None


def can_act(table: Table, fighter: Fighter) -> bool:
    if isinstance(fighter, str):
        return any(table.state[foe] for foe in foes(table, fighter))
    return not fighter or fighter in table.present()
