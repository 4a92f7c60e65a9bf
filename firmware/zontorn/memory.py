"""The one rule for memory: play's code stays, and any other screen's goes when it closes."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

UNLOADS = sys.platform == "rp2"  # under CPython, the host's tools share these modules
OURS = ("zontorn.", "adafruit_")
LEAST_GARBAGE, MOST_GARBAGE = 4_000, 50_000  # bytes between two collections
ROOMY = 70_000  # bytes. With half of this free, garbage may fill half of what is free

_resident: set[str] = set()
_depths: dict[str, int] = {}  # of the screen that each other module was imported for
_screens: list[object] = []
_has_grown = False  # code has been loaded since the last collection


def keep() -> None:
    """All that has been imported so far stays."""
    _resident.update(sys.modules)
    _depths.clear()


def leave_play() -> None:
    """The game's screens go, as when another campaign is about to be opened."""
    _screens.clear()
    for name in [name for name in _resident if ".screens" in name]:
        _resident.remove(name)
        _unload(name)
    collect()


def follow(screens: Sequence[object]) -> None:
    """Call this with the open screens, from the home screen up, when a key has been handled."""
    global _has_grown
    top, depth = screens[-1], len(screens) - 1
    is_new = top not in _screens
    late = len(sys.modules) - len(_resident)
    is_same = screens == _screens and late == len(_depths)
    _screens[:] = screens
    if is_same or not (late and UNLOADS and _resident):
        return
    # A new screen takes over the code of those that it replaced, unless it is one of play's own.
    heir = depth if depth and type(top).__module__ not in _resident else 0
    for name in [name for name in sys.modules if name not in _resident]:
        _has_grown = _has_grown or name not in _depths
        since = _depths.get(name, depth)
        since = _depths[name] = heir if is_new and since >= depth else since
        if not 0 < since <= depth:
            del _depths[name]
            _unload(name)


def settle() -> None:
    """Collect if code has been loaded. A key may have come too soon for an idle moment."""
    if _has_grown:
        collect()


def collect() -> None:
    """Nothing on the heap is ever moved, so what is made among garbage stays scattered.

    Collecting again before the heap is full leaves its end in one piece.
    """
    global _has_grown
    _has_grown = False
    if sys.platform == "rp2":
        gc.collect()
        garbage = gc.mem_free() ** 2 // ROOMY  # type: ignore[attr-defined]
        gc.threshold(min(max(garbage, LEAST_GARBAGE), MOST_GARBAGE))  # type: ignore[attr-defined]


class Briefly:
    """`with Briefly():` unloads whatever the block imported, as for work at the start."""

    def __enter__(self) -> None:
        self._before = sys.modules.copy()

    def __exit__(self, *_: object) -> None:
        for name in [name for name in sys.modules if name not in self._before]:
            _unload(name)


def _unload(name: str) -> None:
    if UNLOADS and name.startswith(OURS) and name in sys.modules:
        del sys.modules[name]
        package, _, leaf = name.rpartition(".")
        if hasattr(sys.modules.get(package), leaf):
            delattr(sys.modules[package], leaf)


collect()
