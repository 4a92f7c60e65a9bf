"""Reading the device's file and a campaign, in the ordinary way."""

from __future__ import annotations

import json
from binascii import crc32
from typing import TYPE_CHECKING

from zontorn.core.ledger import Ledger
from zontorn.store.disk import DEVICE, UNREADABLE, heading, read_checked
from zontorn.store.state import Campaign, DeviceFile, StoredStep

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from zontorn.core.types import Saved
    from zontorn.store.state import Journal
    from zontorn.store.types import Files

LAST_SEGMENT = 999_999


def read_device(files: Files, name: str = DEVICE, suffix: str = "") -> DeviceFile | None:
    """None if it is missing or damaged."""
    device = DeviceFile(name)
    try:
        lines = b"".join(read_checked(files, name + suffix)).split(b"\n")
        lines += [b"[]", b"[]"]  # earlier releases wrote fewer
        epoch, slot, settings = json.loads(lines[0])
        device.epoch, device.slot, device.settings = int(epoch) + 1, slot, settings
        device.oldest = {taken: int(index) for taken, index in json.loads(lines[1])}
        device.pruned = {taken: int(count) for taken, count in json.loads(lines[2])}
    except UNREADABLE:
        return None
    return device if isinstance(slot or 0, int) and isinstance(settings, dict) else None


def read_intact(files: Files, slot: int, device: DeviceFile) -> Campaign | None:
    """None if it needs a closer look."""
    try:
        campaign = read_checkpoint(files, slot)
        replay(campaign)
    except UNREADABLE:
        return None
    return campaign if campaign.journal.end_seen and is_entered(device, campaign) else None


def is_entered(device: DeviceFile, campaign: Campaign) -> bool:
    """Whether the device's file says where this campaign's log begins."""
    first, _, _ = campaign.log
    return device.oldest.get(campaign.slot, -1) >= first


def read_checkpoint(
    files: Files, slot: int, spare: bool = False, keys: Sequence[str] | None = None
) -> Campaign:
    """Raises on damage. With `keys`, only that much of the state is kept, and no undo."""
    ledger = Ledger({})
    campaign = Campaign(files, slot, ledger)
    pieces = _read_pieces(files, campaign.checkpoints[spare])
    _, head = next(pieces)
    found: Saved = {}
    if head.endswith(b"{"):  # earlier releases wrote the state in one piece
        while not (piece := next(pieces, (0, b"}"))[1]).startswith(b"}"):
            if keys is None or any(key.encode() in piece for key in keys):
                found.update(only(keys, json.loads(b"{" + piece.rstrip(b",") + b"}")))
        head += piece
    for start, step in pieces:
        if keys is None:
            ledger.history.append(StoredStep(campaign, step, start))
    epoch, number, side, (first, last, count), state, tally = json.loads(head)
    if not (isinstance(state, dict) and 0 <= first <= last <= LAST_SEGMENT):
        raise ValueError
    ledger.state, ledger.tally = found or only(keys, state), tally
    campaign.epoch, campaign.log = int(epoch), (first, last, int(count))
    campaign.start_journal(side, int(number))
    return campaign


def only(keys: Sequence[str] | None, state: Saved) -> Saved:
    return state if keys is None else {key: state[key] for key in keys if key in state}


def replay(campaign: Campaign) -> None:
    """Apply its journal. Damage is raised, with the ledger left at the last good record."""
    for text in read_journal(campaign.journal):
        campaign.apply(json.loads(text))


def read_journal(journal: Journal) -> Iterator[bytes]:
    """Its records. The journal is left ready for the next."""
    page = 0
    while data := journal.files.read(journal.page_name(page)):
        for line in data.splitlines():
            number, record = parse(line)
            if number < journal.number:  # the end mark, or left from this side's last turn
                journal.end_seen = True
                return
            if number > journal.number:
                raise ValueError
            yield record
            journal.number += 1
        if not data.endswith(b"\n"):
            raise ValueError
        journal.page, journal.page_size = page, len(data)
        journal.size += len(data)
        page += 1


def parse(line: bytes) -> tuple[int, bytes]:
    """A journal line's number and record."""
    check, number, record = line.split(b" ", 2)
    if int(check, 16) != crc32(line[9:]):
        raise ValueError
    return int(number), record


def _read_pieces(files: Files, name: str) -> Iterator[tuple[int, bytes]]:
    """What lies between line ends and tabs, each with its place in the file."""
    start, rest = len(heading(0)), b""
    for block in read_checked(files, name):
        *pieces, rest = (rest + block.replace(b"\t", b"\n")).split(b"\n")
        for piece in pieces:
            yield start, piece
            start += len(piece) + 1
    yield start, rest
