"""The contract of a game. Each folder under `games`, and the kit, has a subclass: `Rules`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from zontorn.core.state import ASKED, OPEN_ROLL

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.core.types import Move, Pool


def load(entry_point: str) -> object:
    """What "package.module:name" names, or a whole module."""
    module, _, name = entry_point.partition(":")
    if module not in sys.modules:
        __import__(module)
    return getattr(sys.modules[module], name) if name else sys.modules[module]


class GameRules:
    """A game's descriptor: all that the shared code knows of it.

    Its screens are named and not imported, so that the rules work without them. The start shows
    `POOLS` as soon as it can, and only then imports `HOME`, which brings in all that play needs.
    """

    POOLS = ""  # a function of a canvas and a table: the players' display at rest
    HOME = ""  # a subclass of `ui.home.Home`: the keys, and every other picture
    WORDS = ""  # a module like `ui.types.LogWords`: its actions in words
    THROWS: tuple[str, ...] = ("roll",)  # the verbs that open a roll
    HIT_POINTS = ""  # the one of `counters` that takes a character's hits
    SECRET_ROLLS = True  # whether the GM may keep a whole roll from the players
    SEATS = 6
    USES_DICE = True

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = name.split("+")[0]

    def begin(self, table: Table) -> None:
        """Add what a new table holds before anybody sits down."""

    def seat(self, table: Table, seat: int) -> None:
        """Add what a new player holds. Keys like "kind:SEAT" leave again with the player."""

    def seats_changed(self, table: Table, were_present: int) -> None:
        """A player has joined, left, come or gone."""

    def begin_session(self, table: Table) -> None:
        """Start a game session, the first one too."""

    def close_roll(self, table: Table) -> None:
        """Nothing may change the last roll from here on."""
        table.state[OPEN_ROLL] = table.state[ASKED] = None

    def has_rolled(self, table: Table, seat: int) -> bool:
        """Whether the open roll may name this seat, and so cannot outlast its player."""
        return True

    def pools(self, table: Table) -> list[tuple[str, Pool]]:
        """The pools that can be given to by hand: (name in a script, key in the state)."""
        return []

    def counters(self, table: Table) -> list[tuple[str, str]]:
        """What a character may have: (name, key in the state, before its colon and seat)."""
        return []

    def adjusted(self, table: Table, pool: Pool, before: int, change: int) -> None:
        """The GM has changed a pool by hand, or by a hit. `change` is as it was asked for."""

    def total(self, table: Table) -> int | None:
        """What the open roll comes to, if it can be taken as damage."""
        return None

    def floor(self, table: Table, pool: Pool) -> int:
        return 0

    def cap(self, table: Table, pool: Pool) -> int | None:
        return None

    def fills(self, table: Table, pool: Pool) -> str:
        """For a pool that is emptied when it reaches its cap: the cause to log."""
        return ""

    def pool_name(self, table: Table, pool: Pool) -> str | None:
        """The name that the group gave a pool, if it is theirs to name."""
        return None

    def has_clocks(self, table: Table) -> bool:
        """Whether any clock is counting down. A restart holds them."""
        return False

    def remark(self, moves: list[Move]) -> str:
        """The key of a text that the log adds to an action with these moves, if any."""
        return ""

    def word(self, name: str) -> str:
        """For a game that has words of its own, beside those of the language files."""
        return name

    def tokens(self, table: Table) -> tuple[int, int]:
        """How many token lights to light from either end."""
        return 0, 0
