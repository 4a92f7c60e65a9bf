"""The options that say where the campaigns are, and fetching them from there."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from zontorn.store import Store
from zontorn.store.slots import saved_states
from zontorn_host import device, folders
from zontorn_host.owngame.installing import ComputerShelf, TowerShelf, all_games
from zontorn_host.problem import Problem
from zontorn_host.saved import backup
from zontorn_host.saved.copy import Copy, is_saved, playable, scratch_table, warn_of_damage
from zontorn_host.saved.folder import HostFolder

MOST_READINGS = 100


def add_arguments(parser: argparse.ArgumentParser, backups: bool = False) -> None:
    section = parser.add_argument_group("where the campaigns are (default: the tower, on USB)")
    choice = section.add_mutually_exclusive_group()
    choice.add_argument("--port", help="on the tower at COM3, /dev/ttyACM0 or socket://HOST:PORT")
    choice.add_argument("--sim", action="store_true", help="in the simulator")
    choice.add_argument("--state", type=Path, metavar="DIR", help="in a folder of `sim` or `run`")
    if backups:
        choice.add_argument("--backup", metavar="FILE", help="in a backup file")


def options(args: argparse.Namespace) -> list[object]:
    """Those that send another command to the same place."""
    if args.state:
        return ["--state", args.state]
    return ["--sim"] if args.sim else ["--port", args.port] if args.port else []


def read(args: argparse.Namespace) -> Copy:
    """A copy that holds at least one campaign. Nothing that is done to it reaches the source."""
    if path := getattr(args, "backup", None):
        copy = backup.load(path)
    else:
        with editing(args, dry_run=True) as copy:
            pass
    if not saved_states(Store(copy)):
        raise Problem(f"there is no campaign in {copy.where}.")
    warn_of_damage(copy)
    return copy


@contextmanager
def editing(args: argparse.Namespace, dry_run: bool = False) -> Iterator[Copy]:
    """The changes to the copy reach the source only when the block ends without an error."""
    if not (args.sim or args.state):
        with connect(args.port) as board:
            copy = tower_copy(board, f"the tower on {args.port or device.running_boards()[0]}")
            _tell_of_held_clocks(copy)
            yield copy
            if not dry_run:
                copy.replay_on(TowerFiles(board))
        return
    folder = args.state or folders.simulated_folder()
    where = f"the simulator's folder {folder}" if args.sim else str(folder)
    if dry_run:
        with folders.locked_for_reading(folder):
            yield folder_copy(folder, where)
    elif folder.exists():
        with folders.locked_for_writing(folder):
            copy = folder_copy(folder, where)
            if folders.is_simulated(folder):
                _tell_of_held_clocks(copy)
            yield copy
            copy.replay_on(HostFolder(folder))
    else:
        copy = Copy(where, {})
        yield copy
        if copy.changes:  # only now, so that a refused command leaves no folder behind
            with folders.locked_for_writing(folder):
                if folder_copy(folder, where).names():
                    raise Problem(f"another program has just begun a table in {where}. Try again.")
                copy.replay_on(HostFolder(folder))


def folder_copy(folder: Path, where: str) -> Copy:
    """A simulator may be saving meanwhile. Two readings that agree show a single moment."""
    earlier = None
    for left in reversed(range(MOST_READINGS)):
        try:
            paths = [path for path in folder.glob("*") if is_saved(path.name)]
            files = {path.name: path.read_bytes() for path in paths}
        except (FileNotFoundError, PermissionError):  # it may be in the midst of a rename
            if not left:
                raise
            continue
        if files == earlier:
            copy = Copy(where, files)
            copy.games = all_games(ComputerShelf(folder))
            return copy
        earlier = files
    raise Problem(f"the files in {where} keep changing. Try again in a moment.")


def _tell_of_held_clocks(copy: Copy) -> None:
    store = Store(copy)
    if state := playable(store).get(store.slot or 0):
        table = scratch_table(state)
        if table.game.has_clocks(table):
            held = f"the game's clocks in {copy.where} are held where they stood"
            print(f"zontorn: {held}. Press ROLL to let them run again.", file=sys.stderr)


def connect(port: str | None) -> AbstractContextManager[device.Device]:
    if not port and not device.running_boards():
        try:
            device.none_found()
        except Problem as problem:
            raise Problem(f"{problem} To use the simulator instead, add --sim.") from None
    return device.connect(port)


def tower_copy(board: device.Device, where: str, logs: bool = True) -> Copy:
    """The logs are what takes time to fetch."""
    saved = filter(is_saved, (path.removeprefix(_path("")) for path in board.files()))
    names = [name for name in saved if logs or not name.startswith("log")]
    copy = Copy(where, {name: board.read(_path(name)) for name in names}, board.free_bytes())
    copy.games = all_games(TowerShelf(board))
    return copy


class TowerFiles:
    """What a copy's changes are replayed on."""

    def __init__(self, board: device.Device) -> None:
        self._board = board

    def write(self, name: str, data: bytes, append: bool) -> None:
        self._board.write(_path(name), self._board.read(_path(name)) + data if append else data)

    def rename(self, name: str, new_name: str) -> None:
        self._board.rename(_path(name), _path(new_name))

    def remove(self, name: str) -> None:
        self._board.remove(_path(name))


def _path(name: str) -> str:
    return f"{device.DATA}/{name}"
