"""Writing whole files. Each is drafted and then renamed, so a cut leaves the old or the new."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, cast

from zontorn.core.ledger import as_json
from zontorn.store.disk import DRAFT, SPARE, heading, segment_name
from zontorn.store.state import StepLost, StoredStep

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core import ledger
    from zontorn.store import Store
    from zontorn.store.state import Campaign
    from zontorn.store.types import Bytes, Files

    Part = Bytes | ledger.StoredStep

PIECE_BYTES = 600  # of a state's JSON: the whole may be more than a Pico's heap has in one piece


def write(files: Files, name: str, parts: Sequence[Part]) -> None:
    _draft(files, parts)
    files.rename(DRAFT, name)


def save_device(store: Store) -> None:
    device = store.device
    if device.suspects:
        from zontorn.store.aside import keep_aside

        keep_aside(store.files, device.suspects)
    head = [device.epoch, device.slot, device.settings]
    rows = (head, list(device.oldest.items()), list(device.pruned.items()))
    for name in (device.name, device.name + SPARE):
        write(store.files, name, [b"\n".join(map(as_json, rows))])
    device.unsaved = False


def seal(store: Store, campaign: Campaign) -> None:
    """Move the waiting entries into the log.

    The checkpoint says where the log ends, so this can be cut short and repeated.
    """
    from zontorn.store.segment import Segment, read_segment  # a change of settings needs none

    waiting, slot, segment = campaign.unsealed[:], campaign.slot, Segment()
    first, last, count = campaign.log
    if waiting and count:
        segment = read_segment(store, slot, last)
        segment.shorten(count)
        if not segment.count:
            last += 1
    while waiting:
        if not segment.count:
            store.may_prune = True
        while waiting and segment.add(waiting[0]):
            waiting.pop(0)
        write(store.files, segment_name(slot, last), segment.parts(campaign.epoch))
        count = segment.count
        if waiting:
            segment, last = Segment(), last + 1
    campaign.log, campaign.unsealed = (first, last, count), []


def draft_checkpoint(campaign: Campaign, side: str, number: int) -> int:
    """With the journal that is to follow. Returns its size."""
    try:
        return _draft(campaign.files, _checkpoint_parts(campaign, side, number))
    except StepLost:  # undo then ends at the checkpoint that was damaged
        history = campaign.ledger.history
        history[:] = [step for step in history if isinstance(step, bytes)]
        return _draft(campaign.files, _checkpoint_parts(campaign, side, number))


def leave_steps_in_flash(campaign: Campaign, end: int) -> None:
    """Once a checkpoint of this size is in place. The steps are its last lines."""
    history = campaign.ledger.history
    for at in reversed(range(len(history))):
        step = history[at]
        stored = (
            StoredStep(campaign, step, 0) if isinstance(step, bytes) else cast("StoredStep", step)
        )
        history[at], stored.start = stored, end - stored.size
        end = stored.start - 1


def _checkpoint_parts(campaign: Campaign, side: str, number: int) -> list[Part]:
    """Tabs part the state into pieces that are read singly."""
    head = as_json([campaign.epoch, number, side, campaign.log])
    parts: list[Part] = [head[:-1] + b",{\t"]
    piece = b""
    for key, value in campaign.ledger.state.items():
        text = as_json(key) + b":" + as_json(value)
        if piece and len(piece) + len(text) > PIECE_BYTES:
            parts += (piece, b",\t")
            piece = b""
        piece += b"," + text if piece else text
    parts += (piece, b"\t}," + as_json(campaign.ledger.tally) + b"]")
    for step in campaign.ledger.history:
        parts += (b"\n", step)
    return parts


def _draft(files: Files, parts: Sequence[Part]) -> int:
    """Returns the file's size."""
    check = size = 0
    for data in map(_read, parts):
        check, size = crc32(data, check), size + len(data)
    first = heading(check)
    files.write(DRAFT, map(_read, [first] + list(parts)))
    return len(first) + size


def _read(part: Part) -> Bytes:
    return part if isinstance(part, (bytes, memoryview)) else part.read()
