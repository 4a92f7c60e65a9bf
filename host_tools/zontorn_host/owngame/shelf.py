"""Added games on a computer: where they lie, and what stands in for the Pico's watchdog."""

import argparse
import glob
import io
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from zontorn.games import GAMES, AddedGames
from zontorn_host import folders
from zontorn_host.problem import Problem, printable

FOLDER = "games"  # in a table's folder, and at the top of the Pico's flash
EARLIER = "earlier"  # in FOLDER on a computer: a folder for each version that was replaced
NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,15}")
MOST_STEPS = 300_000  # of bytecode in one call: about a second on the Pico
MOST_PRINTED = 10  # lines


class EndlessLoop(BaseException):
    """Not an Exception, so that the game's own `except` lets it through."""


def use(table_folder: Path) -> None:
    """From now on the added games are those of this folder."""
    AddedGames.folder = (table_folder / FOLDER).absolute().as_posix()
    AddedGames.suffix, AddedGames.on_run = ".py", _Watchdog().watch


def use_that_of(args: argparse.Namespace) -> None:
    """A command on a table's folder has that folder's games, and any other the simulator's."""
    if getattr(args, "sim", False):
        use(folders.simulated_folder())
    else:
        use(getattr(args, "state", None) or folders.simulator_folder())


@contextmanager
def of_every_simulator() -> Iterator[None]:
    """Use the games of the usual simulator and of any that is running, each as last added."""
    games = [
        path for table in folders.simulator_folders() for path in (table / FOLDER).glob("*.py")
    ]
    latest = {path.name: path for path in sorted(games, key=os.path.getmtime)}
    with tempfile.TemporaryDirectory() as together:
        Path(together, FOLDER).mkdir()
        for game in latest.values():
            for path in filter(Path.exists, (game, game.with_suffix(".words"))):
                shutil.copyfile(path, Path(together, FOLDER, path.name))
        use(Path(together))
        try:
            yield
        finally:
            use(folders.simulator_folder())


def earlier(name: str) -> list[Path]:
    """The sources that a game has had in the folder in use, oldest first."""
    sources = Path(AddedGames.folder, EARLIER).glob(f"*/{glob.escape(name)}.py")
    return sorted(sources, key=os.path.getmtime)


def checked_name(name: str) -> str:
    name = name.lower()
    if not NAME.fullmatch(name):
        raise Problem(
            f"'{name}' cannot be a game's name. Use up to 16 letters (a to z), digits, - and _."
        )
    if name in GAMES or name.replace("_", "+") in GAMES:
        raise Problem(f"{name} is the name of a built-in game. Give yours another.")
    return name


class _Printed(io.StringIO):
    """What a game prints goes to standard error, up to a point, since it is played so often."""

    lines = 0

    def write(self, text: str) -> int:
        if self.lines < MOST_PRINTED:
            self.lines += text.count("\n")
            sys.stderr.write(printable(text))
            if self.lines >= MOST_PRINTED:
                sys.stderr.write("(Whatever else the game prints is left out.)\n")
        return len(text)


class _Watchdog:
    """While a game's code runs, it counts the steps and takes what is printed."""

    def __init__(self) -> None:
        self._steps = 0
        self._printed, self._stdout = _Printed(), sys.stdout
        self._before: Callable[..., object] | None = None

    def watch(self, mark: int) -> None:
        if mark:
            self._steps, self._before = 0, sys.gettrace()
            self._stdout, sys.stdout = sys.stdout, self._printed
        else:
            sys.stdout = self._stdout
        sys.settrace(self._trace if mark else self._before)  # type: ignore[arg-type]

    def _trace(self, frame: FrameType, event: str, _: object) -> object:
        if not frame.f_code.co_filename.startswith(AddedGames.folder):
            return None
        frame.f_trace_opcodes = True  # a loop on one line may never start a new one
        self._steps += 1
        if self._steps > MOST_STEPS:
            raise EndlessLoop("this never ends")
        return self._trace
