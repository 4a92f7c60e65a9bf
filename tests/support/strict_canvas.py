"""A canvas that notes everything a reader of the screen would lose."""

from zontorn.ui.canvas import WIDTH, Canvas
from zontorn.ui.font import SMALL


class StrictCanvas(Canvas):
    """`faults` lists every overflow, missing glyph and overlap since the canvas was made."""

    def __init__(self):
        super().__init__()
        self.faults = []
        self._taken = []  # (row, first x, x past the last, what)
        self._writing = None

    def overflow(self, what):
        self.faults.append(f"overflow: {what}")

    def erase(self, row, rows=1):
        super().erase(row, rows)
        self._taken = [span for span in self._taken if not row <= span[0] < row + rows]

    def text(self, text, row, x=0, width=None, font=SMALL, *args, **kwargs):
        self._writing = repr(text)
        end = super().text(text, row, x, width, font, *args, **kwargs)
        self._writing = None
        fonts = font if isinstance(font, tuple) else (font,)
        room = (WIDTH - x if width is None else width) - 4 * kwargs.get("inverse", any(args[1:]))
        used = next((one for one in fonts if one.width(text) <= room), fonts[-1])
        self.faults += [f"no glyph: {char!r} in {text!r}" for char in text if not used.has(char)]
        return end

    def blank(self, row, rows, x, width, byte=0):
        what = self._writing or "a picture"
        end = x + width
        covered = range(row, row + rows)
        under = {
            other
            for other_row, left, right, other in self._taken
            if other_row in covered and max(x, left) < min(end, right)
        }
        self.faults += [f"overlap: {what} on {other} at row {row}" for other in sorted(under)]
        self._taken += [(taken_row, x, end, what) for taken_row in covered]
        return super().blank(row, rows, x, width, byte)
