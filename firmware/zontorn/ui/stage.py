"""The players' display: what has just happened for a while, and then the pages at rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn import assets
from zontorn.core import tracks
from zontorn.core.game import load
from zontorn.core.state import ROUND, SECRET_ROLL, seat_of
from zontorn.core.table import LARGEST_POOL
from zontorn.ui.canvas import CENTRE, ROWS, WIDTH, Canvas
from zontorn.ui.dice import draw_dice
from zontorn.ui.font import FOLDER, NARROW
from zontorn.ui.moves import cause_of
from zontorn.ui.screen import Screen
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.core.types import Fighter, Move, Pool
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Die

    Page = Callable[[Canvas], object]

ROLL_SHOWN_MS = 8000
NEWS_SHOWN_MS = 3000
PAGE_MS = 4000  # at rest, when there is more to show than the pools
MOST_SEGMENTS = 12
CLOCK_ROWS, CLOCK_WIDTH = 4, 31
BESIDE = CLOCK_WIDTH + 4


class Stage(Screen):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.cutting_in = False  # the tracker's news is shown even over a set-up
        self._shows: list[tuple[Page, int]] = []  # a picture and its ms
        self._show_ends = 0
        self._pages: list[Page] = []  # listed when they are first needed after an action
        self._page = self._page_ends = 0
        self._told: list[str] = []  # the news that the players are given
        self._untold: list[str] = []  # the lines of it that wait for room
        self._thrown: list[Die] = []  # and the dice behind it

    # For a game to fill in.

    def turn(self) -> tuple[str, str, str] | None:
        """In a fight: the round in words, whose turn it is, and who is next."""
        table, now = self.table, self.table.state.get(ROUND)
        if not now:
            return None
        after = tracks.turn_after(table, now, 1)
        following = fighter_name(table, after[1]) if after else ""
        return t("track.round", now[0]), fighter_name(table, now[1]), following

    def draw_rest(self, canvas: Canvas) -> None:
        """The players' display when nothing is happening."""
        self._draw_pools(canvas)

    def draw_news(self, canvas: Canvas) -> None:
        """What stays in view above the news, in rows 0 to 4."""

    def urgent(self) -> bool:
        """Whether the players must see this screen's picture, whatever is open above it."""
        return False

    # Shows.

    def spotlight(self, draw: Page, duration: int) -> None:
        """Give the players' display to something for a while. The pools come back by themselves."""
        self.end_shows()
        self._shows, self._show_ends, self._page = [(draw, duration)], self.ui.now + duration, 0

    def then_show(self, draw: Page, duration: int) -> None:
        """The same, once what is shown now has had its time."""
        if self._shows:
            self._shows.append((draw, duration))
        else:
            self.spotlight(draw, duration)

    def end_shows(self) -> None:
        self._shows, self._untold, self.cutting_in = [], [], False

    def show_turn(self) -> None:
        self.end_shows()
        self._pages = []
        self._page, self._page_ends = -1, self.ui.now + ROLL_SHOWN_MS

    def tick(self, now: int) -> int | None:
        if self._shows and now >= self._show_ends:
            self.ui.changed = True
            if self._untold:
                self._told, self._untold = self._untold, []
                self._show_ends = now + NEWS_SHOWN_MS
            else:
                self._shows.pop(0)
                self._show_ends = now + (self._shows[0][1] if self._shows else 0)
                self._page_ends, self.cutting_in = now + PAGE_MS, False
        if self._shows:
            return self._show_ends - now
        if len(self._resting_pages()) == 1 or not self.ui.glow():
            return None
        if now >= self._page_ends:
            self._page += self._page_ends > 0
            self._page_ends, self.ui.changed = now + PAGE_MS, True
        return self._page_ends - now

    def draw_public(self, canvas: Canvas) -> bool:
        (self._shows[0][0] if self._shows else self.draw_page)(canvas)
        return True

    def draw_page(self, canvas: Canvas) -> None:
        pages = self._resting_pages()
        pages[self._page % len(pages)](canvas)

    def _resting_pages(self) -> list[Page]:
        """The game's pools, the open tracks two at a time, and whose turn it is."""
        if not self._pages:
            table = self.table
            self._pages = [self._draw_pools if SECRET_ROLL in table.state else self.draw_rest]
            pools = tracks.shared(table) + tracks.foes(table)
            shown = [pool for pool in pools if not tracks.is_secret(pool)]
            for at in range(0, len(shown), 2):
                self._pages.append(page_of(table, shown[at : at + 2]))
            if now := self.turn():
                self._pages.append(lambda canvas: draw_turn(canvas, *now))
        return self._pages

    def _draw_pools(self, canvas: Canvas) -> None:
        cast("Callable[[Canvas, Table], None]", load(self.table.game.POOLS))(canvas, self.table)

    def _draw_told(self, canvas: Canvas) -> None:
        lines, room = NARROW.wrap("\n".join(self._told), WIDTH), 3 if self._thrown else 4
        lines, self._untold = lines[:room], lines[room:]
        top = 4 - len(lines)
        if self._thrown:
            top = ROWS - 2 * len(lines)
            draw_dice(canvas, self._thrown, 0, top, align=CENTRE)
        elif len(lines) == 1:
            self.draw_news(canvas)
            top = 6
        for index, line in enumerate(lines):
            canvas.text(line, top + 2 * index, font=NARROW, align=CENTRE)


# The tracker's pictures.


def segments(table: Table, pool: Pool) -> int:
    """How many it has as a clock, or 0 if it is drawn as a number."""
    floor, cap = table.limits(pool)
    return cap if cap and not floor and cap <= MOST_SEGMENTS and ":" not in pool else 0


def reading(table: Table, pool: Pool) -> str:
    _, cap = table.limits(pool)
    return f"{table.state[pool]}" if cap in (None, LARGEST_POOL) else f"{table.state[pool]}/{cap}"


def fighter_name(table: Table, fighter: Fighter) -> str:
    return fighter if isinstance(fighter, str) else who(table, fighter)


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
