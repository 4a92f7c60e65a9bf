"""A tower with no display, the reset button, and the cells."""

import random
from itertools import groupby

import pytest

from support.play import Device
from zontorn import guard
from zontorn.app import App
from zontorn.board.cells import LED
from zontorn.store.log import read_log
from zontorn.ui import texts, unreadable
from zontorn.ui.shell import DARK_AFTER_MS
from zontorn_host.virtual.board import VirtualBoard

MINUTE = 60_000
DEVICE_MENU = "press hold:MENU 6 MENU"
WARNING = "Cells are low"


def beeps(board):
    return [ms for ms, hz in board.tones if hz]


def play(board, ms):
    """Run the whole firmware for so long, and return its last app."""
    apps = []

    def start(board):
        apps.append(App(board))
        return apps[-1]

    def ctrl_c():
        raise KeyboardInterrupt

    board.later(ms, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        guard.run(board, start)
    assert board.files.read(guard.LOG) is None and board.watchdog.longest_ms < 4000
    return apps[-1]


def test_with_no_display_it_beeps_and_flashes_in_threes_whatever_the_settings():
    muted = Device()
    muted.ui.change_setting("sound", False)
    muted.ui.change_setting("lights", 0)
    muted("wait 5")
    board, seen = VirtualBoard(muted.board.files, panels=(None, None)), []
    led = board.chip.Pin.pins[LED]
    for ms in range(50, 20_000, 100):
        board.later(ms, lambda: seen.append((set(board.light_colours), led.level)))
    play(board, 10 * MINUTE)
    assert beeps(board) == [
        1200 + 2700 * call + 600 * beep for call in range(5) for beep in (0, 1, 2)
    ]
    assert [state for state, _ in groupby(seen)].count(({(48, 0, 0)}, 1)) == 15
    assert seen[-1] == ({(0, 0, 0)}, 0)
    assert not board.sound.enabled and not board.lights.count


@pytest.mark.parametrize("ms, heard", [(400, 0), (1900, 2)])
def test_a_display_that_answers_late_ends_the_beeps(ms, heard):
    board = VirtualBoard(panels=(None, None))
    board.later(ms, setattr, board.players_panel, "plugged", True)
    play(board, MINUTE)
    assert len(beeps(board)) == heard and any(board.players_panel.frame())


def test_a_key_ends_the_beeps_and_is_not_lost():
    board = VirtualBoard(panels=(None, None))
    board.later(1300, board.down, "1")
    board.later(1350, board.up, "1")
    assert len(play(board, MINUTE).ui.stack) == 2
    assert beeps(board) == [1200]


def test_one_display_is_enough_and_losing_it_in_play_makes_no_noise():
    board = VirtualBoard(panels=("ssd1306", None))
    board.later(5000, setattr, board.gm_panel, "plugged", False)
    play(board, MINUTE)
    assert not beeps(board)


def test_unreadable_data_does_not_keep_it_silent():
    board = VirtualBoard(panels=(None, None))
    board.later(20_000, board.down, "ROLL")
    unreadable.wait_for_consent(board)
    assert len(beeps(board)) == 15


@pytest.mark.parametrize("key, screen", [("ROLL", "SelfTest"), ("MENU", "PanelChooser")])
def test_a_key_held_through_a_reset_opens_its_screen(key, screen):
    board = VirtualBoard()
    App(board).step()
    board.watchdog.strikes = 1  # as it is all through play
    board.down(key)
    board.press_reset()
    assert type(play(board, 1000).ui.stack[-1]).__name__ == screen


def warnings(device, volts, each_ms=10_000):
    """At which of these voltages the GM is warned. A key is pressed after each."""
    warned = []
    for millivolts in volts:
        device.board.run_on_cells(millivolts)
        device.driver.wait(each_ms + 1000)
        if WARNING in device.gm_words():
            assert WARNING not in device.players_words()
            warned.append(millivolts)
        device("press BACK")
    return warned


@pytest.mark.parametrize(
    "volts",
    [range(4700, 2700, -10), [4100, 3900, *range(3800, 3550, -2), *range(3550, 2900, -10)]],
    ids=["alkaline", "NiMH"],
)
def test_the_gm_is_warned_once_as_the_cells_run_down(volts):
    (warned,) = warnings(Device(), [*volts, 3800, *[3200] * 10])
    assert 3300 <= warned < 3400


def test_dips_and_noise_give_no_warning():
    device, chance = Device(), random.Random(1)
    read = device.board.chip.vsys.read_u16
    device.board.chip.vsys.read_u16 = lambda: read() + chance.randint(-1000, 1000)  # 150 mV
    assert warnings(device, [3500, 3000, 3000, 3000, 3000] * 20 + [3500] * 100) == []


def test_the_warning_waits_for_a_pause_and_takes_no_key():
    device = Device()
    assert warnings(device, [3200] * 30, each_ms=2000) == []
    device("press 2 1")
    device("wait 11")
    assert WARNING in device.gm_words()
    assert [hz for _, hz in device.board.tones[-4:]] == [2093, 0, 1047, 0]
    device("press ROLL")
    assert [entry[0] for entry in read_log(device.ui.campaigns.store)] == ["roll"]


def test_a_warning_that_waits_is_dropped_as_soon_as_usb_is_plugged_in():
    device = Device()
    warnings(device, [3200] * 30, each_ms=2000)
    device.board.cells.service = lambda now: None  # the next reading is not due yet
    device.board.run_on_cells(3200, usb=True)
    device("wait 11")
    assert device.board.cells.low and WARNING not in device.gm_words()


def test_cells_that_ran_down_in_the_dark_are_told_of_afterwards():
    device = Device()
    device.driver.wait(DARK_AFTER_MS)
    assert warnings(device, [3200, 3201], each_ms=2 * MINUTE) == [3201]


@pytest.mark.parametrize("w_board, usb", [(False, True), (True, False), (True, True)])
def test_usb_and_w_boards_say_nothing(w_board, usb):
    device = Device()
    device.board.chip.vsys.w_board = w_board
    device.board.run_on_cells(3000, usb)
    device.driver.wait(5 * MINUTE)
    assert WARNING not in device.gm_words() and not beeps(device.board)
    device(DEVICE_MENU)
    assert "Players throw" in device.gm_words() and "Cells" not in device.gm_words()


@pytest.mark.parametrize("language", texts.languages())
@pytest.mark.parametrize("millivolts, state, volts", [(4150, "good", 41), (3350, "low", 33)])
def test_the_device_menu_shows_the_cells(language, millivolts, state, volts):
    device = Device(f"language {language}")
    device.board.run_on_cells(millivolts)
    device("wait 90")
    device(DEVICE_MENU)
    label = texts.t("check.cells_" + state, *divmod(volts, 10))
    assert f"1 {texts.t('device.throw_off')} 2 {label}" in device.gm_words()
    device("press 2")
    assert "NiMH" in device.gm_words()


@pytest.mark.parametrize("usb", [False, True])
def test_the_chip_slows_down_only_in_the_dark_on_cells_and_in_silence(usb):
    device = Device()
    board = device.board
    board.run_on_cells(4000, usb)
    device.driver.wait(DARK_AFTER_MS - MINUTE)
    assert not board.chip.dozes_slowly
    device.driver.wait(2 * MINUTE)
    assert board.chip.dozes_slowly != usb
    board.sound.play("alarm")
    board.service()
    assert not board.chip.dozes_slowly
    device("press 1")
    device("wait 2")
    assert not board.chip.dozes_slowly
