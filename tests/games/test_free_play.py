"""Free dice through the keys and through scripts, on the virtual board."""

import re
from pathlib import Path

import pytest

from support.play import Device
from zontorn.games.free import saving
from zontorn.keys import LAYOUT
from zontorn_dev.key_cards import action_tables
from zontorn_host.odds.question import answer

ROOT = Path(__file__).parents[2]


class Game(Device):
    def __init__(self, game="free"):
        super().__init__(f"new {game} players=Ann,Bo,{'W' * 20}")

    def __call__(self, *lines):
        """The last line's result, with the pools."""
        results = [Device.__call__(self, line) for line in lines]
        return results[-1] | self.pools()

    def pictures(self):
        return self.gm_pixels(), self.players_pixels()


@pytest.fixture
def play():
    return Game()


@pytest.mark.parametrize(
    ("keys", "notation"),
    [
        ("6", "d20"),
        ("2 STAKE 3", "2d6+3"),
        ("6 MINUS 2", "d20-2"),
        ("GM GM", "d100"),
        ("GM VS 2 ROLL", "d2"),
        ("3 VS 2 STAKE VS MINUS 1", "d8+2d6-d4"),
        ("3 VS 2 MINUS STAKE", "d8"),
        ("2 STAKE MENU 1 4", "2d10"),
        ("6 STAKE MENU 3 2", "2d20kl1"),
        ("2 MENU 2 4 ROLL MENU 3 1 3 ROLL", "4d6kh3"),
        ("2 MENU 2 4 ROLL MENU 3 1 4 ROLL MINUS STAKE", "3d6kh3"),
        ("2 MENU 2 6 2 ROLL MENU 4 1 5 ROLL", "8d6>=5"),
        ("6 MENU 4 2 STAKE ROLL 1", "d20+1<=10"),
        ("2 STAKE STAKE MENU 5", "3d6!"),
        ("6 5 MENU 4 1 STAKE 5 ROLL", "d20+5>=15"),
        ("2 MENU 4 1 5 ROLL 1 STAKE STAKE", "3d6>=5+1"),
        ("2 STAKE MENU 4 1 5 ROLL hold:2", "(2d6>=5)>=2"),
        ("2 STAKE hold:2 MENU 4 1 5 ROLL", "2d6>=5"),
        ("6 MENU 4 2 STAKE ROLL hold:1", "(d20)<=5"),
        ("6 hold:3 hold:VS MINUS 1 ROLL", "(d20)>=14"),
        ("6 hold:3 MENU 4 6", "d20"),
        ("GM VS STAKE STAKE STAKE STAKE STAKE STAKE 6 ROLL", "d66"),
        ("2 MENU 5 MENU 1 AWARD", "dF"),
        ("2 MINUS STAKE", "d6"),
        ("2 MENU 3 1 BACK", None),
    ],
)
def test_the_keys_build_every_kind_of_roll(play, keys, notation):
    assert play(f"press {keys} ROLL").get("roll") == notation


@pytest.mark.parametrize(
    ("words", "faces", "total"),
    [
        ("2d6 + 3", "4,5", 12),
        ("3d6 >= 5", "5,4,6", 2),
        ("Bo 3D6>=5", "5,4,6", 2),
        ("d6>=5", "5", 1),
        ("d6 >= 5", "4", 0),
        ("gm 2W6", "1,2", 3),
        ("3T6!", "6,2,6,6,1,3", 24),
        ("d %", "100", 100),
        ("6 bonus=-2", "20", 18),
        ("Bo dF + 1", "6", 2),
        ("Bo (d6+1) * 2 [cold iron]", "3", 8),
    ],
)
def test_a_script_takes_the_notation_whole(play, words, faces, total):
    assert play(f"roll {words} dice={faces}")["total"] == total


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("roll 101d6", "1 to 100 dice"),
        ("roll Boo 2d6", "did you mean 'Bo'"),
        ("roll Bo", "missing: the roll"),
        ("roll d6^2", "at '^2'"),
        ("roll d6 under=yes", "goes with a target"),
        ("fix", "say what to fix"),
        ("judge 7", "No roll is open"),
        ("save 2 d6 name=D4", "reads as other dice"),
        ("roll d6! dice=6", "Too few faces"),
        ("roll d6 bonus=1000", "-999 to 999"),
        ("save 7 d6", "digits 1 to 6"),
        ("save 1 d6 name=Thirteenchars", "1 to 12 letters"),
        ("save 1 d6 name=剣", "cannot draw"),
        ("counter 1 name=b", "is taken"),
        ("counter 1 cap=0", "1 to 9999"),
        ("give A -1", "A is at 0"),
    ],
)
def test_a_refused_line_changes_nothing(play, line, why):
    assert why in play.refused(line)


