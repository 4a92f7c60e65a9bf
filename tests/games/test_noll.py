"""Version Noll's rules, beyond the case files."""

import pytest

from support.play import Device


@pytest.fixture
def table():
    return Device("new noll+impuls players=Anna,Bo,Cia")


@pytest.mark.parametrize(
    ("kind", "damage"),
    [
        ("hypernormal", [1, 4, 10]),
        ("robot", [1, 4, 10]),
        ("psionic", [0, 0, 10]),
        ("animal", [0, 0, 0]),
        ("influence", [0, 0, 0]),
    ],
)
def test_backlash_damage(table, kind, damage):
    rolls = [table(f"roll gm zone={n} kind={kind} dice=3,4" + ",1" * n) for n in (1, 2, 3)]
    assert [roll["damage"] for roll in rolls] == damage


def test_damage_is_never_below_zero(table):
    assert table("roll Bo zone=3 bonus=-20 kind=robot dice=2,2,1,1,1")["damage"] == 0


def test_a_helper_adds_one_pays_and_suffers_for_their_own_dice(table):
    roll = table("roll Anna zone=1 helpers=Bo:2,Cia dice=6,6,3,1,4,2")
    assert (roll["total"], roll["backlash"]) == (24, "none")
    assert [helper["backlash"] for helper in roll["helpers"]] == ["minor", "none"]
    table.refused("buyoff Anna 1")
    assert table("buyoff Bo 1 dice=5")["total"] == 28
    assert [table.pool(name) for name in ("Anna", "Bo", "Cia")] == [2, 0, 3]
    table.refused("roll Anna helpers=Anna:1")
    table.refused("roll Anna zone=1 helpers=Bo:1")
    table.refused("roll Anna helpers=gm:4")


@pytest.mark.parametrize(
    ("active", "passive", "winner"),
    [("3,4", "4,3", "active"), ("3,4", "4,3 even=yes", None), ("1,1", "1,1", None)],
)
def test_ties_and_double_fumbles(table, active, passive, winner):
    table(f"roll Anna target=19 dice={active}")
    assert table(f"oppose Bo dice={passive}")["winner"] == winner
    assert table("show")["success"] == (winner == "active")
    table.refused("oppose Cia")


def test_a_reroll_takes_the_passive_side_unless_told(table):
    table("roll gm zone=1 dice=2,2,1")
    table("oppose gm zone=1 dice=3,3,1")
    assert table("reroll gm dice=4,4")["total"] == 9
    assert table("trait gm side=active dice=5,5")["total"] == 11
    assert table("buyoff gm 1 dice=6")["total"] == 14
    assert table("buyoff gm 1 side=active dice=2")["margin"] == -2


def test_a_trait_drops_the_old_perfect_die(table):
    table("roll Anna dice=6,6,5")
    assert table("trait Anna dice=2,3")["total"] == 5
    table.refused("trait Bo")


def test_fixing_the_seat_rebooks_stake_buyoff_and_impuls(table):
    table("roll Bo zone=1 dice=6,6,1,2")
    table("buyoff Bo 1 dice=3")
    assert table("fix seat=gm bonus=2")["total"] == 19
    assert table.pools() == {"gm": 8, "impuls": 3, "Anna": 3, "Bo": 3, "Cia": 3}
    table("give Cia -2")
    table.refused("fix seat=Cia")
    table("fix seat=Anna")
    assert table.pools() == {"gm": 10, "impuls": 4, "Anna": 1, "Bo": 3, "Cia": 1}


@pytest.mark.parametrize(
    ("reason", "change"),
    [
        *[(reason, 1) for reason in ("trait", "followed", "deed", "conviction", "mission", "goal")],
        *[("feat", 2), ("risk", 2), ("quest", 2), ("renounce", 3), ("refused", -1), ("life 2", -2)],
    ],
)
def test_awards(table, reason, change):
    table(f"award Bo {reason}")
    assert table.pool("Bo") == 3 + change


