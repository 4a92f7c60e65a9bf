"""The questions that dialogues ask most."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.keys import DIGITS, GM, MINUS, ROLL, STAKE
from zontorn.ui.canvas import CENTRE, WIDTH, Canvas
from zontorn.ui.font import SMALL
from zontorn.ui.menu import LABEL_X, ListPrompt
from zontorn.ui.screen import Question
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, spread, title, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.types import Entry
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step


class SeatPrompt(ListPrompt):
    """Answers with a seat: by default any player who is present, or the GM too."""

    def __init__(
        self,
        ui: Shell,
        heading: str,
        seats: list[int] | None = None,
        gm: bool = False,
        aside: Callable[[int], str] | None = None,
    ) -> None:
        seats = ui.table.present() if seats is None else seats
        if not seats and not gm:
            raise Refused("no.nobody")
        labels = [""] * max(seats + [0])
        for seat in seats:
            note = "  " + aside(seat) if aside else ""
            labels[seat - 1] = who(ui.table, seat, WIDTH - LABEL_X - SMALL.width(note) - 2) + note
        super().__init__(ui, heading, labels, {GM: -1} if gm else {}, t("common.or_gm") * gm)

    def choose(self, index: int) -> None:
        self.answer(index + 1)


class NumberPrompt(Question[int]):
    """Digits add up as in a set-up, STAKE adds ten, MINUS reverses the next, and ROLL answers."""

    secret = False

    def __init__(self, ui: Shell, heading: str, low: int, high: int, start: int = 0) -> None:
        super().__init__(ui)
        self.heading = heading
        self.low, self.high = low, high
        self.value = start
        self.sign = 1

    def press(self, key: str) -> None:
        sign, self.sign = self.sign, -self.sign if key == MINUS else 1
        if key in DIGITS or key == STAKE:
            value = self.value + sign * DIGITS.get(key, 10)
            self.value = max(min(self.low, 0), min(value, self.high))
        elif key == ROLL:
            if not self.low <= self.value <= self.high:
                raise Refused("no.range", self.low, self.high)
            self.answer(self.value)

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        if self.secret and self.ui.discreet:
            canvas.text("?", 2, font=BOLD, align=CENTRE)
        else:
            canvas.text(str(self.value), 1, font=BIG, align=CENTRE)
        minus = self.sign < 0
        hint = t("common.minus_next" if minus else "common.digits_add")
        canvas.text(hint, 6, align=CENTRE, inverse=minus)
        spread(canvas, FOOT, t("common.back"), t("common.roll_ok"))


class Correction(NumberPrompt):
    """Opens at the present value, which ROLL keeps and the first digit replaces."""

    typed = False

    def press(self, key: str) -> None:
        if not self.typed and (key in DIGITS or key == STAKE):
            self.value, self.typed = 0, True
        super().press(key)


class Note(Question[None]):
    """Text to read, a page at a time. ROLL on the last page answers, so it also asks yes or no.

    A seat's key leaves it unanswered, and starts that seat's roll.
    """

    ignores_seats = False  # after a run of digits, one too many must not throw them all away

    def __init__(self, ui: Shell, heading: str, text: str, yes: str = "") -> None:
        super().__init__(ui)
        self.heading = heading
        self.lines = SMALL.wrap(text, WIDTH)
        self.yes = yes
        self.first = 0

    def press(self, key: str) -> Step:
        if (key in DIGITS or key == GM) and not self.ignores_seats:
            self.ui.home()
            return self.ui.base.press(key)
        if key == ROLL and self._last_page():
            self.answer(None)
        elif key == ROLL:
            self.first += FOOT - 1
        return None

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        for row, line in enumerate(self.lines[self.first : self.first + FOOT - 1], 1):
            canvas.text(line, row)
        last = self.yes or t("common.roll_ok")
        spread(canvas, FOOT, t("common.back"), last if self._last_page() else t("common.roll_on"))

    def _last_page(self) -> bool:
        return self.first + FOOT - 1 >= len(self.lines)


def tell(ui: Shell, heading: str, entry: Entry) -> Note:
    """The outcome of an action in full, for a dialogue that goes on afterwards."""
    from zontorn.ui.entries import in_full

    _, _, moves = entry
    return Note(ui, heading, in_full(ui.table, entry, moves, ui.discreet))
