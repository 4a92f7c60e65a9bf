"""The set-up of a follow-up that has a `Pick`: a digit picks a die, and STAKE shows six more."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.refusal import Refused, within
from zontorn.kit.game import Pick
from zontorn.kit.roll import GOOD, UNMARKED
from zontorn.kit.screens.dice import draw_run
from zontorn.kit.screens.setup import KitSetUp
from zontorn.ui.canvas import WIDTH

if TYPE_CHECKING:
    from zontorn.kit.game import Die
    from zontorn.ui.canvas import Canvas

PAGE = 6
SIZE = 2  # of the dice, in `SIZES`


class PickingSetUp(KitSetUp):
    first = 0  # of the dice that are shown

    def digit(self, value: int) -> None:
        pick = self._pick()
        if not pick:
            super().digit(value)
            return
        within(abs(value), 1, min(len(self._lying()) - self.first, PAGE), "no.range")
        picked = set(self._picked(pick)) ^ {self.first + abs(value)}
        if len(picked) > pick.most:
            raise Refused("no.kit_pick", pick.most)
        self.values[pick.name] = sorted(picked)

    def stake(self, sign: int) -> None:
        if self._pick():
            self.first = self.first + PAGE if self.first + PAGE < len(self._lying()) else 0
        else:
            super().stake(sign)

    def stake_hint(self) -> str:
        return "▶" if self._pick() else super().stake_hint()

    def draw_dice(self, canvas: Canvas, rows: int) -> None:
        pick = self._pick()
        if not pick:
            super().draw_dice(canvas, rows)
            return
        for index, (die, face) in enumerate(self._lying()[self.first :][:PAGE]):
            look = GOOD if self.first + index + 1 in self._picked(pick) else UNMARKED
            x = index * WIDTH // PAGE
            canvas.text(str(index + 1), 3, x)
            draw_run(canvas, [(face, die.sides, look)], die.symbols, 2, x + 6, SIZE)

    def _pick(self) -> Pick | None:
        option = self.action.options[self.focus]
        return option if type(option) is Pick else None

    def _picked(self, pick: Pick) -> list[int]:
        return cast("list[int]", self.values.get(pick.name, []))

    def _lying(self) -> list[tuple[Die, int]]:
        """Each die that can be picked, and its face."""
        kinds = self.before.kinds if self.before else []
        return [(kind.die, face) for kind in kinds for face in kind.faces]
