"""A flash in memory, and snapshots of it or of a folder."""

from zontorn.store.files import Files

BLOCK = 4096
INLINE = 512  # littlefs gives a file of up to this size no block of its own


def _footprint(data: bytes) -> int:
    return len(data) if len(data) <= INLINE else -(-len(data) // BLOCK) * BLOCK


class MemoryFiles(Files):
    """Set `full` or `failing` to make the writes go wrong."""

    def __init__(self, capacity: int = 200 * BLOCK) -> None:
        self.capacity = capacity
        self.full = False
        self.failing = False
        self._files: dict[str, bytes] = {}

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes | None:
        data = self._files.get(name)
        return data and data[start : None if size < 0 else start + size]

    def write(self, name: str, data: bytes, append: bool = False) -> None:
        self._check()
        data = self._files.get(name, b"") + data if append else bytes(data)
        if _footprint(data) > self.free():
            raise OSError(28, "the flash is full")
        self._files[name] = data

    def rename(self, name: str, new_name: str) -> None:
        self._check(name)
        self._files[new_name] = self._files.pop(name)

    def remove(self, name: str) -> None:
        self._check(name)
        del self._files[name]

    def names(self) -> list[str]:
        return sorted(self._files)

    def free(self) -> int:
        return 0 if self.full else self.capacity - sum(map(_footprint, self._files.values()))

    def _check(self, name: str | None = None) -> None:
        if self.failing:
            raise OSError(5, "the flash is failing")
        if name is not None and name not in self._files:
            raise OSError(2, "no such file")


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
