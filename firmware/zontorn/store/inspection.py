"""Looking for damage in the files that play does not read. Nothing here writes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.store.disk import (
    DEVICE,
    SPARE,
    UNREADABLE,
    is_newer,
    pages_of,
    segment_index,
    segments_of,
)
from zontorn.store.loading import read_checkpoint, read_device, read_journal
from zontorn.store.log import expected_segments
from zontorn.store.recovery import exists, has_records, require_last_page
from zontorn.store.segment import report_gap

if TYPE_CHECKING:
    from zontorn.store import Store
    from zontorn.store.state import Campaign
    from zontorn.store.types import Files


def inspect(store: Store) -> None:
    """All at once. The tower does it for each campaign, in the steps of `Store.tidy`."""
    for check in (check_spares, check_log):
        store.attempt(check, store)
    store.checks_due = 0


def check_spares(store: Store) -> None:
    device, campaign = store.device, store.in_play()
    if device.name == DEVICE and not device.suspects and _device_spare_is_bad(store.files):
        device.suspects, device.unsaved = [DEVICE + SPARE], True
        store.announce("spare")
    if campaign and (suspects := _bad_spares(store, campaign)):
        campaign.suspects += suspects
        campaign.behind = True
        store.announce("spare")


def check_log(store: Store) -> None:
    campaign = store.in_play()
    if not campaign:
        return
    expected = expected_segments(store, campaign)
    present = set(map(segment_index, segments_of(store.files.nonempty_names(), campaign.slot)))
    if present and min(present) < expected.start:
        store.may_prune = True
    for index in expected:
        if index not in present:
            report_gap(store, campaign.slot, index)


def _device_spare_is_bad(files: Files) -> bool:
    if read_device(files, DEVICE, SPARE) or is_newer(files, DEVICE + SPARE):
        return False
    return exists(files, DEVICE + SPARE) or has_records(files)


def _bad_spares(store: Store, campaign: Campaign) -> list[str]:
    """The files that would fail this campaign, if its checkpoint were damaged."""
    slot, name = campaign.slot, campaign.checkpoints[1]
    try:
        journal = read_checkpoint(store.files, slot, spare=True, keys=()).journal
    except UNREADABLE:
        return [] if is_newer(store.files, name) else [name]
    try:
        if journal.side != campaign.journal.side:
            for _ in read_journal(journal):
                pass
            require_last_page(store.files, slot, journal)
    except UNREADABLE:
        return pages_of(store.files.names(), slot, journal.side)
    return []
