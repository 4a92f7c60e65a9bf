"""What the store holds in memory: the device's file, and a campaign with its journal."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from zontorn.core.ledger import as_json, bulk_of

if TYPE_CHECKING:
    from zontorn.core.ledger import Ledger
    from zontorn.core.types import Record
    from zontorn.settings import Settings
    from zontorn.store.types import Files

# A longer journal saves erases. But a start replays it, and damage can cost all of its actions.
DUE_BYTES, DUE_ACTIONS = 1900, 10  # for a checkpoint at the next idle moment
MOST_BYTES, MOST_ACTIONS = 3000, 15
PAGE_BYTES = 512
END_MARK = 0  # below the number of any record
SMALL_NUMBER = (1 << 30) - 1  # a larger one takes room on the heap


def checkpoint_names(slot: int) -> tuple[str, str]:
    """The latest, and its spare."""
    return f"campaign{slot}", f"campaign{slot}.spare"


class DeviceFile:
    def __init__(self, name: str) -> None:
        self.name = name
        # The epoch rises with each boot and each change of campaign. It is saved at the first idle
        # moment or ahead of the first record, so before any dice of this boot can be seen.
        self.epoch = 0
        self.slot: int | None = None
        self.settings: Settings = {}
        # For each slot known to hold a whole campaign, the oldest segment not pruned from its log.
        # This tells a file that has gone missing from one that was removed or never written.
        self.oldest: dict[int, int] = {}
        self.pruned: dict[int, int] = {}  # how many entries came before that segment
        self.unsaved = True
        self.suspects: list[str] = []  # files to keep aside before they are written anew

    def choose(self, slot: int | None) -> None:
        if slot != self.slot:
            self.slot = slot
            self.epoch += 1
            self.unsaved = True

    def enter(self, slot: int, oldest: int, pruned: int = 0) -> None:
        self.oldest[slot], self.pruned[slot] = oldest, pruned
        self.unsaved = True

    def forget(self, slot: int) -> None:
        self.oldest.pop(slot, None)
        self.pruned.pop(slot, None)
        self.unsaved = True


class Campaign:
    """On the flash it is a checkpoint with its spare, a journal and a log."""

    def __init__(self, files: Files, slot: int, ledger: Ledger) -> None:
        self.files = files
        self.slot = slot
        self.checkpoints = checkpoint_names(slot)
        self.ledger = ledger
        self.log = (0, 0, 0)  # its first segment, its last, and the entries in the last
        self.epoch = 0  # the device's, when this was last in play
        self.unsealed: list[bytes] = []  # the entries that are not in the log yet
        self.behind = False  # the flash does not lead to the ledger, and must be rewritten
        self.suspects: list[str] = []  # files to keep aside before that
        self.half_swapped = False  # the checkpoint became the spare, and no new one followed
        self.start_journal("a", 0)

    def start_journal(self, side: str, number: int) -> None:
        self.journal = Journal(self.files, self.slot, side, number)
        self._actions = 0

    def is_due(self) -> bool:
        """For a checkpoint."""
        return self.journal.size >= DUE_BYTES or self._actions >= DUE_ACTIONS

    def journal_is_full(self) -> bool:
        return self.journal.size >= MOST_BYTES or self._actions >= MOST_ACTIONS

    def has_entries(self) -> bool:
        _, _, count = self.log
        return bool(count or self.unsealed)

    def add(self, record: Record) -> None:
        text = as_json(record)
        self.apply(record)
        if self.behind:
            return
        self.behind = True
        try:
            self.journal.append(text)
            self.behind = False
        except OSError:
            pass  # the store catches up before the result is shown

    def apply(self, record: Record) -> None:
        self.ledger.apply(record)
        entry, _, _ = record
        if entry:
            self.unsealed.append(as_json(entry))
            self._actions += 1


class StepLost(OSError):
    """The checkpoint no longer holds it."""


class StoredStep:
    """An undo step that lies in the checkpoint. Twenty of them would take much of a Pico's heap."""

    def __init__(self, campaign: Campaign, text: bytes, start: int) -> None:
        self._campaign, self.start, self.size = campaign, start, len(text)
        self._check, self.bulk = crc32(text) & SMALL_NUMBER, bulk_of(text)

    def read(self) -> bytes:
        for name in self._campaign.checkpoints:  # it may have become the spare
            text = self._campaign.files.read(name, self.start, self.size)
            if text and crc32(text) & SMALL_NUMBER == self._check:
                return text
        raise StepLost


class Journal:
    """The records that came after a checkpoint, one line each: `CHECKSUM NUMBER RECORD`.

    It is a row of pages, each small enough for littlefs to keep inside the folder's own block,
    where a write seldom costs an erase. It has two sides, used in turn, so that the spare
    checkpoint and both sides together still lead to the present.
    """

    def __init__(self, files: Files, slot: int, side: str, number: int) -> None:
        self.files = files
        self.side = side
        self.other_side = "b" if side == "a" else "a"
        self.number = number  # of the next record
        self.size = self.page = self.page_size = 0
        self.end_seen = False  # else later pages may be there, beyond one that is missing
        self._slot = slot
        self._marked_page = -1

    def page_name(self, page: int) -> str:
        return f"journal{self._slot}{self.side}{page}"

    def append(self, record: bytes) -> None:
        line = _line(self.number, record)
        if self.page_size and self.page_size + len(line) > PAGE_BYTES:
            self.page, self.page_size = self.page + 1, 0
        self.files.write(self.page_name(self.page), line, self.page_size > 0)
        self.number += 1
        self.page_size += len(line)
        self.size += len(line)

    def mark_end(self) -> None:
        """Once for each page, a page after it says that record N was saved: `CHECKSUM 0 N`.

        Without it, nothing would show that the last page had gone missing.
        """
        if self.size and self._marked_page != self.page:
            self._marked_page = self.page
            mark = _line(END_MARK, b"%d" % (self.number - 1))
            try:
                self.files.write(self.page_name(self.page + 1), mark)
            except OSError:
                pass  # the next record will meet the same trouble, and tell of it


def _line(number: int, record: bytes) -> bytes:
    """In one piece, since Ctrl-C between two writes would leave half a line."""
    head = b"%d " % number
    return b"".join((b"%08x " % crc32(record, crc32(head)), head, record, b"\n"))
