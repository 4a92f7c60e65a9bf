"""Towers of releases 1.0.0 and 1.1.0, whose flash was one filesystem.

Each sample is what that release saved: six campaigns and a full log, and in 1.1.0 the largest
tables and an added game. Never make them anew.
"""

import random
import tarfile
from pathlib import Path

from zontorn.store import Store
from zontorn.store.log import read_log
from zontorn.store.slots import saved_states
from zontorn_host.saved.copy import Copy

MAIN = b"from zontorn import guard\n\nguard.run(guard.real_board())\n"
FIRMWARE_BYTES = {"1.0.0": 367_660, "1.1.0": 543_749}


def firmware_of(release):
    return {"main.py": MAIN, "zontorn.mpy": random.Random(1).randbytes(FIRMWARE_BYTES[release])}


def saved_by(release):
    with tarfile.open(Path(__file__).with_name(f"saved-by-{release}.tar.xz")) as saved:
        return {member.name: saved.extractfile(member).read() for member in saved}


def campaigns(files):
    """The state and the log of each, from a board's files. None may be damaged."""
    data = {path[5:]: content for path, content in files.items() if path.startswith("data/")}
    store = Store(Copy("", data))
    found = {
        slot: (state, list(read_log(store, slot))) for slot, state in saved_states(store).items()
    }
    assert store.notices == []
    return found
