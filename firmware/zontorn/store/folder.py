"""`Files` in a folder of the Pico's flash, where a write is durable once its file is closed."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.store.types import Data

MISSING = 2  # ENOENT
BLOCK_BYTES = 512


class Folder:
    def __init__(self, root: object) -> None:
        self._root = str(root)
        # After a cut in mid-rename, littlefs hides the next file in the folder until it is asked
        # to change something. Removing a file that never exists is enough, and costs no write.
        try:
            os.remove(self._path(".zontorn-never-exists"))
        except OSError:
            pass

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes | None:
        try:
            with open(self._path(name), "rb") as file:
                file.seek(start)
                return file.read(size)
        except OSError as error:
            if error.errno != MISSING:
                raise
        return None

    def blocks(self, name: str) -> Iterator[bytes]:
        with open(self._path(name), "rb") as file:
            while block := file.read(BLOCK_BYTES):
                yield block

    def write(self, name: str, data: Data, append: bool = False) -> None:
        try:
            with open(self._path(name), "ab" if append else "wb") as file:
                for part in (data,) if isinstance(data, bytes) else data:
                    file.write(part)
        except OSError as error:
            if error.errno != MISSING:
                raise
            os.mkdir(self._root)
            self.write(name, data)

    def rename(self, name: str, new_name: str) -> None:
        os.rename(self._path(name), self._path(new_name))

    def remove(self, name: str) -> None:
        os.remove(self._path(name))

    def names(self) -> list[str]:
        try:
            return os.listdir(self._root)
        except OSError as error:
            if error.errno != MISSING:
                raise
        return []

    def nonempty_names(self) -> list[str]:
        if sys.platform == "rp2":  # there each `stat` would search the folder again
            return [name for name, _, _, size in os.ilistdir(self._root) if size]
        return [name for name in self.names() if os.stat(self._path(name))[6]]

    def free(self) -> int:
        _, size, total, _, free = os.statvfs(self._root)[:5]
        # littlefs counts some blocks twice, so on a full flash the figure wraps round.
        return size * free if 0 <= free <= total else 0

    def _path(self, name: str) -> str:
        return self._root + "/" + name
