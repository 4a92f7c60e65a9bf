"""One folder of files, on the Pico's flash or on a host. Trouble is raised as OSError."""

import os

MISSING = 2  # ENOENT


class Files:
    def __init__(self, root: object) -> None:
        self._root = str(root)
        # After a cut in mid-rename, littlefs hides the next file in the folder until it is asked
        # to change something. Removing a file that never exists is enough, and costs no write.
        try:
            os.remove(self._root + "/.zontorn-never-exists")
        except OSError:
            pass

    def read(self, name: str, start: int = 0, size: int = -1) -> bytes | None:
        try:
            with open(self._root + "/" + name, "rb") as file:
                if start:
                    file.seek(start)
                return file.read(size)
        except OSError as error:
            if error.errno != MISSING:
                raise
        return None

    def write(self, name: str, data: bytes, append: bool = False) -> None:
        """Durable on return. If it is interrupted, a write that is no append may leave nothing."""
        try:
            with open(self._root + "/" + name, "ab" if append else "wb") as file:
                file.write(data)
                if hasattr(os, "fsync"):
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as error:
            if error.errno != MISSING:
                raise
            getattr(os, "makedirs", os.mkdir)(self._root)
            self.write(name, data)
        if not append:
            self._sync_folder()

    def rename(self, name: str, new_name: str) -> None:
        """In one step, over any file of the new name."""
        getattr(os, "replace", os.rename)(self._root + "/" + name, self._root + "/" + new_name)
        self._sync_folder()

    def remove(self, name: str) -> None:
        os.remove(self._root + "/" + name)
        self._sync_folder()

    def names(self) -> list[str]:
        try:
            return os.listdir(self._root)
        except OSError as error:
            if error.errno != MISSING:
                raise
        return []

    def free(self) -> int:
        """Bytes left. Slow on the Pico, where littlefs walks every file to count them."""
        if hasattr(os, "statvfs"):
            _, size, total, _, free = os.statvfs(self._root)[:5]
            # littlefs counts some blocks twice, so on a full flash the figure wraps round.
            return size * free if 0 <= free <= total else 0
        import shutil

        return shutil.disk_usage(self._root).free

    def _sync_folder(self) -> None:
        if hasattr(os, "O_DIRECTORY"):  # littlefs has no need of it, and Windows no way to
            folder = os.open(self._root, os.O_DIRECTORY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
