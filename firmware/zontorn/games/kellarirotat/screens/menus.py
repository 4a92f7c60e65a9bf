"""Kellarirotat's menus, a card's care menu, and the character sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import actions
from zontorn.core.refusal import Refused
from zontorn.core.state import SESSION
from zontorn.games.kellarirotat import care, scene
from zontorn.games.kellarirotat.rules import FIELDS
from zontorn.games.kellarirotat.screens import log
from zontorn.games.kellarirotat.screens.page import Clocks, Picker
from zontorn.ui.menu import UNUSED, ListPrompt, LiveMenu, Menu, doing, marked, table_item
from zontorn.ui.prompts import Note
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.games.kellarirotat.screens.home import RatsHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def first_menu(home: RatsHome, seat: int | None) -> Menu:
    ui = home.ui
    items: list[Item] = [
        (t("rats_menu.sheet"), lambda: _open_sheet(ui, seat)),
        (t("rats_menu.clocks"), lambda: Clocks(ui)),
        (t("rats_menu.fights"), home.fights),
        (t("rats_menu.cast"), lambda: _cast(ui)),
        (t("rats_menu.keys"), lambda: _help(ui)),
        (t("menu.more"), lambda: _more(ui)),
    ]
    return Menu(ui, t("game.kellarirotat"), items)


def care_menu(home: RatsHome, seat: int) -> Menu:
    ui = home.ui
    items: list[Item] = [
        (t("rats_card.aid"), lambda: _aid(home, seat)),
        (t("rats_card.rouse"), doing(ui, care.rouse, seat)),
        (t("rats_card.stabilise"), doing(ui, care.stabilise, seat)),
        (t("rats_card.wake"), doing(ui, care.wake, seat)),
        (t("rats_card.mend"), doing(ui, care.mend, seat, 1)),
        (t("rats_card.restore"), lambda: _restore(ui, seat)),
    ]
    return Menu(ui, t("rats_card.care"), items)


def edit(ui: Shell, seat: int, field: int) -> Flow[None]:
    """A number sits on its own digit where it can, so 0 comes after 5."""
    low, high = care.RANGES[field]
    values = list(range(low, high + 1))
    if high >= 5 and not low:
        values.insert(5, values.pop(0))
    chosen = scene.character(ui.table, seat).sheet[field]
    labels = [marked(value == chosen, log.value_name(field, value)) for value in values]
    index = yield from ListPrompt(ui, t("rats_sheet." + FIELDS[field]), labels)
    ui.act(care.sheet, seat, [[field, values[index]]])


def _open_sheet(ui: Shell, chosen: int | None) -> Flow[Step]:
    seat = chosen or (yield from Picker(ui, t("rats_menu.whose"), ui.table.present()))[0]

    def item(field: int, value: int) -> Item:
        return log.field_line(field, value), lambda: edit(ui, seat, field)

    def content() -> tuple[str, list[Item]]:
        sheet = scene.character(ui.table, seat).sheet
        return who(ui.table, seat, 120), [item(field, value) for field, value in enumerate(sheet)]

    return LiveMenu(ui, content)


def _more(ui: Shell) -> Menu:
    items: list[Item] = [
        (t("table.session"), lambda: _next_session(ui)),
        (t("rats_menu.restore"), lambda: _restore(ui, 0)),
        UNUSED,
        UNUSED,
        (t("rats_menu.about"), lambda: _about(ui)),
        table_item(ui),
    ]
    return Menu(ui, t("menu.more_title"), items)


def _aid(home: RatsHome, seat: int) -> Flow[None]:
    care.treatable(home.table, seat)
    able = [one.seat for one in home.present if not one.down and one.skill(one.aid) > 0]
    if not able:
        raise Refused("no.kr_medic")
    (helper,) = yield from Picker(home.ui, t("rats_ask.helper"), able)
    home.ui.act(care.aid, helper, seat)


def _restore(ui: Shell, seat: int) -> Flow[None]:
    """Seat 0 is everybody."""
    if seat:
        heading, text = t("rats_card.restore"), t("rats_ask.restore", who(ui.table, seat))
    else:
        heading, text = t("rats_menu.restore"), t("rats_ask.restore_all")
    yield from Note(ui, heading, text, t("common.roll_yes"))
    ui.act(care.restore, seat)


def _next_session(ui: Shell) -> Flow[None]:
    text = t("rats_ask.session", ui.table.state[SESSION] + 1)
    yield from Note(ui, t("table.session"), text, t("common.roll_yes"))
    ui.act(actions.session)
    ui.home()


def _about(ui: Shell) -> Flow[None]:
    yield from Note(ui, t("game.kellarirotat"), t("rats_menu.authors"))


def _help(ui: Shell) -> Flow[None]:
    from zontorn.ui.key_help import KeyHelp

    yield from KeyHelp(ui)


def _cast(ui: Shell) -> Step:
    from zontorn.ui.players import players_menu

    return players_menu(ui)
