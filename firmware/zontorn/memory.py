"""Idle-time work that keeps loading and garbage collection off the way from key to picture."""

# mypy: disable-error-code="attr-defined"

import gc
import sys

from zontorn.core.game import BEFORE_LOADING, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from zontorn.ui.shell import Shell

SHARED_WARM = ["ui.dice", "ui.menu", "ui.story", "core.actions", "board.sound", "board.lights"]
# Measured down from the end of the heap: keys allocate from ZONE up, and leave OPEN in one piece.
ZONE, OPEN = 66_000, 38_000
TIGHT = 70_000  # with less than this free, unloading does not wait for a pause in play
PLUGS = 200  # in one step

ON_BOARD = sys.implementation.name == "micropython"


class Memory:
    """CPython has room for everything, so there this only loads."""

    def __init__(self, ui: "Shell") -> None:
        self.littered = False
        self._ui = ui
        self._game = ""  # the folder that `_warm` is for
        self._warm: list[str] = []
        self._cold: list[str] = []
        self._opened_with: list[list[str]] = []  # what was loaded, for each screen above home
        self._end = ui.board.heap_end
        self._free, self._plugged = TIGHT, True
        self._unloaded_at = (0, 0)
        BEFORE_LOADING[:] = [self._make_room]

    def prepare(self) -> bool:
        """One step towards a quick answer to the next key. False if there is none left."""
        ui, littered, self.littered = self._ui, self.littered, False
        self._follow_screens()
        if ui.table.game.folder != self._game:
            self._game = ui.table.game.folder
            self._warm = [f"games.{self._game}.{name}" for name in ui.base.WARM] + SHARED_WARM
            self._cold = self._warm[:]
            self.collect()
        elif littered and self._end and id((0,) * 64) > self._end - OPEN:
            self.collect()
        elif self._free < TIGHT and self.unload():
            pass
        elif self._cold:
            load(self._cold.pop(0))
            self.collect()  # so that the next module fills the gaps that this one left
        elif not self._plugged:
            self._plug_holes()
        else:
            return False
        return True

    def collect(self) -> None:
        if self._end:
            gc.collect()
            self._free, self._plugged = gc.mem_free(), False

    def unload(self) -> bool:
        """Give back what closed screens and finished chores have loaded. False if nothing has."""
        ui = self._ui
        if not ON_BOARD or ui.base.armed or self._unloaded_at == (len(sys.modules), len(ui.stack)):
            return False
        self._follow_screens()
        wanted = ["zontorn." + name for name in self._warm]
        wanted += [type(kept).__module__ for kept in ui.stack + [ui.base.last_setup] if kept]
        if unload_all_but(wanted + (self._opened_with[-1] if self._opened_with else [])):
            self.collect()
        self._unloaded_at = len(sys.modules), len(ui.stack)
        return True

    def _make_room(self) -> None:
        """Or a module would be strewn over the open heap, and leave it in crumbs."""
        if self._plugged:
            self.collect()

    def _follow_screens(self) -> None:
        above_home = len(self._ui.stack) - 1
        del self._opened_with[above_home:]
        while len(self._opened_with) < above_home:
            self._opened_with.append(list(sys.modules))

    def _plug_holes(self) -> None:
        """MicroPython searches past every small hole to allocate: a third of a key's time.

        Garbage of the smallest size fills them from the bottom up, until the next collection.
        """
        for plug in zip(range(PLUGS)):  # noqa: B007
            pass
        self._plugged = id(plug) > self._end - ZONE


def unload_all_but(wanted: list[str]) -> bool:
    """What these have imported stays too, or a class could come to exist twice."""
    if not ON_BOARD:
        return False
    modules = sys.modules
    kept = {"zontorn"} | {name for name in modules if not hasattr(modules[name], "__file__")}
    wanted = wanted + [__name__, "zontorn.app", "zontorn.guard", "zontorn.core.pixels"]
    wanted += [name for name in modules if name.startswith("zontorn.board")]
    while wanted:
        name = wanted.pop()
        if name in modules and name not in kept:
            kept.add(name)
            wanted += _imports_of(name)
    unwanted = [name for name in modules if name not in kept and name.startswith("zontorn.")]
    for name in unwanted:
        del modules[name]
    return bool(unwanted)


def _imports_of(name: str) -> list[str]:
    found = []
    for value in sys.modules[name].__dict__.values():
        if isinstance(value, type):
            found.append(getattr(value, "__module__", ""))
        elif hasattr(value, "__globals__"):
            found.append(value.__globals__["__name__"])
        elif isinstance(value, type(sys)):
            found.append(value.__name__)
    return found
