"""The menus that every game shares: the log, players, dice, campaigns and the device."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.game import load
from zontorn.keys import MENU
from zontorn.ui.menu import Menu
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.ui.shell import Opener, Shell
    from zontorn.ui.types import Flow, Item, Step


def table_menu(ui: Shell) -> Menu:
    def opens(entry_point: str) -> Callable[[], Step]:
        return lambda: cast("Opener", load(entry_point))(ui)

    items: list[Item] = [
        (t("table.log"), opens("zontorn.ui.log:Log")),
        (t("table.players"), opens("zontorn.ui.players:players_menu")),
        (t("table.dice"), opens("zontorn.ui.table_dice:dice_menu")),
        (t("table.campaigns"), opens("zontorn.ui.campaigns:campaigns_menu")),
        (t("table.loose"), lambda: _loose_dice(ui)),
        (t("table.device"), opens("zontorn.ui.device:device_menu")),
    ]
    keys = {MENU: opens("zontorn.ui.key_help:KeyHelp")}
    return Menu(ui, t("table.heading"), items, keys, t("table.key_help"))


def _loose_dice(ui: Shell) -> Flow[None]:
    from zontorn.ui.loose.die_choice import which_die

    ui.table.require_dice("no.free_chips")
    die = yield from which_die(ui, t("table.loose"))
    ui.open_afresh("zontorn.ui.loose.builder:loose_dice", die)
