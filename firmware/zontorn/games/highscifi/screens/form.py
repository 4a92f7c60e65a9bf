"""A few numbers on one screen, with what they come to beside them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.keys import DIGITS, MINUS, ROLL, VS
from zontorn.ui.canvas import CENTRE, RIGHT, WIDTH, Canvas
from zontorn.ui.screen import Question
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, FOOT, spread, title

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.ui.shell import Shell

NUMBER = 19  # pixels
OUTCOME = 34
LINES = FOOT - 1


class Form(Question[list[int]]):
    """A field is (name, lowest, highest). A first digit replaces its number, and more add up."""

    def __init__(
        self,
        ui: Shell,
        heading: str,
        fields: list[tuple[str, int, int]],
        values: list[int],
        outcome: Callable[[list[int]], str] | None = None,
        roller: int | None = None,
    ) -> None:
        super().__init__(ui)
        self.heading = heading
        self.fields = fields
        self.values = values
        self.outcome = outcome
        self.roller = roller  # whose dice are thrown with the answer, if any are
        self.foot = t("common.roll_ok")
        self.at, self.fresh, self.sign = 0, True, 1

    def go_to(self, index: int) -> None:
        self.at, self.fresh = index % len(self.fields), True

    def press(self, key: str) -> None:
        sign, self.sign = self.sign, -self.sign if key == MINUS else 1
        if key in DIGITS:
            _, low, high = self.fields[self.at]
            before = 0 if self.fresh and sign > 0 else self.values[self.at]
            self.values[self.at] = max(min(low, 0), min(before + sign * DIGITS[key], high))
            self.fresh = False
        elif key == VS:
            self.go_to(self.at + sign)
        elif key == ROLL:
            self._finish()

    def thrower(self) -> int | None:
        return self.roller

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        end = WIDTH - OUTCOME if self.outcome else WIDTH
        first = max(0, min(self.at + 2, len(self.fields)) - LINES)
        shown = self.fields[first : first + LINES]
        top = 1 + (LINES - len(shown)) // 2 - first
        for index, (name, _, _) in enumerate(shown, first):
            row, chosen = top + index, index == self.at
            more = " ▼" * (index == first + LINES - 1 < len(self.fields) - 1)
            canvas.text(t("scifi_form." + name) + more, row, 0, end - NUMBER - 1)
            x, width = end - NUMBER, NUMBER if chosen else NUMBER - 2
            canvas.text(str(self.values[index]), row, x, width, align=RIGHT, inverse=chosen)
        if self.outcome:
            canvas.text(self.outcome(self.values), 3, end + 2, font=BOLD, align=CENTRE)
        if self.sign < 0:
            canvas.text(t("common.minus_next"), FOOT, inverse=True)
        else:
            left = t("scifi_form.vs_next" if len(self.fields) > 1 else "common.back")
            spread(canvas, FOOT, left, self.foot)

    def _finish(self) -> None:
        for index, (_, low, high) in enumerate(self.fields):
            if not low <= self.values[index] <= high:
                self.go_to(index)
                raise Refused("no.range", low, high)
        self.answer(self.values)
