"""What a fix of the open roll's seat does to the group's Impuls and to the countdowns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core import tracks
from zontorn.games.shared.impuls import IMPULS

if TYPE_CHECKING:
    from zontorn.core.replay import Change, Replay
    from zontorn.core.table import Table

    # An action's verb, its changes, and what the roll has earned by then if it is part of the roll
    Step = tuple[str, list[Change], int | None]


def rebook(table: Table, replay: Replay, steps: list[Step], is_action_roll: bool) -> None:
    """The roll earns, and moves the countdowns, as if the right seat had made it."""
    pools = [IMPULS] + tracks.shared(table)
    if is_action_roll:
        replay.advance()
    booked = 0
    for verb, changes, earned in steps:
        if earned is not None:
            price = changes[:1] if verb == "reroll" else []
            changes, booked = price + [(IMPULS, earned - booked)], earned
        for pool, change in changes:
            if pool in pools:
                replay.change(pool, change)
    replay.book(pools)
