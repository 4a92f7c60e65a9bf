"""The firmware's own Board, on a virtual chip with virtual keys and panels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.board import Board, pins
from zontorn.board.cells import DIODE_MV, VBUS
from zontorn.keys import BEAM, LAYOUT, THROW
from zontorn_host.virtual.blinka import import_driver
from zontorn_host.virtual.chip import VirtualChip
from zontorn_host.virtual.panel import VirtualPanel
from zontorn_host.virtual.wires import GROUND

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVarTuple, Unpack

    from zontorn.store.types import Files

    Arguments = TypeVarTuple("Arguments")
    Socket = VirtualPanel | str | None

THROW_PINS = {THROW: pins.THROW_BUTTON, BEAM: pins.THROW_BEAM}


class VirtualBoard(Board):
    """Time stands still but for `advance` and `sleep`. A contact needs 3 ms to count.

    `panels` is the GM's and the players', each a controller's name, a VirtualPanel, or None
    for an empty socket. `keypad` is how the keys are wired, `held` the keys down at power-on,
    and `start_ms` the chip's clock at that moment (it wraps at 2**30).
    """

    def __init__(
        self,
        files: Files | None = None,
        seed: object = None,
        panels: tuple[Socket, Socket] = ("ssd1306", "ssd1306"),
        keypad: str = "switches",
        held: Iterable[str] = (),
        start_ms: int = 0,
    ) -> None:
        import_driver()
        if files is None:
            from zontorn_host.virtual.files import MemoryFiles

            files = MemoryFiles()
        self.gm_panel, self.players_panel = _panel(panels[0]), _panel(panels[1])
        self.chip = VirtualChip([self.gm_panel, self.players_panel], seed, start_ms)
        self.light_colours = self.chip.light_colours  # (red, green, blue), 0 to 255
        self.tones = self.chip.tones  # the latest (ms, Hz), with 0 Hz for silence
        self._keypad = keypad
        for key in held:
            self.down(key)
        super().__init__(self.chip, files)

    def down(self, key: str) -> None:
        """One of the sixteen, or THROW for the players' button, or BEAM to break the beam."""
        self._connect(key, True)

    def up(self, key: str) -> None:
        self._connect(key, False)

    def advance(self, ms: float) -> None:
        self.chip.sleep_us(round(ms * 1000))

    def later(
        self,
        ms: float,
        happen: Callable[[Unpack[Arguments]], object],
        *arguments: Unpack[Arguments],
    ) -> None:
        """Have something happen once time has moved on by `ms`, as in later(5, board.up, "1")."""
        self.chip.later(round(ms * 1000), lambda: happen(*arguments))

    def bounce(self, key: str, ms: float, apart_ms: float = 0.1) -> None:
        """Press a key whose contact chatters for the next `ms`."""
        for edge in range(2 * round(ms / apart_ms / 2) + 1):
            self.later(edge * apart_ms, self._connect, key, edge % 2 == 0)

    def restart(self) -> None:
        """With no heap to empty, there is no need to wait for the keys either."""

    def run_on_cells(self, millivolts: int, usb: bool = False) -> None:
        """A board starts on USB alone."""
        self.chip.vsys.millivolts = millivolts - DIODE_MV
        self.chip.Pin.connect(VBUS, GROUND, not usb)

    def power_cycle(self) -> None:
        """Pull the plug and put it back. Keys that are down now are held at power-on."""
        self.hush()
        for panel in (self.gm_panel, self.players_panel):
            plugged, panel.plugged = panel.plugged, False
            panel.plugged = plugged
        self.press_reset()

    def press_reset(self) -> None:
        """To the chip this is a power cut, but the displays and the lights stay on."""
        self.sound.stop()
        self.watchdog.stop()
        self.chip.Pin.reset()
        super().__init__(self.chip, self.files)

    def _connect(self, key: str, closed: bool) -> None:
        if key in THROW_PINS:
            self.chip.Pin.connect(THROW_PINS[key], GROUND, closed)
            return
        if key not in LAYOUT:
            raise ValueError(f"no such key: {key}")
        at = LAYOUT.index(key)
        if self._keypad == "matrix":
            self.chip.Pin.connect(pins.MATRIX_ROWS[at // 4], pins.MATRIX_COLUMNS[at % 4], closed)
        else:
            self.chip.Pin.connect(pins.KEYS[at], GROUND, closed)


def _panel(given: Socket) -> VirtualPanel:
    if isinstance(given, VirtualPanel):
        return given
    panel = VirtualPanel(given or "ssd1306")
    panel.plugged = given is not None
    return panel
