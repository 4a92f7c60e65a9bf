"""What a table file does to the campaigns that are there."""

from pathlib import Path

import pytest

from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.slots import saved_states

EVENING = ["new noll+impuls players=Anna,Bo,Cilla", "give Bo 4", "give gm -3", "give impuls 2"]
POOLS = {"gm": 7, "impuls": 5, "Anna": 3, "Bo": 7, "Cilla": 3}


@pytest.fixture
def setup(zontorn):
    def send(*lines, options="", status=0):
        Path("t.toml").write_text("\n".join(lines), "utf-8")
        outcome = zontorn(f"setup t.toml --state table {options}", status)
        return outcome.out + outcome.err

    return send


def test_pools_and_seats_stay_and_one_undo_takes_it_all_back(play, setup):
    before = dict(play(*EVENING).state)
    said = setup(
        'game = "noll+impuls"',
        'players = ["Dag", "Bosse", "ANNA"]',
        'pool = 14\ndice = "chips"\n[renamed]\nBo = "Bosse"',
    )
    tower = play()
    assert tower.pools() == {"gm": 7, "impuls": 5, "ANNA": 3, "Bosse": 7, "Cilla": 3, "Dag": 3}
    assert tower.state["names"][1:5] == ["ANNA", "Bosse", "Cilla", "Dag"]
    assert (tower.state["away"], tower.state["pool"], tower.state["dice"]) == ([3], 14, "chips")
    assert "Cilla is not in the file" in said
    assert "Dag joins at seat 4" in said
    tower("press hold:BACK")
    assert tower.state == before


def test_another_game_or_group_gets_its_own_campaign_and_each_file_finds_its_own(play, setup):
    play(*EVENING)
    assert "Campaign 1 is kept" in setup('game = "impuls"')
    assert play().state["names"][1:4] == ["Anna", "Bo", "Cilla"]
    assert "Campaign 3 is new" in setup('game = "noll+impuls"', 'players = ["Xena", "Yrsa"]')
    assert "Campaign 1 is now in play" in setup('game = "noll+impuls"', 'players = "Anna,Bo,Cilla"')
    assert play().pools() == POOLS


def test_a_campaign_can_be_chosen_or_begun_by_hand(play, setup):
    play(*EVENING)
    assert "Campaign 2 is new" in setup('players = ["Anna"]', options="--new")
    assert "not one for this file" in setup('game = "free"', options="--campaign 1", status=2)
    assert "no campaign 6" in setup('game = "free"', options="--campaign 6", status=2)
    setup('players = ["Xena"]', options="--campaign 1")
    assert play().pools() == POOLS | {"Xena": 3}


def test_with_every_slot_taken_nothing_is_replaced(play, setup, contents):
    play(*EVENING, *(f"campaign {slot}" for slot in range(2, 7)), "campaign 1")
    before = contents()
    assert "every slot is taken" in setup('game = "free"', 'language = "en"', status=2)
    assert contents() == before


def test_the_first_table_makes_way_only_while_it_is_untouched(play, setup):
    play()
    setup('game = "noll"', 'players = ["Anna"]')
    assert [state["game"] for state in saved_states(Store(Folder("table"))).values()] == ["noll"]


def test_unnamed_seats_get_names_and_keep_their_dice(play, setup):
    play("give P2 2")
    setup('players = ["Anna", "Bo"]')
    tower = play()
    assert (tower.pool("Bo"), tower.state["away"]) == (5, [3, 4])


def test_nobody_loses_a_seat_to_a_newcomer(play, setup, contents):
    play("new noll players=A,B,C,D,E,F")
    before = contents()
    assert "line 2: there is no seat for G" in setup(
        'players = ["A",', '"G"]', options="--campaign 1", status=2
    )
    assert contents() == before


def test_saved_rolls_and_counters_change_but_no_count_does(play, setup):
    play("new free players=Anna", "give A 5")
    low = setup('game = "free"', "[counters]", '1 = { name = "Doom", cap = 4 }', status=2)
    assert "line 3: that counter stands at 5" in low
    setup(
        'game = "free"',
        'rolls.2 = { name = "Sword", dice = "1D8 + 3" }',
        'counters = { 1 = { name = "Doom", cap = 6 }, 2 = false }',
    )
    tower = play()
    assert tower.pools() == {"Doom": 5}
    assert tower("roll Sword dice=4")["total"] == 7


def test_a_wounded_character_stays_wounded(play, setup):
    sheet = 'game = "kellarirotat"\nplayers = ["Väinö"]\n[sheets.Väinö]\nbody = 4\narmour = 2'
    setup(sheet)
    play("hurt Väinö aimed")
    setup(sheet, "melee = 3")
    now = play()("sheet Väinö")
    assert (now["melee"], now["lethal"], now["armour_left"]) == (3, 1, 0)


