"""A board that really sleeps, in a thread of its own."""

import queue
import time
from collections.abc import Callable

from zontorn.board import LONGEST_SLEEP_MS
from zontorn.store.types import Files
from zontorn_host.simulator.timed import TimedBoard

POLL_MS = 50  # the longest that the board sleeps without a look at the outside


class LiveBoard(TimedBoard):
    """Only `touch` may be called from another thread. `on_rest` runs whenever the board sleeps."""

    def __init__(
        self, files: Files, seed: str | None, one_display: bool, on_rest: Callable[[], None]
    ) -> None:
        super().__init__(files, seed, one_display, time.monotonic())
        self._on_rest = on_rest
        self._touches: queue.SimpleQueue[tuple[float, str, bool, bool]] = queue.SimpleQueue()

    def touch(self, key: str, down: bool, held: bool = False) -> None:
        self._touches.put((time.monotonic(), key, down, held))

    def sleep(self, ms: int) -> None:
        until = self.now() + min(ms, LONGEST_SLEEP_MS)
        while True:
            self._on_rest()
            self.pass_time(0 if self.keys.ready() else until - self.now())
            if self.keys.ready() or self.now() >= until:
                return

    def pass_time(self, ms: int = POLL_MS) -> None:
        """Wait a moment, or until a contact moves."""
        try:
            touch = self._touches.get(timeout=max(0, min(ms, POLL_MS)) / 1000)
        except queue.Empty:
            self.catch_up(time.monotonic())
        else:
            self.feel(*touch)

    def power_cycle(self) -> None:
        while not self._touches.empty():
            self.pass_time()
        super().power_cycle()
