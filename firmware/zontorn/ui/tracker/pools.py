"""How the tracker's screens put a pool, a counter, a track or a foe into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.core.state import seat_of
from zontorn.ui.moves import pool_label
from zontorn.ui.stage import reading
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Pool
    from zontorn.ui.shell import Shell

BANK = 6  # a held digit counts on from here
FIGHT_MENU = "zontorn.ui.tracker.fighting:fight_menu"


def label(table: Table, pool: Pool) -> str:
    """Its name, without its owner's."""
    if name := tracks.own_name(table, pool):
        return name
    if not seat_of(pool):
        return pool_label(table, pool)
    return pool_label(table, pool, lambda _: "").strip() or t("track.dice")


def is_hidden(ui: Shell, pool: Pool) -> bool:
    return ui.discreet and tracks.is_secret(pool)


def shown(ui: Shell, pool: Pool, in_full: bool = True) -> int | str:
    """Its value, or in full a track's maximum too."""
    if is_hidden(ui, pool):
        return "?"
    return reading(ui.table, pool) if in_full and tracks.is_tracked(pool) else ui.table.state[pool]
