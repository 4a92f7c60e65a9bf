"""Keeping the files that are damaged, or whose campaign is lost. None is ever overwritten."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING

from zontorn.store.disk import DRAFT, KEPT

if TYPE_CHECKING:
    from zontorn.store.types import Files


def keep_aside(files: Files, names: list[str]) -> None:
    """Copy each bad file, and strike it off. The original stays, in case a cut comes."""
    while names:
        name, check = names[-1], 0
        try:
            for block in files.blocks(name):
                check = crc32(block, check)
        except OSError:
            move_aside(files, name)
        else:
            copy(files, name, f"{KEPT}{check:08x}-{name}")
        names.pop()


def move_aside(files: Files, name: str) -> None:
    names, serial = files.names(), 1
    while f"{KEPT}{serial}-{name}" in names:
        serial += 1
    if name in names:
        files.rename(name, f"{KEPT}{serial}-{name}")


def copy(files: Files, name: str, new_name: str) -> None:
    files.write(DRAFT, files.blocks(name))
    files.rename(DRAFT, new_name)
