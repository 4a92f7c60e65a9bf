"""The firmware on a virtual board, importing and unloading its modules as it does on a Pico."""

import gc
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from zontorn import memory
from zontorn_host.script.driver import KeyDriver
from zontorn_host.virtual.board import VirtualBoard
from zontorn_host.virtual.files import MemoryFiles, put_back

Result = TypeVar("Result")

ONLY_ON_THE_PICO = {"zontorn.guard", "zontorn.board.pico", "zontorn.board.chips"}


class Loaded(NamedTuple):
    play: set[str]
    screens: list[tuple[str, set[str]]]  # the keys that loaded more, and all that was then extra
    left_over: set[str]  # still loaded after a turn, on the home screen


def alone(function: Callable[..., Result], *args: object) -> Result:
    """Run it in a new process, which has imported no more than a Pico has."""
    call = "f, a = pickle.load(sys.stdin.buffer); pickle.dump(f(*a), sys.stdout.buffer)"
    command = [sys.executable, "-c", f"import pickle, sys; sys.path[:] = {sys.path}; {call}"]
    return pickle.loads(subprocess.check_output(command, input=pickle.dumps((function, args))))


def switch_on(saved: dict[str, bytes]) -> KeyDriver:
    """Only for a process of its own, since this one unloads modules."""
    files = MemoryFiles()
    put_back(files, saved)
    memory.UNLOADS = True
    gc.freeze()
    return KeyDriver(VirtualBoard(files, seed=1))


def follow(saved: dict[str, bytes], turns: list[list[str]]) -> Loaded:
    driver = switch_on(saved)
    play, screens = _modules(), []
    looks: list[set[str]] = []
    left_over: set[str] = set()
    unload = memory.follow

    def unload_and_look(stack: Sequence[object]) -> None:
        unload(stack)
        if _modules() not in looks:
            looks.append(_modules())

    memory.follow = unload_and_look  # type: ignore[assignment]
    for turn in turns:
        for count, key in enumerate(turn, 1):
            before = _modules()
            looks.clear()
            driver.press(key.removeprefix("hold:"), key.startswith("hold:"))
            screens += [(" ".join(turn[:count]), look - play) for look in looks if look - before]
        driver.wait(2000)
        left_over |= _modules() - play
    return Loaded(play | ONLY_ON_THE_PICO, screens, left_over)


def _modules() -> set[str]:
    return {name for name in sys.modules if name.startswith("zontorn.")}
