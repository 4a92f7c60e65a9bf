"""The pools as the players read them from across the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.ui.canvas import CENTRE, WIDTH
from zontorn.ui.font import LARGE, MEDIUM, NARROW, SMALL
from zontorn.ui.widgets import BIG, BOLD, shared_out, told_apart

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.ui.canvas import Canvas

GAP = 5  # pixels between two cells, with a line down the middle
NAME = (NARROW, SMALL)


def draw_shared(canvas: Canvas, pools: list[tuple[str, int]]) -> None:
    """Rows 0 to 3: one or two pools, each after its name, or else under it."""
    sizes = [(NARROW.width(label), LARGE.width(str(count))) for label, count in pools]
    needs = [name + 2 + digits for name, digits in sizes]
    room = WIDTH - GAP * (len(pools) - 1)
    beside = sum(needs) <= room
    if not beside:
        needs = shared_out([name for name, _ in sizes], room)
    spare, x = (room - sum(needs)) // len(pools), 0
    for (label, count), (name, digits), need in zip(pools, sizes, needs):
        if x:
            canvas.divide(0, 4, x - GAP // 2 - 1)
        if beside:
            canvas.text(label, 1, x + spare // 2, font=NARROW)
            canvas.text(str(count), 0, x + spare // 2 + name + 2, digits, BIG)
        else:
            canvas.text(SMALL.clip(label, need + spare), 0, x, need + spare, NAME, CENTRE)
            canvas.text(str(count), 2, x, need + spare, BOLD, CENTRE)
        x += need + spare + GAP


def draw_counts(canvas: Canvas, table: Table, counts: list[tuple[int, int]], row: int = 4) -> None:
    """From `row` on, two lines with the name and count of each (seat, count)."""
    columns = max((len(counts) + 1) // 2, 1)
    names = [table.name(seat) or "" for seat, _ in counts]
    digits = max([NARROW.width(str(count)) for _, count in counts] + [MEDIUM.width("0")])
    room = WIDTH + GAP - columns * (GAP + 2 + digits)
    widths = [NARROW.width(name) for name in names]
    needs = [max([0] + widths[column : len(widths) : columns]) for column in range(columns)]
    needs = shared_out(needs, room)
    names = told_apart(names, max(needs), NARROW)
    spare, x = (room - sum(needs)) // columns, 0
    for column, need in enumerate(needs):
        if x:
            canvas.divide(row, 4, x - GAP // 2 - 1)
        end = x + need + spare + 2 + digits
        for line, at in enumerate(range(column, len(counts), columns)):
            left = canvas.text(names[at], row + 2 * line, x, font=NARROW) + 2
            left = min(left + 2, end - digits)
            canvas.text(str(counts[at][1]), row + 2 * line, left, end - left, BOLD)
        x = end + GAP
