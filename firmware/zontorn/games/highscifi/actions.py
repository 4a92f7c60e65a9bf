"""Tests, alone or opposed. A side is [seat, pool, modifier, skilled]. Each logs its roll."""

from zontorn.core.refusal import Refused, within
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import rules, sheets
from zontorn.games.highscifi.rules import FIRST_FOE, MOST_DICE, TEST, Hit, Roll, Throw
from zontorn.games.highscifi.sheets import MODIFIER, POOL, SEAT


def roll(table: Table, sides: list[list], need: int | None) -> list:
    return keep(table, make_roll(table, TEST, sides, need))


def oppose(table: Table, side: list) -> list:
    test = open_test(table)
    if test.opposed:
        raise Refused("no.opposed")
    _check_seat(table, side[SEAT], [test.seat])
    check_side(side)
    answer = throw_side(table, side, TEST, False)
    return keep(table, Roll(TEST, None, test.sides + [answer]))


def fix(table: Table, seat: int) -> list:
    """The dice stay, and go to the seat that really threw them."""
    test = open_test(table)
    _check_seat(table, seat, [side.seat for side in test.sides[1:]])
    test.sides[0].seat = seat
    return keep(table, test)


def dive(table: Table, seat: int, diving: bool) -> list:
    table.require_present(seat)
    table.state["dive:" + str(seat)] = diving or None
    return [seat, diving]


def make_roll(table: Table, kind: str, sides: list[list], need: int | None) -> Roll:
    for index, side in enumerate(sides):
        _check_seat(table, side[SEAT], [other[SEAT] for other in sides[:index]])
        check_side(side)
    if need is not None:
        within(need, 1, MOST_DICE, "no.scifi_need")
    throws = [throw_side(table, side, kind, not index) for index, side in enumerate(sides)]
    table.state["dive:" + str(sides[0][SEAT])] = None
    return Roll(kind, need, throws)


def throw_side(table: Table, side: list, kind: str, active: bool) -> Throw:
    changes = sheets.modifiers(table.state, side[SEAT], kind, active)
    count, target = sheets.shape(side, changes)
    system = side[SEAT] == GM_SEAT and not active and kind != TEST
    return throw(table, side[SEAT], count, target, system)


def throw(table: Table, seat: int, count: int, target: int, system: bool = False) -> Throw:
    whose = "scifi.system_die" if system else "scifi.die" if seat < FIRST_FOE else "scifi.foe_die"
    faces = table.throw(count, 6, (whose, seat))
    while faces[-1] == 6 and sum(faces) < target:
        faces += table.throw(1, 6, (whose, seat))
    return Throw(seat, target, "".join(map(str, faces)))


def check_side(side: list) -> None:
    if side[POOL] < 1:
        raise Refused("no.scifi_pool")
    check_size(side[POOL], side[MODIFIER])


def check_size(pool: int, modifier: int) -> None:
    within(modifier, -MOST_DICE, MOST_DICE, "no.scifi_modifier")
    if pool + modifier > MOST_DICE:
        raise Refused("no.dice", 1, MOST_DICE)


def open_test(table: Table) -> Roll:
    test: Roll | None = rules.open_roll(table.state)
    if not test:
        raise Refused("no.roll")
    if test.kind != TEST:
        raise Refused("no.scifi_test")
    return test


def keep(table: Table, thrown: Roll | Hit) -> list:
    packed = table.state["open"] = thrown.pack()
    return packed


def _check_seat(table: Table, seat: int, others: list[int]) -> None:
    """Only the GM can be on both sides."""
    table.require_present(seat)
    if seat != GM_SEAT and seat in others:
        raise Refused("no.twice", table.name(seat))
