"""Tests, alone or opposed. Each logs its roll."""

from __future__ import annotations

from zontorn.core import tracks
from zontorn.core.refusal import Refused, within
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import rules
from zontorn.games.highscifi.rules import (
    DIVING,
    FIRST_FOE,
    MOST_DICE,
    SCIFI_ROLL,
    TEST,
    Roll,
    Throw,
)


def roll(table: Table, sides: list[rules.Side], need: int | None) -> rules.SavedRoll:
    return keep(table, make_roll(table, TEST, sides, need))


def oppose(table: Table, side: rules.Side) -> rules.SavedRoll:
    test = unopposed_test(table)
    _check_seat(table, side[0], [test.seat])
    check_side(side)
    answer = throw_side(table, side, TEST, False)
    return keep(table, Roll(TEST, None, test.sides + [answer]))


def fix(table: Table, seat: int) -> rules.SavedRoll:
    """The dice stay, and go to the seat that really threw them."""
    test = open_test(table)
    _check_seat(table, seat, [side.seat for side in test.sides[1:]])
    _hand_over(table, test.seat, seat)
    test.sides[0].seat = seat
    return keep(table, test)


def dive(table: Table, seat: int, diving: bool) -> tuple[int, bool]:
    require_living(table, seat)
    table.state[DIVING.of(seat)] = diving or None
    return as_saved(seat, diving)


def make_roll(table: Table, kind: str, sides: list[rules.Side], need: int | None) -> Roll:
    seats = [seat for seat, _, _, _ in sides]
    for index, side in enumerate(sides):
        _check_seat(table, seats[index], seats[:index])
        check_side(side)
    if need is not None:
        within(need, 1, MOST_DICE, "no.scifi_need")
    throws = [throw_side(table, side, kind, not index) for index, side in enumerate(sides)]
    table.state[DIVING.of(seats[0])] = None
    if seats[0] != GM_SEAT:
        tracks.advance(table)
    return Roll(kind, need, throws)


def throw_side(table: Table, side: rules.Side, kind: str, active: bool) -> Throw:
    seat, _, _, _ = side
    count, target = rules.shape_of(side, rules.modifiers(table.state, seat, kind, active))
    system = seat == GM_SEAT and not active and kind != TEST
    return throw(table, seat, count, target, system)


def throw(table: Table, seat: int, count: int, target: int, system: bool = False) -> Throw:
    whose = "scifi.system_die" if system else "scifi.die" if seat < FIRST_FOE else "scifi.foe_die"
    faces = table.throw(count, 6, (whose, seat))
    while faces[-1] == 6 and sum(faces) < target:
        faces += table.throw(1, 6, (whose, seat))
    return Throw(seat, target, bytes([rules.ZERO + face for face in faces]).decode())


def check_side(side: rules.Side) -> None:
    _, pool, modifier, _ = side
    if pool < 1:
        raise Refused("no.scifi_pool")
    check_size(pool, modifier)


def check_size(pool: int, modifier: int) -> None:
    within(modifier, -MOST_DICE, MOST_DICE, "no.scifi_modifier")
    if pool + modifier > MOST_DICE:
        raise Refused("no.dice", 1, MOST_DICE)


def open_test(table: Table) -> Roll:
    test = rules.unpack(table.open_roll(SCIFI_ROLL))
    if not isinstance(test, Roll) or test.kind != TEST:
        raise Refused("no.scifi_test")
    return test


def unopposed_test(table: Table) -> Roll:
    test = open_test(table)
    if test.opposed:
        raise Refused("no.opposed")
    return test


def keep(table: Table, thrown: Roll | rules.Hit) -> rules.SavedRoll:
    packed = table.state[SCIFI_ROLL] = thrown.pack()
    return packed


def require_living(table: Table, seat: int) -> None:
    table.require_present(seat)
    if rules.KILLED.of(seat) in table.state:
        raise Refused("no.dead", table.name(seat))


def _hand_over(table: Table, wrong: int, right: int) -> None:
    """A test uses up its roller's dive. A dive that has changed or lapsed since is left alone."""
    from zontorn.core.replay import Replay, advance_afresh

    advance_afresh(table, right != GM_SEAT)
    replay = Replay(table, ("roll",))
    if replay.before.get(rules.TURN) != table.state.get(rules.TURN):
        return
    changed = [facts[0] for verb, facts, _ in replay.actions if verb == "dive"]
    if wrong not in changed:
        table.state[DIVING.of(wrong)] = replay.before.get(DIVING.of(wrong))
    if right not in changed:
        table.state[DIVING.of(right)] = None


def _check_seat(table: Table, seat: int, others: list[int]) -> None:
    """Only the GM can be on both sides."""
    require_living(table, seat)
    if seat != GM_SEAT and seat in others:
        raise Refused("no.twice", table.name(seat))
