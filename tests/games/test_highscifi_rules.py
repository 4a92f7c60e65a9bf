"""High Science Fiction's rules, played through scripts."""

from fractions import Fraction

import icepool
import pytest

from support.play import Device
from zontorn.games.highscifi import rules


@pytest.fixture
def table():
    return Device("new highscifi players=Ada,Bo,Cyd")


def has(result, **fields):
    assert {key: result[key] for key in fields} == fields


def attack(table, successes, who="gm"):
    table(f"roll {who} pool={successes} dice={','.join('5' * successes)}")


def initiative(table, who, successes, options=""):
    faces = ",".join(("5" * successes).ljust(4, "1"))
    return table(f"initiative {who} pool=4 dice={faces} {options}")


def icepool_successes(pool, mod=0, skilled=True):
    count = max(1, pool + mod)
    target = (5 if skilled else 6) + count - pool - mod
    return count @ icepool.d6.explode(depth=8).map(lambda total: int(total >= target))


@pytest.mark.parametrize("skilled", [True, False])
def test_the_odds_agree_with_icepool(skilled):
    for pool, mod in [(pool, 0) for pool in range(1, 31)] + [(1, -mod) for mod in range(1, 31)]:
        ways = rules.ways(*rules.shape(pool + mod, skilled))
        die = icepool_successes(pool, mod, skilled)
        expected = [die.probability(count) for count in range(len(ways))]
        assert [Fraction(way, sum(ways)) for way in ways] == expected


@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (6, 4), (2, 9), (30, 30), (-3, 2), (5, -9)])
def test_opposed_odds_agree_with_icepool(ours, theirs):
    net = icepool_successes(ours) - icepool_successes(theirs)
    for need in (1, 2, 5):
        ways = rules.odds(need, rules.ways(*rules.shape(ours)), rules.ways(*rules.shape(theirs)))
        assert Fraction(*ways) == net.probability(">=", need)


@pytest.mark.parametrize(
    ("mod", "dice", "successes"),
    [(-2, "5", 0), (-2, "6,1", 1), (-7, "6,5", 0), (-7, "6,6", 1), (-9, "6,6,1", 0)],
)
def test_a_six_repeats_only_while_the_sum_is_short(table, mod, dice, successes):
    has(table(f"roll Ada pool=1 mod={mod} dice={dice}"), count=1, successes=successes)
    assert "Too many" in table.refused(f"roll Ada pool=1 mod={mod} dice={dice},1")


@pytest.mark.parametrize(
    "line",
    [
        "roll Ada pool=0",
        "roll Ada pool=31",
        "roll Ada pool=29 mod=2",
        "roll Ada pool=3 mod=-31",
        "roll Ada pool=3 need=0",
        "roll Ada pool=3 defence=-1",
        "oppose Bo pool=2",
        "damage Bo weapon=3",
        "survive Ada",
        "lethal Ada 0",
        "sheet gm stun=1",
        "sheet Ada armour=-1",
        "rest Ada minutes=0",
        "initiative gm foe=7 pool=2",
        "initiative Ada pool=2 extra=4",
        "turn",
        "endfight",
        "hack Ada pool=3 system=0",
        "response system=31 skill=1",
        "logoff Ada",
    ],
)
def test_nonsense_is_refused(table, line):
    table.refused(line)


def test_successes_cancel_once(table):
    attack(table, 2, "Ada")
    table.refused("oppose Ada pool=2")
    has(table("oppose Bo pool=3 dice=5,6,6"), net=-1, winner="passive", success=False)
    table.refused("oppose Cyd pool=2")
    assert "missed" in table.refused("damage Bo weapon=3")


def test_a_parry_adds_the_higher_of_skill_and_specialisation(table):
    assert table("roll Ada pool=9 defence=2 parry=1 specialisation=3")["count"] == 4


def test_only_the_highest_penalty_counts(table):
    table("sheet Ada wound_penalty=1 stun_penalty=2")
    assert table("roll Ada pool=6")["count"] == 4
    table("sheet Ada wound_penalty=3")
    assert table("initiative Ada pool=6")["count"] == 3


def test_a_dive_costs_the_divers_own_next_test(table):
    table("dive Ada")
    attack(table, 1)
    assert len(table("oppose Ada pool=6")["opposing_faces"]) == 6
    assert [table("roll Ada pool=6")["count"] for _ in range(2)] == [2, 6]


def test_a_dive_ends_with_the_round(table):
    initiative(table, "Ada", 1)
    table("dive Ada")
    table("turn")
    assert table("roll Ada pool=6")["count"] == 6


