"""The menus of every one-file game."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.letters import upper
from zontorn.core.state import as_saved
from zontorn.core.table import GM_SEAT
from zontorn.keys import MENU
from zontorn.kit.game import Action, Choice, FollowUp, Number, Switch, Target, option_of
from zontorn.kit.screens.setup import KitSetUp
from zontorn.kit.turn import SECRET
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.menu import LABEL_X, UNUSED, Menu, doing, marked
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.kit.screens.home import KitHome
    from zontorn.kit.types import Usual, Values
    from zontorn.ui.types import Item, Step

OWN_ITEMS, MORE_ITEMS = 3, 4  # that each menu has room for, with 4 to 6 as in the other games


def first_menu(home: KitHome, setup: KitSetUp | None) -> Menu:
    game, ui = home.game, home.ui
    own = [_item(home, setup, action) for action in game.follow_ups + game.rolls[1:]]
    has_scenes = any(pool.scene is not None for pool in home.rules.keys)
    items = (own + [UNUSED] * OWN_ITEMS)[:OWN_ITEMS] + [
        (t("menu.fix"), home.fix_menu),
        (t("kit.scene"), lambda: _scene(home)) if has_scenes else UNUSED,
        (t("menu.more"), lambda: _more_menu(home, setup, own[OWN_ITEMS:])),
    ]
    return Menu(ui, t("menu.title"), items, {MENU: home.again}, t("menu.again"))


def _scene(home: KitHome) -> None:
    from zontorn.kit.levels import scene

    home.ui.act(scene)


def _more_menu(home: KitHome, setup: KitSetUp | None, items: list[Item]) -> Menu:
    from zontorn.ui.more import more_menu

    if setup and not setup.before:
        items += _set_up_items(setup)
    first_page = more_menu(home.ui, items[:MORE_ITEMS])
    return Menu(home.ui, first_page.heading, first_page.items + items[MORE_ITEMS:])


def label_of(home: KitHome, name: str) -> str:
    word = home.rules.word(name)
    return SMALL.clip(upper(word[:1]) + word[1:], WIDTH - LABEL_X)


def _item(home: KitHome, setup: KitSetUp | None, action: Action | FollowUp) -> Item:
    def other_roll() -> Step:
        if setup:
            home.ui.home()
            return KitSetUp(home, setup.seat, action)
        from zontorn.kit.screens.dialogues import ask_whose

        return ask_whose(home, label, cast("Action", action))

    label = label_of(home, action.name)
    if isinstance(action, FollowUp):
        return label, lambda: home.follow_up(action)
    return label, other_roll


def _set_up_items(setup: KitSetUp) -> list[Item]:
    """Keeping it as a usual roll, and keeping its target secret."""
    from zontorn.core.usual import keep_usual, toggled

    items: list[Item] = []
    if setup.seat != GM_SEAT:
        this = as_usual(setup.action, setup.values)
        rolls = toggled(setup.table, setup.seat, this)
        label = t("usual.keep" if this in rolls else "usual.forget")
        items.append((label, doing(setup.ui, keep_usual, setup.seat, rolls)))
    if target := option_of(setup.action, Target):
        change = {SECRET: "" if setup.secret() else target.name}
        label = marked(bool(setup.secret()), t("kit.secret"))
        items.append((label, lambda: setup.values.update(change)))
    return items


def as_usual(action: Action | FollowUp, values: Values) -> Usual:
    """Without what changes from throw to throw: the target, helpers and a track."""
    own = [one.name for one in action.options if isinstance(one, (Number, Choice, Switch))]
    return as_saved(action.name, {name: values[name] for name in own if name in values})
