"""The players' display at rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.table import GM_SEAT
from zontorn.games.noll.rules import ZONE
from zontorn.games.shared.impuls import IMPULS
from zontorn.ui import scoreboard
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.core.table import Table
    from zontorn.ui.canvas import Canvas


def draw_all(canvas: Canvas, table: Table) -> None:
    state = table.state
    if IMPULS in state:
        pools = [(t("common.gm"), state[ZONE[GM_SEAT]]), (t("pool.impuls"), state[IMPULS])]
    else:
        pools = [(t("noll.gm_pool"), state[ZONE[GM_SEAT]])]
    scoreboard.draw_shared(canvas, pools)
    scoreboard.draw_counts(canvas, table, [(seat, state[ZONE[seat]]) for seat in table.present()])
