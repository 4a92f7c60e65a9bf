"""The players' button and the beam, in the whole app."""

import pytest

from support.play import Device
from zontorn.keys import BEAM, THROW
from zontorn.store.log import read_log
from zontorn.ui import texts
from zontorn.ui.keyed import Face
from zontorn_host.virtual.files import snapshot
from zontorn_host.virtual.recording import RecordingCanvas

NEW = "new noll+impuls players=Anna,Bo"
FITTED = "press THROW"  # the first use shows that the tower has the inputs
BUY_OFF = ["press 2 STAKE ROLL dice=3,4,1", "press STAKE"]


def fall(device, dice=1):
    for die in range(dice):
        device.board.later(1 + 60 * die, device.board.down, BEAM)
        device.board.later(3 + 60 * die, device.board.up, BEAM)
    device.driver.wait(60 * dice)


def button(device):
    device("press THROW")


def throws(device):
    return sum(entry[0] in ("roll", "buyoff") for entry in read_log(device.ui.campaigns.store))


def shown_to_players(device):
    canvas = RecordingCanvas()
    device.ui.draw_public(canvas)
    device.driver.app.throwing.draw(canvas)
    assert canvas.buffer == device.players_pixels()
    return [text for _, _, text in canvas.texts]


@pytest.fixture(params=[button, fall])
def throw(request):
    return request.param


def test_it_throws_what_is_set_up_once(throw):
    device = Device(NEW, "press 2 1")
    for _ in range(3):
        throw(device)
        device("wait 2")
    assert throws(device) == 1 and device.at_home()


def test_it_throws_what_is_armed(throw):
    device = Device(NEW, *BUY_OFF)
    throw(device)
    assert (throws(device), device.pool("Bo")) == (2, 1)


@pytest.mark.parametrize(
    ("game", "keys"), [("impuls", "1 4"), ("highscifi", "1 3"), ("free", "1"), ("noll", "GM 2")]
)
def test_it_does_what_roll_does_in_each_game_with_dice(game, keys):
    thrown, rolled = (Device(f"new {game} players=Anna,Bo", f"press {keys}") for _ in range(2))
    assert thrown("press THROW") == rolled("press ROLL")
    assert thrown.snapshot() == rolled.snapshot() and thrown.ui.table.threw


def test_a_player_throws_the_damage_of_a_hit_but_confirms_no_other_form():
    device = Device("new highscifi players=Anna,Bo", FITTED, "press 1 1 VS 1 ROLL dice=6,1")
    device("press STAKE 3")
    device("wait 1")
    assert shown_to_players(device) == ["Anna, throw!"]
    device("press THROW")
    assert device.at_home()
    device("press 1 MENU 1 2 THROW")
    assert len(device.ui.stack) > 2


def test_a_roll_of_no_player_invites_anyone():
    device = Device("new free players=Anna", FITTED, "press 1", "wait 1")
    assert shown_to_players(device)[-1] == "Throw!"


def test_a_script_gives_faces_to_throw():
    device = Device(NEW)
    assert device("press 1 THROW 2 1 THROW dice=2,3,4,5")["total"] == 10


@pytest.mark.parametrize(
    "keys", ["BACK", "2 MENU", "MENU 6 5", "MENU 6 6 4", "1 ROLL MENU 6 3 4", "6", "MENU 6 6 1"]
)
def test_it_answers_no_menu_question_or_message(throw, keys):
    device = Device(NEW, FITTED, f"press {keys}", "wait 20")

    def everything():
        board = device.board
        return device.snapshot(), snapshot(board.files), device.gm_pixels(), board.tones[:]

    before, touched = everything(), device.ui.touched
    throw(device)
    assert everything() == before and device.ui.touched == touched


def test_it_pays_nothing_at_a_table_of_chips(throw):
    device = Device(NEW, "mode chips", "press 2 STAKE")
    throw(device)
    assert device.pool("Bo") == 3 and not device.at_home()


def test_a_handful_of_real_dice_opens_the_keying_of_faces():
    device = Device(NEW, "mode keyed", "press 2 1")
    fall(device, dice=12)
    assert [type(screen) for screen in device.ui.stack[2:]] == [Face]
    device("wait 2")
    fall(device)
    assert device("press 3 4")["total"] == 8


