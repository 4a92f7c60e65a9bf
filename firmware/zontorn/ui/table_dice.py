"""The table's dice: whose are thrown, and whether their faces have been ordinary luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import actions
from zontorn.core.luck import verdict
from zontorn.core.state import DICE_MODE
from zontorn.core.table import DICE_MODES
from zontorn.keys import ROLL
from zontorn.ui.canvas import RIGHT, WIDTH, Canvas
from zontorn.ui.menu import Menu, doing, marked
from zontorn.ui.screen import Screen
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread, title

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Item

FACES_A_PAGE = 10  # two columns of five


def dice_menu(ui: Shell) -> Menu:
    chosen = ui.table.state[DICE_MODE]
    items: list[Item] = [
        (marked(mode == chosen, t("table." + mode)), doing(ui, actions.mode, mode))
        for mode in DICE_MODES
    ]
    return Menu(ui, t("table.dice"), items + [(t("table.fairness"), lambda: Fairness(ui))])


class Fairness(Screen):
    """How often each face has come up in this campaign."""

    def __init__(self, ui: Shell) -> None:
        super().__init__(ui)
        self.tally = self.table.ledger.tally or {"e6": [0] * 6}
        dice = sorted(self.tally, key=lambda die: (die[0], len(self.tally[die])))
        self.pages = [
            (die, first) for die in dice for first in range(0, len(self.tally[die]), FACES_A_PAGE)
        ]
        self.page = 0

    def press(self, key: str) -> None:
        if key == ROLL:
            self.page = (self.page + 1) % len(self.pages)

    def draw(self, canvas: Canvas) -> None:
        die, first = self.pages[self.page]
        counts = self.tally[die]
        title(canvas, t("luck.title_" + die[0], len(counts), sum(counts)))
        shown = counts[first : first + FACES_A_PAGE]
        rows = (len(shown) + 1) // 2
        for index, count in enumerate(shown):
            row, x = 1 + index % rows, index // rows * (WIDTH // 2 + 1)
            canvas.text(str(first + index + 1), row, x, 10, align=RIGHT)
            canvas.bar(row, x + 12, 19, count, max(counts) or 1)
            canvas.text(str(count), row, x + 32, 29)
        canvas.text(t("luck." + verdict(counts)), FOOT - 1, inverse=True)
        more = t("luck.next", self.page + 1, len(self.pages)) if len(self.pages) > 1 else ""
        spread(canvas, FOOT, t("common.back"), more)

    def draw_public(self, canvas: Canvas) -> bool:
        self.draw(canvas)  # it is the players who doubt the dice
        return True
