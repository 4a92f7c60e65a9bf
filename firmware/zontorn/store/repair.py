"""The rare writes: a new campaign's first, and mending after trouble."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.store.aside import copy, keep_aside, move_aside
from zontorn.store.disk import (
    DRAFT,
    UNREADABLE,
    pages_of,
    segment_index,
    segments_of,
    state_files_of,
)
from zontorn.store.loading import is_entered
from zontorn.store.log import expected_segments
from zontorn.store.recovery import exists, find, highest_number, summary
from zontorn.store.segment import Segment
from zontorn.store.writing import draft_checkpoint, leave_steps_in_flash, seal, write

if TYPE_CHECKING:
    from zontorn.store import Store
    from zontorn.store.state import Campaign

READ_ONLY = 30  # EROFS


def reopen(store: Store, slot: int) -> Campaign | None:
    """What can be played of a campaign that does not open in the ordinary way."""
    campaign, notice = find(store, slot, thorough=True)
    if notice:
        store.announce(notice)
    if notice == "lost":
        store.attempt(_shelve, store, slot)
    if campaign and slot not in store.beginning and not is_entered(store.device, campaign):
        # It is from an earlier release, or a cut came as it began, perhaps before its spare.
        if not exists(store.files, campaign.checkpoints[1]):
            campaign.behind = True
        store.device.forget(slot)
        store.attempt(_enter, store, campaign)
    return campaign


def rewrite(store: Store, campaign: Campaign) -> None:
    """Save it from memory, whatever the flash holds, and leave no journal."""
    files, slot = store.files, campaign.slot
    name, spare = campaign.checkpoints
    if slot in store.beginning:
        _make_way(store, campaign)
    # Before anything else writes a draft, which is all that explains a half-done swap.
    if campaign.half_swapped and exists(files, spare):
        copy(files, spare, name)
    campaign.half_swapped = False
    keep_aside(files, campaign.suspects)
    seal(store, campaign)
    pages = pages_of(files.names(), slot)
    # A gap in the numbers keeps the pages now on flash from ever passing as its sequel.
    number = max(campaign.journal.number, highest_number(files, pages)) + 2
    for target in (name, spare):
        size = draft_checkpoint(campaign, "a", number)
        files.rename(DRAFT, target)
        leave_steps_in_flash(campaign, size)
    for page in pages:
        files.remove(page)
    campaign.start_journal("a", number)
    campaign.behind = False
    if slot not in store.device.oldest:
        _enter(store, campaign)


def mend_log(store: Store) -> None:
    """Deal with one segment that is missing or damaged, or is of a campaign that is lost."""
    if not store.gaps:
        move_aside(store.files, store.to_keep[-1])
        store.to_keep.pop()
        return
    name = store.gaps[-1]
    try:
        Segment().load(store.files, name)  # the trouble may have passed
    except UNREADABLE:
        keep_aside(store.files, [name])
        write(store.files, name, Segment().parts(0))  # so that the loss is told only once
    store.gaps.pop()


def _enter(store: Store, campaign: Campaign) -> None:
    store.device.enter(campaign.slot, expected_segments(store, campaign).start)


def _make_way(store: Store, campaign: Campaign) -> None:
    """For a new campaign. The old one in its slot is whole until the checkpoint is replaced."""
    slot = campaign.slot
    _, notice = summary(store.files, slot)
    if notice == "newer":
        raise OSError(READ_ONLY, "the slot holds newer data")
    if notice == "lost" or store.beginning[slot]:
        _shelve(store, slot)
    # Its log begins beyond the old one, and so shows which of the two the device's file is about.
    names = store.files.names()
    used = [segment_index(name) for name in segments_of(names, slot)]
    first = max(used + [store.device.oldest.get(slot) or -1]) + 1
    campaign.log = (first, first, 0)
    store.to_keep = [name for name in store.to_keep if name in names]
    store.device.forget(slot)
    del store.beginning[slot]


def _shelve(store: Store, slot: int) -> None:
    """Keep all of a campaign's files aside, which frees its slot."""
    names = store.files.names()
    for name in reversed(state_files_of(names, slot)):
        move_aside(store.files, name)  # checkpoints last: a cut leaves it "lost" still
    store.to_keep += segments_of(names, slot)
    store.device.forget(slot)
