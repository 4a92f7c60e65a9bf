"""Collects a Pico's garbage between keys, and leaves the heap quick to allocate from."""

# mypy: disable-error-code="attr-defined"

import gc

ZONE = 84_000  # keys allocate from this far below the heap's end
LITTER = 10_000  # of garbage, after which the next key might not find room
RESERVE = 10_000  # kept in one piece, for files and modules
PLUGS = 200  # in one step


class Heap:
    def __init__(self, end: int) -> None:
        """`end` is 0 on a virtual chip, whose heap needs no care."""
        self.free = 1_000_000  # after the latest collection
        self.plugged = True
        self._end = end
        self._fenced = True
        self._limit = 0  # with less than this free, there is LITTER

    def collect(self) -> None:
        if self._end:
            gc.collect()
            self.free, self._limit = gc.mem_free(), 0
            self.plugged = self._fenced = False

    def unplug(self) -> None:
        """So that what comes next fills the holes, and is not strewn over the top of the heap."""
        if self.plugged:
            self.collect()

    def has_litter(self) -> bool:
        """Counting takes 7 ms."""
        return bool(self._limit) and gc.mem_free() < self._limit

    def plug(self) -> None:
        """MicroPython searches past every small hole to allocate: a third of a key's time.

        Garbage of the smallest size fills them from the bottom up, until the next collection.
        """
        if not self._fenced:
            self._fence_off_reserve()
        for plug in zip(range(PLUGS)):  # noqa: B007
            pass
        if id(plug) > self._end - ZONE:
            self.plugged, self._limit = True, gc.mem_free() - LITTER

    def _fence_off_reserve(self) -> None:
        """Nothing can settle inside a piece of garbage, so the next collection frees it whole."""
        self._fenced = True
        try:
            bytearray(RESERVE)
        except MemoryError:
            pass  # what is in the way is short-lived
