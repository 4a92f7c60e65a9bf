"""Where a set-up shows its options."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.kit.game import Helpers, Track
from zontorn.kit.screens.result import value_of
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.widgets import SHORT_NAME

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.kit.game import Action, FollowUp, Option
    from zontorn.ui.canvas import Canvas

MOST_LINES = 3  # in view
LEAST_NAME = 30  # pixels
UNKNOWN = "?"


class Layout:
    """Two options to a line, unless one needs more. It keeps its words, since strings are slow."""

    def __init__(self, table: Table, action: Action | FollowUp) -> None:
        self.table, self.action = table, action
        self.lines = 0
        self.hints: dict[int, tuple[str, str, str]] = {}  # for the set-up: by the option in white
        self._places: list[tuple[int, int, int]] = []  # line, x and width
        self._words: dict[int, tuple[object, str]] = {}  # the latest value of each, and its label
        x = WIDTH
        for option in action.options:
            need = min(self._width(option), WIDTH)
            if x + need > WIDTH:
                self.lines, x = self.lines + 1, 0
            width = WIDTH - x if x else max(need, WIDTH // 2)
            self._places.append((self.lines - 1, x, width))
            x += width

    def draw(self, canvas: Canvas, row: int, values: list[object], focus: int) -> None:
        first = max(self._places[focus][0] - MOST_LINES + 1, 0) if values else 0
        for at, (line, x, width) in enumerate(self._places):
            if at not in self._words or self._words[at][0] != values[at]:
                self._words[at] = values[at], self._label(at, values[at], width - 5)
            if at == focus:
                canvas.text(self._words[at][1], row + line - first, x, width, inverse=True)
            elif 0 <= line - first < MOST_LINES:
                canvas.text(self._words[at][1], row + line - first, x + 2)

    def _width(self, option: Option[object]) -> int:
        values = (option.values[0], option.values[-1]) if option.is_numeric() else option.values
        widest = max([SMALL.width(value_of(self.table, option, one)) for one in values])
        if isinstance(option, (Helpers, Track)):
            widest = SHORT_NAME
        return SMALL.width(self.table.game.word(option.name) + " ") + widest + 6

    def _label(self, at: int, value: object, width: int) -> str:
        option = self.action.options[at]
        name = self.table.game.word(option.name)
        words = UNKNOWN if value == UNKNOWN else value_of(self.table, option, value)
        words = " " + SMALL.clip(words, width - min(SMALL.width(name + " "), LEAST_NAME))
        return SMALL.clip(name, width - SMALL.width(words), ".") + words
