"""Keeping the logs within bounds. The longest gives way, so each campaign keeps a fair share."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVarTuple, Unpack

from zontorn.store import SLOTS
from zontorn.store.disk import KEPT, UNREADABLE, is_newer, segment_index, segments_of
from zontorn.store.segment import Segment
from zontorn.store.state import checkpoint_names
from zontorn.store.writing import save_device

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.store import Store
    from zontorn.store.types import Files

Args = TypeVarTuple("Args")

MOST_SEGMENTS = 128
FEWEST_SEGMENTS = 2  # of one log: its checkpoint may still end in the last but one
RESERVE_BYTES = 16 * 4096  # left free for checkpoints and added games
NO_SPACE = 28  # ENOSPC
RETRIES = 3


def prune(store: Store) -> bool:
    """Remove one file that is left over, or for which there is no room. False if there is none."""
    name = _next_to_go(store)
    if name:
        store.files.remove(name)
    store.may_prune = bool(name)
    return bool(name)


def retry(
    store: Store, error: OSError, job: Callable[[Unpack[Args]], object], *args: Unpack[Args]
) -> str | None:
    """On a full flash, the log makes way for a job that failed. Returns the warning, if any."""
    for _ in range(RETRIES):
        try:
            # littlefs also reports no space when every block that it tries is bad.
            if error.errno != NO_SPACE or store.files.free() >= RESERVE_BYTES:
                return "failing"
            if not prune(store):
                return "full"
            job(*args)
            return None
        except OSError as again:
            error = again
    return "full" if error.errno == NO_SPACE else "failing"


def entries_in(files: Files, name: str) -> int:
    try:
        return Segment().load(files, name).count
    except UNREADABLE:
        return 0


def _next_to_go(store: Store) -> str | None:
    names = [name for name in store.files.names() if name not in store.to_keep]
    logs = {slot: segments_of(names, slot) for slot in range(1, SLOTS + 1)}
    for slot, log in logs.items():
        if log and _is_left_over(store, names, slot, log[0]):
            return log[0]
    if sum(map(len, logs.values())) <= MOST_SEGMENTS:
        if store.files.free() >= RESERVE_BYTES:
            return None
        for name in names:
            if name.startswith(KEPT) and "-log" in name:
                return name
    for length, slot in sorted([(len(log), slot) for slot, log in logs.items()], reverse=True):
        if length > FEWEST_SEGMENTS and not is_newer(store.files, checkpoint_names(slot)[0]):
            _write_off(store, slot, logs[slot][0])
            return logs[slot][0]
    return None


def _is_left_over(store: Store, names: list[str], slot: int, segment: str) -> bool:
    """From a campaign that was deleted or replaced, or from pruning that was cut short."""
    if slot in store.device.oldest:
        return segment_index(segment) < store.device.oldest[slot]
    return not any(name in names for name in checkpoint_names(slot))


def _write_off(store: Store, slot: int, segment: str) -> None:
    """Count its entries, so that the rest keep their numbers, and a cut is not taken for damage."""
    device = store.device
    pruned = device.pruned.get(slot, 0) + entries_in(store.files, segment)
    device.enter(slot, segment_index(segment) + 1, pruned)
    try:
        save_device(store)
    except OSError:
        pass  # there may be no room until the segment has gone
