"""Play on real littlefs while it is full, refuses writes, or is worn out. For unix MicroPython."""

from __future__ import annotations

import os
import random
from typing import TYPE_CHECKING

from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.inspection import inspect
from zontorn.store.slots import create_campaign
from zontorn_dev.store.flash import Flash, cuts, fill, formatted, mount
from zontorn_dev.store.records import contents, first_state, random_record

if TYPE_CHECKING:
    from zontorn.core.ledger import Ledger

SMALL_FLASH = 42  # blocks


def fill_up() -> None:
    while True:
        try:
            fill(f"/pico/photo{random.getrandbits(20)}", 1)
        except OSError:
            return


def clear_out() -> None:
    for name in os.listdir("/pico"):
        if name.startswith("photo"):
            os.remove("/pico/" + name)


def play(store: Store, ledger: Ledger, actions: int) -> None:
    for _ in range(actions):
        store.commit(random_record(random, ledger))
        store.tidy()


def play_through(trouble: str) -> None:
    flash = formatted(SMALL_FLASH, "/pico")
    store = Store(Folder("/pico/data"))
    ledger = create_campaign(store, 1, first_state())
    play(store, ledger, 60)
    for _ in range(40):
        if trouble == "full":
            fill_up()
        else:
            flash.fault = trouble
        play(store, ledger, 1)
    print(trouble, store.warning)
    flash.fault = None
    clear_out()
    play(store, ledger, 1)
    mount(flash, "/pico")
    again = Store(Folder("/pico/data"))
    resumed = again.open(1)
    inspect(again)
    assert resumed and contents(resumed) == contents(ledger)
    assert not store.warning and not again.notices


def cut_a_rename() -> None:
    """A rename between two of a folder's blocks takes two writes. No file may go missing."""
    flash = formatted(SMALL_FLASH, "/pico")
    files = Folder("/pico/data")
    names = [f"page{index}" for index in range(10, 30)]
    for name in ["draft"] + names:
        files.write(name, bytes(400))
    flash.writes = []
    files.rename("draft", "last")
    for write in flash.writes:
        for blocks in cuts(write):
            mount(Flash(blocks), "/pico")
            assert set(Folder("/pico/data").names()) >= set(names)


def main() -> None:
    random.seed(1)
    for trouble in ("full", "error", "worn"):
        play_through(trouble)
    cut_a_rename()
