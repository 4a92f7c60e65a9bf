"""Dice of several kinds, each kind under or after its name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.letters import upper
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH
from zontorn.ui.dice import SIZES, layers
from zontorn.ui.font import MEDIUM, NARROW, SMALL
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.table import Table
    from zontorn.kit.game import Die
    from zontorn.kit.tray import Kind
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.dice import Dice

    Run = tuple[str, Dice, Sequence[str]]  # a kind's name, its dice and its symbols
    Place = tuple[int, int, str, Dice, Sequence[str]]  # a line and a column, and part of a run

LARGE_SIZES = (1, 2, 3)  # places in `SIZES`
SMALL_SIZES = (4, 5, 6, 7)
SYMBOL = 99  # is as wide as this face, and one of two letters as the next
HIGHEST = 100  # of the faces that have a picture
GAP = 6  # between two kinds
LOW_SIGNS = ("+", "-", "×")  # even their large forms fit in a die of two rows
KEPT = 12

_pictures: dict[tuple[str, int], bytearray] = {}  # by symbol and width


def name_of(table: Table, die: Die) -> str:
    return table.game.word(die.name) if die.name else t("loose.d") + str(die.sides)


def draw_kinds(canvas: Canvas, table: Table, kinds: list[Kind], row: int, rows: int) -> None:
    """As large as they fit: on one line with whole names, or else on several with initials."""
    if not kinds:
        return
    named = len(kinds) > 1
    runs = [
        (name_of(table, kind.die) if named else "", kind.dice(), kind.die.symbols) for kind in kinds
    ]
    faces = [
        SYMBOL + (max(map(len, symbols)) > 1) if symbols else max(dice)[0]
        for _, dice, symbols in runs
    ]
    face = min(max(faces), HIGHEST)
    sizes = [
        size
        for size in LARGE_SIZES + SMALL_SIZES
        if face <= SIZES[size][3] and SIZES[size][0] <= rows
    ]
    for size in sizes:
        if size in LARGE_SIZES and _draw_on_one_line(canvas, runs, row, rows, size):
            return
    _draw_on_lines(canvas, runs, row, rows, sizes)


def draw_run(
    canvas: Canvas, dice: Dice, symbols: Sequence[str], row: int, x: int, size: int
) -> None:
    """Side by side. A symbol, or a number too large for the usual faces, gets the usual frame."""
    rows, width, gap, highest, _ = SIZES[size]
    canvas.note_dice(dice, row, x, symbols)
    for face, sides, look in dice:
        if symbols or face > highest:
            number = "00" if face == HIGHEST else str(face or "?")  # as on percentile dice
            symbol = symbols[face - 1] if 0 < face <= len(symbols) else number
            frame, _ = layers(size, (0, 0, look))
            canvas.overlay((frame, _picture(symbol, rows, width)), row, rows, x, width)
        else:
            canvas.overlay(layers(size, (face, sides, look)), row, rows, x, width)
        x += width + gap


def _draw_on_one_line(canvas: Canvas, runs: Sequence[Run], row: int, rows: int, size: int) -> bool:
    """Names go under their dice, or in two rows before them. False if there is no room."""
    height, width, gap, _, _ = SIZES[size]
    named = len(runs) > 1
    under = named and height < rows
    if named and not under and height > 2:
        return False
    lengths, rooms = [], []
    for name, dice, _ in runs:
        length, label = len(dice) * (width + gap) - gap, SMALL.width(name)
        lengths.append(length)
        rooms.append(max(length, label) if under else length + label + 2 * named)
    spare = WIDTH - sum(rooms) - GAP * (len(runs) - 1)
    if spare < 0:
        return False
    x, top = spare // 2, row + (rows - height - under + 1) // 2
    for (name, dice, symbols), length, room in zip(runs, lengths, rooms):
        draw_run(canvas, dice, symbols, top, x + (room - length) // (2 if under else 1), size)
        if named:
            canvas.text(name, top + height - (not under), x, room, align=CENTRE * under)
        x += room + GAP
    return True


def _draw_on_lines(
    canvas: Canvas, runs: Sequence[Run], row: int, rows: int, sizes: list[int]
) -> None:
    """Each kind after its initial. An ellipsis takes the last line, if there is no room for all."""
    for size in sizes + [min(sizes, key=lambda size: SIZES[size][:2])]:
        height, width, gap, _, _ = SIZES[size]
        step = width + gap
        places = _places(runs, (WIDTH + gap) // step)
        lines = places[-1][0] + 1
        if lines * height <= rows:
            row += (rows - lines * height) // 2
            break
    else:
        lines = rows - 1
        canvas.text("…", row + lines, align=CENTRE)
    widest = max([column + len(dice) for _, column, _, dice, _ in places]) * step - gap
    large = height > 1 and len({upper(name[:1]) for name, _, _ in runs}) == len(runs)
    font = NARROW if large else SMALL
    for line, column, name, dice, symbols in places:
        top, x = row + line * height, (WIDTH - widest) // 2 + column * step
        if line < lines:
            draw_run(canvas, dice, symbols, top, x, size)
            if name:
                start = upper(name[:1]) + ("" if large else name[1:2])
                start = start if font.width(start) <= step - 2 else start[:1]
                start = font.start(start, step - 2)
                canvas.text(start, top + height - font.rows, x - step, step - 2, font, RIGHT)


def _places(runs: Sequence[Run], across: int) -> list[Place]:
    """A kind with a name begins with a cell for its initial, which never ends a line."""
    places, at = [], 0
    for name, dice, symbols in runs:
        if name:
            at += 1 + (at % across == across - 1)
        while count := min(len(dice), across - at % across):
            places.append((at // across, at % across, name, dice[:count], symbols))
            name, dice, at = "", dice[count:], at + count
    return places


def _picture(symbol: str, rows: int, width: int) -> bytearray:
    if (symbol, width) not in _pictures:
        if len(_pictures) >= KEPT:
            _pictures.clear()
        _pictures[symbol, width] = _centred(symbol, rows, width)
    return _pictures[symbol, width]


def _centred(symbol: str, rows: int, width: int) -> bytearray:
    """The symbol's pixels in the middle of a die, in the largest font that fits."""
    large = rows > 2 or (rows == 2 and symbol in LOW_SIGNS)
    for font in (MEDIUM, NARROW, SMALL) if large else (SMALL,):
        if font.width(symbol) <= width - 4:
            break
    symbol = font.clip(symbol.strip(), width - 2)
    length, line = font.width(symbol), bytearray(256)
    font.write(symbol, line, 0, length)
    columns, ink = [line[at] | line[128 + at] << 8 for at in range(length)], 0
    for column in columns:
        ink |= column
    lit = [y for y in range(16) if ink >> y & 1] or [0]
    top = (8 * rows - 1 - lit[-1] + lit[0]) // 2
    face = bytearray(rows * width)
    for at, column in enumerate(columns, (width - length) // 2):
        for row in range(rows):
            face[row * width + at] = column >> lit[0] << top >> 8 * row & 255
    return face
