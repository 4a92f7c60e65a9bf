"""What Impuls buys."""

from __future__ import annotations

from zontorn.core.refusal import Refused, within
from zontorn.core.state import SeatKeys, as_saved
from zontorn.core.table import Table
from zontorn.games.shared.impuls import pay

TALENT: SeatKeys[int] = SeatKeys("talent")

PAYERS = ("group", "gm")
EFFECTS = ("cover", "disengage", "ignore", "irritate", "distract", "action", "point", "talent")
PRICES = dict(zip(EFFECTS, (1, 1, 1, 1, 2, 5, 5, 1)))
DEAREST_TALENT = 99


def spend(
    table: Table, payer: str, effect: str, price: int, seat: int | None
) -> tuple[str, str, int]:
    """`price` counts for a talent, or a reroll of real dice. `seat` gets a talent point."""
    if effect != "talent":
        price = PRICES.get(effect, price)
    within(price, 1, DEAREST_TALENT, "no.range")
    pay(table, payer, price, "bought")
    if effect == "point" and seat is not None:
        pool = TALENT.of(seat)
        if table.state.get(pool) == table.limits(pool)[1]:
            raise Refused("no.talent_room", table.name(seat))
        table.move(pool, 1, "bought")
    return as_saved(payer, effect, price)
