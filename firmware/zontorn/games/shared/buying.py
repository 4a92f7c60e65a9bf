"""The dialogue for buying an effect with Impuls."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.games.shared.effects import DEAREST_TALENT, EFFECTS, PRICES, TALENT, spend
from zontorn.games.shared.impuls import IMPULS
from zontorn.ui.menu import ListPrompt
from zontorn.ui.prompts import NumberPrompt, SeatPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.ui.shell import Shell
    from zontorn.ui.types import Flow, Item


def buying_items(ui: Shell) -> list[Item]:
    return [
        (t("menu.group_buys"), lambda: buy(ui, "group")),
        (t("menu.gm_buys"), lambda: buy(ui, "gm")),
    ]


def buy(ui: Shell, payer: str) -> Flow[None]:
    state = ui.table.state
    ui.table.check(spend, payer, "talent", 1, None)  # the cheapest: if it is refused, all are
    labels = [
        f"{t('effect.' + name)} ({PRICES[name]}{'+' * (name == 'talent')})" for name in EFFECTS
    ]
    effect = EFFECTS[(yield from ListPrompt(ui, t("effect.for_" + payer, state[IMPULS]), labels))]
    price, seat = 1, None
    ui.table.check(spend, payer, effect, price, seat)
    if effect == "talent":
        price = yield from NumberPrompt(ui, t("effect.price"), 1, DEAREST_TALENT)
    counted = [seat for seat in ui.table.present() if TALENT.of(seat) in state]
    if effect == "point" and payer == "group" and counted:
        seat = yield from SeatPrompt(ui, t("effect.whose_point"))
        seat = seat if seat in counted else None
    ui.act(spend, payer, effect, price, seat)
