"""Kellarirotat's rules on a bare table, with no board and no screens."""

import pytest

from zontorn.core import actions
from zontorn.core.refusal import Refused
from zontorn.games import new_table
from zontorn.games.kellarirotat import care, deeds, locks, melee, scene
from zontorn.games.kellarirotat.rules import (
    FIELDS,
    FIRST_WINS,
    HOUR,
    MINUTE,
    SECOND,
    STATES,
    watch_of,
)

SUSAN, BOB = 1, 2
AIMED = deeds.SHOTS.index("aimed")


@pytest.fixture
def table():
    table = new_table("kellarirotat", ["Susan", "Bob"])
    table.do(care.sheet, SUSAN, [[FIELDS.index("body"), 4], [FIELDS.index("armour"), 2]])
    return table


def wait(table, ms):
    watch_of(table).now += ms


def condition(table, seat):
    one = scene.character(table, seat)
    return one.body(), STATES[one.state()]


def test_the_books_three_aimed_shots(table):
    for expected in [(3, "fit"), (0, "unconscious"), (-3, "dead")]:
        table.do(deeds.shot, SUSAN, AIMED)
        assert condition(table, SUSAN) == expected


def test_stun_heals_by_the_hour_but_its_third_point_never(table):
    table.do(deeds.hurt, SUSAN, 3, scene.STUN)
    for body in (2, 3, 3):
        wait(table, HOUR)
        assert condition(table, SUSAN) == (body, "fit")


def test_a_coma_kills_unless_its_cause_is_undone(table):
    table.do(deeds.shot, BOB, AIMED)
    wait(table, 2 * MINUTE - 1)
    assert condition(table, BOB) == (-1, "coma")
    wait(table, 1)
    assert condition(table, BOB) == (-1, "dead")
    table.undo()
    assert condition(table, BOB) == (2, "fit")


def test_a_lock_makes_its_victim_helpless_and_hurts_every_15_seconds(table):
    table.do(melee.attack, BOB, SUSAN)
    table.do(melee.exchange, SUSAN, [FIRST_WINS], [BOB])
    assert [scene.helpless(scene.character(table, seat)) for seat in (SUSAN, BOB)] == [True, False]
    with pytest.raises(Refused):
        table.do(locks.squeeze, BOB)
    wait(table, 15 * SECOND)
    table.do(locks.squeeze, BOB)
    assert condition(table, SUSAN) == (3, "fit")


def test_the_next_game_session_wipes_stun_and_leaves_lethal_wounds(table):
    table.do(deeds.hurt, SUSAN, 2, scene.STUN)
    table.do(deeds.hurt, SUSAN, 1, scene.LETHAL)
    table.do(actions.session)
    assert condition(table, SUSAN) == (3, "fit")


def test_a_saved_character_keeps_its_shape(table):
    saved = {"sheet:2": [5, 4, 3, 2, 1, 9, 6, 7, 8], "hurt:2": [4, 21, 0, 23, 24, 25, 26]}
    saved |= {"kr_armour:2": 9, "kr_stun:2": 2, "kr_lethal:2": 4}
    table.state.update(saved)
    bob = scene.character(table, BOB)
    assert (bob.full, bob.melee, bob.firearms, bob.aid) == (5, 3, 2, 1)
    assert (bob.weapon, bob.gun, bob.heavy, bob.armour, bob.stun, bob.lethal) == (6, 7, 8, 9, 2, 4)
    assert (bob.down, bob.due, bob.moves) == (4, 21, 23)
    assert (bob.stuns, bob.grazed, bob.aided) == (24, 25, 26)
    bob.save("hand")
    assert saved.items() <= table.state.items()
