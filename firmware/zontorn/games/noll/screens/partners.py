"""Asking who helps with a roll, and who opposes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zontorn.core.refusal import Refused
from zontorn.ui.prompts import SeatPrompt
from zontorn.ui.texts import t

if TYPE_CHECKING:
    from zontorn.games.noll.screens.setup import NollSetUp
    from zontorn.ui.types import Flow


def ask_helper(setup: NollSetUp) -> Flow[None]:
    stakes = setup.plan.stakes
    taken = [seat for plan in setup.plans for seat, _ in plan.stakes]
    free = [seat for seat in setup.table.present() if seat not in taken]
    stakes.append([(yield from SeatPrompt(setup.ui, t("noll.who_helps"), free, gm=True)), 0])
    try:
        setup.check(setup.plans)
    except Refused:
        stakes.pop()
        raise
    setup.staking = stakes[-1]


def ask_opponent(setup: NollSetUp) -> Flow[None]:
    others = [seat for seat in setup.table.present() if seat != setup.seat]
    setup.oppose((yield from SeatPrompt(setup.ui, t("noll.who_opposes"), others, gm=True)))
