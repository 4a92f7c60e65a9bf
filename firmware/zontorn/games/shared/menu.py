"""The first menu of the games with Impuls keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import DICE_MODE
from zontorn.core.targets import LARGEST_BONUS
from zontorn.games.shared.impuls import IMPULS
from zontorn.keys import AWARD, IMP_DOWN, IMP_UP, MENU
from zontorn.ui.menu import Menu
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from collections.abc import Callable

    from zontorn.games.shared.screens import TargetHome
    from zontorn.ui.types import Flow, Item, Step


def first_menu(
    home: TargetHome,
    first: Item,
    fifth: Item,
    more: Callable[[], Step],
    story: Callable[[], Step],
    fix: Callable[[], Step],
    arm_reroll: Callable[[str, str], Step],
) -> Menu:
    """The other digits and keys mean the same in each game. `story` is all that is not a roll."""

    def reroll(payer: str) -> Step:
        words = t("menu.armed_" + payer)
        if home.table.state[DICE_MODE] != "chips":
            return arm_reroll(words, payer)
        from zontorn.games.shared.effects import spend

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
        (t("menu.fix"), fix),
        fifth,
        (t("menu.more"), more),
    ]
    keys: dict[str, Callable[[], Step]] = {MENU: home.again, AWARD: story}
    if has_impuls:
        keys[IMP_DOWN], keys[IMP_UP] = lambda: buy("group"), lambda: buy("gm")
    return Menu(home.ui, t("menu.title"), items, keys, t("menu.again"))


def fix_menu(home: TargetHome, bonus: int, *others: Item) -> Menu:
    def fix_bonus() -> Flow[None]:
        from zontorn.ui.prompts import Correction

        heading, most = t("menu.right_bonus"), LARGEST_BONUS
        home.fix(None, (yield from Correction(home.ui, heading, -most, most, bonus)))

    items: list[Item] = [(t("menu.fix_seat"), home.fix_seat), (t("menu.fix_bonus"), fix_bonus)]
    return Menu(home.ui, t("menu.fix"), items + list(others))
