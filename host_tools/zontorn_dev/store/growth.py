"""Play 100,000 actions on real littlefs, and report wear, log length, and what has grown.

    python -m zontorn_dev.store growth [ACTIONS [GAME]]

The device restarts every 200 actions.
"""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import gc
import random
import time
from typing import TYPE_CHECKING

from zontorn.campaigns import Campaigns
from zontorn.store import Store
from zontorn.store.folder import Folder
from zontorn.store.log import read_log
from zontorn_dev.store.evening import PLAYERS, play_one
from zontorn_dev.store.flash import PARTITION, formatted, free_blocks, mount

if TYPE_CHECKING:
    from collections.abc import Callable

EVENING = 200
RATED_ERASES = 100_000


def median(values: tuple[int, ...]) -> int:
    return sorted(values)[len(values) // 2]


def heap() -> int:
    gc.collect()
    return gc.mem_alloc()


class Run:
    def __init__(self, game: str) -> None:
        self.flash = formatted(PARTITION, "/pico")
        self.booted: Store | None = None
        self.restart()
        self.campaigns.start(1, game, PLAYERS)
        self.erases_in_action = [0, 0, 0]  # actions with none, one, and more

    def restart(self) -> None:
        mount(self.flash, "/pico")
        self.campaigns = Campaigns(Folder("/pico/data"), b"")

    def measured(self, work: Callable[[], None]) -> tuple[int, int]:
        """Microseconds and flash reads. Only the reads carry over to a Pico."""
        reads, start = self.flash.reads, time.ticks_us()
        work()
        return time.ticks_diff(time.ticks_us(), start), self.flash.reads - reads

    def act(self) -> tuple[int, int]:
        while self.campaigns.store.tidy():
            pass
        erases = sum(self.flash.erases)
        cost = self.measured(self.play)
        self.erases_in_action[min(2, sum(self.flash.erases) - erases)] += 1
        self.campaigns.store.finish()
        assert not (self.campaigns.store.warning or self.campaigns.store.notices)
        return cost

    def play(self) -> None:
        play_one(self.campaigns.table)
        self.campaigns.store.flush()

    def boot(self) -> None:
        store = Store(Folder("/pico/data"))
        store.open(store.slot)
        self.booted = store

    def sample(self, after: int) -> None:
        """Medians over an evening, with a trial boot after each action."""
        rows = []
        for _ in range(EVENING):
            action = self.act()
            self.booted = None
            before = heap()
            rows.append(action + self.measured(self.boot) + (heap() - before,))
        print(f"{after:7d}" + "".join(f"{median(column):14d}" for column in zip(*rows)))


def main(actions: str = "100000", game: str = "noll+impuls") -> None:
    random.seed(1)
    run = Run(game)
    titles = ("action, us", "action, reads", "boot, us", "boot, reads", "heap, bytes")
    print("  after" + "".join(f"{title:>14}" for title in titles))
    for _ in range(100):
        run.act()
    run.sample(100)
    fewest_held = None
    for done in range(100 + EVENING, int(actions)):
        run.act()
        if done % EVENING == 0:
            run.restart()
        if done % 2000 == 0:
            held = sum(1 for _ in read_log(run.campaigns.store))
            if held <= done:
                fewest_held = min(held, fewest_held or held)
    run.sample(int(actions))
    played, erases = sum(run.erases_in_action), run.flash.erases
    none, one, more = (100 * count / played for count in run.erases_in_action)
    print(f"erases per action: {sum(erases) / played:.3f}")
    print(f"saves with no erase: {none:.1f} %, one: {one:.1f} %, more: {more:.2f} %")
    print(f"most erases of one block: {max(erases)}")
    print(
        f"actions until that block has had {RATED_ERASES}: {RATED_ERASES * played // max(erases)}"
    )
    print(f"fewest entries held once pruning began: {fewest_held}")
    print(f"free blocks: {free_blocks('/pico')}")
