"""The menus and questions that make a track or foes.

The actions are imported once something is chosen, so that the menu opens quickly.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.table import LARGEST_POOL
from zontorn.keys import ROLL
from zontorn.ui.menu import ListPrompt, Menu
from zontorn.ui.prompts import NumberPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item

CLOCKS = (4, 6, 8)
UNNAMED = -1


def new_menu(ui: Shell) -> Menu:
    def clock(size: int) -> Item:
        return t("track.new_clock", size), lambda: _new_track(ui, "clock", {"max": size})

    items = [clock(size) for size in CLOCKS] + [
        (t("track.new_foes"), lambda: new_foes(ui)),
        (t("track.new_counter"), lambda: _new_track(ui, "counter", {"each": True})),
        (t("track.new_other"), lambda: _other_menu(ui)),
    ]
    return Menu(ui, t("track.new"), items)


def _other_menu(ui: Shell) -> Menu:
    def item(word: str, kind: str, settings: dict[str, int]) -> Item:
        def ask() -> Flow[None]:
            size = yield from NumberPrompt(ui, t("track.size"), 1, LARGEST_POOL)
            yield from _new_track(ui, kind, dict(settings, max=size))

        return t("track." + word), ask

    items = [
        item("new_countdown", "countdown", {"step": -1}),
        item("new_sized", "clock", {}),
        item("new_secret", "clock", {"secret": True}),
        (t("track.new_number"), lambda: _new_track(ui, "clock", {})),
    ]
    return Menu(ui, t("track.new"), items)


def _new_track(ui: Shell, kind: str, settings: dict[str, int]) -> Flow[None]:
    from zontorn.core.track_making import track

    unnamed = _free_name(ui, kind)
    ui.table.check(track, unnamed, None, settings)
    name = (yield from _name(ui, kind)) or unnamed
    if "each" in settings:
        settings["value"] = yield from NumberPrompt(ui, t("track.start"), 0, LARGEST_POOL)
    ui.act(track, name, None, settings)


def new_foes(ui: Shell) -> Flow[None]:
    from zontorn.core.track_making import add_foes

    unnamed = _free_name(ui, "foe")
    ui.table.check(add_foes, unnamed, 1)
    count = 1 + (yield from ListPrompt(ui, t("track.how_many"), [str(n) for n in range(1, 13)]))
    ui.table.check(add_foes, unnamed, 1, count)
    number = NumberPrompt(ui, t("track.hit_points"), 1, LARGEST_POOL)
    number.secret = True
    hp = yield from number
    ui.act(add_foes, (yield from _name(ui, "foe")) or unnamed, hp, count)


def _name(ui: Shell, kind: str) -> Flow[str]:
    """One of the common names, one that is spelt out, or with ROLL none."""
    from zontorn.core.track_making import LONGEST_NAME, check_name, free_names

    table = ui.table
    common = t("track.names_" + kind).split("|")[1:]
    groups = [tracks.group_of(foe) for foe in tracks.foes(table)] if kind == "foe" else []
    offered = groups + list(free_names(table, common))
    choices = [name if name in offered else "" for name in common] + [t("track.spell")]
    index = yield from ListPrompt(ui, t("track.name"), choices, {ROLL: UNNAMED}, t("track.no_name"))
    if index < len(common):
        return "" if index == UNNAMED else common[index]
    from zontorn.ui.naming import Spelling

    spelling = Spelling(ui, t("track.name"), LONGEST_NAME)
    spelling.check = lambda name: None if name in groups else check_name(table, name)
    return (yield from spelling)


def _free_name(ui: Shell, kind: str) -> str:
    """Such as Clock, and then Clock B: a number would make a foe one of a group."""
    from zontorn.core.track_making import free_names

    word = t("track.names_" + kind).partition("|")[0]
    lettered = (f"{word} {letter}".strip() for letter in " BCDEFGHIJKLMNOPQRSTUVWXYZ")
    return next(free_names(ui.table, lettered))
