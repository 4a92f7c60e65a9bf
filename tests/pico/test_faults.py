"""Faults on the emulated Pico: the real board and guard, under an app that fails on demand."""

import pytest
from rp2040py import GPIOPinState

from support.play import Device
from zontorn.app import App
from zontorn.board import pins
from zontorn.board.bus import NOPS
from zontorn.board.keys import NAMES
from zontorn.keys import BEAM, LAYOUT, THROW
from zontorn.store.log import read_log
from zontorn_dev.emulator import EmulatedPico
from zontorn_host.install import firmware, stock
from zontorn_host.install.image import build_image
from zontorn_host.virtual.board import VirtualBoard
from zontorn_host.virtual.files import MemoryFiles
from zontorn_host.virtual.panel import ADDRESS_BYTE, VirtualPanel

pytestmark = pytest.mark.pico

# Its picture begins with the presses of each key, and every press changes all the rest.
APP = """
import time
from zontorn.board.keys import NAMES

class App:
    def __init__(self, board):
        self.board = board
        self.counts = bytearray(board.files.read("counts") or len(NAMES))
        board.configure({"keypad": "matrix"} if board.files.read("matrix") else {})
        self.draw()

    def draw(self):
        picture = self.counts + bytes([sum(self.counts) + 1]) * (1024 - len(NAMES))
        self.board.gm.show(picture)
        self.board.players.show(picture)

    def step(self):
        board = self.board
        for key, down, ms, timing in board.keys.events():
            if not down:
                continue
            self.counts[NAMES.index(key)] += 1
            if not board.files.read("armed"):
                pass
            elif key == "ROLL":
                board.files.write("counts", bytes(self.counts))
                board.files.write("big", bytes(600))  # too big for littlefs not to erase
            elif key == "MINUS":
                raise ValueError("asked for")
            elif key == "VS":
                while True:
                    time.sleep(1)
            elif key == "GM":
                self.hoard = []
                while True:
                    self.hoard = [self.hoard, bytes(2000)]
            elif key == "AWARD":
                board.lights.show(3, 2)
                board.sound.play("alarm")
        self.draw()
        return board.service()
"""
CRASH = "def show(board, error):\n    board.gm.show(bytes([255]) * 1024)\n"
CRASH_PICTURE = bytes([255]) * 1024


@pytest.fixture(scope="module")
def image(stock_image):
    files = firmware.sources()
    files["zontorn/app.py"] = APP.encode()
    files["zontorn/ui/crash.py"] = CRASH.encode()
    installed = firmware.firmware_files() | firmware.compiled(files)
    return build_image(stock.obtain(stock_image), installed)


def booted(image, *flags, **options):
    pico = EmulatedPico(image, **options)
    pico.flash.write({f"data/{flag}": b"1" for flag in flags})
    pico.run_until(lambda: pico.gm.panel.lit)
    pico.settle()
    return pico


def counts(display):
    return {key: count for key, count in zip(NAMES, display.frame(), strict=False) if count}


def contact(pico, key, *times):
    """Close and open the key's contact in turn, at these ms from now."""
    for turn, ms in enumerate(times):
        move = pico.keys.up if turn % 2 else pico.keys.down
        pico.chip.after(ms, lambda move=move: move(key))


def watchdog_armed(pico):
    return bool(pico.chip.rp2040.read_uint32(0x40058000) >> 30 & 1)


def test_bounces_knocks_and_a_stuck_key(image):
    pico = booted(image)
    pico.keys.down("6")
    contact(pico, "1", 1, 1.3, 1.5, 2.4, 3, 60, 60.4, 61, 62, 62.2)
    for at in range(5, 100, 9):  # the knocks fall in the redraws too
        contact(pico, "2", at, at + 0.005, at + 0.5, at + 2)
    pico.run(100)
    pico.settle()
    assert counts(pico.gm) == {"1": 1, "6": 1}


@pytest.mark.parametrize("matrix", [False, True])
def test_ten_fast_taps_during_redraws(image, matrix):
    pico = booted(image, *["matrix"] * matrix, matrix=matrix)
    contact(pico, "IMP+", *range(1, 400, 20))
    pico.run(400)
    pico.settle()
    assert counts(pico.gm) == counts(pico.players) == {"IMP+": 10}


