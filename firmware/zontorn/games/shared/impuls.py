"""The group's Impuls, for the games that have it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from zontorn.core.game import GameRules
from zontorn.core.refusal import Refused
from zontorn.core.state import OPEN_ROLL
from zontorn.core.table import GM_SEAT, Table

if TYPE_CHECKING:
    from zontorn.core.types import Key, Move, Pool

IMPULS = cast("Pool", "impuls")
CARRIED = cast("Key[int]", "carried")  # what the game session began with, until its first roll


class ImpulsRules(GameRules):
    """A table has Impuls if `begin` has put the pool in its state."""

    def begin_session(self, table: Table) -> None:
        """It starts with at least one for each player who is there."""
        if IMPULS in table.state:
            carried = table.state[CARRIED] = table.state[IMPULS]
            table.move(IMPULS, max(0, len(table.present()) - carried), "session")

    def seats_changed(self, table: Table, were_present: int) -> None:
        """Until a game session's first roll, its Impuls follows the players who turn up."""
        state = table.state
        carried = state.get(CARRIED)
        if carried is None or OPEN_ROLL in state or state[IMPULS] != max(carried, were_present):
            return
        table.move(IMPULS, max(carried, len(table.present())) - state[IMPULS], "attendance")

    def close_roll(self, table: Table) -> None:
        table.state[CARRIED] = None
        super().close_roll(table)

    def remark(self, moves: list[Move]) -> str:
        for cause, _, before, after in moves:
            if cause == "reroll":
                return "menu.reroll_gm" if after > before else "menu.reroll_group"
        return ""


def earn(table: Table, seat: int, cause: str) -> None:
    """For a critical roll. The GM's dice earn none."""
    if seat != GM_SEAT and IMPULS in table.state:
        table.move(IMPULS, 1, cause)


def pay(table: Table, payer: str, price: int, cause: str) -> None:
    """What the GM buys, the group gains."""
    if IMPULS not in table.state:
        raise Refused("no.impuls")
    table.state[CARRIED] = None
    table.move(IMPULS, price if payer == "gm" else -price, cause)
