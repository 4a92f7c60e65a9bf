"""Cut the power at every program and erase of a game on real littlefs, and see what boots.

    python -m zontorn_dev.store power_cuts [STEPS [SEED [SHARE]]]

With a SHARE of 10, one cut in ten is tried.
"""

from __future__ import annotations

import random
from typing import TYPE_CHECKING

from zontorn.core.ledger import Ledger
from zontorn.store import Store, pruning, segment
from zontorn.store.disk import pages_of
from zontorn.store.folder import Folder
from zontorn.store.inspection import inspect
from zontorn.store.log import read_log
from zontorn.store.slots import create_campaign, delete_campaign
from zontorn_dev.store.flash import PARTITION, Flash, cuts, fill, formatted, free_blocks, mount
from zontorn_dev.store.records import contents, first_state, give, random_record

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.types import Entry, Record
    from zontorn_dev.store.flash import Write

    Held = tuple[object, list[Entry]]  # a ledger's contents, and the log
    View = tuple[dict[int, Held], int | None, dict[str, object]]

LIVE, TRIAL = "/live", "/trial"
SLOTS = (1, 2, 3)


class Model:
    """What the device should hold, worked out without the store."""

    def __init__(self) -> None:
        self.ledgers: dict[int, Ledger] = {}
        self.logs: dict[int, list[Entry]] = {}
        self.slot = 0
        self.settings: dict[str, object] = {}

    def view(self) -> View:
        held = {p: (contents(self.ledgers[p]), self.logs[p][::-1]) for p in self.ledgers}
        return held, self.slot or None, dict(self.settings)


def boot(path: str) -> tuple[Store, Ledger | None]:
    store = Store(Folder(path + "/data"))
    return store, store.open(store.slot)


def holds(
    ledger: Ledger | None, entries: list[Entry], expected: Held | None, unpruned: int
) -> bool:
    """Whether this is the expected campaign, or none where none is expected."""
    if expected is None or ledger is None:
        return expected is None and ledger is None
    state, whole_log = expected
    enough = len(entries) >= min(len(whole_log), unpruned - 1)  # less the action in flight
    return contents(ledger) == state and enough and entries == whole_log[: len(entries)]