def test_a_saved_roll_takes_two_presses_and_survives_a_power_cut(play):
    play("press 2 STAKE 3 AWARD 4", "counter 1 name=Doom cap=6", "give doom 4")
    play.driver.boot()
    result = play("press 4 ROLL dice=6,1")
    assert (result["roll"], result["total"], result["Doom"]) == ("2d6+3", 10, 4)
    assert play("press 4 5 ROLL", "press 4 ROLL")["roll"] == "2d6+3"


def test_a_saved_roll_is_named_on_the_keys_and_rolled_by_name(play):
    play("press MENU 3 5 1 1 4 6 1 5 ROLL")
    assert play("roll Bo AXE dice=7", "log 1")["log"] == ["Bo: Axe → 7\nd12\nthrown: 7"]
    assert "did you mean 'Axe'" in play.refused("roll axes")


def test_only_a_set_up_throws_and_the_last_one_comes_back(play):
    play("press 2 3 GM 2 ROLL dice=4", "press ROLL ROLL", "press MENU MENU ROLL dice=1")
    assert play("log")["log"] == ["Bo: d6+3 → 4\nthrown: 1", "Bo: d6+3 → 7\nthrown: 4"]


def test_the_same_faces_twice_are_shown_twice(play):
    play("roll d6 dice=3")
    first = play.pictures()
    play("wait 10", "roll d6 dice=3")
    assert play.pictures() == first


def test_counters_are_named_capped_and_hidden_on_the_keys(play):
    assert play("press IMP+ IMP+ IMP- AWARD AWARD AWARD STAKE") == {"A": 1, "B": 2}
    assert play("press MENU 4 STAKE ROLL MENU 6 1 1 2 5 ROLL BACK") == {"K": 11, "B": 2}
    assert play("press MENU 6 1 2 6 ROLL BACK IMP+") == {"K": 6, "B": 2}
    assert play("press hold:BACK hold:BACK")["K"] == 11
    assert play("press MENU 6 2 3 BACK AWARD") == {"K": 11}
    assert play("press MENU 6 2 3 BACK") == {"K": 11, "B": 2}


def test_counters_can_swap_names_and_keep_their_counts(play):
    play("give A 3")
    play.ui.act(saving.counters, [["B", None, True], ["A", 5, True]])
    assert play("show") == {"B": 3, "A": 0}
    play.ui.act(saving.counters, [["A", None, True]])
    assert play("show") == {"A": 3}


def test_undo_brings_back_the_roll_before(play):
    assert play("roll d6 dice=2", "roll 4d6kh3 dice=1,2,3,4", "undo")["total"] == 2
    assert play("log 1")["log"] == ["Undone: 4d6kh3 → 9\nthrown: (1) 2 3 4"]


def test_real_dice_are_keyed_in_explosions_too(play):
    result = play("mode keyed", "press 2 MENU 5 VS GM ROLL 6 6 2 5 4 5")
    assert (result["faces"], result["total"]) == ([6, 6, 2, 100], 114)


def test_a_table_of_chips_throws_nothing(play):
    assert "total" not in play("mode chips", "press 2 ROLL")
    assert "chips only" in play.ui.message


