"""The question that is asked when the data partition will not mount."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.keys import ROLL
from zontorn.ui.canvas import Canvas
from zontorn.ui.no_display import call_for_display

if TYPE_CHECKING:
    from zontorn.board import Board

HOLD_MS, POLL_MS = 3_000, 100

# In English, since the chosen language is among what cannot be read.
HEADING = "Cannot read saved data"
RESCUE = "To rescue the campaigns, connect a computer and run\nzontorn flash"
ERASE = "To erase them instead, hold ROLL for 3 seconds."


def wait_for_consent(board: Board) -> None:
    """Returns when the owner has chosen to erase it."""
    canvas = Canvas()
    canvas.text(HEADING, 0, inverse=True)
    canvas.paragraph(RESCUE, 2, 3)
    canvas.paragraph(ERASE, 6, 2)
    board.configure({})
    call_for_display(board)
    board.gm.show(canvas.buffer)
    board.players.show(canvas.buffer)
    held_since = None
    while held_since is None or board.now() - held_since < HOLD_MS:
        board.sleep(min(board.service(), POLL_MS))
        for key, down, ms, _ in board.keys.events():
            held_since = ms if key == ROLL and down else None
