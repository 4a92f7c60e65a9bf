"""Building a roll on the keys. STAKE and the menu change the dice that were added last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.keys import DIGITS, GM, MENU, ROLL, VS
from zontorn.notation import loose
from zontorn.notation.dice import Group
from zontorn.notation.formula import Formula
from zontorn.ui.canvas import CENTRE, WIDTH
from zontorn.ui.dice import BONUS, PLAIN, dice_and_bonus
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.loose import spelt
from zontorn.ui.setup import SetUp
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, SHORT_NAME, signed, spread, who

if TYPE_CHECKING:
    from zontorn.notation.types import OneDie
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Step

MOST_DRAWN = 12  # dice: more are easier to read as a number
TARGET_STEP = 5  # a held digit asks for a total of that many times itself


class Builder(SetUp):
    """A game with a set-up of its own subclasses this, as loose dice do."""

    HELD = ("1", "2", "3", "4", "5", "6", VS)

    def __init__(self, ui: Shell, formula: Formula, name: str, roller: int | None = None) -> None:
        super().__init__(ui, GM_SEAT)
        self.name, self.roller = name, roller
        self.secret = False  # the target is
        self.start_from(formula)

    def start_from(self, formula: Formula) -> None:
        self.formula = self._keyed = formula
        self._extra_successes = formula.bonus if formula.mark else 0  # as it was saved

    def draft(self) -> Formula:
        """A copy to change and hand to `use`, so that a refusal changes nothing."""
        return self._keyed.copy()

    def use(self, keyed: Formula) -> None:
        """The modifier goes on last, so that the order of the keys does not matter."""
        formula = keyed.copy()
        formula.bonus = self._extra_successes
        formula.modify(keyed.bonus)
        self.formula, self._keyed = formula.check(), keyed

    def press(self, key: str) -> Step:
        return self._ask_roller() if key == GM else super().press(key)

    def thrower(self) -> int | None:
        return self.roller or GM_SEAT

    def digit(self, value: int) -> None:
        draft = self.draft()
        draft.bonus += value
        self.use(draft)

    def stake(self, sign: int) -> None:
        self.set_count(self.formula.groups[-1].count + sign)

    def set_count(self, count: int) -> None:
        draft = self.draft()
        group = draft.groups[-1]
        group.count = count
        group.keep = max(-count, min(group.keep, count))
        if not count:
            draft.groups.pop()
            if draft.bracket:
                inside, bonus, divisor = draft.bracket
                draft.bracket = min(inside, len(draft.groups)), bonus, divisor
        self.use(draft)

    def versus(self) -> Flow[None]:
        from zontorn.ui.loose.die_choice import with_more_dice

        self.use((yield from with_more_dice(self.ui, self.draft())))

    def hint(self, key: str) -> str:
        if key == VS or (self.secret and self.ui.discreet):
            return t("common.will_aim", t("menu.exact"))
        target = t("common.target", DIGITS[key] * self._target_step())
        return t("common.will_aim", target) + "\n" + t("loose.hold_vs")

    def hold(self, key: str) -> Step:
        self.sign = 1
        if key == VS:
            from zontorn.ui.loose.choices import exact_target

            return exact_target(self)
        self.aim(DIGITS[key] * self._target_step())
        return None

    def aim(self, target: int | None, under: bool | None = None) -> None:
        draft = self.formula.copy()
        draft.aim(target, under)
        self.use(draft)

    def _target_step(self) -> int:
        return 1 if self.formula.counts_pool() else TARGET_STEP

    def _ask_roller(self) -> Flow[None]:
        from zontorn.ui.prompts import SeatPrompt

        self.sign = 1
        self.roller = yield from SeatPrompt(self.ui, t("loose.who_rolls"), gm=True)

    def shown(self, public: bool) -> Formula:
        veiled = self.secret and (public or self.ui.discreet)
        return self.formula.without_target() if veiled else self.formula

    def aside(self) -> str:
        """For the GM, beside who rolls."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        notation, aside = spelt(self.shown(False).notation), self.aside()
        if self._draw_notation(canvas, notation, self.name):
            self._draw_dice(canvas, 2)
            canvas.text(self._advice(), 4)
        else:
            canvas.paragraph(notation, 2, 3)
        spread(canvas, 5, t("loose.stake_adds"), t("loose.vs_adds"))
        roller = t("loose.gm_asks") if self.roller is None else who(self.table, self.roller)
        spread(canvas, 6, SMALL.clip(roller, WIDTH - SMALL.width(aside) - 4), aside)
        self.draw_foot(canvas)

    def draw_public(self, canvas: Canvas) -> bool:
        self._draw_notation(canvas, spelt(self.shown(True).notation))
        self._draw_dice(canvas, 4)
        name = " · " + self.name if self.name and self.roller is not None else self.name
        room = max(WIDTH - NARROW.width(name) - 1, SHORT_NAME)
        roller = "" if self.roller is None else NARROW.clip(who(self.table, self.roller), room)
        canvas.text(NARROW.clip(roller + name, WIDTH), 6, font=BOLD, align=CENTRE)
        return True

    def _advice(self) -> str:
        """What the digits have done, or would do."""
        formula = self.formula
        if self.secret and formula.target is not None:
            return t("common.secret", "?" if self.ui.discreet else formula.target)
        if formula.mark and formula.bonus:
            return t("loose.extra", signed(formula.bonus))
        if formula.target is not None:
            return t("loose.up_to" if formula.under else "loose.from", formula.target)
        return t("loose.hold_need" if formula.counts_pool() else "loose.hold_target")

    def _draw_notation(self, canvas: Canvas, text: str, name: str = "") -> bool:
        """With a name, if there is room. Returns whether all of the notation fits."""
        if name and NARROW.width(name + " " + text) <= WIDTH - 4:
            text = name + " " + text
        shown = NARROW.clip(text, WIDTH - 4)
        canvas.text(shown, 0, font=BOLD, inverse=True)
        return shown == text

    def _draw_dice(self, canvas: Canvas, rows: int) -> None:
        formula = self.formula
        if formula.count() > MOST_DRAWN:
            canvas.text(t("loose.dice", formula.count()), 1 + rows // 2, font=BOLD, align=CENTRE)
            return
        dice = []
        for group in formula.groups:
            die = 0, group.sides, PLAIN if group.sign > 0 else BONUS
            dice += [die] * group.count * group.digits
        dice_and_bonus(canvas, dice, formula.bonus, 2, rows)


def loose_dice(ui: Shell, die: OneDie) -> LooseSetUp:
    return LooseSetUp(ui, Formula([Group(1, *die)]).check(), t("table.loose"))


class LooseSetUp(Builder):
    """Loose dice, from within any game. Its open roll, and any set-up, stay as they are.

    This waits beneath its result, unseen, in case the dice are wanted again.
    """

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
        from zontorn.ui.loose.result import LooseResult

        self.waiting = True
        return LooseResult(self.ui, thrown, self._set_up_again)

    def _set_up_again(self) -> None:
        self.waiting = False
        self.start_from(self.formula)
