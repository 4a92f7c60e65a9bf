"""Kellarirotat's home screen. It also keeps the time, whatever screen is on top."""

from zontorn.core.keys import DIGITS, GM, ROLL, STAKE, VS
from zontorn.games.kellarirotat import view, watch
from zontorn.games.kellarirotat.character import MINUTE
from zontorn.games.kellarirotat.view import BANK
from zontorn.ui.canvas import CENTRE, RIGHT, Canvas
from zontorn.ui.home import Home
from zontorn.ui.shell import BRIGHT
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from zontorn.core.types import Entry
    from zontorn.games.kellarirotat.watch import Clock
    from zontorn.ui.shell import Shell

SAVE_EVERY_MS = 30_000
PAGE_MS = 3000


class Screen(Home):
    WARM = ("scene", "page", "card", "news")  # more would leave the menus no heap

    def __init__(self, ui: "Shell") -> None:
        super().__init__(ui)
        self.watch = watch.of(self.table)
        self.bank = 0
        self.alarms: list[Clock] = []  # those that have rung since the last key
        self.pages: list[Callable[[Canvas], Any]] = []  # news that the players are still to see
        self._ticked = ui.now
        self._shown: tuple = ()
        self._look()
        self._unsaved = False

    # Keys.

    def overhear(self, key: str) -> bool:
        """ROLL holds running clocks. When none runs, a screen with its own use for it gets it."""
        self._silence()
        in_a_list = ROLL not in getattr(self.ui.stack[-1], "keys", (ROLL,))
        if key != ROLL or self.watch.held or not (self.clocks or in_a_list):
            return False
        self.hold_or_resume()
        if len(self.ui.stack) > 1:
            own = hasattr(self.ui.stack[-1], "home")  # a `Page`, where ROLL also resumes
            self.ui.message = t("rats.resume" if own else "rats.held_away")
        return True

    def hold_or_resume(self) -> None:
        if self.watch.held:
            self.watch.held = False
        else:
            self.watch.hold()
        self.news = []
        self.ui.cue = "bad" if self.watch.held else "good"
        self.ui.changed = True

    def press(self, key: str) -> "Any":
        part = self.table.game.part
        bank, self.bank = self.bank, 0
        if key == ROLL:
            return self.hold_or_resume()
        if key == GM:
            self.bank = int(not bank and self.table.players()[-1] > BANK)
        elif key in DIGITS:
            self.table.require_present(DIGITS[key] + BANK * bank)
            return part("card").Card(self.ui, DIGITS[key] + BANK * bank)
        elif key == STAKE:
            return part("menus").Clocks(self.ui)
        elif key == VS:
            return part("fight").resume(self.ui)
        else:
            return super().press(key)
        return None

    def back(self) -> None:
        super().back()
        self.bank = 0

    def acted(self, entry: "Entry") -> None:
        before = self.cast
        self._silence()
        self._look()
        self.pages, self._spotlight = [], None
        if not self.table.game.part("news").announce(self, entry, before):
            super().acted(entry)

    def forget_words(self) -> None:
        super().forget_words()
        self.pages = []

    # Time.

    def tick(self, now: int) -> int | None:
        time = self.watch
        if not time.held:
            time.now += now - self._ticked
        self._ticked = now
        if self.clocks and self.clocks[0][0] <= time.now:
            self._ring([clock for clock in self.clocks if clock[0] <= time.now])
        if self._unsaved and time.now - time.saved() >= SAVE_EVERY_MS:
            time.save()
            self._unsaved = bool(self.clocks)
        waits = [self._turn_page(now)]
        left = self.clocks[0][0] - time.now if self.clocks else 0
        steps, wait = divmod(left - 1, view.pace(left))
        if self._shown != (steps, time.held):
            self._shown = steps, time.held
            self.ui.changed = True
        if left and not time.held:
            waits.append(wait + 1)
            if left <= MINUTE and self.ui.glow() != BRIGHT:
                self.ui.wake()
        return min([wait for wait in waits if wait] or [SAVE_EVERY_MS])

    def _turn_page(self, now: int) -> int | None:
        wait = super().tick(now)
        if wait is None and self.pages:
            self.spotlight(self.pages.pop(0), PAGE_MS)
            self.ui.changed = True
            return PAGE_MS
        if wait is None and self.clocks:
            self.news = []  # their place is wanted for the other clocks
        return wait

    def _ring(self, ended: "list[Clock]") -> None:
        ui = self.ui
        self._look()
        ui.wake()
        ui.changed = True
        alarms = [clock for clock in ended if clock[1] not in watch.PAUSES]
        ui.cue = "alarm" if alarms else "token"
        if alarms:
            self.table.note({"time": self.watch.now}, [[kind, seat] for _, kind, seat in alarms])
            self.alarms = sorted(alarms + self.alarms, key=_deaths_then_latest)[:3]
            if len(ui.stack) > 1:
                ui.message = "\n".join(self._alarm_lines())

    def _silence(self) -> None:
        if self.alarms:
            self.alarms = []
            self.ui.changed = True

    def _look(self) -> None:
        """Read the table again: a picture is drawn far more often than it changes."""
        self.cast = self.watch.cast()
        self.present = [self.cast[seat] for seat in self.table.present()]
        self.clocks = self.watch.clocks(self.cast)
        self._unsaved = True
        self._rest: tuple[int, bytes] | None = None

    # Pictures.

    def draw(self, canvas: Canvas) -> None:
        more = t("rats.upper") if self.table.players()[-1] > BANK else ""
        if not (self.clocks or self.alarms or self.watch.held):
            view.roster(canvas, self.present, 0, self.bank)
            if self.news:
                self.draw_foot(canvas, FOOT - 1, [])
            else:
                canvas.rule(FOOT - 1)
                spread(canvas, FOOT, t("rats.pick"), more)
            return
        self._draw_top(canvas)
        for one in self.present:
            bank, key = divmod(one.seat - 1, BANK)
            if bank == self.bank:
                view.seat_cell(canvas, one, 4 + key // 3, key % 3 * 43, 40, view.CAPS[key])
        if self.news:
            self.draw_foot(canvas, FOOT - 1, [])
        elif self.watch.held:
            canvas.text(t("rats.resume"), FOOT, align=CENTRE, inverse=True)
        else:
            others = self.clocks[0 if self.alarms else 1 :][:2]
            for row, clock in enumerate(others, FOOT - 1):
                view.clock_line(canvas, self.table, clock, self.watch.now, row)
            if len(others) < 2:
                spread(canvas, FOOT, t("rats.holds"), more)

    def urgent(self) -> bool:
        return self.watch.held or bool(self.alarms)

    def draw_public(self, canvas: Canvas) -> bool:
        if self.urgent():
            self.draw_rest(canvas)
            return True
        return super().draw_public(canvas)

    def draw_news(self, canvas: Canvas) -> None:
        canvas.text(t("game.kellarirotat"), 2, font=BOLD, align=CENTRE)

    def draw_rest(self, canvas: Canvas) -> None:
        if self.watch.held:
            canvas.text(t("rats.hold"), 0, font=BOLD, align=CENTRE, inverse=True)
            if self.clocks:
                view.dial(canvas, self.clocks[0][0] - self.watch.now, 2, CENTRE)
            canvas.text(t("rats.stopped"), 6 if self.clocks else 4, font=BOLD, align=CENTRE)
        elif self.alarms:
            _, kind, seat = self.alarms[0]
            view.poster(canvas, self.table, seat, view.ending(kind), True, 6)
            view.dial(canvas, 0, 2, CENTRE)
        elif self.clocks:
            due, kind, seat = self.clocks[0]
            view.poster(canvas, self.table, seat, t("rats_clock." + kind), kind == "coma", 2)
            view.dial(canvas, due - self.watch.now, 4, CENTRE)
        elif self._rest and self._rest[0] == canvas.shift:
            canvas.buffer[:] = self._rest[1]
        else:
            view.bodies(canvas, self.present)
            self._rest = canvas.shift, bytes(canvas.buffer)

    def _draw_top(self, canvas: Canvas) -> None:
        if self.alarms:
            _, kind, seat = self.alarms[0]
            canvas.text(self._alarm_lines()[0], 0, font=BOLD, align=CENTRE, inverse=True)
            for row, line in enumerate(self._alarm_lines()[1:], 2):
                canvas.text(line, row, align=CENTRE)
        elif self.clocks:
            due, kind, seat = self.clocks[0]
            room = view.dial(canvas, due - self.watch.now, 0, RIGHT) - 3
            view.named(canvas, self.table, seat, 0, room)
            canvas.text(t("rats_clock." + kind), 2, 0, room)
            if self.watch.held:
                canvas.tag(t("rats.hold"), 3, 0)
        else:
            canvas.text(t("rats.hold"), 1, font=BOLD, align=CENTRE, inverse=True)

    def _alarm_lines(self) -> list[str]:
        return [
            view.brief(self.table, seat) + ": " + view.ending(kind)
            for _, kind, seat in self.alarms
        ]


def _deaths_then_latest(clock: "Clock") -> tuple:
    due, kind, seat = clock
    return kind != "coma", -due, seat, kind
