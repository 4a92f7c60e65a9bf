"""The commands that talk to a tower, through the real mpremote, with the real firmware on it."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.play import Device
from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.slots import saved_states
from zontorn_dev.emulator.keys import Keys
from zontorn_host import cli
from zontorn_host.saved.copy import Copy

pytestmark = pytest.mark.pico

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def pico(pico_like):
    """With a campaign that has one roll in it."""
    played = Device("new noll+impuls players=Anna,Bo", "roll Bo zone=2 dice=4,5,1,3")
    return pico_like(played.board)


def saved(pico):
    files = pico.flash.files().items()
    return Store(Copy("", {path[5:]: data for path, data in files if path.startswith("data/")}))


def test_a_table_file_goes_in_and_the_record_comes_out(pico, zontorn):
    Path("t.toml").write_text('players = ["Anna", "Bo", "Måns"]\n[wiring]\nlights = 30', "utf-8")
    zontorn(pico, "setup t.toml")
    pico.settle(quiet=200)
    pico.press("3", "AWARD")  # the app is running again, and has a third seat
    state = saved_states(saved(pico))[1]
    assert (state["zone:2"], state["zone:3"], saved(pico).settings) == (1, 4, {"lights": 30})

    assert "Måns 3→4" in zontorn(pico, "log")
    zontorn(pico, "report -o evening.html")
    assert "Bo rolls 13" in Path("evening.html").read_text("utf-8")
    assert saved_states(saved(pico)) == {1: state}


def test_campaigns_move_both_ways_and_the_wiring_stays(pico, zontorn):
    before = saved_states(saved(pico))
    zontorn(pico, "backup tower.backup")
    assert cli.main(["restore", "tower.backup", "--state", "table"]) == 0
    assert saved_states(Store(Folder("table"))) == before

    shutil.copy(EXAMPLES / "breadboard.toml", "wiring.toml")
    zontorn(pico, "setup wiring.toml")
    Device("new impuls players=Lena", "give impuls 6", files=Folder("table"))
    assert cli.main(["backup", "desk.backup", "--state", "table"]) == 0
    zontorn(pico, "restore desk.backup")
    assert saved_states(saved(pico)) == saved_states(Store(Folder("table")))
    assert saved(pico).settings["keypad"] == "matrix"
    assert len(list(Path("home/replaced").iterdir())) == 1

    pico.keys = Keys(pico.chip, matrix=True)
    pico.settle(quiet=200)
    pico.press("IMP+")
    assert saved_states(saved(pico))[1]["impuls"] == 8


def test_the_doctor_finds_nothing_wrong(pico, zontorn):
    said = zontorn(pico, "doctor")
    assert "the same as on this computer" in said and "Both displays answer" in said


def test_mpremote_copies_files_in_and_out_but_cannot_displace_zontorn(pico):
    def mpremote(*words):
        with pico.serve() as port:
            command = [sys.executable, "-m", "mpremote", "connect", port, *words]
            return subprocess.run(command, capture_output=True, text=True)

    pico.settle()  # mpremote sends one Ctrl-C, and MicroPython can swallow that in an import
    Path("boot.py").write_text("1 / 0")
    before, firmware = saved_states(saved(pico)), bytes(pico.flash.content[:0x120000])
    assert mpremote("cp", "boot.py", ":", "+", "cp", ":firmware/version.txt", ".").returncode == 0
    assert "Read-only" in mpremote("cp", "boot.py", ":main.py").stderr
    assert pico.flash.files()["boot.py"] == b"1 / 0" and "build" in Path("version.txt").read_text()
    assert pico.flash.content[:0x120000] == firmware and saved_states(saved(pico)) == before
    pico.power_cycle()
    pico.settle()
    assert any(pico.gm.frame())
