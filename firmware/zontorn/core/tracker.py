"""The tracker in play: finding its counters, taking hits, passing the turn and revealing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.letters import fold
from zontorn.core.refusal import Refused, within
from zontorn.core.state import FOES, ORDER, ROUND, SECRET_ROLL, as_saved
from zontorn.core.table import LARGEST_POOL

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Fighter, Pool

LARGEST_INITIATIVE = 999
HIT_POINTS = "hp"  # a track for each player that has this name takes their hits


def counters(table: Table, seat: int) -> list[tuple[str, Pool]]:
    """Those that a character has."""
    found = [(name, tracks.of_seat(prefix, seat)) for name, prefix in tracks.counters(table)]
    return [(name, pool) for name, pool in found if pool in table.state]


def pools(table: Table) -> list[tuple[str, Pool]]:
    """Every pool, track, counter and foe, by its name in a script."""
    found = table.game.pools(table) + _by_name(tracks.shared(table))
    for seat in table.players():
        found += [(f"{table.name(seat)}.{name}", pool) for name, pool in counters(table, seat)]
    return found + _by_name(tracks.foes(table))


def _by_name(tracked: list[Pool]) -> list[tuple[str, Pool]]:
    return [(tracks.name_of(pool), pool) for pool in tracked]


def hit_points(table: Table, seat: int) -> Pool | None:
    own = table.game.HIT_POINTS
    for wanted in (own, HIT_POINTS):
        for name, pool in counters(table, seat):
            if fold(name) == wanted and (wanted == own or tracks.is_tracked(pool)):
                return pool
    return None


def latest_total(table: Table, discreet: bool = False) -> int | None:
    """Of the open roll, or of loose dice that were thrown since. `discreet` keeps a secret."""
    for (verb, facts, moves), _, threw in table.ledger.steps():
        if threw:
            if verb == "loose":
                return None if discreet and tracks.is_secret_roll(moves) else facts[2]
            break
    return None if discreet and SECRET_ROLL in table.state else table.game.total(table)


def nudge(table: Table, pool: Pool, change: int) -> str:
    """`give`, for a secret. It stops at either limit, since a refusal would be heard."""
    table.move(pool, min(change, LARGEST_POOL - table.state[pool]), "hand", stop=True)
    return pool


def strike(table: Table, pool: Pool, damage: int) -> str:
    """Take hit points off a foe or a character, down to none."""
    within(damage, 0, LARGEST_POOL, "no.range")
    before = table.state[pool]
    table.move(pool, -damage, "hit", stop=True)
    table.game.adjusted(table, pool, before, -damage)
    return pool


def line_up(table: Table, fighter: Fighter, initiative: int) -> tuple[Fighter, int]:
    """The highest goes first, and of equals whoever was entered first."""
    within(initiative, -LARGEST_INITIATIVE, LARGEST_INITIATIVE, "no.range")
    if not isinstance(fighter, str):
        table.require_present(fighter)
    elif not tracks.foes(table, fighter):
        raise Refused("no.track", fighter)
    order = [one for one in table.state.get(ORDER) or () if one[0] != fighter]
    entered = as_saved(fighter, initiative)
    order.insert(len([one for one in order if one[1] >= initiative]), entered)
    table.state[ORDER] = order
    return entered


def pass_turn(table: Table, back: bool = False) -> tuple[int, Fighter]:
    if ORDER not in table.state:
        raise Refused("no.order")
    turn = tracks.turn_after(table, table.state.get(ROUND), -1 if back else 1)
    if not turn:
        raise Refused("no.turn_back" if back else "no.turn")
    saved = table.state[ROUND] = as_saved(*turn)
    return saved


def end_fight(table: Table) -> None:
    if FOES not in table.state and ORDER not in table.state:
        raise Refused("no.order")
    for foe in tracks.foes(table):
        table.state[foe] = None
    table.state[FOES] = table.state[ORDER] = table.state[ROUND] = None


def reveal(table: Table) -> None:
    """Show the players the secret roll that lies there."""
    if SECRET_ROLL not in table.state:
        raise Refused("no.secret_roll")
    table.state[SECRET_ROLL] = None
