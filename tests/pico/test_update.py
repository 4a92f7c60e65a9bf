"""Updating, moving and starting afresh, on the real images. tests/install has the many cases."""

from pathlib import Path

import pytest

from support.old_towers import MAIN, campaigns, saved_by
from support.twin import frames
from zontorn.board.chips import RP2040
from zontorn.ui.unreadable import HOLD_MS
from zontorn_dev.emulator import EmulatedPico
from zontorn_host import cli, device
from zontorn_host.install import bootsel, filesystem, firmware, stock, uf2, update
from zontorn_host.install.image import build_image
from zontorn_host.install.layout import LAYOUTS
from zontorn_host.saved import backup

pytestmark = pytest.mark.pico

LAYOUT = LAYOUTS[RP2040]


def old_tower(stock_image, files):
    image = filesystem.create(RP2040.flash - LAYOUT.boot, files)
    pages = stock.obtain(stock_image).pages | uf2.paginate(LAYOUT.boot, image)
    return EmulatedPico(uf2.encode(pages))


def flash(pico, monkeypatch):
    """`zontorn flash`. The emulator has no BOOTSEL drive, so the image is put in from outside."""
    Path("INFO_UF2.TXT").write_text("Board-ID: RPI-RP2")
    serving = pico.serve()
    ports = [serving.__enter__()]

    def enter_bootsel_mode(board):
        board.restart = ports.clear

    def copy(image, drive):
        nonlocal serving
        serving.__exit__(None, None, None)
        pico.flash.load(image)
        pico.power_cycle()
        serving = pico.serve()
        ports.append(serving.__enter__())

    monkeypatch.setattr(device.Device, "enter_bootsel_mode", enter_bootsel_mode)
    monkeypatch.setattr(device, "running_boards", ports.copy)
    monkeypatch.setattr(bootsel, "mount_points", lambda: [] if ports else [Path()])
    monkeypatch.setattr(bootsel, "copy", copy)
    monkeypatch.setattr(update, "POLL_S", 0.01)
    try:
        assert cli.main(["flash"]) == 0
    finally:
        serving.__exit__(None, None, None)


def test_a_tower_moves_to_partitions_and_is_then_updated(stock_image, monkeypatch, capsys):
    saved = {path: data for path, data in saved_by("1.1.0").items() if "6" in path.split("-")[0]}
    saved |= {path: data for path, data in saved_by("1.1.0").items() if path.startswith("games/")}
    pico = old_tower(stock_image, saved | {"zontorn.mpy": b"", "main.py": MAIN})
    flash(pico, monkeypatch)
    assert pico.flash.files() == saved
    assert list(backup.load(str(next(Path("home/replaced").iterdir()))).games) == ["percent"]

    pico.settle()
    sources = firmware.sources() | {"zontorn/later.py": b"LATER = True"}
    monkeypatch.setattr(firmware, "sources", lambda: sources)
    flash(pico, monkeypatch)
    assert "The saved data was not touched" in capsys.readouterr().out
    assert pico.flash.files().items() >= saved.items()
    pico.settle()
    assert pico.execute("from zontorn.later import LATER; print(LATER)") == "True\n"


@pytest.mark.parametrize(("release", "keys"), [("1.0.0", "2 1 ROLL"), ("1.1.0", "1 5 5 ROLL")])
def test_a_full_tower_of_an_earlier_release_plays_on(built_image, release, keys):
    pico, before = EmulatedPico(built_image), campaigns(saved_by(release))
    pico.flash.write(saved_by(release))
    pico.settle()
    pico.press(*keys.split())
    pico.run(3000)  # time to tidy up
    pico.settle(quiet=200)
    after = campaigns(pico.flash.files())
    assert b"Error" not in pico.console.output
    assert after | {6: before[6]} == before
    assert after[6][1][0][0] == "roll" and after[6][1][1:] == before[6][1]


def test_an_update_cut_short_starts_nothing_until_it_is_done_again(stock_image, built_image):
    pico = EmulatedPico(built_image)
    pico.settle()
    pico.press("2", "1", "ROLL")
    pico.power_cycle()
    pico.settle()
    shown, saved = frames(pico), pico.flash.files()
    newer = build_image(stock.obtain(stock_image), {"new": b"file"} | firmware.firmware_files())
    pico.flash.load(newer, stop=LAYOUT.boot + 10 * uf2.SECTOR)
    pico.power_cycle()
    pico.settle()
    assert not any(pico.gm.frame()) and pico.flash.files() == saved
    pico.flash.load(newer)
    pico.power_cycle()
    pico.settle()
    assert frames(pico) == shown


def test_a_uf2_dragged_onto_an_old_tower_erases_no_more_until_roll_is_held(
    stock_image, built_image
):
    pico = old_tower(stock_image, saved_by("1.0.0"))
    pico.flash.load(built_image)
    pico.settle()
    question = pico.gm.frame()
    pico.press("ROLL", "BACK", "1")
    pico.run(HOLD_MS)
    assert any(question) and pico.gm.frame() == question and not pico.flash.written_at
    pico.press("ROLL", ms=HOLD_MS + 300)
    pico.settle(quiet=200)
    new = EmulatedPico(built_image)
    new.settle()
    assert frames(pico) == frames(new)


def test_a_boot_py_that_never_ends_does_not_keep_the_installer_out(stock_image):
    pico = old_tower(stock_image, {"data/note": b"hello"})
    pico.execute("with open('boot.py', 'w') as file: file.write('import time; time.sleep(9999)')")
    with pico.serve() as port, device.connect(port) as board:
        assert board.read("data/note") == b"hello"
