"""The real chip. Nothing else imports `machine`."""

from __future__ import annotations

import io
import os
import select
from time import sleep_us, ticks_ms, ticks_us  # type: ignore[attr-defined]
from typing import TYPE_CHECKING

import machine

from zontorn.board import Board
from zontorn.board.chips import chip_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.board.interfaces import Strip
    from zontorn.store.types import Files

WATCHDOG_MS = 8_000
# From the start of the watchdog's registers, and alike on both chips.
CLEAR_CONTROL, ENABLE = 0x3000, 1 << 30
SCRATCH = 0x0C  # outlives a restart by the watchdog, but not a power cut or the RUN pin
# USB needs a tenth more than its own 48 MHz, and a cable may be plugged in at any time.
# `machine.lightsleep` would save more, but it stops the clock that catches the keys.
SLOW_HZ = 54_000_000
POLL_REQUEST = 3
# High and low for a 0, then for a 1, in ns. The default's 0 is too long for newer WS2812Bs.
LIGHTS_TIMING = (300, 950, 800, 450)


def build(files: Files) -> Board:
    board = Board(Pico(), files)
    files.write = board.keys.watching(files.write)  # type: ignore[method-assign]
    files.remove = board.keys.watching(files.remove)  # type: ignore[method-assign]
    files.rename = board.keys.watching(files.rename)  # type: ignore[method-assign]
    return board


class Watchdog:
    def __init__(self) -> None:
        chip = chip_of(os.uname().machine)
        assert chip, "Zontorn needs a Pico or a Pico 2"
        self._registers = chip.watchdog
        self._timer: machine.WDT | None = None

    @property
    def strikes(self) -> int:
        """A count for the guard to keep across a restart."""
        return machine.mem32[self._registers + SCRATCH]

    @strikes.setter
    def strikes(self, count: int) -> None:
        machine.mem32[self._registers + SCRATCH] = count

    @property
    def running_game(self) -> int:
        """The mark of the added game whose code is running. It too outlives a restart."""
        return ((machine.mem32[self._registers + SCRATCH + 4] + 0x8000) & 0xFFFF) - 0x8000

    @running_game.setter
    def running_game(self, number: int) -> None:
        machine.mem32[self._registers + SCRATCH + 4] = number & 0xFFFF

    def start(self) -> None:
        self._timer = machine.WDT(timeout=WATCHDOG_MS)

    def feed(self) -> None:
        if self._timer:
            self._timer.feed()

    def stop(self) -> None:
        """MicroPython offers no way to do this, and even a soft reset leaves it running."""
        machine.mem32[self._registers + CLEAR_CONTROL] = ENABLE
        self.strikes = 0


class Alarm(io.IOBase):
    """A stream that is readable when `rings` says so.

    Polling it halts the processor until an interrupt, and ends early if `rings` agrees.
    `time.sleep_ms` cannot end early, and `machine.idle` wakes a thousand times a second.
    """

    rings: Callable[[], bool]

    def ioctl(self, request: int, wanted: int) -> int:
        if request == POLL_REQUEST:
            return wanted if self.rings() else 0
        return -1


class Pico:
    def __init__(self) -> None:
        self.ticks_ms, self.ticks_us, self.sleep_us = ticks_ms, ticks_us, sleep_us
        self.Pin, self.I2C, self.PWM, self.ADC = machine.Pin, machine.I2C, machine.PWM, machine.ADC
        self.disable_irq, self.enable_irq = machine.disable_irq, machine.enable_irq
        self.soft_reset = machine.soft_reset
        self.urandom = os.urandom
        self.watchdog = Watchdog()
        self.dozes_slowly = False
        self._alarm = Alarm()
        self._poller = select.poll()
        self._poller.register(self._alarm, select.POLLIN)

    def doze(self, ms: int, woken: Callable[[], bool]) -> None:
        self._alarm.rings = woken
        if not self.dozes_slowly:
            self._poller.poll(ms)
            return
        full_speed = machine.freq()
        try:
            machine.freq(SLOW_HZ)
            self._poller.poll(ms)
        finally:
            machine.freq(full_speed)  # the displays' buses and the piezo are timed by it

    def strip(self, pin: int, count: int) -> Strip:
        from neopixel import NeoPixel

        return NeoPixel(machine.Pin(pin), count, timing=LIGHTS_TIMING)
