"""Free dice, for any other game: six saved rolls and two counters that the group names."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.game import GameRules
from zontorn.core.state import OPEN_ROLL, as_saved
from zontorn.core.table import Table

if TYPE_CHECKING:
    from collections.abc import Sequence

    from zontorn.core.types import Key, Pool
    from zontorn.games.free.types import Counter, SavedRoll
    from zontorn.notation.types import Throw

# The saved keys.
FREE_ROLL = cast("Key[Throw]", OPEN_ROLL)
SAVED_ROLLS = cast("Key[Sequence[SavedRoll]]", "saved")
COUNTER_SETTINGS = cast("Key[Sequence[Counter]]", "counters")
COUNTERS = cast("tuple[Pool, Pool]", ("first", "second"))

FIRST_ROLLS = ("d4", "d6", "d8", "d10", "d12", "d20")
FIRST_NAMES = "AB"  # of the counters


class Rules(GameRules):
    POOLS = "zontorn.games.free.screens.counters:draw_pools"
    HOME = "zontorn.games.free.screens.home:FreeHome"
    WORDS = "zontorn.games.free.screens.log"

    def begin(self, table: Table) -> None:
        table.state[SAVED_ROLLS] = [as_saved(notation, "") for notation in FIRST_ROLLS]
        counters: list[Counter] = [as_saved(name, None, True) for name in FIRST_NAMES]
        table.state[COUNTER_SETTINGS] = counters
        for pool in COUNTERS:
            table.state[pool] = 0

    def pools(self, table: Table) -> list[tuple[str, Pool]]:
        counters = zip(table.state[COUNTER_SETTINGS], COUNTERS)
        return [(name, pool) for (name, _, shown), pool in counters if shown]

    def cap(self, table: Table, pool: Pool) -> int | None:
        _, cap, _ = table.state[COUNTER_SETTINGS][COUNTERS.index(pool)]
        return cap

    def pool_name(self, table: Table, pool: Pool) -> str:
        name, _, _ = table.state[COUNTER_SETTINGS][COUNTERS.index(pool)]
        return name

    def total(self, table: Table) -> int | None:
        thrown = table.state.get(FREE_ROLL)
        return thrown[2] if thrown else None

    def tokens(self, table: Table) -> tuple[int, int]:
        counters = zip(table.state[COUNTER_SETTINGS], COUNTERS)
        first, second = [table.state[pool] * shown for (_, _, shown), pool in counters]
        return first, second
