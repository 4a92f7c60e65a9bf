"""What a virtual board shows for the keys and the dice that an emulated Pico had."""

import json

from zontorn.store import Store
from zontorn.store.loading import read_checkpoint, read_journal
from zontorn_host.script.driver import KeyDriver
from zontorn_host.simulator.reading import ReadingCanvas
from zontorn_host.virtual.board import VirtualBoard
from zontorn_host.virtual.files import MemoryFiles, put_back


def data_folder(saved):
    files = MemoryFiles()
    put_back(files, {path[5:]: data for path, data in saved.items() if path.startswith("data/")})
    return files


def faces_thrown(saved):
    store = Store(data_folder(saved))
    journal = read_checkpoint(store.files, store.slot).journal
    records = map(json.loads, read_journal(journal))
    return [face for _, _, thrown in records if thrown for face in thrown[2::2]]


def frames(board):
    return board.gm.frame(), board.players.frame()


def virtual_film(keys, faces, files=None):
    driver = KeyDriver(VirtualBoard(files), ReadingCanvas())
    dice = iter(faces)
    driver.app.campaigns.generator.roll = lambda sides: next(dice)
    shots = [_frames(driver)]
    for key in keys.split():
        driver.press(key.removeprefix("hold:"), key.startswith("hold:"))
        shots.append(_frames(driver))
    return driver, shots


def _frames(driver):
    return driver.board.gm_panel.frame(), driver.board.players_panel.frame()