def test_ten_fast_taps_during_saves(image):
    pico = booted(image, "armed")
    erases = pico.flash.erases
    contact(pico, "ROLL", *range(1, 1000, 50))
    pico.run(1000)
    pico.settle()
    assert counts(pico.gm) == {"ROLL": 10}
    assert pico.flash.erases >= erases + 10


def test_a_tap_wholly_inside_an_erase(image):
    pico = booted(image, "armed")
    pico.flash.erase_ms = 400  # the flash's worst case
    contact(pico, "ROLL", 1, 41)
    contact(pico, "1", 100, 140)
    contact(pico, "2", 200, 240)
    pico.run(500)
    pico.settle()
    assert counts(pico.gm) == {"ROLL": 1, "1": 1, "2": 1}


def test_a_matrix_keypad_has_every_key_and_no_ghost(image):
    pico = booted(image, "matrix", matrix=True)
    for turn, key in enumerate(LAYOUT):
        contact(pico, key, 1 + 20 * turn, 11 + 20 * turn)
    pico.run(340)
    for key in ("1", "2", "4"):  # these three close the contact of 5 too
        pico.keys.down(key)
        pico.run(60)
    pico.settle()
    assert counts(pico.gm) == dict.fromkeys(LAYOUT, 1) | {"1": 2, "2": 2}


def test_a_display_unplugged_in_mid_frame_comes_back(image):
    pico = booted(image)
    pico.chip.after(15, lambda: setattr(pico.gm.panel, "plugged", False))
    pico.press("1", "2")
    assert counts(pico.players) == {"1": 1, "2": 1}
    pico.gm.panel.plugged = True
    pico.players.lose_power()
    pico.run(600)
    assert counts(pico.gm) == counts(pico.players) == {"1": 1, "2": 1}


def test_a_refused_address_or_data_byte_is_sent_again_at_once(image):
    pico = booted(image)
    for presses, byte in enumerate([ADDRESS_BYTE, 1, 4, 60, 135], 1):
        pico.gm.panel.refusals = refusals = iter([None, None, byte])
        pico.press("1")
        assert not list(refusals)
        assert pico.gm.frame() == pico.players.frame()
        assert counts(pico.gm) == {"1": presses}


@pytest.mark.parametrize(("bounce_ms", "resent"), [(6, False), (14, False), (40, True)])
def test_a_key_that_bounces_during_a_transfer_disturbs_neither(image, bounce_ms, resent):
    pico = booted(image)
    pico.keys.down("1")
    pico.run_until(lambda: counts(pico.gm), step=0.1)
    pico.run(1)  # into the next transfer
    pico.gm.transfers.clear()
    pico.keys.bounce("STAKE", bounce_ms, apart_ms=0.05)
    pico.run(bounce_ms)
    pico.settle()
    assert counts(pico.gm) == {"1": 1, "STAKE": 1}
    assert pico.gm.frame() == pico.players.frame()
    assert any(sent.data == NOPS for sent in pico.gm.transfers) == resent


def test_a_fall_of_2_ms_is_caught_asleep_in_a_redraw_and_in_an_erase(image):
    pico = booted(image, "armed")
    pico.flash.erase_ms = 400
    contact(pico, BEAM, 10, 12, 40, 42, 300, 310)  # a handful
    contact(pico, THROW, 1000, 1000.3, 1001, 1100)
    contact(pico, BEAM, 1015, 1017)
    contact(pico, "ROLL", 2000, 2040)
    contact(pico, BEAM, 2200, 2202)
    pico.run(2500)
    pico.settle()
    assert counts(pico.gm) == {BEAM: 3, THROW: 1, "ROLL": 1}


def test_an_exception_is_logged_shown_and_survived(image):
    pico = booted(image, "armed")
    pico.press("ROLL", "MINUS")
    assert pico.gm.frame() == CRASH_PICTURE
    assert b"ValueError: asked for" in pico.flash.files()["data/crash.log"]
    pico.run(2700)
    assert counts(pico.gm) == {"ROLL": 1}