def test_typed_armour_is_set_and_the_rest_of_the_sheet_stays(play, setup):
    play("new highscifi players=Ada", "sheet Ada shock=2 damage=5")
    lines = 'game = "highscifi"\nplayers = ["Ada"]', "[sheets]", "Ada = { cut = 1, radiation = 4 }"
    assert "Ada has: cut 1, radiation 4." in setup(*lines)
    assert "Ada has" not in setup(*lines)
    now = play()("sheet Ada")
    assert [now[key] for key in ("shock", "cut", "radiation", "damage")] == [2, 1, 4, 5]
    assert "line 4" in setup(*lines[:2], "Ada = { cut = 100 }", status=2)


def test_impuls_counters_start_full_and_are_not_refilled(play, setup):
    head = 'game = "impuls"\nplayers = ["Lena"]\n[counters.lena]'
    setup(head, "life = 10")
    play("press IMP+").ui.table.note({"life:1": 4})
    setup(head, "life = 12", "magic = 3")
    state = play().state
    assert (state["life:1"], state["most-life:1"], state["magic:1"]) == (4, 12, 3)


def test_wiring_touches_no_campaign_and_leaves_the_simulator_its_keys(play, setup, contents):
    play(*EVENING)
    before = contents()
    assert "own wiring: keypad" in setup("[wiring]", 'keypad = "matrix"', "lights = 30")
    assert {name for name, data in contents().items() if before[name] != data} == {
        "device",
        "device.spare",
    }
    assert play("press IMP+").pool("impuls") == 6


def test_without_a_tower_the_simulator_is_suggested(zontorn, tmp_path):
    Path("t.toml").write_text('game = "noll"')
    assert "add --sim" in zontorn("setup t.toml", status=2).err
    zontorn("setup t.toml --sim")
    assert (tmp_path / "home" / "simulator" / "campaign1").exists()


@pytest.mark.parametrize(("word", "code"), [("FI", "fi"), ("svenska", "sv")])
def test_a_language_is_chosen_by_its_code_or_its_own_name(play, setup, word, code):
    setup(f'language = "{word}"')
    assert play().ui.settings == {"language": code}


SCIFI = 'game = "highscifi"'


@pytest.mark.parametrize(
    "players", ["Mira, Björn, Käthe", "Mira", "Mira, Sören, Ada, Bo, Cy", "Mira, Soren, Tarek"]
)
def test_in_doubt_nothing_is_changed(play, setup, contents, players):
    play("new highscifi players=Mira,Sören,Tarek", "initiative Sören pool=3")
    before = contents()
    said = setup(SCIFI, f'players = "{players}"', 'language = "de"', status=2)
    assert all(word in said for word in ("--campaign", "--new", "Nothing was changed in", "table"))
    assert contents() == before
    assert "Campaign 2 is new" in setup(SCIFI, f'players = "{players}"', options="--new")


@pytest.mark.parametrize(
    "players", ["Tarek, Mira, Sören", "Mira, Sören", "Mira, Sören, Ada", "Mira, Sören, Tarek, A, B"]
)
def test_a_group_is_known_when_a_few_come_or_go(play, setup, players):
    play("new highscifi players=Mira,Sören,Tarek", "roll Mira pool=2")
    assert "Campaign 1 stays in play" in setup(SCIFI, f'players = "{players}"')


def test_a_respelt_name_gets_the_line_to_write(play, setup):
    play("new noll players=Jurgen,Lena,Bo", "give Jurgen 2")
    players, line = 'players = ["Jürgen", "Lena", "Bo"]', '"Jurgen" = "Jürgen"'
    assert f"write {line} under [renamed]" in setup(players, status=2)
    assert "[renamed]" in setup(players, options="--campaign 1 --dry-run")
    setup(players, "[renamed]", line)
    assert play().pools() == {"gm": 10, "Jürgen": 5, "Lena": 3, "Bo": 3}


def test_two_campaigns_that_fit_alike_are_a_doubt_unless_one_is_in_play(play, setup):
    group = ['game = "noll"', 'players = ["Anna", "Bo"]']
    setup(*group)
    setup(*group, options="--new")
    assert "Campaign 2 stays" in setup(*group, "pool = 5")
    setup('game = "free"')
    assert "Campaign 1: in both: Anna, Bo" in setup(*group, status=2)
    assert "fits campaigns 1, 2" in setup('game = "noll"', "pool = 5", status=2)


def test_a_file_with_no_game_finds_its_group_in_another_game(play, setup):
    play(*EVENING)
    setup('game = "free"', 'players = ["Xena"]')
    assert "Campaign 1 is now in play" in setup('players = ["Anna", "Bo", "Cilla"]')


