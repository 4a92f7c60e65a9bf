"""One screen's pixels. Everything sits on the display's 8-pixel rows, so drawing is copying."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zontorn.pixels import fill, flip
from zontorn.ui.font import SMALL, Font

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.ui.dice import Dice

WIDTH = 126  # of 128 columns: the other two let the picture shift against burn-in
ROWS = 8
LEFT, CENTRE, RIGHT = 0, 1, 2  # halves of the spare width that go before the content
DARK, DIM, BRIGHT = 0, 1, 2  # how a display glows

_PADDING = 2


class Canvas:
    def __init__(self) -> None:
        self.buffer = bytearray(128 * ROWS)
        self.shift = 1

    def clear(self) -> None:
        self.erase(0, ROWS)

    def erase(self, row: int, rows: int = 1) -> None:
        first = max(row, 0)
        fill(self.buffer, first * 128, 128, min(row + rows, ROWS) - first, 0)

    def blank(self, row: int, rows: int, x: int, width: int, byte: int = 0) -> bool:
        """Make room for something. False, and no change, unless it is all on the canvas."""
        if x < 0 or row < 0 or x + width > WIDTH or row + rows > ROWS:
            self.overflow(f"{width} columns by {rows} rows at row {row}, x {x}")
            return False
        fill(self.buffer, row * 128 + x + self.shift, width, rows, byte)
        return True

    def divide(self, row: int, rows: int, x: int) -> None:
        """A dotted line between two columns."""
        self.blank(row, rows, x, 1, 0x55)

    def overlay(self, layers: Sequence[Any], row: int, rows: int, x: int, width: int) -> None:
        """Pictures whose rows follow one another. Where two have a pixel lit, it is dark."""
        if self.blank(row, rows, x, width):
            for layer in layers:
                flip(layer, width, rows, self.buffer, row * 128 + x + self.shift)

    def overflow(self, what: str) -> None:
        """Called when something had to be cut. The device carries on; tests listen here."""

    def note_dice(self, dice: Dice, row: int, x: int, symbols: Sequence[str] = ()) -> None:
        """Told which dice are drawn where. The simulator reads them to a screen reader."""

    def text(
        self,
        text: str,
        row: int,
        x: int = 0,
        width: int | None = None,
        font: Font | tuple[Font, ...] = SMALL,
        align: int = LEFT,
        inverse: bool = False,
    ) -> int:
        """Write in a box, in the first font that fits. Returns the x just past the ink."""
        if width is None:
            width = WIDTH - x
        room = width - 2 * _PADDING if inverse else width
        fonts = font if isinstance(font, tuple) else (font,)
        for chosen in fonts:
            ink = chosen.width(text)
            if ink <= room:
                break
        else:
            self.overflow(text)
            text = chosen.start(text, room)
            ink = chosen.width(text)
        rows = fonts[0].rows
        top, left = row + (rows - chosen.rows) // 2, x + (room - ink) * align // 2
        if inverse:
            is_inside, left = room >= 0 and self._box(row, rows, x, width), left + _PADDING
        else:
            is_inside = self.blank(top, chosen.rows, left, ink)
        if is_inside:
            chosen.write(text, self.buffer, top * 128 + left + self.shift, ink)
        return x + width if inverse else left + ink

    def tag(self, text: str, row: int, x: int, font: Font = SMALL) -> int:
        """A key cap or a badge. Returns the x just past it."""
        return self.text(text, row, x, font.width(text) + 2 * _PADDING, font, LEFT, True)

    def paragraph(
        self, text: str, row: int, rows: int, font: Font = SMALL, align: int = LEFT
    ) -> None:
        lines = font.wrap(text, WIDTH)
        most = rows // font.rows
        if len(lines) > most:
            self.overflow(text)
        for line in lines[:most]:
            self.text(line, row, 0, WIDTH, font, align)
            row += font.rows

    def bar(self, row: int, x: int, width: int, part: float, whole: float) -> None:
        """A gauge that is empty only at nothing and full only at the whole."""
        inside = max(width - 2, 0)
        if part <= 0 or part >= whole:
            filled = inside if part > 0 else 0
        else:
            filled = min(max(int(inside * part // whole), 1), max(inside - 1, 0))
        picture = b"\x3c" + b"\x7e" * filled + b"\x42" * (inside - filled) + b"\x3c"
        self.overlay([picture], row, 1, x, len(picture))

    def _box(self, row: int, rows: int, x: int, width: int) -> bool:
        """White, with round corners."""
        if not self.blank(row, rows, x, width, 0xFF):
            return False
        buffer, top = self.buffer, row * 128 + x + self.shift
        bottom = top + 128 * (rows - 1)
        buffer[top] = buffer[top + width - 1] = 0xFE
        buffer[bottom] = buffer[bottom + width - 1] = buffer[bottom] & 0x7F
        return True
