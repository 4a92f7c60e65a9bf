"""Choosing a pool, a counter, a track or a foe from a list, and changing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracker, tracks
from zontorn.core.actions import give
from zontorn.core.refusal import Refused
from zontorn.core.state import seat_of
from zontorn.core.table import LARGEST_POOL
from zontorn.keys import DIGITS, IMP_DOWN, IMP_UP, MENU, MINUS, ROLL, STAKE, VS
from zontorn.ui.canvas import CENTRE, WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.screen import Screen
from zontorn.ui.stage import draw_track, reading, segments
from zontorn.ui.texts import t
from zontorn.ui.tracker.pools import BANK, FIGHT_MENU, is_hidden, label, shown
from zontorn.ui.widgets import BOLD, FOOT, spread, title, who

if TYPE_CHECKING:
    from zontorn.core.types import Pool
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step


def one_of(ui: Shell, heading: str, pools: list[Pool]) -> Step:
    """A list of one needs no choosing, unless it leads to the fight's menu too."""
    if not pools:
        raise Refused("no.untracked")
    choice = Pools(ui, heading, pools)
    return choice if len(pools) > 1 or choice.are_foes else Change(ui, pools[0])


class Pools(Screen):
    """Up to twelve: a digit chooses one of the first six, and a held digit one of the others."""

    HELD = tuple(DIGITS)
    passing = True

    def __init__(self, ui: Shell, heading: str, pools: list[Pool]) -> None:
        super().__init__(ui)
        self.heading, self.pools = heading, pools
        self.are_foes = pools == tracks.foes(self.table)

    def press(self, key: str) -> Step:
        if key == MENU and self.are_foes:
            self.ui.open_afresh(FIGHT_MENU)
        return self._open(DIGITS[key]) if key in DIGITS else None

    def hold(self, key: str) -> Step:
        return self._open(DIGITS[key] + BANK)

    def ignores_roll(self) -> bool:
        return True

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        many = len(self.pools) > BANK  # then those on the right are chosen by holding
        width = WIDTH // 2 - 2 if many else WIDTH
        for index, pool in enumerate(self.pools):
            row, left = 1 + index % BANK, index // BANK * (width + 4)
            value = str(shown(self.ui, pool, not many))
            x = canvas.tag(str(row), row, left) + 2
            end = left + width - SMALL.width(value)
            canvas.text(_short(label(self.table, pool), end - x - 2), row, x)
            canvas.text(value, row, end)
        foot = t("track.menu_fight" if self.are_foes else "common.back")
        spread(canvas, FOOT, foot, t("track.hold") * many)

    def _open(self, number: int) -> Step:
        return Change(self.ui, self.pools[number - 1]) if number <= len(self.pools) else None


def _short(name: str, width: int) -> str:
    """A foe's number stays, since nothing else tells it from the others."""
    start = name.rstrip("0123456789")
    number = name[len(start) :]
    return SMALL.clip(start, width - SMALL.width(number) - 1) + number


class Change(Screen):
    """Digits make an amount, which IMP+ adds and IMP- takes. On a clock, a digit ticks at once."""

    HELD = tuple(DIGITS)
    passing = True

    def __init__(self, ui: Shell, pool: Pool) -> None:
        super().__init__(ui)
        table, seat = self.table, seat_of(pool)
        self.pool = pool
        is_foe = pool in tracks.foes(table)
        self.takes_hits = is_foe or bool(seat and pool == tracker.hit_points(table, seat))
        self.is_clock = tracks.is_tracked(pool) and not is_foe and bool(segments(table, pool))
        countdowns = [one for one, _, _, step, _ in tracks.listed(table) if step < 0]
        self.way = -1 if self.takes_hits or pool in countdowns else 1  # of ROLL, and a tick
        self.sign = 1
        self.typed = 0  # once a digit is in: 1, or -1 while the digits add up to less than nothing
        thrown = tracker.latest_total(table, ui.discreet) if self.takes_hits else None
        self.amount = max(thrown or 1, 1)

    def press(self, key: str) -> Step:
        sign, self.sign = self.sign, -self.sign if key == MINUS else 1
        if key in DIGITS and self.is_clock:
            self._change(sign * self.way * DIGITS[key])
        elif key in DIGITS or key == STAKE:
            self._add(sign * DIGITS.get(key, 10))
        elif key == VS:
            self.amount //= 2
        elif key in (IMP_UP, IMP_DOWN, ROLL):
            way = sign * self.way if key == ROLL else 1 if key == IMP_UP else -1
            self._change(way * self.amount)
        elif key == MENU:
            self._open_settings()
        return None

    def hold(self, key: str) -> Step:
        if self.is_clock:
            return self.press(key)
        sign, self.sign = self.sign, 1
        self._add(sign * 10 * DIGITS[key])
        return None

    def conceal(self) -> None:
        self.amount, self.typed = 1, 0

    def draw(self, canvas: Canvas) -> None:
        table, pool = self.table, self.pool
        hidden = is_hidden(self.ui, pool)
        if self.is_clock and not hidden:
            draw_track(canvas, table, pool, 0)
        else:
            seat, value = seat_of(pool), "?" if hidden else reading(table, pool)
            name = label(table, pool)
            owner = who(table, seat, max(WIDTH - SMALL.width(name) - 9, 16)) + " " if seat else ""
            title(canvas, SMALL.clip(owner + name, WIDTH - 4))
            canvas.text(value, 1, font=BOLD, align=CENTRE)
        if self.is_clock:
            lines = [t("track.ticks"), t("track.unticks")]
        else:
            change = ("+" if self.way > 0 else "-") + str(self.amount)
            canvas.text(change, 3, WIDTH // 4, WIDTH // 2, BOLD, CENTRE, True)
            hits = self.takes_hits and self.way < 0
            lines = [t("track.digits"), t("track.hits" if hits else "track.adds")]
        minus = self.sign < 0
        canvas.text(t("common.minus_next") if minus else lines[0], 5, align=CENTRE, inverse=minus)
        canvas.text(lines[1], 6, align=CENTRE)
        spread(canvas, FOOT, t("common.back"), t("track.menu_settings"))

    def _open_settings(self) -> None:
        pool, kind = self.pool, self.pool.partition(":")[0]
        names = {prefix: name for name, prefix in self.table.game.counters(self.table)}
        name = tracks.name_of(pool) if tracks.is_tracked(pool) else names.get(kind)
        if not name:
            raise Refused("no.fixed_pool")
        self.ui.open_afresh("zontorn.ui.tracker.settings:menu", pool, name)

    def _add(self, number: int) -> None:
        turned = self.typed or 1
        total = (self.amount if self.typed else 0) + number * turned
        if total < 0:  # MINUS 3 ROLL goes the other way
            self.way, turned = -self.way, -turned
        self.amount, self.typed = min(abs(total), LARGEST_POOL), turned

    def _change(self, change: int) -> None:
        if self.takes_hits and change <= 0:
            self.ui.act(tracker.strike, self.pool, -change)
        else:
            self.ui.act(tracker.nudge if tracks.is_secret(self.pool) else give, self.pool, change)
        self.ui.done()