@pytest.mark.parametrize("sides", [2, 9, 99, 100])
def test_the_largest_roll_shows_every_face_and_is_saved(play, sides):
    play(f"save 1 100d{sides}!-999 name={'W' * 12}")
    faces = [sides] * 1000 if sides < 100 else [100] * 100 + [99] * 100  # a line has its limit
    play(f"roll {'W' * 20} 1 dice=" + ",".join(map(str, faces)))
    result = play.ui.base.roll()
    pages, shown = set(), 0
    for _ in range(result.pages):
        pages.add(play.pictures()[0])
        shown += len(result.dice)
        play("press VS")
    assert len(pages) == result.pages
    assert shown == len(faces)
    while play.ui.campaigns.store.tidy():
        pass
    play.driver.boot()
    assert play("show")["total"] == result.total
    assert str(result.total) in play("log 1")["log"][0]


@pytest.mark.parametrize("game", ["noll+impuls", "impuls"])
def test_loose_dice_leave_the_open_roll_and_the_set_up_alone(game):
    play = Game(game)
    before, state = play("roll Ann bonus=1"), dict(play.ui.table.state)
    play("press 2 3")
    seen = play.pictures()
    assert play("press MENU 6 6 5 3 STAKE 1 ROLL dice=8,2") == before
    assert play.ui.table.state == state
    assert all(now != then for now, then in zip(play.pictures(), seen, strict=True))
    play("press MENU ROLL dice=1,1", "press BACK")
    assert play.pictures() == seen
    assert play("log 2")["log"] == ["2d8+1 → 3\nthrown: 1 1", "2d8+1 → 11\nthrown: 8 2"]
    assert play("loose 3 W6 dice=1,2,3")["total"] == 6
    assert play("undo") == before


@pytest.mark.parametrize("leaving", ["press BACK", "press hold:MENU BACK", "loose d6 dice=1"])
def test_the_set_up_of_loose_dice_closes_with_their_result(leaving):
    play = Game("noll")
    play("press hold:MENU 5 2 ROLL dice=3", leaving)
    assert play.ui.stack == [play.ui.base]


def test_the_manuals_keys_do_what_it_says():
    rows = [row for table in action_tables("games/free") for row in table]
    assert len(rows) > 10
    for words, keys in rows:
        typed = words.split("`")[1]
        play = Game()
        wanted = play("roll d8+3", f"loose {typed}")["roll"]
        assert play(f"press {keys}")["roll"] == wanted


def test_the_notation_cases_read_alike_in_roll_loose_and_odds(play):
    cases = re.findall(
        r"^roll (.+) (dice=\S+)", (ROOT / "tests/cases/notation.txt").read_text(), re.M
    )
    assert len(cases) > 15
    for roll, faces in cases:
        rolled, loose = play.answer(f"roll {roll} {faces}"), play.answer(f"loose {roll} {faces}")
        assert rolled == loose
        if rolled["ok"]:
            odds, total = answer(roll).first, rolled["result"]["total"]
            assert odds.curve(total) > odds.curve(total + 1)
            assert ("success" in odds.chances) == ("success" in rolled["result"])


@pytest.mark.parametrize(
    ("question", "ways", "outcomes"),
    [
        ("3d6<=12", 160, 216),
        ("d20>=15 bonus=5", 11, 20),
        ("d20>=15", 6, 20),
        ("d20>=15 target=1", 6, 20),
        ("dF target=1", 1, 3),
        ("d66>=61", 1, 6),
        ("2d20 bonus=1 target=41", 1, 400),
    ],
)
def test_the_odds_of_a_target(question, ways, outcomes):
    assert answer(question).first.chances["success"] * outcomes == ways


@pytest.mark.parametrize("start", ["6", "hold:MENU 5 6"], ids=["roll", "loose"])
@pytest.mark.parametrize(
    ("keys", "face", "words"),
    [
        ("", 20, "NATURAL 20"),
        ("3", 1, "NATURAL 1"),
        ("hold:6", 20, "NAT 20 FAILURE"),
        ("5 hold:3", 10, "SUCCESS"),
    ],
)
def test_both_displays_tell_the_outcome(play, start, keys, face, words):
    play(f"press {start} {keys} ROLL dice={face}")
    assert words in play.gm_words()
    assert words in play.players_words()


