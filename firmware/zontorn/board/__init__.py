"""The tower's hardware. It runs on a `chip`: the real one in pico.py, or a virtual one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.board import pins
from zontorn.board.cells import Cells
from zontorn.board.chips import TICKS
from zontorn.board.keys import SETTLE_US, Keys
from zontorn.board.lights import Lights
from zontorn.board.panel import Panel
from zontorn.board.sound import Sound

if TYPE_CHECKING:
    from zontorn.board.interfaces import Chip
    from zontorn.settings import Settings
    from zontorn.store.types import Files

LONGEST_SLEEP_MS = 2_000  # well inside the watchdog's patience


class Board:
    players_throw = False  # with a button or a beam; a setting, since neither can be probed for

    def __init__(self, chip: Chip, files: Files) -> None:
        self.files = files
        self.watchdog = chip.watchdog
        self.keys = Keys(chip, self.now)
        self.held_at_start = self.keys.held_at_start
        self.gm = Panel(chip, pins.GM_PANEL)
        self.players = Panel(chip, pins.PLAYERS_PANEL)
        self._chip = chip
        self._ticks = chip.ticks_ms()
        self._now = 0
        self.lights = Lights(chip, self.now)
        self.sound = Sound(chip, self.now)
        self.cells = Cells(chip)
        self.dark = False  # nobody is playing, so current matters more than speed

    def configure(self, settings: Settings) -> None:
        self.players_throw = settings.get("throw", type(self).players_throw)
        self.keys.use(settings.get("keypad", "switches"))
        self.gm.configure(settings.get("gm_panel"), settings.get("gm_turned", False))
        self.players.configure(settings.get("players_panel"), settings.get("players_turned", False))
        self.lights.configure(settings)
        self.sound.configure(settings)

    def entropy(self) -> bytes:
        return self._chip.urandom(32)

    def now(self) -> int:
        """Milliseconds since the start. Unlike the chip's ticks, they never wrap."""
        ticks = self._chip.ticks_ms()
        self._now += (ticks - self._ticks) & TICKS
        self._ticks = ticks
        return self._now

    def service(self) -> int:
        """Look after whatever goes on by itself. Returns the ms until it is due again."""
        now = self.now()
        wait = min(self.gm.service(now), self.players.service(now))
        for part in (self.lights, self.sound):
            if part.busy:
                wait = min(wait, part.service(now))
        self.cells.service(now)
        # A slow clock would lower a note.
        self._chip.dozes_slowly = self.dark and not (self.sound.busy or self.cells.on_usb())
        return min(wait, SETTLE_US // 1000) if self.keys.stirring() else wait

    def sleep(self, ms: int) -> None:
        """Sleep for at most `ms`, or until there is a key event."""
        until = self.now() + min(ms, LONGEST_SLEEP_MS)
        while not self.keys.ready():
            left = until - self.now()
            if left <= 0:
                return
            self.keys.wait(left)

    def restart(self) -> None:
        """Start the firmware again with an empty heap."""
        until = self.now() + LONGEST_SLEEP_MS
        while self.keys.any_down() and self.now() < until:  # or it would be held at power-on
            self.keys.events()
            self.sleep(10)
        self._chip.soft_reset()

    def hush(self) -> None:
        """Leave no note sounding and no light lit."""
        self.lights.stop()
        self.sound.stop()
