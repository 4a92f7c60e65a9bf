"""Changes to pools, in words: "PERFECT Imp 5→6"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import SECRET
from zontorn.core.tracks import GIVEN, is_secret, is_secret_roll, own_name
from zontorn.ui.texts import t
from zontorn.ui.widgets import SHORT_NAME, who

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Entry, Move, Namer, Pool


def pool_label(table: Table, pool: Pool, name: Namer | None = None) -> str:
    kind, _, seat = pool.partition(":")
    own = own_name(table, pool)
    if not seat or (own and seat == "0"):
        return own or t("pool." + kind)
    owner = name(int(seat)) if name else who(table, int(seat), SHORT_NAME)
    return f"{owner} {own}" if own else t("pool." + kind, owner)


def describe_move(table: Table, move: Move, name: Namer | None = None) -> str:
    cause, pool, before, after = move
    label = pool_label(table, pool, name)
    if cause in GIVEN:
        return f"{label}: {after}"
    if before == after and not cause.startswith("*"):
        return t("cause." + cause, label, after)
    return f"{cause_of(table, cause)} {label} {before}→{after}".lstrip()


def cause_of(table: Table, cause: str) -> str:
    if cause.startswith("*"):
        return table.game.word(cause[1:]) + ":"
    return "" if cause == "hand" else t("cause." + cause)


def tellable(entry: Entry, moves: list[Move], discreet: bool) -> list[Move]:
    """Those of an entry's moves that may be put into words."""
    if discreet and is_secret_roll(entry[2]):
        return []
    return [move for move in moves if move[1] != SECRET and not (discreet and is_secret(move[1]))]


def summarise(table: Table, moves: list[Move]) -> list[str]:
    """A line for each cause, and one for all that was lost to caps."""
    lines: list[str] = []
    full: dict[Pool, Move] = {}
    latest = None
    for move in moves:
        cause, pool, before, after = move
        if cause == "lost":
            full.setdefault(pool, move)
        elif cause == latest and before != after:
            lines[-1] += ", " + describe_move(table, ("hand", pool, before, after))
        else:
            latest = cause
            lines.append(describe_move(table, move))
    if len(full) < 2:
        return lines + [describe_move(table, move) for move in full.values()]
    labels = [pool_label(table, pool) for pool in sorted(full)]
    return lines + [t("common.all_full", ", ".join(labels))]
