"""The menu of a track's value, limits, step and secrecy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.state import seat_of
from zontorn.core.table import LARGEST_POOL
from zontorn.ui.menu import UNUSED, Menu
from zontorn.ui.prompts import Correction
from zontorn.ui.texts import t
from zontorn.ui.tracker.pools import label

if TYPE_CHECKING:
    from zontorn.core.types import Pool
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def menu(ui: Shell, pool: Pool, name: str) -> Menu:
    table, seat = ui.table, seat_of(pool) or None
    is_foe, secret = pool in tracks.foes(table), tracks.is_secret(pool)
    floor, cap = table.limits(pool)
    steps = [step for one, _, _, step, _ in tracks.listed(table) if one == pool]

    def change(whose: int | None, settings: dict[str, int]) -> None:
        from zontorn.core.track_making import track

        ui.act(track, name, whose, settings)

    def remove() -> None:
        from zontorn.core.track_making import untrack

        ui.act(untrack, name)

    def setting(word: str, low: int, now: int) -> Item:
        def ask() -> Flow[None]:
            number = Correction(ui, t("track." + word), low, LARGEST_POOL, now)
            number.secret = secret
            change(seat, {word: (yield from number)})

        return t("track." + word), ask

    items = [
        setting("value", -LARGEST_POOL, table.state[pool]),
        setting("max", 1, cap or 0),
        UNUSED if is_foe else setting("min", -LARGEST_POOL, floor),
        UNUSED if is_foe or seat else setting("step", -LARGEST_POOL, sum(steps)),
    ]
    if tracks.is_tracked(pool):
        turned = t("track.reveal" if secret else "track.conceal")
        items.append((turned, lambda: change(None, {"secret": not secret})))
        items.append((t("track.remove"), remove))
    return Menu(ui, label(table, pool), items)
