"""Choosing the board. Updates of a running one are in tests/pico/."""

import errno
import io
import os
import socket
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from zontorn_host import device
from zontorn_host.install import bootsel
from zontorn_host.problem import Problem


@pytest.fixture
def plug(monkeypatch):
    def plug(*names, usb_id=device.USB_ID):
        ports = [SimpleNamespace(device=name, vid=usb_id[0], pid=usb_id[1]) for name in names]
        monkeypatch.setattr(list_ports, "comports", lambda: ports)

    return plug


@pytest.fixture
def drive(fake_stock, monkeypatch):
    monkeypatch.setenv("ZONTORN_PICO_UF2", str(fake_stock()))
    Path("drives/holiday photos").mkdir(parents=True)
    drive = Path("drives/RPI-RP2")
    drive.mkdir()
    (drive / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nModel: RP2\nBoard-ID: RPI-RP2\n")
    return drive


def test_no_board(zontorn, plug):
    plug("a-modem", usb_id=(0x1234, 0x0005))
    status, said = zontorn("flash")
    assert status == 2 and "no Pico found" in said and "BOOTSEL" in said


def test_two_boards(zontorn, plug):
    plug("first", "second")
    status, said = zontorn("flash")
    assert status == 2 and "--port first or --port second" in said
    with pytest.raises(Problem, match="2 boards: first, second"), device.connect():
        pass


def test_one_running_and_one_in_bootsel_mode(zontorn, plug, drive):
    plug("first")
    status, said = zontorn("flash", "--yes")
    assert status == 2 and "--port first or --drive" in said
    assert not (drive / "zontorn.uf2").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
def test_a_busy_port(zontorn, plug):
    ends = os.openpty()
    plug(name := os.ttyname(ends[1]))
    with serial.Serial(name, exclusive=True):
        status, said = zontorn("flash")
    for end in ends:
        os.close(end)
    assert status == 2 and f"{name} is busy" in said and "Thonny" in said


@pytest.mark.parametrize("port", ["no-such-port", "nonsense://port"])
def test_a_mistyped_port(zontorn, port):
    status, said = zontorn("flash", "--port", port)
    assert status == 2 and port in said


def test_a_port_where_micropython_does_not_answer(zontorn, monkeypatch):
    monkeypatch.setattr(device.SerialTransport, "read_until", lambda *_, **__: b"")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        status, said = zontorn("flash", "--port", f"socket://127.0.0.1:{silent.getsockname()[1]}")
    assert status == 2 and "does not answer" in said and "Hold BACK" in said


def test_bootsel_mode_gets_the_image_after_a_warning(zontorn, drive, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    status, said = zontorn("flash")
    assert status == 0 and said.index("saved\ntables") < said.index("[y/N]") < said.index("100 %")
    zontorn("build")
    assert (drive / "zontorn.uf2").read_bytes() == Path("zontorn.uf2").read_bytes()


@pytest.mark.parametrize("answer", ["n\n", "\n", ""])
def test_without_a_yes_nothing_is_written(zontorn, drive, monkeypatch, answer):
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert zontorn("flash")[0] == 1
    assert not (drive / "zontorn.uf2").exists()


def test_other_drives_are_refused(zontorn, drive):
    assert "not a Pico" in zontorn("flash", "--yes", "--drive", "drives/holiday photos")[1]
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350\n")
    assert "is a Pico 2" in zontorn("flash", "--yes")[1]
    assert not list(Path("drives").rglob("*.uf2"))


def test_a_drive_that_vanishes_is_an_error_only_before_the_last_block(drive, monkeypatch):
    def vanish(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", vanish)
    bootsel.copy(bytes(bootsel.CHUNK), drive)
    with pytest.raises(Problem, match="try again"):
        bootsel.copy(bytes(bootsel.CHUNK + 512), drive)
