"""High Science Fiction's menus. What they lead to is large, and so is loaded only if chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.usual import keep_usual, rolls_of, toggled
from zontorn.games.highscifi import actions
from zontorn.games.highscifi.rules import DIVING, HACK, MOST_DICE
from zontorn.games.highscifi.screens.setup import PoolSetUp, active_setup
from zontorn.keys import MENU
from zontorn.ui.menu import Menu, more_menu
from zontorn.ui.prompts import Correction, SeatChoice
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.highscifi.screens.home import SciFiHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def first_menu(home: SciFiHome, setup: PoolSetUp | None) -> Menu:
    ui, seat = home.ui, setup.sides[setup.at].seat if setup else None
    items: list[Item] = [
        (t("scifi_menu.defence"), lambda: _defence(ui, setup))
        if setup
        else (t("scifi_menu.damage"), home.damage),
        (t("scifi_menu.fight"), home.own_fight),
        (t("scifi_menu.hack"), lambda: _hack(ui, setup)),
        (t("menu.fix_seat"), home.fix_seat),
        (t("scifi_menu.wounds"), lambda: _wounds(ui, seat)),
        (t("menu.more"), lambda: _more(ui, setup, seat)),
    ]
    return Menu(ui, t("game.highscifi"), items, {MENU: home.again}, t("menu.again"))


def _more(ui: Shell, setup: PoolSetUp | None, seat: int | None) -> Menu:
    items: list[Item] = [
        (t("scifi_menu.dive"), lambda: _dive(ui, seat)),
        _usual_item(setup) if setup and seat else (t("scifi_menu.minor"), lambda: _minor(ui)),
        (t("scifi_menu.system"), lambda: _system(ui, setup)),
        (t("scifi_menu.need"), lambda: _need(ui, setup)),
    ]
    return more_menu(ui, items)


def _usual_item(setup: PoolSetUp) -> Item:
    pool, roll = setup.sides[setup.at], setup.as_usual()

    def change() -> None:
        actions.check_side(pool.side())
        setup.ui.act(keep_usual, pool.seat, toggled(setup.table, pool.seat, roll))

    return t("usual.forget" if roll in rolls_of(setup.table, pool.seat) else "usual.keep"), change


def _need(ui: Shell, setup: PoolSetUp | None) -> Flow[None]:
    active = active_setup(setup)
    question = Correction(ui, t("scifi_menu.need"), 0, MOST_DICE, active.need or 0)
    active.need = (yield from question) or None


def _dive(ui: Shell, seat: int | None) -> Flow[None]:
    if seat is None:
        seat = yield from SeatChoice(ui, t("scifi_menu.dive"), gm=True)
    ui.act(actions.dive, seat, DIVING.of(seat) not in ui.table.state)


def _defence(ui: Shell, setup: PoolSetUp) -> Step:
    from zontorn.games.highscifi.screens.damage import defence

    return defence(ui, setup)


def _minor(ui: Shell) -> None:
    from zontorn.games.highscifi.harm import minor

    ui.act(minor)
    ui.home()


def _hack(ui: Shell, setup: PoolSetUp | None) -> Step:
    from zontorn.games.highscifi.screens.hacking import hack

    return hack(ui, setup, HACK)


def _system(ui: Shell, setup: PoolSetUp | None) -> Step:
    from zontorn.games.highscifi.screens.hacking import system_menu

    return system_menu(ui, setup)


def _wounds(ui: Shell, seat: int | None) -> Step:
    from zontorn.games.highscifi.screens.wounds import wounds_menu

    return wounds_menu(ui, seat)
