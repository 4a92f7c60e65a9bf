"""What all actions share: who can act, who is tied to whom, and how an action ends."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar, TypeVarTuple, Unpack, cast

from zontorn.core.refusal import Refused, within
from zontorn.core.state import AWAY, as_saved
from zontorn.core.table import Table
from zontorn.games.kellarirotat import rules
from zontorn.games.kellarirotat.rules import DEAD, DEADLINES, LOCKS, SECOND, Character, watch_of

if TYPE_CHECKING:
    from zontorn.core.state import SeatKeys

    # The facts of every action are its numbers, a seat first, and then these: (seat, Body, state)
    # of each character that it changed.
    Bodies = list[tuple[int, int, int]]

Tie = TypeVar("Tie")
Numbers = TypeVarTuple("Numbers")

STUN, LETHAL, SHOT, EXECUTION = range(4)
MOST_DAMAGE = 9


def character(table: Table, seat: int) -> Character:
    table.require_player(seat)
    table.require_present(seat)
    return watch_of(table).character(seat)


def living(table: Table, seat: int) -> Character:
    one = character(table, seat)
    if one.down == DEAD:
        raise Refused("no.dead", table.name(seat))
    return one


def actor(table: Table, seat: int) -> Character:
    """A character who is awake and has both hands free."""
    one = living(table, seat)
    if one.down:
        raise Refused("no.kr_down", table.name(seat))
    if is_locked(table, seat):
        raise Refused("no.kr_locked", table.name(seat))
    return one


def pairs(table: Table, ties: SeatKeys[Tie], seat: int = 0) -> list[tuple[Tie, int, int]]:
    """(value, seat, seat) of the fights or locks among those present: all, or this seat's."""
    found, away = [], table.state[AWAY]
    for key, _, first, second in rules.ongoing(table.state, (ties.prefix,)):
        if seat in (0, first, second) and first not in away and second not in away:
            found.append((cast("Tie", table.state[key]), first, second))
    return sorted(found)


def is_locked(table: Table, seat: int) -> bool:
    return bool(pairs(table, LOCKS, seat))


def helpless(one: Character) -> bool:
    return bool(one.down) or any(victim == one.seat for _, _, victim in pairs(one.table, LOCKS))


def can_fight(one: Character) -> bool:
    able = not one.down and not one.immobile() and one.skill(one.melee) > 0
    return able and not is_locked(one.table, one.seat)


def require_fighter(one: Character) -> None:
    if not can_fight(one):
        raise Refused("no.kr_fight", one.table.name(one.seat))


def suffer(one: Character, points: int, kind: int) -> None:
    if one.heavy or kind == SHOT:
        stopped = min(points, one.armour)
        one.armour -= stopped
        points -= stopped
    if points and one.down == rules.STABLE:
        one.down = 0  # dying again
    lethal = points
    if points and kind == STUN:
        lethal, one.stuns = divmod(one.stuns + points, 3)
        one.stun += points - lethal
        one.aided = 0
    one.lethal += lethal


def hurt(table: Table, seat: int, points: int, kind: int) -> tuple[int, int, int, Bodies]:
    """Damage from anywhere. It is a single key on a card, so it does not wait for `deeds`."""
    one = living(table, seat)
    within(points, 1, MOST_DAMAGE, "no.range")
    suffer(one, points, kind)
    return finish(table, (seat, points, kind), "kr_hit", one)


def strike(striker: Character, victim: Character) -> None:
    suffer(victim, 1, LETHAL if striker.weapon in rules.BLADES else STUN)


def start(table: Table, kind: str, seat: int, seconds: int) -> None:
    table.state[DEADLINES[kind].of(seat)] = watch_of(table).now + seconds * SECOND


def require_ready(table: Table, kind: str, seat: int) -> None:
    time = watch_of(table)
    left = (table.state.get(DEADLINES[kind].of(seat)) or 0) - time.now
    if left > 0:
        raise Refused("no.kr_held" if time.held else "no.kr_yet", -(-left // SECOND))


def start_afresh(characters: list[Character], cause: str) -> None:
    """Armour is replaced, and all that they were in the middle of ends."""
    state, seats = characters[0].table.state, [one.seat for one in characters]
    for one in characters:
        one.moves = one.stuns = one.grazed = one.aided = 0
        one.armour = one.sheet[rules.ARMOUR]
        one.save(cause)
    for key, _, seat, other in rules.ongoing(state):
        if seat in seats or other in seats:
            state[key] = None


def recover(table: Table) -> None:
    """Between game sessions stun heals and sleepers wake."""
    everybody = list(map(watch_of(table).character, table.players()))
    for one in everybody:
        if one.down != DEAD:
            one.erase(max(one.stun, 1 - one.body()))
    start_afresh(everybody, "session")
    finish(table, ())


def unlock(table: Table, holder: int, victim: int) -> None:
    table.state[LOCKS.of(holder, victim)] = None
    table.state[DEADLINES["grip"].of(victim)] = table.state[DEADLINES["slip"].of(victim)] = None


def finish(
    table: Table, facts: tuple[Unpack[Numbers]], cause: str = "", *changed: Character
) -> tuple[Unpack[Numbers], Bodies]:
    """Save what changed. The facts gain the `Bodies` of those characters."""
    for one in changed:
        one.save(cause)
        if one.down:
            table.state[DEADLINES["task"].of(one.seat)] = None
    table.state[rules.ACTED_AT] = watch_of(table).now
    tidy(table)
    bodies = [as_saved(one.seat, one.body(), one.state()) for one in changed]
    return as_saved(*facts, bodies)


def tidy(table: Table) -> None:
    """End the locks and fights that cannot go on, and forget the deadlines that have passed."""
    state, time = table.state, watch_of(table)
    for key, kind, first, second in sorted(rules.ongoing(state)):  # locks before fights
        if kind in DEADLINES:
            if (state.get(key) or 0) <= time.now:
                state[key] = None
            continue
        one, other = time.character(first), time.character(second)
        over = other.down or first in state[AWAY] or second in state[AWAY]
        if kind == "lock" and (over or one.down or one.skill(one.melee) < 1):
            unlock(table, first, second)
        elif kind == "melee" and (over or not can_fight(one)):
            state[key] = None
