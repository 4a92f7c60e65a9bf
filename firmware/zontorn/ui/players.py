"""Adding, renaming and removing players, and marking them absent."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import seats
from zontorn.core.state import AWAY
from zontorn.ui.menu import UNUSED, LiveMenu, Menu, doing
from zontorn.ui.naming import ask_name
from zontorn.ui.prompts import Note, SeatPrompt
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.ui.screen import Question
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def players_menu(ui: Shell) -> Menu:
    ui.home()  # a set-up must not outlive its player
    items: list[Item] = [
        (t("table.rename"), lambda: _rename(ui)),
        (t("table.attendance"), lambda: LiveMenu(ui, lambda: _attendance(ui))),
        (t("table.add"), lambda: _add(ui)),
        (t("table.remove"), lambda: _remove(ui)),
        (t("table.name_all"), lambda: _name_all(ui)),
    ]
    menu = Menu(ui, t("table.players"), items)
    menu.passing = False  # there is usually more than one name to spell
    return menu


def _spelling(ui: Shell, seat: int) -> Question[str]:
    return ask_name(
        ui, seat, [who(ui.table, other) for other in ui.table.players() if other != seat]
    )


def _name_all(ui: Shell) -> Flow[None]:
    for seat in ui.table.players():
        ui.act(seats.rename, seat, (yield from _spelling(ui, seat)))


def _rename(ui: Shell) -> Flow[None]:
    seat = yield from SeatPrompt(ui, t("table.rename"), ui.table.players())
    ui.act(seats.rename, seat, (yield from _spelling(ui, seat)))
    ui.message = ui.base.news[0]


def _add(ui: Shell) -> Flow[None]:
    seat = seats.free_seat(ui.table)
    ui.act(seats.add, (yield from _spelling(ui, seat)))
    ui.message = ui.base.news[0]


def _remove(ui: Shell) -> Flow[None]:
    seat = yield from SeatPrompt(ui, t("table.remove"), ui.table.players())
    ui.table.check(seats.remove, seat)
    text = t("table.remove_text", who(ui.table, seat))
    yield from Note(ui, t("table.remove"), text, t("common.roll_yes"))
    ui.act(seats.remove, seat)
    ui.message = ui.base.news[0]


def _attendance(ui: Shell) -> tuple[str, list[Item]]:
    table = ui.table
    items = [UNUSED] * table.players()[-1]
    for seat in table.players():
        away = seat in table.state[AWAY]
        label = ("✗ " if away else "✓ ") + who(table, seat, 96)
        items[seat - 1] = (label, doing(ui, seats.attend, seat, away))
    return t("table.attendance"), items
