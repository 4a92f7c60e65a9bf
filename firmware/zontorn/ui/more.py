"""What the games' further menus share: the next game session, and the way to the table menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.actions import session
from zontorn.core.state import SESSION
from zontorn.ui.menu import UNUSED, Menu, table_item
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def more_menu(ui: Shell, items: list[Item]) -> Menu:
    """MENU 6 in a game that keeps digit 5 for the next game session."""
    shared = [session_item(ui), table_item(ui)]
    return Menu(ui, t("menu.more_title"), items + [UNUSED] * (4 - len(items)) + shared)


def session_item(ui: Shell) -> Item:
    def ask() -> Flow[None]:
        from zontorn.ui.prompts import Note

        text = t("table.session_text", ui.table.state[SESSION] + 1, len(ui.table.present()))
        yield from Note(ui, t("table.session"), text, t("common.roll_yes"))
        ui.act(session)
        ui.home()

    return t("table.session"), ask
