"""Locks. Their actions take the seat of either the holder or the victim."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.state import as_saved
from zontorn.core.table import Table
from zontorn.games.kellarirotat import rules, scene
from zontorn.games.kellarirotat.rules import DEADLINES, LOCKS, Character

if TYPE_CHECKING:
    # The holder, the victim, whether free, and of each throw who won and any hands of the device.
    EscapeFacts = tuple[int, int, int, list[list[int]], scene.Bodies]

LOCK_SECONDS = 15


def take(holder: Character, victim: Character, even: bool) -> bool:
    """Nobody is in two locks. The holder's lead is kept, to tell when the victim has weakened."""
    table = holder.table
    if scene.is_locked(table, holder.seat) or scene.is_locked(table, victim.seat):
        return False
    table.state[LOCKS.of(holder.seat, victim.seat)] = as_saved(int(even), _lead(holder, victim))
    for one in (holder, victim):
        table.state[DEADLINES["task"].of(one.seat)] = None
    scene.start(table, "grip", victim.seat, LOCK_SECONDS)
    scene.start(table, "slip", victim.seat, LOCK_SECONDS * even)
    return True


def squeeze(table: Table, seat: int) -> tuple[int, int, scene.Bodies]:
    _, holder, victim = require(table, seat)
    scene.require_ready(table, "grip", victim)
    scene.start(table, "grip", victim, LOCK_SECONDS)
    one = scene.character(table, victim)
    scene.suffer(one, 1, scene.STUN)
    return scene.finish(table, (holder, victim), "kr_hit", one)


def escape(table: Table, seat: int, throws: list[int]) -> EscapeFacts:
    """Win two throws in a row. The device throws whatever `throws` leaves open."""
    holder, victim = may_escape(table, seat)
    free, thrown, throws = True, [], list(throws)
    for _ in range(2):
        if free:
            won, hands = rules.throw(table, throws.pop(0) if throws else rules.DEVICE)
            free = won == rules.FIRST_WINS
            thrown.append([won] + hands)
    if throws:
        raise Refused("no.kr_throws", len(thrown), len(thrown) + len(throws))
    if free:
        scene.unlock(table, holder, victim)
    else:
        scene.start(table, "slip", victim, LOCK_SECONDS)
    return scene.finish(table, (holder, victim, int(free), thrown))


def may_escape(table: Table, seat: int) -> tuple[int, int]:
    (even, lead), holder, victim = require(table, seat)
    if not even or _lead(scene.character(table, holder), scene.character(table, victim)) > lead:
        raise Refused("no.kr_escape", table.name(victim))
    scene.require_ready(table, "slip", victim)
    return holder, victim


def release(table: Table, seat: int) -> tuple[int, int, scene.Bodies]:
    _, holder, victim = require(table, seat)
    scene.unlock(table, holder, victim)
    return scene.finish(table, (holder, victim))


def _lead(holder: Character, victim: Character) -> int:
    return holder.skill(holder.melee) - victim.skill(victim.melee)


def require(table: Table, seat: int) -> tuple[rules.Grip, int, int]:
    """The lock that this seat is in, and its holder and victim."""
    table.require_player(seat)
    if not scene.is_locked(table, seat):
        raise Refused("no.kr_lock", table.name(seat))
    return scene.pairs(table, LOCKS, seat)[0]
