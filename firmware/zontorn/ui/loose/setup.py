"""Loose dice, from within any game. Its open roll, and any set-up, stay as they are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.keys import MENU, ROLL
from zontorn.notation import loose
from zontorn.notation.dice import Group
from zontorn.notation.formula import Formula
from zontorn.ui.loose.builder import Builder
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.notation.types import OneDie
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Step


def loose_dice(ui: Shell, die: OneDie) -> LooseSetUp:
    return LooseSetUp(ui, Formula([Group(1, *die)]).check(), t("table.loose"))


class LooseSetUp(Builder):
    """It waits beneath its result, unseen, in case the dice are wanted again."""

    waiting = False

    def press(self, key: str) -> Step:
        if key in (MENU, ROLL):
            self.sign = 1
        return self._throw() if key == ROLL else super().press(key)

    def menu(self) -> Step:
        from zontorn.ui.loose.choices import menu_items
        from zontorn.ui.menu import Menu

        return Menu(self.ui, *menu_items(self))

    def thrower(self) -> int | None:
        return None if self.waiting else super().thrower()

    def draw_public(self, canvas: Canvas) -> bool:
        return not self.waiting and super().draw_public(canvas)

    def _throw(self) -> Flow[Step]:
        self.table.require_dice("no.free_chips")
        _, thrown, _ = yield from self.ui.throw(loose, self.formula, self.roller)
        from zontorn.ui.loose.thrown import LooseResult

        self.waiting = True
        return LooseResult(self.ui, thrown, self._set_up_again)

    def _set_up_again(self) -> None:
        self.waiting = False
        self.start_from(self.formula)
