"""Setting up a d20 check, or damage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused, within
from zontorn.core.targets import check_bonus
from zontorn.core.usual import rolls_of
from zontorn.games.impuls import actions, rules
from zontorn.games.impuls.screens.result import listed
from zontorn.games.shared.screens import TargetSetUp, odds_words
from zontorn.keys import GM
from zontorn.ui.canvas import CENTRE, Canvas
from zontorn.ui.dice import PLAIN, dice_and_bonus
from zontorn.ui.setup import SetUp, throw_or_refuse
from zontorn.ui.texts import t
from zontorn.ui.widgets import BOLD, spread

if TYPE_CHECKING:
    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.types import Flow, Step


class CheckSetUp(TargetSetUp):
    home: ImpulsHome
    plan: rules.Check

    def __init__(self, home: ImpulsHome, seat: int) -> None:
        super().__init__(home, seat)
        self.plan = rules.Check(seat, 0, 0, [], False)
        self.earlier: list[int] = []  # targets before the one being set
        self._fetched = 0  # of the usual rolls

    def like(self, check: rules.Check) -> CheckSetUp:
        self.plan.bonus, self.plan.edge = check.bonus, check.edge + check.retried
        self.secret = check.secret
        if check.targets:
            *self.earlier, self.target = check.targets
        return self

    def menu(self) -> Step:
        return self.home.menu(self)

    def press(self, key: str) -> Step:
        return self.next_usual() if key == GM else super().press(key)

    def next_usual(self) -> Step:
        """A check's is its bonus and edge, and that of damage its bonus, dice and sides."""
        rolls = rolls_of(self.table, self.seat)
        if not rolls:
            raise Refused("usual.none")
        usual = rolls[self._fetched % len(rolls)]
        self._fetched, self.sign, self.aiming = self._fetched + 1, 1, False
        self.ui.home()
        if len(usual) == 2:
            self.plan.bonus, self.plan.edge = usual
            return self
        damage = DamageSetUp(self.home, self.seat)
        damage.bonus, damage.count, damage.sides = usual
        damage.check = self
        return damage

    def as_usual(self) -> list[int]:
        return [self.plan.bonus, self.plan.edge]

    def stake(self, sign: int) -> None:
        actions.check_edge(self.plan.edge + sign)
        self.plan.edge += sign

    def versus(self) -> None:
        self.begin_aiming()

    def award(self, sign: int) -> Step:
        from zontorn.games.impuls.screens.story import sheet

        self.table.require_player(self.seat)
        if not (self.plan.bonus or self.plan.edge or self.targets()):
            self.ui.home()  # no roll was meant
        return sheet(self.ui, self.seat)

    def another_target(self) -> None:
        within(len(self.targets()) + 1, 0, rules.MOST_TARGETS, "no.targets")
        self.earlier, self.target = self.targets(), 0
        self.aiming = True

    def targets(self) -> list[int]:
        return [] if self.target is None else self.earlier + [self.target]

    def throw(self) -> Flow[None]:
        check = self.seat, self.plan.bonus, self.plan.edge, self.targets(), self.secret
        return throw_or_refuse(self.ui, actions.roll, *check)

    def draw(self, canvas: Canvas) -> None:
        self.draw_head(canvas, t("usual.hint") * bool(rolls_of(self.table, self.seat)))
        self._draw_dice(canvas)
        canvas.text(edge_words(self.plan.edge) if self.plan.edge else t("impuls.stake_edge"), 4)
        target = self.shown_target(public=False)
        chance = None if target is None else rules.odds(self.plan.bonus, self.plan.edge, target)
        spread(canvas, 5, self.target_words(target), odds_words(chance))
        if target is not None and self.earlier:
            canvas.text(t("impuls.also", listed(self.earlier)), 6)
        else:
            canvas.text(t("common.digits_add" if self.aiming else "impuls.vs_target"), 6)
        self.draw_foot(canvas)

    def draw_public(self, canvas: Canvas) -> bool:
        self.draw_head(canvas)
        self._draw_dice(canvas)
        if self.plan.edge:
            canvas.text(edge_words(self.plan.edge), 4, font=BOLD, align=CENTRE)
        if self.shown_target(public=True) is not None:
            canvas.text(t("common.target", listed(self.targets())), 6, font=BOLD, align=CENTRE)
        return True

    def _draw_dice(self, canvas: Canvas) -> None:
        dice_and_bonus(canvas, [(0, 20, PLAIN)] * (abs(self.plan.edge) + 1), self.plan.bonus, 2, 2)


class DamageSetUp(SetUp):
    """STAKE adds a die, and digits add to the bonus."""

    def __init__(self, home: ImpulsHome, seat: int, sides: int = 6) -> None:
        super().__init__(home.ui, seat)
        self.home = home
        self.count, self.sides, self.bonus = 1, sides, 0
        self.check = CheckSetUp(home, seat)  # it knows which usual roll comes next

    def like(self, damage: rules.Damage) -> DamageSetUp:
        self.count, self.sides, self.bonus = len(damage.faces), damage.sides, damage.bonus
        return self

    def menu(self) -> Step:
        return self.home.menu(self)

    def press(self, key: str) -> Step:
        return self.check.next_usual() if key == GM else super().press(key)

    def as_usual(self) -> list[int]:
        return [self.bonus, self.count, self.sides]

    def digit(self, value: int) -> None:
        check_bonus(self.bonus + value)
        self.bonus += value

    def stake(self, sign: int) -> None:
        actions.check_dice(self.count + sign, self.sides)
        self.count += sign

    def throw(self) -> Flow[None]:
        dice = self.seat, self.count, self.sides, self.bonus
        return throw_or_refuse(self.ui, actions.damage, *dice)

    def draw(self, canvas: Canvas) -> None:
        self.draw_public(canvas)
        canvas.text(t("impuls.stake_adds"), 6)
        self.draw_foot(canvas, t("impuls.digits_bonus"))

    def draw_public(self, canvas: Canvas) -> bool:
        self.draw_head(canvas)
        dice_and_bonus(canvas, [(0, self.sides, PLAIN)] * self.count, self.bonus, 2, 2)
        words = f"{t('impuls.damage')} {self.count}{t('impuls.die', self.sides)}"
        canvas.text(words, 4, font=BOLD, align=CENTRE)
        return True


def edge_words(edge: int) -> str:
    return t("impuls.advantage" if edge > 0 else "impuls.disadvantage", abs(edge))
