"""Dice, as large as their box allows.

Each size has a file of parts in fonts/: frames in every style for pips, for a number and for
a d20, the seven faces of a d6, then the numbers. A die is one frame with one face cut into it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn import assets
from zontorn.ui.canvas import LEFT, WIDTH, Canvas
from zontorn.ui.font import FOLDER, NARROW
from zontorn.ui.widgets import BOLD, signed

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.ui.types import Die

    Dice = Sequence[Die]

PLAIN, SOLID, ALERT, DROPPED, BONUS = 0, 1, 2, 3, 4

# Largest first: rows, width, gap, the highest face that it can show, and whether it has a frame.
SIZES = (
    (3, 22, 2, 20, True),  # the usual dice have a short file, which is quicker to open
    (3, 22, 2, 100, True),
    (2, 14, 2, 99, True),
    (2, 18, 2, 100, True),
    (1, 9, 2, 9, True),
    (1, 7, 1, 6, True),
    (1, 11, 1, 99, True),
    (1, 15, 1, 100, True),
    (1, 5, 1, 9, False),
    (1, 9, 1, 99, False),
    (1, 13, 1, 100, False),
)
_NUMBER_FRAMES, _D20_FRAMES, _PIPS, _NUMBERS = 5, 10, 15, 22  # where each kind of part starts

_FILES = [f"{FOLDER}dice{size}.bin" for size in range(len(SIZES))]


def dice_and_bonus(
    canvas: Canvas, dice: list[Die], bonus: int, row: int, rows: int, x: int = 0, width: int = WIDTH
) -> None:
    """Dice as `draw_dice` takes them, followed by any bonus."""
    text = signed(bonus) if bonus else ""
    room = width - (NARROW.width(text) + 3 if text else 0)
    end = draw_dice(canvas, dice, row, rows, x, room)
    if text:
        canvas.text(text, row + (rows - 2) // 2, min(end, x + room) + 3, font=BOLD)


def fits(dice: Dice, rows: int, width: int) -> bool:
    return not dice or _choose(dice, rows, width)[1]


def draw_dice(
    canvas: Canvas,
    dice: Dice,
    row: int,
    rows: int,
    x: int = 0,
    width: int | None = None,
    align: int = LEFT,
) -> int:
    """Draw them all in the box, over several lines if need be. Returns the x past them all."""
    if not dice:
        return x
    if width is None:
        width = WIDTH - x
    canvas.note_dice(dice, row, x)
    size, whole = _choose(dice, rows, width)
    height, die_width, gap, highest, _ = SIZES[size]
    across = (width + gap) // (die_width + gap)
    if not whole:
        canvas.overflow(f"{len(dice)} dice")
        dice = [die for die in dice if die[0] <= highest][: max(across, 0) * max(rows, 0)]
        if not dice:
            return x
    lines = -(-len(dice) // across)
    across = -(-len(dice) // lines)  # lines of even length
    row += (rows - lines * height) // 2
    step = die_width + gap
    span = across * step - gap
    for first in range(0, len(dice), across):
        line = dice[first : first + across]
        left = x + (width - len(line) * step + gap) * align // 2
        for die in line:
            canvas.overlay(layers(size, die), row, height, left, die_width)
            left += step
        row += height
    return x + (width - span) * align // 2 + span


def _choose(dice: Dice, rows: int, width: int) -> tuple[int, bool]:
    """The largest size that holds them all, or else the most compact, and whether it does."""
    face = max(dice)[0]
    compact = len(SIZES) - 1
    for size, (height, die_width, gap, highest, framed) in enumerate(SIZES):
        if face <= highest:
            if (width + gap) // (die_width + gap) * max(rows // height, 0) >= len(dice):
                return size, True
            if not framed:
                return size, False
    return compact, False


def layers(size: int, die: Die) -> tuple[memoryview, memoryview]:
    face, sides, style = die
    if sides == 6 and face <= (1 if style == ALERT else 6):
        frame, picture = style, _PIPS + face
    else:
        frame, picture = style + (_D20_FRAMES if sides == 20 else _NUMBER_FRAMES), _NUMBERS + face
    parts, length = memoryview(assets.read(_FILES[size])), SIZES[size][0] * SIZES[size][1]
    return parts[frame * length :], parts[picture * length :]
