"""Going round the table for initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.refusal import within
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.highscifi import fight, order, rules
from zontorn.games.highscifi.rules import CALLING, FIRST_FOE, KILLED, REFLEXES
from zontorn.games.highscifi.screens import view
from zontorn.games.highscifi.screens.setup import DicePool, PoolSetUp, Preview
from zontorn.keys import MENU, ROLL, VS
from zontorn.ui.canvas import Canvas
from zontorn.ui.dice import draw_dice
from zontorn.ui.font import SMALL
from zontorn.ui.setup import throw_or_refuse
from zontorn.ui.texts import t
from zontorn.ui.widgets import FOOT, SHORT_NAME, spread

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Step


class Round(PoolSetUp):
    """One set-up after another, each starting from that fighter's last pool.

    Who is still to be called is saved, so that the call goes on after a power cut.
    """

    HELD = ()

    def __init__(self, ui: Shell, fighters: list[int]) -> None:
        """These join the order that stands. With none, everybody is called to a new one."""
        super().__init__(ui, GM_SEAT)
        self.kind = rules.INITIATIVE
        self.waiting = fighters or _able(ui.table)
        self.afresh = not fighters
        self.last: rules.Roll | None = None  # in view until the next key
        self.extra = 0
        self.remembered = True  # the pool is the last one, which a digit replaces
        ui.home()
        self._call_next()

    def press(self, key: str) -> Step:
        self.last = None
        if key == ROLL:
            return self._throw()
        if key == VS:
            self._save(self.waiting)
            self._call_next()
            return None
        return None if key == MENU else super().press(key)

    def back(self) -> None:
        self._save([])
        super().back()

    def thrower(self) -> int:
        return GM_SEAT if self.seat >= FIRST_FOE else self.seat

    def digit(self, value: int) -> None:
        if self.remembered and value > 0:
            self.pool.dice, self.remembered = 0, False
        super().digit(value)

    def stake(self, sign: int) -> None:
        within(self.extra + sign, 0, fight.MOST_EXTRA_ACTIONS, "no.scifi_extra")
        self.extra += sign

    def award(self, sign: int) -> None:
        pass

    def draw_below(self, canvas: Canvas, preview: Preview) -> None:
        if not self.pool.dice:
            canvas.text(t("scifi_fight.ask"), 3)
        if self.last and self.ui.discreet:
            draw_dice(canvas, view.dice(self.last.sides[0]), 5, 2)
        else:
            canvas.text(t("scifi_fight.extra", self.extra), 5)
            canvas.text(self._outcome(self.last) if self.last else t("scifi_fight.roll"), 6)
        if self.sign < 0:
            self.draw_foot(canvas)
        else:
            spread(canvas, FOOT, t("scifi_fight.skip"), t("scifi_fight.enough"))

    def draw_public(self, canvas: Canvas) -> bool:
        """The players see each throw until the next fighter's dice are keyed in."""
        return False if self.last else super().draw_public(canvas)

    def _outcome(self, roll: rules.Roll) -> str:
        name = SMALL.clip(view.fighter_name(self.table, roll.seat), SHORT_NAME)
        if roll.successes():
            return t("scifi_log.init", name, roll.successes())
        return name + ": " + view.verdict(roll, str)

    def _throw(self) -> Flow[None]:
        self.sign = 1
        test = self.pool.side(), self.extra, self.afresh, list(self.waiting)
        yield from throw_or_refuse(self.ui, fight.initiative, *test)
        self.afresh, self.last = False, cast("rules.Roll", rules.open_roll(self.table.state))
        self._call_next()

    def _save(self, waiting: list[int]) -> None:
        if not self.afresh and CALLING in self.table.state:
            self.table.note({CALLING: list(waiting) or None})

    def _call_next(self) -> None:
        if not self.waiting:
            self.ui.home()
            return
        self.seat = self.waiting.pop(0)
        pool, self.extra = self.table.state.get(REFLEXES.of(self.seat)) or (0, 0)
        self.sides, self.remembered = [DicePool(self.seat, pool)], True


def interrupted_call(ui: Shell) -> Round | None:
    """The call for initiative that was under way when the power went, if one was."""
    (verb, _, _), _ = ui.table.ledger.latest() or (("", None, []), False)
    able = _able(ui.table)
    waiting = [fighter for fighter in ui.table.state[CALLING] if fighter in able]
    return Round(ui, waiting) if waiting and verb == "initiative" else None


def _able(table: Table) -> list[int]:
    living = [seat for seat in table.present() if KILLED.of(seat) not in table.state]
    return living + order.EVERY_FOE
