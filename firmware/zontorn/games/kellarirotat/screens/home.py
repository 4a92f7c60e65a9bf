"""Kellarirotat's home screen, which keeps the time whatever screen is on top."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.ledger import UNDO
from zontorn.games.kellarirotat import rules
from zontorn.games.kellarirotat.rules import DEAD, DEADLY, Character
from zontorn.games.kellarirotat.screens import log, view
from zontorn.games.kellarirotat.screens.page import Card, Clocks, Page, keypad, roster
from zontorn.keys import AWARD, GM, ROLL, STAKE, VS
from zontorn.ui.canvas import BRIGHT, CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.font import LARGE, NARROW, SMALL
from zontorn.ui.home import NEWS_SHOWN_MS, Home
from zontorn.ui.seat_bank import BANK, SeatBank
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, spread, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.types import Entry
    from zontorn.games.kellarirotat.rules import Clock
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step

SAVE_EVERY_MS = 30_000
LINES = 4  # of news on the players' display
MOST_ALARMS = 3


class RatsHome(Home[None]):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.watch = rules.watch_of(self.table)
        self.bank = SeatBank()
        self.alarms: list[Clock] = []  # those that have rung since the last key
        self._ticked = self._acted = ui.now
        self._shown: tuple[int, bool] | None = None
        self._read_table()
        self._unsaved = bool(self.clocks)

    def _read_table(self) -> None:
        """A picture is drawn far more often than it changes."""
        self.characters = self.watch.characters()
        self.present = [self.characters[seat] for seat in self.table.present()]
        self.clocks = self.watch.clocks(self.characters)
        self._unsaved = True

    # Keys.

    def intercept(self, key: str) -> bool:
        """ROLL holds running clocks. When none runs, a screen with its own use for it gets it."""
        ui, screen = self.ui, self.ui.stack[-1]
        if self.alarms:
            self.alarms, ui.changed = [], True
        if key != ROLL or self.watch.held or not (self.clocks or screen.ignores_roll()):
            return False
        self.hold_or_resume()
        if screen is self:
            ui.message = ""
        elif isinstance(screen, Page):  # where ROLL also resumes
            ui.message = t("rats.resume")
        else:
            ui.message = t("rats.held_away" if screen.ignores_roll() else "rats.held_again")
        return True

    def hold_or_resume(self) -> None:
        if self.watch.held:
            self.watch.held, self.ui.cue = False, "good"
        else:
            self.watch.hold()
            self.ui.cue = "bad"
        self.news = []
        self.ui.changed = True

    def menu(self, seat: int | None = None) -> Step:
        from zontorn.games.kellarirotat.screens.menus import first_menu

        return first_menu(self, seat)

    def fights(self) -> Step:
        from zontorn.games.kellarirotat.screens.melee import resume

        return resume(self.ui)

    def press(self, key: str) -> Step:
        seat = self.bank.press(key, max(self.characters))
        if seat:
            self.table.require_present(seat)
            return Card(self.ui, seat)
        if key in (STAKE, VS):
            return Clocks(self.ui) if key == STAKE else self.fights()
        if key == ROLL:
            self.hold_or_resume()
        return None if key in (GM, ROLL, AWARD) else super().press(key)

    def back(self) -> None:
        super().back()
        self.bank.upper = False

    # News.

    def acted(self, entry: Entry) -> None:
        (verb, _, _), before = entry, self.characters
        self._read_table()
        self.alarms, self._acted = [], self.ui.now
        self.end_shows()
        if verb == UNDO:
            self._recount_deaths(before)
        if verb in log.VERBS:
            self._announce(entry)
        else:
            super().acted(entry)

    def _announce(self, entry: Entry) -> None:
        (verb, facts, _), table = entry, self.table
        lines = log.lines(verb, facts, lambda seat: who(table, seat))
        self.news = lines[-2:]
        if max(map(SMALL.width, self.news)) > WIDTH - 4:
            self.news = log.lines(verb, facts, lambda seat: view.brief(table, seat))[-2:]
        bodies = facts[-1]
        if len(bodies) == 1 and not table.threw and len(lines) == 2:
            self.spotlight(lambda canvas: self._draw_body(canvas, *bodies[0]), NEWS_SHOWN_MS)
        elif verb != "sheet":
            lines = NARROW.wrap("\n".join(lines), WIDTH)
            for first in range(0, len(lines), LINES):
                self.then_show(_page_of(lines[first : first + LINES]), NEWS_SHOWN_MS)
        self.ui.cue = "roll" if table.threw else "token"

    def _recount_deaths(self, before: dict[int, Character]) -> None:
        """Undo leaves time alone, so it can cancel a death that has rung, or let a coma run out.

        Either becomes a clock that is due, for the next tick to log and ring.
        """
        for seat, one in self.characters.items():
            was = before.get(seat, one)
            if one.down == DEAD and (was.down != DEAD or was.body() <= DEADLY < one.body()):
                self.clocks.insert(0, (one.now, "coma", seat))
            elif one.down != DEAD and was.down == DEAD and was.body() > DEADLY:
                self.clocks.insert(0, (one.now, "lives", seat))

    # Time.

    def tick(self, now: int) -> int | None:
        time = self.watch
        if not time.held:
            time.now += now - self._ticked
        self._ticked = now
        if self.clocks and time.left(self.clocks) <= 0:
            self._ring()
        if self._unsaved and time.now - time.saved() >= SAVE_EVERY_MS:
            time.save()
            self._unsaved = bool(self.clocks)
        wait = min(super().tick(now) or SAVE_EVERY_MS, self._age_news(now) or SAVE_EVERY_MS)
        left = time.left(self.clocks)
        steps, to_next_step = divmod(left - 1, view.pace(left))
        if self._shown != (steps, time.held):
            self._shown, self.ui.changed = (steps, time.held), True
        if not left or time.held:
            return wait
        if left <= rules.MINUTE and self.ui.glow() != BRIGHT:
            self.ui.wake()
        return min(wait, to_next_step + 1)

    def stop(self, now: int) -> None:
        self.tick(now)
        if self.clocks:
            self.watch.hold()

    def _age_news(self, now: int) -> int:
        """Its place is wanted for the other clocks. Returns the ms that it still has."""
        left = self._acted + NEWS_SHOWN_MS - now
        if self.clocks and self.news and left <= 0:
            self.news, self.ui.changed = [], True
        return left if self.clocks and self.news else 0

    def _ring(self) -> None:
        ui, now = self.ui, self.watch.now
        ended = [clock for clock in self.clocks if clock[0] <= now]
        alarms = [(due, kind, seat) for due, kind, seat in ended if kind not in rules.PAUSES]
        self._read_table()
        ui.wake()
        ui.changed, ui.cue = True, "alarm" if alarms else "token"
        if alarms:
            self.table.note({rules.TIME: now}, [[kind, seat] for _, kind, seat in alarms])
            self.alarms = sorted(alarms + self.alarms, key=_deaths_then_latest)[:MOST_ALARMS]
            if len(ui.stack) > 1:
                ui.message = "\n".join(self._alarm_lines())

    def _alarm_lines(self) -> list[str]:
        return [
            view.brief(self.table, seat) + ": " + view.ending(kind) for _, kind, seat in self.alarms
        ]

    # The referee's display.

    def draw(self, canvas: Canvas) -> None:
        timed = self.clocks or self.urgent()
        if timed:
            self._draw_top(canvas)
            keypad(canvas, self.present, 4, self.bank.upper)
        else:
            roster(canvas, self.present, 0, self.bank.upper)
        more = t("rats.upper") if max(self.characters) > BANK else ""
        if self.news:
            self.draw_foot(canvas, FOOT - 1, [])
        elif not timed:
            spread(canvas, FOOT - 1, t("rats.pick"), more)
            canvas.text(t("common.hold_menu"), FOOT)
        elif self.watch.held:
            canvas.text(t("common.hold_menu"), FOOT - 1)
            canvas.text(t("rats.resume"), FOOT, align=CENTRE, inverse=True)
        else:
            others = self.clocks[0 if self.alarms else 1 :][:2]
            for row, clock in enumerate(others, FOOT - 1):
                view.clock_line(canvas, self.table, clock, self.watch.now, row)
            if not others:
                canvas.text(t("common.hold_menu"), FOOT - 1)
            if len(others) < 2:
                spread(canvas, FOOT, t("rats.holds"), more)

    def _draw_top(self, canvas: Canvas) -> None:
        if self.alarms:
            first, *others = self._alarm_lines()
            canvas.text(first, 0, font=BOLD, align=CENTRE, inverse=True)
            for row, line in enumerate(others, 2):
                canvas.text(line, row, align=CENTRE)
        elif self.clocks:
            due, kind, seat = self.clocks[0]
            room = view.dial(canvas, due - self.watch.now, 0, RIGHT) - 3
            view.named(canvas, self.table, seat, room)
            canvas.text(t("rats_clock." + kind), 2, 0, room)
            if self.watch.held:
                canvas.tag(t("rats.hold"), 3, 0)
        else:
            canvas.text(t("rats.hold"), 1, font=BOLD, align=CENTRE, inverse=True)

    # The players' display.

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
        left = self.watch.left(self.clocks)
        if self.watch.held:
            view.draw_hold(canvas, left)
        elif self.alarms:
            _, kind, seat = self.alarms[0]
            self._poster(canvas, seat, view.ending(kind), True, 6)
            view.dial(canvas, 0, 2, CENTRE)
        elif self.clocks and left <= view.IN_MINUTES:
            _, kind, seat = self.clocks[0]
            self._poster(canvas, seat, t("rats_clock." + kind), kind == "coma", 2)
            view.dial(canvas, left, 4, CENTRE)
        else:
            view.draw_bodies(canvas, self.present)

    def _draw_body(self, canvas: Canvas, seat: int, body: int, state: int) -> None:
        self._poster(canvas, seat, view.state_name(state), state >= rules.OUT, 6)
        canvas.text(str(body), 2, font=LARGE, align=CENTRE)

    def _poster(self, canvas: Canvas, seat: int, words: str, loud: bool, row: int) -> None:
        """A name, and words at `row`. Four rows are left for a number."""
        view.named(canvas, self.table, seat, WIDTH, CENTRE)
        canvas.text(words, row, font=BOLD, align=CENTRE, inverse=loud)


def _deaths_then_latest(clock: Clock) -> tuple[bool, int, int, str]:
    due, kind, seat = clock
    return kind != "coma", -due, seat, kind


def _page_of(lines: list[str]) -> Callable[[Canvas], None]:
    def draw(canvas: Canvas) -> None:
        for index, line in enumerate(lines):
            canvas.text(line, LINES - len(lines) + 2 * index, font=NARROW, align=CENTRE)

    return draw
