"""The soak's program for MicroPython. It reads the heap at the same point of every round."""

import gc

from zontorn.store import SLOTS
from zontorn.store.folder import Folder
from zontorn_host.script.driver import KeyDriver
from zontorn_host.virtual.board import VirtualBoard

ROUNDS = 20


def run(evenings: dict[str, list[list[str]]], players: list[str], actions: int) -> None:
    driver = KeyDriver(VirtualBoard(Folder("data"), seed=1, panels=(None, None)))
    campaigns = driver.app.campaigns
    games = sorted(evenings)
    done = 0
    for visit in range(ROUNDS * len(games)):
        index = visit % len(games)
        game, slot = games[index], index % SLOTS + 1
        if not (campaigns.open(slot) and campaigns.table.game.name == game):
            campaigns.start(slot, game, players)
        driver.app.ui.take_table()
        campaign = campaigns.store.loaded[slot]
        while done * ROUNDS * len(games) < actions * (visit + 1):
            before = campaign.journal.number
            for turn in evenings[game]:
                _play(driver, turn)
            if campaign.journal.number == before:
                raise ValueError(game + " refuses its whole evening")
            done += campaign.journal.number - before
        if game == games[-1]:
            gc.collect()
            print(done, gc.mem_alloc())  # type: ignore[attr-defined]


def _play(driver: KeyDriver, turn: list[str]) -> None:
    """Keys go straight to the shell, and only the last is drawn: ten times as quick."""
    ui = driver.app.ui
    for key in turn:
        ui.wake()
        ui.press(key.split(":")[-1], key.startswith("hold:"))
    ui.home()
    driver.app.step()
    driver.board.advance(1600)
    while not driver.app.step():
        pass
