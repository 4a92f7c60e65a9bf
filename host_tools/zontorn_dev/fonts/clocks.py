"""Clocks of up to twelve segments, filled clockwise from the top."""

import math

from zontorn.ui.stage import CLOCK_ROWS, CLOCK_WIDTH, MOST_SEGMENTS
from zontorn_dev.fonts.picture import Picture, block

CENTRE = CLOCK_WIDTH // 2
RADIUS, RIM = 14.6, 1.4


def clock(segments: int, filled: int) -> Picture:
    """Lines are lit between empty segments, and dark between full ones."""
    ink, arc = set(), math.tau / segments
    for x, y in block(CLOCK_WIDTH, CLOCK_WIDTH):
        radius = math.hypot(x - CENTRE, y - CENTRE)
        angle = math.atan2(x - CENTRE, CENTRE - y) % math.tau
        line = round(angle / arc)
        on_line = segments > 1 and abs(radius * math.sin(angle - line * arc)) < 0.55
        between_full = filled == segments or 0 < line < filled
        lit = not between_full if on_line else angle < filled * arc
        if radius <= RADIUS and (lit or radius > RADIUS - RIM):
            ink.add((x, y))
    return Picture(CLOCK_WIDTH, ink)


def packed() -> bytes:
    sizes = range(1, MOST_SEGMENTS + 1)
    return b"".join(clock(n, filled).pages(CLOCK_ROWS) for n in sizes for filled in range(n + 1))
