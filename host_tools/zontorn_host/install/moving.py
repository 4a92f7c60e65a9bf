"""Moving the files of a Pico whose flash is one filesystem into the data partition.

They wait on the computer, under the board's serial number, until they are known to have arrived.
So a move that is cut short at any point is finished by the next `zontorn flash`.
"""

from datetime import datetime
from pathlib import Path

from littlefs import LittleFSError

from zontorn.store import Store
from zontorn.store.pruning import RESERVE_BYTES
from zontorn.store.slots import saved_states
from zontorn_host import device, folders
from zontorn_host.install import filesystem
from zontorn_host.install.filesystem import Files
from zontorn_host.install.running import RunningPico
from zontorn_host.problem import Problem
from zontorn_host.saved import keeping, where
from zontorn_host.saved.copy import inventory, is_unused
from zontorn_host.saved.folder import HostFolder
from zontorn_host.virtual.files import snapshot

OLD_FIRMWARE = ("zontorn.mpy", device.DRAFT)


def is_unfinished(pico: RunningPico | None = None) -> bool:
    """For this board, or else for any."""
    return _waiting(pico).exists() if pico else any(_folder().glob("*.littlefs"))


def begin(pico: RunningPico) -> bool:
    """Fetch the files, and change nothing on the board. False if it has none."""
    paths = [path.lstrip("/") for path in pico.board.files("")]
    if not (paths := [path for path in paths if path not in OLD_FIRMWARE]):
        return False
    print("The Pico's files will move to a partition of their own. Reading them…")
    copy = where.tower_copy(pico.board, "the tower")
    files = {f"{device.DATA}/{name}": content for name, content in snapshot(copy).items()}
    files |= {path: pico.board.read(path) for path in paths if path not in files}
    if copy.names() or copy.games:
        print(f"A backup is in {keeping.keep_campaigns(copy)}:\n{inventory(copy)}")
    _set_main_aside(files)
    try:
        image = filesystem.create(len(pico.layout.data), files)
    except LittleFSError:
        raise Problem(
            f"the Pico's files do not fit in the new {len(pico.layout.data) // 1024} KB partition."
            " Nothing was changed. Delete a campaign or files of your own, and try again."
        ) from None
    if filesystem.free_bytes(image) < RESERVE_BYTES:
        print("The flash is nearly full, so the oldest log entries will stay only in the backup.")
    _folder().mkdir(parents=True, exist_ok=True)
    HostFolder(_folder()).write("draft", image)
    HostFolder(_folder()).rename("draft", _waiting(pico).name)
    return True


def finish(pico: RunningPico) -> None:
    waiting = _waiting(pico)
    fetched = f"{datetime.fromtimestamp(waiting.stat().st_mtime):%Y-%m-%d at %H:%M}"
    if _is_in_use(pico):
        kept = folders.replaced_folder() / waiting.name
        kept.parent.mkdir(parents=True, exist_ok=True)
        waiting.replace(kept)
        print(
            f"The tower has campaigns already, so the files that were read on {fetched} are not put"
            f" back. `zontorn restore` can bring them back from the backup in {kept.parent}."
        )
        return
    pico.write_data(waiting.read_bytes())
    waiting.unlink()
    print(f"Campaigns, settings and added games are as they were on {fetched}.")


def _is_in_use(pico: RunningPico) -> bool:
    if not pico.board.has_data():
        return False
    store = Store(where.tower_copy(pico.board, "the tower"))
    return not all(is_unused(store, slot) for slot in saved_states(store))


def _set_main_aside(files: Files) -> None:
    """The firmware's own main.py hides any other."""
    main, name = files.pop("main.py", None), "main.py.old"
    if main is not None and b"guard.run(guard.real_board())" not in main:
        while name in files:
            name += ".old"
        files[name] = main
        print(f"The board's own main.py is kept as {name}.")


def _folder() -> Path:
    return folders.home() / "moving"


def _waiting(pico: RunningPico) -> Path:
    return _folder() / f"{pico.serial_number}.littlefs"
