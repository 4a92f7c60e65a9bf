"""The tracker on the players' display: clocks, whose turn it is, and what has just changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn import assets
from zontorn.core import tracks
from zontorn.core.state import ROUND, seat_of
from zontorn.core.table import LARGEST_POOL
from zontorn.ui.canvas import CENTRE, WIDTH
from zontorn.ui.font import FOLDER, NARROW
from zontorn.ui.moves import cause_of
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.core.types import Fighter, Move, Pool
    from zontorn.ui.canvas import Canvas

    Page = Callable[[Canvas], object]

MOST_SEGMENTS = 12
CLOCK_ROWS, CLOCK_WIDTH = 4, 31
BESIDE = CLOCK_WIDTH + 4


def segments(table: Table, pool: Pool) -> int:
    """How many it has as a clock, or 0 if it is drawn as a number."""
    floor, cap = table.limits(pool)
    return cap if cap and not floor and cap <= MOST_SEGMENTS and ":" not in pool else 0


def reading(table: Table, pool: Pool) -> str:
    _, cap = table.limits(pool)
    return f"{table.state[pool]}" if cap in (None, LARGEST_POOL) else f"{table.state[pool]}/{cap}"


def fighter_name(table: Table, fighter: Fighter) -> str:
    return fighter if isinstance(fighter, str) else who(table, fighter)


def pages(table: Table) -> list[Page]:
    """What takes turns with the game's pools: the open tracks, two at a time."""
    pools = tracks.shared(table) + tracks.foes(table)
    shown = [pool for pool in pools if not tracks.is_secret(pool)]
    return [page_of(table, shown[at : at + 2]) for at in range(0, len(shown), 2)]


def turn(table: Table) -> tuple[str, str, str] | None:
    """In a fight: the round in words, whose turn it is, and who is next."""
    now = table.state.get(ROUND)
    if not now:
        return None
    after = tracks.turn_after(table, now, 1)
    following = fighter_name(table, after[1]) if after else ""
    return t("track.round", now[0]), fighter_name(table, now[1]), following


def draw_turn(canvas: Canvas, heading: str, now: str, following: str) -> None:
    _centre(canvas, heading, 0)
    _centre(canvas, NARROW.clip(now, WIDTH - 4), 3, True)
    if following:
        _centre(canvas, NARROW.clip(t("track.next", following), WIDTH), 6)


def draw_track(canvas: Canvas, table: Table, pool: Pool, row: int) -> None:
    """On four rows: a clock with its name and reading, or else a name and a large number."""
    name, level = tracks.name_of(pool), table.state[pool]
    if count := segments(table, pool):
        first = (count * (count + 1) // 2 - 1 + level) * CLOCK_ROWS * CLOCK_WIDTH
        picture = memoryview(assets.read(FOLDER + "clocks.bin"))[first:]
        canvas.overlay([picture], row, CLOCK_ROWS, 0, CLOCK_WIDTH)
        canvas.text(NARROW.clip(name, WIDTH - BESIDE), row, BESIDE, font=BOLD)
        canvas.text(reading(table, pool), row + 2, BESIDE, font=BOLD)
    else:
        x = canvas.text(str(level), row, 0, BESIDE + 12, BIG) + 6
        canvas.text(NARROW.clip(name, WIDTH - x), row + 1, x, font=BOLD)


def event_of(table: Table, move: Move) -> str:
    """In words, if a track has reached the limit that it was moving towards."""
    cause, pool, before, after = move
    floor, cap = table.limits(pool)
    if after > before:
        return t("track.full") if after == cap else ""
    return t("track.down" if cause == "hit" else "track.ended") if after == floor else ""


def news_of(table: Table, move: Move, event: str) -> Page:
    """Of a secret foe, the players see only that it is hit, or down."""
    cause, pool, before, after = move
    seat, why = seat_of(pool), cause_of(table, cause)
    name = NARROW.clip(tracks.name_of(pool), WIDTH)

    def draw(canvas: Canvas) -> None:
        if tracks.is_secret(pool):
            _centre(canvas, name, 1)
            _centre(canvas, event or t("track.hit"), 4, bool(event))
            return
        if seat:
            _centre(canvas, who(table, seat, WIDTH, NARROW), 0)
            _centre(canvas, name, 2)
        elif pool in table.state:  # it may have been removed or hidden meanwhile
            draw_track(canvas, table, pool, 0)
        change = f"{before}→{after}" if seat else f"{after - before:+}"
        named = f"{why} {change}".strip()
        _centre(canvas, named if NARROW.width(named) <= WIDTH else change, 4)
        if event:
            _centre(canvas, event, 6, True)

    return draw


def page_of(table: Table, pools: list[Pool]) -> Page:
    def draw(canvas: Canvas) -> None:
        for index, pool in enumerate(pools):
            if pool in table.state:
                draw_track(canvas, table, pool, 4 * index if len(pools) > 1 else 2)

    return draw


def _centre(canvas: Canvas, text: str, row: int, inverse: bool = False) -> None:
    canvas.text(text, row, font=BOLD, align=CENTRE, inverse=inverse)
