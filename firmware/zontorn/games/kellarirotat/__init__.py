"""Kellarirotat: a Finnish live-action game by Dare Talvitie, revised by Antti Halonen."""

from __future__ import annotations

from zontorn.core.game import GameRules
from zontorn.core.state import SESSION
from zontorn.core.table import Table
from zontorn.games.kellarirotat import scene
from zontorn.games.kellarirotat.rules import Watch, watch_of


class Rules(GameRules):
    POOLS = "zontorn.games.kellarirotat.screens.view:draw_pools"
    HOME = "zontorn.games.kellarirotat.screens.home:RatsHome"
    WORDS = "zontorn.games.kellarirotat.screens.log"
    THROWS = ()
    SEATS = 12
    USES_DICE = False
    time: Watch | None = None  # once `watch_of` has been asked for it

    def seats_changed(self, table: Table, were_present: int) -> None:
        if len(table.present()) < were_present:
            scene.tidy(table)

    def has_clocks(self, table: Table) -> bool:
        time = watch_of(table)
        return bool(time.clocks(time.characters()))

    def begin_session(self, table: Table) -> None:
        if table.state[SESSION] > 1:
            scene.recover(table)
