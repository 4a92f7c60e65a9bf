"""Free dice's home screen and set-up. Home shows the last roll, or the counters and saved rolls."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn import memory
from zontorn.core.actions import give
from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.core.usual import rolls_of
from zontorn.games.free import COUNTERS, SAVED_ROLLS, actions
from zontorn.games.free.screens import counters
from zontorn.keys import AWARD, DIGITS, GM, IMP_DOWN, IMP_UP, MENU, STAKE, VS
from zontorn.notation import recall, unpack
from zontorn.notation.dice import Group
from zontorn.notation.formula import Formula
from zontorn.ui.canvas import WIDTH, Canvas
from zontorn.ui.font import MEDIUM, SMALL
from zontorn.ui.home import Home
from zontorn.ui.loose import spelt
from zontorn.ui.loose.builder import Builder
from zontorn.ui.loose.result import Result
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, SHORT_NAME, who

if TYPE_CHECKING:
    from zontorn.core.types import Entry
    from zontorn.notation.types import Throw
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step

WIDEST_COUNT = 28  # pixels: four narrow digits
FIRST, SECOND = COUNTERS
COUNTER_KEYS = {IMP_UP: (FIRST, 1), IMP_DOWN: (FIRST, -1), AWARD: (SECOND, 1), STAKE: (SECOND, -1)}


class FreeHome(Home[Result]):
    CHIPS_ONLY = "no.free_chips"

    def __init__(self, ui: Shell) -> None:
        with memory.Briefly():  # the grammar is not needed again until a roll is saved
            super().__init__(ui)
            self._read_saved_rolls()
        self.overview = True  # the saved rolls are shown instead of the last roll

    def _read_saved_rolls(self) -> None:
        self._saved = self.table.state[SAVED_ROLLS]
        self.formulas = [recall(notation) for notation, _ in self._saved]

    def unpack(self, saved: Throw) -> Result:
        return Result(self.table, saved)

    def set_up_like(self, saved: Throw) -> FreeSetUp:
        formula, _, _, seat, name, secret = unpack(saved)
        is_here = seat == GM_SEAT or seat in self.table.present()
        setup = FreeSetUp(self.ui, formula, name, seat if is_here else None)
        setup.secret = secret
        return setup

    def is_secret(self, entry: Entry) -> bool:
        verb, facts, _ = entry
        return verb == "judge" and unpack(facts)[-1]

    def new_roll(self) -> Flow[Step]:
        from zontorn.ui.loose.die_choice import which_die

        self.table.require_dice(self.CHIPS_ONLY)
        die = yield from which_die(self.ui, t("loose.which_die"))
        return FreeSetUp(self.ui, Formula([Group(1, *die)]).check(), "")

    def fix(self, seat: int | None, bonus: int | None) -> None:
        self.ui.act(actions.fix, seat, bonus)
        self.ui.home()

    def fixes(self) -> list[Item]:
        from zontorn.games.free.screens.menus import fixes

        return fixes(self)

    def menu(self) -> Step:
        from zontorn.games.free.screens.menus import home_items

        return self.menu_of(t("game.free"), home_items(self), None)

    def menu_of(self, heading: str, items: list[Item], setup: Builder | None) -> Step:
        from zontorn.ui.menu import Menu

        def more() -> Step:
            from zontorn.games.free.screens import menus

            return menus.more(self, setup)

        items.append((t("menu.more"), more))
        return Menu(self.ui, heading, items, {MENU: self.again}, t("menu.again"))

    def press(self, key: str) -> Step:
        if key in DIGITS:
            self.table.require_dice(self.CHIPS_ONLY)
            _, name = self._saved[DIGITS[key] - 1]
            return FreeSetUp(self.ui, self.formulas[DIGITS[key] - 1].copy(), name)
        if key == GM:
            return self.new_roll()
        if key in COUNTER_KEYS:
            pool, change = COUNTER_KEYS[key]
            if pool not in [shown for _, shown in self.table.game.pools(self.table)]:
                raise Refused("no.free_hidden")
            self.ui.act(give, pool, change)
        elif key == VS:
            result = self.open_roll()
            if not self.overview:
                result.turn_page()
            self.overview, self.news = False, []
        else:
            return super().press(key)
        return None

    def can_hold(self, key: str) -> bool:
        """A held digit is a seat, for a player who has usual rolls."""
        return bool(rolls_of(self.table, DIGITS[key])) if key in DIGITS else super().can_hold(key)

    def hint(self, key: str) -> str:
        if key in DIGITS:
            return t("free.will_fetch", who(self.table, DIGITS[key], SHORT_NAME))
        return super().hint(key)

    def hold(self, key: str) -> Step:
        return self._usual_roll(DIGITS[key]) if key in DIGITS else super().hold(key)

    def _usual_roll(self, seat: int) -> Flow[Step]:
        self.table.require_present(seat)
        self.table.require_dice(self.CHIPS_ONLY)
        rolls, index = rolls_of(self.table, seat), 0
        if len(rolls) > 1:
            from zontorn.games.free.screens.menus import which_roll

            index = yield from which_roll(self.ui, who(self.table, seat, WIDTH - 4), rolls)
        notation, name = rolls[index]
        return FreeSetUp(self.ui, recall(notation), name, seat)

    def back(self) -> None:
        super().back()
        self.overview = True

    def acted(self, entry: Entry) -> None:
        super().acted(entry)
        verb, _, _ = entry
        if verb in ("roll", "fix", "judge", "save", "counters"):
            self.overview = verb in ("save", "counters")
        if self._saved is not self.table.state[SAVED_ROLLS]:
            self._read_saved_rolls()

    def roll_cue(self) -> str:
        return self.open_roll().cue()

    def draw(self, canvas: Canvas) -> None:
        result = None if self.overview else self.roll()
        if result:
            result.draw(canvas, self.ui.discreet)
            self.draw_foot(canvas, FOOT, [result.paging() or self._counts()])
        else:
            self._draw_overview(canvas)
            self.draw_foot(canvas, FOOT - 1, [t("free.pick"), t("common.hold_menu")])

    def draw_rest(self, canvas: Canvas) -> None:
        if self.roll() and not self.table.game.pools(self.table):
            self.draw_roll(canvas)
        else:
            counters.draw_pools(canvas, self.table)

    def draw_news(self, canvas: Canvas) -> None:
        counters.draw_counters(canvas, self.table, BIG)

    def draw_roll(self, canvas: Canvas) -> None:
        self.open_roll().draw_public(canvas)

    def _draw_overview(self, canvas: Canvas) -> None:
        columns = counters.columns(self.table)
        for name, pool, x, width in columns:
            count, cap = str(self.table.state[pool]), self.table.game.cap(self.table, pool)
            digits = min(MEDIUM.width(count), WIDEST_COUNT)
            room = width - digits - 5
            canvas.text(SMALL.clip(name, room - 4), 0, x, room, inverse=True)
            canvas.text(count, 0, x + room + 2, digits, BOLD)
            if cap:
                canvas.text(f"/{cap}", 1, x, room)
            canvas.text("IMP+ IMP-" if pool == FIRST else "AWARD STAKE", 2, x, width)
        top, step = (3, 1) if columns else (0, 2)
        for index, (notation, name) in enumerate(self._saved):
            row, left = top + index % 3 * step, index // 3 * WIDTH // 2 + 1
            x = canvas.tag("123456"[index], row, left) + 3
            canvas.text(SMALL.clip(name or spelt(notation), left + WIDTH // 2 - 2 - x), row, x)

    def _counts(self) -> str:
        counts = []
        for name, pool in self.table.game.pools(self.table):
            count = " " + str(self.table.state[pool])
            counts.append(SMALL.clip(name, WIDTH // 2 - 8 - SMALL.width(count)) + count)
        return "   ".join(counts)


class FreeSetUp(Builder):
    """It can also save the roll."""

    def menu(self) -> Step:
        from zontorn.ui.loose.choices import menu_items

        return cast("FreeHome", self.ui.base).menu_of(*menu_items(self), self)

    def award(self, sign: int) -> Flow[None]:
        from zontorn.games.free.screens.menus import save_roll

        return save_roll(self.ui, self.shown(True), self.name, self.roller)

    def throw(self) -> Flow[None]:
        self.table.require_dice(FreeHome.CHIPS_ONLY)
        yield from self.ui.throw(actions.roll, self.formula, self.roller, self.name, self.secret)

    def aside(self) -> str:
        return t("free.award_saves")
