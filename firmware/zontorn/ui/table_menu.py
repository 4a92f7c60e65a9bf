"""The menus that every game shares: the log, players, dice, campaigns and the device."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import actions
from zontorn.core.state import DICE_MODE, SESSION
from zontorn.core.table import DICE_MODES
from zontorn.keys import MENU
from zontorn.ui.menu import Menu, doing, marked
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def table_menu(ui: Shell) -> Menu:
    return Menu(
        ui,
        t("table.heading"),
        [
            (t("table.log"), lambda: _log(ui)),
            (t("table.players"), lambda: _players(ui)),
            (t("table.dice"), lambda: _dice_menu(ui)),
            (t("table.campaigns"), lambda: _campaigns(ui)),
            (t("table.loose"), lambda: _loose_dice(ui)),
            (t("table.device"), lambda: _device(ui)),
        ],
        {MENU: lambda: _key_help(ui)},
        t("table.key_help"),
    )


def next_session(ui: Shell) -> Flow[None]:
    from zontorn.ui.prompts import Note

    number = ui.table.state[SESSION] + 1
    text = t("table.session_text", number, len(ui.table.present()))
    yield from Note(ui, t("table.session"), text, t("common.roll_yes"))
    ui.act(actions.session)
    ui.home()


def _dice_menu(ui: Shell) -> Menu:
    chosen = ui.table.state[DICE_MODE]
    items: list[Item] = [
        (marked(mode == chosen, t("table." + mode)), doing(ui, actions.mode, mode))
        for mode in DICE_MODES
    ]
    fairness = (t("table.fairness"), lambda: _fairness(ui))
    return Menu(ui, t("table.dice"), items + [fairness])


def _log(ui: Shell) -> Step:
    from zontorn.ui.log import Log

    return Log(ui)


def _players(ui: Shell) -> Step:
    from zontorn.ui.players import players_menu

    return players_menu(ui)


def _campaigns(ui: Shell) -> Step:
    from zontorn.ui.campaigns import campaigns_menu

    return campaigns_menu(ui)


def _device(ui: Shell) -> Step:
    from zontorn.ui.device import device_menu

    return device_menu(ui)


def _fairness(ui: Shell) -> Step:
    from zontorn.ui.fairness import Fairness

    return Fairness(ui)


def _key_help(ui: Shell) -> Step:
    from zontorn.ui.key_help import KeyHelp

    return KeyHelp(ui)


def _loose_dice(ui: Shell) -> Flow[None]:
    from zontorn.ui.loose.die_choice import which_die

    ui.table.require_dice("no.free_chips")
    die = yield from which_die(ui, t("table.loose"))
    ui.open_afresh("zontorn.ui.loose.setup:loose_dice", die)