def test_a_second_press_is_part_of_the_same_throw_unless_the_gm_has_set_up_anew(monkeypatch):
    device = Device(NEW, "press 2 THROW 1 THROW")
    assert throws(device) == 2
    monkeypatch.setattr(device.ui, "home", lambda: None)  # as a screen that calls the next roller
    device("press 2 THROW THROW")
    fall(device)
    assert throws(device) == 3
    device("wait 2")
    device("press THROW")
    assert throws(device) == 4


def test_a_stone_from_before_the_set_up_is_not_kept():
    device = Device(NEW)
    for ms, move, key in [(1, "down", BEAM), (3, "up", BEAM), (9, "down", "2"), (50, "up", "2")]:
        device.board.later(ms, getattr(device.board, move), key)
    device.board.advance(100)  # the app is busy meanwhile
    device("wait 1")
    assert throws(device) == 0 and not device.at_home()


@pytest.mark.parametrize("stuck", [THROW, BEAM])
def test_a_stuck_input_disturbs_nothing(stuck):
    device = Device(NEW)
    device.board.down(stuck)
    for line in ["wait 1", "press 2 hold:3", "wait 5"]:
        device(line)
    device.board.up(stuck)
    device("wait 1")
    assert throws(device) == 0
    assert device("press ROLL dice=5,5")["success"]


def test_it_does_not_cut_into_a_key_that_the_gm_is_holding(throw):
    device = Device(NEW, "press 2")
    device.board.down("3")
    device("wait 1")
    throw(device)
    device.board.up("3")
    device("wait 1")
    assert throws(device) == 0 and "target 10" in device.gm_words()


def test_the_invitation_comes_once_the_inputs_are_known_and_the_gm_pauses():
    device = Device(NEW, "press 2 1", "wait 1")
    assert shown_to_players(device) == ["Bo", "+1"]
    device = Device(NEW, FITTED)
    device = Device("press 2 1", files=device.board.files)
    assert shown_to_players(device) == ["Bo", "+1"]
    for _ in range(4):
        device("wait 1")
        assert shown_to_players(device) == ["Bo", "+1", "Bo, throw!"]
    device("press THROW")
    assert "Bo, throw!" not in shown_to_players(device)


@pytest.mark.parametrize("lines", [["press 2 hold:3"], ["press 2 VS 1"], BUY_OFF])
def test_on_a_full_display_the_invitation_takes_turns(lines):
    invited, plain = Device(NEW, FITTED, *lines), Device(NEW, *lines)
    seen = []
    for _ in range(6):
        invited("wait 1")
        plain("wait 1")
        same = invited.players_pixels() == plain.players_pixels()
        seen.append("picture" if same else shown_to_players(invited)[-1])
    assert seen == ["Bo, throw!", "picture", "picture"] * 2


def test_the_invitation_does_not_show_that_the_gm_went_into_a_menu():
    secret, bonus = (Device(NEW, FITTED, "press 2", "wait 1") for _ in range(2))
    for one, other in zip(["MENU", "6", "2", "4"], ["MINUS"] * 4, strict=True):
        secret(f"press {one}")
        bonus(f"press {other}")
        assert secret.players_pixels() == bonus.players_pixels()
    for device in secret, bonus:
        device("wait 1")
    assert secret.players_pixels() == bonus.players_pixels()


@pytest.mark.parametrize("language", texts.languages())
def test_a_long_name_leaves_room_for_the_invitation(language):
    device = Device("new noll players=Wilhelmina-M", FITTED, f"language {language}", "press 1")
    device("wait 1")
    assert shown_to_players(device)[-1].startswith("Wilh")
    assert shown_to_players(device)[-1].endswith(texts.t("common.invite", ""))


def test_the_gm_can_switch_it_off(throw):
    device = Device(NEW, FITTED, "press MENU 6 6 6 MENU 1")
    assert "Players throw: off" in device.gm_words()
    device = Device("press 2", "wait 1", files=device.board.files)
    throw(device)
    assert throws(device) == 0 and shown_to_players(device) == ["Bo"]


def test_nobody_is_invited_to_a_throw_that_would_be_refused():
    device = Device("new 2d20 players=Anna,Bo", FITTED, "press 2", "wait 1")
    unready = device.players_pixels()
    assert "Digits add up" in device.gm_words()
    assert device.driver.app.throwing.tick(device.ui.now) is None
    button(device)
    assert throws(device) == 0 and device.players_pixels() == unready
    device("press 6 6")
    button(device)
    assert throws(device) == 1
