"""A thrown roll on either display: the total, and every face, over several pages if need be."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.keys import MENU, ROLL, VS
from zontorn.notation import unpack
from zontorn.notation.dice import FATE, Group
from zontorn.ui.canvas import CENTRE, RIGHT, ROWS, WIDTH, Canvas
from zontorn.ui.dice import ALERT, BONUS, DROPPED, PLAIN, SOLID, dice_and_bonus
from zontorn.ui.font import LARGE, MEDIUM, NARROW, SMALL
from zontorn.ui.loose import spelt, verdict
from zontorn.ui.screen import Screen
from zontorn.ui.stage import ROLL_SHOWN_MS
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, signed, spread, who

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.notation.types import Dice, Throw
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Die, Step

TOP = 4  # rows above the dice
MOST_SIGNS = 8
WIDEST_TOTAL = 74  # four large digits


class Result:
    def __init__(self, table: Table, thrown: Dice | Throw) -> None:
        self.table = table
        self.formula, self.faces, self.total, self.seat, self.name, self.secret = unpack(thrown)
        self.natural = self.formula.natural(self.faces)
        self.success = self.formula.succeeds(self.total)
        self.has_outcome = bool(self.natural) or self.success is not None  # which takes a row
        highest = max(map(max, self.faces))
        self.a_page = (12 if highest <= 6 else 8 if highest < 100 else 6) * (3 - self.has_outcome)
        self.pages = (sum(map(len, self.faces)) + self.a_page - 1) // self.a_page
        self.page = -1
        self.turn_page()

    def turn_page(self) -> None:
        self.page = (self.page + 1) % self.pages
        self.dice: list[Die] = []
        first = self.page * self.a_page
        for group, faces in zip(self.formula.groups, self.faces):
            shown = range(max(first, 0), min(first + self.a_page, len(faces)))
            first -= len(faces)
            if shown:
                kept, scores = group.kept(faces), group.scores_by_face(faces)
                for at in shown:
                    style = self._style(group, faces[at], scores[at]) if kept[at] else DROPPED
                    self.dice.append((faces[at], group.sides, style))

    def cue(self) -> str:
        if self.success is not None and not self.secret:
            return "good" if self.success else "bad"
        return {20: "good", 1: "bad"}.get(self.natural or 0, "roll")

    def paging(self) -> str:
        return t("loose.page", self.page + 1, self.pages) if self.pages > 1 else ""

    def draw(self, canvas: Canvas, discreet: bool) -> None:
        """For the GM, above the foot line."""
        veiled = self.secret and discreet
        outcome, margin = self._outcome(veiled), self.formula.margin(self.total)
        if margin is not None and not veiled:
            outcome += " " + signed(margin)
        if outcome:
            canvas.text(outcome, FOOT - 1, inverse=True)
        self._draw_throw(canvas, FOOT - self.has_outcome, veiled, False)

    def draw_public(self, canvas: Canvas) -> None:
        if outcome := self._outcome(self.secret):
            canvas.text(outcome, ROWS - 2, font=BOLD, align=CENTRE, inverse=True)
        self._draw_throw(canvas, ROWS - 2 * bool(outcome), self.secret, True)

    def _outcome(self, veiled: bool) -> str:
        if veiled or self.success is None:
            return t("loose.natural", self.natural) if self.natural else ""
        return (t("loose.nat", self.natural) + " " if self.natural else "") + verdict(self.success)

    def _draw_throw(self, canvas: Canvas, end: int, veiled: bool, public: bool) -> None:
        formula = self.formula.without_target() if veiled else self.formula
        bonus = formula.bonus if self.page == self.pages - 1 else 0
        dice_and_bonus(canvas, self.dice, bonus, TOP, end - TOP)
        is_check = formula.is_bare_check()  # the die's score says more than a 1
        total = str(formula.groups[0].scores(self.faces[0])[0] if is_check else self.total)
        width = LARGE.width(total)
        if width > WIDEST_TOTAL:
            width = MEDIUM.width(total)
        canvas.text(total, 0, WIDTH - width, width, BIG, RIGHT)
        texts = [spelt(formula.notation)]
        if formula.mark and not is_check:
            texts.append(t("loose.successes"))
        for group, faces in zip(formula.groups, self.faces):
            if group.name == FATE and len(faces) <= MOST_SIGNS:  # they are drawn as d6
                texts.append(" ".join(["-0+"[score + 1] for score in group.scores(faces)]))
        self._draw_captions(canvas, texts, WIDTH - width - 4, public)

    def _draw_captions(self, canvas: Canvas, texts: list[str], room: int, public: bool) -> None:
        """Large where there is room. The notation is never left out, since it gives the total."""
        roller = "" if self.seat is None else who(self.table, self.seat)
        if heading := (roller + " " + self.name).strip():
            texts.insert(0, NARROW.clip(heading, room))
        wrapped, row = [SMALL.wrap(text, room) for text in texts], 0
        for index, text in enumerate(texts):
            below = sum(map(len, wrapped[index + 1 :]))
            if (public or not row) and row + 2 + below <= TOP and NARROW.width(text) <= room:
                canvas.text(text, row, 0, room, BOLD)
                row += 2
                continue
            lines = [SMALL.clip(text, room)] if heading and not index else wrapped[index]
            for line in lines[: TOP - row]:
                canvas.text(line, row, 0, room)
                row += 1

    def _style(self, group: Group, face: int, score: int) -> int:
        worth = group.sign * self.formula.worth(score)
        if worth <= 0:
            return BONUS if worth else PLAIN
        if group.explodes and face == group.sides:
            return ALERT
        flagged = self.formula.mark or group.name == FATE or (self.natural and group.sides == 20)
        return SOLID if flagged else PLAIN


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
