"""High Science Fiction's menus. What they lead to is large, and so is loaded only if chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.core.table import GM_SEAT
from zontorn.core.usual import keep_usual, rolls_of, toggled
from zontorn.games.highscifi import actions, rules
from zontorn.games.highscifi.screens.setup import PoolSetUp
from zontorn.keys import MENU
from zontorn.ui.menu import Menu
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.highscifi.screens.home import SciFiHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def first_menu(home: SciFiHome, setup: PoolSetUp | None) -> Menu:
    ui, seat = home.ui, setup.pool.seat if setup else None
    items: list[Item] = [
        (t("scifi_menu.defence"), lambda: _defence(ui, setup))
        if setup
        else (t("scifi_menu.damage"), home.damage),
        (t("scifi_menu.fight"), home.own_fight),
        (t("scifi_menu.hack"), lambda: _hack(ui, setup, rules.HACK)),
        (t("menu.fix_seat"), home.fix_seat),
        (t("scifi_menu.wounds"), lambda: _wounds(ui, seat)),
        (t("menu.more"), lambda: _more(ui, setup, seat)),
    ]
    return Menu(ui, t("game.highscifi"), items, {MENU: home.again}, t("menu.again"))


def _more(ui: Shell, setup: PoolSetUp | None, seat: int | None) -> Menu:
    from zontorn.ui.more import more_menu

    items: list[Item] = [
        (t("scifi_menu.dive"), lambda: _dive(ui, seat)),
        _usual_item(setup) if setup and seat else (t("scifi_menu.minor"), lambda: _minor(ui)),
        (t("scifi_menu.system"), lambda: _system(ui, setup)),
        (t("scifi_menu.need"), lambda: _need(ui, setup)),
    ]
    return more_menu(ui, items)


def _wounds(ui: Shell, seat: int | None) -> Menu:
    from zontorn.games.highscifi.screens.dialogues import edit, rest, survival

    items: list[Item] = [
        (t("scifi_menu.hurt"), lambda: edit(ui, "hurt", seat or None)),
        (t("scifi_menu.gear"), lambda: edit(ui, "gear", seat)),
        (t("scifi_menu.lethal"), lambda: survival(ui, seat, wounded=True)),
        (t("scifi_menu.survive"), lambda: survival(ui, seat, wounded=False)),
        (t("scifi_menu.rest"), lambda: rest(ui, seat)),
    ]
    return Menu(ui, t("scifi_menu.wounds"), items)


def _system(ui: Shell, setup: PoolSetUp | None) -> Menu:
    from zontorn.games.highscifi.screens.dialogues import log_off, response

    items: list[Item] = [
        (t("scifi_menu.response"), lambda: response(ui)),
        (t("scifi_menu.cyberfight"), lambda: _hack(ui, setup, rules.CYBERFIGHT)),
        (t("scifi_menu.logoff"), lambda: log_off(ui, setup.seat if setup else None)),
    ]
    return Menu(ui, t("scifi_menu.system"), items)


def _usual_item(setup: PoolSetUp) -> Item:
    pool, roll = setup.pool, setup.as_usual()

    def change() -> None:
        actions.check_side(pool.side())
        setup.ui.act(keep_usual, pool.seat, toggled(setup.table, pool.seat, roll))

    return t("usual.forget" if roll in rolls_of(setup.table, pool.seat) else "usual.keep"), change


def _hack(ui: Shell, setup: PoolSetUp | None, kind: str) -> Flow[Step]:
    """Turn a set-up into one against a system, or start one."""
    if not setup:
        from zontorn.ui.prompts import SeatPrompt

        setup = PoolSetUp(ui, (yield from SeatPrompt(ui, t("scifi_menu.who_hacks"), gm=True)))
    _active(setup).kind = kind
    if len(setup.sides) == 1:
        setup.face(GM_SEAT)
    setup.at = 1 if setup.sides[0].dice else 0
    ui.home()
    return setup


def _defence(ui: Shell, setup: PoolSetUp) -> Flow[None]:
    from zontorn.games.highscifi.screens.form import Form

    attack = _active(setup).sides[0]
    fields = [(name, 0, rules.MOST_DICE) for name in ("dodge", "parry_skill", "parry_special")]
    heading = t("scifi_menu.defence")
    values = yield from Form(ui, heading, fields, [0, 0, 0], lambda v: str(-rules.defence(*v)))
    attack.add(0, -rules.defence(*values))
    setup.at = 0


def _need(ui: Shell, setup: PoolSetUp | None) -> Flow[None]:
    from zontorn.ui.prompts import Correction

    active = _active(setup)
    question = Correction(ui, t("scifi_menu.need"), 0, rules.MOST_DICE, active.need or 0)
    active.need = (yield from question) or None


def _dive(ui: Shell, seat: int | None) -> Flow[None]:
    if seat is None:
        from zontorn.ui.prompts import SeatPrompt

        seat = yield from SeatPrompt(ui, t("scifi_menu.dive"), gm=True)
    ui.act(actions.dive, seat, rules.DIVING.of(seat) not in ui.table.state)


def _minor(ui: Shell) -> None:
    from zontorn.games.highscifi.harm import minor

    ui.act(minor)
    ui.home()


def _active(setup: PoolSetUp | None) -> PoolSetUp:
    if not setup or not setup.ACTIVE:
        raise Refused("no.seat_first")
    return setup
