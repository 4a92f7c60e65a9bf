import subprocess
from pathlib import Path

from zontorn_host.install import firmware

FIRST = b"""
SIZE = 1
count = 0
def size():
    return SIZE
def open(path):
    return "mine"
"""

SECOND = b"""
from zontorn.first import size as first_size
_LOW, _WORD = -1, "word"
_HIGH = _LOW * -3
changing = 1
def _double(_LOW):
    return 2 * _LOW
def constants():
    global changing
    changing += 1
    return f"{_WORD} {_LOW ** 2} {_double(_HIGH)} {changing}"
class Alone:
    _step = 2
    def __init__(self):
        self._hidden, self._seen = 1, 5
    def _more(self):
        return self._hidden + self._step
    def sum(self, other):
        return self._more() + other._seen
def never_called():
    return _only_from_there()
def _only_from_there():
    return "left behind"
SIZE = 2
count = 0
class Box:
    SIZE = SIZE + 10
    DOUBLE = SIZE * 2
    def size(self):
        return SIZE
    def _inherited(self):
        return 9
class Child(Box):
    def _own(self):
        return self._inherited()
def size(extra=0, unnamed=0):
    global count
    count += 1
    return [SIZE + extra + unnamed for _ in "x"][0], first_size()
def shadowing(SIZE):
    return f"{SIZE}", size(extra=5)
def swap(pair):
    pair[0], pair[1] = pair[1], pair[0]
def builtin():
    return open
"""

CHECK = b"""
import micropython
from zontorn import first, second
from zontorn.second import SIZE, Box
print(first.SIZE, SIZE, Box.SIZE, Box.DOUBLE, Box().size(), second.shadowing(7))
print(second.builtin() is open, first.open(""))
pair = [1, 2]
micropython.heap_lock()
second.swap(pair)
micropython.heap_unlock()
print(pair, second.constants(), second.Alone().sum(second.Alone()), second.Child()._own())
"""


def test_linked_or_apart_a_shrunk_module_does_the_same_and_allocates_no_more(micropython):
    files = {"zontorn/first.py": FIRST, "zontorn/second.py": SECOND, "check.py": CHECK}
    printed = []
    for at_boot in ((), ("zontorn.second",)):
        Path(firmware.ARCHIVE).write_bytes(archive := firmware.archive(files, at_boot))
        assert b"extra" in archive and b"unnamed" not in archive
        assert not any(
            gone in archive for gone in (b"_HIGH", b"_hidden", b"never_called", b"left behind")
        )
        assert (b"_double" in archive) == bool(at_boot)
        command = [micropython, "-c", "import zontorn, check"]
        printed.append(subprocess.check_output(command, text=True))
    assert printed == ["1 2 12 24 2 ('7', (7, 1))\nTrue mine\n[2, 1] word 1 6 2 8 9\n"] * 2
