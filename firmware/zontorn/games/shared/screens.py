"""The home screen and the set-up of the games with Impuls keys and six rungs of difficulty."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from zontorn.core.actions import give
from zontorn.core.refusal import Refused
from zontorn.core.targets import check_bonus, check_target
from zontorn.games.shared.impuls import IMPULS
from zontorn.keys import BACK, DIGITS, IMP_DOWN, IMP_UP, STAKE, VS
from zontorn.ui.font import SMALL
from zontorn.ui.home import Home
from zontorn.ui.setup import SetUp
from zontorn.ui.texts import t
from zontorn.ui.widgets import percent

if TYPE_CHECKING:
    from typing import Protocol

    from zontorn.core.types import Entry, Json
    from zontorn.ui.canvas import Canvas
    from zontorn.ui.types import Step

    class AnyRoll(Protocol):
        @property
        def secret(self) -> int: ...

    class AnyPlan(Protocol):
        bonus: int


Roll = TypeVar("Roll", bound="AnyRoll")

BESIDE_TOTAL = 82  # pixels


class TargetHome(Home[Roll]):
    HELD = ("1", "2", "3", "4", "5", "6")
    NAMED: tuple[str, ...] = ("spend",)

    RUNGS: tuple[int, ...] = ()  # for a game to fill in

    def press(self, key: str) -> Step:
        if key not in (IMP_UP, IMP_DOWN):
            return super().press(key)
        if IMPULS not in self.table.state:
            raise Refused("no.impuls")
        self.ui.act(give, IMPULS, 1 if key == IMP_UP else -1)
        if self.ui.stack[-1] is not self:
            self.ui.message = self.news[0]
        return None

    def hint(self, key: str) -> str:
        roll = self.roll()
        shown = key == BACK or (roll and not (roll.secret and self.ui.discreet))
        return super().hint(key) if shown else ""

    def saved_in(self, facts: Json) -> Json:
        return facts[0]

    def is_secret(self, entry: Entry) -> bool:
        verb, facts, _ = entry
        return verb == "judge" and bool(self.unpack(self.saved_in(facts)).secret)

    def rung(self, digit: int) -> tuple[str, int]:
        return t(f"{self.table.game.folder:s}.rung_{digit:d}"), self.RUNGS[digit - 1]

    def rung_label(self, digit: int) -> str:
        return "{} {}".format(*self.rung(digit))

    def reached(self, total: int) -> str:
        """The verdict on a roll without a target."""
        digit = len([rung for rung in self.RUNGS if total >= rung])
        if not digit:
            return t("common.no_rung")
        name, _ = self.rung(digit)
        words = t("common.reaches", name)
        return words if SMALL.width(words) <= BESIDE_TOTAL else name


class TargetSetUp(SetUp):
    """A held digit makes its rung the target. That can also be any number, open or secret."""

    HELD = ("1", "2", "3", "4", "5", "6", VS)

    plan: AnyPlan  # the roller's, whose bonus the digits add to

    def __init__(self, home: TargetHome, seat: int) -> None:
        super().__init__(home.ui, seat)
        self.home = home
        self.target: int | None = None
        self.secret = False
        self.aiming = False  # digits go to the target, until VS

    def aim(self, target: int) -> None:
        check_target(target)
        self.target = target

    def begin_aiming(self) -> None:
        self.aim(self.target or 0)
        self.aiming = True

    def digit(self, value: int) -> None:
        if self.aiming:
            self.aim((self.target or 0) + value)
        else:
            check_bonus(self.plan.bonus + value)
            self.plan.bonus += value

    def press(self, key: str) -> Step:
        if key == VS and self.aiming:
            self.aiming = False
        elif key == STAKE and self.aiming:
            sign, self.sign = self.sign, 1
            self.digit(10 * sign)
        else:
            return super().press(key)
        return None

    def hint(self, key: str) -> str:
        if key == VS or (self.secret and self.ui.discreet):
            return ""
        return t("common.will_aim", self.home.rung_label(DIGITS[key]))

    def hold(self, key: str) -> Step:
        if key == VS:
            return self.press(key)
        self.aim(self.home.RUNGS[DIGITS[key] - 1])
        return None

    def shown_target(self, public: bool) -> int | None:
        return None if self.secret and (public or self.ui.discreet) else self.target

    def target_words(self, target: int | None) -> str:
        if target is None:
            return "▶" + t("common.target", "?") if self.aiming else t("common.hold_target")
        words = t("common.secret" if self.secret else "common.target", target)
        return "▶" + words if self.aiming else words

    def draw_foot(self, canvas: Canvas, hint: str = "") -> None:
        super().draw_foot(canvas, t("common.vs_bonus") if self.aiming else hint)


def outcome(success: bool | None) -> str:
    return t("common.success" if success else "common.failure")


def with_target(verdict: str, target: int) -> str:
    """As the players read it: "SUCCESS (10)"."""
    return f"{verdict:s} ({target:d})"


def with_margin(verdict: str, total: int, target: int) -> str:
    """As the GM reads it: "SUCCESS +3 (10)"."""
    return f"{verdict:s} {total - target:+d} ({target:d})"


def odds_words(chance: tuple[int, int] | None) -> str:
    return t("common.odds", percent(*chance)) if chance else ""
