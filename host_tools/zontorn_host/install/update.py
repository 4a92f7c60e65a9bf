"""What `zontorn flash` does."""

import time
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from zontorn.store import Store
from zontorn_host import device, folders
from zontorn_host.install import bootsel, filesystem, moving, rescue, stock
from zontorn_host.install.firmware import firmware_files
from zontorn_host.install.image import build_image
from zontorn_host.install.running import RunningPico
from zontorn_host.problem import Problem
from zontorn_host.saved import keeping
from zontorn_host.saved.copy import Copy, listing, warn_of_damage

T = TypeVar("T")
Ask = Callable[[str], bool]

PATIENCE_S, POLL_S = 30, 0.5


def install(drive: Path, micropython: Path | None) -> None:
    """On a Pico in BOOTSEL mode."""
    image = stock.obtain(micropython, bootsel.chip_at(drive))
    other_ports = device.running_boards()
    bootsel.copy(build_image(image, firmware_files()), drive)
    print(f"Zontorn is installed on {image}.")
    if moving.is_unfinished():
        with device.connect(_new_port(other_ports), needs_data=False) as board:
            if moving.is_unfinished(pico := RunningPico(board)):
                _resume_move(pico)


def update(port: str | None, micropython: Path | None, ask: Ask) -> None:
    """On a Pico that runs MicroPython."""
    other_drives = bootsel.drives()
    with device.connect(port, needs_data=False) as board:
        before = RunningPico(board)
        image = stock.obtain(micropython, before.chip)
        whole = build_image(image, firmware_files())
        if before.has_partitions and before.holds(whole):
            print("Zontorn was already up to date.")
            _mend_data(before, ask)
            return
        is_moving = not before.has_partitions and moving.begin(before)
        may_need_mending = moving.is_unfinished(before) or not board.has_data()
        board.enter_bootsel_mode()
    drive = _new_drive(other_drives, before.chip.drive)
    other_ports = device.running_boards()
    bootsel.copy(whole, drive)
    print(f"Zontorn is installed on {image}.")
    if not may_need_mending:
        print("The saved data was not touched.")
        return
    with device.connect(_new_port(other_ports), needs_data=False) as board:
        after = RunningPico(board)
        if is_moving:
            moving.finish(after)
        else:
            _mend_data(after, ask)


def _mend_data(pico: RunningPico, ask: Ask) -> None:
    if moving.is_unfinished(pico):
        _resume_move(pico)
    elif not pico.board.has_data():
        print("The saved data cannot be read, so it is searched for campaigns.")
        files = _rescue(pico)
        if not ask("Replace the tower's unreadable data with what was found?"):
            raise Problem("the saved data is left as it was. To go ahead unasked, add --yes.")
        in_folder = {f"{device.DATA}/{name}": content for name, content in files.items()}
        pico.write_data(filesystem.create(len(pico.layout.data), in_folder))
        print("The tower can start. Add any games of your own again with `zontorn game add`.")


def _resume_move(pico: RunningPico) -> None:
    if not pico.board.has_data():
        print("A move to the new layout was cut short. In case the tower has been played since,")
        print("it is searched for campaigns before the move is finished.")
        _rescue(pico)
    moving.finish(pico)


def _rescue(pico: RunningPico) -> filesystem.Files:
    """Keeps both the flash as it is and a backup of what is found in it."""
    flash = pico.read_unwritten()
    path = folders.replaced_folder() / f"flash-{datetime.now():%Y-%m-%d-%H%M%S}.bin"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(flash)
    print(f"A copy of the flash is in {path}.")
    files = rescue.saved_files(flash, pico.layout)
    found = Copy("what was found", files)
    if campaigns := listing(Store(found)):
        print(f"These were found, and are kept in {keeping.keep_campaigns(found)}:\n{campaigns}")
        warn_of_damage(found)
        print("A campaign may lack its latest actions, so check its tokens.")
    else:
        print("No campaign was found.")
    return files


def _new_drive(others: list[Path], label: str) -> Path:
    drive = _wait_for(bootsel.drives, others)
    if drive and bootsel.chip_at(drive).drive == label:
        return drive
    bootsel.check_mounted()
    raise Problem(
        f"the drive {label} did not appear, and the Pico is unchanged. Open the drive in your file"
        " manager, and run `zontorn flash` again."
    )


def _new_port(others: list[str]) -> str:
    if port := _wait_for(device.running_boards, others):
        return port
    raise Problem("the Pico did not come back. Plug it in again, and finish with `zontorn flash`.")


def _wait_for(find: Callable[[], Iterable[T]], others: list[T]) -> T | None:
    for _ in range(int(PATIENCE_S / POLL_S)):
        new = [found for found in find() if found not in others]
        time.sleep(POLL_S)  # also once it is there, while the system makes it ready
        if new:
            return new[0]
    return None
