"""The fight's menu: initiative, the turn order and the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.state import ORDER, ROUND
from zontorn.ui.font import SMALL
from zontorn.ui.menu import ListPrompt, Menu
from zontorn.ui.prompts import NumberPrompt
from zontorn.ui.stage import fighter_name
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Fighter
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step


def fight_menu(ui: Shell) -> Menu:
    home = ui.base

    def initiative() -> Step:
        return home.own_fight() if home.OWN_FIGHT else _everybody(ui)

    def new_foes() -> Step:
        from zontorn.ui.tracker import making

        return making.new_foes(ui)

    begun = home.turn() or ORDER in ui.table.state
    items: list[Item] = [
        (t("track.next_turn"), home.next_turn) if begun else (t("track.begin"), initiative),
        (t("track.turn_back") * bool(begun), lambda: home.next_turn(True)),
        (t("track.initiative"), initiative),
        (t("track.new_foes"), new_foes),
        (t("track.order"), lambda: home.own_fight() if home.OWN_FIGHT else _order(ui)),
        (t("track.end_fight"), home.end_fight),
    ]
    return Menu(ui, t("track.fight"), items, foot=t("track.hold_turn"))


def _fighters(table: Table) -> list[Fighter]:
    fighters: list[Fighter] = list(table.present())
    for group in map(tracks.group_of, tracks.foes(table)):
        if group not in fighters:
            fighters.append(group)
    return fighters


def _everybody(ui: Shell) -> Flow[None]:
    """Those who are not in the order yet, or else all of them again."""
    fighters, entered = _fighters(ui.table), dict(ui.table.state.get(ORDER) or ())
    for fighter in [one for one in fighters if one not in entered] or fighters:
        yield from _initiative(ui, fighter)
    if ROUND not in ui.table.state:
        ui.base.next_turn()


def _order(ui: Shell) -> Flow[None]:
    """The order as it stands. A digit gives that fighter another place."""
    table = ui.table
    order, turn = table.state.get(ORDER) or (), table.state.get(ROUND)
    entered = dict(order)
    fighters = [one for one, _ in order] + [one for one in _fighters(table) if one not in entered]
    labels = []
    for one in fighters:
        mark = "▶" if turn and turn[1] == one else ""
        labels.append(f"{mark}{entered.get(one, '-')} {SMALL.clip(fighter_name(table, one), 80)}")
    yield from _initiative(ui, fighters[(yield from ListPrompt(ui, t("track.order"), labels))])


def _initiative(ui: Shell, fighter: Fighter) -> Flow[None]:
    from zontorn.core import tracker

    heading = t("track.initiative_of", SMALL.clip(fighter_name(ui.table, fighter), 60))
    most = tracker.LARGEST_INITIATIVE
    ui.act(tracker.line_up, fighter, (yield from NumberPrompt(ui, heading, -most, most)))
