"""High Science Fiction's rules on a bare table, with no board and no screens."""

import pytest

from zontorn.core.faces import Faces
from zontorn.core.refusal import Refused
from zontorn.games import new_table
from zontorn.games.highscifi import actions, fight, harm, order, rules

GM, ADA, BO, FOE, SECOND_FOE = 0, 1, 2, 7, 8
GEAR = [1, 1, 2, 0, 0, 3, 4]  # constitution, armour, shock, shield, limit, cut, radiation


@pytest.fixture
def table():
    return new_table("highscifi", ["Ada", "Bo"])


def hit(table, weapon, value, gear, *damage_type, faces=()):
    table.do(actions.roll, [(ADA, 2, 0, True)], None, faces=Faces([5, 5]))
    table.do(harm.damage, BO, weapon, value, gear, *damage_type, faces=Faces(faces))
    return rules.open_roll(table.state)


def begin_fight(table, *fighters):
    for fighter in fighters:
        table.do(fight.initiative, (fighter, 1, 0, True), 0, False, faces=Faces([5]))


@pytest.mark.parametrize(
    ("weapon", "value", "named", "faces", "damage"),
    [
        ("weapon", 6, [], [], 4),
        ("weapon", 6, ["shock"], [], 4),
        ("weapon", 6, ["cut"], [], 3),
        ("weapon", 6, ["radiation"], [], 2),
        ("laser", 1, [], [6], 2),
        ("unarmed", 1, [], [6], 2),
    ],
)
def test_each_armour_stops_its_own_type(table, weapon, value, named, faces, damage):
    assert hit(table, weapon, value, GEAR, *named, faces=faces).damage() == damage


@pytest.mark.parametrize("weapon", ["laser", "unarmed"])
def test_a_laser_and_fists_cannot_cut(table, weapon):
    with pytest.raises(Refused):
        hit(table, weapon, 1, GEAR, "cut", faces=[6])


def test_a_broken_shield_leaves_the_typed_armour(table):
    assert hit(table, "weapon", 9, [0, 0, 1, 2, 5, 3, 4]).breaks_shield()
    assert harm.read(table, "gear", BO) == [0, 0, 1, 0, 0, 3, 4]


def test_a_hit_saved_by_version_1_keeps_its_damage():
    saved = ["damage", ADA, BO, "laser", 8, 2, [0, 0, 3, 0, 0], "44"]
    assert rules.unpack(saved).damage() == 7


def test_a_sheet_saved_by_version_1_has_no_cut_or_radiation_armour(table):
    table.note({"gear:2": [1, 2, 3, 4, 5]})
    assert harm.read(table, "gear", BO) == [1, 2, 3, 4, 5, 0, 0]


def test_a_caller_that_knows_five_numbers_leaves_the_other_two(table):
    table.do(harm.sheet, BO, {"gear": GEAR})
    assert hit(table, "laser", 1, [0] * 5, faces=[6]).protection() == 4
    assert harm.read(table, "gear", BO) == [0, 0, 0, 0, 0, 3, 4]


@pytest.mark.parametrize(("face", "left"), [(1, [ADA, FOE]), (6, [ADA, BO, FOE])])
def test_the_dead_leave_the_fight(table, face, left):
    begin_fight(table, ADA, BO, FOE)
    table.do(harm.lethal, BO, 2, faces=Faces([face]))
    assert order.fighters(table.state) == left
    table.undo()
    assert order.fighters(table.state) == [ADA, BO, FOE]


def test_a_death_on_the_rounds_last_turn_begins_the_next_round(table):
    begin_fight(table, ADA, BO)
    table.do(fight.turn, 1)
    table.do(harm.survive, BO, 2, faces=Faces([1]))
    number, in_round, due = order.now(table.state)
    assert (number, [fighter for _, fighter in in_round], due) == (2, [ADA], 0)


@pytest.mark.parametrize(("foes", "left"), [([FOE], []), ([FOE, SECOND_FOE], [FOE, SECOND_FOE])])
def test_a_foe_leaves_by_itself_only_if_there_is_no_other(table, foes, left):
    begin_fight(table, ADA, *foes)
    table.do(harm.survive, GM, 2, faces=Faces([1]))
    assert order.foes(table.state) == left


def test_with_no_success_a_fighter_sits_out_the_first_round_only(table):
    table.do(fight.initiative, (BO, 1, 0, True), 1, False, faces=Faces([1]))
    begin_fight(table, ADA)
    assert [order.sitting_out(table.state, number) for number in (1, 2)] == [[BO], []]


@pytest.mark.parametrize(
    ("saved", "fields"),
    [
        (["hack", 3, [1, 5, "26"], [2, 7, "64"]], {"kind": "hack", "need": 3, "seat": 1}),
        (
            ["damage", 1, 2, "laser", 9, 4, [3, 5, 6, 7, 8, 10, 11], "45", "radiation"],
            {"seat": 1, "victim": 2, "weapon": "laser", "value": 9, "net": 4, "faces": "45"},
        ),
    ],
)
def test_a_saved_roll_keeps_its_shape(saved, fields):
    roll = rules.unpack(saved)
    assert fields.items() <= vars(roll).items()
    assert roll.pack() == saved


def test_a_saved_side_keeps_its_shape():
    (side,) = rules.unpack(["test", None, [2, 7, "64"]]).sides
    assert vars(side) == {"seat": 2, "target": 7, "faces": "64"}
