"""The saved files' names, and reading one. docs/reliability.md describes their contents."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from zontorn.store.state import checkpoint_names

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.store.types import Files

VERSION = 1
DEVICE, DRAFT, SPARE, KEPT = "device", "draft.tmp", ".spare", "kept-"
UNREADABLE = (OSError, ValueError, TypeError, LookupError, AttributeError)


def heading(check: int) -> bytes:
    """The first line of every file but a journal's page."""
    return b"zontorn %d %08x\n" % (VERSION, check)


def read_checked(files: Files, name: str) -> Iterator[bytes]:
    """What follows the heading, in blocks. Damage is raised only after the last."""
    first, check = b"", 0
    for block in files.blocks(name):
        if not first:
            end = len(heading(0))
            first, block = block[:end], block[end:]
        check = crc32(block, check)
        yield block
    if first != heading(check):
        raise ValueError


def is_newer(files: Files, name: str) -> bool:
    """Whether the file is in a later format than this firmware knows."""
    try:
        mark, version = (files.read(name, 0, 32) or b"").split()[:2]
    except (OSError, ValueError):
        return False
    return mark == b"zontorn" and version.isdigit() and int(version) > VERSION


def segment_name(slot: int, index: int) -> str:
    return f"log{slot}-{index:06d}"


def segment_index(name: str) -> int:
    return int(name.split("-")[1])


def segments_of(names: list[str], slot: int) -> list[str]:
    """Oldest first."""
    return _numbered(names, f"log{slot}-")


def pages_of(names: list[str], slot: int, sides: str = "ab") -> list[str]:
    return [page for side in sides for page in _numbered(names, f"journal{slot}{side}")]


def state_files_of(names: list[str], slot: int) -> list[str]:
    """In an order in which a cut removal leaves the campaign whole or gone."""
    checkpoints = [name for name in reversed(checkpoint_names(slot)) if name in names]
    return checkpoints + pages_of(names, slot)


def files_of(names: list[str], slot: int) -> list[str]:
    return state_files_of(names, slot) + segments_of(names, slot)


def _numbered(names: list[str], prefix: str) -> list[str]:
    """Exactly the store's own names: on a computer, the folder may hold somebody's notes too."""
    return sorted(n for n in names if n.startswith(prefix) and n[len(prefix) :].isdigit())
