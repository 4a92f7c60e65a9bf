"""The first question of a new roll: which die."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import within
from zontorn.keys import AWARD, DIGITS, GM, MINUS, STAKE, VS
from zontorn.notation.dice import D66, FATE, MOST_DICE, MOST_SIDES, Group
from zontorn.ui.canvas import WIDTH, Canvas
from zontorn.ui.font import MEDIUM
from zontorn.ui.loose import spelt
from zontorn.ui.screen import Question
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, spread, title

if TYPE_CHECKING:
    from zontorn.notation.formula import Formula
    from zontorn.notation.types import OneDie
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow

USUAL_DICE = (4, 6, 8, 10, 12, 20)  # by digit key
OTHER_KEYS = (GM, VS, STAKE, AWARD)


class DieChoice(Question[str]):
    """Laid out like the keys. Answers with the key that was pressed."""

    def __init__(self, ui: Shell, heading: str, signed: bool) -> None:
        super().__init__(ui)
        self.heading, self.signed = heading, signed
        self.sign = 1

    def press(self, key: str) -> None:
        if key in DIGITS or key in OTHER_KEYS:
            self.answer(key)
        elif key == MINUS and self.signed:
            self.sign = -self.sign

    def draw(self, canvas: Canvas) -> None:
        title(canvas, self.heading if self.sign > 0 else t("loose.take_which"))
        for index, sides in enumerate(USUAL_DICE):
            row, x = 1 + index // 3 * 2, index % 3 * WIDTH // 3
            x = canvas.text(str(index + 1), row, x, 11, MEDIUM, inverse=True)
            canvas.text(spelt("d" + str(sides)), row, x + 3, font=MEDIUM)
        others = spelt("d100"), t("loose.other_die"), spelt(D66), "Fate"
        for index, key in enumerate(OTHER_KEYS):
            row, x = 5 + index // 2, index % 2 * WIDTH // 2
            canvas.text(others[index], row, canvas.tag(key, row, x) + 3)
        spread(canvas, FOOT, t("common.back"), t("loose.minus_takes") * self.signed)


def which_die(ui: Shell, heading: str, signed: bool = False) -> Flow[OneDie]:
    choice = DieChoice(ui, heading, signed)
    key = yield from choice
    if key in (STAKE, AWARD):
        return 6, choice.sign, D66 if key == STAKE else FATE
    if key == VS:
        from zontorn.ui.prompts import NumberPrompt

        sides = yield from NumberPrompt(ui, t("loose.how_many_sides"), 2, MOST_SIDES)
    else:
        sides = MOST_SIDES if key == GM else USUAL_DICE[DIGITS[key] - 1]
    return sides, choice.sign, ""


def with_more_dice(ui: Shell, draft: Formula) -> Flow[Formula]:
    within(draft.count() + 1, 1, MOST_DICE, "no.dice")
    draft.groups.append(Group(1, *(yield from which_die(ui, t("loose.add_which"), True))))
    return draft