def test_a_mended_roll_is_logged_and_set_up_again_as_mended(play):
    play("press 3 3 ROLL dice=5", "press MENU 6 3 1 2", "press MENU 6 3 3 1 STAKE ROLL")
    assert play("press MENU 6 3 2 2 ROLL")["margin"] == 0
    assert play("log 1")["log"] == ["Put right: Bo: d8+5≥10 → 10\nthrown: 5\nSUCCESS +0"]
    assert play("press MENU MENU ROLL dice=1")["margin"] == -4
    play.driver.boot()
    assert play("press MENU MENU ROLL dice=2", "log 1")["log"][0].startswith("Bo: d8+5≥10 → 7")


def test_digits_on_a_counted_pool_say_that_they_are_successes(play):
    play("press 2 STAKE MENU 4 1 5 ROLL 2")
    assert "extra successes: +2" in play.gm_words()


def test_a_question_answered_at_once_leaves_the_cap(play):
    play("counter 1 cap=6")
    before = play.snapshot()
    play("press MENU 6 1 2 ROLL")
    assert play.snapshot() == before
    assert play("press 4 BACK", "give A 9")["A"] == 9


def test_names_are_cleared_on_the_keys(play):
    play("counter 2 name=Luck", "save 1 d8 name=Axe", "press MENU 3 1 ROLL")
    assert play("press MENU 6 2 1 ROLL BACK") == {"A": 0, "B": 0}
    assert "Axe" not in play.gm_words()


@pytest.mark.parametrize(
    ("keys", "why"),
    [("MENU 3 2 1 4 VS 1 4", "reads as other dice"), ("MENU 6 1 1 1 2", "is taken")],
)
def test_a_refused_name_can_still_be_mended(play, keys, why):
    play(f"press {keys} ROLL")
    assert why in play.ui.message
    play("press MINUS MINUS 3 3 ROLL")
    assert not play.ui.message
    assert play.ui.table.ledger.latest()


@pytest.mark.parametrize(
    ("before", "keys", "why"),
    [
        ("mode chips", "2", "chips only"),
        ("mode chips", "GM", "chips only"),
        ("mode chips", "hold:MENU 5", "chips only"),
        ("save 1 100d6", "1 VS", "1 to 100 dice"),
        ("save 1 4dF", "1 MENU 4 1", "not counted"),
        ("show", "MENU 6 3", "No roll is open"),
        ("show", "VS", "No roll is open"),
    ],
)
def test_the_first_key_that_dooms_an_action_is_refused(play, before, keys, why):
    play(before, f"press {keys}")
    assert why in play.ui.message


def test_the_screens_say_what_the_keys_do(play):
    assert "Hold MENU" in play.gm_words()
    play("press 2")
    assert all(words in play.gm_words() for words in ("STAKE +die", "VS mix", "hold 1-6: target"))
    assert play.ui.base.key_help().keys() == set(LAYOUT)


@pytest.mark.parametrize(
    ("roll", "told"),
    [
        ("d100<=45 dice=30", "d100<=45 → SUCCESS\nthrown: 30"),
        ("d100<=45 dice=46", "d100<=45 → FAILURE\nthrown: 46"),
        ("2d10>=10 dice=3,9", "2d10≥10 → successes: 0\nthrown: 3 9"),
        ("2d10>=9 target=1 dice=3,9", "(2d10≥9)≥1 → successes: 1\nthrown: 3 9\nSUCCESS +0"),
    ],
)
@pytest.mark.parametrize("verb", ["roll", "loose"])
def test_the_log_says_what_a_count_means(verb, roll, told):
    assert Device("new free players=Bo", f"{verb} {roll}")("log 1")["log"] == [told]


@pytest.mark.parametrize(("face", "verdict"), [(45, "SUCCESS"), (46, "FAILURE")])
def test_both_displays_give_the_verdict_on_a_single_die(face, verdict):
    table = Device("new free players=Bo", f"roll d100<=45 dice={face}")
    assert verdict in table.gm_words() and verdict in table.players_words()