@pytest.mark.parametrize(
    ("renamed", "pools"),
    [
        ('Bo = "Cy"\nAnna = "Bo"', {"Bo": 3, "Cy": 7}),
        ('Anna = "Bo"\nBo = "Cy"', {"Bo": 3, "Cy": 7}),
        ('Anna = "Bo"\nBo = "Anna"', {"Bo": 3, "Anna": 7}),
        ('Bo = "Bosse"', {"Anna": 3, "Bosse": 7, "Bo": 3}),
    ],
)
def test_names_change_all_at_once_and_only_once(play, setup, renamed, pools):
    play("new noll players=Anna,Bo", "give Bo 4")
    file = [f"players = {list(pools)}", "[renamed]", renamed]
    assert "no mistakes" in setup(*file, options="--check")
    setup(*file)
    assert "Nothing to change" in setup(*file)
    assert play().pools() == {"gm": 10} | pools


@pytest.mark.parametrize("before", [[], ["give P1 1"], ["new noll+impuls players=Anna,Bo"]])
def test_a_swap_is_made_once_wherever_it_is_first_sent(play, setup, before, monkeypatch):
    play(*before)
    file = ['players = ["Anna", "Bo"]', "[renamed]", 'Anna = "Bo"', 'Bo = "Anna"']
    setup(*file)
    names = play().state["names"]
    assert "Nothing to change" in setup(*file)
    monkeypatch.setattr("zontorn.store.log._campaign_in", lambda *_: None)  # as if it were pruned
    assert "Nothing to change" in setup(*file)
    assert play().state["names"] == names


def test_a_swap_that_was_undone_is_made_again(play, setup):
    play("new noll players=Anna,Bo")
    swap = ["[renamed]", 'Anna = "Bo"', 'Bo = "Anna"']
    setup(*swap)
    play("undo")
    setup(*swap)
    assert play().state["names"][1:3] == ["Bo", "Anna"]


def test_an_added_game_takes_the_common_keys_and_names_the_line_of_any_other(zontorn, play, setup):
    zontorn("game new moves.py")
    zontorn("game add moves.py --state table")
    assert "line 2: counters needs" in setup('game = "moves"', "[counters]", '1 = "X"', status=2)
    assert "is new" in setup('game = "moves"', 'players = ["Anna"]')


def test_a_name_with_a_comma_is_refused_and_not_split(setup):
    assert "no comma" in setup('players = ["Smith, Jr", "Bo"]', status=2)


def test_what_an_entry_leaves_out_stays_until_it_is_cleared(play, setup):
    def state_after(*lines):
        setup('game = "free"', *lines)
        state = play().state
        return state["saved"][0], state["counters"][0]

    state_after('rolls.1 = { name = "Axe", dice = "d8" }', 'counters.1 = { name = "X", cap = 9 }')
    assert state_after('rolls.1 = "d10"', 'counters.1 = "Y"') == (["d10", "Axe"], ["Y", 9, True])
    assert state_after('rolls.1.name = "Bow"', "counters.1.cap = 5") == (
        ["d10", "Bow"],
        ["Y", 5, True],
    )
    assert state_after('rolls.1.name = ""', 'counters.1.cap = "none"') == (
        ["d10", ""],
        ["Y", None, True],
    )


def test_named_rolls_can_change_places(play, setup):
    axe, bow = '{ name = "Axe", dice = "d8" }', '{ name = "Bow", dice = "d6" }'
    setup('game = "free"', "[rolls]", f"1 = {axe}", f"2 = {bow}")
    setup('game = "free"', "[rolls]", f"1 = {bow}", f"2 = {axe}")
    assert play().state["saved"][:2] == [["d6", "Bow"], ["d8", "Axe"]]
    said = setup('game = "free"', "[rolls]", f"3 = {axe}", status=2)
    assert "line 3: keys 2 and 3 would both be called Axe" in said


def test_a_dry_run_tells_what_the_real_one_then_does(play, setup, contents):
    play("new noll+impuls players=Anna,Bo")
    before, file = contents(), ['players = "Anna, Bo, Dag"', 'language = "sv"']
    heading, *would = setup(*file, options="--dry-run").splitlines()
    assert "Dry run" in heading and "table" in heading
    assert contents() == before
    assert setup(*file).splitlines()[1:] == would
    assert "Dag joins at seat 3" in "".join(would) and "2→3" in "".join(would)


def test_a_folder_is_never_made_silently(zontorn, setup):
    assert "no folder table" in setup('game = "noll"', options="--dry-run")
    assert not Path("table").exists()
    assert "no folder table" in setup('game = "noll"')
    Path("s.txt").write_text("show")
    assert "no folder tabel" in zontorn("run s.txt --state tabel").err
    assert not zontorn("run s.txt --state table").err


def test_a_players_usual_kind_of_ability_is_set_and_taken_away(play, setup):
    play(*EVENING)
    group = 'game = "noll+impuls"\nplayers = ["Anna", "Bo", "Cilla"]\n[kinds]'
    setup(group, 'Anna = "Robot"\nBo = "animal"')
    assert "did you mean" in setup(group, 'Bo = "robbot"', status=2).lower()
    setup(group, 'Bo = "none"')
    tower = play()
    assert tower("roll Anna zone=1 dice=3,3,1")["damage"] == 1
    assert "kind:2" not in tower.state