@pytest.mark.parametrize("played_ms", [0, 31_000])
def test_a_heap_that_runs_out_is_survived(image, played_ms):
    pico = booted(image, "armed")
    pico.run(played_ms)
    pico.press("ROLL", "GM")
    assert pico.gm.frame() == CRASH_PICTURE
    assert b"MemoryError" in pico.flash.files()["data/crash.log"]
    pico.run(3500)
    assert (b"soft reboot" in pico.console.output) == bool(played_ms)
    assert counts(pico.gm) == {"ROLL": 1}


def test_a_hang_is_recovered_but_never_in_a_loop(image):
    pico = booted(image, "armed")
    pico.press("ROLL")
    for resets in (1, 2, 3):
        assert counts(pico.gm) == {"ROLL": 1}
        pico.press("VS")
        pico.run_until(lambda: pico.gm.frame() == CRASH_PICTURE, within=9000, step=100)
        assert pico.chip.watchdog_resets == resets
        pico.run(3000)
    pico.run(10_000)
    assert (pico.gm.frame(), pico.chip.watchdog_resets) == (CRASH_PICTURE, 3)
    assert b"Hang" in pico.flash.files()["data/crash.log"]
    pico.press("1")
    assert counts(pico.gm) == {"ROLL": 1}


@pytest.mark.parametrize("key", ["1", "MINUS", "VS"], ids=["idle", "crashed", "hung"])
def test_ctrl_c_gets_in_and_disarms_the_watchdog(image, key):
    pico = booted(image, "armed")
    pico.press(key)
    assert watchdog_armed(pico)
    assert pico.execute("print(6 * 7)") == "42\n"
    assert not watchdog_armed(pico)
    pico.run(9000)
    assert pico.chip.watchdog_resets == 0


@pytest.mark.parametrize("matrix", [False, True])
def test_back_held_at_power_on_skips_the_app(image, matrix):
    pico = EmulatedPico(image, matrix=matrix)
    pico.keys.down("BACK")
    pico.run(500)
    pico.keys.up("BACK")
    pico.run_until(lambda: b">>> " in pico.console.output, within=500)
    assert not pico.gm.transfers
    assert not watchdog_armed(pico)
    assert b"Zontorn has not started" in pico.console.output
    assert pico.execute("print(6 * 7)") == "42\n"


def test_lights_and_piezo(image):
    pico = booted(image, "armed")
    frames, rises = [], []
    pico.lights.on_pixels = frames.append
    pico.chip.rp2040.gpio[pins.PIEZO].add_listener(
        lambda new, old: new == GPIOPinState.HIGH and rises.append(pico.now)
    )
    pico.press("AWARD")
    pico.run(700)
    assert frames[-1] == [(48, 15, 0)] * 3 + [(0, 0, 0)] * 11 + [(0, 11, 48)] * 2
    assert 1000 / (rises[20] - rises[19]) == pytest.approx(2794, rel=0.01)
    assert 400 < rises[-1] - rises[0] < 550


def test_the_real_app_invites_a_player_and_throws_at_a_stone(built_image):
    pico, twin = EmulatedPico(built_image), Device("press THROW 2 1", "wait 1")
    pico.settle()
    pico.press(THROW, "2", "1")
    pico.run(1000)
    assert pico.players.frame() == twin.players_pixels() != Device("press 2 1").players_pixels()
    contact(pico, BEAM, 1, 3, 50, 52)
    pico.run(60)
    pico.settle()
    files = MemoryFiles()
    for path, data in pico.flash.files().items():
        files.write(path.removeprefix("data/"), data)
    assert [entry[0] for entry in read_log(Device(files=files).ui.campaigns.store)] == ["roll"]


def test_the_real_app_takes_a_matrix_an_sh1106_clone_and_the_self_test(built_image):
    pico = EmulatedPico(built_image, matrix=True)
    pico.gm.panel = VirtualPanel("sh1106", address=0x3D, models=(3, 0))
    pico.keys.down("ROLL")
    pico.settle()
    pico.keys.up("ROLL")
    twin = VirtualBoard(keypad="matrix", held=["ROLL"])
    app = App(twin)
    for _ in range(3):  # to the report, whose heading counts the faults of flash and entropy too
        pico.press("BACK")
        app.ui.press("BACK")
        app.step()
        assert pico.gm.frame() == twin.gm_panel.frame()
    assert app.ui.stack[-1].heading == "FAULTS: 15"
