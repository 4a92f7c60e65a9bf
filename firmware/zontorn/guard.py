"""Keeps the app running through exceptions and hangs, and always lets Ctrl-C through."""

from __future__ import annotations

import gc
from typing import TYPE_CHECKING

from zontorn import memory
from zontorn.keys import BACK, LAYOUT

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.app import App
    from zontorn.board import Board

STRIKES = 3  # failures in a row, after which only a key starts the app again
HEALTHY_MS = 30_000  # a run this long ends the row
SHOWN_MS = 2_500
POLL_MS = 100
LOG, LOG_BYTES = "crash.log", 2_000


def real_board() -> Board:
    """For main.py. It is not written there, since the Pico compiles main.py at each boot."""
    from zontorn.board import pico
    from zontorn.store.folder import Folder

    board = pico.build(Folder("/data"))
    from zontorn.games import AddedGames

    AddedGames.folder = "/games"
    AddedGames.on_run = lambda mark: setattr(board.watchdog, "running_game", mark)
    return board


def new_app(board: Board) -> App:
    from zontorn.app import App

    return App(board)


def run(board: Board, start: Callable[[Board], App] = new_app) -> None:
    """Run the app until Ctrl-C. Each new app resumes from the saved table."""
    watchdog = board.watchdog
    app: App | None
    try:
        if BACK in board.held_at_start or watchdog.strikes:
            with memory.Briefly():
                if not _may_start(board):
                    return
        while True:
            try:
                watchdog.strikes += 1  # in advance, since a hang leaves no chance to count
                watchdog.start()
                app = start(board)
                healthy_at: int | None = board.now() + HEALTHY_MS
                while True:  # not in a function of its own, to spare the Pico's small stack
                    try:
                        wait = app.step()  # apart, or a stale stack slot keeps a failed app
                        board.sleep(wait)
                    except KeyboardInterrupt as interrupt:  # every command begins with one
                        try:
                            app.stop()
                        finally:
                            raise interrupt
                    watchdog.feed()
                    if healthy_at and board.now() >= healthy_at:
                        healthy_at, watchdog.strikes = None, 1
            except Exception as error:
                app = None  # or it would keep the heap that the recovery needs
                _recover(board, error)
                if isinstance(error, MemoryError) and board.now() > HEALTHY_MS:
                    board.restart()  # the heap may be in crumbs
    finally:
        watchdog.stop()  # first, or it would cut an update short
        board.hush()


def _may_start(board: Board) -> bool:
    from zontorn import starting

    if starting.is_called_off(board):
        return False
    if board.watchdog.strikes:
        _recover(board, starting.hang(board))
    return True


def _recover(board: Board, error: Exception) -> None:
    """This and the log stay loaded, since there may be no room to import them."""
    board.watchdog.start()
    board.held_at_start = set()  # a screen opened by a held key may be what failed
    memory.follow([None])
    gc.collect()
    for report in (_log, _show):
        try:
            report(board, error)
        except Exception as second:  # the flash or the screens may be the very trouble
            print(_traceback(second))
    needs_key = board.watchdog.strikes >= STRIKES
    shown_until = board.now() + SHOWN_MS
    while needs_key or board.now() < shown_until:
        board.watchdog.feed()
        try:
            board.sleep(min(board.service(), POLL_MS))
        except MemoryError:  # as when a display needs its driver
            board.sleep(POLL_MS)
        if any(down and key in LAYOUT for key, down, _, _ in board.keys.events()):
            needs_key = False


def _log(board: Board, error: Exception) -> None:
    text = _traceback(error)
    print(text)
    earlier = board.files.read(LOG) or b""
    entry = text.encode() + b"\n"
    if not earlier.endswith(entry):  # the same failure again is not worth a flash write
        board.files.write(LOG, (earlier + entry)[-LOG_BYTES:])


def _show(board: Board, error: Exception) -> None:
    board.hush()
    board.gm.glow(2)
    board.players.glow(2)
    with memory.Briefly():  # or the next app would count it among play's code
        from zontorn.ui import crash

        crash.show(board, error)


def _traceback(error: Exception) -> str:
    import io
    import sys

    text = io.StringIO()
    if hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    else:
        import traceback

        traceback.print_exception(error, file=text)
    return text.getvalue()
