"""Impuls d20 under MENU."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import SECRET_ROLL
from zontorn.games.impuls import actions
from zontorn.games.impuls.rules import DAMAGE_DICE, Group
from zontorn.games.impuls.screens.setup import CheckSetUp, DamageSetUp
from zontorn.games.shared.menu import first_menu, fix_menu
from zontorn.keys import STAKE
from zontorn.ui.menu import ListPrompt, Menu
from zontorn.ui.texts import t
from zontorn.ui.widgets import signed, who

if TYPE_CHECKING:
    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.setup import SetUp
    from zontorn.ui.types import Flow, Step

NAME_WIDTH = 80  # pixels


def main_menu(home: ImpulsHome, setup: SetUp | None) -> Menu:
    def group() -> Step:
        from zontorn.games.impuls.screens.group import group_check

        return group_check(home)

    def more() -> Step:
        from zontorn.games.impuls.screens.more import more_menu

        return more_menu(home, setup, damage, story)

    def story() -> Step:
        from zontorn.games.impuls.screens.story import story_menu

        return story_menu(home.ui)

    def damage() -> Step:
        return _damage(home, setup)

    menu = first_menu(
        home,
        (t("impuls.retry"), lambda: _retry(home, setup)),
        (t("impuls.group"), group),
        more,
        story,
        lambda: fix_menu(home, actions.open_roll(home.table).bonus),
        lambda words, payer: _arm_reroll(home, words, payer),
    )
    menu.shortcuts[STAKE] = damage
    return menu


def _damage(home: ImpulsHome, setup: SetUp | None) -> Flow[Step]:
    """The damage is the set-up's seat's, or else that of whoever rolled last."""
    ui, seat = home.ui, setup.seat if setup else home.roller()
    ui.table.require_dice(home.CHIPS_ONLY)
    ui.table.require_present(seat)
    labels = [t("impuls.die", sides) for sides in DAMAGE_DICE]
    sides = DAMAGE_DICE[(yield from ListPrompt(ui, t("impuls.which_die"), labels))]
    ui.home()
    home.armed = None
    return DamageSetUp(home, seat, sides)


def _retry(home: ImpulsHome, setup: SetUp | None) -> None:
    table = home.table
    home.ui.home()
    table.check(actions.retry, None, None)
    check = setup.plan if isinstance(setup, CheckSetUp) else actions.open_roll(table)
    words = t("impuls.armed_retry", who(table, check.seat, NAME_WIDTH), signed(check.bonus))
    home.arm(words, actions.retry, check.seat, check.bonus)
    table.hide_next |= SECRET_ROLL in table.state  # a second try would tell of the first


def _arm_reroll(home: ImpulsHome, words: str, payer: str) -> Step:
    roll = home.roll()
    if isinstance(roll, Group):
        from zontorn.games.impuls.screens.group import arm_reroll

        return arm_reroll(home, words, payer, roll)
    home.arm(words, actions.reroll, payer)
    return None