def test_the_gm_is_awarded_only_for_a_trait(table):
    table("award gm trait")
    table.refused("award gm deed")
    assert table.pool("gm") == 11


def test_a_refused_challenge_stops_at_zero_but_a_life_must_be_paid(table):
    table("give Bo -3")
    table("award Bo refused")
    table.refused("award Bo life 1")


def test_an_award_past_ten_is_lost_and_said(table):
    table("give Bo 6")
    table("award Bo feat")
    assert table.pool("Bo") == 10 and "rest lost" in table.gm_words()


def test_a_new_conviction_waits_a_whole_game_session(table):
    table.refused("award Bo convert")
    table("award Bo renounce")
    table.refused("award Bo conviction")
    table.refused("awards mission=1 risk=Bo")
    table("awards")
    table.refused("award Bo convert")
    table("session")
    table.refused("award Bo convert")
    table("awards")
    table("award Bo convert")
    table("session")
    table("awards mission=2 risk=Bo conviction=Anna goal=Anna")
    table.refused("awards")
    assert [table.pool(name) for name in ("Anna", "Bo", "Cia")] == [7, 9, 5]


def test_a_transfer_is_refused_whole(table):
    table("trust Anna Bo 3")
    table("give Anna 5")
    table.refused("donate Bo Anna 3")
    table("give Bo 6")
    table.refused("betray Bo Anna 2")
    table.refused("donate gm Anna 1")
    table.refused("trust Anna Bo 4")
    table.refused("trust Anna Anna 1")


def test_a_new_mutation_needs_a_backlash_that_stood(table):
    table("roll Anna zone=1 dice=3,3,1")
    table("buyoff Anna 1 dice=2")
    table("roll Bo zone=1 dice=3,3,1")
    table("roll Cia zone=1 dice=3,3,1")
    table.refused("advance Anna new-mutation")
    assert table("advance Bo new-mutation dice=4")["success"]
    assert not table("advance Cia new-mutation dice=3")["success"]
    assert table.pool("Cia") == 1
    table.refused("advance Bo mutation")
    table("session")
    table.refused("advance Bo new-mutation")


def test_other_advancement_and_status(table):
    assert table("advance Anna robot bonus=3 dice=3,4")["success"]
    table("advance Bo new-influence")
    table("advance Cia influence")
    assert [table.pool(name) for name in ("Anna", "Bo", "Cia")] == [2, 1, 2]
    assert table("status Bo 5 deformity=2 dice=3,4")["status"] == 5
    assert table("status Bo 9 deformity=2 dice=6,6")["status"] == 10
    table.refused("status Bo 10")


def test_a_mental_injury_lasts_until_an_even_die(table):
    assert table("injure Bo dice=8") == {"injury": "paranoia"}
    assert not table("recover Bo dice=3")["success"]
    assert table("recover Bo paranoia dice=2")["success"]
    table.refused("recover Bo")


def test_plain_noll_has_no_impuls():
    table = Device("new noll players=Anna pool=4", "roll Anna dice=1,1")
    table.refused("reroll gm")
    table.refused("spend gm cover")
    table("pool 12")
    table("press IMP+")
    assert table.pools() == {"gm": 4, "Anna": 3}
    table("session")
    assert table.pool("gm") == 12


@pytest.mark.parametrize(
    ("players", "gift", "whole"),
    [
        ("Anna,Måns,Jürgen,Cia", 1, "Anna●4 Måns●3 Cia●3"),
        ("Anna,Bo,Måns,Jürgen", 7, "Anna●10 Bo●3 Måns●3 Jürgen●3"),
    ],
)
def test_the_gms_home_keeps_names_whole_where_there_is_room(players, gift, whole):
    device = Device(f"new noll players={players}", f"give Anna {gift}")
    assert set(whole.split()) <= set(device.gm_words().split())