class Trial:
    def __init__(self, share: int) -> None:
        self.share = share
        self.flash = formatted(PARTITION, LIVE)
        self.model = Model()
        self.store, _ = boot(LIVE)
        self.counts: dict[str, int] = {}
        self.segments: set[str] = set()
        self.dice_seen_in = 0  # the last boot that showed a result
        self.damaged: bytes | None = None  # the bytes of a bad file, which must stay somewhere

    def step(self, kind: str, act: Callable[[], object]) -> None:
        """Do one thing, then go back and cut each of its writes."""
        before = self.model.view()
        self.flash.writes = []
        act()
        writes, self.flash.writes = self.flash.writes, None
        assert not self.store.warning
        after = self.model.view()
        names = {name for name in self.store.files.names() if name.startswith("log")}
        if kind in ("action", "housekeeping") and self.segments and names != self.segments:
            kind = "pruning" if self.segments - names else "new log segment"
        self.segments = names
        self.cut_each(writes, kind, [before, after])
        self.check(self.flash.blocks[:], [after])

    def cut_each(self, writes: list[Write], kind: str, views: list[View]) -> None:
        for write in writes:
            for blocks in cuts(write):
                if random.randrange(self.share):
                    continue
                self.counts[kind] = self.counts.get(kind, 0) + 1
                recovery = self.check(blocks, views)
                if recovery and kind != "recovery from a cut":
                    self.cut_each([random.choice(recovery)], "recovery from a cut", views)

    def check(self, blocks: list[bytes], views: list[View]) -> list[Write]:
        """Boot this flash, compare, and play on. Returns the writes that the boot made."""
        flash = Flash(blocks)
        mount(flash, TRIAL)
        reader = Store(Folder(TRIAL + "/data"))
        logs = {slot: list(read_log(reader, slot)) for slot in SLOTS}
        flash.writes = []
        store, _ = boot(TRIAL)
        recovery, flash.writes = flash.writes, None
        assert store.boot_count > self.dice_seen_in
        assert store.slot in [view[1] for view in views]
        assert store.settings in [view[2] for view in views]
        for slot in SLOTS:
            entries, recovered = logs[slot], list(read_log(store, slot))
            assert recovered == entries[: len(recovered)]  # a recovery may prune
            ledger = store.open(slot)
            inspect(store)
            unpruned = len(list(read_log(self.store, slot)))
            assert any(holds(ledger, entries, view[0].get(slot), unpruned) for view in views)
            if ledger:
                store.commit(give(77))
                again, resumed = boot(TRIAL)
                assert resumed and contents(resumed) == contents(ledger) and not again.notices
                assert next(read_log(again)) == give(77)[0]
        assert not store.warning
        if self.damaged:
            kept = [name for name in store.files.names() if name.startswith("kept-")]
            assert self.damaged in [store.files.read(name) for name in kept]
        else:
            assert not store.notices
        return recovery

    def create(self, slot: int) -> None:
        name = f"Åsa {random.randrange(1000)}"
        create_campaign(self.store, slot, first_state(name))
        self.model.ledgers[slot], self.model.logs[slot] = Ledger(first_state(name)), []
        self.model.slot = slot

    def switch(self, slot: int) -> None:
        self.store.open(slot)
        self.model.slot = slot

    def delete(self, slot: int) -> None:
        delete_campaign(self.store, slot)
        del self.model.ledgers[slot]

    def set_language(self) -> None:
        language = str(random.randrange(1000))
        self.store.settings["language"] = self.model.settings["language"] = language
        self.store.note_settings()
        self.store.flush()

    def commit(self, record: Record | None = None) -> None:
        ledger = self.model.ledgers[self.model.slot]
        record = record or random_record(random, ledger)
        self.store.commit(record)
        ledger.apply(record)
        if record[0]:
            self.model.logs[self.model.slot].append(record[0])

    def tidy(self) -> None:
        while self.store.tidy():
            pass

    def reboot(self) -> None:
        mount(self.flash, LIVE)
        self.store, _ = boot(LIVE)

    def damage(self, name: str, tail: bytes = b"") -> None:
        """Spoil a file so that nothing is lost: a checkpoint has its spare, a page gets a tail."""
        data = self.store.files.read(name) or b""
        self.damaged = data + tail if tail else data[:-2] + b"??"
        self.store.files.write(name, self.damaged)
        self.step("recovery from damage", self.reboot)
        assert self.store.notices == ["damaged"]
        self.step("housekeeping", self.tidy)
        self.damaged = None
        for kept in self.store.files.names():
            if kept.startswith("kept-"):
                self.store.files.remove(kept)

    def page_of_last_record(self) -> str | None:
        journal = self.store.loaded[self.model.slot].journal
        number = f" {journal.number - 1} [".encode()
        for page in pages_of(self.store.files.names(), self.model.slot, journal.side):
            if number in (self.store.files.read(page) or b""):
                return page
        return None

    def catch_up(self) -> None:
        self.flash.fault = "error"
        before = self.model.view()
        self.commit()
        assert self.store.warning == "failing"
        self.flash.fault, self.flash.writes = None, []
        assert self.store.tidy()
        writes, self.flash.writes = self.flash.writes, None
        self.cut_each(writes, "catching up", [before, self.model.view()])

    def play(self, actions: int, idle: bool) -> None:
        for _ in range(actions):
            self.step("action", self.commit)
            self.dice_seen_in = self.store.boot_count
            if idle:
                self.step("housekeeping", self.tidy)
            if not random.randrange(25):
                self.reboot()


def main(steps: str = "300", seed: str = "1", share: str = "1") -> None:
    random.seed(int(seed))
    segment.SEGMENT_BYTES = 600  # so that segments begin and are pruned many times in a short game
    trial = Trial(int(share))
    fill(LIVE + "/ballast", free_blocks(LIVE) - pruning.RESERVE_BYTES // 4096 - 22)
    pruning.MOST_SEGMENTS = 3
    trial.step("first save", lambda: trial.create(1))
    for _ in range(int(steps) // 150):
        trial.play(50, idle=True)
        trial.damage(f"campaign{trial.model.slot}")
        trial.play(50, idle=False)
        trial.commit(give(1))
        trial.commit(give(2))
        if page := trial.page_of_last_record():
            trial.damage(page, b"half a line")
        trial.step("settings", trial.set_language)
        trial.damage("device")
        trial.catch_up()
        trial.step("change of campaign", lambda: trial.create(2))
        trial.play(25, idle=True)
        trial.step("change of campaign", lambda: trial.create(2))
        trial.play(25, idle=True)
        trial.step("change of campaign", lambda: trial.switch(1))
        trial.step("change of campaign", lambda: trial.delete(2))
    for kind in sorted(trial.counts):
        print(f"{trial.counts[kind]:7d}  {kind}")
    print(f"{sum(trial.counts.values()):7d}  cuts, each followed by a correct boot")
