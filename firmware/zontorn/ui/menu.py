"""Numbered lists: a digit chooses, and MENU turns the page."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVarTuple, Unpack

from zontorn.keys import DIGITS, MENU, ROLL
from zontorn.ui.screen import Question
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread, title

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Item, Step


Args = TypeVarTuple("Args")

PAGE = 6
LABEL_X = 12
UNUSED: Item = ("", lambda: None)


class ListPrompt(Question[int]):
    """Answers a dialogue with the index of a label. An empty label leaves its digit unused."""

    def __init__(
        self,
        ui: Shell,
        heading: str,
        labels: list[str],
        keys: dict[str, int] | None = None,
        foot: str = "",
    ) -> None:
        super().__init__(ui)
        self.heading = heading
        self.labels = labels
        self.keys = keys or {}  # other keys that choose, and what they choose
        self.foot = foot
        self.first = 0

    def press(self, key: str) -> Step:
        if key in self.keys:
            return self.choose(self.keys[key])
        if key in DIGITS:
            index = self.first + DIGITS[key] - 1
            if index < len(self.labels) and self.labels[index]:
                return self.choose(index)
        elif key == MENU:
            self.first = self.first + PAGE if self.first + PAGE < len(self.labels) else 0
        return None

    def ignores_roll(self) -> bool:
        return ROLL not in self.keys

    def choose(self, index: int) -> Step:
        self.answer(index)
        return None

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading)
        for row, label in enumerate(self.labels[self.first : self.first + PAGE], 1):
            if label:
                canvas.text("123456"[row - 1], row, 2, LABEL_X - 2)
                canvas.text(label, row, LABEL_X)
        pages = (len(self.labels) + PAGE - 1) // PAGE
        more = t("common.page", self.first // PAGE + 1, pages) if pages > 1 else ""
        spread(canvas, FOOT, self.foot or t("common.back"), more)


class Menu(ListPrompt):
    """Items are (label, function). The function returns what `Screen.press` may return."""

    def __init__(
        self,
        ui: Shell,
        heading: str,
        items: list[Item],
        keys: dict[str, Callable[[], Step]] | None = None,
        foot: str = "",
    ) -> None:
        super().__init__(ui, heading, [label for label, _ in items], None, foot)
        self.items = items
        self.shortcuts = keys or {}

    def press(self, key: str) -> Step:
        if key not in self.shortcuts:
            return super().press(key)
        self.ui.choose(self.shortcuts[key])
        return None

    def choose(self, index: int) -> Step:
        _, function = self.items[index]
        self.ui.choose(function)
        return None


class LiveMenu(Menu):
    """A menu that stays open, and shows what its items have changed."""

    passing = False

    def __init__(self, ui: Shell, content: Callable[[], tuple[str, list[Item]]]) -> None:
        super().__init__(ui, *content())
        self.content = content

    def press(self, key: str) -> Step:
        self._refresh()
        return super().press(key)

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        super().draw(canvas)

    def _refresh(self) -> None:
        self.heading, self.items = self.content()
        self.labels = [label for label, _ in self.items]


def marked(chosen: bool, label: str) -> str:
    return ("● " if chosen else "○ ") + label


def doing(
    ui: Shell, action: Callable[[Table, Unpack[Args]], object], *args: Unpack[Args]
) -> Callable[[], None]:
    """A menu item's function that just acts."""

    def act() -> None:
        ui.act(action, *args)

    return act


def table_item(ui: Shell) -> Item:
    return t("table.title"), ui.table_menu
