"""A table's folder on this computer, where other programs may look at its files too."""

import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from zontorn.store.folder import Folder
from zontorn.store.types import Data
from zontorn_host.saved.copy import is_saved

# Windows refuses to replace or remove a file while a backup, a virus scanner or OneDrive reads it.
RETRIES = 50 if sys.platform == "win32" else 0
PAUSE_S = 0.02


class HostFolder(Folder):
    """A computer makes a change durable only when it is asked to."""

    def names(self) -> list[str]:
        """Added games and the user's own files may lie here too, and are not the table's."""
        return list(filter(is_saved, super().names()))

    def write(self, name: str, data: Data, append: bool = False) -> None:
        os.makedirs(self._root, exist_ok=True)
        super().write(name, data, append)
        with open(self._path(name), "ab") as file:
            os.fsync(file.fileno())
        if not append:
            self._sync_folder()

    def rename(self, name: str, new_name: str) -> None:
        _patiently(partial(os.replace, self._path(name), self._path(new_name)))
        self._sync_folder()

    def remove(self, name: str) -> None:
        _patiently(partial(super().remove, name))
        self._sync_folder()

    def free(self) -> int:
        return shutil.disk_usage(self._root).free

    def _sync_folder(self) -> None:
        if sys.platform != "win32":  # which has no way to
            folder = os.open(self._root, os.O_DIRECTORY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def _patiently(change: Callable[[], None]) -> None:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(PAUSE_S)
    change()
