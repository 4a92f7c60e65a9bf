"""The result of loose dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.keys import MENU, ROLL, VS
from zontorn.ui.canvas import Canvas
from zontorn.ui.loose.result import Result
from zontorn.ui.screen import Screen
from zontorn.ui.stage import ROLL_SHOWN_MS
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.notation.types import Dice, Throw
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Step


class LooseResult(Screen):
    """A key that means nothing here goes back to the game, and acts there."""

    def __init__(self, ui: Shell, thrown: Dice | Throw, again: Callable[[], None]) -> None:
        super().__init__(ui)
        self.again = again
        self.result = Result(ui.table, thrown)
        self.public_until: int | None = None
        if not ui.table.hide_next:
            ui.cue, self.public_until = self.result.cue(), ui.now + ROLL_SHOWN_MS

    def press(self, key: str) -> Step:
        if key == VS and self.result.pages > 1:
            self.result.turn_page()
        elif key == MENU:
            super().back()
            self.again()
        elif key != ROLL:
            self.back()
            return self.ui.stack[-1].press(key)
        return None

    def back(self) -> None:
        self.table.hide_next = False  # it held for one roll
        del self.ui.stack[-2:]  # with its set-up

    def tick(self, now: int) -> int | None:
        if self.public_until is not None and now >= self.public_until:
            self.public_until = None
            self.ui.changed = True
        return None if self.public_until is None else self.public_until - now

    def draw(self, canvas: Canvas) -> None:
        self.result.draw(canvas, self.ui.discreet)
        spread(canvas, FOOT, t("common.back"), self.result.paging() or t("loose.menu_again"))

    def draw_public(self, canvas: Canvas) -> bool:
        if self.public_until is not None:
            self.result.draw_public(canvas)
        return self.public_until is not None
