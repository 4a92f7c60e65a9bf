"""What the store needs of a filesystem. Only the type checker and the host read this file."""

from collections.abc import Iterable, Iterator
from typing import Protocol

Bytes = bytes | memoryview
Data = bytes | Iterable[Bytes]


class Files(Protocol):
    """One flat folder. Trouble is raised as OSError."""

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes | None:
        """None if there is no such file."""

    def blocks(self, name: str) -> Iterator[bytes]:
        """A file that must be there, in parts that are small enough for a Pico's heap."""

    def write(self, name: str, data: Data, append: bool = False) -> None:
        """Durable on return. If it is interrupted, a write that is no append may leave nothing."""

    def rename(self, name: str, new_name: str) -> None:
        """In one step, over any file of the new name."""

    def remove(self, name: str) -> None: ...

    def names(self) -> list[str]: ...

    def nonempty_names(self) -> list[str]: ...

    def free(self) -> int:
        """Bytes left. Slow on the Pico, where littlefs walks every file to count them."""
