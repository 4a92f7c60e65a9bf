"""First aid, the referee's word on wounds, and the character sheet."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.state import as_saved
from zontorn.core.table import Table
from zontorn.games.kellarirotat import rules, scene
from zontorn.games.kellarirotat.rules import DEAD, DYING, HOUR, MINUTE, OUT, STABLE, Character

RANGES = ((1, 5), (1, 5), (1, 3), (1, 3), (0, 5), (0, 9), (0, 4), (0, 2), (0, 1))  # by field


def sheet(
    table: Table, seat: int, changes: list[list[int]]
) -> tuple[int, list[list[int]], scene.Bodies]:
    """Each change is [field, value]. Armour that is set is whole again."""
    one = scene.character(table, seat)
    values = list(one.sheet)
    for field, value in changes:
        within(value, *RANGES[field], "no.range")
        values[field] = value
        if field == rules.ARMOUR:
            one.armour = value
    table.state[rules.SHEET.of(seat)] = values
    before = one.body()
    one.take_sheet(values)
    if one.down == DEAD and one.body() > before:  # so that a slip in Body can be put right
        one.down = 0
    _, _, bodies = scene.finish(table, (seat, changes), "hand", one)
    return as_saved(seat, changes, bodies if one.body() < one.full else [])


def aid(table: Table, seat: int, patient: int) -> tuple[int, int, scene.Bodies]:
    helper, one = scene.actor(table, seat), treatable(table, patient)
    if helper.skill(helper.aid) < 1:
        raise Refused("no.kr_skill", table.name(seat))
    if one.down == DYING:
        _stabilise(one)
    else:
        one.erase(1)
        one.aided = 1
    return scene.finish(table, (seat, patient), "kr_aid", one)


def treatable(table: Table, seat: int) -> Character:
    one = scene.living(table, seat)
    if one.down != DYING:
        if one.down == STABLE or one.aided or not one.stun:
            raise Refused("no.kr_aid", table.name(seat))
        if scene.pairs(table, rules.MELEES, seat):
            raise Refused("no.kr_fighting", table.name(seat))
    return one


def rouse(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    """Anybody can help the unconscious to wake."""
    one = scene.living(table, seat)
    if one.down != OUT:
        raise Refused("no.kr_out", table.name(seat))
    one.due = min(one.due, one.now + 2 * MINUTE)
    return scene.finish(table, (seat,), "kr_aid", one)


def stabilise(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    """First aid from outside the notebook, or given in time and keyed in too late."""
    one = scene.character(table, seat)
    if one.down not in (DYING, DEAD) or not rules.DEADLY < one.body() < 0:
        raise Refused("no.kr_coma", table.name(seat))
    _stabilise(one)
    return scene.finish(table, (seat,), "kr_aid", one)


def wake(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    one = scene.living(table, seat)
    if one.down != STABLE:
        raise Refused("no.kr_stable", table.name(seat))
    if one.due > one.now:
        raise Refused("no.kr_early", -((one.now - one.due) // MINUTE))
    one.erase(1 - one.body())
    return scene.finish(table, (seat,), "hand", one)


def mend(table: Table, seat: int, points: int) -> tuple[int, int, scene.Bodies]:
    """Give Body back, stun first. This alone can raise the dead."""
    one = scene.character(table, seat)
    if one.body() == one.full:
        raise Refused("no.kr_unhurt", table.name(seat))
    within(points, 1, one.full - one.body(), "no.range")
    one.erase(points)
    if one.down == DEAD:
        one.down = 0
    return scene.finish(table, (seat, points), "hand", one)


def restore(table: Table, seat: int) -> tuple[int, scene.Bodies]:
    """As at the start of the game. Seat 0 is everybody."""
    seats = [scene.character(table, seat).seat] if seat else table.players()
    characters = list(map(rules.watch_of(table).character, seats))
    for one in characters:
        one.stun = one.lethal = one.down = 0
    scene.start_afresh(characters, "hand")
    return scene.finish(table, (seat,))


def _stabilise(one: Character) -> None:
    one.down, one.due, one.moves = STABLE, one.now + 30 * MINUTE, one.now + 24 * HOUR
