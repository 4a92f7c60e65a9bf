"""What these games share under MENU 6: a secret or an exact target, and usual rolls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.targets import LARGEST_BONUS, LARGEST_TARGET
from zontorn.core.usual import keep_usual, rolls_of, toggled
from zontorn.keys import ROLL
from zontorn.ui.menu import ListPrompt
from zontorn.ui.prompts import NumberPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.core.table import Table
    from zontorn.games.shared.screens import TargetHome, TargetSetUp
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item

    Judge = Callable[[Table, int | None, bool | None], object]  # the target and its secrecy

REVEAL = -1


def secret_target(home: TargetHome, setup: TargetSetUp | None, judge: Judge) -> Flow[None]:
    """The rung is chosen here, so that it is never on the players' display for a moment."""
    if not setup:
        home.table.check(judge, 0, True)
    labels = [home.rung_label(digit) for digit in range(1, 7)]
    choice = ListPrompt(home.ui, t("menu.secret"), labels)
    if not setup and home.open_roll().secret:
        choice.keys[ROLL], choice.foot = REVEAL, t("menu.roll_reveals")
    if (rung := (yield from choice)) == REVEAL:
        home.ui.act(judge, None, False)
        return
    target = home.RUNGS[rung]
    if setup:
        setup.aim(target)
        setup.secret = True
    else:
        home.ui.act(judge, target, True)


def exact_target(home: TargetHome, setup: TargetSetUp | None, judge: Judge) -> Flow[None]:
    if setup:
        setup.begin_aiming()
    else:
        home.table.check(judge, 0, False)
        home.ui.act(judge, (yield from ask_target(home, t("menu.exact"))), None)


def ask_target(home: TargetHome, heading: str) -> NumberPrompt:
    """For the open roll, which keeps a secret target secret."""
    question = NumberPrompt(home.ui, heading, -LARGEST_BONUS, LARGEST_TARGET)
    question.secret = bool(home.open_roll().secret)
    return question


def usual_item(ui: Shell, seat: int, roll: list[int]) -> Item:
    """Keeps this set-up as one of the seat's usual rolls, or forgets it if it is one."""

    def change() -> None:
        ui.act(keep_usual, seat, toggled(ui.table, seat, roll))
        ui.message = ui.base.news[0]

    return t("usual.forget" if roll in rolls_of(ui.table, seat) else "usual.keep"), change
