"""Version Noll under MENU."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.noll.actions import fix, reroll, trait
from zontorn.games.shared.menu import first_menu, fix_menu
from zontorn.ui.menu import Menu, doing
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.noll.screens.home import NollHome
    from zontorn.games.noll.screens.setup import NollSetUp
    from zontorn.ui.types import Step


def main_menu(home: NollHome, setup: NollSetUp | None) -> Menu:
    def donate() -> Step:
        from zontorn.games.noll.screens import trust

        return trust.donate(home.ui)

    def more() -> Step:
        from zontorn.games.noll.screens.more import more_menu

        return more_menu(home, setup, story)

    def story() -> Step:
        from zontorn.games.noll.screens.story import story_menu

        return story_menu(home)

    return first_menu(
        home,
        (t("noll.trait"), lambda: home.arm(t("noll.armed_trait"), trait, home.side)),
        (t("noll.donate"), donate),
        more,
        story,
        lambda: _fix_menu(home),
        lambda words, payer: home.arm(words, reroll, payer, home.side),
    )


def _fix_menu(home: NollHome) -> Menu:
    side = home.side
    thrown = home.open_roll().sides[side]
    zone = len(thrown.stakes[0].faces)
    return fix_menu(
        home,
        thrown.bonus,
        (t("noll.add_die"), lambda: home.arm(t("noll.armed_add"), fix, side, None, None, zone + 1)),
        (t("noll.take_die"), doing(home.ui, fix, side, None, None, zone - 1)),
    )
