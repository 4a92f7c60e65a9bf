"""Impuls d20 under MENU 6."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.games.impuls import actions
from zontorn.games.impuls.screens.setup import CheckSetUp, DamageSetUp
from zontorn.games.shared.more import ask_target, exact_target, secret_target, usual_item
from zontorn.games.shared.screens import TargetSetUp
from zontorn.ui.menu import Menu, doing, table_item
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.games.impuls.screens.home import ImpulsHome
    from zontorn.ui.setup import SetUp
    from zontorn.ui.types import Flow, Item, Step


def more_menu(
    home: ImpulsHome, setup: SetUp | None, damage: Callable[[], Step], story: Callable[[], Step]
) -> Menu:
    ui = home.ui
    items: list[Item] = [
        (t("impuls.roll_damage"), damage),
        (t("menu.secret"), lambda: secret_target(home, _aimed(setup), actions.judge)),
        (t("menu.exact"), lambda: exact_target(home, _aimed(setup), actions.judge)),
        (t("impuls.halve"), doing(ui, actions.halve)),
        (t("impuls.story"), story),
        table_item(ui),
        (t("impuls.another"), lambda: _another_target(home, setup)),
    ]
    if isinstance(setup, (CheckSetUp, DamageSetUp)) and setup.seat:
        items.append(usual_item(ui, setup.seat, setup.as_usual()))
    return Menu(ui, t("menu.more_title"), items)


def _aimed(setup: SetUp | None) -> TargetSetUp | None:
    if setup is None or isinstance(setup, TargetSetUp):
        return setup
    raise Refused("no.check")


def _another_target(home: ImpulsHome, setup: SetUp | None) -> Flow[None]:
    if isinstance(setup, CheckSetUp):
        setup.another_target()
        return
    if setup:
        raise Refused("no.check")
    home.table.check(actions.judge, 0, None, True)
    target = yield from ask_target(home, t("impuls.another"))
    home.ui.act(actions.judge, target, None, True)
