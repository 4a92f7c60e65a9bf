"""Finding the last good state when the ordinary way of reading fails. Nothing here writes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import GAME, NAMES, SESSION
from zontorn.store import SLOTS
from zontorn.store.disk import (
    DEVICE,
    DRAFT,
    SPARE,
    UNREADABLE,
    VERSION,
    files_of,
    is_newer,
    pages_of,
    segments_of,
)
from zontorn.store.loading import only, parse, read_checkpoint, read_device, read_journal, replay
from zontorn.store.state import END_MARK, DeviceFile, checkpoint_names

if TYPE_CHECKING:
    from zontorn.core.types import Saved
    from zontorn.store import Store
    from zontorn.store.state import Campaign, Journal
    from zontorn.store.types import Files

# More boots than can have gone by since a checkpoint, which is then all that tells the epoch.
EPOCH_LEAP = 100_000
SUMMARY = (GAME, NAMES, SESSION)


def find(store: Store, slot: int, thorough: bool = False) -> tuple[Campaign | None, str | None]:
    """Like `salvage`, unless the campaign is in memory."""
    if slot in store.loaded:
        return store.loaded[slot], None
    return salvage(store.files, slot, store.device, thorough)


def summary(
    files: Files, slot: int, device: DeviceFile | None = None
) -> tuple[Saved | None, str | None]:
    """Like `salvage`, but of the state only what a list shows, which takes little heap."""
    try:
        resting = read_checkpoint(files, slot, keys=SUMMARY)
        if not any(read_journal(resting.journal)):
            return resting.ledger.state, None
    except UNREADABLE:
        pass
    campaign, notice = salvage(files, slot, device)
    return only(SUMMARY, campaign.ledger.state) if campaign else None, notice


def salvage(
    files: Files, slot: int, device: DeviceFile | None = None, thorough: bool = False
) -> tuple[Campaign | None, str | None]:
    """The best that a slot holds, and the notice that goes with it.

    To play it, be thorough: that lists the files, which is slow on a Pico, to find missing pages.
    """
    suspects = []
    for name in checkpoint_names(slot):
        is_spare = name.endswith(SPARE)
        if not exists(files, name):
            continue
        try:
            campaign = read_checkpoint(files, slot, is_spare)
        except UNREADABLE:
            if is_newer(files, name):
                return None, "newer"
            suspects.append(name)
        else:
            campaign.suspects = suspects
            whole = _replay(files, campaign, is_spare, thorough)
            return campaign, None if whole else "damaged"
    return None, "lost" if suspects or (device and _expects(files, device, slot)) else None


def recover_device(files: Files, name: str = DEVICE) -> tuple[DeviceFile, list[str]]:
    """From the spare, or else from what the campaigns tell. With the notices that go with it."""
    suspects: list[str] = []
    for suffix in ("", SPARE):
        if device := read_device(files, name, suffix):
            break
        suspects.append(name + suffix)
        if name == DEVICE and is_newer(files, name + suffix):
            device, notices = recover_device(files, f"{DEVICE}-{VERSION}")  # that one is left alone
            return device, ["newer"] + notices
    else:
        device = _from_campaigns(files, name)
        written = any(exists(files, suspect) for suspect in suspects)
        if not (written or (name == DEVICE and has_records(files))):
            suspects = []
    device.suspects = suspects
    return device, ["damaged"] if suspects else []


def exists(files: Files, name: str) -> bool:
    """Far quicker on a Pico than listing the folder. A file that cannot be read counts."""
    try:
        return files.read(name, 0, 1) is not None
    except OSError:
        return True


def has_records(files: Files) -> bool:
    """If so, the device's file and its spare have been written, as they come ahead of a record."""
    try:
        names = files.names()
    except OSError:
        return True
    return any(pages_of(names, slot) or segments_of(names, slot) for slot in range(1, SLOTS + 1))


def require_last_page(files: Files, slot: int, journal: Journal) -> None:
    """After reading a journal: raises ValueError if it goes on beyond a missing page."""
    pages = [] if journal.end_seen else pages_of(files.names(), slot, journal.side)
    if pages and highest_number(files, pages) >= journal.number:
        raise ValueError


def highest_number(files: Files, pages: list[str]) -> int:
    """The latest record that these pages hold or vouch for."""
    highest = 0
    for page in pages:
        try:
            for line in (files.read(page) or b"").splitlines():
                number, record = parse(line)
                highest = max(highest, int(record) if number == END_MARK else number)
        except (OSError, ValueError):
            pass  # a replay gets no further in this page either
    return highest


def _replay(files: Files, campaign: Campaign, from_spare: bool, thorough: bool) -> bool:
    """Replay as far as the journal is good. False if a file was damaged or missing."""

    def replay_side() -> None:
        replay(campaign)
        if thorough:
            require_last_page(files, campaign.slot, campaign.journal)

    sides = "ab" if from_spare else campaign.journal.side
    try:
        replay_side()
        if not from_spare:
            return True
        was_due = campaign.is_due()
        campaign.start_journal(campaign.journal.other_side, campaign.journal.number)
        replay_side()
        # A cut between a checkpoint's two renames leaves just this, and is no damage.
        if was_due and not (campaign.suspects or campaign.journal.size):
            campaign.half_swapped = exists(files, DRAFT)
    except UNREADABLE:
        try:
            campaign.suspects += pages_of(files.names(), campaign.slot, sides)
        except OSError:
            pass
    campaign.behind = True
    return campaign.half_swapped


def _expects(files: Files, device: DeviceFile, slot: int) -> bool:
    try:
        return slot in device.oldest or (
            slot == device.slot and bool(files_of(files.names(), slot))
        )
    except OSError:
        return True


def _from_campaigns(files: Files, name: str) -> DeviceFile:
    device, latest = DeviceFile(name), -EPOCH_LEAP
    for slot in range(1, SLOTS + 1):
        campaign, notice = salvage(files, slot)
        epoch = campaign.epoch if campaign else 0
        if (campaign or notice) and epoch > latest:
            latest, device.slot = epoch, slot
    device.epoch = latest + EPOCH_LEAP + 1
    return device
