"""The head of zontorn.mpy. It runs on the board, as the `zontorn` package itself.

On littlefs, finding a module takes 4 to 8 ms and storing it takes a 4 KB block. So the build
appends the firmware's files to this one, and this imports them, and mounts them read-only.
"""

import builtins
import sys

sys.path.clear()  # or each built-in module is first looked for in flash

import io  # noqa: E402
from binascii import crc32  # noqa: E402
from struct import pack, unpack_from  # noqa: E402

import vfs  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# The build fills these in: a checksum of each entry's name, and its distance from the end.
# A file goes by its path, and a folder's names by its path with a final slash. A module goes by
# its dotted name, and its first line lists the modules to load before it. A linked one is empty.
CHECKSUMS = b"CHECKSUMS"
DISTANCES = b"DISTANCES"

# Every module is imported from this one path, since MicroPython would keep each path for good.
ALIAS, ALIAS_PATH = "m", "/m.mpy"

_archive = open(__file__, "rb")  # noqa: SIM115
_chunk = bytearray(512)
_loading: list[str] = []


def _entry(name: str) -> "Window | None":
    at = CHECKSUMS.find(pack("<I", crc32(name.encode())))
    return Window(*unpack_from("<II", DISTANCES, at)) if at >= 0 else None


class Window:
    """An entry, read in place so that no copy of it takes up the heap."""

    def __init__(self, start: int, end: int) -> None:
        self.start, self.size, self._at = start, start - end, 0

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def seek(self, offset: int) -> None:
        self._at = min(offset, self.size)

    def read(self, size: int = -1) -> bytes:
        left = self.size - self._at
        _archive.seek(self._at - self.start, 2)
        data = _archive.read(size if 0 <= size < left else left)
        self._at += len(data)
        return data


class Folder:
    """The part of MicroPython's filesystem protocol that reading and importing need."""

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> tuple:
        if path != ALIAS_PATH:
            self.open(path, "rb")
        return 0x8000, 0, 0, 0, 0, 0, 0, 0, 0, 0

    def ilistdir(self, path: str) -> "Iterator[tuple]":
        for name in self.open(path + "/", "rb").read().decode().split("/"):
            yield name, 0x8000, 0

    def open(self, path: str, mode: str) -> "Any":
        if mode != "rb":
            raise OSError(30)  # EROFS
        entry = _entry(_loading[-1] if path == ALIAS_PATH else path)
        if not entry:
            raise OSError(2)  # ENOENT
        if path != ALIAS_PATH:
            return entry
        module = sys.modules[_loading[-1]] = sys.modules.pop(ALIAS)
        module.__name__ = _loading[-1]
        _archive.seek(-entry.start, 2)
        size = entry.size - len(_archive.readline())
        # Importing needs a true stream. This one leaves no garbage: closing it frees its memory.
        stream: Any = io.BytesIO(size)  # type: ignore[arg-type]
        while size > 0:
            size -= stream.write(_chunk, min(_archive.readinto(_chunk), size))
        stream.seek(0)
        return stream


def _import(name: str, *details: "Any") -> "Any":
    """Unlike the usual import, this returns the module itself, and loads no package round it."""
    if name in sys.modules:
        return sys.modules[name]
    entry = _entry(name)
    if not entry:
        return _built_in_import(name, *details)
    if not entry.size:
        return sys.modules[__name__]
    _archive.seek(-entry.start, 2)
    # One after another: imports within imports would soon use up the Pico's stack.
    for needed in _archive.readline().decode().split() + [name]:
        if needed not in sys.modules:
            _loading.append(needed)
            try:
                _built_in_import(ALIAS)
            except BaseException:
                sys.modules.pop(needed, None)
                raise
            finally:
                _loading.pop()
    return sys.modules[name]


for name in ("binascii", "hashlib", "io", "json", "machine", "os", "select", "time"):
    sys.modules[name] = __import__(name)
_built_in_import, builtins.__import__ = __import__, _import  # type: ignore[assignment]
vfs.mount(Folder(), "/firmware")
sys.path.extend(("/firmware", ".frozen"))
__path__ = "/firmware"
