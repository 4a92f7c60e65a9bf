"""The virtual board, with its clock following one outside that counts in seconds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.ui.gestures import HOLD_MS
from zontorn_host.virtual.board import VirtualBoard

if TYPE_CHECKING:
    from zontorn.store.types import Files

SETTLE_MS, APART_MS = 4, 16  # what the firmware's debouncing asks of a contact
TAP_S = 0.3  # well short of a hold


class TimedBoard(VirtualBoard):
    players_throw = True

    def __init__(self, files: Files, seed: str | None, one_display: bool, when: float) -> None:
        super().__init__(files, seed, ("ssd1306", None if one_display else "ssd1306"))
        self._seeded = seed is not None
        self._caught_up = when
        self._pressed: dict[str, int] = {}  # the keys that are down, and since when
        self._taps: dict[str, float] = {}  # those not said to be held: how far the clock may run

    def feel(self, when: float, key: str, down: bool, held: bool) -> None:
        """A press is a tap until it is said to be `held`, at its start or later.

        Meanwhile the clock stops short of a hold, so that a release that comes late, or never,
        cannot turn a tap on BACK into an undo.
        """
        if key in self._pressed and not (down and held):  # a new press implies a lost release
            self.catch_up(when, APART_MS)
            del self._pressed[key]
            self._taps.pop(key, None)
            self.up(key)
            self.advance(SETTLE_MS)
        if down and key not in self._pressed:
            self.catch_up(when, APART_MS)
            self._pressed[key], self._taps[key] = self.now(), self._caught_up + TAP_S
            self.down(key)
            self.advance(SETTLE_MS)
        if down and held:
            self._taps.pop(key, None)
            self.advance(max(0, self._pressed[key] + SETTLE_MS + HOLD_MS - self.now()))

    def catch_up(self, when: float, at_least_ms: int = 0) -> None:
        until = min([when] + list(self._taps.values()))
        self.advance(max((until - self._caught_up) * 1000, at_least_ms))
        self._caught_up = max(when, self._caught_up)

    def power_cycle(self) -> None:
        super().power_cycle()
        if self._seeded:  # the dice also feed on the timing of presses, which no hand can repeat
            timed = self.keys.events
            self.keys.events = lambda: [event[:3] + (0,) for event in timed()]  # type: ignore[method-assign]
