"""Recent actions, newest first. A seat's key keeps only what moved that seat's pools.

In a game without pools, it keeps what names the seat. A page is found in short spells of work
between keys, starting where the page before it ended, so no key waits for the search.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.keys import GM, IMP_DOWN, IMP_UP, MINUS, ROLL
from zontorn.store.log import read_log
from zontorn.ui.canvas import WIDTH, Canvas
from zontorn.ui.entries import describe, in_full, with_names
from zontorn.ui.font import SMALL
from zontorn.ui.screen import Screen
from zontorn.ui.seat_bank import BANK, SeatBank
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread, title, who

if TYPE_CHECKING:
    from collections.abc import Iterator

    from zontorn.core.types import Entry, Move
    from zontorn.ui.entries import Names
    from zontorn.ui.shell import Shell

    Bookmark = tuple[int, int, Names | None]  # entries before, lines of this one before, seating

LINES = FOOT - 1
REACH = 200  # entries
FIRST_SPELL_MS = 100  # enough for an ordinary page, which then appears in one piece
SPELL_MS = 40
LONG_ENTRY = 300  # characters: to word such an entry takes longer than a spell
INDENT = 6
SHARED = -1  # in place of a seat: the pools that belong to none
TOP = (0, 0, None)


class Log(Screen):
    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.seat: int | None = None
        self._last_seat = self.table.players()[-1]
        self._bank = SeatBank()
        self._search: Iterator[bool] | None = None
        self._just_begun = False
        self._turns_waiting = 0  # presses of ROLL that came during a search
        self._turn_to([TOP])

    def press(self, key: str) -> None:
        was_upper = self._bank.upper
        seat = self._bank.press(key, self._last_seat)
        waiting, self._turns_waiting = self._turns_waiting, 0
        if key == ROLL and self._search:
            self._turns_waiting = waiting + 1
        elif key == ROLL and self._older:
            self._turn_to(self._pages + [self._older])
        elif key == MINUS and len(self._pages) > 1:
            self._turn_to(self._pages[:-1])
        elif seat and self.table.name(seat):
            self._filter(seat)
        elif key == GM and not (was_upper or self._bank.upper):
            self._filter(0)
        elif key in (IMP_UP, IMP_DOWN):
            self._filter(SHARED)

    def conceal(self) -> None:
        self._turn_to([TOP])

    def tick(self, now: int) -> int | None:
        if not self._search or self.ui.stack[-1] is not self:
            return None
        clock, found = self.ui.board.now, len(self.lines)
        spell, self._just_begun = FIRST_SPELL_MS if self._just_begun else SPELL_MS, False
        for slow_work_ahead in self._search:
            if slow_work_ahead or clock() - now >= spell:
                self.ui.changed = self.ui.changed or len(self.lines) > found
                return 0
        self._search, self.ui.changed = None, True
        if self._turns_waiting and self._older:
            self._turns_waiting -= 1
            self._turn_to(self._pages + [self._older])
            return 0
        self._turns_waiting = 0
        return None

    def draw(self, canvas: Canvas) -> None:
        if self._bank.upper:
            title(canvas, t("table.log_upper"))
        elif self.seat is None:
            title(canvas, t("table.log_large" if self._last_seat > BANK else "table.log_all"))
        else:
            owner = t("common.group") if self.seat == SHARED else who(self.table, self.seat, 70)
            title(canvas, t("table.log_of", owner))
        for row, (x, line) in enumerate(self.lines, 1):
            canvas.text(line, row, x)
        if self._search:
            spread(canvas, FOOT, t("common.back"), t("table.log_searching"))
            return
        if not self.lines:
            canvas.text(t("table.log_empty"), 1)
        newer = t("table.newer") if len(self._pages) > 1 else t("common.back")
        spread(canvas, FOOT, newer, t("table.older") if self._older else "")

    def _filter(self, seat: int) -> None:
        self.seat = None if seat == self.seat else seat
        self._turn_to([TOP])

    def _turn_to(self, pages: list[Bookmark]) -> None:
        self._pages = pages  # where each page begins, up to the one that is shown
        self._older: Bookmark | None = None  # where the next one begins, once that is known
        self.lines: list[tuple[int, str]] = []
        self._search, self._just_begun = self._fill_page(), True

    def _fill_page(self) -> Iterator[bool]:
        """Yields wherever the work can pause: True if the key should get its answer first."""
        first, shown, seating = self._pages[-1]
        entries = with_names(self.table, read_log(self.ui.campaigns.store, skip=first), seating)
        yield False
        for position, (entry, names) in zip(range(first, REACH), entries):
            yield self.ui.changed and len(str(entry)) > LONG_ENTRY
            text = self._text_of(entry, names)
            yield False
            for index, line in enumerate(SMALL.wrap(text, WIDTH - INDENT) if text else ()):
                if len(self.lines) == LINES:
                    self._older = position, index, seating if names == seating else names[:]
                    return
                if index >= shown:
                    self.lines.append((INDENT if index else 0, line))
            shown = 0
            yield False

    def _text_of(self, entry: Entry, names: Names) -> str:
        """Empty if the filter leaves this entry out."""
        table, discreet, seat = self.table, self.ui.discreet, self.seat
        _, _, moves = entry
        if seat is None:
            return in_full(table, entry, moves, discreet, names)
        if seat > 0 and names[seat] != table.name(seat):
            return ""  # somebody else sat there then
        moves = [move for move in moves if _owner(move) == seat]
        if not table.game.pools(table):
            wanted = moves or seat in self._seats_named(entry)
            return in_full(table, entry, moves, discreet, names) if wanted else ""
        if not moves:
            return ""
        lines = in_full(table, entry, moves, discreet, names).split("\n")
        return "\n".join(lines[:1] + lines[-len(moves) :])

    def _seats_named(self, entry: Entry) -> list[int]:
        named = []

        def note(seat: int) -> str:
            named.append(seat)
            return ""

        describe(self.table, entry, note, self.ui.discreet)
        return named


def _owner(move: Move) -> int:
    _, pool, _, _ = move
    return int(pool.partition(":")[2] or SHARED)
