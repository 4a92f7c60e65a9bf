"""A flash in memory, and snapshots of it or of a folder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.store.folder import BLOCK_BYTES

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.store.types import Data, Files

BLOCK = 4096
INLINE = 512  # littlefs gives a file of up to this size no block of its own


def footprint(data: bytes) -> int:
    return len(data) if len(data) <= INLINE else -(-len(data) // BLOCK) * BLOCK


class MemoryFiles:
    """Set `full` or `failing` to make the writes go wrong."""

    def __init__(self, capacity: int = 200 * BLOCK) -> None:
        self.capacity = capacity
        self.full = False
        self.failing = False
        self._files: dict[str, bytes] = {}

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes | None:
        data = self._files.get(name)
        return data and data[start : None if size < 0 else start + size]

    def blocks(self, name: str) -> Iterator[bytes]:
        if name not in self._files:
            raise OSError(2, "no such file")
        data = self._files[name]
        for start in range(0, len(data), BLOCK_BYTES):
            yield data[start : start + BLOCK_BYTES]

    def write(self, name: str, data: Data, append: bool = False) -> None:
        self._check()
        content = (self._files.get(name, b"") if append else b"") + as_bytes(data)
        if footprint(content) > self.free():
            raise OSError(28, "the flash is full")
        self._files[name] = content

    def rename(self, name: str, new_name: str) -> None:
        self._check(name)
        self._files[new_name] = self._files.pop(name)

    def remove(self, name: str) -> None:
        self._check(name)
        del self._files[name]

    def names(self) -> list[str]:
        return sorted(self._files)

    def nonempty_names(self) -> list[str]:
        return [name for name in self.names() if self._files[name]]

    def free(self) -> int:
        return 0 if self.full else self.capacity - sum(map(footprint, self._files.values()))

    def _check(self, name: str | None = None) -> None:
        if self.failing:
            raise OSError(5, "the flash is failing")
        if name is not None and name not in self._files:
            raise OSError(2, "no such file")


def as_bytes(data: Data) -> bytes:
    return b"".join(map(bytes, [data] if isinstance(data, bytes) else data))


def snapshot(files: Files) -> dict[str, bytes]:
    return {name: files.read(name) or b"" for name in files.names()}


def put_back(files: Files, saved: dict[str, bytes]) -> None:
    """Make the files what they were. A Store that was open on them must be made anew."""
    for name in files.names():
        if name not in saved:
            files.remove(name)
    for name, data in saved.items():
        if files.read(name) != data:
            files.write(name, data)
