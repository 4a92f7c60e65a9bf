"""What zontorn.board.pico offers, on simulated time."""

from __future__ import annotations

import hashlib
import os
from typing import TYPE_CHECKING

from zontorn.board.cells import LED
from zontorn.board.chips import TICKS
from zontorn_host.virtual.bus import Bus
from zontorn_host.virtual.wires import Piezo, Strip, Supply, Wires

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.board import interfaces
    from zontorn_host.virtual.panel import VirtualPanel


class Watchdog:
    """It never bites, but it knows the longest that it went hungry."""

    def __init__(self, chip: VirtualChip) -> None:
        self.armed = False
        self.strikes = self.running_game = self.longest_ms = 0
        self._chip = chip
        self._fed_us = 0

    def start(self) -> None:
        self.feed()
        self.armed = True

    def feed(self) -> None:
        if self.armed:
            self.longest_ms = max(self.longest_ms, (self._chip.us - self._fed_us) // 1000)
        self._fed_us = self._chip.us

    def stop(self) -> None:
        self.feed()
        self.armed, self.strikes = False, 0


class VirtualChip:
    def __init__(self, panels: list[VirtualPanel], seed: object, start_ms: int) -> None:
        self.us = start_ms * 1000
        self.transfers_take_time = False  # if they do, contacts can move during one
        self.dozes_slowly = False
        self.Pin = Wires()
        self.vsys = Supply(self.Pin.pins[LED])
        self.disable_irq, self.enable_irq = self.Pin.disable_irq, self.Pin.enable_irq
        self.watchdog = Watchdog(self)
        self.light_colours: list[tuple[int, int, int]] = []
        self.tones: list[tuple[int, int]] = []
        self._panels = panels
        self._seed = seed
        self._start_ms = start_ms
        self._agenda: list[tuple[int, Callable[[], object]]] = []

    def ticks_ms(self) -> int:
        return self.us // 1000 & TICKS

    def ticks_us(self) -> int:
        return self.us & TICKS

    def later(self, us: int, happen: Callable[[], object]) -> None:
        due = self.us + us
        self._agenda.insert(sum(1 for at, _ in self._agenda if at <= due), (due, happen))

    def sleep_us(self, us: int, woken: Callable[[], bool] = bool) -> None:
        until = self.us + us
        while not woken():
            if not self._agenda or self._agenda[0][0] > until:
                self.us = max(self.us, until)
                return
            self.us, happen = self._agenda.pop(0)
            happen()

    def doze(self, ms: int, woken: Callable[[], bool]) -> None:
        self.sleep_us(ms * 1000, woken)

    def soft_reset(self) -> None:
        """A computer has no heap to empty."""

    def urandom(self, count: int) -> bytes:
        if self._seed is None:
            return os.urandom(count)
        return (hashlib.sha256(str(self._seed).encode()).digest() * count)[:count]

    def I2C(
        self, bus: int, *, sda: interfaces.Pin, scl: interfaces.Pin, freq: int, timeout: int
    ) -> Bus:
        return Bus(self, self._panels[bus], timeout)

    def ADC(self, pin: int) -> Supply:
        return self.vsys

    def PWM(self, pin: interfaces.Pin, *, freq: int, duty_u16: int) -> Piezo:
        return Piezo(self.tones, lambda: self.us // 1000 - self._start_ms)

    def strip(self, _: int, count: int) -> Strip:
        return Strip(count, self.light_colours)
