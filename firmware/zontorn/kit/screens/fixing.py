"""The menu items that put right an option of the last roll."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core import tracks
from zontorn.kit.actions import open_roll
from zontorn.kit.game import Helpers, Track
from zontorn.kit.screens.menus import label_of
from zontorn.kit.screens.result import value_of
from zontorn.kit.turn import SECRET
from zontorn.ui.canvas import WIDTH
from zontorn.ui.font import SMALL
from zontorn.ui.menu import LABEL_X, ListPrompt, marked
from zontorn.ui.prompts import Correction
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.kit.game import Option
    from zontorn.kit.screens.home import KitHome
    from zontorn.ui.types import Flow, Item


def fixes(home: KitHome) -> list[Item]:
    roll = open_roll(home.table)
    options = home.game.actions[roll.done[0]].options
    bonus = [option for option in options if option.name == "bonus"]  # on 2, as in the other games
    others = [one for one in options if one not in bonus and not isinstance(one, Helpers)]
    items = [_fix_item(home, option) for option in bonus + others]
    if roll.secret:
        items.append((t("kit.reveal"), lambda: home.correct(None, {SECRET: ""})))
    return items


def _fix_item(home: KitHome, option: Option[object]) -> Item:
    def ask() -> Flow[None]:
        roll, values = home.open_roll().result, option.values
        now = roll.options.get(option.name, option.default)
        value: object
        if option.is_numeric():
            numbers = cast("list[int]", values)
            question = Correction(home.ui, label, numbers[0], numbers[-1], cast("int", now or 0))
            question.secret = option.name == roll.secret
            value = yield from question
        else:
            if isinstance(option, Track):
                values = [None] + tracks.shared(home.table)
            labels = [marked(one == now, _word(home, option, one)) for one in values]
            value = values[(yield from ListPrompt(home.ui, label, labels))]
        home.correct(None, {option.name: value})

    label = label_of(home, option.name)
    return label, ask


def _word(home: KitHome, option: Option[object], value: object) -> str:
    if isinstance(value, bool):
        return t("kit.yes" if value else "kit.no")
    return SMALL.clip(value_of(home.table, option, value), WIDTH - 2 * LABEL_X)
