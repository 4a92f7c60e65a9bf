"""Putting a backup's campaigns in place of those that are there."""

import random

from zontorn.core.state import GAME, NAMES
from zontorn.store import SLOTS, Store
from zontorn.store.disk import DRAFT, UNREADABLE, files_of, segment_index, segment_name, segments_of
from zontorn.store.log import read_log
from zontorn.store.pruning import entries_in
from zontorn.store.recovery import EPOCH_LEAP
from zontorn.store.slots import free_slot, saved_states
from zontorn.store.writing import save_device
from zontorn.ui import texts
from zontorn_host.problem import Problem
from zontorn_host.saved.copy import Copy, damage_in, is_unused, listing, matches, readable
from zontorn_host.virtual.files import BLOCK, footprint

MARGIN_BYTES = 8 * BLOCK  # for the filesystem's own needs, and the next checkpoint
SMALLEST_FLASH_BYTES = 100 * BLOCK  # less than any tower has for its campaigns
TELLING_ENTRIES = 10  # so many in a row are not in two campaigns' logs by chance
NONSENSE = UNREADABLE + (RuntimeError,)  # which is what too deep a nesting raises


def check_restorable(backup: Copy) -> list[str]:
    """Refuse a backup that could not be restored, by restoring it on an empty flash in memory.

    Returns the damage that it can be restored with.
    """
    trial = Copy("a Pico's flash", {}, SMALLEST_FLASH_BYTES)
    try:
        if not readable(Store(backup)):
            raise Problem(f"{backup.where} has no campaign that this version of Zontorn can open.")
        restore(backup, trial)
        listing(Store(trial))
        return damage_in(backup)
    except NONSENSE:
        raise Problem(f"{backup.where} is damaged. Use another backup.") from None


def slot_for(backup: Copy, slot: int, target: Copy) -> int:
    """Where one campaign goes back: never over another."""
    source, store = Store(backup), Store(target)
    is_free = slot not in saved_states(store) or is_unused(store, slot)
    if is_free or (slot in readable(store) and _same_campaign(source, store, slot)):
        return slot
    if free := free_slot(store):
        return free
    raise Problem(
        f"every slot in {target.where} is taken, and slot {slot} holds another campaign."
        f" Choose the one to replace with --into N:\n{listing(store)}"
    )


def restore(backup: Copy, target: Copy, only: tuple[int, int] | None = None) -> list[int]:
    """Restore every slot, or `only` one (from, to). Returns those whose log had to be shortened.

    Cut short, this leaves each campaign as it was, as in the backup, or absent; never mixed.
    """
    source, store = Store(backup), Store(target)
    origins = {only[1]: only[0]} if only else {slot: slot for slot in range(1, SLOTS + 1)}
    arriving = {slot: _contents(backup, origin, slot) for slot, origin in origins.items()}
    changed = {
        slot: files for slot, files in arriving.items() if files != _contents(target, slot, slot)
    }
    whole, in_play = readable(source), store.slot
    if only:
        in_play = in_play or only[1]
    else:
        in_play = source.slot if source.slot in whole else min(whole)
        _take_language(source, store)
    try:
        _make_way(source, store, list(changed))
        dropped = _shorten_logs(changed, target.free() - MARGIN_BYTES)
        for files in changed.values():
            for name, data in reversed(list(files.items())):
                target.write(DRAFT, data)
                target.rename(DRAFT, name)
        for slot, origin in origins.items():
            store.device.forget(slot)
            if origin in whole and (start := _log_start(source, origin, dropped.get(slot, []))):
                store.device.enter(slot, *start)
        store.device.choose(in_play)
        save_device(store)
    except OSError:
        no_room = f"{backup.where} does not fit in {target.where}. Nothing was changed."
        raise Problem(no_room) from None
    return sorted(dropped)


def _same_campaign(one: Store, other: Store, slot: int) -> bool:
    """The same game with most of the players, and one log goes on where the other ends."""
    states = [readable(store)[slot] for store in (one, other)]
    ours, theirs = (set(filter(None, state[NAMES])) for state in states)
    if states[0][GAME] != states[1][GAME] or 2 * len(ours & theirs) <= max(len(ours), len(theirs)):
        return False
    logs = [list(read_log(store, slot)) for store in (one, other)]
    if states[0] == states[1] and logs[0] == logs[1]:
        return True
    are_named = not any(matches(r"P\d", name) for name in ours & theirs)
    for earlier, later in (logs, logs[::-1]):
        end = earlier[:TELLING_ENTRIES]
        if len(end) == TELLING_ENTRIES:
            if any(later[at : at + len(end)] == end for at in range(len(later))):
                return True
        elif are_named and later[len(later) - len(end) :] == end and (end or earlier is logs[0]):
            return True
    return False


def _take_language(source: Store, store: Store) -> None:
    """The wiring stays: it describes the tower at hand, not the one that the backup came from."""
    language = source.settings.get("language", "en")
    store.settings["language"] = language if language in texts.languages() else "en"


def _make_way(source: Store, store: Store, slots: list[int]) -> None:
    """Empty these slots. The device's file goes first, so that a cut is not taken for damage."""
    device = store.device
    # The boot count seeds the dice, and either side may have booted on since the backup was made.
    # The random part keeps two restores of one file onto blank boards apart.
    leap = EPOCH_LEAP + random.randrange(10 * EPOCH_LEAP)
    device.epoch = max(source.device.epoch, device.epoch) + leap
    for slot in slots:
        device.forget(slot)
    if device.slot in slots:
        device.choose(None)
    save_device(store)
    for slot in slots:
        for name in files_of(store.files.names(), slot):
            store.files.remove(name)


def _shorten_logs(arriving: dict[int, dict[str, bytes]], room: int) -> dict[int, list[int]]:
    """Drop the oldest of the longest log until all fits. Returns the segments dropped."""
    excess = sum(footprint(data) for files in arriving.values() for data in files.values()) - room
    logs = {slot: segments_of(list(files), slot) for slot, files in arriving.items()}
    dropped: dict[int, list[int]] = {}
    while excess > 0 and any(logs.values()):
        slot = max(logs, key=lambda slot: len(logs[slot]))
        name = logs[slot].pop(0)
        excess -= footprint(arriving[slot].pop(name))
        dropped.setdefault(slot, []).append(segment_index(name))
    return dropped


def _log_start(source: Store, slot: int, dropped: list[int]) -> tuple[int, int] | None:
    """The oldest segment that arrives, and how many entries came before it."""
    if slot not in source.device.oldest and not dropped:
        return None
    oldest, pruned = source.device.oldest.get(slot, 0), source.device.pruned.get(slot, 0)
    for index in dropped:
        if index >= oldest:
            oldest, pruned = index + 1, pruned + entries_in(source.files, segment_name(slot, index))
    return oldest, pruned


def _contents(files: Copy, slot: int, new_slot: int) -> dict[str, bytes]:
    """In the order of a safe removal, which is that of a safe arrival backwards."""
    return {
        name.replace(str(slot), str(new_slot), 1): files.read(name) or b""
        for name in files_of(files.names(), slot)
    }
