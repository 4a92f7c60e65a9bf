"""The menu of all that is not a roll: buying, collecting successes, counters and resting."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.impuls import actions, counters, rules
from zontorn.games.impuls.counters import COUNTERS, LARGEST, reading
from zontorn.games.shared.buying import buying_items
from zontorn.ui.menu import ListPrompt, LiveMenu, Menu, doing
from zontorn.ui.more import session_item
from zontorn.ui.prompts import Note, NumberPrompt, SeatPrompt
from zontorn.ui.texts import t
from zontorn.ui.widgets import who

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item, Step

LOSE, REGAIN, MAXIMUM = 0, 1, 2


def story_menu(ui: Shell) -> Menu:
    items = buying_items(ui) + [
        (t("impuls.collect"), lambda: _collect(ui)),
        (t("sheet.counters"), lambda: _choose_sheet(ui)),
        (t("sheet.all_rest"), lambda: _rest(ui, ui.table.present())),
        session_item(ui),
    ]
    if ui.table.state.get(rules.COLLECTION):
        count, thresholds = rules.collected(ui.table.state)
        items[2] = (t("impuls.stop", count, thresholds[-1]), doing(ui, actions.collect, []))
    return Menu(ui, t("impuls.story"), items)


def _collect(ui: Shell) -> Flow[None]:
    thresholds = [(yield from NumberPrompt(ui, t("impuls.threshold"), 1, 99))]
    while len(thresholds) < rules.MOST_TARGETS:
        threshold = yield from NumberPrompt(ui, t("impuls.next_threshold"), 0, 99)
        if not threshold:
            break
        thresholds.append(threshold)
    ui.act(actions.collect, thresholds)


def _choose_sheet(ui: Shell) -> Flow[Step]:
    return sheet(ui, (yield from SeatPrompt(ui, t("sheet.counters"))))


def sheet(ui: Shell, seat: int) -> LiveMenu:
    ui.table.require_player(seat)

    def item(kind: str) -> Item:
        found = reading(ui.table, seat, kind)
        points = "{}/{}".format(*found) if found else t("sheet.unset")
        return t("sheet." + kind) + "  " + points, lambda: _change(ui, seat, kind)

    def content() -> tuple[str, list[Item]]:
        items = [item(kind) for kind in COUNTERS] + [(t("sheet.rest"), lambda: _rest(ui, [seat]))]
        return who(ui.table, seat, 120), items

    return LiveMenu(ui, content)


def _rest(ui: Shell, seats: list[int]) -> Flow[None]:
    returns = {}
    for kind in COUNTERS:
        readings = [reading(ui.table, seat, kind) or (0, 0) for seat in seats]
        if kind != "talent" and any(now < most for now, most in readings):
            heading = t("sheet.returns", t("sheet." + kind))
            returns[kind] = yield from NumberPrompt(ui, heading, 0, LARGEST)
    if not returns:
        yield from Note(ui, t("sheet.rest"), t("sheet.refills"), t("common.roll_yes"))
    ui.act(counters.rest, seats, returns)


def _change(ui: Shell, seat: int, kind: str) -> Flow[Step]:
    _, most = reading(ui.table, seat, kind) or (0, 0)
    labels = [t("sheet.lose"), t("sheet.regain"), t("sheet.maximum")]
    chosen = (yield from ListPrompt(ui, t("sheet." + kind), labels)) if most else MAXIMUM
    if chosen == MAXIMUM:
        most = yield from NumberPrompt(ui, labels[MAXIMUM], 0, LARGEST, most)
        ui.act(counters.counter, seat, kind, most)
        return None
    from zontorn.ui.tracker.changing import Change

    change = Change(ui, counters.POINTS[kind].of(seat))
    change.way = -1 if chosen == LOSE else 1
    ui.table.check(counters.adjust, seat, kind, change.way)
    if chosen == REGAIN or not isinstance(ui.base.roll(), rules.Damage):
        change.amount = 1
    return change
