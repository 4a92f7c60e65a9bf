"""Setting up a Version Noll roll: one side or two, with helpers, and the odds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.actions import give
from zontorn.core.refusal import Refused
from zontorn.core.state import DICE_MODE
from zontorn.core.table import GM_SEAT
from zontorn.core.usual import rolls_of
from zontorn.games.noll import actions, odds
from zontorn.games.noll.rules import ZONE, Plan, Roll
from zontorn.games.noll.screens.result import naming
from zontorn.games.shared.screens import TargetSetUp, odds_words
from zontorn.keys import GM, VS
from zontorn.ui.canvas import CENTRE, WIDTH, Canvas
from zontorn.ui.dice import PLAIN, SOLID, dice_and_bonus
from zontorn.ui.font import NARROW, SMALL
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, percent, signed, spread, who

if TYPE_CHECKING:
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.ui.types import Flow, Step


class NollSetUp(TargetSetUp):
    home: NollHome
    plan: Plan

    def __init__(self, home: NollHome, seat: int) -> None:
        super().__init__(home, seat)
        self.plans = [Plan(seat)]
        self.plan = self.plans[0]  # the side that digits go to
        self.staking = self.plan.stakes[0]  # [seat, zone dice]: whom STAKE goes to
        self.even = False
        self.hidden = False  # the players' display keeps the stakes back until the throw
        self._fetched = 0  # of the usual rolls

    def like(self, roll: Roll) -> NollSetUp:
        self.plans = [Plan(side.seat(), bonus=side.bonus) for side in roll.sides]
        for plan, side in zip(self.plans, roll.sides):
            plan.stakes = [[stake.seat, len(stake.faces)] for stake in side.stakes]
        self.target, self.secret, self.even = roll.target, bool(roll.secret), bool(roll.even)
        self._turn_to(self.plans[0])
        return self

    def menu(self) -> Step:
        return self.home.menu(self)

    def press(self, key: str) -> Step:
        if key != GM:
            return super().press(key)
        self.sign = 1
        if usual := self._next_usual():
            self.plan.bonus, self.staking[1] = usual
            self._fetched += 1
            return None
        from zontorn.games.noll.screens.partners import ask_helper

        return ask_helper(self)

    def aim(self, target: int) -> None:
        if self.contested():
            raise Refused("no.target_opposed")
        super().aim(target)

    def stake(self, sign: int) -> None:
        before = self.staking[1]
        self.staking[1] = max(before + sign, 0)
        try:
            self.check(self.plans)
        except Refused:
            if sign > 0:  # less is always allowed, as after setting up a roll that is now too dear
                self.staking[1] = before
                raise

    def award(self, sign: int) -> None:
        ui, pool, plan = self.ui, ZONE[self.staking[0]], self.plan
        if plan.bonus or plan.stakes != [[self.seat, 0]] or self.contested() or self.target:
            ui.act(give, pool, sign)  # a roll is on its way
            ui.message = "\n".join(self.home.news)
        else:
            self.home.give_award(lambda: ui.act(give, pool, sign))

    def versus(self) -> Step:
        if self.staking is not self.plan.stakes[0]:
            self._turn_to(self.plan)
        elif len(self.plans) == 2:
            self._turn_to(self._other())
        elif self.seat == GM_SEAT:
            return self.hold(VS)
        else:
            self.oppose(GM_SEAT)
        return None

    def hint(self, key: str) -> str:
        return t("noll.will_ask") if key == VS else super().hint(key)

    def hold(self, key: str) -> Step:
        if key != VS:
            return super().hold(key)
        from zontorn.games.noll.screens.partners import ask_opponent

        return ask_opponent(self)

    def contested(self) -> bool:
        return len(self.plans) == 2

    def throw(self) -> Flow[None]:
        if self.table.state[DICE_MODE] == "chips":
            self.ui.act(actions.stake, self.plans)
        else:
            yield from self.ui.throw(actions.roll, self.plans, self.target, self.secret, self.even)

    def draw(self, canvas: Canvas) -> None:
        seat, zone = self.staking
        helping = self.staking is not self.plan.stakes[0]
        has = self.table.state[ZONE[seat]]
        left = has - zone if zone <= has else "✗"  # a roll set up again may have become too dear
        aside = t("noll.zone_after", has, left) if zone else t("noll.zone", has)
        self.draw_head(canvas, aside, seat)
        _draw_plan(canvas, self.plan, 2, 2)
        if helping:
            canvas.text(naming(self.table, self.plan.seat(), WIDTH, SMALL, t("noll.helps")), 4)
        elif len(self.plan.stakes) > 1:
            canvas.text(t("noll.helpers", len(self.plan.stakes) - 1), 4)
        else:
            hint = "" if self.contested() else t("noll.vs_opposes")
            spread(canvas, 4, t("noll.stake_adds"), hint)
        chance = odds_words(self.chance())
        spread(canvas, 5, self.opposition(WIDTH - 3 - SMALL.width(chance)), chance)
        risk = t("noll.risk", percent(*odds.backlash(self.plan.zone()))) if self.plan.zone() else ""
        hint = "usual.hint" if self._next_usual() else "noll.gm_helper"
        spread(canvas, 6, risk, t("noll.no_active" if self.even else hint))
        hint = "noll.vs_roller" if helping else "noll.vs_side" if len(self.plans) == 2 else ""
        self.draw_foot(canvas, hint and t(hint))

    def draw_public(self, canvas: Canvas) -> bool:
        for index, plan in enumerate(self.plans):
            name = who(self.table, plan.seat(), WIDTH - 4, NARROW)
            canvas.text(name, 4 * index, font=BOLD, inverse=True)
            if self.hidden:
                canvas.text("?", 4 * index + 2, font=BOLD, align=CENTRE)
            else:
                _draw_plan(canvas, plan, 4 * index + 2, 2 if len(self.plans) == 2 else 4)
        target = self.shown_target(public=True)
        if target is not None:
            canvas.text(t("common.target", target), 6, font=BOLD, align=CENTRE)
        return True

    def check(self, plans: list[Plan]) -> None:
        self.table.check(actions.stake, plans)

    def oppose(self, seat: int) -> None:
        plans = [self.plans[0], Plan(seat)]
        self.check(plans)
        self.plans = plans
        self.target, self.secret, self.aiming = None, False, False
        self._turn_to(plans[1])

    def opposition(self, room: int) -> str:
        if len(self.plans) == 1:
            return self.target_words(self.shown_target(public=False))
        other = self._other()
        stake = signed(other.flat()) + "●" * min(other.zone(), 3)
        return naming(self.table, other.seat(), room, SMALL, t("noll.versus"), stake)

    def chance(self) -> tuple[int, int] | None:
        zone, flat = self.plan.zone(), self.plan.flat()
        if len(self.plans) == 2:
            wins_ties = self.plan is self.plans[0] and not self.even
            return odds.victory(zone, flat, self._other().zone(), self._other().flat(), wins_ties)
        target = self.shown_target(public=False)
        return None if target is None else odds.success(zone, flat, target)

    def _turn_to(self, plan: Plan) -> None:
        self.plan, self.staking, self._fetched = plan, plan.stakes[0], 0

    def _next_usual(self) -> list[int] | None:
        """Its bonus and zone dice. Once anything has been keyed in, GM asks for a helper."""
        seat, zone = self.staking
        rolls, at = rolls_of(self.table, seat), self._fetched
        if at >= len(rolls) or len(self.plan.stakes) > 1:
            return None
        as_fetched = rolls[at - 1] if at else [0, 0]
        return rolls[at] if [self.plan.bonus, zone] == as_fetched else None

    def _other(self) -> Plan:
        return self.plans[self.plan is self.plans[0]]


def _draw_plan(canvas: Canvas, plan: Plan, row: int, rows: int) -> None:
    dice = [(0, 6, PLAIN)] * 2 + [(0, 6, SOLID)] * plan.zone()
    dice_and_bonus(canvas, dice, plan.flat(), row, rows)