def test_damage_takes_net_successes_and_is_dealt_once(table):
    attack(table, 3)
    table("oppose Bo pool=1 dice=5")
    has(table("damage Bo weapon=6 constitution=2 armour=3"), damage=3, stun=False)
    table.refused("damage Bo weapon=6")
    attack(table, 1)
    has(table("damage Bo weapon=1"), damage=0, protection=5)
    has(table("sheet Bo"), damage=3, stun=0)


def test_a_laser_throws_its_weapon_value(table):
    attack(table, 1)
    has(table("damage Bo laser=3 radiation=2 dice=6,6,2"), weapon=14, damage=13)


def test_fists_stun_and_rest_heals_a_box_a_minute(table):
    attack(table, 3)
    has(table("damage Bo unarmed=yes shock=2 dice=6"), damage=5, stun=True)
    table("sheet Bo stun_penalty=2 wound_penalty=1")
    table("rest minutes=4")
    has(table("sheet Bo"), damage=0, stun=1, stun_penalty=2)
    table("rest Bo minutes=4")
    has(table("sheet Bo"), stun=0, stun_penalty=0, wound_penalty=1)


def test_a_shield_still_softens_the_hit_that_breaks_it(table):
    table("sheet Bo shield=3 limit=8")
    for weapon, damage, down in [(7, 5, False), (8, 6, True), (8, 9, False)]:
        attack(table, 1)
        has(table(f"damage Bo weapon={weapon}"), damage=damage, shield_down=down)


def test_survival_counts_every_lethal_wound_so_far(table):
    has(table("lethal Bo 2 dice=3"), target=3, success=True)
    has(table("lethal Bo 5 dice=6,1"), target=8, success=False)
    table("undo")
    has(table("survive Bo dice=2"), target=3, success=False)
    assert [table("lethal gm 1")["target"] for _ in range(2)] == [2, 2]


@pytest.mark.parametrize(("net", "fate"), [(1, "wounded"), (3, "wounded"), (4, "killed")])
def test_minor_characters(table, net, fate):
    attack(table, net, "Ada")
    assert table("minor")["minor"] == fate


def test_the_order_of_a_fight(table):
    initiative(table, "Ada", 1, "extra=1")
    initiative(table, "Bo", 0, "extra=1")
    initiative(table, "gm", 3, "foe=2 extra=2")
    first = ["foe 2", "Ada", "foe 2", "Ada", "foe 2"]
    has(table("show"), round=1, turn="foe 2", order=first)
    assert [table("turn")["turn"] for _ in range(4)] == first[1:]
    has(table("turn"), round=2, order=["foe 2", "Ada", "Bo", "foe 2", "Ada", "Bo", "foe 2"])
    has(table("turn back=yes"), round=1, turn="foe 2")
    has(initiative(table, "Cyd", 2, "afresh=yes"), round=1, order=["Cyd"])
    assert table("endfight") == {}


def test_the_gm_orders_ties_only(table):
    for who, successes in [("Ada", 2), ("Bo", 1), ("Cyd", 1)]:
        initiative(table, who, successes)
    table.refused("ahead Ada")
    table.refused("ahead Bo")
    assert table("ahead Cyd")["order"] == ["Ada", "Cyd", "Bo"]


@pytest.mark.parametrize("leaving", ["drop", "absent", "remove"])
def test_the_turn_passes_on_when_its_fighter_leaves(table, leaving):
    for who, successes in [("Ada", 3), ("Bo", 2), ("Cyd", 1)]:
        initiative(table, who, successes)
    table("turn")
    table(f"{leaving} Bo")
    has(table("show"), round=1, turn="Cyd")
    table(f"{leaving} Cyd")
    has(table("show"), round=2, turn="Ada")
    assert "Round 1" in " ".join(table("log")["log"])


def test_breaking_in(table):
    hack = "hack Ada pool=2 system=1 dice="
    has(table(hack + "1,1,5"), success=False, response=True, alarm=False)
    has(table(hack + "5,1,5"), success=False, response=False, alarm=False)
    has(table(hack + "5,5,1"), success=True, carried=2)
    assert table("roll Ada pool=2")["count"] == 2
    has(table(hack + "5,1,1,1,1 need=2"), count=4, alarm=True, response=False, carried=1)
    has(table(hack + "5,1,1,5"), count=3, alarm=True, carried=0)
    table("logoff Ada")
    has(table(hack + "5,1,5"), alarm=False)


def test_carried_successes_stop_at_thirty_dice(table):
    table("hack Ada pool=2 system=1 dice=5,5,1")
    assert table("hack Ada pool=29 system=1")["count"] == 30


def test_a_response_must_beat_the_skill(table):
    works = [table(f"response system=3 skill=2 mod={mod} dice=5,6,1")["success"] for mod in (0, -1)]
    assert works == [False, True]


def test_nothing_cancels_in_a_fight_in_the_system(table):
    has(table("cyberfight Ada pool=2 system=3 dice=5,5,6,6,6"), dealt=2, taken=3)
