"""The first menu of the games with Impuls keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import DICE_MODE
from zontorn.core.targets import LARGEST_BONUS
from zontorn.core.usual import keep_usual, rolls_of, toggled
from zontorn.games.shared.effects import spend
from zontorn.games.shared.impuls import IMPULS
from zontorn.keys import AWARD, IMP_DOWN, IMP_UP, MENU
from zontorn.ui.menu import Menu
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.games.shared.home import TargetHome
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def first_menu(
    home: TargetHome,
    first: Item,
    fifth: Item,
    more: Callable[[], Step],
    story: Callable[[], Step],
    arm_reroll: Callable[[str, str], Step],
) -> Menu:
    """The other digits and keys mean the same in each game. `story` is all that is not a roll."""

    def reroll(payer: str) -> Step:
        words = t("menu.armed_" + payer)
        if home.table.state[DICE_MODE] != "chips":
            return arm_reroll(words, payer)
        home.arm(words, spend, payer, "reroll", 1, None)
        return None

    def buy(payer: str) -> Step:
        from zontorn.games.shared import buying

        return buying.buy(home.ui, payer)

    has_impuls = IMPULS in home.table.state
    items: list[Item] = [
        first,
        (t("menu.reroll_group") * has_impuls, lambda: reroll("group")),
        (t("menu.reroll_gm") * has_impuls, lambda: reroll("gm")),
        (t("menu.fix"), home.fix_menu),
        fifth,
        (t("menu.more"), more),
    ]
    keys: dict[str, Callable[[], Step]] = {MENU: home.again, AWARD: story}
    if has_impuls:
        keys[IMP_DOWN], keys[IMP_UP] = lambda: buy("group"), lambda: buy("gm")
    return Menu(home.ui, t("menu.title"), items, keys, t("menu.again"))


def bonus_fix(home: TargetHome, now: int) -> Item:
    def ask() -> Flow[None]:
        from zontorn.ui.prompts import Correction

        heading, most = t("menu.right_bonus"), LARGEST_BONUS
        home.fix(None, (yield from Correction(home.ui, heading, -most, most, now)))

    return t("menu.fix_bonus"), ask


def usual_item(ui: Shell, seat: int, roll: list[int]) -> Item:
    """Keeps this set-up as one of the seat's usual rolls, or forgets it if it is one."""

    def change() -> None:
        ui.act(keep_usual, seat, toggled(ui.table, seat, roll))
        ui.message = ui.base.news[0]

    return t("usual.forget" if roll in rolls_of(ui.table, seat) else "usual.keep"), change
