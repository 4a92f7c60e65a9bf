"""What only the start needs, and so does not stay loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.game import load
from zontorn.games import AddedGames, added
from zontorn.keys import BACK, MENU, ROLL

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.board import Board
    from zontorn.core.table import Table
    from zontorn.settings import Settings
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell

STUCK_MS, POLL_MS = 10_000, 100


class Hang(Exception):
    """The watchdog had to restart the board."""


def hang(board: Board) -> Hang:
    """Names an added game whose code was running. One that hung as it loaded is left out."""
    mark, board.watchdog.running_game = board.watchdog.running_game, 0
    if not 0 < abs(mark) <= len(added()):
        return Hang("restarted by the watchdog")
    game = added()[abs(mark) - 1]
    if mark < 0:
        AddedGames.hung = game
    return Hang(f"endless loop in the game {game}")


def is_called_off(board: Board) -> bool:
    """By BACK, held at power-on and then let go. A key that is only stuck must not do that."""
    if BACK not in board.held_at_start:
        return False
    stuck_at = board.now() + STUCK_MS
    while board.keys.is_down(BACK):
        if board.now() >= stuck_at:
            return False
        board.sleep(POLL_MS)
        board.keys.events()
    print("BACK was held at power-on, so Zontorn has not started.")
    return True


def set_up(board: Board, settings: Settings) -> None:
    board.configure(settings)
    if not (board.gm.present or board.players.present):
        from zontorn.ui.no_display import call_for_display

        call_for_display(board)
        board.configure(settings)


def show_pools(board: Board, canvas: Canvas, table: Table) -> None:
    """The first picture, while the rest of play is still to be loaded."""
    if board.gm.present and board.players.present and table.game.POOLS:
        canvas.clear()
        cast("Callable[[Canvas, Table], None]", load(table.game.POOLS))(canvas, table)
        board.players.show(canvas.buffer)


def heed_held_keys(ui: Shell) -> None:
    wiring = ui.board.keys.wiring_seen
    if wiring and wiring != ui.settings.get("keypad", "switches"):
        ui.change_setting("keypad", wiring)
    if MENU in ui.board.held_at_start:
        from zontorn.ui.panel_chooser import PanelChooser

        ui.follow(PanelChooser(ui))
    elif ROLL in ui.board.held_at_start:
        from zontorn.ui.selftest import SelfTest

        ui.follow(SelfTest(ui))
