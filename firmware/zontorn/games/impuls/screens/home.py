"""Impuls d20's home screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.games.impuls import actions, rules
from zontorn.games.impuls.rules import COLLECTION, Check, Damage, Group
from zontorn.games.impuls.screens import pools, result
from zontorn.games.impuls.screens.setup import CheckSetUp, DamageSetUp
from zontorn.games.shared.impuls import IMPULS
from zontorn.games.shared.screens import TargetHome
from zontorn.ui.texts import t
from zontorn.ui.widgets import BIG, BOLD, FOOT, counters, seat_keys

if TYPE_CHECKING:
    from zontorn.core.types import Entry
    from zontorn.games.impuls.rules import Numbers, SavedRoll
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.screen import Screen
    from zontorn.ui.setup import SetUp
    from zontorn.ui.types import Step


class ImpulsHome(TargetHome["Check | Damage | Group"]):
    RUNGS = rules.RUNGS

    rerolling = GM_SEAT  # whose dice in a group check ROLL was last armed with

    def unpack(self, saved: SavedRoll) -> Check | Damage | Group:
        return rules.unpack(saved)

    def set_up(self, seat: int) -> Step:
        return CheckSetUp(self, seat)

    def set_up_like(self, saved: SavedRoll) -> Screen:
        roll = rules.unpack(saved)
        if isinstance(roll, Check):
            return CheckSetUp(self, roll.seat).like(roll)
        if isinstance(roll, Damage):
            return DamageSetUp(self, roll.seat).like(roll)
        from zontorn.games.impuls.screens.group import GroupSetUp

        return GroupSetUp(self).like(roll)

    def menu(self, setup: SetUp | None = None) -> Step:
        from zontorn.games.impuls.screens.menu import main_menu

        return main_menu(self, setup)

    def judge(self, target: int) -> None:
        self.ui.act(actions.judge, target, None)

    def fix(self, seat: int | None, bonus: int | None) -> None:
        self.ui.act(actions.fix, 0, seat, bonus)

    def roller(self) -> int:
        roll = self.roll()
        if isinstance(roll, (Check, Damage)):
            return roll.seat
        return self.rerolling if self.armed else GM_SEAT

    def acted(self, entry: Entry) -> None:
        super().acted(entry)
        (verb, facts, _), roll = entry, self.roll()
        if isinstance(roll, Group) and verb in ("grouproll", "reroll", "reveal"):
            result.show_close_ups(self, roll, facts[1:] if facts else [])

    def roll_cue(self) -> str:
        roll = self.roll()
        kept = roll.kept() if isinstance(roll, Check) else 0
        return "good" if kept == 20 else "bad" if kept == 1 else "roll"

    def draw(self, canvas: Canvas) -> None:
        roll, progress = self.roll(), self._progress()
        if not roll:
            counts = [(t("common.impuls"), self.table.state[IMPULS])]
            if progress:
                count, goal = progress
                counts.append((t("impuls.towards", goal), count))
            counters(canvas, counts, BOLD)
            seat_keys(canvas, self.table, 3)
            self.draw_prompt(canvas)
            return
        targets = result.known_targets(roll, self.ui.discreet)
        row = FOOT - 1
        if isinstance(roll, Group):
            row = result.draw_group_for_gm(canvas, self.table, roll, bool(targets))
        else:
            result.draw_for_gm(canvas, self, roll, targets)
        lines = [] if self.news or self.armed or row == FOOT else [_advice(roll, targets)]
        lines.append(t("impuls.pool", self.table.state[IMPULS]))
        if progress:
            lines[-1] += "  " + t("impuls.progress", *progress)
        self.draw_foot(canvas, row, lines)

    def draw_news(self, canvas: Canvas) -> None:
        pools.draw_for_players(canvas, self.table, BIG)

    def draw_roll(self, canvas: Canvas) -> None:
        roll = self.open_roll()
        if isinstance(roll, Group):
            result.draw_group_for_players(canvas, self.table, roll, list(range(len(roll.bonuses))))
        else:
            result.draw_for_players(canvas, self, roll)

    def _progress(self) -> tuple[int, int] | None:
        """Successes so far and the next threshold. For the GM alone: it tells of secret targets."""
        if self.ui.discreet or not self.table.state.get(COLLECTION):
            return None
        count, thresholds = rules.collected(self.table.state)
        return count, ([goal for goal in thresholds if goal > count] or thresholds[-1:])[0]


def _advice(roll: Check | Damage | Group, targets: Numbers) -> str:
    if isinstance(roll, Damage):
        return t("impuls.take_damage")
    if not targets:
        return t("common.hold_target")
    return t("impuls.after_group" if isinstance(roll, Group) else "impuls.after_check")
