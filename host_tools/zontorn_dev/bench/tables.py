"""The saved tables that the benchmark starts from. A virtual board prepares them quickly."""

from collections.abc import Iterable

from zontorn.core import track_making, tracker
from zontorn.core.ledger import UNDO_DEPTH
from zontorn.core.types import Fighter, Record
from zontorn.games import GAMES, rules_of
from zontorn.store import SLOTS
from zontorn.store.pruning import MOST_SEGMENTS
from zontorn_dev.bench import scripts
from zontorn_host.script.driver import KeyDriver
from zontorn_host.script.harness import Harness
from zontorn_host.virtual.board import VirtualBoard
from zontorn_host.virtual.files import MemoryFiles, snapshot

Saved = dict[str, bytes]

PLAYERS = ["Anna", "Bo", "Måns", "Jürgen"]
LONG_NAMES = [letter + "ö" * 19 for letter in "ABCDEFGHIJKL"]
HUGE_ROLLS = ["loose 100d2!"] * 200


class StrayTurn(Exception):
    """A script no longer fits the keys."""


class _RoomyFiles(MemoryFiles):
    def free(self) -> int:
        return self.capacity  # adding up a full log at each write would take most of the time


def after_evenings(game: str, full_log: bool = True) -> Saved:
    """A table that has played its evening so often that the log is full, or only once."""
    driver = new_device()
    begin(driver, game, 1, PLAYERS)
    records = play(driver, scripts.evening(game))
    if full_log:
        _fill_log(driver, records)
    return snapshot(driver.board.files)


def after_huge_rolls(game: str) -> Saved:
    """The log that is slowest to search: its latest entries are as long as entries get."""
    harness = Harness(VirtualBoard(MemoryFiles(), seed=1))
    begin(harness.driver, game, 1, PLAYERS)
    play(harness.driver, scripts.evening(game))
    if refused := [answer for answer in harness.run(HUGE_ROLLS) if not answer["ok"]]:
        raise ValueError(refused[0]["error"])
    harness.driver.wait(2000)
    return snapshot(harness.driver.board.files)


def crowded(game: str, nearly_due: bool = False) -> Saved:
    """The device that asks the most of the heap.

    Every seat has the longest name, undo is full of the largest action, and the texts are German.
    The tracker and the log are full, and other games' campaigns take all slots but one.
    With `nearly_due`, one more such action calls for a checkpoint.
    """
    driver = new_device()
    others = [other for other in GAMES if other != game][2 - SLOTS :]
    for slot, name in enumerate([*others, game], 1):
        begin(driver, name, slot, LONG_NAMES[: rules_of(name).SEATS])
        fill_tracker(driver)
        records = play(driver, scripts.crowd(name)[:1])
        _save_again(driver, records * UNDO_DEPTH)
    _fill_log(driver, records)
    driver.app.ui.change_setting("language", "de")
    driver.app.step()
    return _before_checkpoint(driver, records) if nearly_due else snapshot(driver.board.files)


def fill_tracker(driver: KeyDriver) -> None:
    """The most tracks, counters and foes, with the longest names, in the middle of a fight."""
    ui = driver.app.ui
    names = iter(
        letter + "ä" * (track_making.LONGEST_NAME - 1) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÖ"
    )
    for number in range(track_making.MOST_TRACKS):
        ui.act(track_making.track, next(names), None, {"max": 12, "step": -(number == 0)})
    for _ in range(track_making.MOST_EACH):
        ui.act(track_making.track, next(names), None, {"each": True, "max": 999, "value": 999})
    fighters: list[Fighter] = list(ui.table.players())
    for _ in range(track_making.MOST_FOES):
        fighters += ui.act(track_making.add_foes, next(names), 999)[1]
    for fighter in fighters:
        ui.act(tracker.line_up, fighter, 10)
    ui.act(tracker.pass_turn)


def new_device() -> KeyDriver:
    return KeyDriver(VirtualBoard(_RoomyFiles(), seed=1, panels=(None, None)))


def begin(driver: KeyDriver, game: str, slot: int, players: list[str]) -> None:
    driver.app.campaigns.start(slot, game, players)
    driver.app.ui.take_table()
    driver.app.step()


def play(driver: KeyDriver, turns: Iterable[scripts.Turn]) -> list[Record]:
    """Returns what was saved. After each turn the firmware has time to tidy up."""
    ledger, records = driver.app.ui.table.ledger, []
    apply = ledger.apply

    def note(record: Record) -> None:
        records.append(record)
        apply(record)

    ledger.apply = note  # type: ignore[method-assign]
    for turn in turns:
        for key in turn:
            driver.press(key.removeprefix("hold:"), key.startswith("hold:"))
        if len(driver.app.ui.stack) > 1:
            raise StrayTurn(f"this turn does not end on the home screen: {' '.join(turn)}")
        driver.wait(2000)
    del ledger.apply
    return records


def _save_again(driver: KeyDriver, records: list[Record]) -> None:
    store = driver.app.campaigns.store
    for record in records:
        store.commit(record)
        while store.tidy():
            pass


def _before_checkpoint(driver: KeyDriver, records: list[Record]) -> Saved:
    store = driver.app.campaigns.store
    while True:
        saved = snapshot(driver.board.files)
        for record in records:
            store.add(record)
        if any(campaign.is_due() for campaign in store.loaded.values()):
            return saved
        store.finish()


def _fill_log(driver: KeyDriver, records: list[Record]) -> None:
    while sum(name.startswith("log") for name in driver.board.files.names()) < MOST_SEGMENTS:
        _save_again(driver, records * 5)
