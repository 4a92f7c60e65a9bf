"""Version Noll, by Tomas H with Måns Broman: alone, or with the group's Impuls beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.state import SESSION
from zontorn.core.table import GM_SEAT, Table
from zontorn.games.noll.rules import (
    FIRST_DICE,
    FIRST_GM_POOL,
    GM_POOL_START,
    INJURED,
    MOST_DICE,
    NOLL_ROLL,
    STRUCK,
    ZONE,
    Roll,
    saved_stakes,
)
from zontorn.games.shared.impuls import IMPULS, ImpulsRules

if TYPE_CHECKING:
    from zontorn.core.types import Pool

GM_POOL = ZONE[GM_SEAT]


class Rules(ImpulsRules):
    POOLS = "zontorn.games.noll.screens.pools:draw_all"
    HOME = "zontorn.games.noll.screens.home:NollHome"
    WORDS = "zontorn.games.noll.screens.log"
    THROWS = ("roll", "oppose")
    SECRET_ROLLS = False  # by the book, every roll is public

    def begin(self, table: Table) -> None:
        table.state.setdefault(GM_POOL_START, FIRST_GM_POOL)
        table.state[GM_POOL] = 0
        if self.name == "noll+impuls":
            table.state[IMPULS] = 0

    def seat(self, table: Table, seat: int) -> None:
        table.state[ZONE[seat]] = FIRST_DICE

    def begin_session(self, table: Table) -> None:
        table.move(GM_POOL, table.state[GM_POOL_START] - table.state[GM_POOL], "session")
        super().begin_session(table)

    def close_roll(self, table: Table) -> None:
        """A backlash counts as suffered only once it can no longer be bought off."""
        for seat, faces, *_ in saved_stakes(table.state):
            if 1 in faces:
                table.state[STRUCK.of(seat)] = table.state[SESSION]
        table.state[INJURED] = None
        super().close_roll(table)

    def has_rolled(self, table: Table, seat: int) -> bool:
        return seat in [staker for staker, *_ in saved_stakes(table.state)]

    def pools(self, table: Table) -> list[tuple[str, Pool]]:
        impuls = [("impuls", IMPULS)] if IMPULS in table.state else []
        own = [(table.name(seat) or "", ZONE[seat]) for seat in table.players()]
        return [("gm", GM_POOL)] + impuls + own

    def total(self, table: Table) -> int | None:
        """Of an opposed roll, the winner's."""
        if NOLL_ROLL not in table.state:
            return None
        roll = Roll.unpack(table.state[NOLL_ROLL])
        return roll.sides[roll.opposed() and roll.winner() or 0].total()

    def cap(self, table: Table, pool: Pool) -> int | None:
        return None if pool in (IMPULS, GM_POOL) else MOST_DICE

    def tokens(self, table: Table) -> tuple[int, int]:
        return table.state[GM_POOL], table.state.get(IMPULS) or 0
