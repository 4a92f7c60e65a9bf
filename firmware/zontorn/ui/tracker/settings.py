"""The menu of a track's value, limits, step and secrecy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import track_making, tracks
from zontorn.core.state import seat_of
from zontorn.core.table import LARGEST_POOL
from zontorn.ui.menu import UNUSED, Menu, doing
from zontorn.ui.prompts import Correction
from zontorn.ui.texts import t
from zontorn.ui.tracker.pools import label

if TYPE_CHECKING:
    from zontorn.core.types import Pool
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def menu(ui: Shell, pool: Pool, name: str) -> Menu:
    table, seat = ui.table, seat_of(pool) or None
    floor, cap = table.limits(pool)
    _, _, _, step, _ = track_making.find(table, name) or (pool, floor, cap, 0, None)

    def setting(word: str, low: int, now: int) -> Item:
        def ask() -> Flow[None]:
            number = Correction(ui, t("track." + word), low, LARGEST_POOL, now)
            number.secret = tracks.is_secret(pool)
            settings = {word: (yield from number)}
            ui.act(track_making.track, name, seat, settings)

        return t("track." + word), ask

    is_foe, secret = pool in tracks.foes(table), tracks.is_secret(pool)
    items = [
        setting("value", -LARGEST_POOL, table.state[pool]),
        setting("max", 1, cap or 0),
        UNUSED if is_foe else setting("min", -LARGEST_POOL, floor),
        UNUSED if is_foe or seat else setting("step", -LARGEST_POOL, step),
    ]
    if tracks.is_tracked(pool):
        turned = doing(ui, track_making.track, name, None, {"secret": not secret})
        items.append((t("track.reveal" if secret else "track.conceal"), turned))
        items.append((t("track.remove"), doing(ui, track_making.untrack, name)))
    return Menu(ui, label(table, pool), items)
